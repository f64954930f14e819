"""Runs one level of a sweep: a closed loop that is full when the clock starts, and stays full."""

import asyncio
import time
from collections.abc import Iterator
from dataclasses import dataclass

from framework.archive.format import Phase, Timing
from framework.items.item import Item
from framework.reply import Reply
from framework.running.sender import Sender, closed_loop
from framework.running.session import Advance

_TICK_S = 0.01


@dataclass(frozen=True, slots=True)
class LevelItems:
    warm_up: list[Item]  # at least one for each worker
    timed: list[Item]
    cool_down: Iterator[Item]  # taken only while a timed request is still in flight


class _LagMeter:
    """Adds up how long events wait for this process, from how late a timer fires."""

    def __init__(self) -> None:
        self.waited = 0.0

    async def watch(self) -> None:
        while True:
            due = time.perf_counter() + _TICK_S
            await asyncio.sleep(_TICK_S)
            # An event that arrives at a random moment of a stall waits for half of it.
            self.waited += max(0.0, time.perf_counter() - due) ** 2 / 2


async def run_level(sender: Sender, items: LevelItems, concurrency: int, advance: Advance) -> None:
    """Send and record a level. Nothing is retried or scored while the clock runs."""
    meter, served = _LagMeter(), asyncio.Event()
    # Not by index: with --reuse, one document may come in several phases.
    phases: dict[int, Phase] = {id(item): "warm-up" for item in items.warm_up}
    phases |= {id(item): "timed" for item in items.timed}
    pending = len(items.timed)

    def queue() -> Iterator[Item]:
        yield from items.warm_up
        yield from items.timed
        while pending and (item := next(items.cool_down, None)):
            yield item

    async def send(item: Item) -> None:
        nonlocal pending
        phase, waited = phases.get(id(item), "cool-down"), meter.waited

        def timing(reply: Reply) -> Timing:
            lag = (meter.waited - waited) / max(reply.latency, _TICK_S)
            return Timing(phase, lag, time.process_time())

        # After a failure a worker waits until another is served. Otherwise quick refusals would
        # use up every item before the server has answered one.
        must_wait = False
        try:
            record = await sender.send(item, timing)
            must_wait = bool(record.reply.fault and sender.in_flight and not sender.is_stopped)
        finally:
            if not must_wait:
                served.set()
                served.clear()
        pending -= phase == "timed"
        if phase != "cool-down":
            advance(None)
        if must_wait:
            await served.wait()

    watcher = asyncio.create_task(meter.watch())
    try:
        await closed_loop(sender, queue(), concurrency, send)
    finally:
        watcher.cancel()
