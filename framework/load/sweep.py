"""`tasks sweep`: rising concurrency, each level on items that no earlier request has used."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain, count, islice

from framework.archive.format import LevelPlan
from framework.archive.store import UNFINISHED
from framework.errors import InputError
from framework.items.dataset import SAMPLED_ITEMS, generated
from framework.items.item import Item
from framework.items.sources import source_digest
from framework.load.level import ENOUGH_FOR_P95
from framework.load.recorded import Sweep, latest_sweep, read_level
from framework.load.timed import LevelItems, run_level
from framework.results.reasons import state_reason
from framework.results.result import Condition
from framework.results.state import Status, follow_up_counts, task_status
from framework.running.cost import Estimate, estimate
from framework.running.sender import open_sender
from framework.running.session import Session, require_sound_items
from framework.targets.settings import public_address
from framework.targets.setup import Setup

_ITEMS_A_WORKER = 4
_COOL_DOWN_AHEAD = 3  # items for each worker that are made before the clock starts
_COOL_DOWN_MOST = 25  # for each worker, so that one hung request cannot cost without limit
_DUPLICATES_IN_A_ROW = 500


@dataclass(frozen=True, slots=True)
class SweepSettings:
    levels: Sequence[int] = (1, 2, 4, 8, 16, 32)
    items: int | None = None
    max_latency_s: float = 30.0
    force: bool = False
    fresh: bool = False  # do not take up an interrupted sweep

    def timed(self, concurrency: int) -> int:
        return self.items or max(ENOUGH_FOR_P95, _ITEMS_A_WORKER * concurrency)


class SweepPlan:
    """One task on one model. It takes up an interrupted sweep that had the same settings."""

    def __init__(
        self, session: Session, status: Status, setup: Setup, settings: SweepSettings
    ) -> None:
        self._session, self._settings = session, settings
        self.condition = condition = Condition("sweep", setup, generated(status.task))
        self.incomplete: dict[str, str] = {}  # after `run`: why a level did not finish
        require_sound_items(status.task, condition.dataset.sample(range(SAMPLED_ITEMS)))
        forced, levels = _refusal(status) is not None, sorted(settings.levels)
        plan = LevelPlan(
            os.urandom(6).hex(), levels, settings.items, settings.max_latency_s, forced, 0
        )
        self._sweep = Sweep(condition, plan, (), ())
        last = None if settings.fresh else latest_sweep(session.history, condition, finished=False)
        if last and last.remaining and replace(last.plan, sweep=plan.sweep, last_index=0) == plan:
            # Levels from two deployments would give the capacity of neither.
            models = [setup.model, *(run.manifest.model for run in last.runs)]
            if len({(public_address(each), each.about) for each in models}) == 1:
                self._sweep = last

    def estimates(self) -> list[Estimate]:
        # A warm-up request and about one cool-down request for each worker.
        requests = (self._settings.timed(level) + 2 * level - 1 for level in self._sweep.remaining)
        return [estimate(self.condition, range(sum(requests)))]

    async def run(self) -> Sweep:
        session, condition = self._session, self.condition
        if done := self._sweep.levels:
            kept = ", ".join(str(level.concurrency) for level in done)
            session.notify(f"Taking up an interrupted sweep; levels {kept} are on record.")
        unused = self._unused_items()
        stopped = session.abandoned.get(condition.setup.name)
        while self._sweep.remaining and not stopped:
            stopped = await self._measure(self._sweep.remaining[0], unused)
        if left := self._sweep.remaining:
            self.incomplete[condition.label] = f"level {left[0]} did not finish. {stopped}"
        return self._sweep

    async def _measure(self, concurrency: int, unused: Iterator[Item]) -> str | None:
        """Measure one level and add it to the sweep. If that fails, return why."""
        session, condition, sweep = self._session, self.condition, self._sweep
        others = concurrency - 1
        sizes = (concurrency, self._settings.timed(concurrency), _COOL_DOWN_AHEAD * others)
        warm_up, timed, ahead = (list(islice(unused, size)) for size in sizes)
        items = LevelItems(warm_up, timed, islice(chain(ahead, unused), _COOL_DOWN_MOST * others))
        plan = replace(sweep.plan, last_index=(ahead or timed)[-1].index)
        sources = source_digest(condition.task)
        async with open_sender(
            session, condition, timed, len(timed), concurrency, level=plan, sources=sources
        ) as sender:
            label = f"{condition.label}, {concurrency} at once"
            with session.progress(label, concurrency + len(timed)) as advance:
                await run_level(sender, items, advance)
        if sender.why_stopped:
            return sender.why_stopped
        (sender.run.folder / UNFINISHED).unlink()
        if not (level := read_level(session.history, condition, sender.run)):
            return "The level's records cannot be read back."
        self._sweep = replace(sweep, levels=(*sweep.levels, level), runs=(*sweep.runs, sender.run))
        session.notify(
            f"  {concurrency} at once: {level.correct}/{level.sent} correct, "
            f"{level.correct_per_hour:,.0f} correct an hour"
        )
        return None

    def _unused_items(self) -> Iterator[Item]:
        """Items that the server has never seen. A repeated prompt would time its cache."""
        condition, history = self.condition, self._session.history
        used, seen = [history.thresholds.items, *follow_up_counts(history.thresholds)], set()
        for run in history.archive.runs(condition.task.id):
            level, is_same_model = (
                run.manifest.level,
                run.manifest.model.name == condition.setup.name,
            )
            used.append(level.last_index + 1 if level else run.manifest.items)
            if is_same_model or level:
                for record in history.records(run):
                    used.append(record.index + 1)  # a long cool-down goes past `last_index`
                    if is_same_model:
                        seen.add(record.request_hash)
        duplicates = 0
        for item in map(condition.dataset.item, count(max(used))):
            request_hash = condition.fingerprint(item)
            duplicates = duplicates + 1 if request_hash in seen else 0
            if duplicates > _DUPLICATES_IN_A_ROW:
                problem = f"{condition.task.id} has too few different items for a sweep"
                raise InputError(problem, fix="Widen its draws, or lower --items.")
            if not duplicates:
                seen.add(request_hash)
                yield item


def plan_sweeps(
    session: Session, task_ids: Sequence[str], names: Sequence[str], settings: SweepSettings
) -> list[SweepPlan]:
    """Plan the named tasks or all adopted ones, on the named models or those with evidence."""
    named = session.setups(names) if names else None
    plans = []
    for status in _chosen(session, task_ids, settings.force):
        piloted = [each.name for each in status.usable if each.name in session.workspace.models]
        if named is None:
            setups = session.setups(piloted) if piloted or settings.force else []
        else:
            setups = [each for each in named if each.name in piloted or task_ids or settings.force]
        plans += [SweepPlan(session, status, setup, settings) for setup in setups]
    if not plans:
        fix = "Pilot the model first, or name both: tasks sweep ID --model NAME."
        raise InputError("no such model in models.yaml has evidence on these tasks", fix=fix)
    return plans


def _chosen(session: Session, task_ids: Sequence[str], force: bool) -> list[Status]:
    status_of = partial(task_status, session.history)
    if not task_ids:
        statuses = session.history.each_task(status_of, session.leave_out)
        if chosen := [status for status in statuses if _refusal(status) is None]:
            return chosen
        fix = "Run `tasks pilot ID` first, or sweep one anyway with `tasks sweep ID --force`."
        raise InputError("no decision-class task is adopted yet", fix=fix)
    chosen = [status_of(session.workspace.task(each)) for each in dict.fromkeys(task_ids)]
    for status in chosen:
        status.task.require_generator()
        if not force and (refusal := _refusal(status)):
            raise refusal
    return chosen


def _refusal(status: Status) -> InputError | None:
    task, anyway = status.task, "To sweep it anyway, add --force."
    if task.use != "decision":
        problem = f"{task.id} is of class {task.use}, and only decision tasks are swept"
        return InputError(problem, fix=f"It is work for code: see `tasks run {task.id}`. {anyway}")
    if status.state != "adopted":
        problem = f"{task.id} is {status.state}, and only adopted tasks are swept"
        return InputError(problem, fix=f"{state_reason(status)} {anyway}")
    return None
