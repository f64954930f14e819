"""Sweeps as the archive holds them: one run for each level."""

from dataclasses import dataclass
from itertools import takewhile

from framework.archive.format import LevelPlan
from framework.archive.store import Run
from framework.items.sources import source_digest
from framework.load.capacity import Capacity, find_capacity, has_collapsed
from framework.load.level import Level, measure_level
from framework.results.history import History
from framework.results.result import Condition, Scored
from framework.spec.task import Task
from framework.targets.setup import Setup


@dataclass(frozen=True, slots=True)
class Sweep:
    condition: Condition
    plan: LevelPlan
    levels: tuple[Level, ...]  # whole ones only, ascending
    runs: tuple[Run, ...]  # of those levels

    @property
    def collapsed(self) -> bool:
        limit = self.plan.max_latency_s
        return bool(self.levels) and has_collapsed(self.levels[-1], self.levels[0], limit)

    @property
    def remaining(self) -> list[int]:
        done = {level.concurrency for level in self.levels}
        return [] if self.collapsed else [each for each in self.plan.levels if each not in done]

    @property
    def finding(self) -> Capacity:
        return find_capacity(self.levels, self.plan.max_latency_s)


def task_sweeps(history: History, task: Task) -> list[Sweep]:
    """Each model's newest finished sweep, by name."""
    sweeps = (latest_sweep(history, each) for each in history.default_conditions(task, "sweep"))
    return [sweep for sweep in sweeps if sweep is not None]


def latest_sweep(history: History, condition: Condition, finished: bool = True) -> Sweep | None:
    """The newest sweep if it is current. With `finished`, the newest current one that ended."""
    groups: dict[str, tuple[LevelPlan, list[Run]]] = {}
    for run in history.runs(condition):
        if plan := run.manifest.level:
            groups.setdefault(plan.sweep, (plan, []))[1].append(run)
    for plan, runs in reversed(groups.values()):
        sweep = _read_sweep(history, condition, plan, runs)
        if not finished or (sweep and not sweep.remaining):
            return sweep
    return None


def read_level(history: History, condition: Condition, run: Run) -> Level | None:
    """The level that a run holds, or None if it was interrupted or is stale."""
    scored = _scores(history, condition, run)
    return None if scored is None else _level(condition, run, scored)


def _read_sweep(
    history: History, condition: Condition, plan: LevelPlan, runs: list[Run]
) -> Sweep | None:
    """The sweep, or None if any level is stale: capacity rests on every level below it."""
    whole = {}
    for run in runs:
        if (scored := _scores(history, condition, run)) is None:
            return None
        if level := _level(condition, run, scored):
            whole[level.concurrency] = (level, run)
    pairs = [whole[concurrency] for concurrency in takewhile(whole.__contains__, plan.levels)]
    return Sweep(condition, plan, tuple(p[0] for p in pairs), tuple(p[1] for p in pairs))


def _scores(history: History, condition: Condition, run: Run) -> list[Scored] | None:
    """A level's scored records, or None if any reply is stale."""
    manifest = run.manifest
    same_items = manifest.sources is not None and manifest.sources == source_digest(condition.task)
    settings = manifest.settings or Setup(manifest.model).settings_digest(manifest.max_tokens)
    if same_items and settings == condition.setup.settings_digest(condition.budget):
        return history.as_recorded(condition.task, run)  # spares making hundreds of items again
    scored = [attempt.scored for attempt in history.current(condition, run)]
    replies = sum(record.reply.fault is None for record in history.records(run))
    return scored if sum(each.record.reply.fault is None for each in scored) == replies else None


def _level(condition: Condition, run: Run, scored: list[Scored]) -> Level | None:
    if (
        run.is_unfinished
        or sum(each.record.phase == "timed" for each in scored) < run.manifest.items
    ):
        return None
    price = (
        condition.setup.model.price or run.manifest.model.price
    )  # a corrected one applies at once
    return measure_level(run.manifest.concurrency, scored, price)
