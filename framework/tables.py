"""Read tables as spreadsheets save them: any usual separator, title rows and empty rows."""

import csv
import io
import re
import unicodedata
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import chain, dropwhile, islice
from pathlib import Path
from typing import NamedTuple

from framework import limits
from framework.errors import InputError, Place, shorten
from framework.files import read_blocks

IsFirst = Callable[[list[str]], bool]

TITLE_ROWS = 100  # how far down the table may start
_SEPARATORS = ",\t;|"
_SHOWN_COLUMNS, _SHOWN_CHARS = 30, 30


class Row(NamedTuple):
    number: int  # as a spreadsheet shows it
    cells: list[str]


class NoHeaderError(InputError):
    rows: Sequence[Row] = ()  # the first rows of the file, without their empty cells


def header_key(cell: str) -> str:
    """A header without what differs by typing: width, case, spaces and line breaks."""
    key = re.sub(r"[\s-]+", "_", unicodedata.normalize("NFKC", cell).strip().lower())
    return re.sub(r"(?<=[^ -~])_(?=[^ -~])", "", key)


def find_table(text: str, path: Path, is_first: IsFirst, strict: bool = True) -> list[Row]:
    """The non-empty rows, starting at the first one that `is_first` accepts; [] if none does.

    `strict` refuses stray quotes.
    """
    if (separator := _separator(text, path, is_first, strict)) is None:
        return []
    return list(from_first(_rows([text], path, separator, strict), is_first))


def read_table(path: Path, is_header: IsFirst, fix: str) -> Iterator[Row]:
    """The header, and then each non-empty row. `fix` says which header is wanted."""
    start = next(blocks := read_blocks(path))
    if (separator := _separator(start, path, is_header)) is None:
        early = (row for each in _SEPARATORS for row in _early_rows(start, path, each))
        raise no_header(early, path, fix)
    if separator == "\t" and _has_bare_quotes(path):
        lines = enumerate(_lines(chain([start], blocks)), 1)
        rows = (Row(at, line.rstrip("\n").split("\t")) for at, line in lines if line.strip())
        return from_first(rows, is_header)
    return from_first(_rows(chain([start], blocks), path, separator, True), is_header)


def _has_bare_quotes(path: Path) -> bool:
    """Whether it is plain TSV, as data sets are published, in which a quote means nothing."""
    with suppress(InputError):
        deque(_rows(read_blocks(path), path, "\t", True), maxlen=0)
        return False
    return len({line.count("\t") for line in _lines(read_blocks(path)) if line.strip()}) == 1


def _lines(blocks: Iterable[str]) -> Iterator[str]:
    return chain.from_iterable(map(io.StringIO, blocks))


def from_first(rows: Iterable[Row], is_first: IsFirst) -> Iterator[Row]:
    return dropwhile(lambda row: not is_first(row.cells), rows)


def no_header(rows: Iterable[Row], path: Path, fix: str) -> InputError:
    """The refusal of a table, with that of its first rows which is most like what `fix` names."""
    early = [Row(n, [cell.strip() for cell in cells if cell.strip()]) for n, cells in rows]
    if not early:
        return InputError("there is no header row", Place(path, 1), fix)
    names = {header_key(word) for word in re.findall(r"[^\s,.]+", fix.partition("\n")[0])}

    def likelihood(row: Row) -> tuple[int, ...]:
        """Rank by the number of wanted names, then prefer the first row that is not a title."""
        matches = len(names & set(map(header_key, row.cells)))
        return matches, len(row.cells) > 1, -row.number, len(row.cells)

    number, cells = max(early, key=likelihood)
    problem = f"columns are missing: the likeliest header, row {number}, has {quoted(cells)}"
    refusal = NoHeaderError(problem, Place(path), fix)
    refusal.rows = early
    return refusal


def quoted(headers: Sequence[str]) -> str:
    """The first few, for a message."""
    found = ", ".join(repr(shorten(cell, _SHOWN_CHARS)) for cell in headers[:_SHOWN_COLUMNS])
    return found + ", …" * (len(headers) > _SHOWN_COLUMNS)


def _separator(text: str, path: Path, is_first: IsFirst, strict: bool = True) -> str | None:
    """Of the separators that give a row which `is_first` accepts, the one in most lines."""
    lines = text.split("\n")
    fitting = (
        mark
        for mark in _SEPARATORS
        if any(is_first(row.cells) for row in _early_rows(text, path, mark, strict))
    )
    return max(fitting, key=lambda mark: sum(mark in line for line in lines), default=None)


def _rows(blocks: Iterable[str], path: Path, separator: str, strict: bool) -> Iterator[Row]:
    csv.field_size_limit(max(csv.field_size_limit(), limits.DOCUMENT_CHARS))
    reader = csv.reader(_lines(blocks), delimiter=separator, skipinitialspace=True, strict=strict)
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
        yield from islice(_rows([text], path, separator, strict), TITLE_ROWS)
