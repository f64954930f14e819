"""Generic goods that offices buy and sell."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from generators._lib.money import Money
from generators._lib.numerals import whole
from generators._lib.stream import Stream
from generators._lib.value import Named
from generators._lib.wordlist import rows

_REDUCED_RATE = ("食品", "飲料")


@dataclass(frozen=True, slots=True, eq=False)
class Goods(Named):
    """A product, canonically its name. Two draws of one product are equal at any price.

    Attributes: name, category, unit, price (of one unit, without tax), tax_rate (8 or 10),
    synonyms, variants (sizes or colours, for near twins); the last two may be empty.
    Styles: name; only by name synonym (the name itself if there is no other).
    """

    name: str
    category: str
    unit: str
    price: Money
    tax_rate: int
    synonyms: tuple[str, ...]
    variants: tuple[str, ...]

    def canonical(self) -> str:
        return self.name

    def forms(self) -> Mapping[str, str]:
        return {"name": self.name, "synonym": self.synonyms[0] if self.synonyms else self.name}

    def written(self, stream: Stream, style: str | None = None) -> str:
        if style == "synonym" and self.synonyms:
            return stream.pick(self.synonyms)
        return self.name if style is None else Named.written(self, stream, style)


class _Product(NamedTuple):
    cheapest: Goods
    highest_price: int


def _listed(cell: str) -> tuple[str, ...]:
    return () if cell == "-" else tuple(cell.split(","))


@cache
def _products() -> tuple[_Product, ...]:
    products = []
    for category, name, unit, low, high, synonyms, variants in rows("goods"):
        rate = 8 if category in _REDUCED_RATE else 10
        goods = Goods(
            name, category, unit, Money(int(low)), rate, _listed(synonyms), _listed(variants)
        )
        products.append(_Product(goods, int(high)))
    return tuple(products)


@cache
def categories() -> tuple[str, ...]:
    """The names of the categories of goods."""
    return tuple(dict.fromkeys(product.cheapest.category for product in _products()))


@cache
def _matching(names: tuple[str, ...], tax_rate: int | None) -> tuple[_Product, ...]:
    for name in names:
        if name not in categories():
            raise ValueError(f"there is no category {name!r}; there are {', '.join(categories())}")
    found = tuple(
        product
        for product in _products()
        if product.cheapest.category in names and tax_rate in (None, product.cheapest.tax_rate)
    )
    if not found:
        raise ValueError(f"no goods in {', '.join(names)} are taxed at {tax_rate}%")
    return found


def _pool(category: str | Sequence[str] | None, tax_rate: int | None) -> tuple[_Product, ...]:
    if tax_rate not in (None, 8, 10):
        raise ValueError(f"tax_rate is 8 or 10, got {tax_rate!r}")
    if category is None:
        return _matching(categories(), tax_rate)
    if isinstance(category, str):
        return _matching((category,), tax_rate)
    if not isinstance(category, Sequence) or not category:
        raise ValueError(f"category is a name or a list of names, got {category!r}")
    return _matching(tuple(map(str, category)), tax_rate)


def _priced(stream: Stream, product: _Product) -> Goods:
    base, high = product
    low = int(base.price)
    step = 1 if low < 100 else 10 if low < 2000 else 100 if low < 50_000 else 1000
    price = Money(stream.integer(low, high, step))
    return Goods(
        base.name, base.category, base.unit, price, base.tax_rate, base.synonyms, base.variants
    )


def item(
    stream: Stream, category: str | Sequence[str] | None = None, tax_rate: int | None = None
) -> Goods:
    """A product with its unit and price, optionally of given categories or tax rate."""
    return _priced(stream, stream.pick(_pool(category, tax_rate)))


def items(
    stream: Stream,
    count: int,
    category: str | Sequence[str] | None = None,
    tax_rate: int | None = None,
) -> list[Goods]:
    """A list of different products, optionally of given categories or tax rate."""
    pool = _pool(category, tax_rate)
    if not 0 <= whole(count, "count") <= len(pool):
        raise ValueError(f"cannot draw {count} different goods from the {len(pool)} that match")
    return [_priced(stream, product) for product in stream.sample(pool, count)]
