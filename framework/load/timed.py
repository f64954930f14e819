"""Runs one level of a sweep: a closed loop that is full when the clock starts, and stays full."""

import asyncio
import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from framework.archive.format import Phase, Timing
from framework.archive.store import Run
from framework.items.dataset import SAMPLED_ITEMS
from framework.items.item import Item
from framework.reply import Reply, now
from framework.results.result import Condition
from framework.running.sender import Sender, closed_loop
from framework.running.session import Advance, Session, require_sound_items
from framework.targets.probes import ACCOUNT_STATUSES
from framework.targets.settings import public_address
from framework.targets.setup import Setup

_TICK_S = 0.01


@dataclass(frozen=True, slots=True)
class LevelItems:
    warm_up: list[Item]  # at least one for each worker
    timed: list[Item]
    cool_down: Iterator[Item]  # taken only while a timed request is still in flight


class LagMeter:
    """Adds up how long events wait for this process, from how late a timer fires."""

    def __init__(self) -> None:
        self.waited = 0.0

    async def watch(self) -> None:
        while True:
            due = now() + _TICK_S
            await asyncio.sleep(_TICK_S)
            # An event that arrives at a random moment of a stall waits for half of it.
            self.waited += max(0.0, now() - due) ** 2 / 2

    def timing(self, phase: Phase, scheduled: float | None = None) -> Callable[[Reply], Timing]:
        """A function that gives the timing of a request that starts now."""
        waited = self.waited

        def timing(reply: Reply) -> Timing:
            lag = (self.waited - waited) / max(reply.latency, _TICK_S)
            return Timing(phase, lag, time.process_time(), scheduled)

        return timing


async def run_level(sender: Sender, items: LevelItems, concurrency: int, advance: Advance) -> None:
    """Send and record a level. Nothing is retried or scored while the clock runs."""
    meter, served = LagMeter(), asyncio.Event()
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
        phase = phases.get(id(item), "cool-down")
        # After a failure a worker waits until another is served. Otherwise quick refusals would
        # use up every item before the server has answered one.
        must_wait = False
        try:
            record = await sender.send(item, meter.timing(phase))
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


def require_askable(condition: Condition) -> None:
    """Refuse broken items or prompts, before anything is timed."""
    dataset = condition.dataset
    require_sound_items(condition.task, dataset.sample(range(dataset.count(SAMPLED_ITEMS))))
    condition.asker.check()


def may_resume(setup: Setup, runs: Iterable[Run]) -> bool:
    """Whether the runs are of today's deployment. Levels from two would describe neither."""
    models = [setup.model, *(run.manifest.model for run in runs)]
    return len({(public_address(each), each.about) for each in models}) == 1


async def why_no_finding(
    session: Session, condition: Condition, sender: Sender, item: Item, outage: Callable[..., str]
) -> str | None:
    """Why a timed run says nothing of speed: the settings decided it, or the server is down.

    `outage` words the second, from the server's message `why`.
    """
    kinds, first = set(), None
    for record in session.history.records(sender.run):
        first = first or record.reply.fault
        kinds.add(record.reply.fault and record.reply.fault.kind)
    if first and kinds == {"context"}:
        return first.explanation
    if kinds <= {None, "unanswered"} or not (
        down := await sender.prober.why_down(condition.request(item))
    ):
        return None
    if not session.standings[condition.setup.name].answered or down.status in ACCOUNT_STATUSES:
        return down.explanation
    return outage(why=down.message)
