"""What every way of reaching a model takes and gives."""

import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, Protocol

FaultKind = Literal[
    "passing",  # may clear by itself: 429, 5xx, a broken or endless stream, `abort`
    "lasting",  # no request will work until someone acts: 401, quota, unknown model or setting
    "context",  # this input does not fit the model's context
    "filtered",  # the server refused this one request
]

Notify = Callable[[str], None]

_EPOCH_OFFSET = time.time() - time.perf_counter()


def now() -> float:
    """Seconds since the epoch, from a clock that never steps."""
    return _EPOCH_OFFSET + time.perf_counter()


@dataclass(frozen=True, slots=True)
class Request:
    messages: Sequence[Mapping[str, str]]
    max_tokens: int


@dataclass(frozen=True, slots=True)
class Fault:
    """Why a request gave no answer. The message is the server's, with keys removed."""

    kind: FaultKind
    message: str
    advice: str = ""
    status: int | None = None
    retry_after: float | None = None

    @property
    def told(self) -> str:
        """The message and the advice, as sentences."""
        stop = "." if self.advice and not self.message.endswith((".", "!", "?", "。")) else ""
        return f"{self.message}{stop} {self.advice}".strip()


@dataclass(frozen=True, slots=True)
class Reply:
    """One attempt, raw. With a `fault` it is not the model's answer, whatever text arrived."""

    started: float
    ended: float
    text: str | None = None
    reasoning: str | None = None
    finish_reason: str | None = None
    usage: Mapping[str, Any] | None = None  # only what the server itself reported
    first_token: float | None = None  # of reasoning or answer
    first_answer_token: float | None = None
    fault: Fault | None = None

    def reported(self, name: str) -> int | None:
        """One count of `usage`, if it is sound."""
        count = (self.usage or {}).get(name)
        return count if type(count) is int and count >= (name == "prompt_tokens") else None

    def tokens(self, side: Literal["prompt", "completion"]) -> int | None:
        """As the server counted them, reasoning included; None where it did not."""
        prompt = self.reported("prompt_tokens")
        if side == "prompt":
            return prompt
        completion, total = self.reported("completion_tokens"), self.reported("total_tokens")
        # Some servers, such as xAI's, bill reasoning but count it only in the total.
        if prompt and total and total > prompt:
            return max(completion or 0, total - prompt)
        return completion


class Client(Protocol):
    async def send(self, request: Request) -> Reply:
        """One streamed attempt. It never retries, and a failure comes back as `Reply.fault`."""
        ...
