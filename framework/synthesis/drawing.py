"""The draw in progress, which parts and filters reach without being handed it."""

from collections.abc import Callable, Sequence
from contextvars import ContextVar
from typing import Any, TypeVar

from generators._lib.draws import Draws
from generators._lib.stream import Stream

T = TypeVar("T")


class Drawing:
    """One named draw: the names bound so far and its own random stream."""

    __slots__ = ("_dealt", "_repeats", "_stream", "draws", "name", "scope")

    def __init__(self, draws: Draws, name: str, scope: dict[str, Any]) -> None:
        self.draws, self.name, self.scope = draws, name, scope
        self._stream: Stream | None = None
        self._dealt = 0
        self._repeats: tuple[str, ...] = ()

    @property
    def stream(self) -> Stream:
        if self._stream is None:
            self._stream = self.draws.stream(self.name)
        return self._stream

    def deal(self, options: Sequence[T], in_turn: bool = False) -> T:
        self._dealt += 1
        return self.draws.deal(f"{self.name}#{self._dealt}", options, in_turn)

    def repeat_name(self, key: str) -> str:
        """A name for the streams of a `repeat`, which no other in this draw shares."""
        earlier = self._repeats.count(key)
        self._repeats += (key,)
        return f"{self.name}/{key}#{earlier}" if earlier else f"{self.name}/{key}"


Node = Callable[[Drawing], Any]

CURRENT: ContextVar[Drawing] = ContextVar("drawing")


def evaluate(node: Node, draws: Draws, name: str, scope: dict[str, Any]) -> Any:
    drawing = Drawing(draws, name, scope)
    token = CURRENT.set(drawing)
    try:
        return node(drawing)
    finally:
        CURRENT.reset(token)


class Phrase:
    """A bank's template. It is compiled and filled in only when it is used."""

    __slots__ = ("_compile", "_node")

    def __init__(self, compile_node: Callable[[], Node]) -> None:
        self._compile = compile_node
        self._node: Node | None = None

    @property
    def node(self) -> Node:
        if self._node is None:
            self._node = self._compile()
        return self._node

    def fill(self, /, **names: Any) -> Any:
        drawing = CURRENT.get()
        outer = drawing.scope
        if names:
            drawing.scope = outer | names
        try:
            return self.node(drawing)
        finally:
            drawing.scope = outer

    def __str__(self) -> str:
        return str(self.fill())

    def __bool__(self) -> bool:
        return bool(peeked(self))

    def __eq__(self, other: object) -> bool:
        return self is other or bool(peeked(self) == peeked(other))

    __hash__ = object.__hash__


def filled(value: Any) -> Any:
    return value.fill() if isinstance(value, Phrase) else value


def peeked(value: Any) -> Any:
    """Filled in for a test, on a stream of its own so that testing a phrase moves no draw."""
    if not isinstance(value, Phrase):
        return value
    drawing = CURRENT.get()
    return evaluate(value.node, drawing.draws, f"{drawing.name}?", drawing.scope)
