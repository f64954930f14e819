"""A task's failed replies, chosen and shortened so that its page stays light."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import islice, zip_longest
from typing import Any

from framework.analysis.tally import Scored
from framework.report.portal.results import Result
from framework.scoring import visible_text
from framework.scoring.text_rule import comparable_pair

MOST_FAILURES = 30
MOST_CHARS = 1_500
MOST_FIELDS = 12
_FIELD_CHARS = 200
_CONTEXT_CHARS = 200


@dataclass(frozen=True, slots=True)
class Piece:
    text: str = ""
    changed: bool = False
    omitted: int = 0  # characters left out here


@dataclass(frozen=True, slots=True)
class FieldDiff:
    field: str
    kind: str
    expected: list[Piece]
    actual: list[Piece]


@dataclass(frozen=True, slots=True)
class Failure:
    result: Result
    scored: Scored
    document: list[Piece]
    expected: list[Piece]
    actual: list[Piece]
    fields: list[FieldDiff]


def as_text(value: Any, indent: int | None = 2) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, indent=indent)


def shortened(text: str, most: int = MOST_CHARS) -> list[Piece]:
    """The start and the end, where a reply has its answer."""
    if len(text) <= most:
        return [Piece(text)]
    head, tail = most * 2 // 3, most // 3
    return [Piece(text[:head]), Piece(omitted=len(text) - head - tail), Piece(text[-tail:])]


def character_diff(
    expected: str, actual: str, most: int = MOST_CHARS
) -> tuple[list[Piece], list[Piece]]:
    """Long texts are shown from just before their first difference."""
    start = 0
    if max(len(expected), len(actual)) > most:
        pairs = enumerate(zip_longest(expected, actual))
        same = next((at for at, (one, other) in pairs if one != other), 0)
        start = max(0, same - min(_CONTEXT_CHARS, most // 4))
    ours, theirs = expected[start : start + most], actual[start : start + most]
    steps = SequenceMatcher(None, ours, theirs, autojunk=False).get_opcodes()
    cut = max(len(expected), len(actual)) > start + most
    if cut and steps[-1][0] != "equal" and any(step[0] != "equal" for step in steps[:-1]):
        steps.pop()  # the two windows end at different places, which is no difference

    def side(whole: str, spans: list[tuple[str, int, int]]) -> list[Piece]:
        pieces = [Piece(omitted=start)]
        pieces += [Piece(whole[start + i : start + j], tag != "equal") for tag, i, j in spans]
        pieces.append(Piece(omitted=len(whole) - start - (spans[-1][2] if spans else 0)))
        return [piece for piece in pieces if piece.text or piece.omitted]

    return (
        side(expected, [(tag, i, j) for tag, i, j, _, _ in steps]),
        side(actual, [(tag, i, j) for tag, _, _, i, j in steps]),
    )


def chosen_failures(results: Sequence[Result]) -> list[Failure]:
    """In turns, so that every model and outcome is seen before any is seen twice."""
    groups: dict[tuple[str, str, bool], list[tuple[Result, Scored]]] = {}
    for result in results:
        for scored in result.evidence.tally.examples:
            key = (result.name, scored.score.outcome, result.condition.data is None)
            groups.setdefault(key, []).append((result, scored))
    turns = (each for turn in zip_longest(*groups.values()) for each in turn if each)
    return [_failure(*each) for each in islice(turns, MOST_FAILURES)]


def _failure(result: Result, scored: Scored) -> Failure:
    item, score, rule = scored.item, scored.score, result.condition.task.scoring
    wanted, reply = as_text(item.answer), visible_text(scored.record.reply.text)
    if rule == "text" and score.outcome == "wrong":
        expected, actual = character_diff(*comparable_pair(wanted, reply))
    else:
        expected, actual = shortened(wanted), shortened(reply)
    fields = []
    for each in score.differences[:MOST_FIELDS] if rule != "text" else ():
        values = (each.expected, each.actual)
        ours, theirs = (json.dumps(value, ensure_ascii=False) for value in values)
        sides = shortened(ours, _FIELD_CHARS), shortened(theirs, _FIELD_CHARS)
        if all(isinstance(value, str) for value in values):
            sides = character_diff(ours, theirs, _FIELD_CHARS)
        fields.append(FieldDiff(each.field, each.kind, *sides))
    return Failure(result, scored, shortened(item.document), expected, actual, fields)
