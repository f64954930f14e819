"""Load tests as the archive holds them: one run for each job of each step."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from framework.archive.format import LoadPlan, Manifest
from framework.archive.store import LAST, Run
from framework.errors import InputError
from framework.items.dataset import Dataset
from framework.load.day.arrivals import Step
from framework.load.day.headroom import Finding, Route
from framework.load.day.level import Level, Tally, measure_level, with_accuracy
from framework.load.recorded import current_scores
from framework.results.bounds import is_below
from framework.results.history import History
from framework.results.result import Condition
from framework.running.run import RunSettings
from framework.spec.office import Office, OfficeJob
from framework.spec.workspace import Workspace
from framework.targets.setup import Setup


class Job(NamedTuple):
    """A job of the office, with its documents."""

    asked: OfficeJob
    dataset: Dataset

    def on(self, setup: Setup) -> Condition:
        return Condition("load", setup, self.dataset)

    def was_run_as(self, manifest: Manifest) -> bool:
        """Its target and its costs may have changed since: they do not decide what is sent."""
        plan, asked = manifest.load, self.asked
        is_alike = plan and (plan.per_s, plan.deadline_s) == (asked.per_s, asked.deadline_s)
        documents = (manifest.task, manifest.dataset_key)
        return bool(is_alike) and documents == (asked.task, self.dataset.key)


def office_jobs(office: Office, workspace: Workspace) -> list[Job]:
    jobs = []
    for job in office.jobs:
        settings = RunSettings(
            noise=() if job.noise is None else [job.noise],
            variants=[job.variant] if job.variant else (),
            papers=[job.paper] if job.paper else (),
            data=job.data,
        )
        try:
            jobs.append(Job(job, settings.datasets(workspace.task(job.task), workspace.root)[0]))
        except InputError as error:
            problem = f"{error.place}: {error.problem}" if error.place else error.problem
            raise InputError(problem, job.place, error.fix) from None
    return jobs


@dataclass(frozen=True)
class Day:
    """One load test of one setup."""

    setup: Setup
    jobs: Sequence[Job]
    route: Route
    id: str
    reuse: bool
    steps: tuple[Level, ...] = ()  # as measured, with the bursts
    runs: tuple[Run, ...] = ()

    @cached_property
    def levels(self) -> list[Level]:
        last = {each.step.scale: each for each in self.steps if each.step.seconds}
        found = [last[scale] for scale in sorted(last)]
        return [with_accuracy(level, found[0]) for level in found]

    @property
    def next_step(self) -> Step | None:
        """None if it is complete. Once marked so it stays, even if a score is corrected later."""
        if any((run.folder / LAST).exists() for run in self.runs):
            return None
        return self.route.next_step(self.steps, self.levels)

    @property
    def finding(self) -> Finding:
        return Finding.of(self.levels)

    @property
    def shown_level(self) -> Level | None:
        """The one level that stands for it: that of the headroom, or else the lowest."""
        return self.finding.held or next(iter(self.levels), None)

    def misses(self, at: int) -> tuple[int, int]:
        """A job's documents without a correct reply, and all of them, up to the headroom."""
        held = [n.jobs[at] for n in self.levels if n.step.scale <= (self.finding.headroom or 0)]
        return sum(job.sent - job.correct for job in held), sum(job.sent for job in held)

    def below_target(
        self, confidence: float, up_to: float = math.inf
    ) -> dict[int, tuple[int, int]]:
        """By its place, each job that these scales show to miss its target: right, and answered."""
        found = {}
        for at, job in enumerate(self.jobs):
            measured = [level.jobs[at] for level in self.levels if level.step.scale <= up_to]
            right, answered = sum(n.correct for n in measured), sum(n.answered for n in measured)
            if is_below(right, answered - right, job.asked.target, confidence):
                found[at] = right, answered
        return found


def route_for(
    jobs: Sequence[Job], scales: Sequence[float], duration_s: float | None, reuse: bool
) -> Route:
    is_scarce = not reuse and any(job.dataset.name for job in jobs)
    return Route([job.asked.per_s for job in jobs], sorted(scales), duration_s, is_scarce)


def latest_day(
    history: History, setup: Setup, jobs: Sequence[Job], finished: bool = True
) -> Day | None:
    """The newest load test of these jobs if it is current. With `finished`, one that ended."""
    for runs in reversed(_series(history.archive.all)):
        if runs[0].manifest.model.name != setup.name or (finished and not _has_ended(runs)):
            continue
        steps = [_in_order(jobs, each) for each in _whole_steps(runs)]
        if not steps or not all(steps):
            continue
        plan = _plan(runs[0])
        route = route_for(jobs, plan.scales, plan.duration_s, plan.reuse)
        day: Day | None = Day(setup, jobs, route, plan.load, plan.reuse)
        for step in steps:
            day = day and with_step(history, day, step)
        if day or not finished:
            return day
    return None


def with_step(history: History, day: Day, runs: Sequence[Run]) -> Day | None:
    """The load test with these runs, one for each job, added. None if one is stale or damaged."""
    tallies = []
    for job, run in zip(day.jobs, runs, strict=True):
        if (scores := current_scores(history, job.on(day.setup), run)) is None:
            return None
        tallies.append(tally := Tally(job.asked.task, plan := _plan(run), scores))
        if tally.counts["sent"] != plan.arrivals:
            return None
    level = measure_level(Step(plan.scale, plan.seconds), tallies, history.thresholds.confidence)
    return replace(day, steps=(*day.steps, level), runs=(*day.runs, *runs))


def standing_runs(history: History) -> set[Run]:
    """The runs of each model's newest finished load test of each office day, stale or not."""
    newest = {}
    for runs in filter(_has_ended, _series(history.archive.all)):
        asked = ((run.manifest, _plan(run)) for run in runs)
        jobs = frozenset((m.task, m.dataset_key, plan.per_s, plan.deadline_s) for m, plan in asked)
        newest[runs[0].manifest.model.name, jobs] = runs
    return {run for runs in newest.values() for step in _whole_steps(runs) for run in step}


def unended_runs(history: History) -> set[Run]:
    """The runs of the load tests that were not completed."""
    return {run for runs in _series(history.archive.all) if not _has_ended(runs) for run in runs}


def _plan(run: Run) -> LoadPlan:
    assert run.manifest.load
    return run.manifest.load


def _series(runs: Iterable[Run]) -> list[list[Run]]:
    groups: dict[object, list[Run]] = {}
    for run in (run for run in runs if run.manifest.load):
        groups.setdefault(run.manifest.series, []).append(run)
    return list(groups.values())


def _has_ended(runs: Sequence[Run]) -> bool:
    """Whether it was completed, and no folder of a step has been lost since."""
    interrupted = {_plan(run).step for run in runs if run.is_unfinished}
    steps = {_plan(run).step for run in runs} - interrupted
    is_marked = any((run.folder / LAST).exists() and not run.is_unfinished for run in runs)
    return is_marked and len(steps) == len(_whole_steps(runs))


def _whole_steps(runs: Iterable[Run]) -> list[list[Run]]:
    steps: dict[str, list[Run]] = {}
    for run in (run for run in runs if not run.is_unfinished):
        steps.setdefault(_plan(run).step, []).append(run)
    return [each for each in steps.values() if len(each) == _plan(each[0]).jobs]


def _in_order(jobs: Sequence[Job], runs: Sequence[Run]) -> list[Run]:
    """Each job's run, or nothing if the runs were of other jobs."""
    left, found = list(runs), []
    for job in jobs:
        if (run := next((n for n in left if job.was_run_as(n.manifest)), None)) is None:
            return []
        left.remove(run)
        found.append(run)
    return [] if left else found
