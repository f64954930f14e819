"""Counts of things."""

from collections.abc import Mapping

from generators._lib.money import Money
from generators._lib.numerals import kanji, whole, wide
from generators._lib.stream import Stream
from generators._lib.value import Value

_USUAL = ("plain", "plain", "plain", "plain", "comma", "comma", "comma", "wide")


class Quantity(Value, int):
    """A count: an int whose arithmetic gives plain ints, except that times Money is Money.

    Styles: plain (1200), comma (1,200), wide (１２００); only by name kanji (千二百).
    """

    __slots__ = ()

    def __new__(cls, count: int = 0) -> "Quantity":
        return int.__new__(cls, whole(count, "a quantity"))

    def canonical(self) -> int:
        return int(self)

    def forms(self) -> Mapping[str, str]:
        count = int(self)
        return {
            "plain": str(count),
            "comma": f"{count:,}",
            "wide": wide(count),
            "kanji": ("マイナス" if count < 0 else "") + kanji(abs(count)),
        }

    def written(self, stream: Stream, style: str | None = None) -> str:
        return super().written(stream, stream.pick(_USUAL) if style is None else style)

    def __mul__(self, other: int) -> int:
        # Python asks the left operand first, and int would answer with a plain int.
        return other * int(self) if isinstance(other, Money) else int.__mul__(self, other)


def quantity(stream: Stream, low: int = 1, high: int = 100, step: int = 1) -> Quantity:
    """A count from low to high, counted from low in steps."""
    return Quantity(stream.integer(low, high, step))
