"""Scored replies and comparisons in the terminal."""

import json
import math
from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from framework.report import figures
from framework.report.accuracy import pairing_json, pairing_sentence, show_accuracy, wilson_row
from framework.report.deployments import mixed_note
from framework.report.terminal import local, show, show_json, show_prose_table, word
from framework.report.verdicts import fields_note
from framework.results.compare import Comparison
from framework.results.statistics import SIGNIFICANCE, Counts, drop_at_most
from framework.scoring import Score
from framework.spec.models import Thresholds
from framework.words import joined, listed, phrase, sentences

_FLIPS_SHOWN = 40
_DIFFERENCES_SHOWN = 3


def show_scores(scores: Sequence[tuple[int, Score]], as_json: bool) -> None:
    if as_json:
        for index, score in scores:
            show_json({"index": index, **asdict(score)})
        return
    rows = [
        (index, word(f"said.{score.outcome}"), _failure_reason(score)) for index, score in scores
    ]
    show_prose_table(
        [f">{word('head.index')}", word("head.outcome"), word("head.why")], rows, whole=2
    )
    first = dict(reversed(scores))  # only the first reply to each item counts
    counts = Counts.of(score.outcome for score in first.values())
    total = figures.accuracy(counts, 0.95)
    if counts.empty or counts.errors:
        total = word("result.scored_without", score=total, empty=counts.empty, errors=counts.errors)
    show(f"\n{word('result.scored', score=total)}")
    if len(first) < len(scores):
        show(word("result.several"))


def show_comparison(comparison: Comparison, thresholds: Thresholds, as_json: bool) -> None:
    pairing, confidence = comparison.pairing, thresholds.confidence
    notes, data = _notes(comparison), comparison.data
    if as_json:
        flipped = [
            {"index": index, "first": first.outcome, "second": second.outcome}
            | ({"name": name} if name else {})
            for index, first, second, name in comparison.flipped
        ]
        origin = {"task": comparison.task.id, "source": comparison.source}
        found: dict[str, Any] = {"better": comparison.better, "summary": _summary(comparison)}
        found |= {"trials": pairing_json(comparison.trials), "flipped": flipped, "notes": notes}
        drop = drop_at_most(comparison.change, confidence)
        found |= {"regressed": comparison.has_regressed, "drop_at_most": drop}
        found |= {"unsent": comparison.unsent, "passed": comparison.passes}
        found |= {"data": data, "scored_fields": list(comparison.task.scored_fields) or None}
        show_json(origin | pairing_json(pairing) | found)
        return

    def cell(score: Score) -> str:
        return " - ".join(filter(None, [word(f"said.{score.outcome}"), _failure_reason(score)]))

    show(
        word(
            "compare.title",
            task=listed([comparison.task.id, data]),
            source=word(f"said.{comparison.source}"),
        ),
        "bold",
    )
    sides = [
        wilson_row(pairing.first, pairing.first_counts, confidence),
        wilson_row(pairing.second, pairing.second_counts, confidence),
    ]
    show_accuracy([word("head.side")], sides, word("head.wilson", level=f"{confidence * 100:g}%"))
    for note in notes:
        show(note, "yellow")
    show(f"\n{local(pairing_sentence(pairing))}")
    show(f"{local(_summary(comparison))}\n", "bold")
    if flips := comparison.flipped[:_FLIPS_SHOWN]:
        rows = [(name or at, cell(one), cell(other)) for at, one, other, name in flips]
        show_prose_table([f">{word('head.item')}", pairing.first, pairing.second], rows, whole=1)
    if len(comparison.flipped) > _FLIPS_SHOWN:
        show(word("compare.more", n=len(comparison.flipped) - _FLIPS_SHOWN))


def _summary(comparison: Comparison) -> str:
    """Which side is better, in plain words."""
    trials = comparison.trials
    leader, other, wins, losses = trials.first, trials.second, len(trials.wins), len(trials.losses)
    if losses > wins:
        leader, other, wins, losses = other, leader, losses, wins
    key = "trials" if trials.items < comparison.pairing.items else "items"
    among = phrase(f"compare.{key}", n=f"{trials.items:,}")
    key = "better" if comparison.better else "unclear" if wins else "same"
    counts = {"wins": f"{wins:,}", "losses": f"{losses:,}"}
    found = [phrase(f"compare.{key}", leader=leader, other=other, among=among, **counts)]
    if key == "unclear":
        found.append(phrase("compare.unshown" if trials.p < SIGNIFICANCE else "compare.chance"))
    for name, count in comparison.unanswered.items():
        found.append(phrase("compare.errors", name=name, n=f"{count:,}"))
    return sentences([*found, None if comparison.better else phrase("compare.caution")])


def gate_note(comparison: Comparison, confidence: float) -> str:
    """Whether the second side has regressed, and how large a drop the trials allow."""
    change, drop = comparison.change, drop_at_most(comparison.change, confidence)
    values = {
        **pairing_json(change),
        "n": f"{change.items:,}",
        "unsent": f"{comparison.unsent:,}",
        "p": figures.p_value(change.p),
        "points": f"{math.ceil(drop * 1000) / 10:.1f}",
    }
    keys = (comparison.gate, "drop" if drop > 0 else "no_drop")
    return sentences(phrase(f"compare.{key}", **values) for key in keys)


def _notes(comparison: Comparison) -> list[str]:
    mixed = ((name, mixed_note(result)) for name, result in comparison.results.items())
    notes: list[str] = [phrase("said.named", name=name, text=note) for name, note in mixed if note]
    notes += filter(None, [fields_note(comparison.task)])
    if count := comparison.given_away:
        notes.append(phrase("compare.given_away", n=f"{count:,}"))
    supplied = phrase("note.supplied")
    return notes + [phrase("said.named", name=name, text=supplied) for name in comparison.supplied]


def _failure_reason(score: Score) -> str:
    found = (
        phrase(
            "result.difference",
            field=each.field or phrase("result.answer"),
            actual=_brief(each.actual),
            expected=_brief(each.expected),
        )
        for each in score.differences[:_DIFFERENCES_SHOWN]
    )
    return local(score.note or joined(found, "。", "; "))


def _brief(value: Any) -> str:
    text = json.dumps(value, ensure_ascii=False)
    return text if len(text) <= 48 else f"{text[:47]}…"
