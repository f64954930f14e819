"""Prints accuracy as a table or as JSON: the tables that commands share, and a pilot's result."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from typing import Any, NamedTuple

from framework.report import figures
from framework.report.deployments import show_deployments
from framework.report.terminal import say, show, show_json, show_table, styled
from framework.report.verdicts import all_notes, reuse_note, verdict_fields
from framework.results.fitness import fitness
from framework.results.judge import Judgement
from framework.results.reasons import state_reason, why_set_aside
from framework.results.result import Result
from framework.results.state import Status
from framework.results.statistics import Counts, Interval, Pairing
from framework.spec.models import Thresholds

MOST_PAIRS_LISTED = 10

_OPTIONAL_COUNTS = ("empty", "truncated", "errors")  # each gets a column only if it occurs
_MOST_NAMES = 5


class AccuracyRow(NamedTuple):
    before: Sequence[object]  # the cells that name the row
    right: int
    total: int  # the denominator of both the score and the interval
    interval: Interval | None
    counts: Counts
    after: Sequence[object] = ()


class Judged(NamedTuple):
    """A verdict as a command shows it."""

    judgement: Judgement
    asked: Sequence[Result]  # what the command itself asked for, one result a repeat


def wilson_row(name: str, counts: Counts, confidence: float) -> AccuracyRow:
    interval = counts.interval(confidence) if counts.scored else None
    return AccuracyRow([name], counts.correct, counts.scored, interval, counts)


def counts_json(counts: Counts, thresholds: Thresholds) -> dict[str, Any]:
    interval = counts.interval(thresholds.confidence)
    return {**asdict(counts), **asdict(interval), "fitness": fitness(counts, thresholds)}


def judged_json(judged: Judged) -> dict[str, Any]:
    """The verdict's keys. Reuse is announced on stderr, so the same records give the same JSON."""
    if note := reuse_note(*judged):
        say(f"{judged.judgement.evidence.condition.label}: {note}")
    return verdict_fields(judged.judgement)


def show_accuracy(
    headers: Sequence[str],
    rows: Sequence[AccuracyRow],
    interval_header: str,
    after: Sequence[str] = (),
    spare: Sequence[str] = (),
    score_header: str = "correct",
) -> None:
    """Print the rows. `headers` and `after` are the headers before and after the counts."""
    extra = [name for name in _OPTIONAL_COUNTS if any(getattr(row.counts, name) for row in rows)]
    has_intervals = any(row.interval for row in rows)

    def interval_cells(row: AccuracyRow) -> list[object]:
        if not row.interval:
            return ["-", ""] if has_intervals else []
        bar = figures.bar(row.right / row.total, row.interval)
        return [figures.span(row.interval), styled(bar, "cyan")]

    middle = [f">{score_header}", *([f">{interval_header}", figures.BAR_HEADER] * has_intervals)]
    show_table(
        [*headers, *middle, *after[:1], *(f">{name}" for name in extra), *after[1:]],
        [
            [
                *row.before,
                f"{row.right:,}/{row.total:,}",
                *interval_cells(row),
                *row.after[:1],
                *(getattr(row.counts, name) for name in extra),
                *row.after[1:],
            ]
            for row in rows
        ],
        keys=len(headers),
        spare=spare,
    )


def verdict_row(
    before: Sequence[object], judgement: Judgement, after: Sequence[object] = ()
) -> AccuracyRow:
    verdict = "set aside" if judgement.verdict == "aside" else judgement.verdict
    shown = figures.outwards(judgement.bounds) if judgement.has_bounds else None
    counts = judgement.evidence.counts
    return AccuracyRow(
        before, judgement.right, judgement.answered, shown, counts, [verdict, *after]
    )


def show_verdicts(
    headers: Sequence[str],
    rows: Sequence[AccuracyRow],
    thresholds: Thresholds,
    after: Sequence[str] = (),
) -> None:
    """Print rows from `verdict_row`."""
    target = f"{thresholds.target * 100:g}% target"
    show_accuracy(headers, rows, "bounds", [target, *after], score_header="trials correct")


def show_notes(named: Mapping[str, Judged]) -> None:
    """Print each verdict's notes. One that several share is printed once."""
    names_by_note: dict[str, list[str]] = {}
    for name, judged in named.items():
        notes = [reuse_note(*judged), _pooling_note(judged), *all_notes(judged.judgement)]
        for note in filter(None, notes):
            names_by_note.setdefault(note, []).append(name)
    for note, names in names_by_note.items():
        others = f" and {len(names) - _MOST_NAMES} more" if len(names) > _MOST_NAMES else ""
        show(f"{'; '.join(names[:_MOST_NAMES])}{others}: {note}", "yellow")


def _pooling_note(judged: Judged) -> str | None:
    own, pooled = judged.asked[0].counts, judged.judgement.evidence.counts
    if not own.sent or (own.correct, own.sent) == (pooled.correct, pooled.sent):
        return None
    return (
        f"The verdict takes the earliest reply that stands for each of {pooled.sent:,} items, from "
        f"all pilots and runs. This command's own items give {own.correct:,}/{own.sent:,}."
    )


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


def show_pilot(status: Status, judgements: Sequence[Judgement], as_json: bool) -> None:
    """Print a pilot. `judgements` has one for each of the status's results."""
    task, thresholds, reason = status.task, status.thresholds, state_reason(status)
    pairs = zip(status.results, judgements, strict=True)
    judged = {result.name: Judged(judgement, [result]) for result, judgement in pairs}
    if as_json:
        models = [
            {
                "name": result.name,
                **counts_json(result.counts, thresholds),
                "set_aside": why_set_aside(result, result.set_aside),
                "patterns": [pattern.sentence for pattern in result.diagnosis.patterns],
                "about": result.condition.setup.model.about,
                **judged_json(judged[result.name]),
            }
            for result in status.results
        ]
        pairings = [pairing_json(pairing) for pairing in status.pairings]
        head = {"task": task.id, "state": status.state, "reason": reason}
        show_json(head | {"models": models, "pairs": pairings, "noise": task.noise})
        return
    show(f"\n{task.id}  {task.title}", "bold")
    if results := sorted(status.results, key=lambda result: result.counts.interval().low):
        rows = [verdict_row([each.name], judged[each.name].judgement) for each in results]
        show_verdicts(["model"], rows, thresholds)
        show()
        evidence = [each.evidence for each in judgements]
        show_deployments((each.condition.setup, run) for each in evidence for run in each.runs)
        show_notes({each.name: judged[each.name] for each in results})
        for result in results:
            for pattern in result.diagnosis.debris:
                show(f"{result.name}: Pattern: {pattern.sentence}.", "yellow")
    if len(results) > 1:
        _show_comparison(status, results)
    show(f"{status.state}: {reason}", "bold")


def _show_comparison(status: Status, results: Sequence[Result]) -> None:
    confidence = status.thresholds.confidence
    show("\nThe state says whether the pilot tells the models apart. It is no verdict.", "dim")
    rows = [wilson_row(each.name, each.counts, confidence) for each in results]
    show_accuracy(["model"], rows, f"{confidence * 100:g}% Wilson")
    show()
    if left_out := [each.name for each in results if not each.is_usable]:
        show(f"Left out of the comparison: {', '.join(left_out)}.", "dim")
    if len(status.pairings) <= MOST_PAIRS_LISTED:
        for pairing in status.pairings:
            show(pairing_sentence(pairing), "dim")
        return
    show(
        f"{len(status.clear_pairings):,} of {len(status.pairings):,} pairs differ (McNemar, "
        "corrected for the number of pairs). --json lists all, and `tasks compare` shows one.",
        "dim",
    )
