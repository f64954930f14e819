"""The current evidence on each task, arranged for the portal and the export."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from framework.analysis.adoption import Entrant
from framework.analysis.evidence import (
    Condition,
    Evidence,
    gather,
    own_data_conditions,
    run_conditions,
)
from framework.analysis.intervals import Interval, wilson
from framework.analysis.status import Status
from framework.analysis.sweeps import Sweep
from framework.analysis.tally import Counts
from framework.archive.store import Archive, Run
from framework.spec.task import Task
from framework.spec.workspace import Workspace

Hold = Literal["context", "unfinished", "empty", "incomplete"]


@dataclass(frozen=True, slots=True)
class Result:
    """One model's replies under one condition."""

    evidence: Evidence
    counts: Counts
    hold: Hold | None  # why the counts are no verdict on the model
    confidence: float

    @property
    def condition(self) -> Condition:
        return self.evidence.condition

    @property
    def name(self) -> str:
        return self.evidence.model.name

    @property
    def began(self) -> str:
        return self.evidence.runs[0].manifest.time

    @property
    def interval(self) -> Interval:
        """Of the documents done, so that an empty reply is a miss."""
        return wilson(self.counts.correct, self.counts.sent, self.confidence)

    @property
    def is_standard(self) -> bool:
        """Asked as the pilot asks, so that the two share their items."""
        asked, task = self.condition, self.condition.task
        standard = (task.seed, task.noise, task.default_variant, 0, None)
        return (asked.seed, asked.noise, asked.variant, asked.repeat, asked.data) == standard

    @property
    def is_judged(self) -> bool:
        """A few empty replies in a long run must not hide that it meets a target all the same."""
        return self.hold is None or (self.hold == "empty" and self.condition.kind == "run")


@dataclass(frozen=True, slots=True)
class Standing:
    """What is known of one model on one task."""

    name: str
    basis: Result | None  # the larger of the pilot and the standard run, never their sum
    sweep: Sweep | None
    stale: bool  # it answered only an earlier form of the request


@dataclass(frozen=True, slots=True)
class TaskResults:
    status: Status
    results: list[Result]  # pilots, runs, then runs on the user's own documents
    sweeps: list[Sweep]
    standings: list[Standing]
    unmeasured: list[str]  # models of `models.yaml` that have no standing

    @property
    def task(self) -> Task:
        return self.status.task

    @property
    def bases(self) -> list[Result]:
        return [each.basis for each in self.standings if each.basis]

    @property
    def distinct(self) -> list[Result]:
        """The bases, then every result that does not repeat their items."""
        return self.bases + [each for each in self.results if not each.is_standard]

    @property
    def promise(self) -> float:
        """The best lower bound, by which jobs are ordered; -1 if nothing is known."""
        bounds = [each.interval.low for each in self.bases if each.is_judged]
        return max(bounds, default=0 if self.standings else -1)

    def runs(self) -> Iterator[Run]:
        for result in self.results:
            yield from result.evidence.runs
        for sweep in self.sweeps:
            yield from sweep.runs


def conditions_run(
    workspace: Workspace, archive: Archive, task: Task, private: bool
) -> list[Condition]:
    if task.generator is None:
        return []
    own = own_data_conditions(workspace, archive, task) if private else []
    return run_conditions(workspace, archive, task) + own


def task_results(
    workspace: Workspace,
    archive: Archive,
    status: Status,
    sweeps: list[Sweep],
    private: bool,
) -> TaskResults:
    task, confidence = status.task, status.thresholds.confidence
    results = [_result(each.evidence, each.entrant, confidence) for each in status.models]
    stale = set(status.stale)
    for condition in conditions_run(workspace, archive, task, private):
        evidence = gather(archive, condition)
        if evidence.runs:
            results.append(_result(evidence, evidence.entrant(evidence.due), confidence))
        elif evidence.stale and condition.data is None:
            stale.add(condition.model.name)
    swept = {sweep.condition.model.name: sweep for sweep in sweeps}
    standard = [each for each in results if each.is_standard]
    standings = []
    for name in {each.name for each in standard} | swept.keys() | stale:
        basis = _basis([each for each in standard if each.name == name])
        standings.append(Standing(name, basis, swept.get(name), name in stale and not basis))
    standings.sort(key=_best_first)
    known = {each.name for each in standings}
    unmeasured = [name for name in workspace.models if name not in known]
    return TaskResults(status, results, sweeps, standings, unmeasured)


def _basis(results: list[Result]) -> Result | None:
    """The largest, unless it began before a `--fresh`: other weights may have answered it."""
    since = max((each.evidence.fresh_since for each in results if each.counts.sent), default="")
    current = [each for each in results if each.began >= since]
    return max(current, key=lambda each: (each.counts.sent, each.hold is None), default=None)


def _best_first(standing: Standing) -> tuple[float, str]:
    basis = standing.basis
    return -basis.interval.low if basis and basis.is_judged else 1, standing.name


def _result(evidence: Evidence, entrant: Entrant, confidence: float) -> Result:
    hold: Hold | None = entrant.set_aside
    missing = entrant.errors or any(index not in entrant.outcomes for index in range(entrant.due))
    if missing and hold != "context":
        hold = "incomplete"
    return Result(evidence, evidence.tally.counts, hold, confidence)
