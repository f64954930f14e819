"""Every server behaviour, through `url` and both of LiteLLM's OpenAI-style code paths."""

import asyncio
import base64
import json
import random
import socket
import subprocess
import sys
from contextlib import contextmanager
from urllib.request import ProxyHandler, build_opener

import pytest

from framework import limits
from framework.errors import InputError
from framework.reply import Request
from framework.spec.models import Model
from framework.targets.setup import Setup
from tests.standin import DONE, ENDLESS, FAULTS, Answer, Raw, StandIn, Status, delta, error, event

REQUEST = Request([{"role": "user", "content": "請求書"}], 400)
KEY = "sk-test-0123456789abcdef"
WAYS = {
    "url": ("url", "m"),
    "openai": ("litellm", "openai/m"),
    "vllm": ("litellm", "hosted_vllm/m"),
}


@pytest.fixture(params=WAYS)
def way(request):
    return request.param


@pytest.fixture(autouse=True)
def no_ambient_proxy(monkeypatch):
    for name in ("no_proxy", "NO_PROXY", "http_proxy", "HTTP_PROXY"):
        monkeypatch.setenv(name, "")  # so that what the client changes is put back
        monkeypatch.delenv(name)


def model_at(url, way="url", **settings):
    return Model("box", *WAYS[way], url=url, **settings)


def send(model, times=1, notes=None):
    async def go():
        async with Setup(model).connect(notify=([] if notes is None else notes).append) as client:
            return [await client.send(REQUEST) for _ in range(times)][-1]

    return asyncio.run(go())


def ask(script, way="url", notes=None, **settings):
    with StandIn(script) as server:
        return send(model_at(server.url, way, **settings), notes=notes), server.requests


@pytest.mark.parametrize("field", ["reasoning", "reasoning_content"])
def test_a_reply_comes_back_whole(way, field):
    script = Answer("合計は\u20281,200円", "まず足す", reasoning_field=field, token_s=0.001)
    reply, [call] = ask(script, way, params={"temperature": 0})
    assert (reply.text, reply.reasoning) == (script.text, script.reasoning)
    assert (reply.finish_reason, reply.fault) == ("stop", None)
    assert reply.usage == {"prompt_tokens": 7, "completion_tokens": 4, "total_tokens": 11}
    assert reply.started < reply.first_token <= reply.first_answer_token <= reply.ended
    assert call.body == {
        "model": "m",
        "messages": REQUEST.messages,
        "max_tokens": 400,
        "temperature": 0,
        "stream": True,
        "stream_options": {"include_usage": True},
    }


@pytest.mark.parametrize("name", FAULTS)
def test_each_fault_has_its_kind_and_is_sent_once(way, name, capfd):
    script, kind = FAULTS[name]
    reply, calls = ask(script, way)
    assert (reply.fault.kind, len(calls)) == (kind, 1)
    assert reply.fault.advice or kind != "lasting"
    assert capfd.readouterr().out == ""


@pytest.mark.parametrize("name", ENDLESS)
def test_an_endless_stream_ends_at_the_timeout(way, name):
    reply, _ = ask(ENDLESS[name], way, timeout=0.15)
    assert (reply.fault.kind, reply.fault.message) == (
        "passing",
        "No complete reply within 0.15 s.",
    )


@pytest.mark.parametrize("chunk", [delta(content="x" * 50_000), b"data: " + b"x" * 50_000], ids=len)
def test_an_endless_stream_ends_at_the_length_limit(way, chunk, monkeypatch):
    monkeypatch.setattr(limits, "REPLY_CHARS", 100_000)
    reply, _ = ask(Raw([chunk], then="repeat", gap_s=0), way, timeout=30)
    assert "past 100,000 characters" in reply.fault.message


def test_the_servers_words_and_wait_are_kept(way):
    fault = ask(FAULTS["rate-limit"][0], way)[0].fault
    assert (fault.message, fault.status, fault.retry_after) == ("HTTP 429: Slow down", 429, 1.0)
    assert ask(FAULTS["html-502"][0], way)[0].fault.message == "HTTP 502: Bad Gateway"


def test_characters_split_over_chunks_and_comments(way):
    body = b":\n\n: ping\r\n\r\n" + delta(content="髙橋様") + delta("stop") + DONE
    middle = body.index("橋".encode()) + 1
    reply, _ = ask(Raw([body[:middle], body[middle : middle + 3], body[middle + 3 :]]), way)
    assert (reply.text, reply.fault) == ("髙橋様", None)


@pytest.mark.parametrize(
    ("script", "text", "reason"),
    [
        (Answer("abcd" * 150), "abcd" * 150, "stop"),
        (Answer("abcd" * 401), "abcd" * 400, "length"),
        (Answer("again", finish_reason="repetition"), "again", "repetition"),
        (Answer(None, reasoning="hmm"), None, "stop"),
        (Answer("plain", stream=False), "plain", "stop"),
        (Raw([delta(content="a"), delta("stop")]), "a", "stop"),
        (Raw([delta(content="a"), delta("stop")], then="drop", gap_s=0.05), "a", "stop"),
    ],
    ids=["looping", "length", "native", "null", "plain-json", "no-done", "dropped-after-finish"],
)
def test_these_are_answers_and_not_faults(way, script, text, reason):
    reply, _ = ask(script, way)
    assert (reply.text, reply.finish_reason, reply.fault) == (text, reason, None)


@pytest.mark.parametrize(
    "beat",
    [b"event: ping\ndata: 12:00\n\n", b"data: keep-alive\r\n\r\n", b"event: x\ndata: {a\n\n"],
)
def test_a_heartbeat_is_ignored(way, beat):
    chunks = [
        beat,
        delta(content="a") + beat[:9],
        beat[9:],
        delta(content="b"),
        delta("stop"),
        DONE,
    ]
    reply, _ = ask(Raw(chunks), way)
    assert (reply.text, reply.fault) == ("ab", None)


@pytest.mark.parametrize(
    ("status", "body", "seconds"),
    [
        (429, {"error": {"message": "Quota", "details": [{"retryDelay": "20s"}]}}, 20),
        (429, error("Please try again in 1m2.5s."), 62.5),
        (429, error("Retry after 7 seconds."), 7),
        (413, error("Too large for TPM. Try again in 250ms", code="rate_limit_exceeded"), 0.25),
        (403, error("rateLimitExceeded"), None),
    ],
)
def test_a_rate_limit_is_named_and_its_wait_is_read_from_the_body(way, status, body, seconds):
    fault = ask(Status(status, body), way)[0].fault
    assert (fault.kind, fault.retry_after) == ("passing", seconds)
    assert "rate limit" in fault.advice


@pytest.mark.parametrize(
    ("reason", "kind"), [("stop", None), ("length", None), ("abort", "passing")]
)
def test_without_streaming(way, reason, kind):
    reply, [call] = ask(Answer("はい", "考える", finish_reason=reason), way, stream=False)
    assert not call.body.get("stream") and "stream_options" not in call.body
    assert (reply.text, reply.reasoning, reply.finish_reason) == ("はい", "考える", reason)
    assert (reply.first_token, reply.fault and reply.fault.kind) == (None, kind)
    assert reply.tokens("prompt") == 7
    assert ask(Answer("はい", usage=False), way, stream=False)[0].usage is None


def test_bedrock_is_signed_at_an_address_of_its_own(monkeypatch):
    keys = {"aws_access_key_id": "AKIATEST", "aws_secret_access_key": "s" * 40}
    params = keys | {"aws_region_name": "ap-northeast-1"}
    with StandIn(FAULTS["bad-setting"][0]) as server:
        name, base = (
            "bedrock/anthropic.claude-3-haiku-20240307-v1:0",
            server.url.removesuffix("/v1"),
        )
        send(Model("m", "litellm", name, url=base, params=params))
    assert server.requests[0].headers["Authorization"].startswith("AWS4-HMAC-SHA256")


def test_events_keep_their_order_however_the_network_cuts_them():
    rng, words = random.Random(0), [f"{at}番" for at in range(150)]
    chunks = []
    for each in (delta(content=word) for word in words):
        cut = rng.choice([0, 0, 0, rng.randrange(len(each))])
        chunks += filter(None, [each[:cut], each[cut:], rng.choice([b"", b"", b": ping\n\n"])])
    with StandIn(Raw([*chunks, delta("stop"), DONE], gap_s=0.0005)) as server:
        reply = send(model_at(server.url), times=2)
    assert (reply.text, reply.fault) == ("".join(words), None)
    assert reply.started < reply.first_token < reply.ended


def test_usage_is_never_invented(way):
    assert ask(Answer("some words", usage=False), way)[0].usage is None


def test_a_line_held_open_after_done_does_not_hold_the_reply():
    reply, _ = ask(Raw([delta(content="a"), delta("stop") + DONE], then="hang"))
    assert (reply.text, reply.fault) == ("a", None)


def test_a_server_that_is_not_there_is_lasting(way):
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))  # ours, and not listening
        url = f"http://127.0.0.1:{reserved.getsockname()[1]}/v1"
        fault = send(model_at(url, way)).fault
    assert fault.kind == "lasting"
    assert url in fault.message
    assert "running" in fault.advice


def test_a_server_that_has_answered_may_come_back(way):
    async def go():
        server = StandIn().__enter__()
        async with Setup(model_at(server.url, way)).connect() as client:
            first = await client.send(REQUEST)
            await asyncio.to_thread(server.__exit__)
            return first, await client.send(REQUEST), await client.send(REQUEST)

    first, *later = asyncio.run(go())
    assert first.fault is None
    assert [reply.fault.kind for reply in later] == ["passing", "passing"]


@pytest.mark.parametrize("ending", ["/", "/chat/completions", "/chat/completions/"])
def test_forms_of_the_base_url(way, ending):
    with StandIn() as server:
        assert send(model_at(server.url + ending, way)).text == "OK"


@pytest.mark.parametrize("url", ["localhost:8000/v1", "ftp://localhost", "http://localhost:x/v1"])
def test_a_bad_address_is_refused(url):
    with pytest.raises(InputError, match="not a server's address"):
        send(model_at(url))


def test_max_completion_tokens_replaces_max_tokens():
    _, [call] = ask("OK", params={"max_completion_tokens": 400})
    assert call.body["max_completion_tokens"] == 400
    assert "max_tokens" not in call.body


def test_rejected_stream_options_are_dropped_once_and_reported():
    def respond(call):
        return (
            Status(400, error("Unknown: stream_options")) if "stream_options" in call.body else "OK"
        )

    notes = []
    with StandIn(respond) as server:
        reply = send(model_at(server.url), times=2, notes=notes)
    assert (reply.text, reply.usage, server.count) == ("OK", None, 3)
    assert len(notes) == 1
    assert "stream_options" in notes[0]


def test_a_refused_setting_is_named_as_the_user_wrote_it():
    refusal = Status(400, error("Unrecognized argument: thinking_token_budget"))
    fault = ask(refusal, reasoning_budget=64)[0].fault
    assert fault.kind == "lasting"
    assert "`reasoning_budget`" in fault.advice


def test_an_ignored_reasoning_setting_is_reported(way):
    notes = []
    _, [call] = ask("OK", way, notes, reasoning_effort="high")
    assert call.body["reasoning_effort"] == "high"
    assert ["no effect" in note for note in notes] == [True]


def test_litellm_does_not_drop_an_unsupported_setting():
    reply, calls = ask("OK", "openai", reasoning_budget=64)
    assert (reply.fault.kind, calls) == ("lasting", [])
    assert "`reasoning_budget`" in reply.fault.advice
    assert "drop_params" not in reply.fault.message


def test_litellm_passes_a_budget_to_a_self_hosted_server():
    assert ask("OK", "vllm", reasoning_budget=64)[1][0].body["thinking_token_budget"] == 64


def test_an_unknown_provider_is_lasting():
    with StandIn() as server:
        fault = send(Model("m", "litellm", "nobody/m", url=server.url)).fault
    assert fault.kind == "lasting"
    assert "provider/model" in fault.advice


@pytest.mark.parametrize("complete", [True, False])
def test_a_provider_with_its_own_protocol(complete):
    opening = {"id": "m", "role": "assistant", "content": [], "usage": {"input_tokens": 9}}
    events = [
        {"type": "message_start", "message": opening},
        {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}},
        {
            "type": "content_block_delta",
            "index": 0,
            "delta": {"type": "text_delta", "text": "はい"},
        },
        {"type": "content_block_stop", "index": 0},
        {
            "type": "message_delta",
            "delta": {"stop_reason": "max_tokens"},
            "usage": {"output_tokens": 2},
        },
        {"type": "message_stop"},
    ]
    with StandIn(Raw([event(each) for each in events[: 6 if complete else 3]])) as server:
        params = {"api_base": server.url.removesuffix("/v1")}
        name = "anthropic/claude-haiku-4-5"
        reply = send(Model("m", "litellm", name, params=params, reasoning_budget=1024))
    assert server.requests[0].body["thinking"] == {"type": "enabled", "budget_tokens": 1024}
    if complete:
        assert (reply.text, reply.finish_reason, reply.fault) == ("はい", "length", None)
        assert (reply.usage["prompt_tokens"], reply.usage["completion_tokens"]) == (9, 2)
    else:
        assert reply.fault.kind == "passing"


def test_a_key_is_sent_and_never_shown(way, monkeypatch):
    monkeypatch.setenv("BOX_KEY", KEY + "\n")
    echo = Status(401, error("x" * 480 + f" Incorrect key {KEY}"))
    reply, [call] = ask(echo, way, api_key_env="BOX_KEY")
    assert call.headers["Authorization"] == f"Bearer {KEY}"
    assert "sk-" not in repr(reply)
    assert "BOX_KEY" in reply.fault.advice


@pytest.mark.parametrize("variable", [None, "UNSET_BOX_KEY"])
def test_another_providers_key_stays_home(way, variable, monkeypatch):
    for name in ("OPENAI_API_KEY", "HOSTED_VLLM_API_KEY"):
        monkeypatch.setenv(name, KEY)
    notes = []
    reply, [call] = ask(FAULTS["unauthorized"][0], way, notes, api_key_env=variable)
    assert call.headers.get("Authorization") == (None if way == "url" else "Bearer no-key")
    assert notes == ([f"{variable} is not set, so no key is sent to box."] if variable else [])
    assert (variable or "api_key_env") in reply.fault.advice


def test_a_hosted_model_does_not_fall_back_on_another_key():
    async def enter():
        async with Setup(Model("m", "litellm", "openai/m", api_key_env="UNSET_BOX_KEY")).connect():
            pass

    with pytest.raises(InputError, match="UNSET_BOX_KEY is not set"):
        asyncio.run(enter())


def test_credentials_in_a_url_are_used_and_never_shown():
    def echo(call):
        return Status(403, f"{call.headers['Authorization']} p@ssword {call.path}")

    with StandIn(echo) as server:
        url = server.url.replace("//", "//ann:p%40ssword@") + "?key=querysecret"
        fault = send(model_at(url)).fault
    [call] = server.requests
    assert call.headers["Authorization"] == "Basic " + base64.b64encode(b"ann:p@ssword").decode()
    assert call.path == "/v1/chat/completions?key=querysecret"
    assert fault.message == "HTTP 403: Basic *** *** /v1/chat/completions?key=***"


def test_redirects_are_not_followed():
    with StandIn() as elsewhere:
        reply, _ = ask(Status(307, "", {"Location": elsewhere.url + "/chat/completions"}))
    assert (reply.fault.kind, elsewhere.count) == ("lasting", 0)


def test_a_web_page_is_not_a_model():
    reply, _ = ask(Raw([b"<html>Sign in</html>"], content_type="text/html"))
    assert (reply.fault.kind, reply.text) == ("lasting", None)


def test_loopback_is_never_proxied(way, monkeypatch):
    with StandIn("proxy") as proxy:
        monkeypatch.setenv("http_proxy", proxy.url.removesuffix("/v1"))
        assert ask("direct", way)[0].text == "direct"


def test_other_hosts_use_the_environments_proxy(monkeypatch):
    with StandIn("proxy") as proxy:
        monkeypatch.setenv("http_proxy", proxy.url.removesuffix("/v1"))
        assert send(model_at("http://gpu.invalid/v1")).text == "proxy"  # only the proxy is dialled
    assert proxy.requests[0].headers["Host"] == "gpu.invalid"


def test_the_pool_has_no_cap(way):
    async def go(server):
        async with Setup(model_at(server.url, way)).connect() as client, asyncio.timeout(60):
            sends = [asyncio.create_task(client.send(REQUEST)) for _ in range(150)]
            while server.peak < 150:
                await asyncio.sleep(0.01)
            for each in sends:
                each.cancel()
            await asyncio.wait(sends)
            return sum(each.cancelled() for each in sends)

    with StandIn(ENDLESS["silent"]) as server:
        assert asyncio.run(go(server)) == 150


def test_a_local_model_is_served_for_as_long_as_it_is_used(monkeypatch):
    seen = []

    @contextmanager
    def serve(model, *, slots, context_tokens, notify):
        with StandIn(lambda call: json.dumps(call.body["thinking_budget_tokens"])) as server:
            seen.append((slots, context_tokens))
            yield server.url
        seen.append("stopped")

    async def go():
        model = Model("tiny", "local", "a/b", reasoning_budget=7)
        async with Setup(model).connect(slots=3, context_tokens=999) as client:
            return (await client.send(REQUEST)).text

    monkeypatch.setattr("framework.targets.local.serve", serve)
    assert (asyncio.run(go()), seen) == ("7", [(3, 999), "stopped"])


@pytest.mark.parametrize(
    ("written", "opened"),
    [("m.gguf", "{}/work/m.gguf"), ("~/m.gguf", "{}/m.gguf"), ("acme/small", "acme/small")],
)
def test_where_a_local_model_is_looked_for(tmp_path, monkeypatch, written, opened):
    def serve(model, **_):
        raise LookupError(model.id)

    async def go():
        async with Setup(Model("m", "local", written), tmp_path / "work").connect():
            pass

    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setattr("framework.targets.local.serve", serve)
    with pytest.raises(LookupError) as caught:
        asyncio.run(go())
    assert caught.value.args == (opened.format(tmp_path),)


def test_no_heavy_library_is_imported_until_a_model_is_used():
    code = (
        "import sys, framework.targets.setup, framework.targets.pricing, framework.targets.retry;"
        "print([name for name in ('aiohttp', 'litellm') if name in sys.modules])"
    )
    assert subprocess.check_output([sys.executable, "-c", code]).strip() == b"[]"


def test_the_stand_in_runs_as_a_program():
    command = [sys.executable, "-m", "tests.standin", "--tokens", "3", "--token-time", "0.001"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as process:
        try:
            url = process.stdout.readline().strip()
            assert send(model_at(url)).text == "tok tok tok "
            with build_opener(ProxyHandler({})).open(url.replace("/v1", "/stats")) as stats:
                assert json.load(stats)["peak"] == 1
        finally:
            process.terminate()
