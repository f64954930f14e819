"""What the evidence means for a reader's target, latency limit and volume.

`assets/portal.js` repeats `verdict`, `headline`, the choice of level and `minutes_needed`.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from framework.analysis.capacity import Capacity, find_capacity
from framework.analysis.intervals import fitness
from framework.analysis.levels import Level
from framework.analysis.sweeps import Sweep
from framework.report import figures
from framework.report.portal.results import Result, Standing

DEFAULT_LATENCY_S = 30.0
DEFAULT_VOLUME = 1_000


@dataclass(frozen=True, slots=True)
class Needs:
    target: float
    max_latency_s: float = DEFAULT_LATENCY_S
    volume: int = DEFAULT_VOLUME  # documents a day


@dataclass(frozen=True, slots=True)
class Corrections:
    """In 1,000 documents. The range is rounded outwards."""

    likely: int
    fewest: int
    most: int


def result_verdict(result: Result, target: float) -> str:
    """`meets`, `fails`, `undecided`, `aside` or `incomplete`."""
    if not result.is_judged:
        return "incomplete" if result.hold == "incomplete" else "aside"
    found = fitness(result.counts.correct, result.counts.sent, target, result.confidence)
    return "aside" if result.hold and found == "fails" else found


def verdict(standing: Standing, target: float) -> str:
    if standing.basis is None:
        return "stale" if standing.stale else "unmeasured"
    return result_verdict(standing.basis, target)


def headline(verdicts: Sequence[str]) -> str:
    """One word for a job. It claims something of all models only if all were judged."""
    if not verdicts:
        return "unmeasured"
    if "meets" in verdicts:
        return "all" if len(verdicts) > 1 and set(verdicts) == {"meets"} else "some"
    if "undecided" in verdicts:
        return "undecided"
    return "none" if set(verdicts) == {"fails"} else "open"


def corrections(result: Result | None) -> Corrections | None:
    if result is None or not result.is_judged:
        return None
    counts, interval = result.counts, result.interval
    misses = counts.sent - counts.correct
    likely = max(round(1000 * misses / counts.sent), min(misses, 1))
    fewest, most = math.floor(1000 * (1 - interval.high)), math.ceil(1000 * (1 - interval.low))
    return Corrections(likely, fewest, most)


def at_capacity(sweep: Sweep, max_latency_s: float) -> tuple[Capacity, Level | None]:
    found = find_capacity(sweep.levels, max_latency_s)
    return found, next((each for each in sweep.levels if each.concurrency == found.capacity), None)


def rate_text(level: Level) -> str:
    return figures.number(level.correct_per_hour) if level.correct else "0"


def minutes_needed(volume: int, level: Level) -> int:
    """Each document is sent once, so this goes by replies; people correct the wrong ones."""
    return math.ceil(volume * 60 / level.replies_per_hour)
