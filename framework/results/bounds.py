"""Bounds on accuracy that hold however often one looks, and the trials that a target takes.

A target is tested with a mixture of likelihood ratios (Robbins, 1970). By Ville's inequality it
reaches 1 / (1 - confidence) by chance with at most 1 - confidence. One departure from a plain
mixture: part of its weight is on a perfect system, which then needs no more trials than by Wilson.
`assets/portal.js` repeats the two counts of trials for the reader's own target.
"""

from bisect import bisect_left
from collections.abc import Callable
from functools import lru_cache

from framework.results.statistics import Interval

MOST_TRIALS = 10_000  # a need for more is not worked out

_WEIGHT_ON_PERFECT = 0.3
_HALVINGS = 44


def is_above(right: int, missed: int, target: float, confidence: float) -> bool:
    """Whether the trials show that accuracy is above the target."""
    return _reaches(right, missed, target, 1 / (1 - confidence), _WEIGHT_ON_PERFECT)


def is_below(right: int, missed: int, target: float, confidence: float) -> bool:
    """Whether the trials show that accuracy is below the target."""
    return _reaches(missed, right, 1 - target, 1 / (1 - confidence), 0)


@lru_cache(maxsize=4096)
def bounds(right: int, missed: int, confidence: float, unanswered: int = 0) -> Interval:
    """The highest target that is met and the lowest that is failed.

    An unanswered trial is a miss for the first, and is left out of the second.
    """
    low = _last_true(lambda target: is_above(right, missed + unanswered, target, confidence))
    return Interval(low, 1 - _last_true(lambda rest: is_below(right, missed, 1 - rest, confidence)))


def trials_to_meet(right: int, missed: int, target: float, confidence: float) -> int | None:
    """How many more trials meet the target if none is missed. None if over `MOST_TRIALS`."""
    return _first_true(lambda more: is_above(right + more, missed, target, confidence))


def trials_to_settle(right: int, missed: int, target: float, confidence: float) -> int | None:
    """About how many more trials give a verdict at today's rate. None if over `MOST_TRIALS`."""
    trials = right + missed

    def is_settled(more: int) -> bool:
        misses = missed + (2 * more * missed + trials) // (2 * trials or 1)  # rounded
        counts = (trials + more - misses, misses, target, confidence)
        return is_above(*counts) or is_below(*counts)

    return _first_true(is_settled)


def _reaches(hits: int, others: int, rate: float, level: float, weight_on_all: float) -> bool:
    """Whether the likelihood ratio against `rate`, averaged over all higher rates, reaches `level`.

    The average is an incomplete beta function. It is summed as a finite series of positive terms,
    which cannot underflow and keeps SciPy off the start-up path.
    """
    if not 0 < rate < 1:
        return rate <= 0 < hits
    if weight_on_all and not others:
        if (chance := rate**hits) * level <= weight_on_all:
            return True
        level -= weight_on_all / chance
    total = term = (1 - weight_on_all) / (others + 1)
    for step in range(hits):
        term *= (1 - rate) / rate * (hits - step) / (others + 2 + step)
        total += term
        if total >= level or term < total * 1e-17:
            break
    return total >= level


def _last_true(holds: Callable[[float], bool]) -> float:
    """The point in [0, 1) up to which a condition holds."""
    low, high = 0.0, 1.0
    for _ in range(_HALVINGS):
        middle = (low + high) / 2
        low, high = (middle, high) if holds(middle) else (low, middle)
    return low


def _first_true(holds: Callable[[int], bool]) -> int | None:
    found = bisect_left(range(MOST_TRIALS + 1), True, key=holds)
    return found if found <= MOST_TRIALS else None
