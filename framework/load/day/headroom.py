"""Which step a load test takes next, and the headroom that its levels show."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from framework import limits
from framework.load.day.arrivals import Step
from framework.load.day.level import Level

MOST_LEVELS, USUAL_LEVELS = 9, 4
MOST_PER_S = 500  # that a search offers; one process cannot time much more

_ARRIVALS = 200  # of the rarest job, so that two of them may be late
_LEAST_SECONDS = 30
_BURSTS = (8, 32, 128, 512)  # requests
_BURST_GAIN, _LONG_BURST_S = 1.3, 30
_FIRST_TRIES = (0.6, 0.92, 1.25)  # times the estimated capacity
_LOWEST_TRY = 1 / 20
_CLOSE = 1.1
_MOST_SEARCHED = 200_000  # arrivals of a level
_STRAY = 0.02  # the share of late documents that says nothing of the load


@dataclass(frozen=True, slots=True)
class Route:
    """The steps that were asked for. With no scales they are searched for."""

    rates: Sequence[float]  # each job's arrivals a second, at the peak
    scales: Sequence[float] = ()
    duration_s: float | None = None

    def level(self, scale: float) -> Step:
        return Step(scale, self.duration_s or self.usual_seconds(scale))

    def usual_seconds(self, scale: float) -> int:
        return max(_LEAST_SECONDS, math.ceil(round(_ARRIVALS / min(self.rates) / scale, 6)))

    @property
    def bursts(self) -> list[Step]:
        return [] if self.scales else [Step(size / sum(self.rates)) for size in _BURSTS]

    @property
    def top_scale(self) -> float:
        """The highest that a search tries."""
        return min(MOST_PER_S, _MOST_SEARCHED / (self.duration_s or 1)) / sum(self.rates)

    def next_step(self, bursts: Sequence[Level], levels: Sequence[Level]) -> Step | None:
        """None if the test is complete. `levels` are in ascending order."""
        done = {level.step.scale for level in levels}
        if self.scales:
            return next((self.level(each) for each in self.scales if each not in done), None)
        if not levels and len(bursts) < len(_BURSTS) and _may_take_more(bursts):
            return self.bursts[len(bursts)]
        capacity = min(max(each.carried for each in bursts), self.top_scale)
        scale = _next_scale(capacity or 1, levels) if len(levels) < MOST_LEVELS else None
        if scale is None:
            return None
        step = self.level(min(scale, _rounded(self.top_scale)))
        if step.seconds > limits.LEVEL_SECONDS:
            return None if levels else Step(step.scale, limits.LEVEL_SECONDS)
        return None if step.scale in done else step


def _may_take_more(bursts: Sequence[Level]) -> bool:
    """Whether the server may not have been full yet."""
    if not bursts:
        return True
    last, before = bursts[-1], bursts[-2].carried if len(bursts) > 1 else 0
    is_quick = last.step.work < _LONG_BURST_S * last.carried
    return is_quick and last.carried > _BURST_GAIN * before


def _next_scale(capacity: float, levels: Sequence[Level]) -> float | None:
    """Up from below the estimate until a level has trouble, and then by halving the gap."""
    trouble = next(filter(_has_trouble, levels), None)
    below = [n.step.scale for n in levels if not trouble or n.step.scale < trouble.step.scale]
    low = max(below, default=0.0)
    if trouble is None:
        tries = (_rounded(capacity * share) for share in _FIRST_TRIES)
        return next((each for each in tries if each > low), _rounded(2 * low))
    high = trouble.step.scale
    if trouble.is_queueing and trouble.carried * _CLOSE < high:
        # A level just past what the server gets through could hold by luck.
        high = max(trouble.carried, low)
    if not low:
        is_hopeless = any((job.fastest_s or math.inf) > job.deadline_s for job in trouble.jobs)
        return None if is_hopeless or high < _LOWEST_TRY * capacity else _rounded(high / 2)
    if high > _CLOSE * low:
        return _rounded(math.sqrt(low * high))
    fewer = servers_for(low) - 1  # a scale that would save a server is worth one more level
    return 1 / fewer if 0 < fewer < 10 and 1 / fewer < high else None


def _has_trouble(level: Level) -> bool:
    """Whether it fails, or is in doubt for more than its lack of arrivals."""
    return any(
        job.limit
        or job.doubt in ("client", "queue")
        or (job.doubt and job.on_time < (1 - _STRAY) * job.sent)
        for job in level.jobs
    )


def _rounded(scale: float) -> float:
    return float(f"{scale:.3g}")


def servers_for(headroom: float) -> int:
    return math.ceil(round(1 / headroom, 9))


@dataclass(frozen=True, slots=True)
class Finding:
    held: Level | None  # the highest that holds, with none failing below it
    failed: Level | None  # the lowest that fails

    @classmethod
    def of(cls, levels: Sequence[Level]) -> "Finding":
        held = None
        for level in levels:
            if level.holds is False:
                return cls(held, level)
            held = level if level.holds else held
        return cls(held, None)

    @property
    def headroom(self) -> float | None:
        return self.held.step.scale if self.held else None

    @property
    def at_least(self) -> bool:
        return self.held is not None and self.failed is None

    @property
    def servers(self) -> int | None:
        return servers_for(self.headroom) if self.headroom else None

    @property
    def fewer_may_do(self) -> bool:
        """Whether no level rules out one server less."""
        fewer = (self.servers or 1) - 1
        return fewer > 0 and (self.failed is None or self.failed.step.scale > _CLOSE / fewer)
