"""`tasks sweep`: rising concurrency, each level on items that no earlier request has used."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, count, islice

from framework.analysis.adoption import follow_up_counts
from framework.analysis.evidence import Condition
from framework.analysis.levels import ENOUGH_FOR_P95
from framework.analysis.status import Status, all_statuses, task_status
from framework.analysis.sweeps import Sweep, latest_sweep, read_level
from framework.archive.manifest import LevelPlan
from framework.execution.level import LevelItems, run_level
from framework.execution.session import Session, manifest_for, require_sound_answers
from framework.execution.spending import Estimate, estimate
from framework.models.settings import public_address
from framework.spec.errors import InputError
from framework.spec.model import Model
from framework.synthesis.item import Item
from framework.synthesis.maker import item_maker
from framework.synthesis.sources import source_digest

_ITEMS_A_WORKER = 4
_COOL_DOWN_AHEAD, _COOL_DOWN_MOST = 3, 25  # a worker; the most bounds what one hung request costs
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
        self, session: Session, status: Status, model: Model, settings: SweepSettings
    ) -> None:
        self.session, self.settings = session, settings
        self.condition = condition = Condition.default("sweep", status.task, model)
        self.stopped: str | None = None
        require_sound_answers(condition, map(condition.item, range(12)))
        forced = _refusal(status) is not None
        levels = sorted(settings.levels)
        plan = LevelPlan(
            os.urandom(6).hex(), levels, settings.items, settings.max_latency_s, forced, 0
        )
        self.sweep = Sweep(condition, plan, (), ())
        last = None if settings.fresh else latest_sweep(session.archive, condition, finished=False)
        if last and last.remaining and replace(last.plan, sweep=plan.sweep, last_index=0) == plan:
            # Levels from two deployments would make the capacity of neither.
            models = [model, *(run.manifest.model for run in last.runs)]
            if len({(public_address(each), each.about) for each in models}) == 1:
                self.sweep = last

    def estimates(self) -> list[Estimate]:
        # A warm-up request and about one cool-down request for each worker.
        requests = sum(self.settings.timed(level) + 2 * level - 1 for level in self.sweep.remaining)
        return [estimate(self.condition, range(requests))]

    async def run(self) -> Sweep:
        session, condition = self.session, self.condition
        if done := self.sweep.levels:
            kept = ", ".join(str(level.concurrency) for level in done)
            session.notify(f"Taking up an interrupted sweep; levels {kept} are on record.")
        unused = self._unused_items()
        self.stopped = session.abandoned.get(condition.model.name)
        while self.sweep.remaining and not self.stopped:
            await self._climb(self.sweep.remaining[0], unused)
        return self.sweep

    async def _climb(self, concurrency: int, unused: Iterator[Item]) -> None:
        sweep, timed = self.sweep, self.settings.timed(concurrency)
        others = concurrency - 1
        warm_up, measured, ahead = (
            list(islice(unused, size)) for size in (concurrency, timed, _COOL_DOWN_AHEAD * others)
        )
        cool_down = islice(chain(ahead, unused), _COOL_DOWN_MOST * others)
        items = LevelItems(warm_up, measured, cool_down)
        plan = replace(sweep.plan, last_index=(ahead or measured)[-1].index)
        sources = source_digest(self.condition.task)
        manifest = manifest_for(
            self.condition, timed, concurrency=concurrency, level=plan, sources=sources
        )
        run, self.stopped = await run_level(self.session, self.condition, manifest, items)
        if level := read_level(self.condition, run):
            self.sweep = replace(sweep, levels=(*sweep.levels, level), runs=(*sweep.runs, run))
            self.session.notify(
                f"  {concurrency} at once: {level.correct}/{level.sent} correct, "
                f"{level.correct_per_hour:,.0f} correct an hour"
            )
        else:
            self.stopped = self.stopped or "The level's records cannot be read back."

    def _unused_items(self) -> Iterator[Item]:
        """A prompt that the server has seen would time its cache."""
        condition, thresholds = self.condition, self.session.workspace.thresholds
        runs = self.session.archive.runs(condition.task.id)
        used = [
            r.manifest.level.last_index + 1 if r.manifest.level else r.manifest.items for r in runs
        ]
        seen = set()
        for run in runs:
            is_own = run.manifest.model.name == condition.model.name
            for record in run.records() if is_own or run.manifest.level else ():
                used.append(record.index + 1)  # a long cool-down goes past `last_index`
                if is_own:
                    seen.add(record.request_hash)
        duplicates = 0
        for index in count(max([thresholds.items, *follow_up_counts(thresholds), *used])):
            item = condition.item(index)
            request_hash, _ = condition.hasher(item.messages)
            duplicates = duplicates + 1 if request_hash in seen else 0
            if duplicates > _DUPLICATES_IN_A_ROW:
                problem = f"{condition.task.id} has too few different items for a sweep"
                raise InputError(problem, fix="Widen its draws, or lower --items.")
            if not duplicates:
                seen.add(request_hash)
                yield item


def plan_sweeps(
    session: Session, task_ids: Sequence[str], model_names: Sequence[str], settings: SweepSettings
) -> list[SweepPlan]:
    workspace = session.workspace
    named = workspace.select_models(model_names) if model_names else None
    plans = []
    for status in _chosen(session, task_ids, settings.force):
        evidenced = [each.name for each in status.verdict.usable if each.name in workspace.models]
        if named is None:
            models = workspace.select_models(evidenced) if evidenced or settings.force else []
        else:
            models = [m for m in named if m.name in evidenced or task_ids or settings.force]
        plans += [SweepPlan(session, status, model, settings) for model in models]
    if not plans:
        fix = "Pilot the model first, or name both: tasks sweep ID --model NAME."
        raise InputError("no such model in models.yaml has evidence on these tasks", fix=fix)
    return plans


def _chosen(session: Session, task_ids: Sequence[str], force: bool) -> list[Status]:
    workspace, archive = session.workspace, session.archive
    if not task_ids:
        statuses, broken = all_statuses(workspace, archive)
        for error in broken.values():
            session.notify(f"Left out: {error}")
        if chosen := [status for status in statuses if _refusal(status) is None]:
            return chosen
        fix = "Run `tasks pilot ID` first, or sweep one anyway with `tasks sweep ID --force`."
        raise InputError("no decision-class task is adopted yet", fix=fix)
    chosen = [
        task_status(workspace, archive, workspace.task(each)) for each in dict.fromkeys(task_ids)
    ]
    for status in chosen:
        item_maker(status.task)  # refuses a candidate, even with --force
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
        return InputError(problem, fix=f"{status.reason} {anyway}")
    return None
