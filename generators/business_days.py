"""The facts of business-days-ja: every case that the years allow, dealt out without repeats."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import date, timedelta
from functools import lru_cache

from generators._lib.date import Date
from generators._lib.draws import Draws
from generators._lib.stream import Stream
from generators._lib.workdays import (
    BACK,
    FORWARD,
    Calendar,
    days_between,
    named_calendar,
    pinned_calendar,
)

_YEARS = (2016, 2027)
_LONG_HOLIDAY = 3  # days off in a row
_FRIDAY = 4
# Whether a case needs a roll, and whether it crosses a long holiday.
_CELLS = ((False, True), (True, False), (True, True), (False, False))
# The worked example of the docs opens its category: year, month and n.
_OPENING = {"payroll-chain": (2026, 9, 3)}


@dataclass(frozen=True, slots=True)
class Case:
    month: date  # the first of the month in which the question is asked
    n: int | None
    answer: date | int | tuple[date, ...]
    anchor: date | None
    # From each date that the rule names, before any roll, to the date that the count reaches.
    walks: tuple[tuple[date, date], ...]
    roll: bool
    period: tuple[date, date]  # the days whose holidays full-info lists


def _month(month: date, later: int) -> date:
    return Date(month).add_months(later).py


def _end(month: date, later: int = 0) -> date:
    return _month(month, later + 1) - timedelta(1)


def _count_back(calendar: Calendar, month: date, named: date, n: int | None) -> Case:
    rolled = calendar.roll(named, BACK)
    answer = calendar.step(rolled, -(n or 0))
    anchor = rolled if n else named
    return Case(month, n, answer, anchor, ((named, answer),), rolled != named, (month, _end(month)))


def _month_end(calendar: Calendar, months: list[date], _: Stream) -> Iterator[Case]:
    return (_count_back(calendar, month, _end(month), n) for month in months for n in range(1, 8))


def _payday(calendar: Calendar, months: list[date], _: Stream) -> Iterator[Case]:
    return (_count_back(calendar, month, month.replace(day=25), None) for month in months)


def _payroll_chain(calendar: Calendar, months: list[date], _: Stream) -> Iterator[Case]:
    for month in months:
        yield from (_count_back(calendar, month, month.replace(day=25), n) for n in (1, 2, 3))


def _payment_site(calendar: Calendar, months: list[date], _: Stream) -> Iterator[Case]:
    for month in months[:-1]:
        first = _month(month, 1)
        due = first.replace(day=15)
        paid = calendar.roll(due, FORWARD)
        count = sum(map(calendar.is_open, days_between(first, paid)))
        yield Case(month, None, count, None, ((first, paid),), paid != due, (month, _end(first)))


def _quarter_end(calendar: Calendar, months: list[date], stream: Stream) -> Iterator[Case]:
    """One case a quarter, asked in any month of the fiscal year after it."""
    for april in (month for month in months if month.month == 4):
        asked = [month for month in months if Date(month).fiscal_year == april.year + 1]
        for n in range(1, 5) if asked else ():
            last = _end(april, 3 * n - 1)
            answer = calendar.roll(last, BACK)
            year = (april, _end(april, 11))
            yield Case(stream.pick(asked), n, answer, last, ((last, answer),), answer != last, year)


def _weekly_close(calendar: Calendar, months: list[date], _: Stream) -> Iterator[Case]:
    for month in months[1:-1]:
        fridays = [day for day in days_between(month, _end(month)) if day.weekday() == _FRIDAY]
        closes = [calendar.roll(friday, FORWARD) for friday in fridays]
        # No one clear answer: a close rolls into or out of the month, or two fall on one day.
        earlier = calendar.roll(fridays[0] - timedelta(7), FORWARD)
        if earlier >= month or closes[-1] > _end(month) or len(set(closes)) < len(closes):
            continue
        for n in (2, 3, 4):
            answer = tuple(calendar.step(close, n) for close in closes)
            walks = tuple(zip(fridays, answer, strict=True))
            yield Case(month, n, answer, None, walks, closes != fridays, (month, _end(month, 1)))


CATEGORIES: dict[str, Callable[[Calendar, list[date], Stream], Iterator[Case]]] = {
    "month-end": _month_end,
    "payday": _payday,
    "payment-site": _payment_site,
    "quarter-end": _quarter_end,
    "payroll-chain": _payroll_chain,
    "weekly-close": _weekly_close,
}


def _crosses_long_holiday(calendar: Calendar, case: Case) -> bool:
    for walk in case.walks:
        days_off = 0
        for day in days_between(*walk):
            days_off = 0 if calendar.is_open(day) else days_off + 1
            if days_off == _LONG_HOLIDAY:
                return True
    return False


@lru_cache(maxsize=64)
def _deck(calendar: Calendar, years: range, category: str, key: str) -> tuple[Case, ...]:
    """All of a category's cases, each four in a row taking one from each cell.

    A cell that is empty borrows from its neighbour with the same roll, so rolls stay at half.
    """
    stream = Stream(f"{key}|{category}")
    months = [date(year, month, 1) for year in years for month in range(1, 13)]
    cases = stream.shuffle(list(CATEGORIES[category](calendar, months, stream)))
    if not cases:
        raise ValueError(f"generator.options.years leaves no {category} case; widen it")
    cases.sort(
        key=lambda case: (case.month.year, case.month.month, case.n) == _OPENING.get(category)
    )
    piles: dict[tuple[bool, bool], list[Case]] = {cell: [] for cell in _CELLS}
    for case in cases:
        piles[case.roll, _crosses_long_holiday(calendar, case)].append(case)
    deck: list[Case] = []
    # Categories start at different cells, so that a short run is balanced too.
    start = list(CATEGORIES).index(category)
    for turn in range(start, start + len(cases)):
        roll, long = _CELLS[turn % len(_CELLS)]
        pile = piles[roll, long] or piles[roll, not long] or max(piles.values(), key=len)
        deck.append(pile.pop())
    return tuple(deck)


def _settings(draws: Draws) -> tuple[Calendar, range]:
    if unknown := sorted(draws.options.keys() - {"holidays", "years"}):
        raise ValueError(f"generator.options takes holidays and years, not {unknown[0]!r}")
    calendar = pinned_calendar()
    if "holidays" in draws.options:
        calendar = named_calendar(draws.options["holidays"], draws.folder)
    match draws.options.get("years", _YEARS):
        case [int(first), int(last)] if 1949 <= first <= last < 9999:
            for day in (date(first, 1, 1), date(last, 12, 31)):
                calendar.is_holiday(day)  # fails outside the table, whichever item is asked for
            return calendar, range(first, last + 1)
        case other:
            raise ValueError(f"generator.options.years is like [2016, 2027], got {other!r}")


def generate(draws: Draws) -> dict[str, object]:
    calendar, years = _settings(draws)
    category = draws.deal("category", list(CATEGORIES), in_turn=True)
    deck = _deck(calendar, years, category, f"{draws.task}|{draws.seed}")
    case = deck[draws.index // len(CATEGORIES) % len(deck)]
    answer: object = case.answer
    if isinstance(answer, tuple):
        answer = [Date(day) for day in answer]
    elif isinstance(answer, date):
        answer = Date(answer)
    tags = {
        "category": category,
        "year": case.month.year,
        "month": case.month.month,
        "n": case.n,
        "roll": case.roll,
        "long_holiday": _crosses_long_holiday(calendar, case),
        "anchor": case.anchor and case.anchor.isoformat(),
    }
    return {
        "category": category,
        "today": Date(calendar.roll(case.month, FORWARD)),
        "n": case.n,
        "holidays": [Date(day) for day in days_between(*case.period) if calendar.is_holiday(day)],
        "answer": answer,
        "tags": {name: value for name, value in tags.items() if value is not None},
    }
