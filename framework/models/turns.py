"""Spreads a burst of work over turns of the event loop."""

import asyncio
from collections import deque

_SHARE = 16  # a turn admits one in this many, so a backlog drains however long the turns take


class Turns:
    """Replies tend to end together. Decoded and scored at once, they would hold up the stamps of
    those still arriving; admitted a few at a time, the sockets are read in between."""

    def __init__(self) -> None:
        self._waiting: deque[asyncio.Future[None]] = deque()

    def wait(self) -> asyncio.Future[None]:
        loop = asyncio.get_running_loop()
        turn: asyncio.Future[None] = loop.create_future()
        self._waiting.append(turn)
        if len(self._waiting) == 1:
            loop.call_soon(self._admit)
        return turn

    def _admit(self) -> None:
        for _ in range(1 + len(self._waiting) // _SHARE):
            turn = self._waiting.popleft()
            if not turn.cancelled():
                turn.set_result(None)
        if self._waiting:
            asyncio.get_running_loop().call_soon(self._admit)
