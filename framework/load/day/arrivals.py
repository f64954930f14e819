"""When documents arrive, and the open loop that sends them then, whatever the server does."""

import asyncio
import random
from array import array
from collections.abc import Awaitable, Callable, Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple, TypeVar

from framework.reply import now
from framework.words import phrase

T = TypeVar("T")

_ALONE_SHARE, _ALONE_LEAST = 10, 20


class Step(NamedTuple):
    """A level, or with no seconds a burst, which sends `scale` seconds of the peak at once."""

    scale: float
    seconds: float = 0

    @property
    def work(self) -> float:
        """The seconds of the peak that it holds."""
        return self.scale * (self.seconds or 1)

    def arrivals(self, per_s: float) -> int:
        return max(round(per_s * self.work), 0 if self.seconds else 1)

    def alone(self, per_s: float, jobs: int) -> int:
        """How many of a job's first arrivals are played again, without the other jobs."""
        count = self.arrivals(per_s) if self.seconds and jobs > 1 else 0
        return min(count, max(_ALONE_LEAST, count // _ALONE_SHARE))

    def requests(self, per_s: float, jobs: int) -> int:
        """All that a job is sent, with a warm-up before each part."""
        alone = self.alone(per_s, jobs)
        return 1 + self.arrivals(per_s) + bool(alone) + alone

    @property
    def label(self) -> str:
        if not self.seconds:
            return phrase("load.burst")
        return phrase("load.level", scale=self.scale, time=duration_text(self.seconds))


def duration_text(seconds: float) -> str:
    unit, size = ("s", 1) if seconds < 120 else ("min", 60) if seconds < 7200 else ("h", 3600)
    return phrase(f"load.{unit}", n=round(seconds / size, 1) or seconds)


def arrival_times(seed: str, count: int, seconds: float) -> Sequence[float]:
    """A Poisson process, given its count: sorted uniform times, drawn one after another.

    With a free count, a level of 200 would carry 7% more or less than its scale says.
    """
    draw, times, at = random.Random(seed).random, array("d"), 0.0
    for left in range(count, 0, -1):
        at += (seconds - at) * (1 - draw() ** (1 / left))
        times.append(at)
    return times


async def open_loop(
    arrivals: Iterable[tuple[float, T]],
    send: Callable[[T, float], Awaitable[None]],
    most: int,
    skips_idle: bool = False,
) -> None:
    """Call `send` with each arrival and its scheduled time, and wait until all have ended.

    Past `most` in flight an arrival waits, and its scheduled time stands. With `skips_idle`, the
    schedule jumps ahead whenever nothing is in flight, which changes no request's wait.
    """
    room, idle, in_flight, origin = asyncio.Semaphore(most), asyncio.Event(), 0, now()
    idle.set()

    async def one(what: T, scheduled: float) -> None:
        nonlocal in_flight
        try:
            await send(what, scheduled)
        finally:
            room.release()
            if not (in_flight := in_flight - 1):
                idle.set()

    try:
        async with asyncio.TaskGroup() as group:
            for at, what in arrivals:
                if skips_idle and (left := origin + at - now()) > 0:
                    with suppress(TimeoutError):
                        await asyncio.wait_for(idle.wait(), left)
                        origin = min(origin, now() - at)
                while (left := origin + at - now()) > 1e-5:  # a timer may fire a little early
                    await asyncio.sleep(left)
                await room.acquire()
                in_flight += 1
                idle.clear()
                group.create_task(one(what, origin + at))
                await asyncio.sleep(0)  # so that it leaves before the next item is read
    except* Exception as errors:
        raise errors.exceptions[0] from None
