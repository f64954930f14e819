"""The client for a service: it posts JSON, and finds the answer or an error in the response."""

import asyncio
import json
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import replace
from typing import Any

import aiohttp
import jmespath
from jmespath.exceptions import JMESPathError
from jmespath.parser import ParsedResult

from framework import limits
from framework.errors import InputError, Place
from framework.files import unique_keys
from framework.reply import Fault, Reply, Request, now
from framework.spec.models import Model
from framework.spec.yamlfile import Keys
from framework.targets.setup import ClientNeeds
from framework.targets.transport import BROKEN, JSON, Transport, open_transport, read_up_to
from framework.words import phrase

_MOST_BYTES = 6 * limits.REPLY_CHARS  # JSON may spell a character in six


def expressions(
    model: Model, place: Callable[[Keys], Place | None] = lambda keys: None
) -> dict[str, ParsedResult]:
    """The entry's `reply` and `error`, compiled."""
    found = {}
    for key in filter(model.params.get, ("reply", "error")):
        try:
            found[key] = jmespath.compile(model.params[key])
        except JMESPathError as error:
            problem = f"'{key}' of model '{model.name}' is not JMESPath: {model.params[key]}"
            fix = 'Write it like data.items[0].text, and quote other names: data."結果".'
            raise InputError(problem, place((key,)), fix) from error
    return found


@asynccontextmanager
async def open_client(model: Model, needs: ClientNeeds) -> AsyncIterator["ServiceClient"]:
    async with open_transport(model, str(model.url), str(model.url), needs) as transport:
        yield ServiceClient(model, transport)


class ServiceClient:
    def __init__(self, model: Model, transport: Transport) -> None:
        self._model, self._transport, self._faults = model, transport, transport.faults
        self._paths = expressions(model)

    async def send(self, request: Request) -> Reply:
        payload = str(request.payload).encode("utf-8", "backslashreplace")
        body, drops, started = bytearray(), list[Exception](), now()
        try:
            async with (
                asyncio.timeout(self._model.timeout),
                await self._transport.post(
                    aiohttp.BytesPayload(payload, content_type=JSON), drops
                ) as response,
            ):
                if response.status not in (200, 201):  # a 202 only promises an answer
                    refusal = await self._transport.refusal(response)
                    return Reply(started, now(), fault=refusal)
                await read_up_to(response, _MOST_BYTES, body)
        except BROKEN as error:
            return Reply(started, now(), fault=self._transport.fault_of(error))
        reply = Reply(started, now(), reconnected=bool(drops))
        if isinstance(answer := self._answer(body, response.charset), Fault):
            return replace(reply, fault=answer)
        return replace(reply, text=answer, finish_reason="stop")

    def _answer(self, body: bytearray, charset: str | None) -> str | Fault:
        if len(body) > _MOST_BYTES:
            return self._faults.make("failed", phrase("fault.response_too_long", size=_MOST_BYTES))
        try:
            text = body.decode(charset or "utf-8").removeprefix("\ufeff")
        except (UnicodeDecodeError, LookupError):
            problem = phrase("fault.response_not_text", charset=charset or "UTF-8")
            return self._faults.make("failed", problem)
        if not self._paths:
            return text
        try:
            data = json.loads(text, object_pairs_hook=unique_keys)
            found = {key: path.search(data) for key, path in self._paths.items()}
        except (ValueError, RecursionError) as error:  # JMESPath's errors are ValueErrors too
            problem = phrase("fault.response_unreadable", cause=error)
            return self._faults.unanswered(problem, text, phrase("advice.one_json_value"))
        if said := found.get("error"):
            return self._faults.declared(_as_text(data if said is True else said))
        if (answer := found.get("reply", text)) is None:
            problem = phrase("fault.reply_not_found", path=self._model.params["reply"])
            return self._faults.unanswered(problem, _as_text(data), phrase("advice.reply_path"))
        return _as_text(answer)


def _as_text(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
