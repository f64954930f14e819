"""The client for the OpenAI chat protocol.

While a reply arrives, its chunks are only timestamped and stored. They are decoded after the
clock has stopped, so that the client's own work does not count as the server's latency.
"""

import asyncio
import json
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Any

import aiohttp

from framework.errors import InputError
from framework.reply import Fault, Reply, Request, now
from framework.spec.models import Model
from framework.targets.endpoint import endpoint
from framework.targets.reasoning import FirstReplyCheck
from framework.targets.settings import base_url, chat_body, sent_params
from framework.targets.setup import ClientNeeds
from framework.targets.stream import Chunk, StreamParser
from framework.targets.tap import Tap
from framework.targets.transport import (
    BROKEN,
    CONNECT_S,
    JSON,
    Transport,
    open_transport,
    read_up_to,
)
from framework.words import phrase

# JSON cannot hold a raw line end, so a model's text cannot imitate these.
_DONE = (b"[DONE]\n\n", b"[DONE]\r\n\r\n", b"[DONE]\n", b"[DONE]\r\r")
_BATCH_BYTES = 256 * 1024  # a longer reply is decoded in batches, which bounds its memory
_LIST_BYTES = 8 * 1024 * 1024
_LINGER_S = 0.1  # the wait for the body's end after [DONE], so the connection can be reused
_DECODE_SHARE = 16  # each loop pass decodes 1/16 of the queue, so a long queue shrinks faster


@asynccontextmanager
async def open_client(model: Model, needs: ClientNeeds) -> AsyncIterator["UrlClient"]:
    if (base := base_url(model)) is None:
        raise InputError(f"Model '{model.name}' has no `url`.")
    url = endpoint(base, "/chat/completions")
    async with open_transport(model, base, url, needs) as transport:
        yield UrlClient(model, base, transport, needs)


class UrlClient:
    def __init__(self, model: Model, base: str, transport: Transport, needs: ClientNeeds) -> None:
        self._model, self._base, self._notify = model, base, needs.notify
        self._transport, self._faults = transport, transport.faults
        self._params = sent_params(model)
        self._asks_for_usage = True
        self._check_first_reply = FirstReplyCheck(model, needs.notify)
        self._decode_queue = DecodeQueue()

    async def send(self, request: Request) -> Reply:
        asked_for_usage = self._asks_for_usage
        reply = await self._attempt(request)
        if asked_for_usage and _rejects_stream_options(reply.fault):
            # Not a retry: the request never reached the model, and the clock starts again.
            if self._asks_for_usage:
                self._asks_for_usage = False
                self._notify(phrase("fault.no_stream_options", model=self._model.name))
            reply = await self._attempt(request)
        self._check_first_reply(reply)
        return reply

    async def served_names(self) -> list[str] | None:
        """The names under /models, or None if the server does not list them."""
        with suppress(*BROKEN, ValueError, LookupError, TypeError, RecursionError):
            async with (
                asyncio.timeout(min(self._model.timeout, CONNECT_S)),
                self._transport.get(endpoint(self._base, "/models")) as response,
            ):
                await read_up_to(response, _LIST_BYTES, body := bytearray())
                listing = json.loads(body.decode("utf-8", "replace"))
                return [self._faults.scrub(str(entry["id"])) for entry in listing["data"]]
        return None

    async def _attempt(self, request: Request) -> Reply:
        body = chat_body(self._model, self._params, request)
        if not self._asks_for_usage:
            body.pop("stream_options", None)
        data = _Body(json.dumps(body).encode(), content_type=JSON)
        parser = StreamParser()
        chunks: list[Chunk] = []
        drops: list[Exception] = []
        ended: float | None = None
        broken: Fault | None = None
        started = now()
        try:
            async with (
                asyncio.timeout(self._model.timeout),
                await self._transport.post(data, drops) as response,
            ):
                if response.status != 200:
                    refusal = await self._transport.refusal(response)
                    return Reply(started, now(), fault=refusal)
                tap, was_kept = _tap_of(response)
                if was_kept and not drops:  # no connecting came first, only this process's work
                    started = data.written_at or started
                ended = await _receive(response.content, tap, chunks, parser)
        except BROKEN as error:
            broken = self._transport.fault_of(error)
        stopped = now()
        await self._decode_queue.wait()
        parser.feed(chunks)
        parser.close()
        fault = self._faults.of_body(parser, broken)
        if ended is None:
            # If the connection stalled after a complete reply, that wait is not latency.
            ended = chunks[-1][0] if chunks and fault is None else stopped
        return parser.transcript.reply(started, ended, fault, bool(drops))


class _Body(aiohttp.BytesPayload):
    """Notes when it is written, which may be a pass of the event loop after the call."""

    written_at = 0.0

    async def write_with_length(self, writer: Any, content_length: int | None) -> None:
        self.written_at = now()
        await super().write_with_length(writer, content_length)


def _tap_of(response: aiohttp.ClientResponse) -> tuple[Tap | None, bool]:
    """The connection's tap, and whether it had one. A reply that came at once needs none."""
    if not (transport := response.connection and response.connection.transport):
        return None, False
    protocol: Any = transport.get_protocol()
    if isinstance(protocol, Tap):
        return protocol, True
    protocol = Tap(protocol)
    transport.set_protocol(protocol)
    return protocol, False


async def _receive(
    body: aiohttp.StreamReader, tap: Tap | None, chunks: list[Chunk], parser: StreamParser
) -> float:
    """Read the body into `chunks`, and return its end time. This is timed, so keep it fast."""
    read, store, size = body.readany, chunks.append, 0
    while chunk := await read():
        at = (tap and tap.passed_at) or now()
        store((at, chunk))
        if chunk.endswith(_DONE):
            if not body.at_eof():
                with suppress(*BROKEN):
                    async with asyncio.timeout(_LINGER_S):
                        await read()
            return at
        size += len(chunk) + (tap.taken if tap else 0)
        if size > _BATCH_BYTES:
            parser.feed(chunks)
            chunks.clear()
            size = 0
            if parser.overlong:
                break
        if tap and not body.is_eof():  # after that, another request may have the connection
            tap.open(chunks, _BATCH_BYTES - size + 1)
    return now()


def _rejects_stream_options(fault: Fault | None) -> bool:
    if fault is None or fault.kind != "lasting" or fault.status not in (400, 422):
        return False
    return "stream_options" in fault.message or "include_usage" in fault.message


class DecodeQueue:
    """Lets finished replies be decoded a few at a time, with the sockets read in between.

    Replies tend to end together. Decoding all at once would delay the timestamps of the others.
    """

    def __init__(self) -> None:
        self._waiting: deque[asyncio.Future[None]] = deque()

    def wait(self) -> asyncio.Future[None]:
        loop = asyncio.get_running_loop()
        turn: asyncio.Future[None] = loop.create_future()
        self._waiting.append(turn)
        if len(self._waiting) == 1:
            loop.call_soon(self._admit)
        return turn

    def _admit(self) -> None:
        for _ in range(1 + len(self._waiting) // _DECODE_SHARE):
            turn = self._waiting.popleft()
            if not turn.cancelled():
                turn.set_result(None)
        if self._waiting:
            asyncio.get_running_loop().call_soon(self._admit)
