"""Each job's rows in the portal, and what they mean for a reader's target, latency and volume.

`assets/portal.js` repeats `headline`, the choice of level and `minutes_needed`.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from framework.archive.store import Run
from framework.load.capacity import Capacity, find_capacity
from framework.load.level import Level
from framework.load.recorded import Sweep, task_sweeps
from framework.report import figures
from framework.results.history import History
from framework.results.judge import Judgement
from framework.results.overview import Overview, lower_bound, task_overview
from framework.spec.task import Task

DEFAULT_LATENCY_S = 30.0
_DEFAULT_VOLUME = 1_000


@dataclass(frozen=True, slots=True)
class Needs:
    """The reader's requirements, with the values that a page starts with."""

    target: float
    max_latency_s: float = DEFAULT_LATENCY_S
    volume: int = _DEFAULT_VOLUME  # documents a day


@dataclass(frozen=True, slots=True)
class Corrections:
    """How many of 1,000 documents a person must correct. The range is rounded outwards."""

    likely: int
    fewest: int
    most: int


@dataclass(frozen=True, slots=True)
class ModelRow:
    """What is known of one model on one job."""

    name: str
    judgement: Judgement | None
    sweep: Sweep | None
    stale: bool  # it answered only an earlier form of the request

    @property
    def verdict(self) -> str:
        if self.judgement is None:
            return "stale" if self.stale else "unmeasured"
        return self.judgement.verdict

    @property
    def is_sweep_older(self) -> bool:
        """Whether its speed was measured before a `--fresh` replaced the other replies."""
        if not (self.sweep and self.judgement):
            return False
        return self.sweep.runs[0].manifest.order < self.judgement.evidence.fresh_since


@dataclass(frozen=True, slots=True)
class Job:
    task: Task
    overview: Overview
    sweeps: list[Sweep]
    rows: list[ModelRow]  # the best model first
    unmeasured: list[str]  # models of `models.yaml` that have no row

    @property
    def rank(self) -> float:
        """The best lower bound, by which jobs are ordered. 0 if there is none, -1 with no rows."""
        if not self.rows:
            return 0 if self.overview.on_paper else -1
        return max(0, lower_bound(self.rows[0].judgement))

    @property
    def runs(self) -> list[Run]:
        results = [run for result in self.overview.results for run in result.runs]
        return results + [run for sweep in self.sweeps for run in sweep.runs]


def read_job(history: History, task: Task, private: bool) -> Job:
    overview, sweeps = task_overview(history, task, private), task_sweeps(history, task)
    judged = {each.name: each for each in overview.standard}
    swept = {
        each.condition.setup.name: each for each in sweeps if each.condition.dataset.is_default
    }
    names, stale = {*judged, *swept, *overview.stale}, overview.stale - judged.keys()
    rows = [ModelRow(name, judged.get(name), swept.get(name), name in stale) for name in names]
    rows.sort(key=lambda row: (-lower_bound(row.judgement), row.name))
    unmeasured = [name for name in history.workspace.models if name not in names]
    return Job(task, overview, sweeps, rows, unmeasured)


def headline(verdicts: Sequence[str]) -> str:
    """Sum up a job's verdicts in one word. It is `all` or `none` only if all were judged."""
    if not verdicts:
        return "unmeasured"
    if "meets" in verdicts:
        return "all" if len(verdicts) > 1 and set(verdicts) == {"meets"} else "some"
    if "undecided" in verdicts:
        return "undecided"
    return "none" if set(verdicts) == {"fails"} else "open"


def corrections(judgement: Judgement | None) -> Corrections | None:
    if judgement is None or not judgement.has_bounds:
        return None
    misses, interval = judgement.missed, judgement.bounds
    likely = max(round(1000 * misses / judgement.answered), min(misses, 1))
    fewest, most = math.floor(1000 * (1 - interval.high)), math.ceil(1000 * (1 - interval.low))
    return Corrections(likely, fewest, most)


def at_capacity(sweep: Sweep, max_latency_s: float) -> tuple[Capacity, Level | None]:
    found = find_capacity(sweep.levels, sweep.plan_at(max_latency_s))
    return found, next((each for each in sweep.levels if each.concurrency == found.capacity), None)


def rate_text(level: Level) -> str:
    return figures.number(level.correct_per_hour) if level.correct else "0"


def minutes_needed(volume: int, level: Level) -> int:
    """The minutes for a day's documents. Wrong replies count too, as people correct them."""
    return math.ceil(volume * 60 / level.replies_per_hour)
