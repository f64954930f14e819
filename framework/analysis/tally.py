"""One model's scored replies, added up as they come, so that none has to be kept."""

import json
from collections import Counter, defaultdict
from collections.abc import Collection
from dataclasses import dataclass, field, replace
from typing import Any

from framework.analysis.intervals import Fitness, Interval, fitness, wilson
from framework.analysis.patterns import Miss, rewrite_errors, wrong_fields
from framework.archive.record import Record
from framework.models.protocol import Fault
from framework.scoring import Outcome, Score
from framework.spec.modelfile import Thresholds
from framework.synthesis.item import Item

MAIN_TAGS = ("category", "layout")

_EXAMPLES_AN_OUTCOME = 6
_MISSES_KEPT = 5_000
_VALUES_A_TAG = 24  # a tag with more values is not a way to group items


@dataclass(frozen=True, slots=True)
class Scored:
    item: Item
    record: Record
    score: Score
    fault: Fault | None = None  # why the outcome is `error`


@dataclass(frozen=True, slots=True)
class Counts:
    """`sent` is the items with a reply on record; errors are counted apart."""

    sent: int = 0
    correct: int = 0
    wrong: int = 0
    malformed: int = 0
    truncated: int = 0
    empty: int = 0
    errors: int = 0

    @classmethod
    def of(cls, outcomes: Counter[Outcome]) -> "Counts":
        return cls(
            sent=outcomes.total() - outcomes["error"],
            correct=outcomes["correct"],
            wrong=outcomes["wrong"],
            malformed=outcomes["malformed"],
            truncated=outcomes["truncated"],
            empty=outcomes["empty"],
            errors=outcomes["error"],
        )

    @property
    def scored(self) -> int:
        """The n of accuracy, which leaves empty replies out."""
        return self.sent - self.empty

    def interval(self, confidence: float = 0.95) -> Interval:
        return wilson(self.correct, self.scored, confidence)

    def fitness(self, thresholds: Thresholds) -> Fitness:
        """Errors may fall on the hardest documents, so `meets` must hold with them as misses."""
        found = fitness(self.correct, self.sent, thresholds.target, thresholds.confidence)
        return "undecided" if found == "meets" != self.fitness_at_worst(thresholds) else found

    def fitness_at_worst(self, thresholds: Thresholds) -> Fitness:
        asked = self.sent + self.errors
        return fitness(self.correct, asked, thresholds.target, thresholds.confidence)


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


@dataclass(slots=True)
class Tally:
    rule: str
    supplied: bool = False  # the prompt handed the model the answer
    outcomes: dict[int, Outcome] = field(default_factory=dict)  # replies only, by item
    faults: dict[int, Fault] = field(default_factory=dict)  # items that still lack a reply
    finished: int = 0  # replies that ended by themselves, not at the output limit
    fallbacks: int = 0
    fields: Counter[str] = field(default_factory=Counter)
    rewrites: Counter[str] = field(default_factory=Counter)  # missed, excess, other
    misses: list[Miss] = field(default_factory=list)
    examples: list[Scored] = field(default_factory=list)  # the first few failures of each kind
    output_tokens: Mean = field(default_factory=Mean)
    output_tokens_correct: Mean = field(default_factory=Mean)
    latency_s: Mean = field(default_factory=Mean)
    _tags: dict[str, defaultdict[str, Counter[Outcome]] | None] = field(default_factory=dict)
    _counts: Counter[Outcome] = field(default_factory=Counter)

    def add(self, scored: Scored) -> None:
        """An item's first reply stands; an error stands only until there is one."""
        item, record, outcome = scored.item, scored.record, scored.score.outcome
        if item.index in self.outcomes:
            return
        if scored.fault is not None:
            self.faults[item.index] = scored.fault
            return
        self.faults.pop(item.index, None)
        self.outcomes[item.index] = outcome
        self._counts[outcome] += 1
        self.finished += outcome != "truncated" and record.reply.finish_reason != "length"
        self.fallbacks += scored.score.fallback
        self.output_tokens.add(record.tokens("completion"))
        self.latency_s.add(record.reply.ended - record.reply.started)
        for name, value in item.tags.items():
            self._count_tag(name, value, outcome)
        if outcome == "correct":
            self.output_tokens_correct.add(record.tokens("completion"))
        else:
            self._diagnose(scored)

    def _count_tag(self, name: str, value: Any, outcome: Outcome) -> None:
        groups = self._tags.setdefault(name, defaultdict(Counter))
        if groups is not None:
            for each in value if isinstance(value, list) else [value]:
                groups[each if isinstance(each, str) else json.dumps(each)][outcome] += 1
            if len(groups) > _VALUES_A_TAG:
                self._tags[name] = None

    def _diagnose(self, scored: Scored) -> None:
        item, score = scored.item, scored.score
        if self._counts[score.outcome] <= _EXAMPLES_AN_OUTCOME:
            self.examples.append(scored)
        if self.rule == "json":
            self.fields.update(name for name in wrong_fields(score) if name)
        elif self.rule == "text" and score.outcome == "wrong" and (edits := item.edits):
            errors = rewrite_errors(edits, item.answer, score.actual)
            self.rewrites.update(missed=errors.missed, excess=errors.excess, other=errors.other)
        elif self.rule == "final-line" and len(self.misses) < _MISSES_KEPT:
            anchor = item.tags.get("anchor")
            self.misses.append(Miss(item.answer, score.actual, anchor, self.supplied))

    @property
    def counts(self) -> Counts:
        return replace(Counts.of(self._counts), errors=len(self.faults))

    @property
    def by_tag(self) -> dict[str, dict[str, Counts]]:
        """Counts by tag and value; a trap's values are "true" and "false"."""
        return {
            name: {value: Counts.of(groups[value]) for value in sorted(groups)}
            for name, groups in self._tags.items()
            if groups is not None and name not in ("anchor", "situation")
        }

    def groupings(self, traps: Collection[str]) -> dict[str, dict[str, Counts]]:
        """The tags to show beside the traps. A task with traps or categories is about those."""
        tags = self.by_tag
        focused = "category" in tags or any(trap in tags for trap in traps)
        return {
            name: groups
            for name, groups in tags.items()
            if name not in traps and (name in MAIN_TAGS or not focused)
        }
