"""Calendar days, with eras, fiscal years and payment terms."""

import datetime
import re
from calendar import monthrange
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import lru_cache, total_ordering
from typing import overload

from generators._lib.eras import ERAS
from generators._lib.numerals import whole, wide
from generators._lib.stream import Stream
from generators._lib.value import Value
from generators._lib.workdays import pinned_calendar

_ISO = re.compile(r"([0-9]{4})-([0-9]{2})-([0-9]{2})")
_LAST_ORDINAL = datetime.date.max.toordinal()
_MONTHS = (
    *("January", "February", "March", "April", "May", "June", "July"),
    *("August", "September", "October", "November", "December"),
)


@total_ordering
@dataclass(frozen=True, slots=True, eq=False)
class Date(Value):
    """A day, canonically YYYY-MM-DD. Add or subtract days; compare with dates or ISO text.

    Attributes: year, month, day, weekday (月 to 日), weekday_index (Monday is 0), is_weekend,
    is_day_off (a weekend, a national holiday of 2000-2027, or 29 December-3 January),
    era, era_year, fiscal_year, quarter (April-June is 1), month_start, month_end, py.
    Methods: add_months(n), add_years(n), with_day(n), on_weekday(), period_end(months),
    payment_day(closing_day, months_later, pay_day).
    Styles: kanji, slash, padded, dot, iso, wareki, era_short, with_weekday, wide; only by name
    md, md_slash, md_weekday, md_slash_weekday, ym, ym_wareki, ym_iso, ym_slash, english.
    """

    py: datetime.date

    @staticmethod
    def of(day: "str | datetime.date | Date") -> "Date":
        """The Date for YYYY-MM-DD text, a `datetime.date` or a Date."""
        if isinstance(day, Date):
            return day
        if isinstance(day, str):
            return _parse(day)
        if isinstance(day, datetime.date):
            return Date.ymd(day.year, day.month, day.day)
        raise ValueError(f"expected a date such as '2025-04-01', got {day!r}")

    @staticmethod
    def ymd(year: int, month: int, day: int) -> "Date":
        """The Date for a year, a month and a day."""
        try:
            return Date(datetime.date(year, month, day))
        except (TypeError, ValueError, OverflowError) as error:
            raise ValueError(f"there is no date {year!r}-{month!r}-{day!r}: {error}") from None

    @property
    def year(self) -> int:
        return self.py.year

    @property
    def month(self) -> int:
        return self.py.month

    @property
    def day(self) -> int:
        return self.py.day

    @property
    def weekday_index(self) -> int:
        return self.py.weekday()

    @property
    def weekday(self) -> str:
        return "月火水木金土日"[self.py.weekday()]

    @property
    def is_weekend(self) -> bool:
        return self.py.weekday() >= 5

    @property
    def is_day_off(self) -> bool:
        """For realism. An answer that rests on holidays uses `workdays`, which checks years."""
        new_year = not (1, 3) < (self.month, self.day) < (12, 29)
        return self.is_weekend or new_year or self.py in pinned_calendar().holidays

    @property
    def era(self) -> str:
        return _era(self)[1]

    @property
    def era_year(self) -> int:
        return self.year - _era(self)[0].year + 1

    @property
    def fiscal_year(self) -> int:
        return self.year - (self.month < 4)

    @property
    def quarter(self) -> int:
        return (self.month - 4) % 12 // 3 + 1

    @property
    def month_start(self) -> "Date":
        return self.with_day(1)

    @property
    def month_end(self) -> "Date":
        return self.with_day(31)

    def with_day(self, day: int) -> "Date":
        """That day of this month, or its last day if the month is shorter."""
        if not 1 <= whole(day, "a day of the month (31 for 末日)") <= 31:
            raise ValueError(f"a day of the month lies from 1 to 31 (末日), got {day}")
        return _clamped(self.year, self.month, day)

    def add_months(self, months: int) -> "Date":
        """The same day some months on, or that month's last day if it is shorter."""
        year, month = divmod(self.year * 12 + self.month - 1 + whole(months, "months"), 12)
        return _clamped(year, month + 1, self.day)

    def add_years(self, years: int) -> "Date":
        """The same day some years on; 29 February becomes the 28th in a common year."""
        return self.add_months(12 * whole(years, "years"))

    def on_weekday(self) -> "Date":
        """This day, or the Monday after a weekend. National holidays are not considered."""
        return self + (7 - self.weekday_index) if self.is_weekend else self

    def period_end(self, months: int) -> "Date":
        """The last day of a period that starts on this day: a year from 04-01 ends on 03-31."""
        if whole(months, "months") < 1:
            raise ValueError(f"a period lasts at least 1 month, got {months}")
        later = self.add_months(months)
        # Civil Code art. 143: with no corresponding day, the period runs to the month's end.
        return later - 1 if later.day == self.day else later

    def payment_day(self, closing_day: int, months_later: int, pay_day: int) -> "Date":
        """When this day's sale is paid: 20日締め翌月末払い is (20, 1, 31). No holiday shift."""
        closing = self.with_day(closing_day)
        if self > closing:
            closing = self.add_months(1).with_day(closing_day)
        paid = closing.add_months(months_later).with_day(pay_day)
        if months_later < 0 or (months_later == 0 and pay_day < closing_day):
            raise ValueError(f"these terms pay on {paid}, before they close on {closing}")
        return paid

    def canonical(self) -> str:
        return self.py.isoformat()

    def forms(self) -> Mapping[str, str]:
        has_era = self.py >= ERAS[-1][0]
        return {
            style: write(self)
            for style, write in _STYLES.items()
            if has_era or style not in _ERA_STYLES
        }

    def written(self, stream: Stream, style: str | None = None) -> str:
        if style is None:
            style = stream.pick(_USUAL)
            if style in _ERA_STYLES and self.py < ERAS[-1][0]:
                style = "kanji"
        return _STYLES[style](self) if style in _STYLES else Value.written(self, stream, style)

    def __add__(self, days: int) -> "Date":
        ordinal = self.py.toordinal() + whole(days, "the days added to a date")
        if not 1 <= ordinal <= _LAST_ORDINAL:
            raise ValueError(f"{days} days from {self} is outside the calendar")
        return Date(datetime.date.fromordinal(ordinal))

    __radd__ = __add__

    @overload
    def __sub__(self, other: int) -> "Date": ...
    @overload
    def __sub__(self, other: "Date | str") -> int: ...
    def __sub__(self, other: "int | Date | str") -> "Date | int":
        if isinstance(other, Date | str):
            return (self.py - Date.of(other).py).days
        return self + -whole(other, "the days taken from a date")

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Date):
            return self.py == other.py
        return self.canonical() == other if isinstance(other, str) else NotImplemented

    def __lt__(self, other: "Date | str") -> bool:
        return self.py < Date.of(other).py

    def __hash__(self) -> int:
        return hash(self.canonical())  # equal to its ISO text, so it must hash like it

    def __repr__(self) -> str:
        return f"Date.of('{self}')"


@lru_cache(maxsize=1024)
def _parse(text: str) -> Date:
    match = _ISO.fullmatch(text)
    if not match:
        raise ValueError(f"expected a date such as '2025-04-01', got {text!r}")
    return Date.ymd(*map(int, match.groups()))


def _clamped(year: int, month: int, day: int) -> Date:
    return Date.ymd(year, month, min(day, monthrange(year, month)[1]))


def _era(day: Date) -> tuple[datetime.date, str, str]:
    for era in ERAS:
        if day.py >= era[0]:
            return era
    raise ValueError(f"{day} lies before 大正, the earliest era known here")


def _era_year(day: Date) -> str:
    return f"{day.era}{'元' if day.era_year == 1 else day.era_year}年"


_STYLES: dict[str, Callable[[Date], str]] = {
    "kanji": lambda d: f"{d.year}年{d.month}月{d.day}日",
    "slash": lambda d: f"{d.year}/{d.month}/{d.day}",
    "padded": lambda d: f"{d.year}/{d.month:02d}/{d.day:02d}",
    "dot": lambda d: f"{d.year}.{d.month}.{d.day}",
    "iso": Date.canonical,
    "wareki": lambda d: f"{_era_year(d)}{d.month}月{d.day}日",
    "era_short": lambda d: f"{_era(d)[2]}{d.era_year}.{d.month}.{d.day}",
    "with_weekday": lambda d: f"{d.year}年{d.month}月{d.day}日（{d.weekday}）",
    "wide": lambda d: wide(f"{d.year}年{d.month}月{d.day}日"),
    "md": lambda d: f"{d.month}月{d.day}日",
    "md_slash": lambda d: f"{d.month}/{d.day}",
    "md_weekday": lambda d: f"{d.month}月{d.day}日（{d.weekday}）",
    "md_slash_weekday": lambda d: f"{d.month}/{d.day}({d.weekday})",
    "ym": lambda d: f"{d.year}年{d.month}月",
    "ym_wareki": lambda d: f"{_era_year(d)}{d.month}月",
    "ym_iso": lambda d: d.canonical()[:7],
    "ym_slash": lambda d: f"{d.year}/{d.month}",
    "english": lambda d: f"{_MONTHS[d.month - 1]} {d.day}, {d.year}",
}
_ERA_STYLES = ("wareki", "era_short", "ym_wareki")
_USUAL = (
    *("kanji",) * 6,
    *("slash", "padded", "wareki") * 3,
    *("with_weekday",) * 2,
    *("dot", "iso", "era_short", "wide"),
)


def date(
    stream: Stream,
    start: str | Date = "2024-04-01",
    end: str | Date = "2026-03-31",
    weekday: bool = False,
) -> Date:
    """A day from start to end; weekday=true avoids weekends and, where it can, holidays."""
    first, last = Date.of(start), Date.of(end)
    span = (last.py - first.py).days
    if span < 0:
        raise ValueError(f"the start {first} is after the end {last}")
    if not weekday:
        return first + stream.integer(0, span)
    # A short range may fall wholly within a holiday. One rare item must not end a long run.
    off = "is_day_off"
    if all((first + days).is_day_off for days in range(span + 1)):
        off = "is_weekend"
        if all((first + days).is_weekend for days in range(span + 1)):
            raise ValueError(f"every day from {first} to {last} is a weekend")
    while True:
        day = first + stream.integer(0, span)
        if not getattr(day, off):
            return day
