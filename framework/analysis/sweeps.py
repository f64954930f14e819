"""Sweeps as the archive holds them: one run for each level."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import takewhile

from framework.analysis.capacity import Capacity, find_capacity, has_collapsed
from framework.analysis.evidence import Condition, models_on_record, recorded_scores, replay
from framework.analysis.levels import Level, measure_level
from framework.analysis.tally import Scored
from framework.archive.manifest import LevelPlan
from framework.archive.record import RequestHasher
from framework.archive.store import Archive, Run
from framework.spec.task import Task
from framework.spec.workspace import Workspace
from framework.synthesis.sources import source_digest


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
    def result(self) -> Capacity:
        return find_capacity(self.levels, self.plan.max_latency_s)


def _scores(condition: Condition, run: Run) -> Iterator[Scored | None]:
    """A sweep has hundreds of items, so they are made again only if they could have changed."""
    task, manifest = condition.task, run.manifest
    same_items = manifest.sources is not None and manifest.sources == source_digest(task)
    recorded = RequestHasher(manifest.model, task.max_tokens)
    same_settings = (
        recorded([]) == condition.hasher([]) and recorded.max_tokens == manifest.max_tokens
    )
    return recorded_scores(task, run) if same_items and same_settings else replay(condition, run)


def read_level(condition: Condition, run: Run) -> Level | None:
    """None for a level that was interrupted or has gone stale."""
    scored = _current(condition, run)
    return None if scored is None else _level(condition, run, scored)


def _current(condition: Condition, run: Run) -> list[Scored] | None:
    scored = []
    for each in _scores(condition, run):
        if each is None:
            return None
        scored.append(each)
    return scored


def _level(condition: Condition, run: Run, scored: list[Scored]) -> Level | None:
    timed = sum(bool(each.record.timing and each.record.timing.phase == "timed") for each in scored)
    if run.is_unfinished or timed < run.manifest.items:
        return None
    price = condition.model.price or run.manifest.model.price  # a corrected price applies at once
    return measure_level(run.manifest.concurrency, scored, price)


def _read_sweep(condition: Condition, plan: LevelPlan, runs: list[Run]) -> Sweep | None:
    """None if any level is stale: capacity rests on every level below it."""
    whole = {}
    for run in runs:
        if (scored := _current(condition, run)) is None:
            return None
        if level := _level(condition, run, scored):
            whole[level.concurrency] = (level, run)
    pairs = [whole[concurrency] for concurrency in takewhile(whole.__contains__, plan.levels)]
    return Sweep(condition, plan, tuple(p[0] for p in pairs), tuple(p[1] for p in pairs))


def latest_sweep(archive: Archive, condition: Condition, finished: bool = True) -> Sweep | None:
    """The newest sweep if it is current; with `finished`, the newest current one that ended."""
    groups: dict[str, tuple[LevelPlan, list[Run]]] = {}
    for run in condition.runs_in(archive):
        if plan := run.manifest.level:
            groups.setdefault(plan.sweep, (plan, []))[1].append(run)
    for plan, runs in reversed(groups.values()):
        sweep = _read_sweep(condition, plan, runs)
        if not finished or (sweep and not sweep.remaining):
            return sweep
    return None


def task_sweeps(workspace: Workspace, archive: Archive, task: Task) -> list[Sweep]:
    """Each model's newest finished sweep, by name."""
    if task.generator is None:
        return []
    models = models_on_record(workspace, archive.runs(task.id, "sweep"))
    sweeps = [latest_sweep(archive, Condition.default("sweep", task, model)) for model in models]
    return [sweep for sweep in sweeps if sweep is not None]
