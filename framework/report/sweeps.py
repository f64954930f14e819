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
from framework.report.terminal import show, show_json, show_table
from framework.results import cuts
from framework.targets.pricing import dollars

_OPTIONAL_COUNTS = ("wrong", "malformed", "truncated", "empty", "errors")
_DOUBTS = {
    "errors": "whether errors stay within 1%",
    "latency": "whether p95 stays within the limit",
    "starved": "whether the server leaves workers waiting",
    "accuracy": "whether accuracy falls",
    "rate": "the rate, as a few slow replies decide it",
}


def show_sweep(sweep: Sweep, as_json: bool) -> None:
    if as_json:
        show_json(_sweep_json(sweep))
        return
    condition, levels = sweep.condition, sweep.levels
    show(f"\n{condition.full_label}", "bold")
    columns: dict[str, list[Any]] = {
        ">at\nonce": [level.concurrency for level in levels],
        ">reached": [f"{level.concurrency_reached:.1f}" for level in levels],
        ">correct": [f"{level.correct}/{level.sent}" for level in levels],
        ">first\ntoken s": [figures.seconds(level.ttft_p50_s) for level in levels],
        ">first\nanswer s": [figures.seconds(level.first_answer_p50_s) for level in levels],
        ">p50 s": [figures.seconds(level.latency_p50_s) for level in levels],
        ">p95 s": [
            figures.seconds(each.latency_p95_s) + ("*" if each.p95_thin else "") for each in levels
        ],
        ">tokens\na second": [figures.number(level.tokens_per_s) for level in levels],
        ">correct\nan hour": [figures.number(level.correct_per_hour) for level in levels],
        ">95%\ninterval": [figures.rate_span(level) for level in levels],
    }
    if any(level.cost_per_correct is not None for level in levels):
        columns[">cost/\ncorrect doc"] = [dollars(each.cost_per_correct) for each in levels]
    for name in _OPTIONAL_COUNTS:
        if any(values := [getattr(level, name) for level in levels]):
            columns[f">{name}"] = values
    if columns[">first\nanswer s"] == columns[">first\ntoken s"]:  # no reasoning came first
        del columns[">first\nanswer s"]
    if levels:
        show_table(columns, zip(*columns.values(), strict=True))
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
        "summary": summary(sweep),
        "notes": notes(sweep),
        "levels": [asdict(level) for level in sweep.levels],
    }


def summary(sweep: Sweep) -> str:
    finding = sweep.finding
    if not sweep.levels:
        return "No level was completed."
    if sweep.next_round:
        return "The sweep is incomplete, so any earlier one stands."
    if finding.capacity is None:
        capacity = "No capacity"
    else:
        [best] = [level for level in sweep.levels if level.concurrency == finding.capacity]
        capacity = (
            f"Capacity is {figures.capacity(sweep)} at once, with "
            f"{figures.number(best.correct_per_hour)} correct documents an hour"
        )
    limit = _limit_text(sweep, finding.failed) if finding.failed else "no limit was hit"
    knee = f"the knee is at {finding.knee}, past which throughput stops rising"
    if finding.knee is None:
        knee = "throughput is still rising" if len(sweep.levels) > 1 else "one level shows no knee"
    return f"{capacity}: {limit}; {knee}."


def _limit_text(sweep: Sweep, level: Level) -> str:
    at, lowest = f"at {level.concurrency}", sweep.levels[0]
    if sweep.finding.limit == "errors":
        return f"{at}, {level.errors} of {level.sent} requests failed (errors over 1%)"
    if sweep.finding.limit == "latency":
        p95 = figures.seconds(level.latency_p95_s)
        return f"{at}, p95 latency is {p95} s, over the limit of {sweep.plan.max_latency_s:g} s"
    if sweep.finding.limit == "starved":
        return f"{at}, the server left {level.starved} of the workers waiting"
    return (
        f"{at}, accuracy falls to {level.correct}/{level.answered} from "
        f"{lowest.correct}/{lowest.answered} at {lowest.concurrency}"
    )


def notes(sweep: Sweep) -> list[str]:
    levels, finding, model = sweep.levels, sweep.finding, sweep.condition.setup.model
    found = []
    for level in levels:
        if level.in_doubt:
            doubt = _DOUBTS[level.in_doubt]
            found.append(
                f"In doubt at {level.concurrency} at once, on {level.sent} items: {doubt}."
            )
    if finding.queueing:
        found.append(_queueing_note(levels, finding.knee))
    if drained := ", ".join(str(level.concurrency) for level in levels if level.drained):
        found.append(
            f"At {drained} at once, some timed replies were so long that they outlasted the load, "
            "so those figures flatter the server. Raise --items."
        )
    if lagged := ", ".join(str(level.concurrency) for level in levels if level.client_lagged):
        client, advice = "This client", "Run it on an idle machine"
        if model.kind == "litellm":
            client, advice = "The LiteLLM client", "Reach the server with `url` instead"
        found.append(
            f"{client} lagged at {lagged} at once, so those figures understate the server. "
            f"{advice}."
        )
    if any(level.prompt_cut for level in levels):
        found.append(f"Some prompts did not fit or were cut, and count as errors. {cuts.ADVICE}")
    if filtered := sum(level.filtered for level in levels):
        found.append(f"Errors from the server's filter, which never decide capacity: {filtered}.")
    if error := next((level.error for level in levels if level.error), None):
        found.append(f"The commonest error: {error}")
    if sweep.collapsed and (skipped := sweep.plan.levels[len(levels) :]):
        found.append(
            f"Level {levels[-1].concurrency} collapsed, so {', '.join(map(str, skipped))} "
            f"{'was' if len(skipped) == 1 else 'were'} not tried."
        )
    if any(level.p95_thin for level in levels):
        found.append(
            f"* This p95 rests on too few requests (under {ENOUGH_FOR_P95}); raise --items."
        )
    if sweep.plan.forced:
        found.append("Swept with --force: this was not an adopted decision task.")
    return found


def _queueing_note(levels: Sequence[Level], at_knee: int | None) -> str:
    knee, top = next(each for each in levels if each.concurrency == at_knee), levels[-1]
    trend = "falls" if rises(top, knee, RISING) else "is flat"
    note = (
        f"Past {at_knee}, throughput {trend} while the time to the first token grows: "
        "the server is queueing. More workers only add waiting."
    )
    if comes_at_once(knee.ttft_p50_s or 0, knee.latency_p50_s or 0):
        note += " Its replies arrive in one piece, so slower writing would look the same."
    return note
