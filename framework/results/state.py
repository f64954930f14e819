"""A task's state, from the Wilson intervals of its pilots."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from typing import Literal, get_args

from framework.results.history import History
from framework.results.judge import judge
from framework.results.result import Result
from framework.results.statistics import SIGNIFICANCE, Pairing, pair, perfect_run_to_pass
from framework.spec.models import Thresholds
from framework.spec.task import Task

State = Literal["candidate", "implemented", "piloted", "adopted", "rejected", "floor-documented"]
STATES: tuple[State, ...] = get_args(State)
Cause = Literal[
    "no-generator", "own-only", "no-evidence", "too-few", "apart", "floor", "ceiling", "undecided"
]


@dataclass(frozen=True, slots=True)
class Status:
    """A task's state, and the evidence for it."""

    task: Task
    thresholds: Thresholds
    cause: Cause
    results: tuple[Result, ...] = ()  # the pilots with a current record, by name
    stale: tuple[str, ...] = ()  # models whose replies all answer an older request
    pairings: tuple[Pairing, ...] = ()  # of the usable results, the better one first
    deciding: Pairing | None = None  # if adopted, the pair whose intervals are furthest apart
    at_odds: tuple[str, ...] = ()  # models whose verdict does not bear out a ceiling or a floor

    @property
    def state(self) -> State:
        states: dict[Cause, State] = {
            "no-generator": "candidate",
            "own-only": "candidate",
            "no-evidence": "implemented",
            "apart": "adopted",
            "floor": "floor-documented" if self.task.family == "aggregation" else "rejected",
            "ceiling": "rejected",
        }
        return states.get(self.cause, "piloted")

    @property
    def usable(self) -> list[Result]:
        return [result for result in self.results if result.is_usable]

    @property
    def all_perfect(self) -> bool:
        return bool(self.usable) and all(result.counts.is_perfect for result in self.usable)

    @property
    def clear_pairings(self) -> list[Pairing]:
        """The pairs that differ in the paired test, corrected for their number (Bonferroni)."""
        return [each for each in self.pairings if each.p * len(self.pairings) < SIGNIFICANCE]

    @property
    def items_to_settle(self) -> int:
        """The count to suggest for an undecided pilot."""
        to_ceiling = follow_up_counts(self.thresholds) if self.all_perfect else []
        return max(48, *(2 * result.counts.sent for result in self.usable), *to_ceiling)


def task_status(history: History, task: Task) -> Status:
    results = [history.result(each) for each in history.pilot_conditions(task)]
    status = decide(task, [each for each in results if each.runs], history.thresholds)
    if status.cause == "ceiling":
        short = (each.name for each in status.usable if judge(history, each).verdict != "meets")
        status = replace(status, at_odds=tuple(short))
    elif status.cause == "floor":
        floor = history.thresholds.floor
        above = (each.name for each in status.usable if judge(history, each).bounds.low > floor)
        status = replace(status, at_odds=tuple(above))
    return replace(status, stale=tuple(each.name for each in results if each.is_stale))


def decide(task: Task, results: Sequence[Result], thresholds: Thresholds) -> Status:
    """Apply the rules for states to a task's pilots. The first rule that matches wins."""
    if task.generator is None:
        return Status(task, thresholds, "own-only" if task.has_prompt else "no-generator")
    status = Status(task, thresholds, "no-evidence", tuple(results))
    if not any(result.outcomes or result.overflow for result in results):
        return status
    usable, confidence = status.usable, thresholds.confidence
    if len(usable) < 2:
        return replace(status, cause="too-few")
    pairings = tuple(_better_first(one, other) for one, other in combinations(usable, 2))
    status = replace(status, pairings=pairings)
    widest = max(pairings, key=lambda pairing: _gap(pairing, confidence))
    if _gap(widest, confidence) > 0:
        return replace(status, cause="apart", deciding=widest)
    intervals = [result.counts.interval(confidence) for result in usable]
    if all(interval.high < thresholds.floor for interval in intervals):
        return replace(status, cause="floor")
    if all(interval.low > thresholds.ceiling for interval in intervals):
        return replace(status, cause="ceiling")
    return replace(status, cause="undecided")


def follow_up_counts(thresholds: Thresholds) -> list[int]:
    """The totals that a perfect pilot goes on to: by default 60, then 73."""
    last = perfect_run_to_pass(thresholds.ceiling, thresholds.confidence)
    if not thresholds.follow_up or last <= thresholds.items:
        return []
    return sorted({min(thresholds.items + thresholds.follow_up, last), last})


def _gap(pairing: Pairing, confidence: float) -> float:
    """The distance between the two intervals. It is negative if they overlap."""
    first = pairing.first_counts.interval(confidence)
    second = pairing.second_counts.interval(confidence)
    return max(first.low - second.high, second.low - first.high)


def _better_first(one: Result, other: Result) -> Pairing:
    pairing = pair(one.name, one.comparable, other.name, other.comparable)
    ours, theirs = pairing.first_counts, pairing.second_counts
    if ours.correct * theirs.scored >= theirs.correct * ours.scored:
        return pairing
    return pair(other.name, other.comparable, one.name, one.comparable)
