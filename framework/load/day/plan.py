"""`tasks load`: the jobs of an office at once, at multiples of their peak rate."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, replace

from framework import limits
from framework.archive.store import LAST, UNFINISHED
from framework.errors import InputError
from framework.load.day.arrivals import Step
from framework.load.day.headroom import MOST_LEVELS, USUAL_LEVELS, Route
from framework.load.day.recorded import Day, Job, latest_day, route_for, with_step
from framework.load.day.sending import FEWER, run_step
from framework.load.timed import may_resume, require_askable
from framework.load.unused import Unused
from framework.running.cost import Estimate
from framework.running.session import Session
from framework.targets.setup import Setup
from framework.words import listed, phrase


@dataclass(frozen=True, slots=True)
class DaySettings:
    scales: Sequence[float] = ()  # none: search for the headroom
    duration_s: float | None = None
    fresh: bool = False  # do not take up an interrupted load test
    reuse: bool = False  # own documents may be sent more than once


class DayPlan:
    """One office on one model. It takes up an interrupted load test that had the same settings."""

    def __init__(
        self, session: Session, setup: Setup, jobs: Sequence[Job], settings: DaySettings
    ) -> None:
        self._session, self._conditions = session, [job.on(setup) for job in jobs]
        self.incomplete: dict[str, str] = {}  # after `run`: why a step did not finish
        for condition in self._conditions:
            require_askable(condition)
        reuse = settings.reuse and any(job.dataset.name for job in jobs)
        route = route_for(jobs, settings.scales, settings.duration_s, reuse)
        self.day = Day(setup, jobs, route, os.urandom(6).hex(), reuse)
        last = None if settings.fresh else latest_day(session.history, setup, jobs, finished=False)
        is_alike = last and (last.route, last.reuse) == (route, reuse)
        if last and is_alike and last.next_step and may_resume(setup, last.runs):
            self.day = last
        for step in self.steps:
            _require_feasible(step, route)
        self._unused = Unused(session.history, reuse)
        self._require_documents(self._usual_steps())

    @property
    def steps(self) -> list[Step]:
        """The levels that are left. For a search, the one at the peak stands for them."""
        route, done = self.day.route, {level.step.scale for level in self.day.levels}
        if not route.scales:
            return [route.level(min(1, route.top_scale))]
        again = [step for step in [self.day.next_step] if step and step.scale in done]
        return again + [route.level(scale) for scale in route.scales if scale not in done]

    def _usual_steps(self) -> list[Step]:
        route, left = self.day.route, max(1, USUAL_LEVELS - len(self.day.levels))
        return self.steps if route.scales else route.bursts[:2] + self.steps * left

    def _requests(self, job: Job, steps: Sequence[Step]) -> int:
        return sum(step.requests(job.asked.per_s, len(self.day.jobs)) for step in steps)

    def _require_documents(self, steps: Sequence[Step]) -> None:
        for job, condition in zip(self.day.jobs, self._conditions, strict=True):
            key = (job.asked.task, job.dataset.key)
            sharing = (n for n in self.day.jobs if (n.asked.task, n.dataset.key) == key)
            self._unused.require(condition, sum(self._requests(n, steps) for n in sharing), FEWER)

    def estimates(self) -> list[Estimate]:
        """Each job's requests. The follow-up is all that a search or a longer level could add."""
        route, usual, found = self.day.route, self._usual_steps(), []
        tried = usual if route.scales else [route.level(route.top_scale)] * MOST_LEVELS
        most = route.bursts + [each for step in tried for each in route.at_most(step)]
        for job, condition in zip(self.day.jobs, self._conditions, strict=True):
            counts = [self._requests(job, steps) for steps in (usual, most)]
            levels = [
                {"scale": n.scale, "duration_s": n.seconds, "sent": n.arrivals(job.asked.per_s)}
                for n in self.steps
            ]
            details = {"duration_s": max(n.seconds for n in self.steps), "levels": levels}
            estimate = self._unused.estimate(condition, counts[0], max(counts))
            found.append(replace(estimate, details=details | {"search": not route.scales}))
        return found

    async def run(self) -> Day:
        session, setup = self._session, self.day.setup
        if done := self.day.levels:
            kept = listed(f"{level.step.scale:g}" for level in done)
            session.notify(phrase("load.resuming", scales=kept))
        stopped = session.standings[setup.name].given_up
        while (step := self.day.next_step) and not stopped:
            stopped = await self._measure(step)
        if step:
            self.incomplete[setup.name] = phrase("load.unfinished", step=step.label, why=stopped)
        else:
            (self.day.runs[-1].folder / LAST).touch()
        return self.day

    async def _measure(self, step: Step) -> str | None:
        """Measure one step and add it to the day. If that fails, return why."""
        try:
            _require_feasible(step, self.day.route)
            self._require_documents([step])
        except InputError as error:  # in a search, whose levels so far stand
            return str(error)
        runs, why = await run_step(self._session, self.day, step, self._unused)
        if why:
            return why
        for run in runs:
            (run.folder / UNFINISHED).unlink()
        if (day := with_step(self._session.history, self.day, runs)) is None:
            return phrase("load.unreadable")
        self.day = day
        for level in (each for each in day.levels if each.step == step):
            self._session.notify(phrase("load.done", word=phrase(f"holds.{level.holds}")))
        return None


def _require_feasible(step: Step, route: Route) -> None:
    if route.scales and step.seconds > limits.LEVEL_SECONDS:
        problem = f"at scale {step.scale:g}, the rarest job needs {step.seconds / 3600:,.0f} hours"
        raise InputError(problem, fix="Raise --scale, leave that job out, or give --duration.")
    if route.scales and not any(map(step.arrivals, route.rates)):
        problem = f"at scale {step.scale:g}, no document arrives in {step.seconds:g} s"
        raise InputError(problem, fix="Raise --scale or --duration, or leave --duration out.")
    if (count := sum(map(step.arrivals, route.rates))) > limits.ITEMS:
        problem = f"scale {step.scale:g} has {count:,} arrivals; the limit is {limits.ITEMS:,}"
        raise InputError(problem, fix=f"{FEWER}.")
