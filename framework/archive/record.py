"""One line of `records.jsonl`: a request's hash, the expected answer and the raw reply."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from hashlib import sha256
from typing import Any, Literal

from framework.models.protocol import Fault, Reply
from framework.models.settings import budget, recordable, sent_params
from framework.spec.model import Model

Phase = Literal["warm-up", "timed", "cool-down"]
Side = Literal["prompt", "completion"]

_ENCODE = json.JSONEncoder(ensure_ascii=False).encode


@dataclass(frozen=True, slots=True)
class Timing:
    """What a sweep adds to a record."""

    phase: Phase
    client_lag_s: float  # how long an arriving byte waited for this process, on average
    client_cpu_s: float  # this process's CPU clock when the reply ended


@dataclass(frozen=True, slots=True)
class Record:
    index: int
    request_hash: str
    prompt_bytes: int
    expected: Any
    reply: Reply
    timing: Timing | None = None

    def tokens(self, side: Side) -> int | None:
        return self.reply.tokens(side)


class RequestHasher:
    """Hashes what decides a reply: the messages, the model, its params and the budget."""

    def __init__(self, model: Model, task_budget: int) -> None:
        self.max_tokens = budget(model, task_budget)
        settings = [model.id, model.file, recordable(sent_params(model)), self.max_tokens]
        settings += [model.revision] if model.revision else []
        settings = json.loads(json.dumps(settings))  # as a manifest gives them back: keys are text
        self._settings = sha256(json.dumps(settings, sort_keys=True).encode())

    def __call__(self, messages: Sequence[Mapping[str, str]]) -> tuple[str, int]:
        """The hash, and the size of the prompt in bytes."""
        digest, size = self._settings.copy(), 0
        for message in messages:
            content = message["content"].encode("utf-8", "surrogatepass")
            digest.update(f"\0{message['role']}\0{len(content)}\0".encode() + content)
            size += len(content)
        return digest.hexdigest()[:32], size


def record_line(record: Record) -> bytes:
    reply = record.reply
    data = {
        "index": record.index,
        "request_hash": record.request_hash,
        "prompt_bytes": record.prompt_bytes,
        "expected": record.expected,
        "reply": reply.text,
        "reasoning": reply.reasoning,
        "finish_reason": reply.finish_reason,
        "usage": reply.usage,
        "started": reply.started,
        "first_token": reply.first_token,
        "first_answer_token": reply.first_answer_token,
        "ended": reply.ended,
        "error": reply.fault and asdict(reply.fault),
    }
    if record.timing:
        data["timing"] = asdict(record.timing)
    line = _ENCODE(data)
    # Some readers break lines at these, and a lone surrogate has no UTF-8 form.
    for separator in "\x85\u2028\u2029":
        if separator in line:
            line = line.replace(separator, f"\\u{ord(separator):04x}")
    return line.encode("utf-8", "backslashreplace") + b"\n"


def parse_record(line: bytes) -> Record:
    data = json.loads(line)
    reply = Reply(
        started=data["started"],
        ended=data["ended"],
        text=data["reply"],
        reasoning=data["reasoning"],
        finish_reason=data["finish_reason"],
        usage=data["usage"],
        first_token=data["first_token"],
        first_answer_token=data["first_answer_token"],
        fault=data["error"] and Fault(**data["error"]),
    )
    timing = Timing(**data["timing"]) if "timing" in data else None
    return Record(
        data["index"], data["request_hash"], data["prompt_bytes"], data["expected"], reply, timing
    )
