"""The Cabinet Office's syukujitsu.csv, as downloaded or as a spreadsheet saves it again."""

import codecs
import csv
import io
import re
import unicodedata
from contextlib import suppress
from datetime import date, datetime, timedelta
from pathlib import Path

_SEPARATORS = ",\t;|"
_HEADER = re.compile(r"[^0-9]*(月日|日付|date)[^0-9]*", re.IGNORECASE)
_WEEKDAY = r"\(?[月火水木金土日](曜日?)?\)|[月火水木金土日]曜日?"
_TAIL = re.compile(rf"\s*({_WEEKDAY}|[ T]0?0:00(:00(\.0+)?)?Z?| 12:00(:00)? AM)$")
_YEAR_FIRST = re.compile(r"(昭和|平成|令和|[SHR])?(\d{1,4}|元)[-/.年](\d\d?)[-/.月](\d\d?)日?")
_YEAR_LAST = re.compile(r"(\d\d?)[-/.](\d\d?)[-/.](\d{4})")
_MONTH_NAMES = ("%d-%b-%Y", "%d%b%Y", "%d%B%Y", "%b%d,%Y", "%B%d,%Y", "%A,%B%d,%Y")
_ERAS = {"昭和": 1925, "S": 1925, "平成": 1988, "H": 1988, "令和": 2018, "R": 2018}
_SERIAL_ZERO = date(1899, 12, 30)
# Holidays in every year since 1949, and near its two ends: a year that lacks one was cut short.
_EVERY_YEAR = ((1, 1), (5, 3), (11, 23))

Row = tuple[int, list[str]]  # the line number and the cells


def read_holidays(path: Path) -> frozenset[date]:
    """The listed dates. A row that cannot be read, or a year with a part missing, is an error."""
    cells = _date_cells(_rows(path))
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


def _text(path: Path) -> str:
    try:
        data = path.read_bytes()
    except OSError as error:
        raise ValueError(f"cannot read {path}: {error.strerror}") from None
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise ValueError(f"{path} is a workbook. Save it as CSV")
    is_wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    reached = 0
    for encoding in ("utf-16",) if is_wide else ("utf-8-sig", "cp932"):
        try:
            return data.decode(encoding)
        except UnicodeDecodeError as error:
            reached = max(reached, error.start)
    line = data.count(b"\n", 0, reached) + 1
    raise ValueError(f"{path}, line {line}: neither CP932 nor UTF-8. Save it as CSV UTF-8")


def _rows(path: Path) -> list[Row]:
    """The rows that hold anything, with full-width characters made narrow."""
    text = unicodedata.normalize("NFKC", _text(path)).rstrip("\x1a")
    lines = text.splitlines()
    separator = max(_SEPARATORS, key=lambda mark: sum(mark in line for line in lines))
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=separator, skipinitialspace=True)
    found, line = [], 1
    try:
        for row in reader:
            # An open quote would swallow the holidays below it.
            if any(re.search(r"\n.*[0-9]{4}", cell) for cell in row):
                raise csv.Error("a quotation mark is not closed")
            if any(cells := [cell.strip() for cell in row]):
                found.append((line, cells))
            line = reader.line_num + 1
    except csv.Error as error:
        raise ValueError(f"{path}, line {line}: {error}") from None
    return found


def _date_cells(rows: list[Row]) -> list[tuple[int, str]]:
    """The column under the header; without a known header, the first, from its first digit."""
    headers = [
        (at, column)
        for at, (_, cells) in enumerate(rows)
        for column, cell in enumerate(cells)
        if _HEADER.fullmatch(cell) and not any(re.search(r"[0-9]{4}", each) for each in cells)
    ]
    if headers:
        at, column = headers[0]
        body = [row for row in rows[at + 1 :] if row[1] != rows[at][1]]
    else:
        starts = (at for at, (_, cells) in enumerate(rows) if re.search("[0-9]", cells[0]))
        column, body = 0, rows[next(starts, len(rows)) :]
    return [(line, cells[column] if column < len(cells) else "") for line, cells in body]


def _bare(cell: str) -> str:
    """Without a weekday, a time of midnight, spaces and a spreadsheet's text marks."""
    return _TAIL.sub("", cell.strip("='\"")).replace(" ", "")


def _date(text: str, day_first: bool) -> date:
    if match := _YEAR_FIRST.fullmatch(text):
        era, year, month, day = match.groups()
        if era or len(year) == 4:  # 26/9/21 could be in any order and either century
            return date(_ERAS.get(era, 0) + int(year.replace("元", "1")), int(month), int(day))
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
