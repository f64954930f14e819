"""The Cabinet Office's syukujitsu.csv, as downloaded or as a spreadsheet saves it again."""

import re
import unicodedata
from contextlib import suppress
from datetime import date, datetime, timedelta
from pathlib import Path

from framework.errors import InputError
from framework.files import read_text
from framework.tables import find_table
from generators._lib.eras import YEAR_OFFSETS

_HEADER = re.compile(r"[^0-9]*(月日|日付|date)[^0-9]*", re.IGNORECASE)
_WEEKDAY = r"\(?[月火水木金土日](曜日?)?\)|[月火水木金土日]曜日?"
_TAIL = re.compile(rf"\s*({_WEEKDAY}|[ T]0?0:00(:00(\.0+)?)?Z?| 12:00(:00)? AM)$")
_YEAR_FIRST = re.compile(r"(昭和|平成|令和|[SHR])?(\d{1,4}|元)[-/.年](\d\d?)[-/.月](\d\d?)日?")
_YEAR_LAST = re.compile(r"(\d\d?)[-/.](\d\d?)[-/.](\d{4})")
_MONTH_NAMES = ("%d-%b-%Y", "%d%b%Y", "%d%B%Y", "%b%d,%Y", "%B%d,%Y", "%A,%B%d,%Y")
_SERIAL_ZERO = date(1899, 12, 30)
# Holidays in every year since 1949, and near its two ends: a year that lacks one was cut short.
_EVERY_YEAR = ((1, 1), (5, 3), (11, 23))


def read_holidays(path: Path) -> frozenset[date]:
    """The listed dates. A row that cannot be read, or a year with a part missing, is an error."""
    try:
        cells = _date_cells(path)
    except InputError as error:  # a generator reports a ValueError with its own line
        raise ValueError(f"{path}: {error.problem}. {error.fix}".strip()) from None
    day_first = any(
        (match := _YEAR_LAST.fullmatch(_bare(cell))) and int(match[1]) > 12 for _, cell in cells
    )
    lines: dict[date, int] = {}
    for line, cell in cells:
        try:
            lines[_date(_bare(cell), day_first)] = line
        except ValueError:
            raise ValueError(
                f"{path}, line {line}: {cell[:40]!r} is not a date. Write it like 2026/9/21"
            ) from None
    if not lines:
        raise ValueError(f"{path} lists no holidays. Expected rows like 2026/9/21,敬老の日")
    for year in range(min(lines).year, max(lines).year + 1):
        for due in (date(year, month, day) for month, day in _EVERY_YEAR):
            if due not in lines:
                _, near = min((abs(day - due), line) for day, line in lines.items())
                raise ValueError(
                    f"{path}, line {near}: the list runs from {min(lines)} to {max(lines)} but "
                    f"lacks {due}. It must hold whole years, with none left out"
                )
    return frozenset(lines)


def _date_cells(path: Path) -> list[tuple[int, str]]:
    """The cells under the date header, with their lines. Without a header, the first column."""
    text = unicodedata.normalize("NFKC", read_text(path, allow_nul=True))  # names are not read
    if rows := find_table(text, path, lambda cells: _date_column(cells) is not None, strict=False):
        header = [cell.strip() for cell in rows[0].cells]
        column = _date_column(header) or 0
    else:
        rows = find_table(
            text, path, lambda cells: bool(re.search("[0-9]", cells[0])), strict=False
        )
        header, column = [], 0
    found = []
    for line, cells in rows:
        if any(re.search(r"\n.*[0-9]{4}", cell) for cell in cells):  # it swallowed the rows below
            raise ValueError(f"{path}, line {line}: a quotation mark is not closed")
        if [cell.strip() for cell in cells] != header:
            found.append((line, cells[column].strip() if column < len(cells) else ""))
    return found


def _date_column(cells: list[str]) -> int | None:
    """The position of the date column, if this row is a header."""
    if any(re.search("[0-9]{4}", cell) for cell in cells):
        return None
    return next((at for at, cell in enumerate(cells) if _HEADER.fullmatch(cell)), None)


def _bare(cell: str) -> str:
    """Without a weekday, a time of midnight, spaces and a spreadsheet's text marks."""
    return _TAIL.sub("", cell.strip("='\"")).replace(" ", "")


def _date(text: str, day_first: bool) -> date:
    if match := _YEAR_FIRST.fullmatch(text):
        era, year, month, day = match.groups()
        if era or len(year) == 4:  # 26/9/21 could be in any order and either century
            return date(
                YEAR_OFFSETS.get(era, 0) + int(year.replace("元", "1")), int(month), int(day)
            )
    if match := _YEAR_LAST.fullmatch(text):
        first, second, last = map(int, match.groups())
        return date(last, second, first) if day_first else date(last, first, second)
    if re.fullmatch(r"[0-9]{8}", text):
        return date.fromisoformat(text)
    if re.fullmatch(r"[0-9]{5}", text):
        return _SERIAL_ZERO + timedelta(int(text))
    for form in _MONTH_NAMES:
        with suppress(ValueError):
            return datetime.strptime(text, form).date()
    raise ValueError(text)
