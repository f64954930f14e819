"""What is sent to a model and what comes back, whichever way the model is reached."""

import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Final, Literal, Protocol

from framework.words import with_advice

FaultKind = Literal[
    "passing",  # transient: 429, 5xx, a broken or endless stream, `abort`
    "lasting",  # sending it again will not help: 401, quota, unknown model or setting
    "context",  # this input, with its output limit, is more than the server takes
    "filtered",  # the server refused this one request
    "failed",  # a command or a service took the document and gave no answer
    "blind",  # the model does not see pictures
    "unanswered",  # a load test stopped waiting for it
]
TRANSIENT: Final = "passing"  # the word that archives hold
PICTURE_TOKENS = 2_000  # assumed for a page until a server counts; models differ widely
TokenSide = Literal["prompt", "completion"]

Notify = Callable[[str], None]

_EPOCH_OFFSET = time.time() - time.perf_counter()


def now() -> float:
    """Seconds since the epoch, from a clock that never steps."""
    return _EPOCH_OFFSET + time.perf_counter()


@dataclass(frozen=True, slots=True)
class Request:
    messages: Sequence[Mapping[str, str]]
    max_tokens: int
    may_stream: bool = True  # False asks for one piece, whatever the model's entry says
    response_format: Mapping[str, Any] | None = None
    # What a command or a service gets. The one message is then a copy with its secrets masked.
    payload: str | None = None
    pictures: Sequence[str] = ()  # data URIs, which go with the last message
    paper: str = ""  # a digest that stands for the pages in the request's hash
    page: Path | None = None  # for an OCR program

    @property
    def prompt_bytes(self) -> int:
        return sum(len(each["content"].encode("utf-8", "surrogatepass")) for each in self.messages)

    @property
    def size(self) -> int:
        """About how much of a context it takes, in bytes of text."""
        return self.prompt_bytes + 3 * PICTURE_TOKENS * len(self.pictures)

    @property
    def chat_messages(self) -> list[dict[str, Any]]:
        """The messages as the OpenAI protocol has them."""
        messages: list[dict[str, Any]] = [dict(message) for message in self.messages]
        if self.pictures:
            parts = [{"type": "image_url", "image_url": {"url": each}} for each in self.pictures]
            messages[-1]["content"] = [*parts, {"type": "text", "text": messages[-1]["content"]}]
        return messages


@dataclass(frozen=True, slots=True)
class Fault:
    """Why a request gave no answer. The message is the server's, with keys removed."""

    kind: FaultKind
    message: str
    advice: str = ""
    status: int | None = None
    retry_after: float | None = None

    @property
    def explanation(self) -> str:
        return with_advice(self.message, self.advice)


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
    reconnected: bool = False  # it was sent again, as a kept connection had closed
    ocr: str | None = None  # the text that an OCR program gave the model
    ocr_s: float = 0  # the part of the latency that it took

    @property
    def latency(self) -> float:
        return self.ended - self.started

    def reported(self, name: str) -> int | None:
        """One count of `usage`, or None if it is missing or impossible."""
        count = (self.usage or {}).get(name)
        least = 1 if name == "prompt_tokens" else 0
        return count if type(count) is int and least <= count < 2**53 else None

    def tokens(self, side: TokenSide) -> int | None:
        """The server's token count, reasoning included, or None if it gave none."""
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
        """Make one attempt. It never retries, and a failure comes back as `Reply.fault`."""
        ...


def comes_at_once(first_token_s: float, latency_s: float) -> bool:
    """Whether a reply arrived in one piece, as behind a gateway that buffers streams."""
    return latency_s > 0.1 and first_token_s > 0.99 * latency_s
