"""The one runner: a closed loop of workers that send, record and hand on each reply."""

import asyncio
import gc
from collections.abc import Awaitable, Callable, Iterator
from dataclasses import dataclass, field

from framework.analysis.evidence import Condition
from framework.archive.record import Record, Timing
from framework.archive.writer import RunWriter
from framework.execution.session import Session
from framework.models.protocol import Reply, Request
from framework.synthesis.item import Item

_OUT_OF_MONEY = "Stopped at --max-cost"
_YOUNG_OBJECTS = 10_000
_WAKE_S = 1.0

Send = Callable[[Item, Request], Awaitable[tuple[Reply, Timing | None]]]
# Sees each record once it is on disk, and may give a reason to stop.
Receive = Callable[[Item, Record], str | None]


@dataclass(slots=True)
class Runner:
    session: Session
    condition: Condition
    writer: RunWriter
    send: Send
    receive: Receive
    answered: bool = False  # the model has replied under this condition
    rests: bool = False  # after a failure, a worker waits until another has been served
    stopped: str | None = None  # why items were left unsent
    _in_flight: int = 0
    _heard: asyncio.Event = field(default_factory=asyncio.Event)  # a request has ended
    _served: asyncio.Event = field(default_factory=asyncio.Event)

    async def run(self, items: Iterator[Item], concurrency: int) -> str | None:
        """Stopping lets the requests in flight finish, so that nothing paid for is lost."""
        # Collecting all that is loaded so far would count as latency, and cost CPU for nothing.
        thresholds = gc.get_threshold()
        gc.freeze()
        gc.set_threshold(_YOUNG_OBJECTS)
        workers = [asyncio.create_task(self._work(items)) for _ in range(concurrency)]
        try:
            # A Ctrl-C that lands just before the loop sleeps is seen only when it next wakes.
            while not all(worker.done() for worker in workers):
                await asyncio.wait(workers, timeout=_WAKE_S)
        finally:
            gc.set_threshold(*thresholds)
            gc.unfreeze()
            for worker in workers:
                worker.cancel()
            await asyncio.wait(workers)
        for error in [worker.exception() for worker in workers] + [self.writer.full]:
            if error is not None:
                raise error
        if self.stopped == _OUT_OF_MONEY:  # the sum is known once those in flight have ended
            return f"{_OUT_OF_MONEY}: {self.session.purse.why_stopped(self.condition)}"
        return self.stopped

    async def _work(self, items: Iterator[Item]) -> None:
        purse = self.session.purse
        try:
            if self._in_flight and purse.is_a_gamble(self.condition, self._in_flight + 1):
                await self._heard.wait()
            while not (self.stopped or self.writer.full) and (item := next(items, None)):
                if not purse.allows(self.condition, self._in_flight + 1):
                    self.stopped = _OUT_OF_MONEY
                    return
                reply = await self._exchange(item)
                self._heard.set()
                if self.rests:
                    await self._rest(reply)
        except Exception:
            self.stopped = "Another worker failed."
            self._heard.set()
            self._served.set()
            raise

    async def _rest(self, reply: Reply) -> None:
        """Quick refusals would otherwise use up every item before the server answers one."""
        if reply.fault and self._in_flight and not self.stopped:
            await self._served.wait()
        else:
            self._served.set()
            self._served.clear()

    async def _exchange(self, item: Item) -> Reply:
        condition = self.condition
        self._in_flight += 1
        reply, timing = await self.send(item, Request(item.messages, condition.hasher.max_tokens))
        self._in_flight -= 1
        record = Record(item.index, *condition.hasher(item.messages), item.answer, reply, timing)
        self.writer.append(record)
        self.session.purse.charge(condition, item, reply, self.writer.run.manifest.model.price)
        reason = self.receive(item, record)
        fault = reply.fault
        self.answered |= fault is None
        # Once the settings have worked, a bad request is that item's, and must not bar the rest.
        if fault and fault.kind == "lasting" and not (self.answered and fault.status in (400, 422)):
            reason = fault.told
            self.session.abandoned[condition.model.name] = reason
        self.stopped = self.stopped or reason
        return reply

    def may_retry(self, item: Item, failed: Reply) -> bool:
        """A failed attempt is paid for too, and one that is tried again gets no record."""
        purse = self.session.purse
        if not purse.allows(self.condition, self._in_flight + 1):
            return False
        purse.charge(self.condition, item, failed, self.writer.run.manifest.model.price)
        return True
