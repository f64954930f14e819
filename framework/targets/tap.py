"""Takes a stream's events straight off its socket, with their arrival times.

Through aiohttp each token wakes a task. With hundreds of streams that fills a core, and the wait
for that core would count as the server's latency.
"""

import re
from typing import Any

from framework.reply import now
from framework.targets.stream import Chunk

# One HTTP chunk of whole events. No part of an event stream looks like this size line.
_CHUNK_OF_EVENTS = re.compile(rb"([0-9a-fA-F]{1,6})\r\n(data: ?\{.*\}\r?\n\r?\n)\r\n", re.DOTALL)


class Tap:
    """Stands between a transport and aiohttp's protocol, which gets all that is not taken."""

    def __init__(self, protocol: Any) -> None:
        self._protocol = protocol
        self._chunks: list[Chunk] = []
        self._room = 0
        self.taken = 0  # bytes, since it was last opened
        self.passed_at = 0.0  # when aiohttp last got any

    def open(self, chunks: list[Chunk], room: int) -> None:
        """Add up to `room` bytes to `chunks`. It closes at anything else, which keeps the order."""
        self._chunks, self._room, self.taken = chunks, room, 0

    def data_received(self, data: bytes) -> None:
        if self.taken < self._room and (found := _CHUNK_OF_EVENTS.fullmatch(data)):
            size, events = found.groups()
            if int(size, 16) == len(events):
                self._chunks.append((now(), events))
                self.taken += len(events)
                return
        self._room, self.passed_at = 0, now()
        self._protocol.data_received(data)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._protocol, name)
