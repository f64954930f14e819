"""One timed level: a closed loop that is already full when the clock starts, and stays full."""

import asyncio
import time
from collections.abc import Iterator
from dataclasses import dataclass

from framework.analysis.evidence import Condition
from framework.archive.manifest import Manifest
from framework.archive.record import Phase, Record, Timing
from framework.archive.store import UNFINISHED, Run
from framework.archive.writer import RunWriter
from framework.execution.runner import Runner
from framework.execution.session import Session
from framework.models.protocol import Reply, Request
from framework.synthesis.item import Item

_TICK_S = 0.01


@dataclass(frozen=True, slots=True)
class LevelItems:
    warm_up: list[Item]
    timed: list[Item]
    cool_down: Iterator[Item]  # taken only while a timed request is still in flight


class _LagMeter:
    """How long an event waits for this process, from how late a timer fires."""

    def __init__(self) -> None:
        self.waited = 0.0

    async def watch(self) -> None:
        while True:
            due = time.perf_counter() + _TICK_S
            await asyncio.sleep(_TICK_S)
            # An event that arrives at a random moment of a stall waits for half of it.
            self.waited += max(0.0, time.perf_counter() - due) ** 2 / 2


async def run_level(
    session: Session, condition: Condition, manifest: Manifest, items: LevelItems
) -> tuple[Run, str | None]:
    """The level's run, and why it stopped early if it did. Nothing is retried or scored here."""
    concurrency, meter = manifest.concurrency, _LagMeter()
    phases: dict[int, Phase] = {item.index: "warm-up" for item in items.warm_up}
    phases |= {item.index: "timed" for item in items.timed}
    pending = len(items.timed)

    def queue() -> Iterator[Item]:
        yield from items.warm_up
        yield from items.timed
        while pending and (item := next(items.cool_down, None)):
            yield item

    async def send(item: Item, request: Request) -> tuple[Reply, Timing]:
        waited = meter.waited
        reply = await client.send(request)
        lag = (meter.waited - waited) / max(reply.ended - reply.started, _TICK_S)
        return reply, Timing(phases.get(item.index, "cool-down"), lag, time.process_time())

    def receive(item: Item, record: Record) -> None:
        nonlocal pending
        pending -= phases.get(item.index) == "timed"
        if item.index in phases:
            advance(None)

    label = f"{condition.task.id} on {condition.model.name}, {concurrency} at once"
    async with session.connect(condition, concurrency, items.timed) as client:
        with (
            RunWriter(session.archive, manifest, {UNFINISHED: ""}) as writer,
            session.stage(label, len(phases)) as advance,
        ):
            watcher = asyncio.create_task(meter.watch())
            try:
                runner = Runner(session, condition, writer, send, receive, rests=True)
                stopped = await runner.run(queue(), concurrency)
            finally:
                watcher.cancel()
    if stopped is None:
        (writer.run.folder / UNFINISHED).unlink()
    return writer.run, stopped
