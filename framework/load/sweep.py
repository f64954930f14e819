"""`tasks sweep`: rising concurrency, each level on items that no earlier request has used."""

import os
from collections.abc import Callable, Container, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain, islice

from framework.archive.format import LevelPlan
from framework.archive.store import LAST, UNFINISHED
from framework.errors import InputError
from framework.items.dataset import Dataset
from framework.items.item import Item
from framework.items.sources import source_digest
from framework.load.recorded import Sweep, latest_sweep, with_run
from framework.load.rounds import (
    MOST_ITEMS,
    SETTLING,
    Round,
    first_items,
    further_rounds,
    next_round,
)
from framework.load.timed import LevelItems, may_resume, require_askable, run_level, why_no_finding
from framework.load.unused import Unused
from framework.results.overview import task_overview
from framework.results.reasons import state_reason
from framework.results.result import Condition
from framework.results.state import Status, task_status
from framework.running.cost import Estimate
from framework.running.sender import Sender, open_sender
from framework.running.session import Session
from framework.spec.task import Task
from framework.targets.connections import allow_connections
from framework.words import listed, phrase

_COOL_DOWN_AHEAD = 3  # items for each worker that are made before the clock starts
_COOL_DOWN_MOST = 25  # for each worker, so that one hung request cannot cost without limit
# For each worker. No page is rendered while the clock runs, and own documents are scarce.
_COOL_DOWN_FIXED = 6
_ANYWAY = "To sweep it anyway, add --force."


@dataclass(frozen=True, slots=True)
class SweepSettings:
    levels: Sequence[int] = (1, 2, 4, 8, 16, 32)
    items: int | None = None
    max_latency_s: float = 30.0
    force: bool = False
    fresh: bool = False  # do not take up an interrupted sweep
    reuse: bool = False  # own documents may be sent more than once


class SweepPlan:
    """One task on one model. It takes up an interrupted sweep that had the same settings."""

    def __init__(
        self, session: Session, condition: Condition, settings: SweepSettings, forced: bool
    ) -> None:
        self._session, self.condition, setup = session, condition, condition.setup
        self.incomplete: dict[str, str] = {}  # after `run`: why a level did not finish
        dataset = condition.dataset
        require_askable(condition)
        levels, items = sorted(settings.levels), settings.items
        allow_connections(levels[-1])
        plan = LevelPlan(
            os.urandom(6).hex(),
            levels,
            items,
            settings.max_latency_s,
            forced,
            0,
            items or MOST_ITEMS,
            settings.reuse and bool(dataset.name),
        )
        self._sweep = Sweep(condition, plan)
        last = None if settings.fresh else latest_sweep(session.history, condition, finished=False)
        is_alike = last and replace(last.plan, sweep=plan.sweep, last_index=0) == plan
        if last and is_alike and last.next_round and may_resume(setup, last.runs):
            self._sweep = last
        self._unused = Unused(session.history, plan.reuse)
        self._unused.require(condition, self._reserved(), "Lower --concurrency or --items")

    def _reserved(self) -> int:
        """The most own documents that the first rounds of the remaining levels take."""
        plan = self._sweep.plan
        levels = (level for level in plan.levels if level not in self._sweep.measured)
        return sum(first_items(n, plan) + n + _COOL_DOWN_FIXED * (n - 1) for n in levels)

    def _has_documents_for(self, due: Round) -> bool:
        """Whether own documents suffice for a further round, and then for the remaining levels."""
        if due.concurrency not in self._sweep.measured:
            return True
        needed = self._reserved() + due.items + (due.warm_ups + _COOL_DOWN_FIXED) * due.concurrency
        return len(self._unused.next_documents(self.condition, needed)) == needed

    def estimates(self) -> list[Estimate]:
        """The first round of each level, and as the follow-up all that could be sent beyond it."""
        plan, measured = self._sweep.plan, self._sweep.measured
        usual = most = 0
        for level in plan.levels:
            cool_down = _COOL_DOWN_MOST * (level - 1)
            if level not in measured:
                # A warm-up request and about one cool-down request for each worker.
                usual += first_items(level, plan) + 2 * level - 1
                most += first_items(level, plan) + level + cool_down
            most += sum(each + SETTLING * level + cool_down for each in further_rounds(level, plan))
        return [self._unused.estimate(self.condition, usual, most)]

    async def run(self) -> Sweep:
        session, condition = self._session, self.condition
        if done := self._sweep.levels:
            kept = listed(str(level.concurrency) for level in done)
            session.notify(phrase("sweep.resuming", levels=kept))
        stopped = session.standings[condition.setup.name].given_up
        while (due := self._sweep.next_round) and not stopped:
            if condition.dataset.name:  # a round takes more documents than it sends
                self._unused = Unused(session.history, self._sweep.plan.reuse)
                if not self._has_documents_for(due) and not (due := self._skip_doubts()):
                    break
            stopped = await self._measure(due, self._unused.items(condition))
        if due:
            why = phrase("sweep.unfinished", n=due.concurrency, why=stopped)
            self.incomplete[condition.full_label] = why
        return self._sweep

    def _skip_doubts(self) -> Round | None:
        """Go on to the next level, and leave the doubts that no document is left to settle."""
        sweep = self._sweep
        due = next_round(sweep.levels, replace(sweep.plan, most_items=0))
        if due is None:
            (sweep.runs[-1].folder / LAST).touch()
            self._session.notify(phrase("sweep.no_documents"))
        return due

    async def _measure(self, due: Round, unused: Iterator[Item]) -> str | None:
        """Measure one round and add it to the sweep. If that fails, return why."""
        session, condition, concurrency = self._session, self.condition, due.concurrency
        others = concurrency - 1
        is_fixed = condition.dataset.is_on_paper or bool(condition.dataset.name)
        made_ahead = _COOL_DOWN_FIXED if is_fixed else _COOL_DOWN_AHEAD
        sizes = (due.warm_ups * concurrency, due.items, made_ahead * others)
        warm_up, timed, ahead = (list(islice(unused, size)) for size in sizes)
        await session.render([condition], [*warm_up, *timed, *ahead])
        cool_down = chain(ahead, () if is_fixed else unused)
        items = LevelItems(warm_up, timed, islice(cool_down, _COOL_DOWN_MOST * others))
        plan = replace(self._sweep.plan, last_index=(ahead or timed)[-1].index)
        sources = None if is_fixed else source_digest(condition.task)  # of generated text only
        key = "sweep.level_again" if concurrency in self._sweep.measured else "sweep.level"
        label = phrase(key, label=condition.full_label, n=concurrency)
        async with open_sender(
            session, condition, timed, len(timed), concurrency, level=plan, sources=sources
        ) as sender:
            with session.progress(label, len(warm_up) + len(timed)) as advance:
                await run_level(sender, items, concurrency, advance)
            if why := sender.why_stopped or await self._why_no_finding(sender, timed[0]):
                return why
        (sender.run.folder / UNFINISHED).unlink()
        sweep = with_run(session.history, self._sweep, sender.run)
        if sweep is None or sweep is self._sweep:
            return phrase("sweep.unreadable")
        self._sweep, level = sweep, sweep.measured[concurrency].level
        if not sweep.next_round:
            (sender.run.folder / LAST).touch()
        correct, sent, rate = level.correct, level.sent, level.correct_per_hour
        session.notify(
            phrase("sweep.level_done", n=concurrency, correct=correct, sent=sent, rate=rate)
        )
        return None

    async def _why_no_finding(self, sender: Sender, item: Item) -> str | None:
        """Why a whole round says nothing of capacity: the settings decided it, or an outage."""
        concurrency = sender.run.manifest.concurrency
        is_new_load = concurrency > 1 and concurrency not in self._sweep.measured
        outage = partial(phrase, f"sweep.outage{'_under_load' * is_new_load}", n=concurrency)
        return await why_no_finding(self._session, self.condition, sender, item, outage)


def plan_sweeps(
    session: Session,
    task_ids: Sequence[str],
    names: Sequence[str],
    settings: SweepSettings,
    datasets: Callable[[Task], Sequence[Dataset]],
) -> list[SweepPlan]:
    """Plan the named tasks or all adopted ones, on the named models or those with evidence."""
    named = [setup.name for setup in session.setups(names)] if names else []
    plans = []
    for status in _chosen(session, task_ids):
        chosen = datasets(status.task)
        if chosen[0].name:  # states are about generated items
            conditions = (Condition("sweep", each, chosen[0]) for each in session.setups(names))
            plans += [SweepPlan(session, each, settings, False) for each in conditions]
            continue
        forced = settings.force and _refusal(status) is not None
        papers = {"text", *(each.paper for each in chosen)}
        for name in _models(session, status, named, bool(task_ids), settings.force, papers):
            [setup] = session.setups([name])
            for dataset in chosen:
                condition = Condition("sweep", setup, dataset)
                plans.append(SweepPlan(session, condition, settings, forced))
    if not plans:
        fix = "Pilot the model first, or name both: tasks sweep ID --model NAME."
        raise InputError("no such model in models.yaml has evidence on these tasks", fix=fix)
    return plans


def _models(
    session: Session,
    status: Status,
    named: list[str],
    is_task_named: bool,
    force: bool,
    papers: Container[str],
) -> list[str]:
    """The names of the models to sweep on a task. It refuses what needs `--force`."""
    listed, refusal = session.workspace.models, None if force else _refusal(status)
    usable = [each.name for each in status.usable if each.name in listed]
    if named and not refusal:
        return [name for name in named if name in usable or is_task_named or force]
    overview = task_overview(session.history, status.task, False) if is_task_named else None
    verdicts: dict[str, str] = {}
    for each in overview.judgements if overview else ():
        dataset = each.evidence.dataset
        counts = each.name in listed and dataset.has_default_items and dataset.paper in papers
        if counts and verdicts.get(each.name) != "meets":
            verdicts[each.name] = each.verdict
    meeting = [name for name in listed if verdicts.get(name) == "meets"]
    if not refusal:
        return [*dict.fromkeys(usable + meeting)] or (list(listed) if force else [])
    if not meeting or not set(named) <= set(meeting):
        raise _with_verdicts(refusal, verdicts)
    return named or meeting


def _chosen(session: Session, task_ids: Sequence[str]) -> list[Status]:
    status_of = partial(task_status, session.history)
    if not task_ids:
        statuses = session.history.each_task(status_of, session.leave_out)
        if chosen := [status for status in statuses if _refusal(status) is None]:
            return chosen
        fix = "Run `tasks pilot ID` first, or name a task: `tasks sweep ID`."
        raise InputError("no decision-class task is adopted yet", fix=fix)
    chosen = [status_of(session.workspace.task(each)) for each in dict.fromkeys(task_ids)]
    for status in chosen:
        status.task.require_prompt()
    return chosen


def _with_verdicts(refusal: InputError, verdicts: Mapping[str, str]) -> InputError:
    if not verdicts:
        return refusal
    found = ", ".join(f"{name}: {verdict}" for name, verdict in verdicts.items())
    fix = f"Any other task is swept on a model that meets it ({found}). {_ANYWAY}"
    return InputError(refusal.problem, fix=fix)


def _refusal(status: Status) -> InputError | None:
    task = status.task
    if task.use != "decision":
        problem = f"{task.id} is of class {task.use}, and only decision tasks are swept"
        return InputError(problem, fix=f"It is work for code: see `tasks run {task.id}`. {_ANYWAY}")
    if status.state != "adopted":
        meaning = phrase(f"meaning.{status.state}")
        problem = f"{task.id} is {status.state} ({meaning}), and only adopted tasks are swept"
        return InputError(problem, fix=f"{state_reason(status)} {_ANYWAY}")
    return None
