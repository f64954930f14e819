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
LATENCIES = 50  # in which a server with many slots shows whether it keeps up
_MOST_STRETCHED = 20_000  # arrivals, where a level is longer than its rarest job needs
_MOST_LONGER = 8
_BURSTS = (8, 32, 128, 512)  # requests
_BURST_GAIN, _LONG_BURST_S = 1.3, 30
_FIRST_TRIES = (0.6, 0.92, 1.25)  # times the estimated capacity
_LOWEST_TRY = 1 / 20
_CLOSE = 1.1
_MOST_SEARCHED = 200_000  # arrivals of a level
_MANY_SERVERS = 10  # from here on, one more is within the search's precision
_STRAY = 0.02  # the share of late documents that says nothing of the load


@dataclass(frozen=True, slots=True)
class Route:
    """The steps that were asked for. With no scales they are searched for."""

    rates: Sequence[float]  # each job's arrivals a second, at the peak
    scales: Sequence[float] = ()
    duration_s: float | None = None
    is_scarce: bool = False  # own documents could run out, so only the small bursts are sent

    def level(self, scale: float, latency_s: float = 0) -> Step:
        """A level whose default duration follows the rarest job, and the slowest if it is known."""
        if self.duration_s:
            return Step(scale, self.duration_s)
        return self.stretched(Step(scale, self.usual_seconds(scale)), LATENCIES * latency_s)

    def usual_seconds(self, scale: float) -> int:
        return max(_LEAST_SECONDS, math.ceil(round(_ARRIVALS / min(self.rates) / scale, 6)))

    def stretched(self, step: Step, seconds: float = math.inf) -> Step:
        """The level with this duration, as far as the limit on a stretched one allows."""
        most = min(_MOST_STRETCHED / sum(self.rates) / step.scale, limits.LEVEL_SECONDS)
        return Step(step.scale, max(step.seconds, math.floor(min(seconds, most))))

    def at_most(self, step: Step) -> list[Step]:
        """All that one scale could take."""
        longest = self.stretched(step)
        return [step] if self.duration_s else [step if self.scales else longest, longest]

    @property
    def bursts(self) -> list[Step]:
        sizes = () if self.scales else _BURSTS[: 2 if self.is_scarce else None]
        return [Step(size / sum(self.rates)) for size in sizes]

    @property
    def top_scale(self) -> float:
        """The highest that a search tries."""
        return min(MOST_PER_S, _MOST_SEARCHED / (self.duration_s or 1)) / sum(self.rates)

    def next_step(self, steps: Sequence[Level], levels: Sequence[Level]) -> Step | None:
        """None if the test is complete. `levels` has each scale's last step, in ascending order."""
        if levels and (again := self._longer(steps, levels)):
            return again
        done, bursts = {n.step.scale for n in levels}, [n for n in steps if not n.step.seconds]
        if self.scales:
            return next((self.level(each) for each in self.scales if each not in done), None)
        if not levels and len(bursts) < len(self.bursts) and _may_take_more(bursts):
            return self.bursts[len(bursts)]
        capacity = min(max((each.carried for each in bursts), default=0), self.top_scale)
        scale = _next_scale(capacity or 1, levels) if len(levels) < MOST_LEVELS else None
        if scale is None:
            return None
        step = self.level(min(scale, _rounded(self.top_scale)), _slowest(steps[0]))
        if step.seconds > limits.LEVEL_SECONDS:
            return None if levels else Step(step.scale, limits.LEVEL_SECONDS)
        return None if step.scale in done else step

    def _longer(self, steps: Sequence[Level], levels: Sequence[Level]) -> Step | None:
        """The last level once more, if its default duration proved too short."""
        step = steps[-1].step
        level = next(each for each in levels if each.step == step)
        is_repeat = sum(n.step.scale == step.scale for n in steps if n.step.seconds) > 1
        if self.duration_s or is_repeat or level.holds is False or level.is_void:
            return None
        seconds = LATENCIES * max(job.latency_p50_s or 0 for job in level.jobs)
        if level is levels[0] and level.holds is None:  # there would be no result at all
            needs = ((job.settles_at or 0) / (job.sent or 1) for job in level.jobs)
            seconds = max(seconds, step.seconds * min(max(2, 1.5 * max(needs)), _MOST_LONGER))
        longer = self.stretched(step, seconds)
        return longer if longer.seconds > 1.5 * step.seconds else None


def _slowest(level: Level) -> float:
    """The latency of its slowest job, when nothing waits."""
    return max(job.fastest_s or 0 for job in level.jobs)


def _may_take_more(bursts: Sequence[Level]) -> bool:
    """Whether the server may not have been full yet."""
    if not bursts:
        return True
    last, before = bursts[-1], bursts[-2].carried if len(bursts) > 1 else 0
    is_quick = last.step.work < max(_LONG_BURST_S, 3 * _slowest(last)) * last.carried
    return is_quick and last.carried > _BURST_GAIN * before


def _ceiling(level: Level) -> float:
    """The scale from which a level with trouble rules the others out.

    That of an overloaded one is what the server got through: just past it, one could hold by luck.
    """
    scale = level.step.scale
    return level.carried if level.is_queueing and level.carried * _CLOSE < scale else scale


def _next_scale(capacity: float, levels: Sequence[Level]) -> float | None:
    """Up from below the estimate until a level has trouble, and then by halving the gap."""
    trouble = next(filter(_has_trouble, levels), None)
    below = [n.step.scale for n in levels if not trouble or n.step.scale < trouble.step.scale]
    low = max(below, default=0.0)
    if trouble is None:
        tries = (_rounded(capacity * share) for share in _FIRST_TRIES)
        return next((each for each in tries if each > low), _rounded(2 * low))
    high = _ceiling(trouble)
    if not low:
        is_hopeless = any((job.fastest_s or math.inf) > job.deadline_s for job in trouble.jobs)
        return None if is_hopeless or high < _LOWEST_TRY * capacity else _rounded(high / 2)
    if high > _CLOSE * low:
        return _rounded(math.sqrt(low * high))
    fewer = servers_for(low) - 1  # a scale that would save a server is worth one more level
    return 1 / fewer if 0 < fewer < _MANY_SERVERS and 1 / fewer < high else None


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
        if not (fewer := (self.servers or 1) - 1) or self.failed is None:
            return bool(fewer)
        return _ceiling(self.failed) > (1 if fewer < _MANY_SERVERS else _CLOSE) / fewer
