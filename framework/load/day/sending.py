"""Runs one step of a load test: makes its items, then sends them on their schedule."""

import asyncio
import heapq
import os
import pickle
from collections.abc import Iterator, Sequence
from contextlib import AsyncExitStack, suppress
from copy import copy
from functools import partial
from itertools import islice, repeat, takewhile
from operator import itemgetter
from tempfile import TemporaryFile
from typing import IO, NamedTuple

from framework import limits
from framework.archive.format import LoadPlan, Phase
from framework.archive.store import Run
from framework.items.item import Item
from framework.items.paper.press import Press
from framework.items.sources import source_digest
from framework.load.day.arrivals import Step, arrival_times, open_loop
from framework.load.day.recorded import Day, Job
from framework.load.timed import LagMeter, why_no_finding
from framework.load.unused import Unused
from framework.reply import now
from framework.running.sender import Sender, connect, run_workers, sender_on
from framework.running.session import Advance, Session
from framework.targets.connections import connections_that_fit
from framework.targets.setup import Setup
from framework.words import phrase

ENGINE_SLOTS = 4  # of the embedded engine, as llama.cpp's own server has by default
FEWER = "Lower --scale or --duration"

_MOST_PROCESSES = 256
_FILES_A_PROCESS = 4
_SETTLE_S = 30  # the least wait for a warm-up, a burst or a probe
_LEAST_GRACE_S, _MOST_GRACE_S = 5, 60


class _Supply:
    """One job's items. They wait on disk, so that memory does not grow with the duration."""

    def __init__(self, session: Session, setup: Setup, job: Job, file: IO[bytes]) -> None:
        self.session, self.job, self.condition = copy(session), job, job.on(setup)
        self.session.press = Press()  # a shared one would delete the other jobs' pages
        self._file, self.last_index = file, 0

    async def make(self, unused: Unused, count: int) -> None:
        unused.require(self.condition, count, FEWER)  # two files may hold the same documents
        paged, most = [], -1
        for item in islice(unused.items(self.condition), count):
            pickle.dump(item, self._file)
            if (size := sum(len(each["content"].encode()) for each in item.messages)) > most:
                self.longest, most = item, size
            self.last_index = max(self.last_index, item.index)
            paged += [item] * self.job.dataset.has_pages
            await asyncio.sleep(0)  # so that Ctrl-C is seen
        self._file.seek(0)
        await self.session.render([self.condition], paged)

    def take(self) -> Item:
        item: Item = pickle.load(self._file)
        return item


class _Stream(NamedTuple):
    supply: _Supply
    sender: Sender
    times: Sequence[float]


async def run_step(
    session: Session, day: Day, step: Step, unused: Unused
) -> tuple[list[Run], str | None]:
    """Send and record a step. Returns each job's run, and why they are no finding, if so."""
    setup, step_id = day.setup, os.urandom(6).hex()
    counts = [step.requests(job.asked.per_s, len(day.jobs)) for job in day.jobs]
    if setup.model.kind == "command" or setup.ocr:
        at_once = connections_that_fit(_FILES_A_PROCESS * _MOST_PROCESSES) // _FILES_A_PROCESS
    else:
        at_once = connections_that_fit(limits.AT_ONCE)
    async with AsyncExitStack() as stack:
        supplies = []
        session.notify(phrase("load.making", n=sum(counts)))
        for job, count in zip(day.jobs, counts, strict=True):
            file = stack.enter_context(TemporaryFile())  # noqa: SIM115
            supply = _Supply(session, setup, job, file)
            await supply.make(unused, count)
            supplies.append(supply)
        sample = [each.condition.request(each.longest) for each in supplies]
        slots = ENGINE_SLOTS if setup.model.kind == "local" else at_once
        client = await stack.enter_async_context(connect(session, setup, sample, slots))
        streams = []
        for at, (supply, count) in enumerate(zip(supplies, counts, strict=True)):
            asked, dataset = supply.job
            arrivals = step.arrivals(asked.per_s)
            plan = LoadPlan(
                day.id,
                scales=[*day.route.scales],
                duration_s=day.route.duration_s,
                reuse=day.reuse,
                jobs=len(day.jobs),
                step=step_id,
                scale=step.scale,
                seconds=step.seconds,
                per_s=asked.per_s,
                deadline_s=asked.deadline_s,
                arrivals=arrivals,
                last_index=supply.last_index,
            )
            is_text = not (dataset.name or dataset.is_on_paper)
            details = {"load": plan, "sources": source_digest(dataset.task) if is_text else None}
            opening = sender_on(client, at_once, supply.session, supply.condition, count, **details)
            times = arrival_times(f"{at} {asked.task} {arrivals}", arrivals, step.seconds)
            streams.append(_Stream(supply, await stack.enter_async_context(opening), times))
        with session.progress(
            phrase("said.named", name=setup.name, text=step.label), sum(counts)
        ) as advance:
            await run_workers(_Player(streams, step, at_once, advance).play, 1)
        return [each.sender.run for each in streams], await _why_no_finding(session, streams)


async def _why_no_finding(session: Session, streams: Sequence[_Stream]) -> str | None:
    if stopped := [each.sender.why_stopped for each in streams if each.sender.why_stopped]:
        return stopped[0]
    outage = partial(phrase, "load.outage")
    for supply, sender, _ in streams:
        with suppress(TimeoutError):  # it is still working off its queue
            async with asyncio.timeout(_SETTLE_S * 3):
                asked = (supply.condition, sender, supply.longest, outage)
                if why := await why_no_finding(session, *asked):
                    return why
    return None


class _Player:
    """Plays a step: a warm-up for each job, all jobs together, and then each one alone."""

    def __init__(self, streams: list[_Stream], step: Step, at_once: int, advance: Advance) -> None:
        self._streams, self._step, self._at_once, self._advance = streams, step, at_once, advance
        self._meter = LagMeter()
        for _, sender, _ in streams:
            sender.others = [each.sender for each in streams if each.sender is not sender]

    async def play(self) -> None:
        watcher, step = asyncio.create_task(self._meter.watch()), self._step
        grace = min(max(step.seconds, _LEAST_GRACE_S), _MOST_GRACE_S)
        try:
            for stream in self._streams:
                await self._warm_up(stream)
            together = (zip(each.times, repeat(each)) for each in self._streams)
            waited_s = step.seconds + grace if step.seconds else 4 * _SETTLE_S
            await self._loop(heapq.merge(*together, key=itemgetter(0)), "timed", waited_s)
            for stream in self._streams:
                if count := step.alone(stream.supply.job.asked.per_s, len(self._streams)):
                    await self._warm_up(stream)
                    await self._loop(zip(stream.times[:count], repeat(stream)), "alone", grace)
        finally:
            watcher.cancel()

    async def _warm_up(self, stream: _Stream) -> None:
        """It also waits until the server has worked off what was given up on."""
        await self._loop(iter([(0.0, stream)]), "warm-up", 4 * _SETTLE_S)

    async def _loop(
        self, arrivals: Iterator[tuple[float, _Stream]], phase: Phase, waited_s: float
    ) -> None:
        """A request is given up on when its deadline has passed, and `waited_s` from now too."""
        end = now() + waited_s

        async def send(what: tuple[_Stream, Item], scheduled: float) -> None:
            (supply, sender, _), item = what
            if sender.may_send():
                until = max(end, scheduled + supply.job.asked.deadline_s)
                await sender.send(item, self._meter.timing(phase, scheduled), until - now())
                self._advance(None)

        due = takewhile(lambda _: not any(n.sender.is_stopped for n in self._streams), arrivals)
        ready = ((at, (stream, stream.supply.take())) for at, stream in due)
        await open_loop(ready, send, self._at_once, skips_idle=phase == "alone")
