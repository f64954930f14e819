"""The client for LiteLLM's providers. Its retries and fallbacks are off: they hide faults."""

import asyncio
import logging
import os
import re
import sys
import warnings
from collections.abc import AsyncIterator, Iterator, Mapping
from contextlib import aclosing, asynccontextmanager, suppress
from copy import deepcopy
from functools import cache
from typing import Any
from urllib.parse import urlsplit

from framework import limits
from framework.errors import InputError
from framework.reply import Fault, Reply, Request, now
from framework.spec.models import Model
from framework.targets.connections import KeptConnections, hangs_up, says_close
from framework.targets.endpoint import (
    Scrubber,
    api_key,
    endpoint,
    is_loopback,
    secrets_of,
    warn_of_missing_key,
)
from framework.targets.faults import Faults
from framework.targets.masking import public_url
from framework.targets.reasoning import FirstReplyCheck
from framework.targets.settings import (
    LIMIT_KEYS,
    SELF_HOSTED,
    base_url,
    extra_headers,
    limit_key,
    sent_params,
)
from framework.targets.setup import ClientNeeds
from framework.targets.stream import StreamParser, Transcript, is_heartbeat
from framework.words import phrase

# Without some key, LiteLLM sends the provider's own (OPENAI_API_KEY) to whatever api_base names.
_PLACEHOLDER_KEY = "no-key"
# These sign a request or fetch a token. Any key would be sent in place of that.
_SIGNING = ("bedrock", "sagemaker", "vertex_ai", "oci/")
_OWN_SIGN_IN = ("azure_ad_token", "client_secret", "azure_password", "token", "zen_api_key")

_ENVIRONMENT = {
    "LITELLM_LOCAL_MODEL_COST_MAP": "True",  # or importing downloads a price table
    "LITELLM_OFFLINE_MODE": "true",
    "LITELLM_MODE": "PRODUCTION",  # or importing loads a .env from a parent folder
    # Or the wait for a connection counts as latency. 0 would mean aiohttp's default of 100.
    "AIOHTTP_CONNECTOR_LIMIT": "1000000",
    "AIOHTTP_CONNECTOR_LIMIT_PER_HOST": "1000000",
}
_SETTINGS = {
    "telemetry": False,
    "suppress_debug_info": True,  # it prints to stdout on every error
    "drop_params": False,
    "modify_params": False,
    "disable_token_counter": True,  # or its estimates look like a server's counts
    "disable_hf_tokenizer_download": True,
    "REPEATED_STREAMING_CHUNK_LIMIT": sys.maxsize,  # a model that loops has still answered
}
# The finish reasons that LiteLLM translates correctly. Its `stop` may stand for any reason.
_TRANSLATED = ("length", "content_filter")

_PREFIXES = re.compile(r"^(?:(?:litellm\.)?\w+(?:Error|Exception)(?::| -) ?|Error code: \d+ - )+")
_NO_CONNECTION = ("ConnectError", "ConnectTimeout", "ClientConnectorError")
_DROPPED = ("ServerDisconnectedError", "ClientOSError", "ConnectionError", "RemoteProtocolError")
_EVENT_END = re.compile(rb"(?<=\n\n)|(?<=\n\r\n)")


@asynccontextmanager
async def open_client(model: Model, needs: ClientNeeds) -> AsyncIterator["LiteLLMClient"]:
    if model.api_key_env and api_key(model) is None and base_url(model) is None:
        # LiteLLM would fall back on the provider's usual variable: another account's key.
        raise InputError(
            f"{model.api_key_env} is not set, and model '{model.name}' needs it.",
            fix="Set it, or remove `api_key_env` to use the provider's usual variable.",
        )
    warn_of_missing_key(model, needs.notify)
    client = LiteLLMClient(model, needs)
    try:
        yield client
    finally:
        litellm = _load_litellm()
        await litellm.close_litellm_async_clients()
        litellm.in_memory_llm_clients_cache.flush_cache()


@cache
def _load_litellm() -> Any:
    os.environ.update(_ENVIRONMENT)
    import litellm

    for name, value in _SETTINGS.items():
        setattr(litellm, name, value)
    # Its log goes partly to stdout, and what matters in it comes back as a fault.
    for name in ("LiteLLM", "LiteLLM Router", "LiteLLM Proxy"):
        logging.getLogger(name).disabled = True
    warnings.filterwarnings("ignore", module=r"(litellm|pydantic)\b")
    return litellm


class LiteLLMClient:
    def __init__(self, model: Model, needs: ClientNeeds) -> None:
        self._model, self._litellm = model, _load_litellm()
        base, key, params = base_url(model), api_key(model), sent_params(model)
        self._limit_key = limit_key(params)
        self._options = {name: params[name] for name in params if name not in LIMIT_KEYS} | {
            "model": model.id,
            "timeout": model.timeout,
            "max_retries": 0,
            "num_retries": 0,
        }
        if base:
            if urlsplit(base).username:
                raise InputError(
                    f"The `api_base` of model '{model.name}' carries a user and password.",
                    fix="Use `api_key_env`, or reach this server as a `url` model.",
                )
            self._options["api_base"] = endpoint(base)
            key = key or (None if _signs_in_itself(model) else _PLACEHOLDER_KEY)
            if is_loopback(base):
                _never_proxy(urlsplit(base).hostname or "")
        if key:
            self._options["api_key"] = key
        self._where = public_url(base) if base else model.id.partition("/")[0]
        self._faults = Faults(model, Scrubber(secrets_of(model)))
        self._answered = needs.standing.answered is not None
        self._kept = KeptConnections(needs.slots, model.name, needs.standing, needs.notify)
        self._check_first_reply = FirstReplyCheck(model, needs.notify)
        # We cannot control LiteLLM's pool, so we ask for `Connection: close` until a response
        # shows that the server does not hang up.
        self._may_hang_up = model.id.startswith(SELF_HOSTED) or bool(
            base and model.id.startswith("openai/")
        )
        self._closing_headers = {"Connection": "close"} | extra_headers(model)

    async def send(self, request: Request) -> Reply:
        streams = self._model.stream and request.may_stream
        transcript, parser, stream = Transcript(), StreamParser(), None
        drops: list[Exception] = []
        broken: Fault | None = None
        ended: float | None = None
        started = now()
        try:
            async with asyncio.timeout(self._model.timeout):
                if streams:
                    stream = await self._call(request, streams, drops)
                    ended = await self._receive(stream, transcript, parser)
                    if transcript.chars > limits.REPLY_CHARS:
                        broken = self._faults.too_long()
                else:
                    _add_chunk(await self._call(request, streams, drops), transcript, None)
        except Exception as error:  # providers raise many types; each fails only this request
            broken = _fault_of(
                error,
                self._faults,
                self._where,
                streaming=stream is not None,
                answered_before=self._answered,
            )
        finally:
            stopped = now()
            if stream is not None:
                with suppress(Exception):
                    await stream.aclose()
        self._answered |= stream is not None or not broken or bool(broken.status)

        parser.close()
        if parser.has_choices or parser.overlong:
            fault = self._faults.of_body(parser, broken)
            if parser.transcript.finish_reason and transcript.finish_reason in _TRANSLATED:
                parser.transcript.finish_reason = transcript.finish_reason
                fault = fault or self._faults.finished(transcript.finish_reason)
            parser.transcript.usage = parser.transcript.usage or transcript.usage
            transcript, ended = parser.transcript, parser.last_arrival
        else:
            if not _finish_was_received(stream):
                transcript.finish_reason = None
            fault = broken or self._faults.finished(transcript.finish_reason)
        reply = transcript.reply(
            started, stopped if fault else ended or stopped, fault, bool(drops)
        )
        self._check_first_reply(reply)
        return reply

    async def _call(self, request: Request, streams: bool, drops: list[Exception]) -> Any:
        """Call LiteLLM, and again if a kept connection turns out to be closed."""
        while True:
            options = deepcopy(self._options)  # LiteLLM edits what it is given
            options[self._limit_key] = request.max_tokens
            if request.response_format:
                options["response_format"] = deepcopy(request.response_format)
            if streams:
                options |= {"stream": True, "stream_options": {"include_usage": True}}
            if closing := self._may_hang_up or self._kept.should_close:
                options["extra_headers"] = dict(self._closing_headers)
            messages = request.chat_messages
            try:
                response = await self._litellm.acompletion(messages=messages, **options)
            except Exception as error:
                kinds = _kinds_of(error)
                if kinds.isdisjoint(_DROPPED) or not kinds.isdisjoint(_NO_CONNECTION):
                    self._kept.note(not closing)
                elif self._kept.explains_drop():
                    drops.append(error)
                    continue
                raise
            # LiteLLM keeps a connection unless the response itself says to close it.
            raw = _http_response(response)
            self._kept.note(raw is None or not says_close(raw.headers))
            return response

    async def _receive(
        self, stream: Any, transcript: Transcript, parser: StreamParser
    ) -> float | None:
        """Read the stream, and return the time of its last content. The rest is bookkeeping."""
        if (response := _http_response(stream)) is not None:
            _tee_bytes(response, parser)
            self._may_hang_up &= hangs_up(response.headers)
        ended = None
        async for chunk in stream:
            if _add_chunk(chunk, transcript, at := now()):
                ended = at
            if transcript.chars > limits.REPLY_CHARS:
                break
        return ended


def _signs_in_itself(model: Model) -> bool:
    has_own = model.id.startswith(("azure", "watsonx")) and model.params.keys() & _OWN_SIGN_IN
    return model.id.startswith(_SIGNING) or bool(has_own)


def _http_response(stream: Any) -> Any:
    """The HTTP response under LiteLLM's stream, or None if the provider does not expose it."""
    source = getattr(stream, "completion_stream", None)
    response = getattr(source, "http_response", None) or getattr(source, "response", None)
    return response if hasattr(response, "aiter_bytes") else None


def _tee_bytes(response: Any, parser: StreamParser) -> None:
    """Feed `parser` a copy of the bytes that LiteLLM reads, and hide heartbeats from LiteLLM.

    For OpenAI-style providers LiteLLM skips unreadable events and turns `error`, or a bare [DONE],
    into `stop`. Without the raw bytes, half a reply would be scored as the model's answer.
    """
    read = response.aiter_bytes
    has_events = "event-stream" in response.headers.get("Content-Type", "")

    async def read_and_feed(*args: Any, **kwargs: Any) -> AsyncIterator[bytes]:
        rest = b""
        async with aclosing(read(*args, **kwargs)) as chunks:
            async for chunk in chunks:
                parser.feed([(now(), chunk)])
                if parser.overlong:
                    return
                if has_events:
                    *events, rest = _EVENT_END.split(rest + chunk)
                    chunk = b"".join(each for each in events if _is_content(each))
                yield chunk
        yield rest

    response.aiter_bytes = read_and_feed


def _is_content(event: bytes) -> bool:
    """Whether LiteLLM should see an event. It gives up on a heartbeat that is not JSON."""
    lines = [line.decode("utf-8", "replace").partition(":") for line in event.splitlines()]
    name, data = (
        "\n".join(value.strip() for field, _, value in lines if field == wanted)
        for wanted in ("event", "data")
    )
    return not is_heartbeat(name, data)


def _add_chunk(chunk: Any, transcript: Transcript, at: float | None) -> bool:
    """Add a chunk or a whole response, and return whether it held text or a finish reason."""
    if (usage := getattr(chunk, "usage", None)) is not None:
        transcript.usage = _reported_usage(usage.model_dump()) or transcript.usage
    if not chunk.choices:
        return False
    choice = chunk.choices[0]
    delta = getattr(choice, "delta", None) or choice.message
    if reasoning := getattr(delta, "reasoning_content", None):
        transcript.add_reasoning(reasoning, at)
    if text := delta.content or getattr(delta, "refusal", None):
        transcript.add_text(text, at)
    if reason := choice.finish_reason:
        fields = getattr(choice, "provider_specific_fields", None) or {}
        native = fields.get("native_finish_reason") if reason not in _TRANSLATED else None
        transcript.finish_reason = str(native or reason)
    return bool(reasoning or text or reason)


def _finish_was_received(stream: Any) -> bool:
    """Whether the server sent a finish reason. LiteLLM may invent `stop` when a stream ends."""
    flags = ("received_finish_reason", "intermittent_finish_reason", "received_any_finish_reason")
    known = [getattr(stream, flag) for flag in flags if hasattr(stream, flag)]
    return not known or any(known)


def _reported_usage(usage: Mapping[str, Any]) -> dict[str, Any]:
    """The counts that came from the server; LiteLLM fills the others with 0 or None."""
    counts = {
        name: _reported_usage(value) if isinstance(value, Mapping) else value
        for name, value in usage.items()
        if "tokens" in name
    }
    return {name: value for name, value in counts.items() if value}


def _never_proxy(host: str) -> None:
    listed = os.environ.get("no_proxy") or os.environ.get("NO_PROXY") or ""
    if listed != "*" and host not in listed.split(","):
        os.environ["no_proxy"] = os.environ["NO_PROXY"] = f"{listed},{host}".lstrip(",")


def _fault_of(
    error: Exception, faults: Faults, where: str, *, streaming: bool, answered_before: bool
) -> Fault:
    """The fault for an exception. Classes are matched by name, as the HTTP library varies."""
    causes, kinds = list(_causes(error)), _kinds_of(error)
    message = _PREFIXES.sub("", str(getattr(error, "message", None) or error))
    message = message.partition("\nTraceback")[0]
    if kinds.intersection(_NO_CONNECTION):
        cause = str(causes[-1]) or message
        return faults.unreachable(where, cause, answered_before=answered_before)
    if "TimeoutError" in kinds or "TimeoutException" in kinds:
        return faults.timed_out()
    if "UnsupportedParamsError" in kinds:
        return faults.unsupported(re.split(r"\.? To drop ", message)[0])
    if not streaming and (response := _refusal_response(causes)) is not None:
        status, body, headers = response
        fault = faults.refused(status, body or message, headers)
        if "ContextWindowExceededError" in kinds and fault.kind != "context":
            return faults.overflow(fault.message, status)
        return fault
    if "ContextWindowExceededError" in kinds:
        return faults.overflow(message)
    if "ContentPolicyViolationError" in kinds:
        return faults.make("filtered", message)
    if streaming:
        return faults.in_stream(message)
    if "TransportError" in kinds or "ClientError" in kinds:
        return faults.disconnected(where, message)
    advice = phrase("advice.litellm", id=faults.model.id)
    return faults.make("lasting", phrase("fault.litellm", said=message), advice)


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    seen = set()
    while error is not None and id(error) not in seen:
        seen.add(id(error))
        yield error
        error = error.__cause__ or error.__context__


def _kinds_of(error: BaseException) -> set[str]:
    return {name for cause in _causes(error) for name in _class_names(cause)}


def _class_names(error: BaseException) -> list[str]:
    return [kind.__name__ for kind in type(error).__mro__]


def _refusal_response(causes: list[BaseException]) -> tuple[int, str, Mapping[str, str]] | None:
    """The server's own status, body and headers. The responses that LiteLLM attaches are mocks."""
    for cause in reversed(causes):
        response = getattr(cause, "response", None)
        if response is not None and "HTTPStatusError" in _class_names(cause):
            body = ""
            with suppress(RuntimeError):  # a streamed body that was never read
                body = response.text
            return response.status_code, body, response.headers
    return None
