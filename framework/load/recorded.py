"""Sweeps as the archive holds them: one run for each round of a level."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from itertools import takewhile
from operator import attrgetter
from typing import NamedTuple

from framework.archive.format import LevelPlan
from framework.archive.store import LAST, Run
from framework.items.sources import source_digest
from framework.load.capacity import Capacity, find_capacity, has_collapsed
from framework.load.level import Level, measure_level
from framework.load.rounds import Round, next_round, with_doubts
from framework.results.history import History, recorded_asker
from framework.results.result import Condition, Scored
from framework.spec.task import Task
from framework.targets.setup import Setup


class Measured(NamedTuple):
    """One level, and the whole rounds that it rests on."""

    level: Level
    runs: tuple[Run, ...]
    rounds: tuple[list[Scored], ...]


@dataclass(frozen=True, slots=True)
class Sweep:
    condition: Condition
    plan: LevelPlan
    measured: Mapping[int, Measured] = field(default_factory=dict, repr=False)  # by concurrency
    levels: tuple[Level, ...] = ()  # ascending

    @property
    def runs(self) -> list[Run]:
        return [run for level in self.levels for run in self.measured[level.concurrency].runs]

    @property
    def collapsed(self) -> bool:
        return bool(self.levels) and has_collapsed(self.levels[-1], self.levels[0], self.plan)

    @property
    def next_round(self) -> Round | None:
        """None if it is complete. Once marked so it stays, even if a score is corrected later."""
        is_marked = any((run.folder / LAST).exists() for run in self.runs)
        return None if is_marked else next_round(self.levels, self.plan)

    @property
    def finding(self) -> Capacity:
        return find_capacity(self.levels, self.plan)

    def plan_at(self, max_latency_s: float) -> LevelPlan:
        """Its plan under another limit on latency."""
        return replace(self.plan, max_latency_s=max_latency_s)


def task_sweeps(history: History, task: Task, private: bool = False) -> list[Sweep]:
    """Each model's newest finished sweep under each variant, noise level and paper."""
    sweeps = (latest_sweep(history, each) for each in history.sweep_conditions(task, private))
    return [sweep for sweep in sweeps if sweep is not None]


def latest_sweep(history: History, condition: Condition, finished: bool = True) -> Sweep | None:
    """The newest sweep if it is current. With `finished`, the newest current one that ended."""
    groups: dict[str, tuple[LevelPlan, list[Run]]] = {}
    for run in history.runs(condition):
        if plan := run.manifest.level:
            groups.setdefault(plan.sweep, (plan, []))[1].append(run)
    for plan, runs in reversed(groups.values()):
        sweep = _read_sweep(history, condition, plan, runs)
        if not finished or (sweep and not sweep.next_round):
            return sweep
    return None


def other_sweeps(history: History, task: Task, current: list[Sweep], private: bool) -> list[Sweep]:
    """The sweeps that are stale, replaced or unfinished, scored by the answers that they hold."""
    shown = {(each.condition.setup.name, each.plan.sweep) for each in current}
    found: dict[tuple[str, str], Sweep] = {}
    for run in history.archive.runs(task.id, "sweep") if task.has_prompt else ():
        if run.manifest.data and not private:
            continue
        if (plan := run.manifest.level) and (
            key := (run.manifest.model.name, plan.sweep)
        ) not in shown:
            asker = recorded_asker(task, run.manifest)
            sweep = found.get(key) or Sweep(Condition("sweep", asker.setup, asker.dataset), plan)
            found[key] = _with_scores(sweep, run, history.as_recorded(task, run))
    return list(found.values())


def with_run(history: History, sweep: Sweep, run: Run) -> Sweep | None:
    """The sweep with this run added, unless it was interrupted. None if the run is stale."""
    scored = current_scores(history, sweep.condition, run)
    return None if scored is None else _with_scores(sweep, run, list(scored))


def _with_scores(sweep: Sweep, run: Run, scored: list[Scored]) -> Sweep:
    manifest, plan = run.manifest, sweep.plan
    if run.is_unfinished or sum(each.record.phase == "timed" for each in scored) < manifest.items:
        return sweep
    runs: tuple[Run, ...] = (run,)
    rounds: tuple[list[Scored], ...] = (scored,)
    if (earlier := sweep.measured.get(manifest.concurrency)) and plan.most_items:
        runs, rounds = earlier.runs + runs, earlier.rounds + rounds
    price = sweep.condition.setup.model.price or manifest.model.price  # so a correction applies
    level = measure_level(manifest.concurrency, rounds, price, plan)
    measured = {**sweep.measured, level.concurrency: Measured(level, runs, rounds)}
    levels = [measured[each].level for each in takewhile(measured.__contains__, plan.levels)]
    return replace(sweep, measured=measured, levels=with_doubts(levels, plan))


def _read_sweep(
    history: History, condition: Condition, plan: LevelPlan, runs: list[Run]
) -> Sweep | None:
    """The sweep, or None if any level is stale: capacity rests on every level below it."""
    sweep: Sweep | None = Sweep(condition, plan)
    for run in runs:
        sweep = sweep and with_run(history, sweep, run)
    return sweep


def current_scores(history: History, condition: Condition, run: Run) -> Iterable[Scored] | None:
    """A timed run's scored records, or None if any reply is stale."""
    manifest = run.manifest
    same_items = manifest.sources is not None and manifest.sources == source_digest(condition.task)
    settings = manifest.settings or Setup(manifest.model).settings_digest(manifest.max_tokens)
    # These change the messages, which neither digest covers.
    wording = attrgetter("system_role", "structured", "examples", "prompts")
    same_items &= wording(manifest.model) == wording(condition.setup.recorded_model(condition.task))
    if same_items and settings == condition.setup.settings_digest(condition.budget):
        return history.each_recorded(condition.task, run)  # spares making its items again
    scored = [attempt.scored for attempt in history.current(condition, run)]
    replies = sum(record.reply.fault is None for record in history.records(run))
    return scored if sum(each.record.reply.fault is None for each in scored) == replies else None
