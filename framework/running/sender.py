"""The `Sender` checks the cost of a request, sends it and records it. Loops stand on it."""

import asyncio
import gc
import sys
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine, Iterable, Iterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

from framework.archive.format import Record, Timing
from framework.archive.store import RunWriter
from framework.items.item import Item
from framework.reply import Client, Fault, Reply, Request, now
from framework.results.result import Condition, without_secrets
from framework.running.session import Session
from framework.scoring.visible import ending
from framework.targets.endpoint import Scrubber, secrets_of
from framework.targets.paper import Courier, open_courier
from framework.targets.probes import ACCOUNT_STATUSES, Cause, Prober
from framework.targets.retry import send_with_retries
from framework.targets.setup import Setup, context_for
from framework.words import joined, phrase

T = TypeVar("T")

_AT_COST_LIMIT = "Stopped at --max-cost"
_YOUNG_OBJECTS = 10_000
_WAKE_S, _POLL_S = 1.0, 0.05
_SHORTEST_ECHO = 12  # a shorter secret may stand in a reply by chance


class Sender:
    """Sends and records the requests of one run. It knows nothing of loops."""

    def __init__(
        self,
        session: Session,
        condition: Condition,
        client: Client,
        writer: RunWriter,
        courier: Courier,
    ) -> None:
        self._session, self._condition = session, condition
        self._client, self._writer, self._courier = client, writer, courier
        self.run = writer.run
        self.in_flight = 0
        self.others: list[Sender] = []  # those that send at the same time
        self._refused = 0  # of those in flight
        setup = condition.setup
        self._standing = session.standings[setup.name]
        self.prober = Prober(setup, client, self._standing, self._notify, self)
        self._hide = Scrubber(secrets_of(setup.model), _SHORTEST_ECHO)
        self._reason: str | None = None
        self._first_ended = asyncio.Event()

    @property
    def is_stopped(self) -> bool:
        return bool(self._reason or self._writer.full)

    @property
    def why_stopped(self) -> str | None:
        if self._reason == _AT_COST_LIMIT:  # the sum is final once those in flight have ended
            return phrase("cost.stopped", why=self._session.cost_limit.why_stopped(self._condition))
        return self._reason

    def stop(self, reason: str) -> None:
        """Send no more. Requests in flight go on, so that nothing paid for is lost."""
        self._reason = self._reason or reason

    async def wait_for_cost(self) -> None:
        """Wait for the first reply, if without knowing its cost the limit could be passed."""
        limit = self._session.cost_limit
        if self.in_flight and limit.could_overshoot(self._condition, self.in_flight + 1):
            await self._first_ended.wait()

    def may_send(self) -> bool:
        """Whether one more request may go. At the cost limit this stops the sender."""
        if not self.can_afford_one():
            self.stop(_AT_COST_LIMIT)
        return not self.is_stopped

    async def send(
        self,
        item: Item,
        timing: Callable[[Reply], Timing] | None = None,
        patience_s: float | None = None,
    ) -> Record:
        """Send one item and record the reply. A request that is timed is never retried."""
        condition, started = self._condition, now()
        request = described = condition.request(item)
        self.in_flight += 1
        try:
            async with asyncio.timeout(patience_s):
                delivery = await self._courier.deliver(item, described)
                request, ocr = delivery.request, delivery.ocr
                if ocr and ocr.fault:
                    reply = ocr
                else:
                    reply = delivery.whole(await self._ask(item, request, bool(timing)))
        except TimeoutError:
            reply = Reply(started, now(), fault=Fault("unanswered", phrase("load.unanswered")))
            self._session.cost_limit.charge(condition, request, reply)
        finally:
            self.in_flight -= 1
            self._first_ended.set()
        size, timed = request.prompt_bytes, timing(reply) if timing else None
        if reply.fault is None:
            self._standing.answered = request
            self._standing.note_size(request.max_tokens, request.size)
        request_hash, masked_hash = condition.setup.request_hashes(described)
        asked = (item.index, request_hash, size, item.answer)
        record = Record(*asked, reply, timed, masked_hash, pictures=len(request.pictures))
        if self._hide.has_secrets:
            record = without_secrets(condition, record, item, self._hide.masked)
        self._writer.append(record)
        return record

    async def _ask(self, item: Item, request: Request, is_timed: bool) -> Reply:
        if request.pictures and self._standing.blind:  # its reply would count as a miss
            reply = Reply(now(), now(), fault=self._standing.blind)
        else:
            reply = await (
                self._client.send(request) if is_timed else self._retrying(item, request)
            )
            self._session.cost_limit.charge(self._condition, request, reply)
        if reply.fault:
            fault = await self._settle(request, reply.fault, is_timed)
            if request.pictures and fault.kind == "context":
                fault = replace(fault, advice=phrase("advice.pictures", n=len(request.pictures)))
            return replace(reply, fault=fault)
        if ending(reason := reply.finish_reason or "") == "unknown":
            return replace(reply, fault=await self.prober.odd_ending(request, reason))
        return reply

    async def _settle(self, request: Request, fault: Fault, is_timed: bool) -> Fault:
        """Stop as much as the fault's cause covers, and return the fault as it is recorded."""
        if is_timed and fault.kind == "lasting" and self._standing.has_taken(request.max_tokens):
            # A probe would meet the same load. The sweep checks the server after the level.
            cause = Cause("model" if fault.status in ACCOUNT_STATUSES else "item", fault)
        elif is_timed and fault.kind not in ("lasting", "blind"):
            cause = Cause("item", fault)
        else:
            cause = await self.prober.cause_of(request, fault)
        if cause.scope == "model":
            self._standing.given_up = self._standing.given_up or cause.fault.explanation
        if cause.scope != "item":
            self.stop(cause.fault.explanation)
        return cause.fault

    async def _retrying(self, item: Item, request: Request) -> Reply:
        def notify(message: str) -> None:
            name = self._condition.setup.name
            self._session.notify(
                phrase("fault.of_item", model=name, index=item.label, message=message)
            )

        may_retry = partial(self._pay_for_retry, request)
        is_up = partial(self.prober.is_up, request)
        send = partial(send_with_retries, self._client, request, notify, may_retry=may_retry)
        reply = await send(is_up=is_up, patience_s=self._condition.setup.model.restart_wait)
        if reply.fault is None or reply.fault.kind != "lasting":
            return reply
        # The load may be what was refused, and the others' replies will show that the model works.
        was_crowded = self.in_flight > 1 and reply.fault.status not in ACCOUNT_STATUSES
        self._refused += 1
        while was_crowded and not self._standing.answered and self._refused < self.in_flight:
            await asyncio.sleep(_POLL_S)
        self._refused -= 1
        was_down = await self.prober.was_down(request, reply)
        may_be_load = (
            was_crowded and self._standing.answered and reply.fault.status not in (400, 422)
        )
        return await send() if was_down or may_be_load else reply

    def _notify(self, message: str) -> None:
        self._session.notify(joined([self._condition.setup.name, message], "：", ": "))

    def _pay_for_retry(self, request: Request, failed: Reply) -> bool:
        """Whether a retry fits. If so the failed attempt gets no record, so it is charged here."""
        if allowed := self.can_afford_one():
            self._session.cost_limit.charge(self._condition, request, failed)
        return allowed

    def charge_probe(self, request: Request, reply: Reply) -> None:
        self._session.cost_limit.charge_probe(self._condition, request, reply)

    def can_afford_one(self) -> bool:
        others = ((each._condition, each.in_flight) for each in self.others)
        return self._session.cost_limit.allows(self._condition, self.in_flight + 1, others)


@asynccontextmanager
async def open_sender(
    session: Session,
    condition: Condition,
    sample: Iterable[Item],
    items: int,
    concurrency: int,
    **details: Any,
) -> AsyncIterator[Sender]:
    """Connect, and start a run. `sample` sizes the context; `details` go into the manifest."""
    requests = map(condition.request, sample)
    async with (
        connect(session, condition.setup, requests, concurrency) as client,
        sender_on(
            client, concurrency, session, condition, items, concurrency=concurrency, **details
        ) as sender,
    ):
        yield sender


def connect(
    session: Session, setup: Setup, sample: Iterable[Request], slots: int
) -> AbstractAsyncContextManager[Client]:
    context, standing = context_for(sample), session.standings[setup.name]
    return setup.connect(
        slots=slots, context_tokens=context, notify=session.notify, standing=standing
    )


@asynccontextmanager
async def sender_on(
    client: Client, slots: int, session: Session, condition: Condition, items: int, **details: Any
) -> AsyncIterator[Sender]:
    """Start a run on a client that is open, and that other runs may share."""
    async with open_courier(condition.asker, session.press, slots, session.notify) as courier:
        # Opened before the first request, so that a folder that cannot be written costs no reply.
        with RunWriter(session.start_run(condition, items, **details)) as writer:
            yield Sender(session, condition, client, writer, courier)
            if writer.full:
                raise writer.full


def new_event_loop() -> asyncio.AbstractEventLoop:
    """uvloop where there is one: it reads a socket for far less CPU, so timestamps are truer."""
    if sys.platform == "win32":
        return asyncio.new_event_loop()
    import uvloop

    return uvloop.new_event_loop()


def run_async(work: Coroutine[Any, Any, T]) -> T:
    with asyncio.Runner(loop_factory=new_event_loop) as runner:
        return runner.run(work)


async def closed_loop(
    sender: Sender, items: Iterator[Item], concurrency: int, send: Callable[[Item], Awaitable[None]]
) -> None:
    """Run so many workers. Each calls `send` with the next item as soon as its last one is done."""

    async def work() -> None:
        try:
            await sender.wait_for_cost()
            while not sender.is_stopped and (item := next(items, None)) and sender.may_send():
                await send(item)
        except Exception:
            sender.stop(phrase("fault.other_worker"))
            raise

    await run_workers(work, concurrency)


async def run_workers(work: Callable[[], Coroutine[Any, Any, None]], count: int) -> None:
    """Run so many at once until all have ended, and then raise the first one's error."""
    # A full garbage collection would count as latency, so what is loaded by now is left out of it.
    thresholds = gc.get_threshold()
    gc.freeze()
    gc.set_threshold(_YOUNG_OBJECTS)
    workers = [asyncio.create_task(work()) for _ in range(count)]
    try:
        # A Ctrl-C that comes just before the event loop sleeps is seen only when it next wakes.
        while not all(worker.done() for worker in workers):
            await asyncio.wait(workers, timeout=_WAKE_S)
    finally:
        gc.set_threshold(*thresholds)
        gc.unfreeze()
        for worker in workers:
            worker.cancel()
        await asyncio.wait(workers)
    for error in [worker.exception() for worker in workers]:
        if error is not None:
            raise error
