"""Finds out, under LiteLLM's exceptions, what the server really said."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress

from framework.models.faults import Faults
from framework.models.protocol import Fault

_PREFIXES = re.compile(r"^(?:(?:litellm\.)?\w+(?:Error|Exception)(?::| -) ?|Error code: \d+ - )+")
_NO_CONNECTION = ("ConnectError", "ConnectTimeout", "ClientConnectorError")


def fault_of(
    error: Exception, faults: Faults, where: str, *, streaming: bool, answered_before: bool
) -> Fault:
    """Exceptions are told apart by name: LiteLLM's providers use several HTTP libraries."""
    causes = list(_causes(error))
    kinds = {kind.__name__ for cause in causes for kind in type(cause).__mro__}
    message = _PREFIXES.sub("", str(getattr(error, "message", None) or error))
    message = message.partition("\nTraceback")[0]
    if kinds.intersection(_NO_CONNECTION):
        cause = str(causes[-1]) or message
        return faults.unreachable(where, cause, answered_before=answered_before)
    if "TimeoutError" in kinds or "TimeoutException" in kinds:
        return faults.timed_out()
    if "UnsupportedParamsError" in kinds:
        return faults.unsupported(re.split(r"\.? To drop ", message)[0])
    if not streaming and (response := _http_response(causes)) is not None:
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
        return faults.make("passing", f"The connection to {where} broke: {message}")
    advice = f"Check the name '{faults.model.id}' (provider/model), its key and its settings."
    return faults.make("lasting", f"LiteLLM could not send the request: {message}", advice)


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    seen = set()
    while error is not None and id(error) not in seen:
        seen.add(id(error))
        yield error
        error = error.__cause__ or error.__context__


def _http_response(causes: list[BaseException]) -> tuple[int, str, Mapping[str, str]] | None:
    """The server's own status, body and headers. The responses that LiteLLM attaches are mocks."""
    for cause in reversed(causes):
        response = getattr(cause, "response", None)
        if response is not None and any(
            k.__name__ == "HTTPStatusError" for k in type(cause).__mro__
        ):
            body = ""
            with suppress(RuntimeError):  # a streamed body that was never read
                body = response.text
            return response.status_code, body, response.headers
    return None
