"""Prints accuracy as a table or as JSON: the tables that commands share, and a pilot's result."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from typing import Any, NamedTuple

from framework.report import figures
from framework.report.deployments import show_deployments
from framework.report.terminal import say, show, show_json, show_table, styled, word
from framework.report.verdicts import all_notes, reuse_note, verdict_fields
from framework.results.fitness import fitness
from framework.results.judge import Judgement
from framework.results.reasons import state_reason, why_set_aside
from framework.results.result import Result
from framework.results.state import Status
from framework.results.statistics import Counts, Interval, Pairing
from framework.spec.models import Thresholds
from framework.words import joined, listed, phrase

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
        say(word("said.named", name=judged.judgement.evidence.condition.full_label, text=note))
    return verdict_fields(judged.judgement)


def show_accuracy(
    headers: Sequence[str],
    rows: Sequence[AccuracyRow],
    interval_header: str,
    after: Sequence[str] = (),
    spare: Sequence[str] = (),
    score_key: str = "correct",
) -> None:
    """Print the rows. `headers` and `after` are the headers before and after the counts."""
    extra = [name for name in _OPTIONAL_COUNTS if any(getattr(row.counts, name) for row in rows)]
    has_intervals = any(row.interval for row in rows)

    def interval_cells(row: AccuracyRow) -> list[object]:
        if not row.interval:
            return ["-", ""] if has_intervals else []
        bar = figures.bar(row.right / row.total, row.interval)
        return [figures.span(row.interval), styled(bar, "cyan")]

    middle = [
        f">{word(f'head.{score_key}')}",
        *([f">{interval_header}", figures.BAR_HEADER] * has_intervals),
    ]
    show_table(
        [
            *headers,
            *middle,
            *after[:1],
            *(f">{word(f'head.{name}')}" for name in extra),
            *after[1:],
        ],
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
    verdict = word(f"said.{judgement.verdict}")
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
    target = word("head.target", target=f"{thresholds.target * 100:g}%")
    show_accuracy(headers, rows, word("head.bounds"), [target, *after], score_key="trials")


def show_notes(named: Mapping[str, Judged]) -> None:
    """Print each verdict's notes. One that several share is printed once."""
    names_by_note: dict[str, list[str]] = {}
    for name, judged in named.items():
        notes = [reuse_note(*judged), _pooling_note(judged), *all_notes(judged.judgement)]
        for note in filter(None, notes):
            names_by_note.setdefault(note, []).append(name)
    for note, names in names_by_note.items():
        shown: str = joined(names[:_MOST_NAMES], "／", "; ")
        if len(names) > _MOST_NAMES:
            shown = word("said.more", names=shown, n=len(names) - _MOST_NAMES)
        show(word("said.named", name=shown, text=note), "yellow")


def _pooling_note(judged: Judged) -> str | None:
    own, pooled = judged.asked[0].counts, judged.judgement.evidence.counts
    if not own.sent or (own.correct, own.sent) == (pooled.correct, pooled.sent):
        return None
    counts = {"k": f"{own.correct:,}", "total": f"{own.sent:,}"}
    return phrase("result.pooled", n=f"{pooled.sent:,}", **counts)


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
    return phrase("result.pairing", **pairing_json(pairing) | {"p": figures.p_value(pairing.p)})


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
        show_verdicts([word("head.model")], rows, thresholds)
        show()
        evidence = [each.evidence for each in judgements]
        show_deployments((each.condition.setup, run) for each in evidence for run in each.runs)
        show_notes({each.name: judged[each.name] for each in results})
        for result in results:
            for pattern in result.diagnosis.debris:
                text = phrase("result.pattern", pattern=pattern.sentence)
                show(word("said.named", name=result.name, text=text), "yellow")
    if len(results) > 1:
        _show_comparison(status, results)
    show(word("said.named", name=status.state, text=reason), "bold")
    show(word("meaning.means", state=status.state, meaning=phrase(f"meaning.{status.state}")))


def _show_comparison(status: Status, results: Sequence[Result]) -> None:
    confidence = status.thresholds.confidence
    show(f"\n{word('result.state_note')}", "dim")
    rows = [wilson_row(each.name, each.counts, confidence) for each in results]
    show_accuracy([word("head.model")], rows, word("head.wilson", level=f"{confidence * 100:g}%"))
    show()
    if left_out := [each.name for each in results if not each.is_usable]:
        show(word("result.left_out", names=listed(left_out)), "dim")
    if len(status.pairings) <= MOST_PAIRS_LISTED:
        for pairing in status.pairings:
            show(pairing_sentence(pairing), "dim")
        return
    clear, pairs = len(status.clear_pairings), len(status.pairings)
    show(word("result.many_pairs", k=f"{clear:,}", n=f"{pairs:,}"), "dim")
