"""Whole yen, and the ways that offices write them."""

from collections.abc import Callable, Mapping

from generators._lib.numerals import daiji, whole, wide
from generators._lib.stream import Stream
from generators._lib.value import Value


def comma(number: int) -> str:
    """A whole number with commas: 12,000."""
    return f"{whole(number, 'a number with commas'):,}"


def yen(amount: int) -> str:
    """An amount with commas and 円: 12,000円."""
    return f"{whole(amount, 'an amount of yen'):,}円"


def _man(amount: int) -> str:
    if abs(amount) < 10_000 or amount % 100:
        return yen(amount)
    sign = "-" if amount < 0 else ""
    oku, rest = divmod(abs(amount), 100_000_000)
    man, rest = divmod(rest, 10_000)
    if not oku and man < 10 and rest and rest % 1000 == 0:
        return f"{sign}{man}.{rest // 1000}万円"
    groups = ((oku, "億"), (man, "万"), (rest, ""))
    return sign + "".join(f"{count:,}{unit}" for count, unit in groups if count) + "円"


_STYLES: dict[str, Callable[[int], str]] = {
    "yen": yen,
    "symbol": lambda n: f"¥{n:,}" if n >= 0 else f"-¥{-n:,}",
    "symbol_dash": lambda n: f"¥{n:,}-" if n >= 0 else f"-¥{-n:,}",
    "wide": lambda n: wide(yen(n)),
    "man": _man,
    "sen": lambda n: f"{n // 1000:,}千円" if n and n % 1000 == 0 else yen(n),
    "comma": comma,
    "daiji": lambda n: f"金{daiji(n)}円也" if 0 < n < 10**16 else yen(n),
    "triangle": lambda n: f"△{yen(-n)}" if n < 0 else yen(n),
}
_USUAL = (*("yen",) * 9, *("symbol",) * 4, *("man",) * 3, "symbol_dash", "wide", "sen")
_USUAL_NEGATIVE = ("yen", "yen", "triangle", "triangle", "triangle", "symbol")


def _kept(result: int) -> "Money":
    """An int operator's result as Money, letting NotImplemented through."""
    return result if result is NotImplemented else int.__new__(Money, result)


class Money(Value, int):
    """Whole yen: an int that stays Money under +, -, *, // and abs, and prints as digits.

    Styles: yen (12,000円), symbol (¥12,000), symbol_dash (¥12,000-), wide, man (1.2万円),
    sen (350千円), triangle (△500円); only by name comma (12,000) and daiji (金壱萬弐千円也).
    man needs whole hundreds from 10,000 and sen whole thousands; otherwise they give yen.
    """

    __slots__ = ()

    def __new__(cls, amount: int = 0) -> "Money":
        return int.__new__(cls, whole(amount, "an amount of yen"))

    def canonical(self) -> int:
        return int(self)

    def forms(self) -> Mapping[str, str]:
        return {style: write(int(self)) for style, write in _STYLES.items()}

    def written(self, stream: Stream, style: str | None = None) -> str:
        if style is None:
            style = stream.pick(_USUAL if self >= 0 else _USUAL_NEGATIVE)
            if style == "sen" and self < 100_000:  # offices keep 千円 for large sums
                style = "yen"
        return _STYLES[style](int(self)) if style in _STYLES else super().written(stream, style)

    def __add__(self, other: int) -> "Money":
        return _kept(int.__add__(self, other))

    def __sub__(self, other: int) -> "Money":
        return _kept(int.__sub__(self, other))

    def __rsub__(self, other: int) -> "Money":
        return _kept(int.__rsub__(self, other))

    def __mul__(self, other: int) -> "Money":
        return _kept(int.__mul__(self, other))

    def __floordiv__(self, other: int) -> "Money":
        return _kept(int.__floordiv__(self, other))

    def __rfloordiv__(self, other: int) -> "Money":
        return _kept(int.__rfloordiv__(self, other))

    def __neg__(self) -> "Money":
        return _kept(-int(self))

    def __abs__(self) -> "Money":
        return _kept(abs(int(self)))

    __radd__ = __add__
    __rmul__ = __mul__


def money(stream: Stream, low: int = 1000, high: int = 1_000_000, step: int = 1) -> Money:
    """An amount of yen from low to high, counted from low in steps."""
    return Money(stream.integer(low, high, step))
