"""Prints accuracy as a table or as JSON: the table that commands share, and a pilot's result."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any, NamedTuple

from framework.report import figures
from framework.report.deployments import show_deployments
from framework.report.terminal import show, show_json, show_table, styled
from framework.results.judge import fitness, judge
from framework.results.reasons import state_reason, why_set_aside
from framework.results.result import Result
from framework.results.state import Status
from framework.results.statistics import Counts, Pairing
from framework.spec.models import Thresholds

_OPTIONAL_COUNTS = ("empty", "truncated", "errors")  # each gets a column only if it occurs


class AccuracyRow(NamedTuple):
    before: Sequence[object]  # the cells that name the row
    counts: Counts
    after: Sequence[object] = ()


def counts_json(counts: Counts, thresholds: Thresholds) -> dict[str, Any]:
    interval = counts.interval(thresholds.confidence)
    return {**asdict(counts), **asdict(interval), "fitness": fitness(counts, thresholds)}


def verdict_cell(result: Result, thresholds: Thresholds) -> str:
    verdict = judge(result, thresholds)
    return "set aside" if verdict == "aside" else verdict


def show_accuracy(
    headers: Sequence[str],
    rows: Sequence[AccuracyRow],
    thresholds: Thresholds,
    after: Sequence[str] = (),
    spare: Sequence[str] = (),
) -> None:
    """Print the rows. `headers` and `after` are the headers before and after the counts."""
    confidence = thresholds.confidence
    extra = [
        name for name in _OPTIONAL_COUNTS if any(getattr(counts, name) for _, counts, _ in rows)
    ]
    middle = (">correct", f">{confidence * 100:g}% interval", figures.BAR_HEADER)
    show_table(
        [*headers, *middle, *after[:1], *(f">{name}" for name in extra), *after[1:]],
        [
            [
                *leading,
                figures.ratio(counts),
                figures.span(counts.interval(confidence)) if counts.scored else "-",
                styled(figures.bar(counts, confidence), "cyan"),
                *trailing[:1],
                *(getattr(counts, name) for name in extra),
                *trailing[1:],
            ]
            for leading, counts, trailing in rows
        ],
        keys=len(headers),
        spare=spare,
    )


def target_header(thresholds: Thresholds) -> str:
    return f"{thresholds.target * 100:g}% target"


def pairing_json(pairing: Pairing) -> dict[str, Any]:
    return {
        "first": pairing.first,
        "second": pairing.second,
        "items": pairing.items,
        "wins": len(pairing.wins),
        "losses": len(pairing.losses),
        "p": pairing.p,
    }


def pairing_sentence(pairing: Pairing) -> str:
    return (
        f"{pairing.first} against {pairing.second}: {len(pairing.wins)} won, "
        f"{len(pairing.losses)} lost on {pairing.items} items "
        f"(McNemar {figures.p_value(pairing.p)})"
    )


def show_pilot(status: Status, as_json: bool) -> None:
    task, thresholds, reason = status.task, status.thresholds, state_reason(status)
    if as_json:
        models = [
            {
                "name": result.name,
                **counts_json(result.counts, thresholds),
                "set_aside": why_set_aside(result),
                "about": result.condition.setup.model.about,
            }
            for result in status.results
        ]
        pairs = [pairing_json(pairing) for pairing in status.pairings]
        head = {"task": task.id, "state": status.state, "reason": reason}
        show_json(head | {"models": models, "pairs": pairs, "noise": task.noise})
        return
    show(f"\n{task.id}  {task.title}", "bold")
    rows = [
        AccuracyRow([result.name], result.counts, [verdict_cell(result, thresholds)])
        for result in sorted(status.results, key=lambda result: result.counts.interval().low)
    ]
    if rows:
        show_accuracy(["model"], rows, thresholds, [target_header(thresholds)])
        show()
    show_deployments((each.condition.setup, run) for each in status.results for run in each.runs)
    for result in status.results:
        if why := why_set_aside(result):
            show(f"{result.name} is set aside: {why}", "yellow")
    for pairing in status.pairings:
        show(pairing_sentence(pairing), "dim")
    show(f"{status.state}: {reason}", "bold")
