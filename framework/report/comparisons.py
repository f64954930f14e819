"""Scored replies and comparisons in the terminal."""

import json
from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from framework.report import figures
from framework.report.accuracy import pairing_json, pairing_sentence, show_accuracy, wilson_row
from framework.report.deployments import mixed_note
from framework.report.terminal import show, show_json, show_prose_table
from framework.report.words import english
from framework.results.compare import Comparison
from framework.results.statistics import Counts
from framework.scoring import Score
from framework.spec.models import Thresholds

_FLIPS_SHOWN = 40
_DIFFERENCES_SHOWN = 3


def show_scores(scores: Sequence[tuple[int, Score]], as_json: bool) -> None:
    if as_json:
        for index, score in scores:
            show_json({"index": index, **asdict(score)})
        return
    rows = [(index, score.outcome, _failure_reason(score)) for index, score in scores]
    show_prose_table([">index", "outcome", "why"], rows, whole=2)
    first = dict(reversed(scores))  # only the first reply to each item counts
    counts = Counts.of(score.outcome for score in first.values())
    total = figures.accuracy(counts, 0.95)
    if counts.empty or counts.errors:
        total += f"; {counts.empty} empty and {counts.errors} errors are left out"
    show(f"\nCorrect: {total}.")
    if len(first) < len(scores):
        show("Some items have several replies; the total takes the first of each.")


def show_comparison(comparison: Comparison, thresholds: Thresholds, as_json: bool) -> None:
    pairing, confidence = comparison.pairing, thresholds.confidence
    mixed = ((name, mixed_note(result, english())) for name, result in comparison.results.items())
    notes = [f"{name}: {note}" for name, note in mixed if note]
    if as_json:
        flipped = [
            {"index": index, "first": first.outcome, "second": second.outcome}
            for index, first, second in comparison.flipped
        ]
        origin = {"task": comparison.task.id, "source": comparison.source}
        show_json(origin | pairing_json(pairing) | {"flipped": flipped, "notes": notes})
        return

    def cell(score: Score) -> str:
        return " - ".join(filter(None, [score.outcome, _failure_reason(score)]))

    show(f"{comparison.task.id}, from the {comparison.source} records", "bold")
    sides = [
        wilson_row(pairing.first, pairing.first_counts, confidence),
        wilson_row(pairing.second, pairing.second_counts, confidence),
    ]
    show_accuracy(["side"], sides, f"{confidence * 100:g}% Wilson")
    for note in notes:
        show(note, "yellow")
    show(f"\n{pairing_sentence(pairing)}\n", "bold")
    if flips := comparison.flipped[:_FLIPS_SHOWN]:
        rows = [(at, cell(one), cell(other)) for at, one, other in flips]
        show_prose_table([">item", pairing.first, pairing.second], rows, whole=1)
    if len(comparison.flipped) > _FLIPS_SHOWN:
        show(f"{len(comparison.flipped) - _FLIPS_SHOWN} more flipped; --json lists them all.")


def _failure_reason(score: Score) -> str:
    return score.note or "; ".join(
        f"{each.field or 'answer'}: got {_brief(each.actual)}, expected {_brief(each.expected)}"
        for each in score.differences[:_DIFFERENCES_SHOWN]
    )


def _brief(value: Any) -> str:
    text = json.dumps(value, ensure_ascii=False)
    return text if len(text) <= 48 else f"{text[:47]}…"
