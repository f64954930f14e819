"""What a command knows of a server, and of the connections that it holds to it."""

import sys
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field

from framework.errors import InputError
from framework.reply import Fault, Notify, Request
from framework.words import phrase

_OTHER_FILES = 32  # that a run has open beside its connections


def hangs_up(headers: Mapping[str, str]) -> bool:
    """Whether the server closes the connection after each stream, although it offers keep-alive.

    llama.cpp does. A request on that connection could fail, and count against its capacity.
    """
    return headers.get("Server") == "llama.cpp"


@dataclass(slots=True)
class Standing:
    """What one command has seen of one model's server."""

    answered: Request | None = None  # the last one that got a reply
    longest: dict[int, int] = field(default_factory=dict)  # prompt bytes taken, by output limit
    odd_endings: dict[str, bool] = field(default_factory=dict)  # by unknown finish reason
    drops_kept: bool = False  # it broke a connection that may have been a kept one
    is_examined: bool = False  # its first failure has been probed
    blind: Fault | None = None  # why no picture is sent to it
    given_up: str | None = None  # why no later task is sent to it

    def note_size(self, max_tokens: int, size: int) -> None:
        self.longest[max_tokens] = max(size, self.longest.get(max_tokens, 0))

    def has_taken(self, max_tokens: int, size: int = 0) -> bool:
        return any(limit >= max_tokens and most >= size for limit, most in self.longest.items())


class KeptConnections:
    """Counts how many kept connections there may be. The peer can close any without a word.

    That looks just like a server that drops requests. So after one such break no connection is
    kept, the count runs down, and later breaks are errors.
    """

    def __init__(self, most: int, name: str, standing: Standing, notify: Notify) -> None:
        self._most, self._name, self._standing, self._notify = most, name, standing, notify
        self._count = 0.0

    @property
    def should_close(self) -> bool:
        return self._standing.drops_kept

    def note(self, is_kept: bool) -> None:
        """Take note of a response. One that closes may or may not have used up a kept one."""
        self._count = min(self._count + 1, self._most) if is_kept else max(self._count - 0.5, 0)

    def explains_drop(self) -> bool:
        """Whether a request that broke before any byte of a reply may have met a closed one."""
        if not self._count:
            return False
        self._count = max(self._count - 1, 0)
        if not self.should_close:
            self._standing.drops_kept = True
            self._notify(phrase("fault.kept_closed", model=self._name))
        return True


def says_close(headers: Mapping[str, str]) -> bool:
    return headers.get("Connection", "").lower() == "close"


def allow_connections(count: int) -> None:
    """Raise this process's limit on open files to hold so many connections, or refuse."""
    if (room := connections_that_fit(count)) < count:
        files = room + _OTHER_FILES
        problem = f"{count:,} requests at once need more than this process's {files:,} open files"
        fix = f"Raise `ulimit -n` to {_files_for(count):,}, or lower the concurrency."
        raise InputError(problem, fix=fix)


def connections_that_fit(count: int) -> int:
    """Raise the limit on open files as far as it goes, and return how many of these then fit."""
    if sys.platform == "win32":
        return count
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = _files_for(count)
    if soft == resource.RLIM_INFINITY or soft >= wanted:
        return count
    with suppress(ValueError, OSError):
        raised = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        resource.setrlimit(resource.RLIMIT_NOFILE, (raised, hard))
        soft = raised
    return min(count, soft - _OTHER_FILES)


def _files_for(connections: int) -> int:
    return 2 * connections + 8 * _OTHER_FILES  # a closed connection lingers for a moment
