"""What the misses of a run have in common. Diagnosis only: nothing here changes a score."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any, Literal

from framework.scoring import Score
from framework.scoring.dates import read_weekdays
from framework.scoring.formats import is_date
from framework.scoring.rewrites import RewriteErrors, rewrite_errors

__all__ = [
    "Miss",
    "Pattern",
    "RewriteErrors",
    "error_patterns",
    "field_errors",
    "rewrite_errors",
    "wrong_fields",
]

PatternKind = Literal["offset", "direction", "impossible-date", "ignored-value"]

_FEWEST_FOR_OFFSET = 3
_INDEX = re.compile(r"\[[0-9]+\]")
_DATE_SHAPE = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}")


@dataclass(frozen=True, slots=True)
class Miss:
    """A `final-line` reply that was not correct."""

    expected: Any
    actual: Any  # `Score.actual`: None when no value could be read
    anchor: str | None = None  # the ISO date or weekday that the question counts from
    supplied: bool = False  # the prompt handed the model the answer


@dataclass(frozen=True, slots=True)
class Pattern:
    kind: PatternKind
    count: int
    total: int  # all misses, readable or not
    offset: int | None = None  # the reply minus the answer
    unit: str | None = None  # `day`, `month` or `year`; None for plain integers

    @property
    def sentence(self) -> str:
        if self.total == 1:
            subject = "the only miss"
        elif self.count == self.total:
            subject = f"all {self.total} misses"
        else:
            subject = f"{self.count} of {self.total} misses"
        singular, plural, rest = {
            "offset": ("is", "are", _distance(self.offset or 0, self.unit)),
            "direction": ("counts", "count", "in the wrong direction"),
            "impossible-date": ("gives", "give", "a date that does not exist"),
            "ignored-value": ("ignores", "ignore", "the value that the prompt supplied"),
        }[self.kind]
        return f"{subject} {singular if self.count == 1 else plural} {rest}"


def wrong_fields(score: Score) -> set[str]:
    """The fields that one reply got wrong, with indexes collapsed: `items[].amount`."""
    return {_INDEX.sub("[]", found.field) for found in score.differences if found.field}


def field_errors(scores: Iterable[Score]) -> Counter[str]:
    """For each field, the number of replies in which it is wrong."""
    return Counter(field for score in scores for field in sorted(wrong_fields(score)))


def error_patterns(misses: Sequence[Miss]) -> list[Pattern]:
    """The patterns among `misses`, the most frequent first. A miss may show several."""
    readable = [miss for miss in misses if miss.actual is not None]
    offsets = Counter(offset for miss in readable for offset in _offsets(miss))
    patterns = [
        Pattern("offset", count, len(misses), *offset)
        for offset, count in offsets.items()
        if count >= _FEWEST_FOR_OFFSET and 2 * count >= len(readable)
    ]
    counts: dict[PatternKind, int] = {
        "direction": sum(map(_goes_the_wrong_way, readable)),
        "impossible-date": sum(map(_has_impossible_date, readable)),
        "ignored-value": sum(miss.supplied for miss in readable),
    }
    patterns += [Pattern(kind, count, len(misses)) for kind, count in counts.items() if count]
    return sorted(patterns, key=lambda pattern: -pattern.count)


def _offsets(miss: Miss) -> list[tuple[int, str | None]]:
    """The shift that turns the answer into the reply, if one shift moves all of its values."""
    wanted, given = _values(miss.expected), _values(miss.actual)
    if len(wanted) != len(given):
        return []
    pairs = zip(sorted(wanted, key=str), sorted(given, key=str), strict=True)
    shifts = {_shift(*pair) for pair in pairs}
    return [shift for shift in shifts if shift and shift[0]] if len(shifts) == 1 else []


def _shift(expected: Any, actual: Any) -> tuple[int, str | None] | None:
    if type(expected) is int and type(actual) is int:
        return actual - expected, None
    if (wanted := _date(expected)) and (given := _date(actual)):
        if wanted.day != given.day:
            return (given - wanted).days, "day"
        months = 12 * (given.year - wanted.year) + given.month - wanted.month
        return (months, "month") if months % 12 else (months // 12, "year")
    wanted_day, given_day = _weekday(expected), _weekday(actual)
    if wanted_day is None or given_day is None:
        return None
    return (given_day - wanted_day + 3) % 7 - 3, "day"  # the shorter way round the week


def _goes_the_wrong_way(miss: Miss) -> bool:
    if type(miss.expected) is int:
        return bool(miss.expected and miss.actual == -miss.expected)
    anchor = _date(miss.anchor)
    if anchor and (wanted := _date(miss.expected)) and (given := _date(miss.actual)):
        return (wanted - anchor).days * (given - anchor).days < 0
    # A week has no sides, so only the exact mirror image shows a direction.
    start = anchor.weekday() if anchor else _weekday(miss.anchor)
    wanted_day, given_day = _weekday(miss.expected), _weekday(miss.actual)
    if start is None or wanted_day is None or given_day is None:
        return False
    return given_day != wanted_day and given_day == (2 * start - wanted_day) % 7


def _has_impossible_date(miss: Miss) -> bool:
    return any(
        isinstance(value, str) and _DATE_SHAPE.fullmatch(value) and not is_date(value)
        for value in _values(miss.actual)
    )


def _distance(offset: int, unit: str | None) -> str:
    size = abs(offset)
    if unit is None:
        return f"{size} too {'low' if offset < 0 else 'high'}"
    return f"{size} {unit}{'' if size == 1 else 's'} too {'early' if offset < 0 else 'late'}"


def _values(value: Any) -> list[Any]:
    return list(value) if isinstance(value, list | tuple) else [value]


def _date(value: Any) -> date | None:
    return date.fromisoformat(value) if isinstance(value, str) and is_date(value) else None


def _weekday(value: Any) -> int | None:
    return next(iter(read_weekdays(value)), None) if isinstance(value, str) else None
