"""`tasks run`: any number of items under any conditions. It never touches a state."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import product

from framework.analysis.evidence import Condition, Evidence
from framework.analysis.intervals import perfect_run_to_pass
from framework.analysis.owncopy import OwnData
from framework.execution.collect import Collection
from framework.execution.session import Session
from framework.execution.spending import Estimate
from framework.spec.errors import InputError
from framework.spec.model import Model
from framework.spec.modelfile import Thresholds
from framework.spec.task import Task
from framework.synthesis.maker import item_maker


@dataclass(frozen=True, slots=True)
class RunSettings:
    count: int | None = None  # default: all of `data`, or the task's size
    concurrency: int = 1
    noise: Sequence[int] = ()
    variants: Sequence[str] = ()
    seed: int | None = None
    repeats: int = 1
    fresh: bool = False
    data: OwnData | None = None


@dataclass(frozen=True, slots=True)
class RunResult:
    """One model under one variant and noise level. Repeats show spread, and never add to n."""

    repeats: tuple[Evidence, ...]
    label: str
    incomplete: str | None = None

    @property
    def evidence(self) -> Evidence:
        return self.repeats[0]


class RunPlan:
    def __init__(
        self, session: Session, task: Task, models: Sequence[Model], settings: RunSettings
    ) -> None:
        item_maker(task)  # refuses a candidate
        self.settings = settings
        count = _count(task, settings, session.workspace.thresholds)
        seed = task.seed if settings.seed is None else settings.seed
        variants = [task.variant(name) for name in settings.variants] or [task.default_variant]
        levels = settings.noise or [0 if settings.data else task.noise]
        self._groups = []
        for model, variant, noise in product(models, variants, levels):
            first = Condition("run", task, model, seed, noise, variant, data=settings.data)
            self._groups.append(
                [
                    Collection.plan(session, replace(first, repeat=repeat), count, settings.fresh)
                    for repeat in range(settings.repeats)
                ]
            )

    def estimates(self) -> list[Estimate]:
        return [collection.estimate() for group in self._groups for collection in group]

    async def run(self) -> list[RunResult]:
        for group in self._groups:
            for collection in group:
                collection.declare()
        results = []
        for group in self._groups:
            label = self._label(group[0].evidence.condition)
            for collection in group:
                repeat = collection.evidence.condition.repeat
                suffix = f", repeat {repeat + 1}" * (len(group) > 1)
                await collection.complete(label + suffix, self.settings.concurrency)
            short = next((each.shortfall for each in group if each.missing), None)
            results.append(RunResult(tuple(each.evidence for each in group), label, short))
        return results

    def _label(self, condition: Condition) -> str:
        settings = self.settings
        details = [
            f"{condition.task.id} on {condition.model.name}",
            condition.variant if len(settings.variants) > 1 else "",
            f"noise {condition.noise}" if len(settings.noise) > 1 else "",
        ]
        return ", ".join(filter(None, details))


def _count(task: Task, settings: RunSettings, thresholds: Thresholds) -> int:
    if settings.data is not None:
        if any(settings.noise) or settings.seed is not None or len(settings.variants) > 1:
            problem = "--data takes your documents as they are: no --noise or --seed, one variant"
            raise InputError(problem)
        return min(settings.count or len(settings.data.items), len(settings.data.items))
    if count := settings.count or task.size:
        return count
    least = perfect_run_to_pass(thresholds.target, thresholds.confidence)
    fix = (
        f"Give -n, such as -n {max(100, least)}. "
        f"It takes {least} correct replies in a row to show {thresholds.target * 100:g}%."
    )
    raise InputError(f"{task.id} declares no size", fix=fix)
