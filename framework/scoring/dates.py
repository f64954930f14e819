"""Read dates and weekdays as people write them in English and Japanese."""

import datetime
import re
from collections.abc import Iterator
from typing import NamedTuple

from generators._lib.eras import YEAR_OFFSETS

WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
WEEKDAYS_JA = tuple(f"{day}曜日" for day in "月火水木金土日")
ISO_DATE = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}")

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")

_MONTH = (
    r"(?<![a-z])(?P<name>jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|(?-i:May|MAY)"
    r"|may(?= \d| ?, ?\d{4})|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?"
    r"|(?:nov|dec)(?:ember)?)(?![a-z])"
)
_DAY = r"\d{1,2}(?!\d)(?:st|nd|rd|th)?"
_JOIN = r" ?(?:,? ?(?:and|or|&|と|か|または|又は|もしくは|および|及び)|[,、・~〜]) ?"
_DAY_JOIN = rf"(?:{_JOIN}|[-/])(?:the )?"
_DAYS = rf"(?P<days>{_DAY}(?:{_DAY_JOIN}{_DAY}){{0,15}})"
_YEAR = r"(?:,? ?|,? (?:of|in) )(?P<year>\d{4})(?!\d)"
_ERA_YEAR = r"(?P<era>令和|平成|昭和|(?<![a-z])(?-i:[RHS])) ?(?P<year>元|\d{1,2})"
_YEAR_JA = rf"(?:{_ERA_YEAR}|(?<!\d)(?P<western>\d{{4}})) ?年(?: ?\([^()]{{1,8}}\))?の? ?"
_NUMERIC_TAIL = r"(?P<mark>[-/.])(?P<month>\d{1,2})(?P=mark)(?P<days>\d{1,2})(?!\d)"

# Most complete first: each form is looked for only where no earlier one matched.
_FORMS = tuple(
    re.compile(form, re.IGNORECASE | re.ASCII)
    for form in (
        rf"(?<!\d)(?P<year>\d{{4}}){_NUMERIC_TAIL}(?:T[\d:.]++(?:Z|[+-][\d:]++)?)?",
        _ERA_YEAR + _NUMERIC_TAIL,
        rf"(?:{_YEAR_JA})?(?<!\d)(?P<month>\d{{1,2}}) ?月の? ?(?P<days>\d{{1,2}})(?!\d) ?日?",
        r"(?<!\d)(?P<one>\d{1,2})(?P<mark>[-/.])(?P<other>\d{1,2})(?P=mark)(?P<year>\d{4})(?!\d)",
        rf"(?<!\d)(?P<days>{_DAY})-{_MONTH}-(?P<year>\d{{4}})(?!\d)",
        rf"{_MONTH}\.? ?(?:the )?{_DAYS}{_YEAR}",
        rf"(?<!\d){_DAYS} ?(?:of )?{_MONTH}\.?{_YEAR}",
        rf"{_MONTH}\.? ?(?:the )?(?P<days>{_DAY})",
        rf"(?<!\d)(?P<days>{_DAY}) ?(?:of )?{_MONTH}",
        r"(?<![\d/])(?P<month>1[0-2]|0?[1-9])/(?P<days>3[01]|[12]\d|0?[1-9])(?![\d/])",
    )
)
_MONTH_NAME = re.compile(_MONTH, re.IGNORECASE | re.ASCII)
_FOLLOWING_DAY = re.compile(
    rf"(?: ?\([^()]{{1,9}}\))?{_JOIN}(?:the )?(\d{{1,2}})"
    r"(?:日(?![間前後目])|(?:st|nd|rd|th)(?! [a-z])|(?=\.?$))",
    re.ASCII,
)
_MONTH_OR_YEAR = re.compile(
    rf"{_MONTH},? \d{{4}}(?!\d)|(?:(?<!\d)\d{{4}}|(?:令和|平成|昭和)\d{{1,2}})年(?!間)"
    r"|(?<!\d)\d{1,2}月(?!曜)",
    re.IGNORECASE | re.ASCII,
)
_DAY_ALONE = re.compile(
    r"(?<!\d)\d{1,2}(?:日(?![間前後目])|(?:st|nd|rd|th)(?! [a-z]))"
    r"|[一二三四五六七八九十]月[一二三四五六七八九十]"
    r"|(?<!\d)(?:19|20)\d\d(?:[01]\d[0-3]\d|[-/]\d\d?)(?!\d)|\d\d[-/.]\d\d?[-/.]\d",
    re.ASCII,
)
_MONTH_AS_ANSWER = re.compile(
    rf"(?:^|: ?|\bis |は)(?:(?:(?:\d{{4}}|令和\d\d?)年)?\d\d?月(?:の?末日?|[上中下]旬)?"
    rf"|(?:the )?(?:end of )?{_MONTH},? \d{{4}})(?:です)?[.。]?$",
    re.IGNORECASE | re.ASCII,
)
_DAY_RANGE = re.compile(r"(?<![\d/.-])\d\d?(?:st|nd|rd|th)? ?[-~〜] ?\d\d?(?![\d/.:-])", re.ASCII)
_DATE_RANGE = re.compile(
    r"\0(?: ?\([^()]{1,9}\))? ?(?:[~〜]|から|to|through) ?(?:\0|\d\d?(?:日|st|nd|rd|th))", re.ASCII
)
_WEEKDAY = re.compile(
    r"(?<![A-Za-z])(?:(?ai:(mon|tues|wednes|thurs|fri|satur|sun)days?)"
    r"|(Mon|Tues?|Wed|Thu(?:rs?)?|Fri|Sat|Sun|MON|TUE|WED|THU|FRI|SAT|SUN))(?![A-Za-z])"
    r"|([月火水木金土日])曜日?|\(([月火水木金土日])(?:・祝)?\)"
    r"|(?:^|: ?)(?ai:(mon|tues?|wed|thu(?:rs?)?|fri|sat|sun|[月火水木金土日]))[.。]?$"
)
_WEEKDAY_NUMBER = {
    key: number
    for number, (english, japanese) in enumerate(zip(WEEKDAYS, WEEKDAYS_JA, strict=True))
    for key in (english[:3].lower(), japanese[0])
}
_BLANK = "\0"


class _WrittenDate(NamedTuple):
    position: int
    year: int | None
    month: int | None  # None when the order of day and month is ambiguous
    day: int


def is_date(text: str) -> bool:
    """Whether the text is a real date, written as YYYY-MM-DD."""
    if not ISO_DATE.fullmatch(text):
        return False
    try:
        datetime.date.fromisoformat(text)
    except ValueError:
        return False
    return True


def read_dates(line: str) -> list[str | None]:
    """The dates of a line in order, in ISO form even if impossible; None for an incomplete one.

    A date without a year takes it from its neighbour, as in 2026年9月18日、9月24日.
    """
    written, rest = _scan(line)
    if not written:
        return [None] if _DAY_ALONE.search(rest) or _MONTH_AS_ANSWER.search(rest) else []
    neighbour = next((date for date in written if date.year is not None), None)
    dates: list[str | None] = []
    for date in written:
        if date.year is not None:
            neighbour = date
        if not neighbour or None in (neighbour.month, date.month):
            dates.append(None)
            continue
        # December followed by January crosses into the next year.
        year = (neighbour.year or 0) + round(((neighbour.month or 0) - (date.month or 0)) / 20)
        dates.append(f"{year:04}-{date.month:02}-{date.day:02}")
    return dates


def has_date_range(line: str) -> bool:
    """Whether the line has a range of dates, which must not be read as a set of two dates."""
    rest = _scan(line)[1]
    within_a_date = (rest[days.start()] == _BLANK for days in _DAY_RANGE.finditer(line))
    return bool(_DATE_RANGE.search(rest) or (_MONTH_NAME.search(line) and any(within_a_date)))


def without_dates(line: str) -> str:
    """The line with its dates, months and years blanked, so that their digits are not read."""
    return _MONTH_OR_YEAR.sub(_BLANK, _scan(line, following_days=False)[1])


def read_weekdays(line: str) -> list[int]:
    """The weekdays of a line in order, Monday being 0."""
    names = (match[match.lastindex or 0] for match in _WEEKDAY.finditer(line))
    return [_WEEKDAY_NUMBER[name[:3].lower()] for name in names]


def without_weekdays(line: str) -> str:
    return _WEEKDAY.sub("", line)


def _scan(line: str, following_days: bool = True) -> tuple[list[_WrittenDate], str]:
    """The dates written in a line, and the line with them blanked."""
    written: list[_WrittenDate] = []
    if not re.search("[0-9]", line):
        return written, line

    def take(match: re.Match[str]) -> str:
        written.extend(_dates_of(match, following_days))
        return _BLANK * len(match[0])

    names_a_month = _MONTH_NAME.search(line)
    for form in _FORMS:
        if names_a_month or "name" not in form.groupindex:
            line = form.sub(take, line)
    return sorted(written, key=lambda date: date.position), line


def _dates_of(match: re.Match[str], following_days: bool) -> Iterator[_WrittenDate]:
    parts = match.groupdict()
    year = None
    if digits := parts.get("year") or parts.get("western"):
        year = (1 if digits == "元" else int(digits)) + YEAR_OFFSETS.get(parts.get("era") or "", 0)
    if "one" in parts:
        low, high = sorted((int(parts["one"]), int(parts["other"])))
        yield _WrittenDate(match.start(), year, low if high > 12 or low == high else None, high)
        return
    name = parts.get("name")
    month = _MONTHS.index(name[:3].lower()) + 1 if name else int(parts["month"])
    for day in re.findall("[0-9]+", parts["days"]):
        yield _WrittenDate(match.start(), year, month, int(day))
    position = match.end()
    while following_days and (more := _FOLLOWING_DAY.match(match.string, position)):
        yield _WrittenDate(position, year, month, int(more[1]))
        position = more.end()
