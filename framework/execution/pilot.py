"""The pilot: the same few items for every model, and a follow-up while all are perfect."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from framework.analysis.adoption import all_perfect, follow_up_counts
from framework.analysis.evidence import Condition
from framework.analysis.status import Status, task_status
from framework.execution.collect import Collection
from framework.execution.session import Session, require_sound_answers
from framework.execution.spending import Estimate
from framework.models.settings import budget
from framework.spec.errors import InputError
from framework.spec.model import Model
from framework.spec.task import Task


@dataclass(frozen=True, slots=True)
class PilotResult:
    status: Status
    incomplete: dict[str, str]  # by model: why items still lack a reply


@dataclass(slots=True)
class Pilot:
    session: Session
    task: Task
    models: Sequence[Model]
    items: int | None = None  # given, it is exact: no catching up and no follow-up
    fresh: bool = False
    _collections: list[Collection] = field(init=False)
    _follow_ups: list[int] = field(init=False)  # settled first: the estimate must cover them

    def __post_init__(self) -> None:
        conditions = [Condition.default("pilot", self.task, model) for model in self.models]
        replaced = {model.name for model in self.models} if self.fresh else set()
        kept = [each.entrant for each in self._status().models if each.entrant.name not in replaced]
        # A model that is added later is brought up to the others' count.
        thresholds = self.session.workspace.thresholds
        counts = [max(entrant.outcomes, default=-1) + 1 for entrant in kept]
        count = self.items or max([thresholds.items, *counts])
        settled = self.items or any(each.usable and not all_perfect([each]) for each in kept)
        self._follow_ups = [] if settled else [n for n in follow_up_counts(thresholds) if n > count]
        require_sound_answers(conditions[0], map(conditions[0].item, range(min(count, 12))))
        self._collections = [
            Collection.plan(self.session, condition, count, self.fresh) for condition in conditions
        ]

    def _status(self) -> Status:
        return task_status(self.session.workspace, self.session.archive, self.task)

    def estimates(self) -> list[Estimate]:
        found = []
        for each in self._collections:
            counts = each.evidence.tally.counts
            last = max(self._follow_ups, default=0) if counts.correct == counts.sent else 0
            found.append(each.estimate(range(each.count, last)))
        return found

    def declare(self) -> None:
        for collection in self._collections:
            collection.declare()

    async def run(self) -> PilotResult:
        result = await self._collect()
        for total in self._follow_ups:
            if result.incomplete or not self._goes_on(result.status):
                break
            self.session.notify(f"Every usable model is perfect so far: going on to {total} items.")
            usable = {entrant.name for entrant in result.status.verdict.usable}
            self._collections = [
                Collection.plan(self.session, each.evidence.condition, total)
                for each in self._collections
                if each.evidence.model.name in usable
            ]
            result = await self._collect()
        return result

    def _goes_on(self, status: Status) -> bool:
        usable = status.verdict.usable
        if not any(entrant.name == model.name for entrant in usable for model in self.models):
            return False
        # With one GPU the models take turns: the next one may settle it on twelve items.
        waiting = self.session.workspace.models.keys() - {e.entrant.name for e in status.models}
        return all_perfect(usable) and (len(usable) > 1 or not waiting)

    async def _collect(self) -> PilotResult:
        for collection in self._collections:
            await collection.complete(f"{self.task.id} on {collection.evidence.model.name}")
        status = self._status()
        too_small = {each.entrant.name for each in status.models if each.entrant.overflows}
        incomplete = {
            each.evidence.model.name: each.shortfall
            for each in self._collections
            if each.missing and each.evidence.model.name not in too_small
        }
        shown = {each.entrant.name for each in status.models if each.entrant.outcomes}
        for evidence in (each.evidence for each in self._collections):
            if evidence.model.name in shown & incomplete.keys() and not evidence.tally.outcomes:
                incomplete[evidence.model.name] += " The figures shown are from before --fresh."
        return PilotResult(status, incomplete)


def plan_pilots(
    session: Session,
    task_ids: Sequence[str],
    models: Sequence[Model],
    items: int | None = None,
    fresh: bool = False,
) -> list[Pilot]:
    """With no ids, every task that has a generator; a broken one is then left out."""
    workspace = session.workspace
    if task_ids:
        tasks = [workspace.task(task_id) for task_id in dict.fromkeys(task_ids)]
        return [Pilot(session, task, models, items, fresh) for task in tasks]
    # A fault in a model's settings or in the archive is no one task's.
    _ = [budget(model, 1) for model in models], session.archive.all
    tasks, broken = workspace.tasks()
    pilots = []
    for task in tasks:
        try:
            pilots += [Pilot(session, task, models, items, fresh)] if task.generator else []
        except InputError as error:
            broken[task.id] = error
    for problem in broken.values():
        session.notify(f"Left out: {problem}")
    return pilots
