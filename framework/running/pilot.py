"""`tasks pilot`: the same few items for every model, and a follow-up while all are perfect."""

from collections.abc import Sequence

from framework.items.dataset import generated
from framework.results.result import Condition
from framework.results.state import Status, follow_up_counts, task_status
from framework.running.collect import Collector
from framework.running.cost import Estimate, estimate
from framework.running.session import Session, require_sound_items
from framework.spec.task import Task
from framework.targets.setup import Setup
from framework.words import phrase


class PilotPlan:
    """One task's pilot. A given number of `items` is exact: no catching up and no follow-up."""

    def __init__(
        self, session: Session, task: Task, setups: Sequence[Setup], items: int | None, fresh: bool
    ) -> None:
        self._session, self.task = session, task
        self.incomplete: dict[str, str] = {}  # after `run`: why items still have no reply
        dataset, thresholds = generated(task), session.workspace.thresholds
        replaced = {setup.name for setup in setups} if fresh else set()
        kept = [each for each in self._status().results if each.name not in replaced]
        # A model that is added later is brought up to the others' count.
        counts = [max(result.outcomes, default=-1) + 1 for result in kept]
        count = items or max([thresholds.items, *counts])
        # The follow-up is planned now, because the estimate must cover it.
        is_settled = items or any(each.is_usable and not each.counts.is_perfect for each in kept)
        totals = [] if is_settled else follow_up_counts(thresholds)
        self._follow_ups = [total for total in totals if total > count]
        require_sound_items(task, dataset.sample(range(count)))
        self._collectors = [
            Collector(session, Condition("pilot", setup, dataset), count, fresh) for setup in setups
        ]

    def estimates(self) -> list[Estimate]:
        found = []
        for result in (collector.result for collector in self._collectors):
            last = max(self._follow_ups, default=0) if result.counts.is_perfect else 0
            found.append(estimate(result.condition, result.missing, range(result.due, last)))
        return found

    def record_changes(self) -> None:
        for collector in self._collectors:
            collector.record_changes()

    async def run(self) -> Status:
        status = await self._collect()
        for total in self._follow_ups:
            usable = {result.name for result in status.usable}
            going_on = [each.condition for each in self._collectors if each.result.name in usable]
            # With one GPU the models take turns, and the next one may settle it on twelve items.
            waiting = self._session.workspace.models.keys() - {r.name for r in status.results}
            if (
                self.incomplete
                or not (going_on and status.all_perfect)
                or (waiting and len(usable) < 2)
            ):
                break
            self._session.notify(phrase("progress.follow_up", n=total))
            self._collectors = [Collector(self._session, each, total) for each in going_on]
            status = await self._collect()
        return status

    def _status(self) -> Status:
        return task_status(self._session.history, self.task)

    async def _collect(self) -> Status:
        for collector in self._collectors:
            await collector.collect(collector.condition.label)
        status = self._status()
        too_small = {result.name for result in status.results if result.overflow}
        for collector in self._collectors:
            if (why := collector.shortfall) and collector.result.name not in too_small:
                self.incomplete[collector.condition.label] = why
        return status


def plan_pilots(
    session: Session,
    task_ids: Sequence[str],
    setups: Sequence[Setup],
    items: int | None,
    fresh: bool,
) -> list[PilotPlan]:
    """Plan the named tasks, or else every task that has a generator and is not broken."""
    if task_ids:
        tasks = [session.workspace.task(task_id) for task_id in dict.fromkeys(task_ids)]
        return [PilotPlan(session, task, setups, items, fresh) for task in tasks]

    def plan(task: Task) -> PilotPlan | None:
        return PilotPlan(session, task, setups, items, fresh) if task.generator else None

    return [each for each in session.history.each_task(plan, session.leave_out) if each]
