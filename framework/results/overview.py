"""All the results on one task, and their verdicts."""

from dataclasses import dataclass

from framework.results.history import History
from framework.results.judge import Judgement, judge
from framework.results.result import Result
from framework.results.state import Status, task_status
from framework.spec.task import Task


@dataclass(frozen=True, slots=True)
class Overview:
    status: Status
    # Runs on own documents, pilots, then runs. Those of one model and dataset share a judgement.
    results: dict[Result, Judgement]
    stale: set[str]  # models that answered only an earlier form of some request

    @property
    def judgements(self) -> list[Judgement]:
        """Each one that has evidence: those of `own` and `standard`, then the rest."""
        return [*dict.fromkeys(self.own + self.standard + self._with_evidence)]

    @property
    def own(self) -> list[Judgement]:
        return [*dict.fromkeys(n for n in self._with_evidence if n.evidence.dataset.name)]

    @property
    def standard(self) -> list[Judgement]:
        """Each model's judgement on the items that a pilot uses, the best model first."""
        found = {each for each in self._with_evidence if each.evidence.dataset.is_default}
        return sorted(found, key=lambda each: (-lower_bound(each), each.name))

    @property
    def on_paper(self) -> list[Judgement]:
        return [each for each in self.judgements if each.evidence.dataset.is_on_paper]

    @property
    def later_repeats(self) -> list[Result]:
        return [result for result in self.results if result.condition.repeat]

    @property
    def distinct(self) -> list[Result]:
        """Results that hold each reply at most once: the evidence, then the later repeats."""
        return [each.evidence for each in self.judgements] + self.later_repeats

    @property
    def _with_evidence(self) -> list[Judgement]:
        return [each for each in self.results.values() if each.evidence.runs]


def task_overview(
    history: History, task: Task, private: bool, target: float | None = None
) -> Overview:
    status = task_status(history, task)
    runs = [history.result(condition) for condition in history.run_conditions(task, private)]
    stale = {
        *status.stale,
        *(each.name for each in runs if each.is_stale and not each.dataset.name),
    }
    shared: dict[tuple[object, ...], Judgement] = {}

    def judgement(result: Result) -> Judgement:
        key = (result.name, result.dataset.key, result.dataset.task.scored_fields)
        if key not in shared:
            shared[key] = judge(history, result, target)
        return shared[key]

    results = [*status.results, *(each for each in runs if each.runs)]
    results.sort(key=lambda each: not each.dataset.name)
    return Overview(status, {each: judgement(each) for each in results}, stale)


def lower_bound(judgement: Judgement | None) -> float:
    """The verdict's lower bound, or -1 if there is none. It orders models."""
    return judgement.bounds.low if judgement and judgement.has_bounds else -1
