import pytest

from framework.errors import InputError
from framework.spec.models import Thresholds, read_models
from tests.items.small_tasks import EXAMPLES, write


def test_the_example():
    file = read_models(EXAMPLES / "models.yaml")
    assert [(m.name, m.kind, m.id) for m in file.models.values()] == [
        ("gpu-box", "url", "Qwen/Qwen3-8B"),
        ("hosted", "litellm", "anthropic/claude-haiku-4-5"),
        ("tiny", "local", "HuggingFaceTB/SmolLM2-135M-Instruct"),
    ]
    box = file.models["gpu-box"]
    assert (box.api_key_env, box.max_tokens) == ("GPU_BOX_KEY", 4096)
    assert box.params == {"temperature": 0, "chat_template_kwargs": {"enable_thinking": False}}
    assert file.thresholds == Thresholds(12, 48, 0.95, 0.5, 0.95, 0.95)


def test_counts_are_whole_however_they_are_written(tmp_path):
    text = "models: {m: {litellm: a/b, max_tokens: 4e3}}\nthresholds: {items: 24.0}"
    file = read_models(write(tmp_path / "models.yaml", text))
    assert repr((file.models["m"].max_tokens, file.thresholds.items)) == "(4000, 24)"


@pytest.mark.parametrize(
    ("entry", "words"),
    [
        ("{about: x}", "exactly one of"),
        ("{url: 'http://h.invalid', litellm: a/b}", "use 'api_base'"),
        ("{url: 'http://h.invalid/v1'}", "lacks 'model'"),
        ("{url: 'h.invalid:8000', model: m}", "no usable address"),
        ("{url: 'http://h.invalid/v1\u3000', model: m}", "no usable address"),
        ("{url: 'http://h.invalid:port', model: m}", "no usable address"),
        ("{local: a/b, model: m}", "goes with 'url' only"),
        ("{litellm: a/b, max_token: 9}", "Did you mean 'max_tokens'?"),
        ("{litellm: a/b, temperature: 0}", "params: {temperature: …}"),
        ("{litellm: a/b, extra_headers: {X-Key: sk-secret}}", "under 'params'"),
        ("{litellm: a/b, api_key: sk-secret}", "api_key_env"),
        ("{litellm: a/b, params: {api_key: sk-secret}}", "api_key_env"),
        ("{litellm: a/b, api_key_env: sk-secret}", "Never the key itself"),
    ],
)
def test_slips(tmp_path, entry, words):
    with pytest.raises(InputError) as caught:
        read_models(write(tmp_path / "models.yaml", f"models:\n  m: {entry}"))
    assert caught.value.place.line == 2
    assert words in str(caught.value)
    assert "sk-secret" not in str(caught.value)


def test_the_floor_is_below_the_ceiling(tmp_path):
    text = "models: {m: {litellm: a/b}}\nthresholds: {floor: 0.96}"
    with pytest.raises(InputError, match=r"models.yaml:2: the floor \(0.96\)"):
        read_models(write(tmp_path / "models.yaml", text))
