"""Rows laid out as display tables or CSV, with the cells protected from noise."""

import csv
import io
from collections.abc import Iterable, Mapping
from typing import Literal

from generators._lib.numerals import display_width
from generators._lib.text import Text, keep, plain, printed

_WIDEST = 10_000


def cells(row: object) -> list[object]:
    """A row's cells. Text would fall apart into characters, and a mapping give only its keys."""
    if isinstance(row, Mapping):
        raise ValueError("a row is a list of cells, not a mapping; take map(attribute='NAME')")
    if isinstance(row, str) or not isinstance(row, Iterable):
        raise ValueError(f"a row is a list of cells, not {row!r}")
    return list(row)


def _width(text: str) -> int:
    return display_width(plain(text))


def pad(value: object, width: int, align: Literal["left", "right", "center"] = "left") -> Text:
    """Fill with spaces to a width, counting a full-width character as two."""
    if align not in ("left", "right", "center"):
        raise ValueError(f"no alignment {align!r}; use left, right or center")
    if width > _WIDEST:
        raise ValueError(f"a width is at most {_WIDEST:,}, got {width}")
    room = max(0, width - _width(str(value)))
    before = {"left": 0, "right": room, "center": room // 2}[align]
    return Text(" " * before + printed(value) + " " * (room - before), is_free=True)


def table(rows: Iterable[Iterable[object]], style: str = "pipe") -> Text:
    """Rows of cells as a display table: pipe, markdown, tab or space. None is an empty cell."""
    grid = [["" if cell is None else cell for cell in cells(row)] for row in rows]
    if style == "space":
        columns = range(max(map(len, grid), default=0))
        widths = [max(_width(str(row[at])) for row in grid if at < len(row)) for at in columns]
        lines = [
            "  ".join(pad(cell, widths[at]).marked for at, cell in enumerate(row)).rstrip()
            for row in grid
        ]
    elif style == "tab":
        lines = ["\t".join(map(printed, row)) for row in grid]
    elif style in ("pipe", "markdown"):
        lines = [f"| {' | '.join(map(printed, row))} |" for row in grid]
        if style == "markdown" and grid:
            lines.insert(1, printed("|" + "---|" * len(grid[0])))
    else:
        raise ValueError(f"no table style {style!r}; use pipe, markdown, tab or space")
    return Text("\n".join(lines), is_free=True)


def csv_text(rows: Iterable[Iterable[object]]) -> Text:
    """Rows as CSV records, which noise leaves alone. None is an empty cell."""
    out = io.StringIO()
    csv.writer(out, lineterminator="\n").writerows(
        ["" if cell is None else str(cell) for cell in cells(row)] for row in rows
    )
    return keep(out.getvalue().removesuffix("\n"))
