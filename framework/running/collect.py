"""Completes a result by sending each item that has no reply. Pilots and runs both do this."""

import time
from collections.abc import Iterable, Iterator

from framework.items.dataset import Dataset
from framework.items.item import Item
from framework.results.cuts import CutDetector
from framework.results.result import Attempt, Condition, Result, score_record
from framework.running.sender import closed_loop, open_sender
from framework.running.session import Session, require_sound_items

_FAILURES_IN_A_ROW = 5
_BATCH_S = 0.005


class Collector:
    """Gets replies to the first `count` items. With `fresh`, those on record do not count."""

    def __init__(
        self, session: Session, condition: Condition, count: int, fresh: bool = False
    ) -> None:
        self._session, self._fresh, self.condition = session, fresh, condition
        self._why_stopped: str | None = None
        condition.asker.check()
        history = session.history
        self.result = Result(condition, count) if fresh else history.result_so_far(condition, count)

    @property
    def shortfall(self) -> str | None:
        """How many items still have no reply and why, or None if all have one."""
        result = self.result
        if not result.missing:
            return None
        fault = next(iter(result.faults.values()), None)
        cause = self._why_stopped or (fault.explanation if fault else "")
        if not result.outcomes and self._session.history.is_fresh_pending(self.condition):
            cause += " The figures shown are from before --fresh."
        return f"{len(result.missing):,} of {result.due:,} items have no reply. {cause}".strip()

    def record_changes(self) -> None:
        """Start an empty run where the command changes what counts, even if it gets no reply.

        A resumed command must know of `--fresh`. And own documents may have new answers only.
        """
        session, condition = self._session, self.condition
        replaced = condition if condition.repeat else condition.pool
        if self._fresh and (earlier := session.history.result(replaced).counts.sent):
            session.notify(
                f"--fresh replaces {earlier:,} replies of {condition.setup.name} "
                f"on {condition.task.id}, of pilots and runs alike. They stay in runs/. "
                "Only a pilot changes the state, and only a sweep the speed."
            )
        if session.history.runs(replaced) and (self._fresh or self._only_files_changed()):
            session.start_run(condition, self.result.due, fresh=self._fresh)

    def _only_files_changed(self) -> bool:
        dataset = self.condition.dataset
        if self.result.missing or not (files := dataset.stored_files()):
            return False
        *_, last = (
            run
            for run in self._session.history.archive.runs(dataset.task.id)
            if (run.manifest.data, run.manifest.variant) == (dataset.name, dataset.variant)
        )
        return any((last.folder / name).read_text("utf-8") != files[name] for name in files)

    async def collect(self, label: str, concurrency: int = 1) -> None:
        session, condition, result = self._session, self.condition, self.result
        self._why_stopped = session.standings[condition.setup.name].given_up
        if self._why_stopped or not (missing := result.missing):
            return
        if result.faults:
            # Last, or a few items that always fail would stop every run before the untried ones.
            missing = sorted(missing, key=result.faults.__contains__)
        sample = condition.dataset.sample(missing)
        require_sound_items(condition.task, sample)
        concurrency = min(concurrency, len(missing))
        # These say nothing about the next item. Own documents differ widely in length.
        of_one_item = ("filtered", "context") if condition.dataset.name else ("filtered",)
        resumes = [run.folder.name for run in result.replies]
        overflowed, detector, failures = result.overflow, CutDetector(), 0

        async with open_sender(
            session, condition, sample, result.due, concurrency, fresh=self._fresh, resumes=resumes
        ) as sender:
            with session.progress(label, len(missing)) as advance:

                async def send(item: Item) -> None:
                    nonlocal failures
                    record = await sender.send(item)
                    scored = score_record(condition.asker, record, item, condition.budget)
                    result.add(Attempt(sender.run, item, scored))
                    detector.add(record)
                    advance(scored.score.outcome)
                    fault = scored.fault
                    failures = failures + 1 if fault and fault.kind not in of_one_item else 0
                    if fault and failures >= _FAILURES_IN_A_ROW + concurrency - 1:
                        cause = fault.explanation
                        sender.stop(f"Stopped after {failures} failures in a row. {cause}")

                await closed_loop(
                    sender, _in_batches(condition.dataset, missing), concurrency, send
                )
        self._why_stopped = sender.why_stopped
        if overflowed or detector.cut_counts():  # a cut shows only now, and turns replies to errors
            self.result = session.history.result_so_far(condition, result.due)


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
