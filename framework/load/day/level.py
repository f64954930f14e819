"""The figures of one level of a load test, and whether it holds."""

import math
from array import array
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from operator import sub
from statistics import fmean, median
from typing import Literal

from framework.archive.format import LoadPlan
from framework.load.day.arrivals import Step
from framework.load.day.backlog import Flights, trend
from framework.load.level import JITTER_S, percentile
from framework.results.bounds import bounds, is_above, is_below, trials_to_settle
from framework.results.result import Scored
from framework.results.statistics import drop_p
from framework.targets.faults import is_timeout

ON_TIME = 0.95

_SHORTEST = 4  # latencies that a level must last to show anything
_FALSE_FALL = 0.01  # the chance that some job of a level seems less accurate by luck
_STALL = 0.1  # of the deadline

Limit = Literal["errors", "late", "queue", "accuracy"]
Doubt = Literal["client", "few", "short", "queue"]


@dataclass(frozen=True, slots=True)
class JobLevel:
    """One job at one level. The fields are its JSON keys."""

    task: str
    sent: int
    correct: int
    on_time: int
    good: int
    errors: int
    unanswered: int  # given up on; they are in the latencies, with the time that they had waited
    good_per_hour: float
    on_time_low: float
    on_time_high: float
    deadline_s: float
    latency_p50_s: float | None
    latency_p95_s: float | None
    latency_mean_s: float | None
    fastest_s: float | None
    alone_p50_s: float | None
    alone_mean_s: float | None
    added_wait_s: float | None
    client_late_p99_s: float | None
    error: str | None  # the commonest one
    settles_at: int | None  # about so many arrivals would settle its on-time share
    limit: Limit | None  # why it does not hold
    doubt: Doubt | None  # why that cannot be told

    @property
    def answered(self) -> int:
        return self.sent - self.errors - self.unanswered

    @property
    def holds(self) -> bool | None:
        return False if self.limit else None if self.doubt else True


@dataclass(frozen=True, slots=True)
class Level:
    step: Step
    jobs: tuple[JobLevel, ...]
    carried: float  # the scale at which the server got through it
    is_queueing: bool

    @property
    def holds(self) -> bool | None:
        if any(job.limit for job in self.jobs):
            return False
        return None if any(job.doubt for job in self.jobs) else True

    @property
    def is_void(self) -> bool:
        return self.holds is None and any(job.doubt == "client" for job in self.jobs)

    @property
    def breaks_first(self) -> int | None:
        """Of the jobs that fail, the place of the one that is latest, or nearest its deadline."""

        def strain(at: int) -> tuple[float, float]:
            job = self.jobs[at]
            return -job.on_time / job.sent, (job.latency_p95_s or 0) / job.deadline_s

        return max((at for at, job in enumerate(self.jobs) if job.limit), key=strain, default=None)


class Tally:
    """One job's records, reduced to a few numbers each, so that a long level fits in memory."""

    def __init__(self, task: str, plan: LoadPlan, scores: Iterable[Scored]) -> None:
        self.task, self.plan = task, plan
        self.counts, self.faults = Counter[str](), Counter[str]()
        self.start, self.last_due, self.end, self.fastest = math.inf, 0.0, 0.0, math.inf
        # Of each request that did not fail at once, and then of the replay without other jobs.
        self.due, self.started, self.ended, self.alone = (array("d") for _ in range(4))
        self.client_late, self.good_ends = array("d"), array("d")
        for each in scores:
            self._add(each)

    def _add(self, scored: Scored) -> None:
        record, score, fault, _ = scored
        reply, deadline = record.reply, self.plan.deadline_s
        latency = reply.ended - record.due
        is_waiting = bool(fault and (fault.kind == "unanswered" or is_timeout(fault)))
        if not fault:
            self.fastest = min(self.fastest, reply.latency)
        if record.phase == "alone" and (is_waiting or not fault):
            self.alone.append(latency)
        if record.phase != "timed" or record.timing is None:
            return
        self.start, self.end = min(self.start, record.due), max(self.end, reply.ended)
        self.last_due = max(self.last_due, record.due)
        self.client_late.append(late := max(0.0, reply.started - record.due))
        ours = late + 2 * record.timing.client_lag_s  # the lag is half of a stall
        wait = math.inf if fault else latency
        is_correct, is_on_time = score.outcome == "correct", wait <= deadline
        found = {"sent": True, "correct": is_correct, "on_time": is_on_time}
        found |= {"good": is_correct and is_on_time, "unanswered": is_waiting}
        found["errors"] = bool(fault) and not is_waiting
        # What the level would show without this client's own delays.
        if wait - ours <= deadline:
            found["on_time_but_for_us"] = True
        elif ours <= max(JITTER_S, _STALL * deadline):
            found["late_anyway"] = True
        self.counts.update(name for name, is_so in found.items() if is_so)
        if found["good"]:
            self.good_ends.append(reply.ended)
        if fault and not is_waiting:
            self.faults[fault.message] += 1
        else:
            self.due.append(record.due)
            self.started.append(reply.started)
            self.ended.append(reply.ended)

    def flights(self, starts: Sequence[float], origin: float) -> Flights:
        order = sorted(range(len(starts)), key=starts.__getitem__)
        times = (array("d", (each[at] - origin for at in order)) for each in (starts, self.ended))
        return Flights(self.fastest if math.isfinite(self.fastest) else 0, *times)


def measure_level(step: Step, tallies: Sequence[Tally], confidence: float) -> Level:
    sent = sum(each.counts["sent"] for each in tallies)
    lost = sum(each.counts["errors"] + each.counts["unanswered"] for each in tallies)
    first, last = min(n.start for n in tallies), max(n.last_due for n in tallies)
    span = max(max(n.end for n in tallies) - first, step.seconds, 1e-6)
    waiting = [each.flights(each.due, first) for each in tallies]
    seconds = max(last - first, 0) if step.seconds else 0
    queue = trend(waiting, seconds)
    at_server = trend([each.flights(each.started, first) for each in tallies], seconds)
    jobs = []
    for tally, flights in zip(tallies, waiting, strict=True):
        job = _job_level(tally, first, step.seconds or span, confidence)
        job = _judged(_with_added_wait(job, queue != "steady"), tally, confidence)
        if queue != "steady" and not job.limit and flights.grows(seconds):
            if at_server == "steady":
                job = replace(job, doubt="client")
            elif queue == "building":
                job = replace(job, limit="queue", doubt=None)
            else:
                job = replace(job, doubt="queue")
        jobs.append(job)
    return Level(step, tuple(jobs), step.work * (1 - lost / (sent or 1)) / span, queue != "steady")


def _job_level(tally: Tally, start: float, seconds: float, confidence: float) -> JobLevel:
    counts, latencies = tally.counts, array("d", map(sub, tally.ended, tally.due))
    share = bounds(counts["on_time"], counts["sent"] - counts["on_time"], confidence)
    names = ("sent", "correct", "on_time", "good", "errors", "unanswered")
    # What is still queued at the end was not done in this time.
    done = sum(ended <= start + seconds + tally.fastest for ended in tally.good_ends)
    return JobLevel(
        tally.task,
        **{name: counts[name] for name in names},
        good_per_hour=3600 * done / seconds,
        on_time_low=share.low,
        on_time_high=share.high,
        deadline_s=tally.plan.deadline_s,
        latency_p50_s=median(latencies) if latencies else None,
        latency_p95_s=percentile(latencies, 0.95),
        latency_mean_s=fmean(latencies) if latencies else None,
        fastest_s=tally.fastest if math.isfinite(tally.fastest) else None,
        alone_p50_s=median(tally.alone) if tally.alone else None,
        alone_mean_s=fmean(tally.alone) if tally.alone else None,
        added_wait_s=None,
        client_late_p99_s=percentile(tally.client_late, 0.99),
        error=tally.faults.most_common(1)[0][0] if tally.faults else None,
        settles_at=None,
        limit=None,
        doubt=None,
    )


def _with_added_wait(job: JobLevel, is_behind: bool) -> JobLevel:
    """A job that overloads the server by itself gets none: its short replay would hide that."""
    if job.alone_mean_s is None or job.latency_mean_s is None:
        return job
    if is_behind and job.alone_mean_s > 1.5 * (job.fastest_s or 0) + JITTER_S:
        return job
    return replace(job, added_wait_s=max(0.0, job.latency_mean_s - job.alone_mean_s))


def _judged(job: JobLevel, tally: Tally, confidence: float) -> JobLevel:
    """The job, judged by its on-time share. What this client's delays would decide is in doubt."""

    def is_on_time(on_time: int, late: int) -> bool | None:
        test = (on_time, late, ON_TIME, confidence)
        return True if is_above(*test) else False if is_below(*test) else None

    seen = is_on_time(job.on_time, job.sent - job.on_time)
    if seen:
        is_short = tally.plan.seconds < _SHORTEST * (job.latency_p50_s or 0)
        return replace(job, doubt="short") if is_short else job
    but_for_us = is_on_time(tally.counts["on_time_but_for_us"], tally.counts["late_anyway"])
    if seen is None:
        more = trials_to_settle(job.on_time, job.sent - job.on_time, ON_TIME, confidence)
        doubt: Doubt = "client" if but_for_us else "few"
        return replace(job, doubt=doubt, settles_at=more and job.sent + more)
    if but_for_us is False:
        return replace(job, limit="errors" if 2 * job.errors > job.sent - job.on_time else "late")
    return replace(job, doubt="client")


def with_accuracy(level: Level, lowest: Level) -> Level:
    """The level, with each job failed that is less accurate than at the lowest one."""

    def checked(job: JobLevel, base: JobLevel) -> JobLevel:
        p = drop_p(job.correct, job.answered, base.correct, base.answered)
        has_fallen = p < _FALSE_FALL / len(level.jobs) and not job.limit
        return replace(job, limit="accuracy", doubt=None) if has_fallen else job

    return replace(level, jobs=tuple(map(checked, level.jobs, lowest.jobs)))
