"""Completes a result by sending items that have no reply. Pilots, runs and evaluations do this."""

import time
from collections.abc import (
    AsyncIterator,
    Awaitable,
    Callable,
    Iterable,
    Iterator,
    Mapping,
    Sequence,
)
from contextlib import asynccontextmanager
from typing import Any, NamedTuple

from framework.items.dataset import Dataset
from framework.items.item import Item
from framework.items.own.documents import OwnDocuments
from framework.reply import Fault
from framework.results.cuts import CutDetector
from framework.results.result import Attempt, Condition, Result, score_record
from framework.results.screening import task_screen
from framework.running.sender import Sender, closed_loop, open_sender
from framework.running.session import BATCH, Session, require_sound_items
from framework.scoring import Outcome
from framework.words import listed, phrase, sentences

_FAILURES_IN_A_ROW = 5
_BATCH_S = 0.005


class Line(NamedTuple):
    """An open run."""

    sender: Sender
    ask: Callable[[Item], Awaitable[Outcome]]  # sends an item, and adds it to the result


class Collector:
    """Gets replies to the first `count` items. With `fresh`, those on record do not count.

    An evaluation has no count. It gives the further fields of its manifest as `details`.
    """

    def __init__(
        self,
        session: Session,
        condition: Condition,
        count: int,
        fresh: bool = False,
        details: Mapping[str, Any] | None = None,
    ) -> None:
        self._session, self._fresh, self.condition = session, fresh, condition
        self.result = Result.asking(condition, count)
        self._details = {"items": count, "sampled": self.result.is_sampled, **(details or {})}
        self._is_gate = bool(self._details.get("gate"))
        self.why_stopped: str | None = None
        self.failed: dict[int, Fault] = {}  # in this command, by item
        condition.asker.check()
        task_screen(condition.task)
        if not (fresh or self._is_gate):
            self.result = session.history.result_so_far(condition, count)

    @property
    def shortfall(self) -> str | None:
        """How many items still have no reply and why, or None if all have one."""
        result = self.result
        if not result.missing:
            return None
        fault = next(iter(result.faults.values()), None)
        cause = self.why_stopped or (fault.explanation if fault else "")
        missing = phrase("stop.missing", n=f"{len(result.missing):,}", total=f"{result.due:,}")
        return sentences([missing, cause, self.fresh_warning])

    @property
    def fresh_warning(self) -> str | None:
        is_empty = not (self.result.outcomes or self._is_gate)
        is_pending = is_empty and self._session.history.is_fresh_pending(self.condition)
        return phrase("stop.before_fresh") if is_pending else None

    def record_changes(self) -> None:
        """Start an empty run where the command changes what counts, even if it gets no reply.

        A resumed command must know of `--fresh`. And own documents may have new answers only.
        """
        session, condition = self._session, self.condition
        if isinstance(condition.dataset, OwnDocuments):  # this also mends a copy that was lost
            session.history.archive.documents.keep(condition.dataset.contents)
        replaced = condition if condition.repeat else condition.pool
        if self._fresh and (earlier := session.history.result(replaced).counts.sent):
            task = listed([condition.task.id, *condition.dataset.departures])
            names = {"name": condition.setup.name, "task": task}
            session.notify(phrase("progress.fresh", n=f"{earlier:,}", **names))
        if session.history.runs(replaced) and (self._fresh or self._only_files_changed()):
            session.start_run(condition, fresh=self._fresh, **self._details)

    def replace_earlier(self) -> None:
        """Let its next run replace the replies on record, as `--fresh` does."""
        self._fresh = not self._is_gate

    def _only_files_changed(self) -> bool:
        dataset = self.condition.dataset
        if self.result.missing or not isinstance(dataset, OwnDocuments):
            return False
        latest = self._session.history.latest_own(dataset.task)
        last = latest.get((dataset.key, dataset.task.scored_fields))
        return last is None or last.manifest.documents != dataset.contents.digest

    async def collect(self, label: str, concurrency: int = 1) -> None:
        session, condition, result = self._session, self.condition, self.result
        self.why_stopped = session.standings[condition.setup.name].given_up
        if self.why_stopped or not (missing := result.missing):
            return
        if (blind := result.blindness) and blind.status is None:
            # It dropped pictures in silence, and only an evaluation's probe can show that mended.
            session.standings[condition.setup.name].blind = blind
        if result.faults:
            # Last, or a few items that always fail would stop every run before the untried ones.
            missing = sorted(missing, key=result.faults.__contains__)
        concurrency = min(concurrency, len(missing))
        async with self.open(condition.dataset.sample(missing), concurrency) as (sender, ask):
            with session.progress(label, len(missing)) as advance:

                async def send(item: Item) -> None:
                    advance(await ask(item))

                def wanted() -> int:
                    return 0 if sender.is_stopped else max(BATCH, 4 * concurrency)

                async for batch in session.batches([condition], missing, wanted):
                    items = _in_batches(condition.dataset, batch)
                    await closed_loop(sender, items, concurrency, send)

    @asynccontextmanager
    async def open(self, sample: Sequence[Item], concurrency: int) -> AsyncIterator[Line]:
        """Connect and start a run. `sample` is checked for sound answers, and sizes the context."""
        session, condition, result = self._session, self.condition, self.result
        require_sound_items(condition.task, sample)
        # These say nothing about the next item. Own documents differ widely in length.
        of_one_item = ("filtered", "context") if condition.dataset.name else ("filtered",)
        details = {**self._details, "resumes": [run.folder.name for run in result.replies]}
        overflowed, detector, failures = result.overflow, CutDetector(), 0
        # An evaluation asks for these first, so they must not stop it before the untried ones.
        failed_before = set() if result.due else set(result.faults)

        async def ask(item: Item) -> Outcome:
            nonlocal failures
            record = await sender.send(item)
            scored = score_record(condition.asker, record, item, condition.budget)
            result.add(Attempt(sender.run, item, scored))
            detector.add(record)
            if (fault := scored.fault) is None or fault.kind in of_one_item:
                failures = 0
            elif item.index not in failed_before:
                failures += 1
                if failures >= _FAILURES_IN_A_ROW + concurrency - 1:
                    sender.stop(phrase("stop.failures", n=failures, why=fault.explanation))
            if fault:
                self.failed[item.index] = fault
            return scored.score.outcome

        opened = open_sender(
            session, condition, sample, concurrency=concurrency, fresh=self._fresh, **details
        )
        async with opened as sender:
            self._fresh = False  # a second run of this command must not replace the first
            yield Line(sender, ask)
        self.why_stopped = sender.why_stopped
        if overflowed or detector.cut_counts():  # a cut shows only now, and turns replies to errors
            history = session.history
            self.result = (
                history.result_of(Result(condition), result.runs)
                if self._is_gate
                else history.result_so_far(condition, result.due)
            )


def _in_batches(dataset: Dataset, indexes: Iterable[int]) -> Iterator[Item]:
    """Make items a few at a time. Made back to back, each takes far less CPU."""
    ready: list[Item] = []
    began = time.perf_counter()
    for index in indexes:
        ready.append(dataset.item(index))
        if time.perf_counter() - began > _BATCH_S:
            yield from ready
            ready, began = [], time.perf_counter()
    yield from ready
