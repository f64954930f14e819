"""`tasks run`: any number of items under any conditions. It never touches a state."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import product
from pathlib import Path

from framework.errors import InputError
from framework.items.dataset import Dataset, each_generated
from framework.items.own.reading import read_documents
from framework.results.bounds import trials_to_meet
from framework.results.result import Condition, Result
from framework.running.collect import Collector
from framework.running.cost import Estimate, estimate
from framework.running.session import Session
from framework.running.size import require_feasible
from framework.spec.models import Thresholds
from framework.spec.task import OwnData, Paper, Task
from framework.targets.setup import Setup
from framework.words import listed


@dataclass(frozen=True, slots=True)
class RunSettings:
    count: int | None = None  # default: all of `data`, or the task's size
    concurrency: int = 1
    noise: Sequence[int] = ()
    variants: Sequence[str] = ()
    seed: int | None = None
    repeats: int = 1
    fresh: bool = False
    data: OwnData = field(default_factory=OwnData)
    papers: Sequence[Paper] = ()

    def reads_own(self, task: Task) -> bool:
        """A task's own `data` is taken, unless a seed, noise or paper asks for generated items."""
        asks_generated = self.seed is not None or self.noise or self.papers
        return bool(self.data.path or (task.data.path and not (asks_generated and task.generator)))

    def datasets(self, task: Task, root: Path) -> list[Dataset]:
        if not self.reads_own(task):
            if self.data != OwnData():
                raise InputError("--columns, --fields, --sheet and --pdf-text go with --data")
            return each_generated(task, self.seed, self.noise, self.variants, self.papers)
        if set(self.papers) - {"text"}:
            raise InputError("your own documents (--data) go as they are: no --paper")
        if any(self.noise) or self.seed is not None or len(self.variants) > 1:
            problem = (
                "your own documents (--data) go as they are: no --noise or --seed, one variant"
            )
            raise InputError(problem)
        return [read_documents(task, self.data, next(iter(self.variants), None), root)]


class RunPlan:
    def __init__(
        self, session: Session, task: Task, setups: Sequence[Setup], settings: RunSettings
    ) -> None:
        self._settings = settings
        self.incomplete: dict[str, str] = {}  # after `run`: why items still have no reply
        datasets = settings.datasets(task, session.workspace.root)
        if not (count := datasets[0].count(settings.count)):
            raise _needs_count(task, session.workspace.thresholds)
        require_feasible(count * settings.repeats * len(setups) * len(datasets))
        self._groups = [
            [
                Collector(session, Condition("run", setup, dataset, repeat), count, settings.fresh)
                for repeat in range(settings.repeats)
            ]
            for setup, dataset in product(setups, datasets)
        ]

    def estimates(self) -> list[Estimate]:
        collectors = (each for group in self._groups for each in group)
        return [estimate(each.condition, each.result.missing) for each in collectors]

    def record_changes(self) -> None:
        for group in self._groups:
            for collector in group:
                collector.record_changes()

    async def run(self) -> list[list[Result]]:
        """For each setup and dataset, the result of each repeat. Repeats are never added up."""
        for group in self._groups:
            label = self._label(group[0].condition)
            for number, collector in enumerate(group, 1):
                suffix = f", repeat {number}" if len(group) > 1 else ""
                await collector.collect(label + suffix, self._settings.concurrency)
                if why := collector.shortfall:
                    self.incomplete.setdefault(label, why)
        return [[collector.result for collector in group] for group in self._groups]

    def _label(self, condition: Condition) -> str:
        details: list[str] = [condition.label]
        if len(self._settings.variants) > 1:
            details.append(condition.dataset.variant)
        if len(self._settings.noise) > 1:
            details.append(f"noise {condition.dataset.noise}")
        if condition.dataset.is_on_paper:
            details.append(condition.dataset.paper)
        return listed(details)


def _needs_count(task: Task, thresholds: Thresholds) -> InputError:
    least = trials_to_meet(0, 0, thresholds.target, thresholds.confidence)
    fix = f"Give -n, such as -n {max(100, least or 0)}, or let `tasks evaluate {task.id}` choose."
    if least and task.trials == "item":
        fix += f" It takes {least} correct replies in a row to show {thresholds.target * 100:g}%."
    return InputError(f"{task.id} declares no size", fix=fix)
