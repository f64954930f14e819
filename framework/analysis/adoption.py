"""The rules that turn pilot results into a state."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Literal

from framework.analysis.intervals import perfect_run_to_pass
from framework.analysis.paired import Outcomes, Pairing, pair
from framework.analysis.tally import Counts
from framework.spec.modelfile import Thresholds

State = Literal["candidate", "implemented", "piloted", "adopted", "rejected", "floor-documented"]
STATES: tuple[State, ...] = (
    *("candidate", "implemented", "piloted"),
    *("adopted", "rejected", "floor-documented"),
)
Cause = Literal["no-generator", "no-evidence", "too-few", "apart", "floor", "ceiling", "undecided"]
SetAside = Literal["context", "unfinished", "empty"]


@dataclass(frozen=True, slots=True)
class Entrant:
    """One model's pilot of one task."""

    name: str
    outcomes: Outcomes
    errors: int = 0
    all_cut_short: bool = False  # no reply ended by itself
    overflows: bool = False
    due: int = 12  # the items it must have answered before it is compared

    @property
    def counts(self) -> Counts:
        outcomes = Counter(self.outcomes.values())
        outcomes["error"] = self.errors
        return Counts.of(outcomes)

    @property
    def set_aside(self) -> SetAside | None:
        """Its settings, not its ability, decided the result."""
        counts = self.counts
        if self.overflows:
            return "context"
        if counts.empty and counts.correct == counts.scored:
            return "empty"
        return "unfinished" if counts.sent and self.all_cut_short else None

    @property
    def usable(self) -> bool:
        return not self.set_aside and all(index in self.outcomes for index in range(self.due))


@dataclass(frozen=True, slots=True)
class Verdict:
    state: State
    cause: Cause
    usable: tuple[Entrant, ...] = ()
    pairings: tuple[Pairing, ...] = ()  # of the usable models, the better one first
    deciding: Pairing | None = None  # the pair whose intervals are furthest apart


def decide(entrants: Sequence[Entrant], family: str, thresholds: Thresholds) -> Verdict:
    if not any(entrant.outcomes or entrant.overflows for entrant in entrants):
        return Verdict("implemented", "no-evidence")
    usable = tuple(entrant for entrant in entrants if entrant.usable)
    if len(usable) < 2:
        return Verdict("piloted", "too-few", usable)
    level = thresholds.confidence
    pairings = tuple(_better_first(one, other) for one, other in combinations(usable, 2))

    def gap(pairing: Pairing) -> float:
        first, second = pairing.first_counts.interval(level), pairing.second_counts.interval(level)
        return max(first.low - second.high, second.low - first.high)

    widest = max(pairings, key=gap)
    if gap(widest) > 0:
        return Verdict("adopted", "apart", usable, pairings, widest)
    intervals = [entrant.counts.interval(level) for entrant in usable]
    if all(interval.high < thresholds.floor for interval in intervals):
        state: State = "floor-documented" if family == "aggregation" else "rejected"
        return Verdict(state, "floor", usable, pairings)
    if all(interval.low > thresholds.ceiling for interval in intervals):
        return Verdict("rejected", "ceiling", usable, pairings)
    return Verdict("piloted", "undecided", usable, pairings)


def _better_first(one: Entrant, other: Entrant) -> Pairing:
    pairing = pair(one.name, one.outcomes, other.name, other.outcomes)
    ours, theirs = pairing.first_counts, pairing.second_counts
    if ours.correct * theirs.scored >= theirs.correct * ours.scored:
        return pairing
    return pair(other.name, other.outcomes, one.name, one.outcomes)


def follow_up_counts(thresholds: Thresholds) -> list[int]:
    """The totals that a perfect pilot goes on to: by default 60, then 73."""
    last = perfect_run_to_pass(thresholds.ceiling, thresholds.confidence)
    if not thresholds.follow_up or last <= thresholds.items:
        return []
    return sorted({min(thresholds.items + thresholds.follow_up, last), last})


def all_perfect(entrants: Sequence[Entrant]) -> bool:
    return bool(entrants) and all(each.counts.correct == each.counts.sent for each in entrants)
