"""Start the engine's process, wait until it serves, and end it whatever happens."""

import json
import os
import queue
import subprocess
import sys
import threading
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import IO

from framework.models.protocol import Notify
from framework.spec.errors import InputError

_QUOTED_LINES = 20
_KILLED = 128 + 9


@dataclass(frozen=True, slots=True)
class Settings:
    path: str
    alias: str
    slots: int
    context: int  # tokens for each slot
    threads: int


@contextmanager
def running(settings: Settings, notify: Notify) -> Iterator[str]:
    """Yield the address of a server whose model is loaded."""
    log: deque[bytes] = deque(maxlen=_QUOTED_LINES)
    with _spawn(settings) as child:
        assert child.stdin and child.stdout and child.stderr
        log_reader = threading.Thread(target=log.extend, args=(child.stderr,), daemon=True)

        def post_mortem() -> str:
            status = child.wait()
            log_reader.join()
            cause = "killed, perhaps for lack of memory" if status == _KILLED else f"exit {status}"
            lines = (line.decode("utf-8", "replace").strip() for line in log)
            quoted = "".join(f"\n    {_printable(line)}" for line in lines if line)
            return f"({cause})." + (f" Its log ends:{quoted}" if quoted else "")

        try:
            log_reader.start()
            address = _first_line(child.stdout)
            if not address:
                raise InputError(
                    f"The embedded engine could not load {settings.path} {post_mortem()}",
                    fix="Check that the file is complete, and that memory holds it with "
                    f"{settings.slots} × {settings.context:,} tokens of context.",
                )
            try:
                yield address
            finally:
                if child.poll() is not None:
                    notify(f"The embedded engine stopped by itself {post_mortem()}")
        finally:
            # A byte as well as the close, in case a forked process shares the pipe.
            with suppress(OSError):
                os.write(child.stdin.fileno(), b"\n")
            child.stdin.close()
            child.wait()


def _spawn(settings: Settings) -> subprocess.Popen[bytes]:
    guard, engine = (
        [sys.executable, "-P", str(Path(__file__).with_name(script))]
        for script in ("guard.py", "child.py")
    )
    # In a group of its own the child misses Ctrl-C, so that the parent decides when it ends and
    # an interrupted reply is not recorded as a server failure.
    return subprocess.Popen(
        [*guard, *engine, json.dumps(asdict(settings))],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
    )


def _first_line(stream: IO[bytes]) -> str:
    """Read in a thread, because Ctrl-C cannot interrupt a pipe read on Windows."""
    lines: queue.Queue[bytes] = queue.Queue()
    threading.Thread(target=lambda: lines.put(stream.readline()), daemon=True).start()
    while True:
        with suppress(queue.Empty):
            return lines.get(timeout=0.2).decode("ascii").strip()


def _printable(line: str) -> str:
    return "".join(char if char.isprintable() else " " for char in line)
