"""Every run on record, with its figures and whether it counts today."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from framework.archive.store import Run
from framework.errors import InputError
from framework.load.day.recorded import standing_runs, unended_runs
from framework.load.recorded import task_sweeps
from framework.results.history import History, LeftOut
from framework.results.result import Condition, Scored
from framework.results.statistics import Counts
from framework.scoring import Outcome
from framework.spec.task import Task

# `state-only`: a pilot that a run's `--fresh` took out of the verdict. It still gives the state.
Standing = Literal["current", "state-only", "replaced", "stale", "unfinished", "empty", "no-task"]


@dataclass(frozen=True, slots=True)
class Entry:
    run: Run
    standing: Standing
    sent: int
    errors: int
    correct: int | None  # None if its task cannot be read
    stale_replies: int = 0

    @property
    def is_current(self) -> bool:
        return self.standing in ("current", "state-only")


def entries(history: History, task_id: str, left_out: LeftOut) -> list[Entry]:
    """A task's runs, oldest first. They are listed even if the task is broken or gone."""
    try:
        task = history.workspace.task(task_id)
        task.require_prompt()
        return list(task_entries(history, task))
    except InputError as error:
        if task_id in history.workspace.task_files:
            left_out(task_id, error)
    found = []
    for run in history.archive.runs(task_id):
        answered = [record.reply.fault is None for record in history.records(run)]
        found.append(Entry(run, "no-task", sum(answered), answered.count(False), None))
    return found


def task_entries(history: History, task: Task) -> Iterator[Entry]:
    conditions = [
        *history.pilot_conditions(task),
        *history.run_conditions(task, private=True),
        *history.sweep_conditions(task, private=True),
        *history.load_conditions(task, private=True),
    ]
    swept = {run for sweep in task_sweeps(history, task, private=True) for run in sweep.runs}
    unended: set[Run] = set()
    if history.archive.runs(task.id, "load"):
        swept, unended = swept | standing_runs(history), unended_runs(history)
    for run in history.archive.runs(task.id):
        alike = (n for n in conditions if [*n.task.scored_fields] == run.manifest.scored_fields)
        condition = next((each for each in alike if each.covers(run.manifest)), None)
        today = [each.scored for each in history.current(condition, run)] if condition else []
        # Today's score where there is one, since the answers of own documents can be corrected.
        by_start = {(each.record.index, each.record.reply.started): each for each in today}
        recorded = history.as_recorded(task, run)
        counts = counts_of(
            [by_start.get((n.record.index, n.record.reply.started), n) for n in recorded]
        )
        if not (replies := counts_of(today).sent) or condition is None:
            standing: Standing = "stale" if counts.sent else "empty"
            if not run.size and run in history.latest_own(task).values():
                standing = "current"  # it holds the corrected answers
        elif run.manifest.timed:
            is_unfinished = run.is_unfinished or run in unended
            standing = "current" if run in swept else "unfinished" if is_unfinished else "replaced"
        else:
            standing = _standing(history, condition, run)
        yield Entry(
            run, standing, counts.sent, counts.errors, counts.correct, counts.sent - replies
        )


def _standing(history: History, condition: Condition, run: Run) -> Standing:
    if run not in history.counting(condition):
        return "replaced"
    is_pooled = condition.kind != "pilot" or run in history.counting(condition.pool)
    return "current" if is_pooled else "state-only"


def counts_of(scored: list[Scored]) -> Counts:
    """A run's own counts. Of a timed run, only the timed requests."""
    outcomes: list[Outcome] = [n.score.outcome for n in scored if n.record.phase in (None, "timed")]
    return Counts.of(outcomes)
