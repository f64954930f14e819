"""Turns a server's error into a `Fault`: its kind, its message and advice for the user."""

import json
import math
import re
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from email.utils import mktime_tz, parsedate_tz

from framework import limits
from framework.errors import shorten
from framework.reply import TRANSIENT, Fault, FaultKind
from framework.scoring.visible import ending
from framework.spec.models import Model
from framework.targets.endpoint import api_key
from framework.targets.settings import limit_key, sent_params
from framework.targets.stream import StreamParser
from framework.words import both, in_language, joined, listed, phrase, sentences

_MESSAGE_CHARS = 500
_RESPONSE_CHARS = 2_000  # enough to show where a service puts its answer
_READ_CHARS = 20_000
# llama.cpp's "Context size has been exceeded" is left out on purpose: it means that the slots'
# shared pool filled up under load, and the same request may fit a moment later.
_OVERFLOW = re.compile(
    r"maximum context length|longer than the (model's context|maximum model) length"
    r"|exceed_context_size|context_length_exceeded|ContextWindowExceeded"
    r"|exceeds? (the )?(\S+ ){0,2}context (length|size|window|limit)|(prompt|input) is too long"
    r"|greater than the context length|context length of only|input token count .{0,40}exceeds"
    r"|`inputs` (tokens \+|must have less than)",
    re.IGNORECASE,
)
# As llama.cpp, vLLM, OpenAI and others say that the model takes no picture.
_BLIND = re.compile(
    r"(image|vision)( input)?s? (is|are) (not |un)supported|not a multimodal model"
    r"|image_url is only supported|does not support (image|vision|multimodal)",
    re.IGNORECASE,
)
_QUOTA = re.compile(
    r"insufficient[_ ](quota|balance|credits)|credit balance is too low|budget_exceeded", re.I
)
_FILTER = re.compile(
    r"content[_ ]?(filter|policy|management policy)|invalid_prompt|(prompt|input) was flagged", re.I
)
_RATE_LIMIT = re.compile(r"rate[_ -]?limit|throttl|too many requests", re.IGNORECASE)
_WAIT = re.compile(
    r"(?:retry[_ -]?(?:delay|after)(?:_?s\w*)?\W{1,8}(?:seconds\W{1,8})?"
    r"|(?:retry|try again) (?:in|after) )"
    r"((?:\d{1,9}(?:\.\d{1,12})? ?(?:ms|milli\w*|[hms][a-z]*)? ?){1,3})",
    re.IGNORECASE,
)
_DURATION = re.compile(r"([\d.]+) ?(ms|milli|[hm])?")
_SECONDS = {"ms": 0.001, "milli": 0.001, "": 1, "m": 60, "h": 3600}
_TRANSIENT_STATUSES = frozenset({408, 409, 425, 429, 499})
_MARKUP = re.compile(r"<(style|script)\b.*?</\1>|<[^<>]*>", re.DOTALL | re.IGNORECASE)
_UNPRINTABLE = re.compile(r"[\s\x00-\x1f\x7f-\x9f\ud800-\udfff]+")

# How the English of `fault.unreachable` and `fault.timed_out` begins.
_NO_CONNECTION = "Cannot connect to"
_NO_REPLY = "No complete reply within"


@dataclass(frozen=True, slots=True)
class Faults:
    """Builds the faults of one model. `scrub` masks the credentials in every message."""

    model: Model
    scrub: Callable[[str], str]

    def make(
        self,
        kind: FaultKind,
        message: str,
        advice: str = "",
        status: int | None = None,
        wait: float | None = None,
        most_chars: int = _MESSAGE_CHARS,
    ) -> Fault:
        def line(lang: str) -> str:
            # Scrubbed before it is shortened, so that no part of a key is left.
            scrubbed = self.scrub(in_language(message, lang))
            return shorten(_UNPRINTABLE.sub(" ", scrubbed).strip(), most_chars)

        return Fault(kind, both(line("ja"), line("en")), advice, status, wait)

    def refused(self, status: int, body: str, headers: Mapping[str, str]) -> Fault:
        """The fault for a status other than 200."""
        read, wait = body[:_READ_CHARS], retry_after(headers)
        kind, advice = self._known_cause(status, read) or self._by_status(status, read)
        said = self._words_of(body) or phrase("fault.no_message")
        message = joined([f"HTTP {status}", said], ": ", ": ")
        return self.make(kind, message, advice, status, _wait_in(read) if wait is None else wait)

    def in_stream(self, body: str, status: int | None = None) -> Fault:
        """The fault for an error sent after a 200. Its code is often just a default."""
        read = body[:_READ_CHARS]
        cause = self._known_cause(status, read)
        if cause is None and status in (400, 422) and self._settings_named(read):
            cause = self._by_status(400, read)
        kind, advice = cause or (TRANSIENT, phrase("advice.server_log"))
        message = phrase("fault.broke_off", said=self._words_of(body))
        return self.make(kind, message, advice, status, _wait_in(read))

    def declared(self, said: str) -> Fault:
        """The fault for an error that a service declares inside a 200."""
        read = said[:_READ_CHARS]
        kind, advice = self._known_cause(None, read) or ("failed", "")
        return self.make(kind, phrase("fault.declared", said=said), advice, None, _wait_in(read))

    def unanswered(self, problem: str, response: str, advice: str) -> Fault:
        said = response.strip() or phrase("fault.nothing")
        message = phrase("fault.unanswered", problem=problem, said=said)
        return self.make("failed", message, advice, most_chars=_RESPONSE_CHARS)

    def _words_of(self, body: str) -> str:
        return _server_message(self.scrub(body)[:_READ_CHARS])

    def of_body(self, body: StreamParser, broken: Fault | None) -> Fault | None:
        """The fault, if any, of a 200 response.

        A connection that was `broken` after the finish reason lost no text, so it is no fault.
        """
        reason = body.transcript.finish_reason
        if body.error is not None:
            return self.in_stream(body.error, body.error_status)
        if body.overlong:
            return self.too_long()
        if broken and not reason:
            return broken
        if body.garbled is not None:
            return self.make(TRANSIENT, phrase("fault.garbled", said=body.garbled))
        if body.foreign is not None:
            message = phrase("fault.foreign", said=body.foreign)
            return self.make("lasting", message, phrase("advice.url"))
        return self.finished(reason)

    def finished(self, reason: str | None) -> Fault | None:
        """The fault, if any, of a reply that ended with this finish reason."""
        if not reason:
            message = phrase("fault.no_finish_reason")
            return self.make(TRANSIENT, message, phrase("advice.server_log"))
        if ending(reason) == "aborted":
            message = phrase("fault.aborted", reason=reason)
            return self.make(TRANSIENT, message, phrase("advice.server_log"))
        if ending(reason) == "filtered":
            return self.make("filtered", phrase("fault.filtered", reason=reason))
        return None

    def overflow(self, message: str, status: int | None = None) -> Fault:
        return self.make("context", message, phrase("advice.overflow"), status)

    def unsupported(self, message: str) -> Fault:
        """The fault for a setting that LiteLLM refuses to send to this model."""
        advice = sentences([self._by_status(400, message)[1], phrase("advice.allow_param")])
        return self.make("lasting", message, advice)

    def timed_out(self) -> Fault:
        message = phrase("fault.timed_out", s=self.model.timeout)
        return self.make(TRANSIENT, message, phrase("advice.slow_model"))

    def too_long(self) -> Fault:
        message = phrase("fault.too_long", chars=limits.REPLY_CHARS)
        return self.make(TRANSIENT, message, phrase("advice.limit_ignored"))

    def unreachable(self, where: str, cause: str, *, answered_before: bool) -> Fault:
        """The fault for a failed connection. A server that answered before may be restarting."""
        message = phrase("fault.unreachable", where=where, cause=cause)
        kind: FaultKind = TRANSIENT if answered_before else "lasting"
        return self.make(kind, message, phrase("advice.server_running"))

    def disconnected(self, where: str, cause: str) -> Fault:
        return self.make(TRANSIENT, phrase("fault.disconnected", where=where, cause=cause))

    def _known_cause(self, status: int | None, body: str) -> tuple[FaultKind, str] | None:
        if status == 402 or _QUOTA.search(body):
            return "lasting", phrase("advice.quota")
        if status == 429 or (status != 401 and _RATE_LIMIT.search(body)):
            return TRANSIENT, phrase("advice.rate_limit")
        if status == 413 or _OVERFLOW.search(body):
            return "context", phrase("advice.overflow")
        if self.model.is_chat and _BLIND.search(body):
            return "blind", phrase("advice.blind")
        if status in (None, 400, 403, 422) and _FILTER.search(body):
            return "filtered", ""
        if status in (401, 403):
            return "lasting", self._key_advice()
        if status == 404 and not self.model.is_chat:
            return "lasting", phrase("advice.http_address")
        if status == 404:
            return "lasting", phrase("advice.name_and_url", id=self.model.id)
        return None

    def _by_status(self, status: int, body: str) -> tuple[FaultKind, str]:
        if status in _TRANSIENT_STATUSES or (status >= 500 and status not in (501, 505)):
            return TRANSIENT, phrase("advice.server_log")
        if 300 <= status < 400:
            return "lasting", phrase("advice.redirect")
        if not self.model.is_chat:
            return "lasting", phrase("advice.body", name=self.model.name)
        if "max_completion_tokens" in body and limit_key(self.model.params) == "max_tokens":
            return "lasting", phrase("advice.limit_key")
        if named := self._settings_named(body):
            keys = listed(f"`{name}`" for name in named)
            return "lasting", phrase("advice.remove", keys=keys, name=self.model.name)
        return "lasting", phrase("advice.settings", name=self.model.name)

    def _settings_named(self, body: str) -> list[str]:
        """The settings that an error mentions, under the names that the user wrote."""
        names = (
            "reasoning_budget"
            if key.startswith("thinking") and key not in self.model.params
            else key
            for key in (*sent_params(self.model), "max_tokens")
            if re.search(rf"\b{re.escape(str(key))}\b", body)
        )
        return list(dict.fromkeys(names))

    def _key_advice(self) -> str:
        variable = self.model.api_key_env
        if variable is None:
            return phrase("advice.key_variable")
        if api_key(self.model) is None:
            return phrase("advice.key_unset", variable=variable)
        return phrase("advice.key_wrong", variable=variable)


def is_unreachable(fault: Fault) -> bool:
    return fault.message.startswith(_NO_CONNECTION)


def is_timeout(fault: Fault) -> bool:
    return fault.message.startswith(_NO_REPLY)


def _wait_in(body: str) -> float | None:
    """The seconds that an error's text asks for: `retryDelay: "20s"`, "try again in 1m5s"."""
    if not (asked := _WAIT.search(body)):
        return None
    return sum(float(n) * _SECONDS[unit] for n, unit in _DURATION.findall(asked[1].lower()))


def retry_after(headers: Mapping[str, str]) -> float | None:
    """The seconds that a server asks us to wait: given in ms, in seconds or as a date."""
    lowered = {name.lower(): value for name, value in headers.items()}
    for name, unit in (("retry-after-ms", 0.001), ("retry-after", 1.0)):
        try:
            seconds = float(lowered[name]) * unit
        except (KeyError, ValueError):
            continue
        if math.isfinite(seconds):
            return max(seconds, 0.0)
    date = parsedate_tz(lowered.get("retry-after", ""))
    try:
        return max(mktime_tz(date) - time.time(), 0.0) if date else None
    except (ValueError, OverflowError):
        return None


def _server_message(body: str) -> str:
    """The message inside an error body, which may be JSON, HTML or plain text."""
    try:
        value = json.loads(body)
    except (ValueError, RecursionError):
        return _MARKUP.sub(" ", body).strip() if body.lstrip().startswith("<") else body.strip()
    while isinstance(value, dict):
        inner = value.get("error") or value.get("message") or value.get("detail")
        if not inner:
            break
        value = inner
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
