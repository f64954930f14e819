"""Intervals and tests for counts. SciPy is imported only where a test needs it."""

import math
from dataclasses import dataclass
from statistics import NormalDist
from typing import Literal

Fitness = Literal["meets", "fails", "undecided"]


@dataclass(frozen=True, slots=True)
class Interval:
    low: float
    high: float


def wilson(correct: int, total: int, confidence: float = 0.95) -> Interval:
    """The Wilson score interval, in closed form to keep SciPy off the start-up path."""
    if total == 0:
        return Interval(0.0, 1.0)
    z = NormalDist().inv_cdf((1 + confidence) / 2)
    centre = (correct + z * z / 2) / (total + z * z)
    half = z * math.sqrt(correct * (total - correct) / total + z * z / 4) / (total + z * z)
    return Interval(centre - half if correct else 0.0, centre + half if correct < total else 1.0)


def fitness(correct: int, sent: int, target: float, confidence: float = 0.95) -> Fitness:
    """`sent` includes empty replies: those documents did not get done."""
    interval = wilson(correct, sent, confidence)
    if interval.low > target:
        return "meets"
    return "fails" if interval.high < target else "undecided"


def perfect_run_to_pass(bound: float, confidence: float = 0.95) -> int:
    """The first count at which a perfect score has a lower bound above `bound`."""
    z = NormalDist().inv_cdf((1 + confidence) / 2)
    return math.floor(z * z * bound / (1 - bound)) + 1


def mcnemar(wins: int, losses: int) -> float:
    """The exact two-sided p for the items on which two sides differ."""
    if wins == losses:
        return 1.0
    from scipy.special import bdtr

    return min(1.0, 2 * float(bdtr(min(wins, losses), wins + losses, 0.5)))


def drop_p(correct: int, total: int, base_correct: int, base_total: int) -> float:
    """Fisher's exact one-sided p that the first accuracy is below the base one."""
    if correct * base_total >= base_correct * total:
        return 1.0
    from scipy.stats import hypergeom

    return float(hypergeom.cdf(correct, total + base_total, correct + base_correct, total))
