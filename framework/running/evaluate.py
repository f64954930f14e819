"""`tasks evaluate`: one new trial after another, until the verdict is settled. It sets no state."""

import asyncio
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import AsyncExitStack
from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import chain, count, filterfalse, islice, product
from typing import Literal

from framework import limits
from framework.archive.store import GATE_FAILED, UNFINISHED
from framework.errors import InputError
from framework.files import write_atomically
from framework.items.dataset import Dataset
from framework.items.item import Item
from framework.items.own.documents import OwnDocuments
from framework.reply import Fault
from framework.results.bounds import MOST_TRIALS, bounds, is_above, is_below, trials_to_meet
from framework.results.judge import Judgement, judge
from framework.results.rates import Unchecked, unchecked
from framework.results.result import Condition
from framework.results.screening import agree
from framework.results.statistics import Interval
from framework.results.trials import Trials
from framework.running.checkup import check_briefly
from framework.running.collect import Collector, Line
from framework.running.cost import Estimate, estimate
from framework.running.sender import run_workers
from framework.running.session import BATCH, Advance, Session
from framework.running.size import require_feasible
from framework.targets.doctor import Finding
from framework.targets.setup import Setup
from framework.words import phrase, sentences

# A trial with no reply has `failed` in this command, or is `open` from an earlier one.
# One that is accepted is `clean` or `silent`, besides being `right` or `missed`.
_Count = Literal["right", "missed", "failed", "open", "clean", "silent"]


@dataclass(frozen=True, slots=True)
class Goal:
    target: float | None = None  # default: that of `models.yaml`
    max_trials: int = limits.EVALUATED_TRIALS  # those on record included
    concurrency: int = 1
    agree: str | None = None  # the model whose reply must match for one to be accepted
    max_silent: float | None = None
    gate: bool = False  # only this command's replies are judged
    fresh: bool = False

    def __post_init__(self) -> None:
        for name, rate in (("the target", self.target), ("max-silent", self.max_silent)):
            if rate is not None and not 0 < rate < 1:
                fix = "Write 95% as 0.95, and 1% as 0.01. No number of trials can show 0 or 1."
                raise InputError(f"{name} must be above 0 and below 1, not {rate:g}", fix=fix)
        if self.gate and self.fresh:
            fix = "Leave out --fresh: a gate always asks again."
            raise InputError("--gate replaces nothing, and --fresh replaces everything", fix=fix)


@dataclass(frozen=True, slots=True)
class Evaluated:
    judgement: Judgement
    unchecked: Unchecked
    goal: Goal
    incomplete: str | None  # why it stopped before it was settled

    @property
    def silent_holds(self) -> bool | None:
        limit = self.goal.max_silent
        return None if limit is None else self.unchecked.holds(limit)

    @property
    def passes(self) -> bool:
        is_safe = self.goal.max_silent is None or self.silent_holds is True
        return self.judgement.verdict == "meets" and is_safe and not self.incomplete


class Evaluation:
    """One setup on one dataset. `second` is asked the same trials, if it has to agree."""

    def __init__(
        self, session: Session, goal: Goal, own: Collector, second: Collector | None
    ) -> None:
        self._session, self._goal, self._own, self._second = session, goal, own, second
        self.condition, self._collectors = own.condition, [own, *filter(None, [second])]
        thresholds = session.history.thresholds
        self._target, self._confidence = goal.target or thresholds.target, thresholds.confidence
        self._fewest = thresholds.items
        self._why: str | None = None  # it must stop

    def estimates(self) -> list[Estimate]:
        """What it takes with no miss, and as the follow-up all that misses could add."""
        self._count_records()
        new = list(islice(self._open_trials(), self._needed))
        least, more = [*self._owed, *new], range(self._left - len(new) if new else 0)
        return [
            estimate(each.condition, [at for at in least if self._lacks(each, at)], more)
            for each in self._collectors
        ]

    async def run(self) -> Evaluated:
        history, goal, own = self._session.history, self._goal, self._own
        why = await self._collect()
        for each in self._collectors if not why else ():
            for run in each.result.runs if goal.gate else history.runs(each.condition):
                (run.folder / UNFINISHED).unlink(missing_ok=True)
        second = self._second.result if self._second else None
        judgement = judge(history, own.result, goal.target, alone=goal.gate)
        judgement = replace(
            judgement, agree=second.name if second else None, max_silent=goal.max_silent
        )
        if why:
            judgement = replace(judgement, is_cut_short=True)
        elif judgement.verdict == "incomplete":
            fault = next(iter(judgement.evidence.faults.values()), None)
            why = fault.explanation if fault else phrase("stop.gaps")
        shares = unchecked(judgement, second)
        found = Evaluated(judgement, shares, goal, why and sentences([why, own.fresh_warning]))
        if goal.gate and not found.passes and own.result.outcomes:
            reason = "silent" if judgement.verdict == "meets" else judgement.verdict
            marker = own.result.runs[-1].folder / GATE_FAILED
            write_atomically(marker, f"{'incomplete' if why else reason}\n")
        return found

    def _count_records(self) -> None:
        result, second, self._again = self._own.result, self._second, list[int]()
        known = dict.fromkeys(result.passed_over, ()) | result.marks
        self._trials = Trials(result.dataset, known, self.condition.asker)
        self._counts, self._counted = Counter[_Count](), dict[int, list[_Count]]()
        for index in filter(known.__contains__, self._trials.indexes):
            self._count(index)
        # A run that was stopped has only the top of the sheet, which must not settle it alone.
        fair = max(self._fewest, _to_meet(0, 0, self._target, self._confidence))
        self._fair = list(islice(self._trials.in_order(), fair if result.dataset.name else 0))
        self._needed = self._still_needed()
        # Asked whatever the counts say: an item that did not fit sets the whole verdict aside.
        self._owed = [at for at, fault in result.faults.items() if self._hides_all(fault)]
        # One more item puts the check of its sight on record, even if the verdict looks settled.
        if (self._is_blind or result.has_unchecked_sight) and not self._owed:
            dataset = result.dataset
            rows = dataset.rows if isinstance(dataset, OwnDocuments) else ()
            paged = [at for at, row in enumerate(rows) if row.pages]
            self._owed = list(
                islice(filterfalse(result.outcomes.__contains__, paged or count()), 1)
            )
            if not self._owed and result.has_unchecked_sight:  # every page has a reply
                self._owed = self._again = paged[:1]
        if second:
            answered = filter(result.outcomes.__contains__, self._trials.indexes)
            self._owed = self._owed + [at for at in answered if self._lacks(second, at)]

    def _lacks(self, collector: Collector, index: int) -> bool:
        is_again = collector is self._own and index in self._again
        return is_again or index not in collector.result.outcomes

    def _count(self, index: int) -> None:
        """Bring the counts up to date with one trial, as `judge` and `unchecked` count it."""
        result, second, fault = self._own.result, self._second, self._own.failed.get(index)
        found: list[_Count] = ["failed" if fault else "open"]
        if reading := result.readings.get(index):
            found = ["right" if result.outcomes[index] == "correct" else "missed"]
            is_backed = not second or agree(reading, second.result.readings.get(index))
            if reading.is_accepted and is_backed:
                found.append("clean" if reading.critical is None else "silent")
        elif fault and fault.kind == "context" and result.dataset.name:
            found = ["missed"]
        self._counts.subtract(self._counted.get(index, ()))
        self._counts.update(found)
        self._counted[index] = found

    @property
    def _answered(self) -> int:
        return self._counts["right"] + self._counts["missed"]

    @property
    def _left(self) -> int:
        """The most trials that may still be answered."""
        most, supply = self._goal.max_trials, self._trials.supply
        return max(0, min(most, supply.trials if supply else most) - self._answered)

    @property
    def _does_not_fit(self) -> bool:
        return any(map(self._hides_all, self._own.failed.values()))

    def _hides_all(self, fault: Fault) -> bool:
        return fault.kind == "blind" or (
            fault.kind == "context" and not self.condition.dataset.name
        )

    @property
    def _is_blind(self) -> bool:
        standing = self._session.standings[self.condition.setup.name]
        return bool(standing.blind) and self.condition.asker.sends_pictures

    def _open_trials(self) -> Iterator[int]:
        """The trials that have no reply, in order, as far as `max_trials` allows."""
        skipped = {*self._own.result.outcomes, *self._owed}
        left = max(0, self._goal.max_trials - self._answered)
        return islice((at for at in self._trials.in_order() if at not in skipped), left)

    def _still_needed(self) -> int:
        """How many more trials settle everything if none is missed. 0 once it is settled."""
        counts, test = self._counts, (self._target, self._confidence)
        right, missed, failed = counts["right"], counts["missed"], counts["failed"]
        if self._does_not_fit:
            return 0
        # Two misses can settle a fail, but they show neither its cause nor that none would finish.
        needed = max(0, self._fewest - self._answered)
        if self._answered and not self._own.result.any_finished:
            return needed
        if is_above(right, missed + failed + counts["open"], *test):
            needed = self._unasked(self._fair)
        elif is_below(right, missed, *test):
            needed = max(needed, self._unasked(self._fair[: self._fewest]))
            if self._goal.gate:  # nothing can save it now
                return needed
        else:
            # The open trials come first. Until then each is a miss, so more than one may be needed.
            needed = max(1, _to_meet(right, missed + failed, *test))
        may_accept = counts["clean"] or counts["silent"] or self._answered < self._fewest
        if (most := self._goal.max_silent) is not None and may_accept:
            silent = (counts["clean"], counts["silent"], 1 - most, self._confidence)
            needed = max(needed, 0 if is_below(*silent) else _to_meet(*silent))
        return needed

    def _unasked(self, trials: Sequence[int]) -> int:
        return sum(at not in self._counted for at in trials)

    async def _collect(self) -> str | None:
        """Send what is needed. If that ends early, return why."""
        self._count_records()
        trials = self._open_trials()
        ahead = list(islice(trials, self._needed))
        if not (first := [*self._owed, *ahead]):
            return None
        dataset, standings = self.condition.dataset, self._session.standings
        if self._is_blind and self._own.result.has_unchecked_sight:
            self._own.replace_earlier()  # those replies never saw a page either
        self._sample = dataset.sample(range(dataset.count(None)) if dataset.name else first)
        for each in self._collectors:
            self._stop(each, standings[each.result.name].given_up)
        if self._why is None:
            async with AsyncExitStack() as stack:
                with self._session.progress(self.condition.full_label, len(first)) as advance:
                    await self._send_all(stack, chain(ahead, trials), advance)
        self._count_records()  # a silent cut shows only now
        if any(fault.kind == "blind" for fault in self._own.failed.values()):
            return None  # that settles it
        return self._why if self._needed or self._owed else None

    async def _send_all(
        self, stack: AsyncExitStack, trials: Iterator[int], advance: Advance
    ) -> None:
        """Send what is owed, and then new trials. Few more pages are rendered than are needed."""
        conditions, lines = [each.condition for each in self._collectors], dict[Collector, Line]()
        send = partial(self._send, stack, lines, set(self._own.result.faults), advance)

        def wanted(most: int) -> int:
            if self._why or self._does_not_fit or not most:
                return 0
            # The first few may settle a fail.
            size = min(most, BATCH) if self._answered >= self._fewest else self._fewest
            return max(size, self._fewest, self._goal.concurrency)

        async for batch in self._session.batches(conditions, self._owed, lambda: wanted(BATCH)):
            await send(batch, is_owed=True)
        async for batch in self._session.batches(conditions, trials, lambda: wanted(self._needed)):
            await send(batch, is_owed=False)

    async def _send(
        self,
        stack: AsyncExitStack,
        lines: dict[Collector, Line],
        failed_before: set[int],
        advance: Advance,
        indexes: Iterator[int],
        is_owed: bool,
    ) -> None:
        """Keep the workers busy, with never more trials in flight than could all be needed."""
        turn, flying, opening = asyncio.Condition(), 0, asyncio.Lock()

        def has_room() -> bool:
            return is_owed or self._needed > flying or not flying

        async def ask(collector: Collector, item: Item) -> None:
            async with opening:  # only now, as a model may have every reply on record
                if collector not in lines:
                    opened = collector.open(self._sample, self._goal.concurrency)
                    lines[collector] = await stack.enter_async_context(opened)
            sender, send = lines[collector]
            await sender.wait_for_cost()
            if not self._why and sender.may_send():
                await send(item)
            if sender.is_stopped:
                self._stop(collector, sender.why_stopped or phrase("stop.full"))

        async def work() -> None:
            nonlocal flying
            while not (self._why or self._does_not_fit):
                async with turn:
                    await turn.wait_for(has_room)
                    if not (is_owed or self._needed) or (index := next(indexes, None)) is None:
                        return
                flying += 1
                try:
                    for collector in self._collectors:
                        if self._lacks(collector, index) and not self._why:
                            await ask(collector, self.condition.dataset.item(index))
                    if found := self._note(index, failed_before):
                        outcome = self._own.result.outcomes.get(index, "error")
                        advance(outcome, found, max(flying - 1, min(self._needed, self._left)))
                except Exception:
                    self._why = "Another worker failed."
                    raise
                finally:
                    flying -= 1
                    async with turn:
                        turn.notify_all()

        await run_workers(work, min(self._goal.concurrency, self._goal.max_trials))

    def _stop(self, collector: Collector, why: str | None) -> None:
        if why and collector is self._second:
            why = phrase("stop.second", name=collector.result.name, why=why)
        self._why = self._why or why

    def _note(self, index: int, failed_before: set[int]) -> Interval | None:
        """Count a trial that has just been asked, and return the bounds."""
        own, counts = self._own, self._counts
        if index not in own.result.marks:  # a stop came before it was sent
            return None
        if index in self._counted or index not in self._owed:
            self._count(index)
        self._needed = self._still_needed()
        # A filter that refuses most documents never fails five in a row with one cause.
        refused = [own.failed[at] for at in own.failed.keys() - failed_before]
        if min(len(refused), counts["failed"]) >= max(self._fewest, self._answered):
            self._stop(own, phrase("stop.most", why=refused[-1].explanation))
        if (second := self._second) and second.failed:
            refused = list(second.failed.values())
            if len(refused) >= max(self._fewest, len(second.result.outcomes)):
                self._stop(second, phrase("stop.most", why=refused[-1].explanation))
        unanswered = counts["failed"] + counts["open"]
        return bounds(counts["right"], counts["missed"], self._confidence, unanswered)


def _to_meet(right: int, missed: int, target: float, confidence: float) -> int:
    more = trials_to_meet(right, missed, target, confidence)
    return MOST_TRIALS if more is None else more


class EvaluationPlan:
    """One evaluation for each dataset and setup."""

    def __init__(
        self, session: Session, datasets: Sequence[Dataset], setups: Sequence[Setup], goal: Goal
    ) -> None:
        self._session = session
        second = [] if goal.agree is None else session.setups([goal.agree])
        if second == list(setups):
            raise InputError(f"{goal.agree} cannot agree with itself", fix="Name another model.")
        require_feasible(goal.max_trials * len(datasets) * len({*setups, *second}))
        target = goal.target or session.history.thresholds.target
        details = {"target": target, "gate": goal.gate, "items": goal.max_trials}

        def collector(dataset: Dataset, setup: Setup) -> Collector:
            pool = Condition("run", setup, dataset).pool
            return Collector(session, pool, 0, goal.fresh and setup in setups, details)

        pairs = product(datasets, dict.fromkeys([*setups, *second]))
        found = self._collectors = {pair: collector(*pair) for pair in pairs}
        self.evaluations = []
        for dataset, setup in product(datasets, setups):
            other = next((found[dataset, each] for each in second if each is not setup), None)
            self.evaluations.append(Evaluation(session, goal, found[dataset, setup], other))

    @cached_property
    def estimates(self) -> list[Estimate]:
        """A model that has to agree with several others is asked each item only once."""
        found: dict[object, list[Estimate]] = {}
        for each in (each for evaluation in self.evaluations for each in evaluation.estimates()):
            found.setdefault(each.condition, []).append(each)
        return [max(group, key=lambda each: each.most_requests) for group in found.values()]

    async def prepare(self) -> dict[str, list[Finding]]:
        """Record what the command changes, and briefly check each endpoint that it will use."""
        for collector in self._collectors.values():
            collector.record_changes()
        used: dict[str, list[Condition]] = {}
        for each in self.estimates:
            if each.requests and each.condition:
                used.setdefault(each.setup.name, []).append(each.condition)
        return {name: await check_briefly(self._session, each) for name, each in used.items()}
