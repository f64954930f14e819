"""Whether a result meets the target. Every view takes its verdict from here."""

from typing import Literal

from framework.results.result import Result, SetAside
from framework.results.statistics import Counts, wilson
from framework.spec.models import Thresholds

Fitness = Literal["meets", "fails", "undecided"]
Verdict = Fitness | Literal["aside", "incomplete"]
Hold = SetAside | Literal["incomplete"]


def judge(result: Result, thresholds: Thresholds, *, needs_all: bool = False) -> Verdict:
    """The verdict. With `needs_all`, as in the portal and the export, a gap makes it incomplete."""
    if needs_all and hold(result) == "incomplete":
        return "incomplete"
    found = fitness(result.counts, thresholds)
    if result.set_aside and (found == "fails" or not _tolerates_empty(result)):
        return "aside"
    return found


def hold(result: Result) -> Hold | None:
    """Why the counts alone are no verdict on the model, if they are not."""
    if (result.faults or result.missing) and not result.overflow:
        return "incomplete"
    return result.set_aside


def has_bounds(result: Result) -> bool:
    """Whether a page may show the result's interval and set it against any target."""
    reason = hold(result)
    return reason is None or (reason != "incomplete" and _tolerates_empty(result))


def fitness(counts: Counts, thresholds: Thresholds) -> Fitness:
    """The counts against the target. `meets` must also hold with every error as a miss."""
    found = against_target(counts.correct, counts.sent, thresholds)
    if found == "meets" and fitness_at_worst(counts, thresholds) != "meets":
        return "undecided"  # errors may fall on the hardest documents
    return found


def fitness_at_worst(counts: Counts, thresholds: Thresholds) -> Fitness:
    return against_target(counts.correct, counts.sent + counts.errors, thresholds)


def against_target(correct: int, total: int, thresholds: Thresholds) -> Fitness:
    interval = wilson(correct, total, thresholds.confidence)
    if interval.low > thresholds.target:
        return "meets"
    return "fails" if interval.high < thresholds.target else "undecided"


def _tolerates_empty(result: Result) -> bool:
    """Whether it is a run whose only misses are empty. It may meet the target all the same."""
    return result.set_aside == "empty" and result.condition.kind == "run"
