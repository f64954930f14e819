"""A loopback stand-in for an OpenAI-style server, with known timings, slots and faults.

    with StandIn(lambda call: "hello", slots=8, first_token_s=0.2, token_s=0.01) as server:
        Model("m", "url", "stand-in", url=server.url)

`respond` takes a `Call` and returns text, an `Answer`, a `Status` or `Raw` bytes; one of those may
also stand in its place. `FAULTS` has a script for each known fault. A reply of n tokens takes
`first_token_s + n * token_s` from the moment it gets a slot.

As a process of its own: python -m tests.standin --first-token 0.2 --tokens 100 --token-time 0.01
"""

import argparse
import asyncio
import contextlib
import json
import threading
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from aiohttp import web

TOKEN_CHARS = 4
DONE = b"data: [DONE]\n\n"
EVENT_STREAM = "text/event-stream"


@dataclass(frozen=True)
class Call:
    body: dict
    headers: Mapping[str, str]  # names in any case
    in_flight: int  # on arrival: this request and queued ones included
    number: int  # of arrival, from 0
    path: str  # with the query

    @property
    def model(self):
        return self.body.get("model")

    @property
    def messages(self):
        return self.body["messages"]

    @property
    def prompt(self):
        return self.messages[-1]["content"]


@dataclass(frozen=True)
class Answer:
    """A well-formed reply. It is cut at the request's output limit, with reason `length`."""

    text: str | None = ""
    reasoning: str | None = None
    finish_reason: str | None = "stop"
    reasoning_field: str = "reasoning"
    usage: bool | dict = True  # plausible counts, none, or these
    window: int | None = None  # a longer prompt is silently cut to half of it, as Ollama does
    obey_limit: bool = True
    stream: bool | None = None  # False: plain JSON, whatever was asked
    first_token_s: float | None = None  # instead of the server's
    token_s: float | None = None


@dataclass(frozen=True)
class Status:
    """An HTTP error, sent at once. A body that is not text is sent as JSON."""

    status: int
    body: object = ""
    headers: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Raw:
    """A 200 made of exactly these chunks; then `end`, `hang`, `drop` the line, or `repeat`."""

    chunks: Sequence[bytes]
    then: str = "end"
    gap_s: float = 0.002
    content_type: str = EVENT_STREAM


def event(value):
    return b"data: " + json.dumps(value, ensure_ascii=False).encode() + b"\n\n"


def _chunk(**fields):
    head = {
        "id": "chatcmpl-0",
        "object": "chat.completion.chunk",
        "created": 1,
        "model": "stand-in",
    }
    return event(head | fields)


@lru_cache(maxsize=65536)
def delta(finish_reason=None, **fields):
    """One streamed event: `delta(content="x")`, or `delta("stop")` to finish."""
    return _chunk(choices=[{"index": 0, "delta": fields, "finish_reason": finish_reason}])


def error(message, kind="server_error", code=None):
    return {"error": {"message": message, "type": kind, "code": code}}


_VLLM_OVERFLOW = "This model's maximum context length is 4096 tokens. You requested 9000 tokens."
_SGLANG_OVERFLOW = (
    "The input (9000 tokens) is longer than the model's context length (4096 tokens)."
)
_LLAMA_OVERFLOW = "the request exceeds the available context size, try increasing it"
_TGI_OVERFLOW = "Input validation error: `inputs` tokens + `max_new_tokens` must be <= 4096"
_HALF = delta(content="half an ans")

# name: (script, the kind of fault that a client must report)
FAULTS = {
    "rate-limit": (Status(429, error("Slow down", "rate_limit"), {"Retry-After": "1"}), "passing"),
    "quota": (Status(429, error("You exceeded your quota", "insufficient_quota")), "lasting"),
    "unauthorized": (Status(401, error("Incorrect API key", "invalid_request_error")), "lasting"),
    "unknown-model": (Status(404, error("The model does not exist", "NotFoundError")), "lasting"),
    "bad-setting": (Status(400, error("Unknown argument", "invalid_request_error")), "lasting"),
    "html-502": (Status(502, "<html><body><h1>Bad Gateway</h1></body></html>"), "passing"),
    "queue-full": (Status(503, error("server busy, please try again")), "passing"),
    "overflow-vllm": (Status(400, error(_VLLM_OVERFLOW, "BadRequestError", 400)), "context"),
    "overflow-sglang": (Status(400, {"object": "error", "message": _SGLANG_OVERFLOW}), "context"),
    "overflow-llama": (Status(500, error(_LLAMA_OVERFLOW, "exceed_context_size_error")), "context"),
    "overflow-tgi": (Status(422, {"error": _TGI_OVERFLOW}), "context"),
    "overflow-in-stream": (Raw([event(error(_VLLM_OVERFLOW, code=400)), DONE]), "context"),
    "error-in-stream": (Raw([_HALF, event(error("Engine died", code=500)), DONE]), "passing"),
    "error-line": (Raw([_HALF, b'error: {"code":500,"message":"Engine died"}\n\n']), "passing"),
    "just-ends": (Raw([_HALF, delta(content="")]), "passing"),
    "done-without-reason": (Raw([_HALF, DONE]), "passing"),
    "dropped": (Raw([_HALF], then="drop"), "passing"),
    "hung-up": (Raw([], then="drop"), "passing"),
    "garbled": (Raw([_HALF, b'data: {"choices": [{"de\n\n', delta("stop"), DONE]), "passing"),
    "abort": (Answer("half an ans", finish_reason="abort"), "passing"),
    "finish-error": (Answer("half an ans", finish_reason="error"), "passing"),
    "content-filter": (Answer("half an ans", finish_reason="content_filter"), "filtered"),
    "prompt-filter": (Status(400, error("Filtered", code="content_filter")), "filtered"),
}
# These end only at the client's timeout.
ENDLESS = {
    "silent": Raw([_HALF], then="hang"),
    "keep-alive": Raw([b":\n\n"], then="repeat", gap_s=0.02),
    "babbling": Raw([delta(content="la")], then="repeat", gap_s=0.02),
}


def _tokens(text):
    text = text or ""
    return [text[start : start + TOKEN_CHARS] for start in range(0, len(text), TOKEN_CHARS)]


def _usage(call, answer, completion_tokens):
    if not isinstance(answer.usage, bool):
        return answer.usage
    prompt = sum(4 + len(str(each.get("content")).encode()) // 3 for each in call.messages)
    if answer.window and prompt > answer.window:
        prompt = answer.window // 2 + 2
    counts = {"prompt_tokens": prompt, "completion_tokens": completion_tokens}
    return counts | {"total_tokens": prompt + completion_tokens} if answer.usage else None


class StandIn:
    """`requests` holds every `Call` unless `record=False`; `peak` is the most ever in flight."""

    def __init__(
        self,
        respond="OK",
        slots=None,
        first_token_s=0.0,
        token_s=0.0,
        *,
        models=("stand-in",),  # for /v1/models, or None for no such route
        record=True,
        port=0,
    ):
        self.respond, self.slots, self.models, self.record = respond, slots, models, record
        self.first_token_s, self.token_s, self.port = first_token_s, token_s, port
        self.requests = []
        self.count = self.in_flight = self.peak = 0
        self._bugs = []

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}/v1"

    def __enter__(self):
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        asyncio.run_coroutine_threadsafe(self._start(), self._loop).result()
        return self

    def __exit__(self, *_):
        asyncio.run_coroutine_threadsafe(self._runner.cleanup(), self._loop).result()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()
        if self._bugs:  # a broken `respond` must not pass for a server's fault
            raise self._bugs[0]

    async def _start(self):
        self._slots = asyncio.Semaphore(self.slots) if self.slots else contextlib.nullcontext()
        app = web.Application(client_max_size=64 * 1024 * 1024)
        app.router.add_post("/v1/chat/completions", self._chat)
        app.router.add_post("/v1/messages", self._chat)  # Anthropic's route, for `Raw` scripts
        app.router.add_post("/model/{rest:.*}", self._chat)  # Bedrock's
        app.router.add_post("/v1/workflows/{rest:.*}", self._chat)  # a service's
        app.router.add_get("/v1/models", self._models)
        app.router.add_get("/stats", self._stats)
        self._runner = web.AppRunner(
            app, access_log=None, handler_cancellation=True, shutdown_timeout=0.05
        )
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", self.port, backlog=4096).start()
        self.port = self._runner.addresses[0][1]

    async def _models(self, request):
        if self.models is None:
            raise web.HTTPNotFound
        return web.json_response(
            {"data": [{"id": name, "object": "model"} for name in self.models]}
        )

    async def _stats(self, request):
        """`/stats?reset` starts the counts again after reporting them."""
        stats = {"requests": self.count, "in_flight": self.in_flight, "peak": self.peak}
        if "reset" in request.query:
            self.count, self.peak = 0, self.in_flight
        return web.json_response(stats)

    async def _chat(self, request):
        body = json.loads(await request.read())
        self.in_flight += 1
        self.peak = max(self.peak, self.in_flight)
        call = Call(body, request.headers, self.in_flight, self.count, request.path_qs)
        self.count += 1
        if self.record:
            self.requests.append(call)
        try:
            script = self._script(call)
            if isinstance(script, Status):
                text = isinstance(script.body, str)
                return web.Response(
                    status=script.status,
                    text=script.body if text else json.dumps(script.body),
                    content_type="text/html" if text else "application/json",
                    headers=script.headers,
                )
            async with self._slots:
                if isinstance(script, Raw):
                    return await self._raw(request, script)
                return await self._answer(request, call, script)
        finally:
            self.in_flight -= 1

    def _script(self, call):
        try:
            script = self.respond(call) if callable(self.respond) else self.respond
        except Exception as bug:
            self._bugs.append(bug)
            return Status(400, error(f"The stand-in's script raised {bug!r}"))
        return Answer(script) if script is None or isinstance(script, str) else script

    async def _raw(self, request, raw):
        if raw.then == "drop" and not raw.chunks:  # before even the headers
            request.transport.close()
            return web.Response()
        response = web.StreamResponse(headers={"Content-Type": raw.content_type})
        await response.prepare(request)
        with contextlib.suppress(ConnectionError):
            while True:
                for chunk in raw.chunks:
                    await response.write(chunk)
                    await asyncio.sleep(raw.gap_s)
                if raw.then != "repeat":
                    break
        if raw.then == "hang":
            await asyncio.Event().wait()
        if raw.then == "drop" and request.transport:
            request.transport.close()
        return response

    async def _answer(self, request, call, answer):
        begun = self._loop.time()
        first = self.first_token_s if answer.first_token_s is None else answer.first_token_s
        step = self.token_s if answer.token_s is None else answer.token_s
        thought, text, reason = (
            _tokens(answer.reasoning),
            _tokens(answer.text),
            answer.finish_reason,
        )
        limit = call.body.get("max_tokens") or call.body.get("max_completion_tokens")
        if answer.obey_limit and limit and len(thought) + len(text) > limit:
            thought, text, reason = thought[:limit], text[: max(limit - len(thought), 0)], "length"
        usage = _usage(call, answer, len(thought) + len(text))

        if not (call.body.get("stream") if answer.stream is None else answer.stream):
            await asyncio.sleep(first + step * (len(thought) + len(text)))
            message = {"role": "assistant", "content": "".join(text) or None}
            message |= {answer.reasoning_field: "".join(thought)} if thought else {}
            choice = {"index": 0, "message": message, "finish_reason": reason}
            whole = {"id": "chatcmpl-0", "object": "chat.completion", "created": 1}
            whole |= {"model": call.model, "choices": [choice]} | (
                {"usage": usage} if usage else {}
            )
            return web.json_response(whole)

        opening = delta(role="assistant", content=None)
        events = [delta(**{answer.reasoning_field: piece}) for piece in thought]
        events += [delta(content=piece) for piece in text]
        wants_usage = usage and (call.body.get("stream_options") or {}).get("include_usage")
        closing = delta(reason) + (_chunk(choices=[], usage=usage) if wants_usage else b"") + DONE
        if not first and not step:
            whole = b"".join([opening, *events, closing])
            return web.Response(body=whole, content_type=EVENT_STREAM)
        response = web.StreamResponse(headers={"Content-Type": EVENT_STREAM})
        with contextlib.suppress(ConnectionError):
            await response.prepare(request)
            await response.write(opening)
            await self._pace(request.transport, events, begun + first, step)
            await response.write_eof(closing)
        return response

    async def _pace(self, transport, events, start, step):
        """Writes event i at `start + i * step`: a late one does not delay the rest.

        Timer callbacks write straight to the socket, at a fraction of the cost of a task switch.
        """
        loop = self._loop
        over = loop.create_future()

        def write(index):
            if over.done():
                return
            if index == len(events) or transport is None or transport.is_closing():
                over.set_result(None)
                return
            due = int((loop.time() - start) / step) + 1 if step else len(events)
            upto = min(max(due, index + 1), len(events))
            data = b"".join(events[index:upto])
            transport.write(b"%x\r\n%b\r\n" % (len(data), data))
            loop.call_at(start + upto * step, write, upto)

        loop.call_at(start, write, 0)
        await over


def main():
    parser = argparse.ArgumentParser(description="Serve a stand-in model and print its URL.")
    parser.add_argument("--port", type=int, default=0)
    parser.add_argument("--first-token", type=float, default=0.0, metavar="SECONDS")
    parser.add_argument("--token-time", type=float, default=0.0, metavar="SECONDS")
    parser.add_argument("--tokens", type=int, default=1, help="the length of the reply")
    parser.add_argument("--reply", help="the reply's text, instead of --tokens")
    parser.add_argument("--slots", type=int)
    options = parser.parse_args()
    text = "tok " * options.tokens if options.reply is None else options.reply
    timing = (options.slots, options.first_token, options.token_time)
    server = StandIn(Answer(text, obey_limit=False), *timing, record=False, port=options.port)
    with server, contextlib.suppress(KeyboardInterrupt):
        print(server.url, flush=True)
        threading.Event().wait()


if __name__ == "__main__":
    main()
