"""Prints a sweep's result as a table or JSON: the levels, then what they mean."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from framework.load.capacity import RISING, rises
from framework.load.level import ENOUGH_FOR_P95, Level
from framework.load.recorded import Sweep
from framework.reply import comes_at_once
from framework.report import figures
from framework.report.deployments import show_deployments
from framework.report.terminal import local, show, show_json, show_table, word
from framework.report.verdicts import fields_note
from framework.results import cuts
from framework.targets.pricing import dollars
from framework.words import listed, phrase, sentences

_OPTIONAL_COUNTS = ("wrong", "malformed", "truncated", "empty", "errors")


def show_sweep(sweep: Sweep, as_json: bool) -> None:
    if as_json:
        show_json(_sweep_json(sweep))
        return
    condition, levels = sweep.condition, sweep.levels
    show(f"\n{local(condition.full_label)}", "bold")
    columns: dict[str, list[Any]] = {
        "at_once": [level.concurrency for level in levels],
        "reached": [f"{level.concurrency_reached:.1f}" for level in levels],
        "correct": [f"{level.correct}/{level.sent}" for level in levels],
        "first_token": [figures.seconds(level.ttft_p50_s) for level in levels],
        "first_answer": [figures.seconds(level.first_answer_p50_s) for level in levels],
        "p50": [figures.seconds(level.latency_p50_s) for level in levels],
        "p95": [
            figures.seconds(each.latency_p95_s) + ("*" if each.p95_thin else "") for each in levels
        ],
        "tokens": [figures.number(level.tokens_per_s) for level in levels],
        "rate": [figures.number(level.correct_per_hour) for level in levels],
        "rate_span": [figures.rate_span(level) for level in levels],
    }
    if any(level.cost_per_correct is not None for level in levels):
        columns["cost"] = [dollars(each.cost_per_correct) for each in levels]
    if columns["first_answer"] == columns["first_token"]:  # no reasoning came first
        del columns["first_answer"]
    headed = {word(f"sweep.col_{name}"): values for name, values in columns.items()}
    for name in _OPTIONAL_COUNTS:
        if any(values := [getattr(level, name) for level in levels]):
            headed[word(f"outcome.{name}").lower()] = values
    if levels:
        show_table((f">{header}" for header in headed), zip(*headed.values(), strict=True))
        show()
    show_deployments((condition.setup, run) for run in sweep.runs)
    show(summary(sweep), "bold")
    for note in notes(sweep):
        show(note)


def _sweep_json(sweep: Sweep) -> dict[str, Any]:
    finding, condition = sweep.finding, sweep.condition
    return {
        "task": condition.task.id,
        "model": condition.setup.name,
        "capacity": finding.capacity,
        "at_least": finding.at_least,
        "knee": finding.knee,
        "limit": finding.limit,
        "queueing": finding.queueing,
        "max_latency_s": sweep.plan.max_latency_s,
        "forced": sweep.plan.forced,
        "complete": not sweep.next_round,
        "noise": condition.dataset.noise,
        "variant": condition.dataset.variant,
        "paper": condition.dataset.paper,
        "data": condition.dataset.name,
        "scored_fields": list(condition.task.scored_fields) or None,
        "reuse": sweep.plan.reuse,
        "summary": summary(sweep),
        "notes": notes(sweep),
        "levels": [asdict(level) for level in sweep.levels],
    }


def summary(sweep: Sweep) -> str:
    finding = sweep.finding
    if not sweep.levels:
        return phrase("sweep.no_level")
    if sweep.next_round:
        return phrase("sweep.incomplete")
    if finding.capacity is None:
        capacity = phrase("sweep.no_capacity")
    else:
        [best] = [level for level in sweep.levels if level.concurrency == finding.capacity]
        most = phrase("live.at_least" if finding.at_least else "live.capacity", n=finding.capacity)
        capacity = phrase("sweep.capacity", n=most, rate=figures.number(best.correct_per_hour))
    limit = _limit_text(sweep, finding.failed) if finding.failed else phrase("sweep.no_limit")
    knee = phrase("sweep.knee", n=finding.knee)
    if finding.knee is None:
        knee = phrase("sweep.rising" if len(sweep.levels) > 1 else "sweep.one_level")
    return phrase("sweep.summary", capacity=capacity, limit=limit, knee=knee)


def _limit_text(sweep: Sweep, level: Level) -> str:
    n, lowest = level.concurrency, sweep.levels[0]
    if sweep.finding.limit == "errors":
        return phrase("sweep.limit_errors", n=n, errors=level.errors, sent=level.sent)
    if sweep.finding.limit == "latency":
        p95 = figures.seconds(level.latency_p95_s)
        return phrase("sweep.limit_latency", n=n, p95=p95, most=sweep.plan.max_latency_s)
    if sweep.finding.limit == "starved":
        return phrase("sweep.limit_starved", n=n, starved=level.starved)
    now, before = (f"{each.correct}/{each.answered}" for each in (level, lowest))
    return phrase("sweep.limit_accuracy", n=n, now=now, before=before, lowest=lowest.concurrency)


def notes(sweep: Sweep) -> list[str]:
    levels, finding, model = sweep.levels, sweep.finding, sweep.condition.setup.model
    found = list(filter(None, [fields_note(sweep.condition.task)]))
    if sweep.plan.reuse:
        found.append(phrase("own.reuse"))
    for each in levels:
        if each.in_doubt:
            doubt = phrase(f"doubt.{each.in_doubt}")
            found.append(phrase("sweep.in_doubt", n=each.concurrency, sent=each.sent, doubt=doubt))
    if finding.queueing:
        found.append(_queueing_note(levels, finding.knee))
    if drained := listed(str(level.concurrency) for level in levels if level.drained):
        found.append(phrase("sweep.drained", levels=drained))
    if lagged := listed(str(level.concurrency) for level in levels if level.client_lagged):
        key = "sweep.lagged_litellm" if model.kind == "litellm" else "sweep.lagged"
        found.append(phrase(key, levels=lagged))
    if any(level.prompt_cut for level in levels):
        found.append(sentences([phrase("sweep.prompt_cut"), cuts.advice()]))
    if filtered := sum(level.filtered for level in levels):
        found.append(phrase("sweep.filtered", n=filtered))
    if error := next((level.error for level in levels if level.error), None):
        found.append(phrase("sweep.commonest_error", error=error))
    if sweep.collapsed and (skipped := sweep.plan.levels[len(levels) :]):
        key = "sweep.skipped_one" if len(skipped) == 1 else "sweep.skipped_several"
        found.append(phrase(key, n=levels[-1].concurrency, levels=listed(map(str, skipped))))
    if any(level.p95_thin for level in levels):
        found.append(phrase("sweep.thin", n=ENOUGH_FOR_P95))
    if sweep.plan.forced:
        found.append(phrase("sweep.forced"))
    return found


def _queueing_note(levels: Sequence[Level], at_knee: int | None) -> str:
    knee, top = next(each for each in levels if each.concurrency == at_knee), levels[-1]
    trend = phrase("sweep.falls" if rises(top, knee, RISING) else "sweep.flat")
    note = phrase("sweep.queueing", n=at_knee, trend=trend)
    if comes_at_once(knee.ttft_p50_s or 0, knee.latency_p50_s or 0):
        return sentences([note, phrase("sweep.one_piece")])
    return note
