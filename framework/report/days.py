"""Prints a load test as a table or JSON: the levels, then what they mean."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from framework import limits
from framework.load.day.arrivals import duration_text
from framework.load.day.headroom import LATENCIES, MOST_LEVELS
from framework.load.day.level import JobLevel, Level
from framework.load.day.plan import DayPlan
from framework.load.day.recorded import Day, Job
from framework.load.level import JITTER_S
from framework.report import figures
from framework.report.deployments import show_deployments, without_credentials
from framework.report.terminal import say, show, show_json, show_table, styled, word
from framework.report.verdicts import fields_note
from framework.results.statistics import Interval
from framework.words import joined, listed, phrase, sentences

_LONG_S = 4 * 3600
_STYLES = {True: "green", False: "red", None: "yellow"}
COLUMNS = ("on_time", "on_time_bounds", "correct", "good", "p50", "p95", "added")


def job_label(job: Job) -> str:
    """The task, and what tells its documents from the usual ones. It names no file."""
    dataset = job.dataset
    details = [phrase("brief.own")] if dataset.name else dataset.departures
    return joined([job.asked.task, *details], " / ", " / ")


def show_schedule(plans: Sequence[DayPlan], stderr: bool) -> None:
    """Say how long the levels take, and whether that can be enough."""
    lines = []
    for plan in plans:
        route, steps = plan.day.route, plan.steps
        if route.scales:
            total = duration_text(sum(step.seconds for step in steps))
            levels = (phrase("load.planned", scale=n.scale, s=n.seconds) for n in steps)
            lines.append(phrase("load.schedule", levels=listed(levels), total=total))
        else:
            key = "load.search_fixed" if route.duration_s else "load.search"
            [(scale, seconds)] = steps
            values = {"scale": scale, "s": seconds, "time": duration_text(seconds)}
            lines.append(phrase(key, most=MOST_LEVELS, **values))
        if not route.duration_s:
            is_long = max(step.seconds for step in steps) > _LONG_S
            lines += [phrase("load.may_stretch"), *[phrase("load.rare_job")] * is_long]
    for line in dict.fromkeys(lines):
        (say if stderr else show)(line)


def show_day(day: Day, confidence: float, as_json: bool) -> None:
    if as_json:
        show_json(_day_json(day, confidence))
        return
    show(f"\n{day.setup.name}", "bold")
    rows = [
        [
            f"{level.step.scale:.3g}",
            styled(word(f"holds.{job.holds}"), _STYLES[job.holds]),
            job_label(day.jobs[at]),
            *cells(job),
        ]
        for level in day.levels
        for at, job in enumerate(level.jobs)
    ]
    if rows:
        keys = [word(f"load.col_{name}") for name in ("scale", "holds", "job")]
        show_table([*keys, *(f">{word(f'load.col_{name}')}" for name in COLUMNS)], rows, keys=3)
        show()
    show_deployments((day.setup, run) for run in day.runs)
    show(summary(day), "bold")
    for note in notes(day, confidence):
        show(note)


def cells(job: JobLevel) -> list[str]:
    """A job's figures, in the order of `COLUMNS`."""
    return [
        f"{job.on_time:,}/{job.sent:,}",
        figures.bounds(Interval(job.on_time_low, job.on_time_high)) if job.sent else "-",
        f"{job.correct:,}/{job.sent:,}",
        figures.number(job.good_per_hour) if job.sent else "-",
        *(
            "≥" * (job.unanswered > 0 and (each or 0) >= job.deadline_s) + figures.seconds(each)
            for each in (job.latency_p50_s, job.latency_p95_s)
        ),
        figures.seconds(job.added_wait_s),
    ]


def _day_json(day: Day, confidence: float) -> dict[str, Any]:
    finding, is_complete = day.finding, not day.next_step

    def level_json(level: Level) -> dict[str, Any]:
        first = level.breaks_first
        jobs = [
            asdict(found) | {"data": job.dataset.name, "paper": job.dataset.paper}
            for found, job in zip(level.jobs, day.jobs, strict=True)
        ]
        return {
            "scale": level.step.scale,
            "duration_s": level.step.seconds,
            "holds": level.holds,
            "void": level.is_void,
            "breaks_first": None if first is None else level.jobs[first].task,
            "jobs": jobs,
        }

    return {
        "model": day.setup.name,
        "headroom": finding.headroom if is_complete else None,
        "at_least": finding.at_least and is_complete,
        "servers": finding.servers if is_complete else None,
        "computed": ["servers"],
        "breaks_first": level_json(finding.failed)["breaks_first"] if finding.failed else None,
        "complete": is_complete,
        "reuse": day.reuse,
        "summary": summary(day),
        "notes": notes(day, confidence),
        "levels": list(map(level_json, day.levels)),
    }


def summary(day: Day, names: Sequence[str] = ()) -> str:
    """The headroom and the servers, or why there are none; then the job that breaks first."""
    finding = day.finding
    if day.next_step:
        return phrase("load.incomplete")
    if finding.headroom is None:
        is_few = any(job.doubt == "few" for level in day.levels for job in level.jobs)
        key = "none_holds" if finding.failed else "too_few" if is_few else "undecided"
        found = [phrase(f"load.{key}")]
    else:
        key = "load.fewer_may_do" if finding.fewer_may_do else "load.servers"
        kind = "hosted_" * day.setup.may_cost + ("at_least" if finding.at_least else "headroom")
        found = [phrase(f"load.{kind}", x=finding.headroom)]
        found += [phrase(key, n=finding.servers)] * (not day.setup.may_cost)
    if level := finding.failed:
        at = level.breaks_first or 0
        job, lowest = level.jobs[at], day.levels[0].jobs[at]
        now, before = (f"{each.correct:,}/{each.answered:,}" for each in (job, lowest))
        why = phrase(f"breaks.{job.limit}", **asdict(job), now=now, before=before)
        name = names[at] if names else job_label(day.jobs[at])
        found.append(phrase("load.breaks", job=name, scale=level.step.scale, why=why))
    return sentences(found)


def notes(day: Day, confidence: float, private: bool = True) -> list[str]:
    """Unless `private`, no error about an own document is quoted: it may repeat the text."""
    found = [_doubt_note(day, level) for level in day.levels if level.holds is None]
    inaccurate = day.below_target(confidence)
    for at, job in enumerate(day.jobs):
        measured, name = [level.jobs[at] for level in day.levels], job_label(job)
        if at in inaccurate:
            (right, answered), target = inaccurate[at], f"{100 * job.asked.target:g}%"
            found.append(phrase("load.inaccurate", job=name, k=right, n=answered, target=target))
        fastest = min((n.fastest_s for n in measured if n.fastest_s), default=0)
        if fastest > job.asked.deadline_s:
            found.append(phrase("load.hopeless", job=name, s=figures.seconds(fastest)))
        if error := next((each.error for each in measured if each.error), None):
            error = error if private or not job.dataset.name else "…"
            count, error = sum(each.errors for each in measured), without_credentials(error)
            found.append(phrase("load.errors", job=name, n=count, error=error))
        if partial := fields_note(job.dataset.task):
            found.append(phrase("said.named", name=name, text=partial))
    every = [job for level in day.levels for job in level.jobs]
    if unanswered := sum(job.unanswered for job in every):
        found.append(phrase("load.gave_up", n=unanswered))
    if late := max((job.client_late_p99_s or 0 for job in every), default=0):
        key = "load.client_late" if late > JITTER_S else "load.client_on_time"
        found.append(phrase(key, ms=1000 * late))
    return found + [phrase("own.reuse")] * day.reuse


def _doubt_note(day: Day, level: Level) -> str:
    """Why a level cannot be told, by the job that is furthest from it."""
    doubtful = (at for at, job in enumerate(level.jobs) if job.doubt)
    at = min(doubtful, key=lambda n: (level.jobs[n].doubt != "client", level.jobs[n].on_time_low))
    job, (scale, seconds) = level.jobs[at], level.step
    values = {"scale": scale, "job": job_label(day.jobs[at]), "k": job.on_time, "n": job.sent}
    needed = seconds * (job.settles_at or 0) / (job.sent or 1)
    longer = max(LATENCIES * (job.latency_p50_s or 0), 2 * seconds, needed)
    longer = min(max(longer, day.route.usual_seconds(scale)), limits.LEVEL_SECONDS)
    key = "edge" if job.doubt == "few" and not job.settles_at else job.doubt
    return phrase(f"load.doubt_{key}", least=job.settles_at, s=longer, **values)
