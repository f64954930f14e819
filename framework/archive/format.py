"""A run's two files: `manifest.json` says what was asked, and `records.jsonl` holds the replies.

Readers ignore keys that they do not know, so a later release may add some.
"""

import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, fields, replace
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated, Any, Literal

from framework import limits
from framework.archive.annotations import Within, require_types
from framework.errors import InputError, Place
from framework.items.dataset import DatasetKey
from framework.reply import Fault, Reply
from framework.scoring import Outcome
from framework.spec.models import Model, Price
from framework.spec.task import Paper

FORMAT_VERSION = 1

RunKind = Literal["pilot", "run", "sweep", "load"]
Phase = Literal["warm-up", "timed", "cool-down", "alone"]
# Outside these ranges a number is damage, on which a reader would hang or fail.
_MOST_SECONDS = 1e11
_Count = Annotated[int, Within(1, limits.RECORDED_ITEMS)]
_Index = Annotated[int, Within(0, limits.INDEX)]
_Seconds = Annotated[float, Within(-_MOST_SECONDS, _MOST_SECONDS)]
_Positive = Annotated[float, Within(1e-12, _MOST_SECONDS)]

_ENCODE = json.JSONEncoder(ensure_ascii=False).encode


@dataclass(frozen=True, slots=True)
class LevelPlan:
    """What a sweep adds to the manifest. It writes one run for each round of a level."""

    sweep: str  # an id that the levels of one sweep share
    levels: list[_Count]
    items: int | None  # as asked for with --items
    max_latency_s: float
    forced: bool
    last_index: _Index  # the highest item made before the level began
    most_items: int | None = None  # that a level may grow to; None under the first release's rules
    reuse: bool = False  # own documents may be sent more than once


@dataclass(frozen=True, slots=True)
class LoadPlan:
    """What a load test adds to the manifest. It writes one run for each job of each step."""

    load: str  # an id that the runs of one load test share
    scales: list[_Positive]  # as asked for; none for a search
    duration_s: _Positive | None  # as asked for
    reuse: bool
    jobs: _Count
    step: str  # an id that the runs of one step share
    scale: _Positive
    seconds: Annotated[float, Within(0, _MOST_SECONDS)]  # 0 for a burst
    per_s: _Positive  # this job's peak rate
    deadline_s: _Positive
    arrivals: _Index
    last_index: _Index


@dataclass(frozen=True, slots=True)
class Manifest:
    kind: RunKind
    task: str
    seed: int
    noise: Annotated[int, Within(0, 3)]
    variant: str
    model: Model  # without credentials
    sent: Mapping[str, Any]  # the settings that went with each request; stored inside `model`
    max_tokens: int  # the effective budget
    items: _Count
    concurrency: _Count = 1
    repeat: _Index = 0
    fresh: bool = False  # earlier replies under the same condition no longer count
    resumes: list[str] = field(default_factory=list)  # the folders whose replies it did not repeat
    data: str | None = None  # the name of a file of the user's own documents
    documents: str | None = None  # the digest of their stored copy; older runs hold a copy
    arguments: list[str] = field(default_factory=list)  # the options that read them
    scored_fields: list[str] = field(default_factory=list)  # none: the whole answer
    sampled: bool = False  # its `items` were taken in the order of their hashes
    paper: Paper = "text"
    level: LevelPlan | None = None
    load: LoadPlan | None = None
    target: float | None = None  # only `tasks evaluate` sets it; `items` is then its most trials
    gate: bool = False  # an evaluation that was judged on its own replies
    sources: str | None = None  # a digest of all that decided the items
    settings: str | None = None  # a digest of the model's settings; older runs have none
    time: str = field(default_factory=lambda: datetime.now(UTC).isoformat(timespec="microseconds"))
    versions: dict[str, str] = field(default_factory=dict)
    order: int = 0  # the time in microseconds, raised above that of every run it was added to

    @property
    def dataset_key(self) -> DatasetKey:
        return DatasetKey.of(self.seed, self.noise, self.variant, self.data, self.paper)

    @property
    def is_evaluation(self) -> bool:
        return self.target is not None

    @property
    def timed(self) -> LevelPlan | LoadPlan | None:
        """Its plan, if it measures speed. Such a run has items of its own, and gives no verdict."""
        return self.level or self.load

    @property
    def series(self) -> tuple[str, str] | None:
        """The sweep or the load test that it is a part of, with the model's name."""
        name = self.load.load if self.load else self.level.sweep if self.level else None
        return None if name is None else (name, self.model.name)

    @property
    def command(self) -> str:
        return "evaluate" if self.is_evaluation else self.kind

    @property
    def due(self) -> int:
        """How many of the first items it was to answer. An evaluation stops when it can."""
        return 0 if self.is_evaluation else self.items

    @property
    def microseconds(self) -> int:
        return round(datetime.fromisoformat(self.time).timestamp() * 1e6)


@dataclass(frozen=True, slots=True)
class Timing:
    """What a sweep or a load test adds to a record."""

    phase: Phase
    client_lag_s: _Seconds  # how long an arriving byte waited for this process, on average
    client_cpu_s: _Seconds  # this process's CPU clock when the reply ended
    scheduled: _Seconds | None = None  # when a load test was to send it


_TIMING_KEYS = [each.name for each in fields(Timing)]


@dataclass(frozen=True, slots=True)
class Record:
    index: _Index
    request_hash: str
    prompt_bytes: Annotated[int, Within(0, 2**53)]
    expected: Any
    reply: Reply
    timing: Timing | None = None
    masked_hash: str | None = None  # the request's hash with its headers masked, if that differs
    outcome: Outcome | None = None  # only if masking a secret in the reply would change it
    pictures: Annotated[int, Within(0, limits.PAGES)] = 0  # `prompt_bytes` leaves them out

    @property
    def fingerprint(self) -> str:
        """The hash that the manifest's settings and the item's messages give."""
        return self.masked_hash or self.request_hash

    @property
    def phase(self) -> Phase | None:
        return self.timing.phase if self.timing else None

    @property
    def due(self) -> float:
        """When its wait began: at its scheduled time if it had one, or else when it was sent."""
        scheduled = self.timing.scheduled if self.timing else None
        return self.reply.started if scheduled is None else scheduled


def manifest_text(manifest: Manifest) -> str:
    data = {"format_version": FORMAT_VERSION, **asdict(manifest)}
    data["model"]["sent"] = data.pop("sent")
    return json.dumps(data, ensure_ascii=False, indent=2) + "\n"


def read_manifest(path: Path) -> Manifest:
    """Raise ValueError if it is damaged, and InputError if a later release is needed."""
    try:
        data = json.loads(path.read_text("utf-8-sig"))
        if type(version := data["format_version"]) not in (int, float) or not version >= 1:
            raise ValueError("'format_version' is no version number")
        if version > FORMAT_VERSION:
            problem = f"this run has archive format {version}; this release reads {FORMAT_VERSION}"
            raise InputError(problem, Place(path), "Upgrade gyomu-bench to read it.")
        entry = data["model"]
        model = _build(Model, entry | {"price": _build(Price, entry.get("price"))})
        level, load = _build(LevelPlan, data.get("level")), _build(LoadPlan, data.get("load"))
        nested = {"model": model, "sent": entry.get("sent", model.params)}
        nested |= {"level": level, "load": load}
        manifest: Manifest = _build(Manifest, data | nested)
        require_types(manifest := replace(manifest, time=data["time"]))  # never the default, now
        if manifest.kind == "sweep" and not level:
            raise KeyError("level")
        if manifest.kind == "load" and not load:
            raise KeyError("load")
        microseconds = manifest.microseconds
    except KeyError as error:
        raise ValueError(f"it lacks {error}") from error
    except (TypeError, AttributeError, OverflowError, RecursionError) as error:
        raise ValueError(error) from error
    return replace(manifest, order=manifest.order or microseconds)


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
        timing = ((name, getattr(record.timing, name)) for name in _TIMING_KEYS)
        data["timing"] = {name: value for name, value in timing if value is not None}
    rare = {
        "masked_hash": record.masked_hash,
        "outcome": record.outcome,
        "reconnected": reply.reconnected,
        "pictures": record.pictures,
    }
    if reply.ocr is not None:
        data |= {"ocr": reply.ocr, "ocr_s": reply.ocr_s}
    for key, value in rare.items():
        if value:
            data[key] = value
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
        fault=_build(Fault, data["error"]),
        reconnected=data.get("reconnected", False),
        ocr=data.get("ocr"),
        ocr_s=data.get("ocr_s", 0),
    )
    timing = _build(Timing, data.get("timing"))
    asked = (data["index"], data["request_hash"], data["prompt_bytes"], data["expected"])
    rare = (data.get("masked_hash"), data.get("outcome"), data.get("pictures", 0))
    record = Record(*asked, reply, timing, *rare)
    require_types(record)
    times = (reply.started, reply.ended, reply.first_token or 0, reply.first_answer_token or 0)
    if not all(0 <= each < _MOST_SECONDS for each in times):
        raise ValueError("a time is out of range")
    return record


def _build(kind: Any, data: Mapping[str, Any] | None) -> Any:
    """A dataclass from the keys that it knows, or None for no data."""
    if data is None:
        return None
    if not isinstance(data, dict):
        raise TypeError(f"a {kind.__name__} must be an object")
    return kind(**{each.name: data[each.name] for each in fields(kind) if each.name in data})
