"""A task's failed replies, chosen and shortened so that its page stays light."""

import base64
import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from difflib import Match, SequenceMatcher
from itertools import islice, zip_longest
from typing import Any

from framework.errors import InputError
from framework.items.dataset import Dataset
from framework.items.item import Item
from framework.items.paper.sheet import missing_libraries
from framework.results.diagnosis import Example
from framework.results.result import Result
from framework.scoring import task_rule, visible_text
from framework.scoring.normalize import comparable_pair
from framework.scoring.rule import wrong_fields

_MOST_FAILURES = 30
_MOST_RENDERED = 6
_PREVIEW_PIXELS, _PREVIEW_PAGES = 1000, 2
_MOST_CHARS = 1_500
_MOST_FIELDS = 12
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
    example: Example
    document: list[Piece]
    expected: list[Piece]
    actual: list[Piece]
    fields: list[FieldDiff]
    pages: list[str]  # data URIs

    @property
    def wrong_fields(self) -> list[str]:
        return sorted(wrong_fields(self.example.score)) if self.fields else []

    @property
    def traps(self) -> list[str]:
        tags = self.example.item.tags
        return [name for name in self.result.dataset.task.traps if tags.get(name) is True]


class _TextMatcher(SequenceMatcher):  # type: ignore[type-arg]
    """Finds the same matches as difflib, with `str.find` in place of its quadratic loop."""

    def __init__(self, left: str, right: str) -> None:
        super().__init__()  # with no text, as its index of characters is not needed
        self.a, self.b = left, right

    def find_longest_match(
        self, alo: int = 0, ahi: int | None = None, blo: int = 0, bhi: int | None = None
    ) -> Match:
        left, find = self.a[alo:ahi], self.b[blo:bhi].find
        start = other = size = at = 0
        while at + size < len(left):
            if (found := find(left[at : at + size + 1])) >= 0:
                start, other, size = at, found, size + 1
            else:
                at += 1
        return Match(alo + start, blo + other, size)


def as_text(value: Any, indent: int | None = 2) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, indent=indent)


def shortened(text: str, most: int = _MOST_CHARS) -> list[Piece]:
    """The text, or only its start and end if it is long. A reply has its answer at the end."""
    if len(text) <= most:
        return [Piece(text)]
    head, tail = most * 2 // 3, most // 3
    return [Piece(text[:head]), Piece(omitted=len(text) - head - tail), Piece(text[-tail:])]


def character_diff(
    expected: str, actual: str, most: int = _MOST_CHARS
) -> tuple[list[Piece], list[Piece]]:
    """Both texts with differences marked. Long texts start just before the first difference."""
    start = 0
    if max(len(expected), len(actual)) > most:
        pairs = enumerate(zip_longest(expected, actual))
        same = next((at for at, (one, other) in pairs if one != other), 0)
        start = max(0, same - min(_CONTEXT_CHARS, most // 4))
    left, right = expected[start : start + most], actual[start : start + most]
    steps = _TextMatcher(left, right).get_opcodes()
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
    """The failures to show. Each is of the model, outcome and condition least shown so far."""
    groups: dict[tuple[object, ...], list[tuple[Result, Example]]] = {}
    for result in results:
        condition = (result.dataset.name is None, result.dataset.paper, result.dataset.noise)
        for example in result.diagnosis.examples:
            key = (("model", result.name), example.score.outcome, condition)
            groups.setdefault(key, []).append((result, example))
    shown: Counter[object] = Counter()
    failures: list[Failure] = []
    while len(failures) < _MOST_FAILURES and (left := [key for key in groups if groups[key]]):
        least = min(left, key=lambda key: sorted(shown[each] for each in (key, *key)))
        shown.update((least, *least))
        failures.append(_failure(*groups[least].pop(0)))
    paged = (each for each in failures if each.result.dataset.is_paged(each.example.item))
    for each in islice(paged, _MOST_RENDERED):
        each.pages.extend(_previews(each.result.dataset, each.example.item))
    return failures


def _previews(dataset: Dataset, item: Item) -> list[str]:
    """The item's first pages as data URIs. None is made if this machine cannot render them."""
    if missing_libraries() or not (sheet := dataset.sheet(item)):
        return []
    from framework.items.paper.pages import preview

    try:
        pages = preview(sheet, _PREVIEW_PIXELS, _PREVIEW_PAGES)
    except (InputError, OSError):  # another typst may refuse it, or a stored file be gone
        return []
    return [f"data:image/jpeg;base64,{base64.b64encode(each).decode()}" for each in pages]


def _failure(result: Result, example: Example) -> Failure:
    item, score, text, _ = example
    is_rewrite = task_rule(result.dataset.task).rewrites
    wanted, reply = as_text(item.answer), visible_text(text)
    if is_rewrite and score.outcome == "wrong":
        expected, actual = character_diff(*comparable_pair(wanted, reply))
    else:
        expected, actual = shortened(wanted), shortened(reply)
    fields = []
    shown = () if is_rewrite else score.differences[:_MOST_FIELDS]
    for each in shown:
        values = (each.expected, each.actual)
        left, right = (json.dumps(value, ensure_ascii=False) for value in values)
        sides = shortened(left, _FIELD_CHARS), shortened(right, _FIELD_CHARS)
        if all(isinstance(value, str) for value in values):
            sides = character_diff(left, right, _FIELD_CHARS)
        fields.append(FieldDiff(each.field, each.kind, *sides))
    return Failure(result, example, shortened(item.document), expected, actual, fields, [])
