"""Gives shares of the tasks to other processes, as making a task's items again is slow."""

import atexit
import gc
import multiprocessing
import os
import signal
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import Any

from jinja2 import Environment

from framework.report.portal.share import Findings, Rendered, Share

_TASKS_A_PROCESS = 8  # fewer measured tasks take less time than starting one
_MOST_PROCESSES = 4


def process_count(measured_tasks: int) -> int:
    """How many processes should work, this one included."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return max(1, min(measured_tasks // _TASKS_A_PROCESS, cores or 1, _MOST_PROCESSES))


def collect_seldom() -> None:
    """Spare this process most searches for garbage: nearly all that a report makes stays in use."""
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)


class Helper:
    """A process that works on one share. Functions that are given to it must be picklable.

    If it fails in any way, the share is done in this process, which reports an error as usual.
    """

    def __init__(self, read: Callable[[], Share]) -> None:
        self._here = cache(read)
        self._pipe, theirs = multiprocessing.Pipe()
        spawn = multiprocessing.get_context("spawn")
        self._process = spawn.Process(target=_work, args=(read, theirs), daemon=True)
        with theirs, suppress(OSError):
            self._process.start()

    def findings(self) -> Findings:
        found: Findings | None = self._receive()
        return self._here().findings if found is None else found

    def start_rendering(self, make_environment: Callable[[], Environment]) -> None:
        with suppress(OSError):
            self._pipe.send(make_environment)

    def rendered(self, environment: Environment) -> dict[str, Rendered]:
        found: dict[str, Rendered] | None = self._receive()
        return self._here().render(environment) if found is None else found

    def _receive(self) -> Any:
        with suppress(EOFError, OSError):
            return self._pipe.recv()
        return None

    def close(self) -> None:
        if self._process.is_alive():
            self._process.kill()
            self._process.join()
        self._pipe.close()


def _work(read: Callable[[], Share], pipe: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the command ends this process
    collect_seldom()
    with pipe, suppress(Exception):
        share = read()
        pipe.send(share.findings)
        pipe.send(share.render(pipe.recv()()))
