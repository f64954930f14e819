"""The pieces of one reply with their arrival times, and the `Reply` that they add up to."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from framework.models.protocol import Fault, Reply
from framework.models.reasoning import answer_start

_SURROGATE = re.compile(r"[\ud800-\udfff]")


@dataclass(slots=True)
class Transcript:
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

    def reply(self, started: float, ended: float, fault: Fault | None) -> Reply:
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
        )

    def _arrival_of(self, position: int | None) -> float | None:
        if position is not None:
            for piece, at in zip(self.text, self.text_times, strict=True):
                position -= len(piece)
                if position < 0:
                    return at
        return None


def _encodable(text: str) -> str:
    """Rejoins surrogate pairs split over events; a lone half could not be written as UTF-8."""
    if _SURROGATE.search(text) is None:
        return text
    return text.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "replace")
