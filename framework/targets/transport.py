"""Posts to one address over HTTP, with the entry's credentials, and names what goes wrong."""

import os
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager, suppress

import aiohttp
from aiohttp.connector import Connection
from yarl import URL

from framework.errors import InputError
from framework.reply import Fault
from framework.spec.models import Model
from framework.targets.connections import KeptConnections, hangs_up, says_close
from framework.targets.endpoint import (
    Scrubber,
    api_key,
    basic_auth,
    proxy_for,
    secrets_of,
    warn_of_missing_key,
)
from framework.targets.faults import Faults
from framework.targets.masking import public_url
from framework.targets.settings import extra_headers
from framework.targets.setup import ClientNeeds
from framework.words import phrase

JSON = "application/json"
CONNECT_S = 30.0
BROKEN = (aiohttp.ClientError, aiohttp.http.HttpProcessingError, OSError)  # with TimeoutError

_ERROR_BYTES = 64 * 1024
_KEEP_ALIVE_S = 2.0  # well below the 5 s at which uvicorn and llama.cpp drop idle connections
_NO_CONNECTION = (aiohttp.ClientConnectorError, aiohttp.ConnectionTimeoutError)
_DROPPED = (aiohttp.ServerDisconnectedError, aiohttp.ClientOSError, ConnectionError)
_CLOSE = {"Connection": "close"}


@asynccontextmanager
async def open_transport(
    model: Model, address: str, url: str, needs: ClientNeeds
) -> AsyncIterator["Transport"]:
    """`address` is as the entry gives it, credentials included, and `url` is posted to."""
    warn_of_missing_key(model, needs.notify)
    async with aiohttp.ClientSession(
        connector=aiohttp.TCPConnector(limit=0, keepalive_timeout=_KEEP_ALIVE_S),
        timeout=aiohttp.ClientTimeout(total=None, sock_connect=CONNECT_S),
        cookie_jar=aiohttp.DummyCookieJar(),  # a sticky cookie would pin all load to one replica
        response_class=_Response,
    ) as session:
        yield Transport(model, address, URL(url).with_user(None), session, needs)


class Transport:
    def __init__(
        self,
        model: Model,
        address: str,
        url: URL,
        session: aiohttp.ClientSession,
        needs: ClientNeeds,
    ) -> None:
        self._address, self._url, self._session = address, url, session
        self._proxy, self._headers = proxy_for(address), _headers(model, address)
        self.faults = Faults(model, Scrubber(secrets_of(model)))
        self._answered = needs.standing.answered is not None
        self._kept = KeptConnections(needs.slots, model.name, needs.standing, needs.notify)

    def get(self, url: str) -> AbstractAsyncContextManager[aiohttp.ClientResponse]:
        return self._session.get(
            url, headers=self._headers, proxy=self._proxy, allow_redirects=False
        )

    async def refusal(self, response: aiohttp.ClientResponse) -> Fault:
        body = bytearray()
        with suppress(*BROKEN):  # the status alone says enough
            await read_up_to(response, _ERROR_BYTES, body)
        text = body.decode("utf-8", "replace")
        return self.faults.refused(response.status, text, response.headers)

    async def post(
        self, data: aiohttp.BytesPayload, drops: list[Exception]
    ) -> aiohttp.ClientResponse:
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
                self._answered = True
                self._kept.note(not (_will_close(response) or says_close(response.headers)))
                return response

    def fault_of(self, error: Exception) -> Fault:
        where = public_url(self._address)
        if self._proxy:
            where = phrase("fault.through_proxy", where=where, proxy=public_url(self._proxy))
        if isinstance(error, aiohttp.ClientSSLError):
            message = phrase("fault.tls", where=where, cause=error)
            return self.faults.make("lasting", message, phrase("advice.tls"))
        if isinstance(error, (*_NO_CONNECTION, aiohttp.ClientHttpProxyError, aiohttp.InvalidURL)):
            return self.faults.unreachable(where, _cause(error), answered_before=self._answered)
        if isinstance(error, TimeoutError):
            return self.faults.timed_out()
        return self.faults.disconnected(where, _cause(error))


async def read_up_to(response: aiohttp.ClientResponse, size: int, body: bytearray) -> None:
    """Read into `body` until it is past `size`, or the response ends."""
    while len(body) <= size and (chunk := await response.content.readany()):
        body += chunk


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


def _headers(model: Model, base: str) -> dict[str, str]:
    # Compression would make a proxy hold tokens back.
    headers = {"Content-Type": JSON, "Accept-Encoding": "identity"}
    key, basic = api_key(model), basic_auth(base)
    if key and (name := model.params.get("api_key_header")) and not model.is_chat:
        headers[name], key = key, None
    if key and basic:
        raise InputError(
            f"Model '{model.name}' has both a key and a user in its URL.",
            fix="They share the Authorization header. Keep one.",
        )
    if key or basic:
        headers["Authorization"] = f"Bearer {key}" if key else f"Basic {basic}"
    return headers | extra_headers(model)


def _cause(error: Exception) -> str:
    if isinstance(error, aiohttp.ClientResponseError):
        return f"{error.status} {error.message}"  # its str() holds the whole URL
    if isinstance(error, aiohttp.ClientConnectorError):
        refused = isinstance(error.os_error, ConnectionError) and error.errno
        return os.strerror(refused) if refused else str(error.os_error)
    return str(error) or type(error).__name__
