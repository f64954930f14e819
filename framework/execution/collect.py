"""Gets a reply to every item that lacks one. Pilots and runs are plans for this."""

import time
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from framework.analysis.cuts import CutDetector
from framework.analysis.evidence import Condition, Evidence, gather
from framework.analysis.owncopy import copy_text
from framework.archive.record import Record
from framework.archive.store import OWN_ITEMS
from framework.archive.writer import RunWriter
from framework.execution.runner import Runner
from framework.execution.session import Session, manifest_for, require_sound_answers
from framework.execution.spending import Estimate, estimate
from framework.models.protocol import Reply, Request
from framework.models.retry import send_with_retries
from framework.synthesis.item import Item

_SAMPLED_ITEMS = 12
_FAILURES_IN_A_ROW = 5
_BATCH_S = 0.005


@dataclass(slots=True)
class Collection:
    """The first `count` items of a condition: what is on record, and what is still to send."""

    session: Session
    evidence: Evidence
    count: int
    fresh: bool = False
    stopped: str | None = None

    @classmethod
    def plan(
        cls, session: Session, condition: Condition, count: int, fresh: bool = False
    ) -> "Collection":
        if fresh:
            return cls(session, Evidence(condition, condition.new_tally()), count, fresh)
        return cls(session, gather(session.archive, condition, count, resuming=True), count)

    @property
    def missing(self) -> Sequence[int]:
        answered = self.evidence.tally.outcomes
        everything = range(self.count)
        return [index for index in everything if index not in answered] if answered else everything

    @property
    def shortfall(self) -> str:
        """Why items still lack a reply."""
        fault = next(iter(self.evidence.tally.faults.values()), None)
        cause = self.stopped or (fault.told if fault else "")
        return f"{len(self.missing):,} of {self.count:,} items have no reply. {cause}".strip()

    def estimate(self, follow_up: Sequence[int] = ()) -> Estimate:
        return estimate(self.evidence.condition, self.missing, follow_up)

    def declare(self) -> None:
        """Puts on record, before anything is sent, what no reply would.

        That is `--fresh`, which must hold when the command is resumed without it, and own
        documents whose answers or order alone have changed.
        """
        session, condition = self.session, self.evidence.condition
        runs = condition.runs_in(session.archive)
        if self.fresh and (earlier := gather(session.archive, condition).tally.counts.sent):
            session.notify(
                f"--fresh replaces {earlier:,} replies of {condition.model.name} "
                f"on {condition.task.id}. They stay in runs/."
            )
        if runs and (self.fresh or (not self.missing and _copy_differs(session, condition))):
            manifest = manifest_for(condition, self.count, fresh=self.fresh)
            with RunWriter(session.archive, manifest, _own_items(condition)):
                pass

    async def complete(self, label: str, concurrency: int = 1) -> None:
        session, condition, missing = self.session, self.evidence.condition, self.missing
        if not missing:
            return
        if condition.model.name in session.abandoned:
            self.stopped = session.abandoned[condition.model.name]
            return
        failed = self.evidence.tally.faults
        overflowed = any(fault.kind == "context" for fault in failed.values())
        if failed:
            # Last, or a few items that always fail would stop every run before the untried ones.
            missing = sorted(missing, key=failed.__contains__)
        # A user's own documents differ in length far more than generated ones.
        sample = list(map(condition.item, missing if condition.data else missing[:_SAMPLED_ITEMS]))
        require_sound_answers(condition, sample)
        concurrency = min(concurrency, len(missing))
        manifest = manifest_for(condition, self.count, concurrency=concurrency, fresh=self.fresh)
        detector, failures = CutDetector(), 0

        async def send(item: Item, request: Request) -> tuple[Reply, None]:
            def notify(message: str) -> None:
                session.notify(f"{condition.model.name}, item {item.index}: {message}")

            may_retry = partial(runner.may_retry, item)
            return await send_with_retries(client, request, notify, may_retry=may_retry), None

        def receive(item: Item, record: Record) -> str | None:
            nonlocal failures
            scored = condition.score(item, record)
            self.evidence.tally.add(scored)
            detector.add(record)
            advance(scored.score.outcome)
            # A filter's refusal is of that one item, and says nothing about the next.
            failures = failures + 1 if scored.fault and scored.fault.kind != "filtered" else 0
            if scored.fault and failures >= _FAILURES_IN_A_ROW + concurrency - 1:
                cause = scored.fault.told
                return f"Stopped after {failures} failures in a row. {cause}"
            return None

        async with session.connect(condition, concurrency, sample) as client:
            with (
                RunWriter(session.archive, manifest, _own_items(condition)) as writer,
                session.stage(label, len(missing)) as advance,
            ):
                answered = bool(self.evidence.tally.outcomes)
                runner = Runner(session, condition, writer, send, receive, answered)
                self.stopped = await runner.run(_made_ahead(condition, missing), concurrency)
        self.evidence.runs.append(writer.run)
        if overflowed or detector.cut_counts():  # a cut shows only now, and makes errors of replies
            self.evidence = gather(session.archive, condition, self.count, resuming=True)


def _made_ahead(condition: Condition, indexes: Iterable[int]) -> Iterator[Item]:
    """A few at a time: made back to back, an item costs far less than between two replies."""
    ready: list[Item] = []
    began = time.perf_counter()
    for index in indexes:
        ready.append(condition.item(index))
        if time.perf_counter() - began > _BATCH_S:
            yield from ready
            ready, began = [], time.perf_counter()
    yield from ready


def _own_items(condition: Condition) -> dict[str, str]:
    return {OWN_ITEMS: copy_text(condition.data)} if condition.data else {}


def _copy_differs(session: Session, condition: Condition) -> bool:
    if (data := condition.data) is None:
        return False
    *_, last = (
        run
        for run in session.archive.runs(condition.task.id, "run")
        if (run.manifest.data, run.manifest.variant) == (data.name, condition.variant)
    )
    return (last.folder / OWN_ITEMS).read_text(encoding="utf-8") != copy_text(data)
