"""Progress on stderr: a live bar at a terminal, an occasional line in a log."""

import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from framework.execution.session import Advance
from framework.report.terminal import console, inert, say
from framework.scoring import Outcome

_LOG_EVERY_S = 30.0


def _so_far(seen: Counter[Outcome | None]) -> str:
    if seen.total() == seen[None]:
        return ""
    return f"{seen['correct']:,} correct" + (f", {seen['error']:,} errors" if seen["error"] else "")


@contextmanager
def stage(label: str, total: int) -> Iterator[Advance]:
    with (_bar if console(stderr=True).is_terminal else _lines)(label, total) as advance:
        yield advance


@contextmanager
def _lines(label: str, total: int) -> Iterator[Advance]:
    seen, due = Counter[Outcome | None](), time.monotonic() + _LOG_EVERY_S
    say(f"{label}: {total:,} requests")

    def advance(outcome: Outcome | None) -> None:
        nonlocal due
        seen[outcome] += 1
        if time.monotonic() > due:
            due = time.monotonic() + _LOG_EVERY_S
            say(f"  {seen.total():,}/{total:,} {_so_far(seen)}".rstrip())

    yield advance


@contextmanager
def _bar(label: str, total: int) -> Iterator[Advance]:
    from rich import progress
    from rich.table import Column

    seen = Counter[Outcome | None]()
    with progress.Progress(
        progress.TextColumn("{task.description}", markup=False, table_column=Column()),
        progress.BarColumn(bar_width=12, table_column=Column(no_wrap=True)),
        progress.MofNCompleteColumn(table_column=Column(no_wrap=True)),
        progress.TextColumn("{task.fields[so_far]}", markup=False),
        progress.TimeRemainingColumn(elapsed_when_finished=True, table_column=Column(no_wrap=True)),
        console=console(stderr=True),
        refresh_per_second=2,  # drawing holds the interpreter, and so delays the clock
        redirect_stdout=False,
    ) as bars:
        bar = bars.add_task(inert(label), total=total, so_far="")

        def advance(outcome: Outcome | None) -> None:
            seen[outcome] += 1
            bars.update(bar, advance=1, so_far=_so_far(seen))

        yield advance
