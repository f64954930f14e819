"""The client for the OpenAI chat protocol.

While a reply arrives, its chunks are only timestamped and stored. They are decoded after the
clock has stopped, so that the client's own work does not count as the server's latency.
"""

import asyncio
import json
import os
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Any

import aiohttp
from aiohttp.connector import Connection
from yarl import URL

from framework.errors import InputError
from framework.reply import Fault, Reply, Request, now
from framework.spec.models import Model
from framework.targets.connections import KeptConnections, hangs_up, says_close
from framework.targets.endpoint import (
    Scrubber,
    api_key,
    basic_auth,
    endpoint,
    proxy_for,
    secrets_of,
    warn_of_missing_key,
)
from framework.targets.faults import Faults
from framework.targets.masking import public_url
from framework.targets.reasoning import FirstReplyCheck
from framework.targets.settings import (
    LIMIT_KEYS,
    base_url,
    extra_headers,
    limit_key,
    sent_params,
)
from framework.targets.setup import ClientNeeds
from framework.targets.stream import Chunk, StreamParser
from framework.targets.tap import Tap

# JSON cannot hold a raw line end, so a model's text cannot imitate these.
_DONE = (b"[DONE]\n\n", b"[DONE]\r\n\r\n", b"[DONE]\n", b"[DONE]\r\r")
_BATCH_BYTES = 256 * 1024  # a longer reply is decoded in batches, which bounds its memory
_ERROR_BYTES = 64 * 1024
_LIST_BYTES = 8 * 1024 * 1024
_CONNECT_S = 30.0
_LINGER_S = 0.1  # the wait for the body's end after [DONE], so the connection can be reused
_KEEP_ALIVE_S = 2.0  # well below the 5 s at which uvicorn and llama.cpp drop idle connections
_NO_CONNECTION = (aiohttp.ClientConnectorError, aiohttp.ConnectionTimeoutError)
_BROKEN = (aiohttp.ClientError, aiohttp.http.HttpProcessingError, OSError)  # with TimeoutError
_DROPPED = (aiohttp.ServerDisconnectedError, aiohttp.ClientOSError, ConnectionError)
_JSON = "application/json"
_CLOSE = {"Connection": "close"}
_DECODE_SHARE = 16  # each loop pass decodes 1/16 of the queue, so a long queue shrinks faster


@asynccontextmanager
async def open_client(model: Model, needs: ClientNeeds) -> AsyncIterator["UrlClient"]:
    if (base := base_url(model)) is None:
        raise InputError(f"Model '{model.name}' has no `url`.")
    warn_of_missing_key(model, needs.notify)
    async with aiohttp.ClientSession(
        connector=aiohttp.TCPConnector(limit=0, keepalive_timeout=_KEEP_ALIVE_S),
        timeout=aiohttp.ClientTimeout(total=None, sock_connect=_CONNECT_S),
        cookie_jar=aiohttp.DummyCookieJar(),  # a sticky cookie would pin all load to one replica
        response_class=_Response,
    ) as session:
        yield UrlClient(model, base, session, needs)


class UrlClient:
    def __init__(
        self, model: Model, base: str, session: aiohttp.ClientSession, needs: ClientNeeds
    ) -> None:
        self._model, self._base, self._session, self._notify = model, base, session, needs.notify
        self._url = URL(endpoint(base, "/chat/completions"))
        self._proxy = proxy_for(base)
        self._faults = Faults(model, Scrubber(secrets_of(model)))
        params = sent_params(model)
        self._headers = _headers(model, base)
        self._limit_key = limit_key(params)
        self._body = {
            "model": model.id,
            **{key: params[key] for key in params if key not in (*LIMIT_KEYS, "extra_headers")},
        }
        self._streaming = {"stream": True, "stream_options": {"include_usage": True}}
        self._answered = needs.standing.answered is not None
        self._kept = KeptConnections(needs.slots, model.name, needs.standing, needs.notify)
        self._check_first_reply = FirstReplyCheck(model, needs.notify)
        self._decode_queue = DecodeQueue()

    async def send(self, request: Request) -> Reply:
        asked_for_usage = "stream_options" in self._streaming
        reply = await self._attempt(request)
        if asked_for_usage and _rejects_stream_options(reply.fault):
            # Not a retry: the request never reached the model, and the clock starts again.
            if self._streaming.pop("stream_options", None):
                self._notify(
                    f"{self._model.name} rejects `stream_options`: it may report no usage."
                )
            reply = await self._attempt(request)
        self._check_first_reply(reply)
        return reply

    async def served_names(self) -> list[str] | None:
        """The names under /models, or None if the server does not list them."""
        with suppress(*_BROKEN, ValueError, LookupError, TypeError, RecursionError):
            async with (
                asyncio.timeout(min(self._model.timeout, _CONNECT_S)),
                self._session.get(
                    endpoint(self._base, "/models"),
                    headers=self._headers,
                    proxy=self._proxy,
                    allow_redirects=False,
                ) as response,
            ):
                listing = json.loads(await _read_up_to(response, _LIST_BYTES))
                return [self._faults.scrub(str(entry["id"])) for entry in listing["data"]]
        return None

    async def _attempt(self, request: Request) -> Reply:
        messages = [dict(message) for message in request.messages]
        body = {**self._body, "messages": messages, self._limit_key: request.max_tokens}
        body |= self._streaming if self._model.stream and request.may_stream else {"stream": False}
        data = _Body(json.dumps(body).encode(), content_type=_JSON)
        parser = StreamParser()
        chunks: list[Chunk] = []
        drops: list[Exception] = []
        ended: float | None = None
        broken: Fault | None = None
        started = now()
        try:
            async with (
                asyncio.timeout(self._model.timeout),
                await self._post(data, drops) as response,
            ):
                self._answered = True
                if response.status != 200:
                    text = await _read_up_to(response, _ERROR_BYTES)
                    refusal = self._faults.refused(response.status, text, response.headers)
                    return Reply(started, now(), fault=refusal)
                tap, was_kept = _tap_of(response)
                if was_kept and not drops:  # no connecting came first, only this process's work
                    started = data.written_at or started
                ended = await _receive(response.content, tap, chunks, parser)
        except _BROKEN as error:
            broken = self._transport_fault(error)
        stopped = now()
        await self._decode_queue.wait()
        parser.feed(chunks)
        parser.close()
        fault = self._faults.of_body(parser, broken)
        if ended is None:
            # If the connection stalled after a complete reply, that wait is not latency.
            ended = chunks[-1][0] if chunks and fault is None else stopped
        return parser.transcript.reply(started, ended, fault, bool(drops))

    async def _post(self, data: "_Body", drops: list[Exception]) -> aiohttp.ClientResponse:
        """Send, and again if a kept connection turns out to be closed. The clock runs on."""
        while True:
            try:
                response = await self._session.post(
                    self._url,
                    data=data,
                    headers=self._headers | _CLOSE if self._kept.should_close else self._headers,
                    proxy=self._proxy,
                    allow_redirects=False,
                )
            except _DROPPED as error:
                if isinstance(error, _NO_CONNECTION) or not self._kept.explains_drop():
                    raise
                drops.append(error)
            else:
                self._kept.note(not (_will_close(response) or says_close(response.headers)))
                return response

    def _transport_fault(self, error: Exception) -> Fault:
        where = public_url(self._base)
        if self._proxy:
            where += f" through the proxy {public_url(self._proxy)}"
        if isinstance(error, aiohttp.ClientSSLError):
            advice = "Check http or https in the URL; for a private authority set SSL_CERT_FILE."
            return self._faults.make("lasting", f"TLS with {where} failed: {error}", advice)
        if isinstance(error, (*_NO_CONNECTION, aiohttp.ClientHttpProxyError, aiohttp.InvalidURL)):
            return self._faults.unreachable(where, _cause(error), answered_before=self._answered)
        if isinstance(error, TimeoutError):
            return self._faults.timed_out()
        return self._faults.disconnected(where, _cause(error))


class _Response(aiohttp.ClientResponse):
    """Keeps a connection out of the pool if its server is about to hang up."""

    async def start(self, connection: Connection) -> aiohttp.ClientResponse:
        protocol = connection.protocol
        await super().start(connection)
        if protocol is not None and _will_close(self):
            protocol.force_close()
            if self.connection is None:  # the whole reply came at once, so it is in the pool
                protocol.close()
        return self


def _will_close(response: aiohttp.ClientResponse) -> bool:
    return hangs_up(response.headers) or says_close(response.request_info.headers)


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
                with suppress(*_BROKEN):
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


async def _read_up_to(response: aiohttp.ClientResponse, size: int) -> str:
    body = bytearray()
    with suppress(*_BROKEN):  # the status alone says enough
        while len(body) < size and (chunk := await response.content.readany()):
            body += chunk
    return body.decode("utf-8", "replace")


def _headers(model: Model, base: str) -> dict[str, str]:
    # Compression would make a proxy hold tokens back.
    headers = {"Content-Type": _JSON, "Accept-Encoding": "identity"}
    key, basic = api_key(model), basic_auth(base)
    if key and basic:
        raise InputError(
            f"Model '{model.name}' has both a key and a user in its URL.",
            fix="They share the Authorization header. Keep one.",
        )
    if key or basic:
        headers["Authorization"] = f"Bearer {key}" if key else f"Basic {basic}"
    return headers | extra_headers(model)


def _rejects_stream_options(fault: Fault | None) -> bool:
    if fault is None or fault.kind != "lasting" or fault.status not in (400, 422):
        return False
    return "stream_options" in fault.message or "include_usage" in fault.message


def _cause(error: Exception) -> str:
    if isinstance(error, aiohttp.ClientResponseError):
        return f"{error.status} {error.message}"  # its str() holds the whole URL
    if isinstance(error, aiohttp.ClientConnectorError):
        refused = isinstance(error.os_error, ConnectionError) and error.errno
        return os.strerror(refused) if refused else str(error.os_error)
    return str(error) or type(error).__name__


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
