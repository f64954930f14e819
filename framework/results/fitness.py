"""The JSON keys `fitness`, `hold` and `basis`, which rest on Wilson intervals of all items.

They keep their meaning for programs that read them. No view shows them: the verdict is `judge`'s.
"""

from collections.abc import Sequence
from typing import Literal

from framework.results.result import Result, SetAside
from framework.results.statistics import Counts, wilson
from framework.spec.models import Thresholds

Fitness = Literal["meets", "fails", "undecided"]


def fitness(counts: Counts, thresholds: Thresholds) -> Fitness:
    """The counts against the target. `meets` must also hold with every error as a miss."""
    target, confidence = thresholds.target, thresholds.confidence
    if wilson(counts.correct, counts.sent + counts.errors, confidence).low > target:
        return "meets"
    return "fails" if counts.done_interval(confidence).high < target else "undecided"


def exported_fitness(result: Result, thresholds: Thresholds) -> str:
    """The fitness in an export, where it may also be `incomplete` or `aside`."""
    if hold(result) == "incomplete":
        return "incomplete"
    found = fitness(result.counts, thresholds)
    may_be_empty = result.set_aside == "empty" and result.condition.kind == "run"
    return "aside" if result.set_aside and (found == "fails" or not may_be_empty) else found


def hold(result: Result) -> SetAside | Literal["incomplete"] | None:
    """Why the counts alone say little of the model, if so."""
    if (result.faults or result.missing) and not result.overflow:
        return "incomplete"
    return result.set_aside


def is_basis(result: Result, results: Sequence[Result]) -> bool:
    """Whether it is its model's larger of pilot and standard run, since the last `--fresh`."""
    rivals = [
        each
        for each in results
        if each.name == result.name and each.dataset.is_default and not each.condition.repeat
    ]
    since = max((each.fresh_since for each in rivals if each.outcomes), default=0)
    current = [each for each in rivals if each.runs[0].manifest.order >= since]
    largest = max(current, key=lambda each: (each.counts.sent, hold(each) is None), default=None)
    return result is largest
