"""Counts of outcomes, with their intervals and tests. SciPy is imported only where it is needed."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from statistics import NormalDist

from framework.scoring import Outcome

SIGNIFICANCE = 0.05


@dataclass(frozen=True, slots=True)
class Interval:
    low: float
    high: float


@dataclass(frozen=True, slots=True)
class Counts:
    sent: int = 0  # items with a reply on record; errors are counted apart
    correct: int = 0
    wrong: int = 0
    malformed: int = 0
    truncated: int = 0
    empty: int = 0
    errors: int = 0

    @classmethod
    def of(cls, outcomes: Iterable[Outcome], more_errors: int = 0) -> "Counts":
        seen = Counter(outcomes)
        return cls(
            sent=seen.total() - seen["error"],
            correct=seen["correct"],
            wrong=seen["wrong"],
            malformed=seen["malformed"],
            truncated=seen["truncated"],
            empty=seen["empty"],
            errors=seen["error"] + more_errors,
        )

    @property
    def scored(self) -> int:
        """The denominator of accuracy, which leaves empty replies out."""
        return self.sent - self.empty

    @property
    def is_perfect(self) -> bool:
        return self.correct == self.sent

    def interval(self, confidence: float = 0.95) -> Interval:
        """The interval of accuracy."""
        return wilson(self.correct, self.scored, confidence)

    def done_interval(self, confidence: float) -> Interval:
        """The interval of the share of documents done, in which an empty reply is a miss."""
        return wilson(self.correct, self.sent, confidence)


@dataclass(frozen=True, slots=True)
class Pairing:
    """Two sides on the items that both have a reply to. An empty reply is a miss."""

    first: str
    second: str
    first_counts: Counts
    second_counts: Counts
    wins: tuple[int, ...]  # items that only the first got right
    losses: tuple[int, ...]

    @property
    def items(self) -> int:
        return self.first_counts.sent

    @property
    def p(self) -> float:
        return mcnemar(len(self.wins), len(self.losses))


def pair(
    first: str, ours: Mapping[int, Outcome], second: str, theirs: Mapping[int, Outcome]
) -> Pairing:
    shared = sorted(ours.keys() & theirs.keys())
    our_right = {index for index in shared if ours[index] == "correct"}
    their_right = {index for index in shared if theirs[index] == "correct"}
    return Pairing(
        first,
        second,
        Counts.of(ours[index] for index in shared),
        Counts.of(theirs[index] for index in shared),
        wins=tuple(sorted(our_right - their_right)),
        losses=tuple(sorted(their_right - our_right)),
    )


def wilson(correct: int, total: int, confidence: float = 0.95) -> Interval:
    """The Wilson score interval, in closed form to keep SciPy off the start-up path."""
    if total == 0:
        return Interval(0.0, 1.0)
    z = NormalDist().inv_cdf((1 + confidence) / 2)
    centre = (correct + z * z / 2) / (total + z * z)
    half = z * math.sqrt(correct * (total - correct) / total + z * z / 4) / (total + z * z)
    return Interval(centre - half if correct else 0.0, centre + half if correct < total else 1.0)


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


def drop_at_most(pairing: Pairing, confidence: float = 0.95) -> float:
    """The upper end of the interval for the first side's accuracy less the second's.

    It is Tango's score interval for paired shares (1998), which holds with no differing item too.
    """
    wins, losses, total = len(pairing.wins), len(pairing.losses), pairing.items
    z = NormalDist().inv_cdf((1 + confidence) / 2)
    low, high = (wins - losses) / max(1, total), 1.0
    for _ in range(40):
        drop = (low + high) / 2
        b = (2 * total - wins + losses) * drop - wins - losses
        root = math.sqrt(max(0, b * b + 8 * total * losses * drop * (1 - drop)))
        variance = (root - b) / 2 + total * drop * (1 - drop)
        is_allowed = (total * drop - wins + losses) ** 2 <= z * z * variance
        low, high = (drop, high) if is_allowed else (low, drop)
    return high


def drop_p(correct: int, total: int, base_correct: int, base_total: int) -> float:
    """Fisher's exact one-sided p that the first accuracy is below the base one."""
    if correct * base_total >= base_correct * total:
        return 1.0
    right, wrong = correct + base_correct, total + base_total - correct - base_correct
    ways = _log_choose(right + wrong, total)
    return sum(
        math.exp(_log_choose(right, k) + _log_choose(wrong, total - k) - ways)
        for k in range(max(0, total - wrong), correct + 1)
    )


def chance_of_at_most(count: int, total: int, rate: float) -> float:
    """The binomial chance of no more than `count` events, each with this rate."""
    return sum(
        math.exp(_log_choose(total, k) + k * math.log(rate) + (total - k) * math.log1p(-rate))
        for k in range(count + 1)
    )


def chance_of_at_least(count: int, total: int, rate: float) -> float:
    return 1 - chance_of_at_most(count - 1, total, rate)


def _log_choose(total: int, chosen: int) -> float:
    return math.lgamma(total + 1) - math.lgamma(chosen + 1) - math.lgamma(total - chosen + 1)
