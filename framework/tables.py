"""Read tables as spreadsheets save them: any usual separator, title rows and empty rows."""

import csv
import io
import re
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from framework import limits
from framework.errors import InputError, Place, shorten
from framework.files import read_text

_SEPARATORS = ",\t;|"
_TITLE_ROWS = 100  # how far down the table may start
_SHOWN_COLUMNS, _SHOWN_CHARS = 30, 30


class Row(NamedTuple):
    number: int  # as a spreadsheet shows it
    cells: list[str]


def header_key(cell: str) -> str:
    return unicodedata.normalize("NFKC", cell).strip().lower().replace(" ", "_").replace("-", "_")


def find_table(
    text: str, path: Path, is_first: Callable[[list[str]], bool], strict: bool = True
) -> list[Row]:
    """The non-empty rows, starting at the first one that `is_first` accepts; [] if none does.

    Of the separators that give such a row, the one in most lines wins.
    `strict` refuses stray quotes.
    """
    firsts = {}
    for separator in _SEPARATORS:
        early = _early_rows(text, path, separator, strict)
        if first := next((row for row in early if is_first(row.cells)), None):
            firsts[separator] = first.number
    if not firsts:
        return []
    lines = text.split("\n")
    separator = max(firsts, key=lambda mark: sum(mark in line for line in lines))
    rows = _rows(text, path, separator, strict)
    return [row for row in rows if row.number >= firsts[separator]]


def read_table(
    path: Path, is_header: Callable[[list[str]], bool], wanted: str
) -> list[tuple[int, dict[str, str]]]:
    """Each row's number, and its cells by `header_key`. `wanted` describes the header."""
    text = read_text(path)
    rows = find_table(text, path, lambda cells: is_header([header_key(each) for each in cells]))
    if not rows:
        raise _no_header(text, path, wanted)
    header = [header_key(cell) for cell in rows[0].cells]
    if repeated := next((name for name in header if name and header.count(name) > 1), None):
        problem = f"row {rows[0].number}: the column '{repeated}' is there twice"
        raise InputError(problem, Place(path))
    found = []
    for number, cells in rows:
        if [header_key(cell) for cell in cells] == header:  # it may repeat on each page
            continue
        if any(cell.strip() for cell in cells[len(header) :]):
            fix = "Quote each cell that holds the separator."
            raise InputError(f"row {number} has more cells than the header", Place(path), fix)
        cells += [""] * (len(header) - len(cells))
        found.append((number, {key: cell for key, cell in zip(header, cells, strict=False) if key}))
    return found


def _rows(text: str, path: Path, separator: str, strict: bool) -> Iterator[Row]:
    csv.field_size_limit(max(csv.field_size_limit(), limits.DOCUMENT_CHARS))
    lines = io.StringIO(text)
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict)
    number = 0
    try:
        for number, cells in enumerate(reader, 1):
            if any(cell.strip() for cell in cells):
                yield Row(number, cells)
    except csv.Error as error:
        fix = 'A cell with a separator, a line break or " is quoted, with each " doubled.'
        problem = f"row {number + 1} is not valid CSV: {error}"
        raise InputError(problem, Place(path), fix) from error


def _early_rows(text: str, path: Path, separator: str, strict: bool = True) -> Iterator[Row]:
    with suppress(InputError):  # this may be the wrong separator
        yield from islice(_rows(text, path, separator, strict), _TITLE_ROWS)


def _no_header(text: str, path: Path, wanted: str) -> InputError:
    fix = f"It needs {wanted}."
    early = [
        Row(number, [cell.strip() for cell in cells if cell.strip()])
        for separator in _SEPARATORS
        for number, cells in _early_rows(text, path, separator)
    ]
    if not early:
        return InputError("there is no header row", Place(path, 1), fix)
    names = {header_key(word) for word in re.findall(r"[^\s,]+", wanted)}

    def likelihood(row: Row) -> tuple[int, ...]:
        """Rank by the number of wanted names, then prefer the first row that is not a title."""
        matches = len(names & set(map(header_key, row.cells)))
        return matches, len(row.cells) > 1, -row.number, len(row.cells)

    number, cells = max(early, key=likelihood)
    found = ", ".join(repr(shorten(cell, _SHOWN_CHARS)) for cell in cells[:_SHOWN_COLUMNS])
    more = ", …" if len(cells) > _SHOWN_COLUMNS else ""
    problem = f"columns are missing: the likeliest header, row {number}, has {found}{more}"
    return InputError(problem, Place(path), fix)
