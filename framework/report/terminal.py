"""Prints to stdout and stderr. Text from users and models is never read as markup or codes."""

import json
import re
import sys
import time
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager
from functools import cache
from typing import TYPE_CHECKING, Any

from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from framework.words import in_language, listed, phrase

if TYPE_CHECKING:
    from framework.results.statistics import Interval
    from framework.running.session import Advance
    from framework.scoring import Outcome

_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_UNSAFE_IN_JSON = re.compile("[\x7f-\x9f\u2028\u2029\ud800-\udfff]")
_PIPED_WIDTH = 160
_LOG_EVERY_S = 30.0

_language = "en"


def set_language(lang: str) -> None:
    global _language
    _language = lang


def local(text: object) -> str:
    """The text in the language of this command."""
    return in_language(text, _language)


def word(key: str, /, **values: object) -> str:
    """A phrase in the language of this command, for text that only the terminal gets."""
    return local(phrase(key, **values))


def inert(text: object) -> str:
    """The text with its control characters escaped."""
    return _CONTROL.sub(lambda char: ascii(char[0])[1:-1], str(text))


def styled(text: object, style: str = "") -> Text:
    return Text(inert(local(text)), style)


def console(stderr: bool = False) -> Console:
    return _console(stderr)  # one cache entry, however the argument is passed


@cache
def _console(stderr: bool) -> Console:
    made = Console(stderr=stderr, markup=False, emoji=False, highlight=False)
    if not made.is_terminal:
        made.width = max(made.width, _PIPED_WIDTH)
    return made


def show(text: object = "", style: str = "") -> None:
    """Print a result on stdout."""
    line = text if isinstance(text, Text) else styled(text, style)
    console().print(line, soft_wrap=line is text or not console().is_terminal)


def say(text: object, style: str = "") -> None:
    """Print progress or advice on stderr."""
    console(stderr=True).print(styled(text, style), soft_wrap=not console(stderr=True).is_terminal)


def warn(text: object) -> None:
    say(text, "yellow")


def warn_left_out(task_id: str, error: Exception) -> None:
    warn(f"Left out: {error}")


def json_line(record: Mapping[str, Any]) -> str:
    line = json.dumps(record, ensure_ascii=False)
    return _UNSAFE_IN_JSON.sub(lambda char: f"\\u{ord(char[0]):04x}", line) + "\n"


def show_json(record: Mapping[str, Any]) -> None:
    sys.stdout.write(json_line(record))


def available_width(stderr: bool = False) -> int:
    """The width that a table may take. It is unlimited for a pipe."""
    return console(stderr).width if console(stderr).is_terminal else sys.maxsize


def show_table(
    headers: Iterable[str],
    rows: Iterable[Iterable[object]],
    *,
    keys: int = 1,
    spare: Sequence[str] = (),
    stderr: bool = False,
) -> None:
    """Print a table. No cell is wrapped or cut, because half a number reads as another number.

    A header that starts with '>' aligns right. In a narrow terminal the `spare` columns are
    dropped, in that order. What still does not fit continues below, with the first `keys` repeated.
    """
    headers = list(map(local, headers))
    depth = 1 + max(header.count("\n") for header in headers)
    cells = zip(headers, *rows, strict=True)
    columns = [_column(header, values, depth) for header, *values in cells]

    def fits(chosen: list[list[Text]]) -> bool:
        return sum(each[0].cell_len + 1 for each in chosen) - 1 <= available_width(stderr)

    for header in spare:
        if header in headers and not fits(columns):
            del columns[headers.index(header)]
            headers.remove(header)
    blocks = [columns[: keys + 1]]
    for column in columns[keys + 1 :]:
        if not fits([*blocks[-1], column]):
            blocks.append(columns[:keys])
        blocks[-1].append(column)
    for block in blocks:
        has_space = sum(each[0].cell_len + 2 for each in block) - 2 <= available_width(stderr)
        lines = [Text("  " if has_space else " ").join(row) for row in zip(*block, strict=True)]
        lines.insert(depth, Text("─" * lines[0].cell_len))
        for line in lines:
            line.rstrip()
        gap = [] if block is blocks[0] else [Text()]
        console(stderr).print(Text("\n").join(gap + lines), soft_wrap=True)


def _column(header: str, values: Iterable[object], depth: int) -> list[Text]:
    """The header's lines and the cells, all of one width."""
    title = ([""] * depth + header.removeprefix(">").split("\n"))[-depth:]
    cells = [styled(line, "bold") for line in title] + [
        Text.assemble(value)
        if isinstance(value, Text)
        else styled(re.sub("[\n\t]", " ", local(value)))
        for value in values
    ]
    width = max(cell_len(cell.plain) for cell in cells)
    for cell in cells:
        (cell.pad_left if header.startswith(">") else cell.pad_right)(width - cell.cell_len)
    return cells


def show_prose_table(headers: Iterable[str], rows: Iterable[Iterable[object]], whole: int) -> None:
    """Print a table whose cells wrap, except in the first `whole` columns."""
    from rich import box
    from rich.table import Table

    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for at, header in enumerate(map(local, headers)):
        justify: Any = "right" if header.startswith(">") else "left"
        name = styled(header.removeprefix(">"))
        table.add_column(name, justify=justify, overflow="fold", no_wrap=at < whole)
    for row in rows:
        table.add_row(*(cell if isinstance(cell, Text) else styled(cell) for cell in row))
    console().print(table)


def progress(label: str, total: int, start: str = "") -> AbstractContextManager["Advance"]:
    """Show progress on stderr: a live bar at a terminal, and an occasional line in a log."""
    if console(stderr=True).is_terminal:
        return _progress_bar(label, total)
    key = "progress.start_one" if total == 1 else "progress.start"
    return _progress_lines(start or word(key, label=label, n=f"{total:,}"), total)


@contextmanager
def _progress_lines(start: str, total: int) -> Iterator["Advance"]:
    seen, due = Counter["Outcome | None"](), time.monotonic() + _LOG_EVERY_S
    say(start)

    def advance(outcome: "Outcome | None", bounds: "Interval | None" = None, left: int = 0) -> None:
        nonlocal due
        seen[outcome] += 1
        done = seen.total()
        # Bounds are also shown each time that the count doubles, and at the end.
        is_step = bounds and (not left or (done >= 8 and done.bit_count() == 1))
        if is_step or time.monotonic() > due:
            due = time.monotonic() + _LOG_EVERY_S
            whole = done + left if bounds else total
            say(f"  {done:,}/{whole:,} {_counts_text(seen, bounds)}".rstrip())

    yield advance


@contextmanager
def _progress_bar(label: str, total: int) -> Iterator["Advance"]:
    from rich import progress as rich
    from rich.table import Column

    seen = Counter["Outcome | None"]()
    with rich.Progress(
        rich.TextColumn("{task.description}", markup=False, table_column=Column()),
        rich.BarColumn(bar_width=12, table_column=Column(no_wrap=True)),
        rich.MofNCompleteColumn(table_column=Column(no_wrap=True)),
        rich.TextColumn("{task.fields[so_far]}", markup=False),
        rich.TimeRemainingColumn(elapsed_when_finished=True, table_column=Column(no_wrap=True)),
        console=console(stderr=True),
        refresh_per_second=2,  # drawing blocks the interpreter, which delays timestamps
        redirect_stdout=False,
    ) as bars:
        bar = bars.add_task(inert(local(label)), total=total, so_far="")

        def advance(
            outcome: "Outcome | None", bounds: "Interval | None" = None, left: int = 0
        ) -> None:
            seen[outcome] += 1
            whole = seen.total() + left if bounds else total
            bars.update(bar, advance=1, total=whole, so_far=_counts_text(seen, bounds))

        yield advance


def _counts_text(seen: Counter["Outcome | None"], bounds: "Interval | None") -> str:
    from framework.report import figures

    if seen.total() == seen[None]:
        return ""
    parts = [phrase("progress.correct", n=f"{seen['correct']:,}")]
    if seen["error"]:
        parts.append(phrase("progress.errors", n=f"{seen['error']:,}"))
    if bounds:
        parts.append(phrase("cell.bounds", span=figures.bounds(bounds)))
    return local(listed(parts))
