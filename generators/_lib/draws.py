"""The randomness of one item, as a generator sees it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar

from generators._lib.stream import Stream

T = TypeVar("T")


class Redraw(Exception):
    """Raised by a Python generator to refuse a case; the item is drawn again."""


@dataclass(frozen=True, slots=True)
class Draws:
    """One attempt at one item. Everything follows from the task's id, seed and index."""

    task: str
    seed: int
    index: int
    attempt: int = 0
    options: Mapping[str, Any] = field(default_factory=dict)  # `generator.options`
    folder: Path = Path()  # where the task file is, for files that the options name

    def stream(self, name: str) -> Stream:
        """The named draw's own stream, so that adding a draw does not move the others."""
        return Stream(f"{self.task}|{self.seed}|{self.index}|{self.attempt}|{name}")

    def deal(self, name: str, options: Sequence[T], in_turn: bool = False) -> T:
        """Balance the options over consecutive items. A redraw keeps what was dealt."""
        if not options:
            raise ValueError("cannot deal from an empty list")
        round_, place = divmod(self.index, len(options))
        if in_turn:
            return options[place]
        return Stream(f"{self.task}|{self.seed}|round {round_}|{name}").shuffle(options)[place]
