"""All the results on one task, and the one that each model is judged by."""

from dataclasses import dataclass

from framework.results.history import History
from framework.results.judge import has_bounds, hold
from framework.results.result import Result
from framework.results.state import Status, task_status
from framework.spec.task import Task


@dataclass(frozen=True, slots=True)
class Overview:
    status: Status
    results: list[Result]  # pilots, runs, then runs on the user's own documents
    bases: list[Result]  # each model's larger of pilot and standard run, the best model first
    stale: set[str]  # models that answered only an earlier form of some request

    @property
    def distinct(self) -> list[Result]:
        """The bases, then every result that does not repeat their items."""
        return self.bases + [each for each in self.results if not is_standard(each)]


def task_overview(history: History, task: Task, private: bool) -> Overview:
    status = task_status(history, task)
    runs = [history.result(condition) for condition in history.run_conditions(task, private)]
    results = [*status.results, *(each for each in runs if each.runs)]
    stale = {
        *status.stale,
        *(each.name for each in runs if each.is_stale and not each.dataset.name),
    }
    standard = [each for each in results if is_standard(each)]
    names = {each.name for each in standard}
    bases = [_basis([each for each in standard if each.name == name]) for name in names]
    confidence = history.thresholds.confidence
    bases.sort(key=lambda each: (-lower_bound(each, confidence), each.name))
    return Overview(status, results, bases, stale)


def is_standard(result: Result) -> bool:
    """Whether it was asked as a pilot asks, so that the two share their items."""
    return result.dataset.is_default and result.condition.repeat == 0


def lower_bound(result: Result | None, confidence: float) -> float:
    """The lower bound of the share of documents done, or -1 if there is none. It orders models."""
    if result is None or not has_bounds(result):
        return -1
    return result.counts.done_interval(confidence).low


def began_before(result: Result, order: int) -> bool:
    return result.runs[0].manifest.order < order


def _basis(results: list[Result]) -> Result:
    """The largest result since the last `--fresh`. Before that, other weights may have answered."""
    since = max((each.fresh_since for each in results if each.outcomes), default=0)
    current = [each for each in results if not began_before(each, since)]
    return max(current, key=lambda each: (each.counts.sent, hold(each) is None))
