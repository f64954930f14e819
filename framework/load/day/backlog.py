"""Whether a queue is building up, from the work that is in flight early and late in a level.

Latency alone cannot tell: on a server that batches, the last requests speed up as the others leave.
"""

import math
from array import array
from collections.abc import Sequence
from itertools import pairwise
from operator import sub
from statistics import fmean, median
from typing import Literal, NamedTuple

from framework.load.level import JITTER_S

# By chance, a queue at full use ends about 0.6 sqrt(arrivals) documents behind.
_BY_CHANCE = 0.4
_FEW = 20  # so many arrivals double that
_ENOUGH = 100  # with fewer arrivals, a queue must be far clearer to fail a level
_NOISE = 1.5  # standard deviations of the number in flight
_FILLING = 0.6  # the share by which the work in flight may still rise while a server fills
_EARLY, _LATE = 0.1, 0.08  # of the level's time
_SETTLING = 15  # latencies after which a server that batches has filled

Trend = Literal["steady", "unclear", "building"]


class Flights(NamedTuple):
    """One job's requests, in seconds from the start of the level and in order of arrival."""

    weight: float  # the seconds that one takes on an idle server
    starts: Sequence[float]
    ends: Sequence[float]

    def in_flight(self, start: float, end: float) -> float:
        """The mean number within this time."""
        spans = (min(b, end) - max(a, start) for a, b in zip(self.starts, self.ends, strict=True))
        return sum(span for span in spans if span > 0) / (end - start)

    def latency(self, first: int) -> float:
        """The median of the first few."""
        return median(b - a for a, b in zip(self.starts[:first], self.ends[:first], strict=True))

    @property
    def unqueued(self) -> float:
        """About the latency of a usual document that does not wait."""
        return min(self.latency(3), 3 * self.weight)

    def grows(self, seconds: float) -> bool:
        """Whether it has a part in a queue. A server may give another job priority."""
        late = self.in_flight((1 - _LATE) * seconds, seconds)
        return late > self.in_flight(0, seconds / 3) or self.slowing() > 0

    def slowing(self) -> float:
        """The seconds by which its last requests took longer than its first, beyond their noise."""
        latencies: Sequence[float] = array("d", map(sub, self.ends, self.starts))
        if (size := len(latencies) // 10) < 3:
            return 0
        # Neighbours share a queue, so their difference is the spread of the documents themselves.
        noise = fmean(abs(one - other) for one, other in pairwise(latencies)) / math.sqrt(size)
        return median(latencies[-size:]) - median(latencies[:size]) - 2 * noise - JITTER_S

    def has_filled(self, seconds: float) -> bool:
        """Whether more in flight would be a queue, and not a server that is still filling."""
        unqueued = self.unqueued
        return seconds >= _SETTLING * unqueued or self.latency(len(self.starts)) > 3 * unqueued


def trend(jobs: Sequence[Flights], seconds: float) -> Trend:
    if not (jobs := [job for job in jobs if job.starts and job.weight]) or not seconds:
        return "steady"
    filled = min(2 * max(job.unqueued for job in jobs), seconds / 5)
    early = [(job.in_flight(filled, filled + _EARLY * seconds), job.weight) for job in jobs]
    late = [(job.in_flight((1 - _LATE) * seconds, seconds), job.weight) for job in jobs]
    every = [(float(len(job.starts)), job.weight) for job in jobs]
    arrivals = (_work(every) / _spread(every)) ** 2  # Kish's effective size: long ones count most
    by_chance = _BY_CHANCE * _spread(every)
    excess = (
        _work(late) - _work(early) - by_chance * (1 + _FEW / arrivals) - _NOISE * _spread(early)
    )
    margin = _FILLING * _work(early) + by_chance * min(2, (_ENOUGH / arrivals) ** 2)
    if excess > margin and all(job.has_filled(seconds) for job in jobs):
        return "building"
    # Among many slots a short queue is lost in the count, but it still shows as a wait.
    is_slowing = max(job.slowing() for job in jobs) > seconds * by_chance / _work(every)
    return "unclear" if excess > 0 or is_slowing else "steady"


def _work(counts: Sequence[tuple[float, float]]) -> float:
    return sum(count * weight for count, weight in counts)


def _spread(counts: Sequence[tuple[float, float]]) -> float:
    """The standard deviation of the work, if the counts are Poisson."""
    return math.sqrt(sum(count * weight**2 for count, weight in counts))
