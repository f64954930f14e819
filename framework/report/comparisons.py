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
from framework.results.statistics import SIGNIFICANCE, Counts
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
    notes = _notes(comparison)
    if as_json:
        flipped = [
            {"index": index, "first": first.outcome, "second": second.outcome}
            for index, first, second in comparison.flipped
        ]
        origin = {"task": comparison.task.id, "source": comparison.source}
        found: dict[str, Any] = {"better": comparison.better, "summary": _summary(comparison)}
        found |= {"trials": pairing_json(comparison.trials), "flipped": flipped, "notes": notes}
        show_json(origin | pairing_json(pairing) | found)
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
    show(f"\n{pairing_sentence(pairing)}")
    show(f"{_summary(comparison)}\n", "bold")
    if flips := comparison.flipped[:_FLIPS_SHOWN]:
        rows = [(at, cell(one), cell(other)) for at, one, other in flips]
        show_prose_table([">item", pairing.first, pairing.second], rows, whole=1)
    if len(comparison.flipped) > _FLIPS_SHOWN:
        show(f"{len(comparison.flipped) - _FLIPS_SHOWN} more flipped; --json lists them all.")


def _summary(comparison: Comparison) -> str:
    """Which side is better, in plain words."""
    trials = comparison.trials
    leader, other, wins, losses = trials.first, trials.second, len(trials.wins), len(trials.losses)
    if losses > wins:
        leader, other, wins, losses = other, leader, losses, wins
    among = f"{trials.items:,} items"
    if trials.items < comparison.pairing.items:
        among = f"the {among} that repeat no earlier prompt or situation"
    counts = f"got {wins:,} right that the other missed, and missed {losses:,} that the other got"
    why = "Chance can explain that"
    if trials.p < SIGNIFICANCE:
        why = "With its errors as misses, that lead is not shown"
    if comparison.better:
        found = f"{leader} is better than {other}. Of {among}, it {counts}."
    elif wins:
        found = f"No clear difference. Of {among}, {leader} {counts}. {why}."
    else:
        found = f"No difference was seen on {among}."
    errors = (
        f"{name} has errors on {count:,} more items, which the other side answered."
        for name, count in comparison.unanswered.items()
    )
    caution = [] if comparison.better else ["This does not show that they are equal."]
    return " ".join([found, *errors, *caution])


def _notes(comparison: Comparison) -> list[str]:
    mixed = ((name, mixed_note(result, english())) for name, result in comparison.results.items())
    notes = [f"{name}: {note}" for name, note in mixed if note]
    if count := comparison.given_away:
        notes.append(f"Left out, as an example shows the item or its situation: {count:,} items.")
    return notes + [f"{name}: {english()('note.supplied')}" for name in comparison.supplied]


def _failure_reason(score: Score) -> str:
    return score.note or "; ".join(
        f"{each.field or 'answer'}: got {_brief(each.actual)}, expected {_brief(each.expected)}"
        for each in score.differences[:_DIFFERENCES_SHOWN]
    )


def _brief(value: Any) -> str:
    text = json.dumps(value, ensure_ascii=False)
    return text if len(text) <= 48 else f"{text[:47]}…"
