"""The facts of date-math-en. Each category draws its facts, then works out the answer."""

from calendar import isleap
from collections.abc import Callable
from functools import lru_cache
from typing import Any, NamedTuple

from generators._lib.date import Date, date
from generators._lib.draws import Draws
from generators._lib.stream import Stream

Facts = dict[str, Any]

_WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
_DISTINCT = 20  # so many cases in a row of one category all differ


def _day(stream: Stream) -> Date:
    return date(stream, "2021-01-01", "2029-12-31")


def _ordinal_day(stream: Stream, turn: int) -> Facts:
    start = _day(stream) if turn else Date.of("2026-07-10")
    end = start + stream.integer(6, 50) if turn else Date.of("2026-07-28")
    return {"start": start, "end": end, "answer": end - start + 1}


def _leap_day_span(stream: Stream, turn: int) -> Facts:
    # One year in three is a common one, so that always adding a day fails.
    year = stream.integer(2004, 2036, 4) + (stream.integer(1, 3) if turn % 3 == 2 else 0)
    start = Date.ymd(year, 2, 28) - stream.integer(0, 40)
    end = Date.ymd(year, 3, 1) + stream.integer(0, 40)
    return {"start": start, "end": end, "answer": end - start}


def _century_leap_rule(stream: Stream, turn: int) -> Facts:
    year = stream.pick([year for year in range(1600, 2900, 100) if isleap(year) == turn % 2])
    answers = {
        "february": 28 + isleap(year),
        "year": 365 + isleap(year),
        "next-day": Date.ymd(year, 2, 28) + 1,
    }
    asked = stream.pick(list(answers))
    return {"year": year, "asked": asked, "answer": answers[asked]}


def _age(stream: Stream, turn: int) -> Facts:
    born = Date.ymd(stream.integer(1950, 2008), stream.integer(1, 12), stream.integer(1, 28))
    years = stream.integer(2024, 2029) - born.year
    days = stream.integer(0, 45) if turn % 2 else -stream.integer(1, 45)
    return {"start": born, "end": born.add_years(years) + days, "answer": years - (days < 0)}


def _next_weekday(stream: Stream, turn: int) -> Facts:
    start = _day(stream) if turn else Date.of("2026-07-27")
    answer = start + (1 + turn * 3 % 7)  # each distance of 1 to 7 days in turn
    return {"start": start, "weekday": _WEEKDAYS[answer.weekday_index], "answer": answer}


def _days_ago(stream: Stream, _turn: int) -> Facts:
    start, n = _day(stream), stream.integer(3, 100)
    return {"start": start, "n": n, "answer": start - n}


def _months_backward(stream: Stream, _turn: int) -> Facts:
    start, n = _day(stream).with_day(stream.integer(1, 28)), stream.integer(2, 23)
    return {"start": start, "n": n, "answer": start.add_months(-n)}


def _month_end_rollover(stream: Stream, turn: int) -> Facts:
    start, n = Date.of("2025-03-31"), 1
    while turn:
        start, n = _day(stream).month_end, stream.integer(1, 6)
        last = start.add_months(n).month_end.day
        # One time in three the later month is longer, so that always giving its last day fails.
        if last > start.day if turn % 3 == 2 else last < start.day:
            break
    return {"start": start, "n": n, "answer": start.add_months(n)}


def _business_vs_calendar_days(stream: Stream, turn: int) -> Facts:
    first, n = 1, 7
    # The two ways to count must end on different weekdays.
    while turn:
        first, n = stream.integer(0, 4), stream.integer(3, 16)
        if (first + n - 1) % 5 != (first + n - 1) % 7:
            break
    unit, week = ("calendar", 7) if turn % 2 else ("business", 5)
    answer = _WEEKDAYS[(first + n - 1) % week]
    return {"weekday": _WEEKDAYS[first], "n": n, "unit": unit, "answer": answer}


def _nth_weekday(stream: Stream, turn: int) -> Facts:
    first, n, weekday = Date.of("2026-03-01"), 3, 1
    if turn:
        first, n, weekday = _day(stream).month_start, stream.integer(1, 4), stream.integer(0, 6)
    answer = first + ((weekday - first.weekday_index) % 7 + 7 * (n - 1))
    return {"start": first, "n": n, "weekday": _WEEKDAYS[weekday], "answer": answer}


def _leap_day_birthday(stream: Stream, turn: int) -> Facts:
    born = Date.ymd(stream.integer(1960, 2008, 4), 2, 29)
    year = stream.integer(2024, 2036, 4) + (0 if turn % 3 == 2 else stream.integer(1, 3))
    in_march = bool(turn % 2)
    answer = born.add_years(year - born.year) + int(in_march and not isleap(year))
    return {"start": born, "n": year - born.year, "in_march": in_march, "answer": answer}


class Category(NamedTuple):
    kind: str
    draw: Callable[[Stream, int], Facts]  # turn 0 is the docs' worked example, if there is one
    anchored: bool = False  # the answer lies on one side of `start`


CATEGORIES = {
    "ordinal-day": Category("counting", _ordinal_day),
    "leap-day-span": Category("counting", _leap_day_span),
    "century-leap-rule": Category("counting", _century_leap_rule),
    "age": Category("counting", _age),
    "next-weekday": Category("direction", _next_weekday, anchored=True),
    "days-ago": Category("direction", _days_ago, anchored=True),
    "months-backward": Category("direction", _months_backward, anchored=True),
    "month-end-rollover": Category("category", _month_end_rollover, anchored=True),
    "business-vs-calendar-days": Category("category", _business_vs_calendar_days),
    "nth-weekday": Category("category", _nth_weekday),
    "leap-day-birthday": Category("category", _leap_day_birthday),
}


@lru_cache(maxsize=64)
def _cases(category: str, key: str, batch: int) -> tuple[Facts, ...]:
    stream, cases = Stream(f"{key}|{category}|{batch}"), list[Facts]()
    while len(cases) < _DISTINCT:
        facts = CATEGORIES[category].draw(stream, batch * _DISTINCT + len(cases))
        if facts not in cases:
            cases.append(facts)
    return tuple(cases)


def generate(draws: Draws) -> dict[str, object]:
    name = draws.deal("category", list(CATEGORIES), in_turn=True)
    batch, place = divmod(draws.index // len(CATEGORIES), _DISTINCT)
    facts = _cases(name, f"{draws.task}|{draws.seed}", batch)[place]
    tags = {"category": name, "kind": CATEGORIES[name].kind}
    if CATEGORIES[name].anchored:
        tags["anchor"] = facts["start"].canonical()
    return {**facts, "category": name, "weekdays": _WEEKDAYS, "tags": tags}
