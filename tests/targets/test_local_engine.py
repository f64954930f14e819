"""The engine with a real model."""

import json
import os
import re
import signal
import subprocess
import sys
import time
import urllib.error
import urllib.request
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from threading import Barrier

import pytest

from framework.errors import InputError
from framework.scoring.constrained import response_format
from framework.spec.models import Model
from framework.targets.local import serve
from framework.targets.local.model_file import gguf_for

pytestmark = pytest.mark.embedded
needs_proc = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")

TINY = Model("tiny", "local", "HuggingFaceTB/SmolLM2-135M-Instruct")
DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))
PARENT = """
import asyncio, signal, sys
from framework.targets.local import serve
from framework.spec.models import Model

async def main():
    model = Model("m", "local", sys.argv[1])
    with serve(model, slots=4, context_tokens=4096, notify=print) as url:
        print(url, flush=True)
        for _ in range(5 * int(sys.argv[2])):  # in steps, as the runner waits
            await asyncio.sleep(0.2)

signal.signal(signal.SIGINT, signal.default_int_handler)  # ignored in a shell's background jobs
asyncio.run(main())
"""


def call(url, body=None):
    return DIRECT.open(url, body and json.dumps(body).encode(), timeout=120)


def chat(url, text, **settings):
    body = {"messages": [{"role": "user", "content": text}], "temperature": 0, **settings}
    return call(f"{url}/chat/completions", body)


def root(url):
    return url.removesuffix("/v1")


def children(pid):
    files = Path(f"/proc/{pid}/task").glob("*/children")
    return [int(child) for file in files for child in file.read_text("ascii").split()]


def guards(pid):
    """Not every child is one: counting the cores runs `lscpu` for a moment."""
    found = []
    for child in children(pid):
        with suppress(OSError):
            if b"guard.py" in Path(f"/proc/{child}/cmdline").read_bytes():
                found.append(child)
    return found


def alive(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text("utf-8").rpartition(") ")[2][0] != "Z"
    except OSError:
        return False


def wait_for(condition):
    deadline = time.monotonic() + 60
    while not (result := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.005)
    return result


@pytest.fixture(scope="module")
def path():
    return gguf_for(TINY, print)


@pytest.fixture(scope="module")
def url():
    with serve(TINY, slots=2, context_tokens=500, notify=print) as url:
        yield url


def test_greedy_reply_is_sensible_and_repeats(url):
    assert url.startswith("http://127.0.0.1:") and url.endswith("/v1")
    for _ in range(2):
        reply = json.load(chat(url, "What is the capital of France?", max_tokens=7))
        assert reply["choices"][0]["message"]["content"] == "The capital of France is Paris."


def test_an_adapted_schema_is_enforced(url):
    held = response_format({"type": "string", "pattern": r"^T\d{3}$"})
    reply = json.load(chat(url, "Say hello.", max_tokens=40, response_format=held))
    assert re.fullmatch(
        "T[0-9]{3}", json.loads(reply["choices"][0]["message"]["content"])["answer"]
    )


def test_chat_template_is_the_repositorys(url):
    messages = [{"role": "system", "content": "指示"}, {"role": "user", "content": "請求書"}]
    assert json.load(call(f"{root(url)}/apply-template", {"messages": messages}))["prompt"] == (
        "<|im_start|>system\n指示<|im_end|>\n<|im_start|>user\n請求書<|im_end|>\n"
        "<|im_start|>assistant\n"
    )


def test_japanese_is_tokenised_as_by_the_repositorys_tokenizer(url):
    from huggingface_hub import hf_hub_download
    from tokenizers import Tokenizer

    reference = Tokenizer.from_file(hf_hub_download(TINY.id, "tokenizer.json"))
    for text in (
        "㈱髙﨑商事　御中\r\n\r\n請求額：￥１２，３４５（税込 13,579円）",
        "𠮷田ｻﾏ ①〒100-0001  TEL 03-0123-4567😀<|im_end|>\n",
    ):
        tokens = json.load(call(f"{root(url)}/tokenize", {"content": text, "add_special": True}))
        assert tokens["tokens"] == reference.encode(text).ids


def test_overlong_prompt_is_refused_not_cut(url):
    with pytest.raises(urllib.error.HTTPError) as refusal:
        chat(url, "請求書" * 80, max_tokens=1)
    error = json.load(refusal.value)["error"]
    assert (error["type"], error["n_ctx"]) == ("exceed_context_size_error", 512)
    assert 512 < error["n_prompt_tokens"] < 1024  # it would fit if slots shared their context


def test_full_context_ends_the_reply_instead_of_shifting(url):
    reply = json.load(chat(url, "a " * 475, max_tokens=50, ignore_eos=True))
    assert reply["choices"][0]["finish_reason"] == "length"
    assert reply["usage"]["total_tokens"] == 512


def test_slots_run_in_parallel(url):
    together = Barrier(2)

    def span(text):
        together.wait()
        stream = chat(url, text, max_tokens=40, ignore_eos=True, stream=True)
        arrivals = [time.monotonic() for line in stream if b'"content":"' in line]
        return arrivals[len(arrivals) // 4], arrivals[-len(arrivals) // 4]

    with ThreadPoolExecutor(2) as pool:
        starts, ends = zip(*pool.map(span, ["Count to 50.", "Name 50 animals."]), strict=True)
    assert max(starts) < min(ends)


def test_there_is_no_web_page(url):
    with pytest.raises(urllib.error.HTTPError, match="404"):
        call(root(url))


def test_context_is_capped_at_the_trained_length_and_the_terminal_stays_clean(path, capfd):
    said = []
    with serve(TINY, slots=1, context_tokens=100_000, notify=said.append) as url:
        settings = json.load(call(f"{root(url)}/props"))["default_generation_settings"]
    assert settings["n_ctx"] == 8192
    assert len(said) == 1 and "8,192" in said[0]
    assert capfd.readouterr() == ("", "")


def test_failed_start_quotes_the_log(path, tmp_path):
    cut = tmp_path / "cut.gguf"
    with path.open("rb") as file:
        cut.write_bytes(file.read(5_000_000))
    with (
        pytest.raises(InputError, match=r"(?s)could not load .*cut\.gguf.*corrupted or incomplete"),
        serve(Model("cut", "local", str(cut)), slots=1, context_tokens=256, notify=print),
    ):
        pass


@needs_proc
def test_an_engine_that_dies_is_reported(path):
    said, before = [], set(children(os.getpid()))
    with serve(TINY, slots=1, context_tokens=256, notify=said.append):
        (guard,) = set(children(os.getpid())) - before
        os.kill(children(guard)[0], signal.SIGKILL)
        # Not `alive`: /proc shows a zombie while the guard's second thread is still ending.
        wait_for(lambda: os.waitid(os.P_PID, guard, os.WEXITED | os.WNOHANG | os.WNOWAIT))
    assert "stopped by itself (killed, perhaps for lack of memory)" in said[0]


@needs_proc
@pytest.mark.parametrize(
    ("ending", "loaded"),
    [(None, True), ("SIGINT", True), ("SIGINT", False), ("SIGKILL", True), ("SIGKILL", False)],
)
def test_no_process_is_left_behind(path, ending, loaded):
    with subprocess.Popen(
        [sys.executable, "-c", PARENT, str(path), "60" if ending else "0"],
        cwd=Path(__file__).parents[2],
        stdout=subprocess.PIPE,
        start_new_session=True,
    ) as parent:
        (guard,) = wait_for(lambda: guards(parent.pid))
        (engine,) = wait_for(lambda: children(guard))
        if loaded:
            assert parent.stdout.readline().startswith(b"http://127.0.0.1:")
        else:
            wait_for(lambda: path.name in Path(f"/proc/{engine}/maps").read_text("utf-8"))
            os.kill(engine, signal.SIGSTOP)  # a load that never ends
        if ending:
            os.killpg(parent.pid, signal.Signals[ending])  # the whole group, as a terminal does
        assert parent.wait(60) == (-signal.Signals[ending] if ending else 0)
        if ending == "SIGKILL":
            wait_for(lambda: not alive(guard))
        assert not alive(guard) and not alive(engine)
