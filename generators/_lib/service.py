"""Outsourced services, for contracts and tenders."""

from dataclasses import dataclass

from generators._lib.money import Money
from generators._lib.stream import Stream
from generators._lib.value import Named
from generators._lib.wordlist import rows


@dataclass(frozen=True, slots=True, eq=False)
class Service(Named):
    """An outsourced service, canonically its name. Two draws of it are equal at any price.

    Attributes: name, deliverable, tasks (three or more duties), price (a month, without tax),
    price_range (the lowest and highest monthly price).
    """

    name: str
    deliverable: str
    tasks: tuple[str, ...]
    price: Money
    price_range: tuple[Money, Money]

    def canonical(self) -> str:
        return self.name


def service(stream: Stream) -> Service:
    """An outsourced service with its duties, deliverable and monthly price."""
    name, lowest, highest, deliverable, *tasks = stream.pick(rows("services"))
    low, high = Money(int(lowest)), Money(int(highest))
    price = Money(stream.integer(low, high, 5000 if low < 100_000 else 10_000))
    return Service(name, deliverable, tuple(tasks), price, (low, high))
