"""A table with a header row, as spreadsheets save it."""

import csv
import io
import re
import unicodedata
from collections.abc import Callable, Iterator
from pathlib import Path

from framework.spec import limits
from framework.spec.errors import InputError, Place
from framework.spec.textfile import read_text

_SEPARATORS = ",\t;|"
_TITLE_ROWS = 10  # how far down the header may stand
_SHOWN_COLUMNS, _SHOWN_CHARS = 30, 30

Row = tuple[int, dict[str, str]]  # the row's number as a spreadsheet shows it, and its cells


def header_key(cell: str) -> str:
    return unicodedata.normalize("NFKC", cell).strip().lower().replace(" ", "_").replace("-", "_")


def read_csv(path: Path, is_header: Callable[[list[str]], bool], wanted: str) -> list[Row]:
    """The separator is the one under which some early row is the header. Empty rows are skipped."""
    text = read_text(path).rstrip("\x1a")
    csv.field_size_limit(max(csv.field_size_limit(), limits.DOCUMENT_CHARS))
    early: list[tuple[int, list[str]]] = []
    for separator in _SEPARATORS:
        rows = _rows(text, separator, path)
        try:
            for number, cells in rows:
                header = [header_key(cell) for cell in cells]
                if is_header(header):
                    break
                if filled := [cell.strip() for cell in cells if cell.strip()]:
                    early.append((number, filled))
                if number > _TITLE_ROWS:
                    header = []
                    break
            else:
                continue
        except InputError:
            continue
        if header:
            return _body(path, number, header, rows)
    raise _no_header(path, early, wanted)


def _no_header(path: Path, early: list[tuple[int, list[str]]], wanted: str) -> InputError:
    fix = f"It needs {wanted}."
    if not early:
        return InputError("there is no header row", Place(path, 1), fix)
    names = {header_key(word) for word in re.findall(r"[^\s,]+", wanted)}

    def likelihood(row: tuple[int, list[str]]) -> tuple[int, ...]:
        """The most wanted names; failing that, the first row that is no mere title."""
        number, cells = row
        return len(names & set(map(header_key, cells))), len(cells) > 1, -number, len(cells)

    number, cells = max(early, key=likelihood)
    shown = [repr(cell[:_SHOWN_CHARS] + "…" * (len(cell) > _SHOWN_CHARS)) for cell in cells]
    found = ", ".join(shown[:_SHOWN_COLUMNS]) + ", …" * (len(shown) > _SHOWN_COLUMNS)
    problem = f"columns are missing: the likeliest header, row {number}, has {found}"
    return InputError(problem, Place(path), fix)


def _rows(text: str, separator: str, path: Path) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    number = 0
    try:
        for number, cells in enumerate(reader, 1):
            yield number, cells
    except csv.Error as error:
        fix = 'A cell with a separator, a line break or " is quoted, with each " doubled.'
        problem = f"row {number + 1} is not valid CSV: {error}"
        raise InputError(problem, Place(path), fix) from error


def _body(
    path: Path, header_row: int, header: list[str], rows: Iterator[tuple[int, list[str]]]
) -> list[Row]:
    names = [name for name in header if name]
    if repeated := next((name for name in names if names.count(name) > 1), None):
        raise InputError(f"row {header_row}: the column '{repeated}' is there twice", Place(path))
    found = []
    for number, cells in rows:
        if not any(cell.strip() for cell in cells) or [header_key(c) for c in cells] == header:
            continue
        if any(cell.strip() for cell in cells[len(header) :]):
            fix = "Quote each cell that holds the separator."
            raise InputError(f"row {number} has more cells than the header", Place(path), fix)
        cells += [""] * (len(header) - len(cells))
        found.append((number, {k: cell for k, cell in zip(header, cells, strict=False) if k}))
    return found
