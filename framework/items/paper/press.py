"""Renders many sheets on all cores. Pages go straight to disk, so memory does not grow."""

import asyncio
import shutil
import signal
import tempfile
import weakref
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from framework.items.paper.sheet import PageFile, Pages, require_libraries

T = TypeVar("T")

_KEPT_BYTES = 256_000_000  # of earlier batches, so that the next model gets the same files
_IDLE_S = 10  # after which a worker process ends


class Order(NamedTuple):
    sheet: Pages
    as_pictures: bool  # a print or a user's file is otherwise one file

    @property
    def name(self) -> str:
        return f"{self.sheet.digest}{'i' * self.as_pictures}"


class Press:
    """The pages of one command, in a temporary folder."""

    def __init__(self) -> None:
        self._folders: dict[Path | None, Path] = {}  # by the folder that each is in
        self._files: dict[str, list[Path]] = {}  # by order, the least recently wanted first

    def lacking(self, orders: Iterable[Order]) -> list[Order]:
        return list({each.name: each for each in orders if each.name not in self._files}.values())

    async def load(self, orders: list[Order], within: Path | None = None) -> None:
        """Render these pages, by default among temporary files. Earlier ones may be deleted."""
        from framework.items.paper.pages import write_pages

        self._make_room({each.name for each in orders})
        lacking = self.lacking(orders)
        folder = self._folder(within)
        jobs = ((each.sheet, folder / each.name, each.as_pictures) for each in lacking)
        for order, paths in zip(lacking, on_all_cores(write_pages, jobs), strict=True):
            self._files[order.name] = paths
            await asyncio.sleep(0)  # so that Ctrl-C is seen

    def files(self, order: Order) -> list[Path]:
        return self._files[order.name]

    def _make_room(self, wanted: set[str]) -> None:
        room = _KEPT_BYTES
        for name in [each for each in reversed(self._files) if each not in wanted]:
            room -= sum(path.stat().st_size for path in self._files[name] if path.exists())
            for path in self._files.pop(name) if room < 0 else ():
                path.unlink(missing_ok=True)
        for name in wanted & self._files.keys():
            if all(map(Path.exists, paths := self._files.pop(name))):  # a command may remove one
                self._files[name] = paths

    def _folder(self, within: Path | None) -> Path:
        if within not in self._folders:
            self._folders[within] = Path(tempfile.mkdtemp(prefix="gyomu-pages-", dir=within))
            weakref.finalize(self, shutil.rmtree, self._folders[within], ignore_errors=True)
        return self._folders[within]


def on_all_cores(work: Callable[..., T], jobs: Iterable[tuple[Any, ...]]) -> Iterator[T]:
    """Yield the result of each job, in order. Only a few jobs are ever waiting."""
    import loky  # unlike the standard pool, it neither forks threads nor imports the user's script

    cores, waiting = loky.cpu_count(), deque[Future[T]]()
    pool = loky.get_reusable_executor(cores, timeout=_IDLE_S, initializer=_leave_ctrl_c_to_parent)
    try:
        for job in jobs:
            waiting.append(pool.submit(work, *job))
            if len(waiting) > 2 * cores:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()
    finally:
        for each in waiting:  # they must not write into a folder that is being removed
            each.exception()


def _leave_ctrl_c_to_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


@lru_cache(maxsize=256)
def count_pages(sheet: Pages) -> int:
    """It sets the type, and draws no picture."""
    if isinstance(sheet, PageFile):
        return sheet.count
    require_libraries()
    from framework.items.paper.typeset import page_count

    return page_count(sheet)
