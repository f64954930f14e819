"""One setup on one dataset: what was asked, and how the replies scored. It holds no wording."""

import json
import math
from collections import Counter
from collections.abc import Callable, Container, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal, NamedTuple, Self

from framework.archive.format import Manifest, Record, RunKind
from framework.archive.store import Run
from framework.errors import InputError
from framework.items.dataset import Dataset, Finder
from framework.items.item import Item
from framework.items.own.documents import OwnDocuments
from framework.reply import TRANSIENT, Fault, Request
from framework.results import cuts
from framework.results.diagnosis import Diagnosis
from framework.results.screening import Reading, task_screen
from framework.results.statistics import Counts
from framework.results.trials import GIVEN_AWAY, Marks, marks_of
from framework.scoring import Messages, Outcome, Score, score_reply, task_rule
from framework.scoring.visible import ending
from framework.spec.task import Task
from framework.targets.asking import Asker, Seen
from framework.targets.settings import public_address
from framework.targets.setup import Setup
from framework.words import listed, phrase

SetAside = Literal["blind", "context", "unfinished", "empty"]


@dataclass(frozen=True, eq=False)
class Condition:
    """What is measured. The replies under one condition add up across commands."""

    kind: RunKind
    setup: Setup
    dataset: Dataset
    repeat: int = 0
    pooled: bool = False  # pilots and runs together, as a verdict takes them

    @property
    def pool(self) -> "Condition":
        """The condition whose replies give this one's verdict."""
        return replace(self, kind="run", repeat=0, pooled=True)

    @property
    def task(self) -> Task:
        return self.dataset.task

    @cached_property
    def label(self) -> str:
        return phrase("said.on", task=self.task.id, name=self.setup.name)

    @property
    def full_label(self) -> str:
        return listed([self.label, *self.dataset.departures])

    @property
    def budget(self) -> int:
        return self.setup.budget(self.task)

    @cached_property
    def asker(self) -> Asker:
        return Asker(self.setup, self.dataset)

    def request(self, item: Item) -> Request:
        return self.asker.request(item)

    def fingerprint(self, item: Item) -> str:
        return self.setup.fingerprint(self.request(item))

    @cached_property
    def find_item(self) -> Finder:
        def fingerprint(item: Item) -> str:
            try:
                return self.fingerprint(item)
            except InputError:  # a prompt that is now broken is stale, and hides no other result
                return ""

        return self.dataset.finder(fingerprint)

    def covers(self, manifest: Manifest) -> bool:
        """Whether a run was made under this condition. Its replies may still be stale."""
        dataset, asked = self.dataset, (self.task.id, self.setup.name, self.repeat)
        if (manifest.task, manifest.model.name, manifest.repeat) != asked:
            return False
        if manifest.kind not in (("pilot", "run") if self.pooled else (self.kind,)):
            return False
        if manifest.kind == "pilot" and dataset.is_default:
            return True  # a pilot follows the task file, so the request hash alone decides
        return self.has_dataset_of(manifest)

    def has_dataset_of(self, manifest: Manifest) -> bool:
        return manifest.dataset_key == self.dataset.key


class Scored(NamedTuple):
    record: Record
    score: Score
    fault: Fault | None = None  # why the outcome is `error`
    is_cut: bool = False  # the reply ran into its output limit


def score_record(
    asker: Asker, record: Record, item: Item | None, limit: int, cut: Container[int] = ()
) -> Scored:
    """Score one record against its item, or else against the answer that it holds.

    `limit` is the request's output limit.
    `cut` holds the prompt token counts that mark a silently cut prompt.
    """
    reply, fault = record.reply, record.reply.fault
    if fault is None and (tokens := reply.tokens("prompt")) in cut:
        message = phrase("stop.cut", n=f"{tokens:,}")
        fault = Fault("context", message, cuts.advice())
    if fault is not None:
        return Scored(record, Score("error", note=fault.message), fault)
    task, answer = asker.task, item.answer if item else record.expected
    prompt: Messages = []
    if item and task_rule(task).reads_prompt:
        prompt = asker.prompt(asker.as_seen(item, seen_in(record)))
    reason = reply.finish_reason
    on_paper = asker.dataset.is_paged(item) if item else asker.dataset.is_on_paper
    if reply.reported("completion_tokens") == limit and ending(reason) in ("finished", "unknown"):
        reason = "length"  # some servers say `stop` there
    score = score_reply(task, answer, reply.text, reason, prompt, asker.is_wrapped, on_paper)
    if score.outcome in ("empty", "error") and asker.setup.model.is_supplied:
        # No setting of ours explains it, and nothing can be sent again.
        score = Score("malformed", note="no reply was supplied")
    if record.outcome and answer == record.expected:
        score = replace(score, outcome=record.outcome)
    fault = Fault(TRANSIENT, score.note) if score.outcome == "error" else None
    return Scored(record, score, fault, ending(reason) == "cut")


def seen_in(record: Record) -> Seen | None:
    return None if record.reply.ocr is None else Seen(record.reply.ocr)


def without_secrets(
    condition: Condition, record: Record, item: Item, hide: Callable[[str], str]
) -> Record:
    """The record with the secrets that its reply repeats masked. That never changes its outcome."""
    reply = record.reply
    written = (reply.text, reply.reasoning, reply.finish_reason, json.dumps(reply.usage))
    text, reasoning, reason, counts = masked = tuple(each and hide(each) for each in written)
    if masked == written:
        return record
    usage = reply.usage
    if usage and counts != written[-1]:  # its numbers are all that is read
        usage = {key: value for key, value in usage.items() if type(value) is int}
    reply = replace(reply, text=text, reasoning=reasoning, finish_reason=reason, usage=usage)
    safe = replace(record, reply=reply)
    scored = (score_record(condition.asker, one, item, condition.budget) for one in (record, safe))
    before, after = (each.score.outcome for each in scored)
    return safe if before == after else replace(safe, outcome=before)


class Attempt(NamedTuple):
    """A scored record, with the run that holds it and the item that it answers."""

    run: Run
    item: Item
    scored: Scored


class Source(NamedTuple):
    """One deployment's own score, on every item that it answered."""

    about: str
    address: str
    sent: int
    correct: int


@dataclass(slots=True)
class Mean:
    total: float = 0
    count: int = 0

    def add(self, value: float | None) -> None:
        if value is not None:
            self.total += value
            self.count += 1

    @property
    def value(self) -> float | None:
        return self.total / self.count if self.count else None


@dataclass(eq=False, repr=False)  # asyncio makes the repr of what a coroutine returns
class Result:
    """The outcomes under one condition. Pilots, runs and every view use this one type."""

    condition: Condition
    due: int = 0  # so many of the first items should have a reply
    among: float = math.inf  # only so many of the first items were looked up in the archive
    outcomes: dict[int, Outcome] = field(default_factory=dict)  # by item, for those with a reply
    faults: dict[int, Fault] = field(default_factory=dict)  # by item, for those with errors only
    marks: dict[int, Marks] = field(default_factory=dict)  # by item, for both of those
    readings: dict[int, Reading] = field(default_factory=dict)  # by item, as `outcomes`
    # The runs that count, oldest first, each with the outcomes that it gave.
    by_run: dict[Run, Counter[Outcome]] = field(default_factory=dict)
    # Whether each reply is correct, by run and item. It includes later ones that do not count.
    replies: dict[Run, dict[int, bool]] = field(default_factory=dict)
    any_finished: bool = False  # some reply ended by itself, and not at the output limit
    blank_ocr: int = 0  # replies to documents in which the OCR program read nothing
    is_stale: bool = False  # there are replies, but each is to a request that has since changed
    fresh_since: int = 0  # the order of the `--fresh` that replaced all earlier replies
    is_sampled: bool = False  # "first" is by the dataset's `shuffled` order
    prompt_tokens: Mean = field(default_factory=Mean)
    output_tokens: Mean = field(default_factory=Mean)
    output_tokens_correct: Mean = field(default_factory=Mean)

    @classmethod
    def asking(cls, condition: Condition, count: int) -> Self:
        """An empty result for a command that asks for `count` items, or with 0 for any."""
        is_sampled = bool(condition.dataset.name) and 0 < count < condition.dataset.count(None)
        return cls(condition, count, count or math.inf, is_sampled=is_sampled)

    def take_due_from_runs(self) -> None:
        """Let as many items be due as the last pilot or the last run asked for, if that is more."""
        last = {run.manifest.kind: run.manifest for run in self.runs if run.manifest.due}
        self.due = self.dataset.count(max(each.due for each in last.values())) if last else 0
        self.is_sampled = any(each.sampled for each in last.values())

    def add(self, attempt: Attempt) -> None:
        """Count an attempt. An item's first reply replaces its errors, and then stands."""
        run, item, (record, score, fault, is_cut) = attempt
        if fault is None:
            self.replies.setdefault(run, {}).setdefault(item.index, score.outcome == "correct")
        elif fault.kind == "blind" and run.manifest.fresh:  # the earlier reply saw no page either
            self.outcomes.pop(item.index, None)
            self.readings.pop(item.index, None)
        if item.index in self.outcomes:
            return
        if run not in self.by_run:
            self.by_run[run] = Counter()
        self.by_run[run][score.outcome] += 1
        self.marks[item.index] = marks_of(self.dataset, item, self.condition.asker)
        if fault is not None:
            self.faults[item.index] = fault
            return
        reply = record.reply
        self.faults.pop(item.index, None)
        self.outcomes[item.index] = score.outcome
        screen, is_wrapped = task_screen(self.dataset.task), self.condition.asker.is_wrapped
        seen = reply.ocr if self.dataset.is_paged(item) else item.document
        seen = seen if self.condition.asker.sees_text else None
        self.readings[item.index] = screen.read(item, score, reply.text, is_wrapped, seen)
        self.blank_ocr += reply.ocr is not None and not reply.ocr.strip()
        self.any_finished |= not is_cut
        self.prompt_tokens.add(reply.tokens("prompt"))
        self.output_tokens.add(reply.tokens("completion"))
        if score.outcome == "correct":
            self.output_tokens_correct.add(reply.tokens("completion"))
        self.diagnosis.add(item, score, reply.text, reply.ocr)

    @cached_property
    def diagnosis(self) -> Diagnosis:
        return Diagnosis(self.dataset)

    @property
    def name(self) -> str:
        return self.condition.setup.name

    @property
    def dataset(self) -> Dataset:
        return self.condition.dataset

    @property
    def is_supplied(self) -> bool:
        """Whether its replies were made elsewhere, and read from a file."""
        return self.condition.setup.model.is_supplied

    @property
    def runs(self) -> list[Run]:
        return list(self.by_run)

    @property
    def is_cut_short(self) -> bool:
        """Whether its last evaluation was stopped. A gate is never resumed, so it is left out."""
        last = [run for run in self.by_run if not run.manifest.gate][-1:]
        return any(run.is_unfinished for run in last)

    @property
    def sources(self) -> list[Source]:
        """The deployments that gave the replies, told apart by `about` and address."""
        merged: dict[tuple[str, str], dict[int, bool]] = {}
        for run, replies in self.replies.items():
            key = (run.manifest.model.about, public_address(run.manifest.model))
            merged[key] = replies | merged.get(key, {})
        return [Source(*key, len(each), sum(each.values())) for key, each in merged.items()]

    @property
    def comparable(self) -> dict[int, Outcome]:
        """The outcomes without those of the items that its examples give away."""
        return {
            at: each
            for at, each in self.outcomes.items()
            if GIVEN_AWAY not in self.marks.get(at, ())
        }

    @property
    def missed(self) -> list[int]:
        return sorted(at for at, each in self.outcomes.items() if each != "correct")

    @property
    def later_misses(self) -> int:
        """How many items count as correct although a later reply to them was a miss."""
        missed = {i for each in self.replies.values() for i, right in each.items() if not right}
        return sum(self.outcomes.get(index) == "correct" for index in missed)

    @property
    def counts(self) -> Counts:
        return Counts.of(self.outcomes.values(), more_errors=len(self.faults))

    @property
    def wanted(self) -> Sequence[int]:
        """The items that are due."""
        order = self.dataset.shuffled if self.is_sampled else None
        return range(self.due) if order is None else order[: self.due]

    @property
    def missing(self) -> Sequence[int]:
        """The items that are due and have no reply."""
        due = self.wanted
        return [index for index in due if index not in self.outcomes] if self.outcomes else due

    @property
    def passed_over(self) -> set[int]:
        """The items that have no reply, although a command has gone on to a later one."""
        found: set[int] = set()
        for run, replies in self.replies.items():
            if not isinstance(dataset := self.dataset, OwnDocuments):
                found.update(range(max(replies)))
                continue
            # A row that was added since was not passed over.
            places = {key: at for at, key in enumerate(run.document_keys(dataset.contents))}
            order = [at for at in dataset.shuffled if dataset.rows[at].key in places]
            if not (run.manifest.is_evaluation or run.manifest.sampled):
                order.sort(key=lambda at: (places[dataset.rows[at].key], at))
            last = max((at for at, each in enumerate(order) if each in replies), default=0)
            found.update(order[:last])
        return found - self.outcomes.keys()

    @property
    def most_asked(self) -> int:
        """The largest number of items that any of its commands asked for."""
        return max(run.manifest.items for run in self.runs)

    @property
    def overflow(self) -> Fault | None:
        """The first fault that says that an input does not fit the context."""
        return next((fault for fault in self.faults.values() if fault.kind == "context"), None)

    @property
    def blindness(self) -> Fault | None:
        """The first fault that says that the model sees no picture."""
        return next((fault for fault in self.faults.values() if fault.kind == "blind"), None)

    @property
    def has_unchecked_sight(self) -> bool:
        """Whether many pictures were missed in a run, which does not check that they are seen."""
        counts, is_checked = self.counts, any(run.manifest.is_evaluation for run in self.replies)
        has_missed = 3 * counts.correct < 2 * counts.sent  # a guess between two labels gets half
        return self.condition.asker.sends_pictures and has_missed and not is_checked

    @property
    def set_aside(self) -> SetAside | None:
        """How the settings, and not the model's ability, decided this result, if they did."""
        counts = self.counts
        if self.blindness:
            return "blind"
        if self.overflow:
            return "context"
        if counts.empty and counts.correct == counts.scored:
            return "empty"
        return "unfinished" if counts.sent and not self.any_finished else None

    @property
    def is_usable(self) -> bool:
        """Whether a pilot may compare it with others."""
        return not self.set_aside and not self.missing
