"""Parses the body of a chat completion: server-sent events, or plain JSON. No I/O, no clock.

Bytes are split into lines before they are decoded, so a character may span two network chunks.
An event's time is that of the chunk that ends its line.
"""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import orjson

from framework import limits
from framework.reply import Fault, Reply
from framework.scoring.visible import ending
from framework.targets.reasoning import answer_start

Chunk = tuple[float, bytes]

_BOM = b"\xef\xbb\xbf"
_LAST_EVENT = b"data: [DONE]\n\n"
_LINE_ENDS = (b"\n", b"\r")
_BYTES_PER_CHAR = 6  # as a JSON escape
_SURROGATE = re.compile(r"[\ud800-\udfff]")
_HEARTBEAT = re.compile(r"\W*(p[io]ng|keep.?alive|heartbeat)\b[^{}]*", re.IGNORECASE)
_decode_prefix = json.JSONDecoder(strict=False).raw_decode


class StreamParser:
    """Parses one response body. Call `feed` any number of times, then `close`."""

    def __init__(self) -> None:
        self.transcript = Transcript()
        self.has_choices = False  # the body is in the OpenAI format
        self.overlong = False  # past the limit: stop reading
        self.done = False  # saw [DONE]; this does not prove that the reply is complete
        self.error: str | None = None  # an error event, as sent
        self.error_status: int | None = None
        self.garbled: str | None = None  # an event that could not be read: text may be missing
        self.foreign: str | None = None  # a body that is no chat completion at all
        self._streamed = False
        self._partial: list[bytes] = []  # of a line still arriving
        self._after_cr = False
        self._event: list[str] = []  # data lines that are not yet whole JSON
        self._event_name = ""
        self._plain_lines: list[bytes] = []  # lines before any event: perhaps a plain JSON reply
        self._partial_bytes = self._buffered = 0
        self.last_arrival = 0.0

    def feed(self, chunks: Sequence[Chunk]) -> None:
        for at, chunk in () if self._read_whole_events(chunks) else chunks:
            if not chunk:
                continue
            self.last_arrival = at
            lines = chunk.splitlines()  # for bytes that means LF, CRLF and CR, and nothing else
            if self._after_cr and chunk.startswith(b"\n"):
                del lines[0]
            self._after_cr = chunk.endswith(b"\r")
            rest = None if chunk.endswith(_LINE_ENDS) else lines.pop()
            if lines and self._partial:
                lines[0] = b"".join([*self._partial, lines[0]])
                self._partial, self._partial_bytes = [], 0
            for line in lines:
                if line:
                    self._read_line(line)
                else:
                    self._end_event()
            if rest is not None:
                self._partial.append(rest)
                self._partial_bytes += len(rest)
        undecoded = (self._partial_bytes + self._buffered) // _BYTES_PER_CHAR
        self.overlong |= self.transcript.chars + undecoded > limits.REPLY_CHARS

    def close(self) -> None:
        if self._partial:
            self._read_line(b"".join(self._partial))
            self._partial, self._partial_bytes = [], 0
        # An incomplete event after the finish reason is ignored: it loses the usage, but no text.
        if not self.transcript.finish_reason:
            self._end_event()
        if self._plain_lines and not self._streamed:
            self._read_plain_body(b"\n".join(self._plain_lines).decode("utf-8", "replace"))

    def _read_whole_events(self, chunks: Sequence[Chunk]) -> bool:
        """Fast path: decode chunks of complete one-line events at once. False for any others."""
        if self._partial or self._event or self._event_name or self._after_cr or self.done:
            return False
        whole = b"".join([chunk for _, chunk in chunks])
        body = whole.removesuffix(_LAST_EVENT)
        if not (body.startswith(b"data: {") and body.endswith(b"}\n\n")) or b"\r" in body:
            return False
        listed = body[6:-2].replace(b"}\n\ndata: {", b"},{")
        try:
            events = orjson.loads(b"[%b]" % listed)
        except ValueError:  # it is stricter than the slow path
            return False
        times = [at for at, chunk in chunks for _ in range(chunk.count(b"}\n"))]
        if b"\n" in listed or not len(events) == len(times) == body.count(b"\n\n"):
            return False
        if set(map(type, events)) != {dict}:
            return False
        self._streamed = True
        for event, at in zip(events, times, strict=True):
            self._add_event(event, None, at)
        self.done = len(body) < len(whole)
        self.last_arrival = next(at for at, chunk in reversed(chunks) if chunk)
        return True

    def _read_line(self, line: bytes) -> None:
        if self.done:
            return
        if not self._streamed:
            line = line.removeprefix(_BOM)
        if line.startswith(b"data:"):
            self._streamed = True
            data = line[5:].decode("utf-8", "replace").strip(" \t")
            if data == "[DONE]":
                self.done = True
                self._end_event()
            elif not self._event and (event := _json_object(data)) is not None:
                self._add_event(event, data, self.last_arrival)
            elif data:
                self._event.append(data)
                self._buffered += len(data)
        elif line.startswith(b"error:"):  # llama.cpp in 2025
            self._streamed = True
            data = line[6:].decode("utf-8", "replace").strip()
            self._set_error(_json_object(data), data)
        elif line.startswith(b"event:"):
            self._event_name = line[6:].decode("utf-8", "replace").strip()
        elif line.startswith((b":", b"id:", b"retry:")):
            return
        elif not self._streamed:
            self._plain_lines.append(line)
            self._buffered += len(line)
        elif line.startswith(b"{"):  # a gateway's error, appended without framing
            self._read_line(b"data:" + line)

    def _end_event(self) -> None:
        data, name = "\n".join(self._event), self._event_name
        self._event, self._event_name, self._buffered = [], "", 0
        if not data or is_heartbeat(name, data):
            return
        if (event := _json_object(data)) is not None:
            self._add_event(event, data, self.last_arrival)
        elif name == "error":
            self._set_error(None, data)
        elif self.garbled is None:
            self.garbled = data

    def _read_plain_body(self, body: str) -> None:
        value = _json_object(body.strip())
        if value is not None and ("choices" in value or _is_error(value)):
            self._add_event(value, body, None)  # no token was seen to arrive, so none is timed
        elif value is None and body.lstrip().startswith("{"):
            self.garbled = body
        elif body.strip():
            self.foreign = body

    def _add_event(self, event: dict[str, Any], raw: str | None, at: float | None) -> None:
        transcript = self.transcript
        if (usage := event.get("usage")) and isinstance(usage, dict):
            transcript.usage = usage
        if _is_error(event):
            self._set_error(event.get("error", event), raw or _as_text(event))
        choices = event.get("choices")
        if not choices:
            return
        self.has_choices = True
        try:
            choice = choices[0]
            delta = choice.get("delta") or choice.get("message")
            if delta:
                # Some servers fill both names with the same text.
                if reasoning := delta.get("reasoning") or delta.get("reasoning_content"):
                    transcript.add_reasoning(_text_of(reasoning), at)
                content = delta.get("content") or delta.get("refusal")
                if type(content) is str:
                    if content:
                        transcript.add_text(content, at)
                elif content:
                    self._add_parts(content, at)
            # A gateway may close with a `stop` of its own after the server's real reason.
            reason = choice.get("finish_reason")
            if reason and ending(transcript.finish_reason) == "finished":
                transcript.finish_reason = str(reason)
        except (AttributeError, KeyError, TypeError):
            self.garbled = self.garbled or raw or _as_text(event)

    def _add_parts(self, parts: Any, at: float | None) -> None:
        """Add content that is a list of typed parts, as Mistral sends it."""
        for part in parts:
            if reasoning := part.get("thinking"):
                self.transcript.add_reasoning(_text_of(reasoning), at)
            elif text := part.get("text"):
                self.transcript.add_text(_text_of(text), at)

    def _set_error(self, error: object, raw: str) -> None:
        if self.error is None:
            self.error = raw
            code = error.get("code") if isinstance(error, dict) else None
            self.error_status = code if type(code) is int and 400 <= code < 600 else None


def is_heartbeat(name: str, data: str) -> bool:
    """Whether an event only keeps the line open, so that nothing is lost by ignoring it."""
    if name in ("", "message"):  # nearly every event, so it is not decoded a second time
        return bool(_HEARTBEAT.fullmatch(data))
    is_content = name == "error" or data == "[DONE]" or '"choices"' in data
    return not is_content and _json_object(data) is None


def _as_text(event: dict[str, Any]) -> str:
    return json.dumps(event, ensure_ascii=False)


def _is_error(event: dict[str, Any]) -> bool:
    return bool(event.get("error")) or event.get("object") == "error"


def _text_of(value: Any) -> str:
    return value if isinstance(value, str) else "".join(part["text"] for part in value)


def _json_object(text: str) -> dict[str, Any] | None:
    try:
        value, end = _decode_prefix(text)
    except (ValueError, RecursionError):
        return None
    return value if end == len(text) and type(value) is dict else None


@dataclass(slots=True)
class Transcript:
    """The parts of a reply received so far, with their arrival times."""

    text: list[str] = field(default_factory=list)
    text_times: list[float | None] = field(default_factory=list)
    reasoning: list[str] = field(default_factory=list)
    chars: int = 0
    first_token: float | None = None
    finish_reason: str | None = None
    usage: Mapping[str, Any] | None = None

    def add_text(self, piece: str, at: float | None) -> None:
        self.text.append(piece)
        self.text_times.append(at)
        self.chars += len(piece)
        if self.first_token is None:
            self.first_token = at

    def add_reasoning(self, piece: str, at: float | None) -> None:
        self.reasoning.append(piece)
        self.chars += len(piece)
        if self.first_token is None:
            self.first_token = at

    def reply(
        self, started: float, ended: float, fault: Fault | None, reconnected: bool = False
    ) -> Reply:
        text = "".join(self.text)
        return Reply(
            started=started,
            ended=ended,
            text=_encodable(text) or None,
            reasoning=_encodable("".join(self.reasoning)) or None,
            finish_reason=self.finish_reason and _encodable(self.finish_reason),
            usage=self.usage,
            first_token=self.first_token,
            first_answer_token=self._arrival_of(answer_start(text)),
            fault=fault,
            reconnected=reconnected,
        )

    def _arrival_of(self, position: int | None) -> float | None:
        if position is not None:
            for piece, at in zip(self.text, self.text_times, strict=True):
                position -= len(piece)
                if position < 0:
                    return at
        return None


def _encodable(text: str) -> str:
    """Rejoin surrogate pairs split over events. A lone half cannot be written as UTF-8."""
    if _SURROGATE.search(text) is None:
        return text
    return text.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "replace")
