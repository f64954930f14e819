"""Conversion, sources and the cache, on a small random Llama and a loopback hub."""

import errno
import hashlib
import json
import os
import shutil
import subprocess
import sys
import threading
import urllib.request
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from types import SimpleNamespace

import gguf
import numpy as np
import pytest
from huggingface_hub import constants
from tokenizers import Tokenizer, models, pre_tokenizers

from framework.errors import InputError
from framework.spec.models import Model
from framework.targets.local import serve
from framework.targets.local.model_file import choose, gguf_for, trained_length

DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))
CONFIG = {
    "architectures": ["LlamaForCausalLM"],
    "hidden_size": 64,
    "intermediate_size": 96,
    "num_hidden_layers": 1,
    "num_attention_heads": 4,
    "num_key_value_heads": 2,
    "vocab_size": 260,
    "max_position_embeddings": 300,
    "rms_norm_eps": 1e-5,
    "rope_theta": 100.0,
    "eos_token_id": 257,
}
LLAMA3_ROPE = {
    "rope_type": "llama3",
    "factor": 8.0,
    "low_freq_factor": 1.0,
    "high_freq_factor": 4.0,
    "original_max_position_embeddings": 32,
}
SMOLLM3 = {"architectures": ["SmolLM3ForCausalLM"], "num_hidden_layers": 4}
TOKENS = np.random.default_rng(2).integers(256, size=40).tolist()
LAYER = "model.layers.0."
SHAPES = {
    "model.embed_tokens": (260, 64),
    "model.norm": (64,),
    "lm_head": (260, 64),
    LAYER + "input_layernorm": (64,),
    LAYER + "self_attn.q_proj": (64, 64),
    LAYER + "self_attn.k_proj": (32, 64),
    LAYER + "self_attn.v_proj": (32, 64),
    LAYER + "self_attn.o_proj": (64, 64),
    LAYER + "post_attention_layernorm": (64,),
    LAYER + "mlp.gate_proj": (96, 64),
    LAYER + "mlp.up_proj": (96, 64),
    LAYER + "mlp.down_proj": (64, 96),
}


def write_json(path, value):
    path.write_text(json.dumps(value), encoding="utf-8")


def write_safetensors(path, tensors, dtype):
    header, body = {}, b""
    for name, values in tensors.items():
        if dtype == "BF16":
            raw = (values.view("<u4") >> 16).astype("<u2").tobytes()
        else:
            raw = values.astype({"F16": "<f2", "F32": "<f4"}[dtype]).tobytes()
        span = [len(body), len(body) + len(raw)]
        header[f"{name}.weight"] = {"dtype": dtype, "shape": values.shape, "data_offsets": span}
        body += raw
    text = json.dumps(header).encode()
    path.write_bytes(len(text).to_bytes(8, "little") + text + body)


def make_llama(folder, *, dtype="BF16", shards=1, shapes=SHAPES, **config):
    folder.mkdir()
    write_json(folder / "config.json", CONFIG | config)
    write_json(folder / "tokenizer_config.json", {"chat_template": "{{ messages[0].content }}"})
    pieces = [*sorted(pre_tokenizers.ByteLevel.alphabet()), "ab"]
    tokenizer = Tokenizer(models.BPE({piece: n for n, piece in enumerate(pieces)}, [("a", "b")]))
    tokenizer.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False)
    tokenizer.add_special_tokens(["<|endoftext|>"])
    tokenizer.save(str(folder / "tokenizer.json"))
    random = np.random.default_rng(1)
    weights = {
        name: random.normal(len(shape) == 1, 0.17, shape).astype("f4")
        for name, shape in shapes.items()
        if name != "lm_head" or not config.get("tie_word_embeddings")
    }
    index = {}
    for shard in range(shards):
        file = f"model-{shard + 1:05}-of-{shards:05}" if shards > 1 else "model"
        part = dict(list(weights.items())[shard::shards])
        write_safetensors(folder / f"{file}.safetensors", part, dtype)
        index |= {f"{name}.weight": f"{file}.safetensors" for name in part}
    if shards > 1:
        write_json(folder / "model.safetensors.index.json", {"weight_map": index})
    return weights


def reference_logprobs(weights, tokens, divisors, unrotated=()):
    """A Llama forward pass in the layout of transformers."""

    def norm(x, name):
        return x / np.sqrt((x * x).mean(-1, keepdims=True) + 1e-5) * weights[name]

    def rotate(x):
        angles = np.outer(range(len(x)), 100.0 ** -(np.arange(8) / 8) / divisors)[:, None]
        a, b, cos, sin = x[..., :8], x[..., 8:], np.cos(angles), np.sin(angles)
        return np.concatenate([a * cos - b * sin, b * cos + a * sin], -1)

    def layer(x, number):
        def project(x, name):
            return x @ weights[f"model.layers.{number}.{name}"].T

        h = norm(x, f"model.layers.{number}.input_layernorm")
        q, k, v = (project(h, f"self_attn.{n}_proj").reshape(len(x), -1, 16) for n in "qkv")
        if number not in unrotated:
            q, k = rotate(q), rotate(k)
        scores = np.tril(np.exp(np.einsum("shd,thd->hst", q, k.repeat(2, 1)) / 4))
        mixed = np.einsum("hst,thd->shd", scores / scores.sum(2, keepdims=True), v.repeat(2, 1))
        x = x + project(mixed.reshape(len(x), -1), "self_attn.o_proj")
        h = norm(x, f"model.layers.{number}.post_attention_layernorm")
        gate = project(h, "mlp.gate_proj")
        return x + project(gate / (1 + np.exp(-gate)) * project(h, "mlp.up_proj"), "mlp.down_proj")

    x = weights["model.embed_tokens"][tokens]
    for number in range(sum(name.endswith("q_proj") for name in weights)):
        x = layer(x, number)
    logits = norm(x[-1], "model.norm") @ weights.get("lm_head", weights["model.embed_tokens"]).T
    return logits - np.log(np.exp(logits).sum())


def local(source, file=None):
    return Model("m", "local", str(source), file=file)


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("GYOMU_BENCH_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture
def hub(tmp_path, monkeypatch):
    """Serves `hub.folder` as the repository acme/small."""
    state = SimpleNamespace(folder=tmp_path / "repository", fetched=[], requests=[], refusal=None)
    revision = "a" * 40

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            state.requests.append(self.headers["User-Agent"])
            status, headers, body = 200, {"X-Repo-Commit": revision}, b""
            if state.refusal:
                status, headers["X-Error-Code"] = state.refusal
            elif self.path.startswith("/api/models/acme/small"):
                files = [{"rfilename": each.name} for each in state.folder.iterdir()]
                body = json.dumps({"id": "acme/small", "sha": revision, "siblings": files}).encode()
            elif (name := self.path.partition(f"/resolve/{revision}/")[2]) == "":
                status = 404
            else:
                body = (state.folder / name).read_bytes()
                headers["ETag"] = hashlib.sha256(body).hexdigest()
                state.fetched += [name] if self.command == "GET" else []
            self.send_response(status)
            for key, value in (headers | {"Content-Length": len(body)}).items():
                self.send_header(key, value)
            self.end_headers()
            self.wfile.write(body if self.command == "GET" else b"")

        do_HEAD = do_GET

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}"
        monkeypatch.setattr(constants, "ENDPOINT", url)
        template = url + "/{repo_id}/resolve/{revision}/{filename}"
        monkeypatch.setattr(constants, "HUGGINGFACE_CO_URL_TEMPLATE", template)
        monkeypatch.setattr(constants, "HF_HUB_DISABLE_IMPLICIT_TOKEN", True)
        monkeypatch.setattr(constants, "HF_HUB_OFFLINE", False)
        state.server = server
        yield state
        server.shutdown()


def split_in_two(source, folder):
    reader = gguf.GGUFReader(source)
    writer = gguf.GGUFWriter(folder / "small-Q8_0.gguf", "llama", split_max_tensors=6)
    for key, field in reader.fields.items():
        if not key.startswith("GGUF.") and key != "general.architecture":
            writer.add_key_value(key, field.contents(), *field.types)
    for tensor in reader.tensors:
        writer.add_tensor(tensor.name, tensor.data, raw_dtype=tensor.tensor_type)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def engine_logprobs(model):
    body = json.dumps({"prompt": TOKENS, "n_predict": 1, "n_probs": 260, "grammar": 'root ::= "a"'})
    with serve(model, slots=1, context_tokens=256, notify=print) as url:
        reply = json.load(DIRECT.open(url.removesuffix("v1") + "completion", body.encode()))
    top = sorted(reply["completion_probabilities"][0]["top_logprobs"], key=lambda each: each["id"])
    return np.array([each["logprob"] for each in top])


def assert_computes(model, weights, divisors=1):
    logprobs = engine_logprobs(model)
    assert np.abs(logprobs - reference_logprobs(weights, TOKENS, divisors)).max() < 0.2
    # The comparison can tell rope settings apart.
    assert np.abs(logprobs - reference_logprobs(weights, TOKENS, divisors * 2)).max() > 0.4


@pytest.mark.embedded
def test_smollm3_leaves_its_fourth_layer_unrotated(tmp_path):
    shapes = {
        name.replace(".0.", f".{number}."): shape
        for number in range(4)
        for name, shape in SHAPES.items()
    }
    settings = SMOLLM3 | {"no_rope_layers": [1, 1, 1, 0], "tie_word_embeddings": True}
    weights = make_llama(tmp_path / "small", shapes=shapes, dtype="F32", **settings)
    logprobs = engine_logprobs(local(tmp_path / "small"))
    as_smollm3, as_llama = (
        np.abs(logprobs - reference_logprobs(weights, TOKENS, 1, unrotated)).mean()
        for unrotated in ([3], [])
    )
    assert as_smollm3 < 0.1 < 0.2 < as_llama


@pytest.mark.embedded
@pytest.mark.parametrize(
    ("settings", "divisors"),
    [
        ({"tie_word_embeddings": True}, 1),
        ({"shards": 3, "dtype": "F16", "rope_scaling": {"type": "linear", "factor": 4}}, 4),
        (
            {"dtype": "F32", "rope_theta": 5, "rope_parameters": LLAMA3_ROPE | {"rope_theta": 100}},
            np.array([1, 1.4956, 3.3026, 8, 8, 8, 8, 8]),
        ),
    ],
)
def test_converted_model_computes_what_the_original_does(tmp_path, settings, divisors):
    weights = make_llama(tmp_path / "small", **settings)
    assert_computes(local(tmp_path / "small"), weights, divisors)


@pytest.mark.embedded
def test_split_gguf_repository_is_downloaded_and_served(tmp_path, hub):
    weights = make_llama(tmp_path / "small")
    hub.folder.mkdir()
    split_in_two(gguf_for(local(tmp_path / "small"), print), hub.folder)
    for decoy in ("small-F16.gguf", "mmproj-Q8_0.gguf", "README.md"):
        (hub.folder / decoy).write_bytes(b"decoy")
    assert_computes(local("acme/small"), weights)
    assert hub.fetched == ["small-Q8_0-00001-of-00002.gguf", "small-Q8_0-00002-of-00002.gguf"]
    assert gguf_for(local("acme/small", "small-F16.gguf"), print).read_bytes() == b"decoy"


@pytest.mark.embedded
def test_reasoning_arrives_in_its_own_field(tmp_path):
    make_llama(tmp_path / "small")
    template = (
        "{% for m in messages %}[{{ m.role }}]{% if m.reasoning_content %}"
        "<think>{{ m.reasoning_content }}</think>{% endif %}{{ m.content }}<|endoftext|>"
        "{% endfor %}{% if add_generation_prompt %}[assistant]{% endif %}"
    )
    (tmp_path / "small/chat_template.jinja").write_text(template, encoding="utf-8")
    body = {
        "messages": [{"role": "user", "content": "?"}],
        "grammar": 'root ::= "<" "think>why<" "/think>yes"',
    }
    with serve(local(tmp_path / "small"), slots=1, context_tokens=256, notify=print) as url:
        reply = json.load(DIRECT.open(f"{url}/chat/completions", json.dumps(body).encode()))
    message = reply["choices"][0]["message"]
    assert (message["reasoning_content"], message["content"]) == ("why", "yes")


def test_hub_model_is_announced_converted_once_and_then_needs_no_network(hub, cache):
    make_llama(hub.folder, shards=2)
    needed = sorted(each.name for each in hub.folder.iterdir())
    (hub.folder / "pytorch_model.bin").write_bytes(b"decoy")
    said = []
    path = gguf_for(local("acme/small"), lambda text: said.append((text, len(hub.fetched))))
    assert said[0] == (f"Downloading acme/small (1 MB) to {cache}. This happens once.", 0)
    assert sorted(hub.fetched) == needed
    assert trained_length(path) == 300
    assert not list(cache.rglob("*.safetensors"))
    hub.requests.clear()
    assert gguf_for(local("acme/small"), pytest.fail) == path
    assert hub.requests == []


def test_other_architecture_is_refused_before_its_weights_are_fetched(hub):
    make_llama(hub.folder, architectures=["Qwen2ForCausalLM"])
    with pytest.raises(InputError, match="architecture is Qwen2ForCausalLM"):
        gguf_for(local("acme/small"), print)
    assert "config.json" in hub.fetched and "model.safetensors" not in hub.fetched


@pytest.mark.parametrize(
    ("refusal", "message"),
    [
        ((404, "RepoNotFound"), "no public repository 'acme/small'"),
        ((403, "GatedRepo"), "gated repository"),
        ((403, "Other"), r"refused acme/small \(HTTP 403\)"),
    ],
)
def test_hub_refusals_are_explained(hub, refusal, message):
    hub.refusal = refusal
    with pytest.raises(InputError, match=message):
        gguf_for(local("acme/small"), print)


def test_unreachable_hub_is_explained(hub):
    hub.server.shutdown()
    hub.server.server_close()
    with pytest.raises(InputError, match="not in the cache and could not be downloaded"):
        gguf_for(local("acme/small"), print)


def test_download_that_cannot_fit_is_not_started(hub, monkeypatch):
    make_llama(hub.folder)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=10))
    with pytest.raises(InputError, match="of disk space"):
        gguf_for(local("acme/small"), print)
    assert hub.fetched == []


@pytest.mark.parametrize(
    ("failure", "raised"),
    [(OSError(errno.ENOSPC, "full"), InputError), (KeyboardInterrupt(), KeyboardInterrupt)],
)
def test_broken_conversion_leaves_no_model_and_can_be_repeated(
    hub, cache, monkeypatch, failure, raised
):
    def fail(*_):
        raise failure

    make_llama(hub.folder)
    with monkeypatch.context() as patch, pytest.raises(raised):
        patch.setattr(gguf.GGUFWriter, "write_tensor_data", fail)
        gguf_for(local("acme/small"), print)
    assert not [*cache.rglob("*.gguf"), *cache.rglob("*.partial")]
    assert trained_length(gguf_for(local("acme/small"), print)) == 300
    assert hub.fetched.count("model.safetensors") == 1


def test_changed_folder_is_converted_again(tmp_path):
    make_llama(tmp_path / "small")
    first = gguf_for(local(tmp_path / "small"), print)
    assert gguf_for(local(tmp_path / "small"), pytest.fail) == first
    write_json(tmp_path / "small/config.json", CONFIG | {"max_position_embeddings": 4096})
    assert trained_length(gguf_for(local(tmp_path / "small"), print)) == 4096


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"rope_scaling": {"rope_type": "yarn", "factor": 4}}, "rope scaling 'yarn'"),
        (SMOLLM3 | {"no_rope_layers": [1, 0, 1, 0]}, "not every fourth layer"),
        (SMOLLM3 | {"no_rope_layer_interval": 3}, "not every fourth layer"),
        (SMOLLM3 | {"layer_types": ["sliding_attention"] * 4}, "`layer_types`"),
        (SMOLLM3 | {"sliding_window": 16}, "`sliding_window`"),
        (SMOLLM3 | {"rope_scaling": LLAMA3_ROPE}, "'llama3' is not supported for SmolLM3"),
        ({"attention_bias": True}, "`attention_bias`"),
        ({"quantization_config": {"bits": 4}}, "`quantization_config`"),
        ({"num_hidden_layers": 2}, "lack model.layers.1"),
        ({"num_key_value_heads": 4}, "k_proj.weight has shape"),
        ({"vocab_size": 200}, "more tokens"),
        ({"shapes": SHAPES | {LAYER + "self_attn.q_norm": (16,)}}, "q_norm.weight is no part"),
    ],
)
def test_models_that_would_convert_wrongly_are_refused(tmp_path, settings, message):
    make_llama(tmp_path / "small", **settings)
    with pytest.raises(InputError, match=message):
        gguf_for(local(tmp_path / "small"), print)


@pytest.mark.parametrize(
    ("file", "change", "message"),
    [
        ("tokenizer.json", {"model": {"type": "Unigram"}}, "not byte-level BPE"),
        ("tokenizer.json", {"normalizer": {"type": "NFKC"}}, "normalises"),
        ("tokenizer.json", {"pre_tokenizer": {"type": "Metaspace"}}, "splits words"),
        ("tokenizer_config.json", {"chat_template": None}, "no chat template"),
        ("config.json", {"tie_word_embeddings": True}, "lm_head differs"),
    ],
)
def test_unsupported_files_are_refused(tmp_path, file, change, message):
    make_llama(tmp_path / "small")
    path = tmp_path / "small" / file
    write_json(path, json.loads(path.read_bytes()) | change)
    with pytest.raises(InputError, match=message):
        gguf_for(local(tmp_path / "small"), print)


def test_cut_weights_are_refused(tmp_path):
    make_llama(tmp_path / "small")
    os.truncate(tmp_path / "small/model.safetensors", 9000)
    with pytest.raises(InputError, match="incomplete"):
        gguf_for(local(tmp_path / "small"), print)


def test_bad_paths_are_explained(tmp_path):
    (tmp_path / "model.gguf").write_bytes(b"version https://git-lfs")
    (tmp_path / "big-00001-of-00002.gguf").touch()
    with pytest.raises(InputError, match="not a GGUF language model"):
        trained_length(tmp_path / "model.gguf")
    with pytest.raises(InputError, match=r"Did you mean 'model\.gguf'"):
        gguf_for(local(tmp_path / "modle.gguf"), print)
    with pytest.raises(InputError, match=r"big-00002-of-00002\.gguf: no such"):
        gguf_for(local(tmp_path / "big-00001-of-00002.gguf"), print)
    with pytest.raises(InputError, match="a folder or a hub name"):
        gguf_for(local("llama3:8b"), print)


def test_default_quantisation_is_said_aloud_and_ambiguity_is_refused():
    said = []
    names = ["m-Q8_0.gguf", "m-q4_k_m.gguf", "m-IQ4_K_M.gguf", "mmproj-Q4_K_M.gguf"]
    assert choose("a/b", names, None, said.append) == ["m-q4_k_m.gguf"]
    assert "m-q4_k_m.gguf" in said[0]
    with pytest.raises(InputError, match="Set `file` to one of: 1b-Q8_0"):
        choose("a/b", ["1b-Q8_0.gguf", "7b-Q8_0.gguf"], None, print)
    with pytest.raises(InputError, match="Did you mean 'm-Q8_0"):
        choose("a/b", names, "m-Q8.gguf", print)


def test_missing_extra_says_how_to_install_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "xllamacpp", None)
    with (
        pytest.raises(InputError, match=r'pip install "\.\[local\]"'),
        serve(local("acme/small"), slots=1, context_tokens=256, notify=print),
    ):
        pass


def test_import_is_light():
    script = "import sys, framework.targets.local; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=Path(__file__).parents[2])
    assert not {b"numpy", b"gguf", b"xllamacpp", b"huggingface_hub"} & set(loaded.split())
