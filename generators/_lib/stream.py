"""Seeded randomness that is the same on every machine and Python version."""

from collections.abc import Sequence
from hashlib import blake2b
from typing import TypeVar

T = TypeVar("T")

_MASK = (1 << 64) - 1
_MOST_DIGITS = 1_000


class Stream:
    """SplitMix64, keyed by a name.

    `random.Random` promises stability for `random()` alone, and seeding it costs more than
    the handful of numbers that one draw takes.
    """

    __slots__ = ("_state", "key")

    def __init__(self, key: str) -> None:
        self.key = key
        self._state = int.from_bytes(blake2b(key.encode(), digest_size=8).digest(), "big")

    def _next(self) -> int:
        self._state = bits = (self._state + 0x9E3779B97F4A7C15) & _MASK
        bits = ((bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
        bits = ((bits ^ (bits >> 27)) * 0x94D049BB133111EB) & _MASK
        return bits ^ (bits >> 31)

    def fork(self, name: str) -> "Stream":
        """An independent stream; using it does not move this one."""
        return Stream(f"{self.key}/{name}")

    def integer(self, low: int, high: int, step: int = 1) -> int:
        """A whole number from `low` to `high`, both included, counted from `low` in steps."""
        if not (isinstance(low, int) and isinstance(high, int) and isinstance(step, int)):
            raise ValueError(f"expected whole numbers, got {low!r}, {high!r} and step {step!r}")
        if low > high or step < 1:
            raise ValueError(f"there is no number from {low} to {high} in steps of {step}")
        count = (int(high) - int(low)) // int(step) + 1
        return int(low) + int(step) * (self._next() * count >> 64)

    def digits(self, count: int) -> str:
        """`count` digits as text; the first may be 0."""
        if not (isinstance(count, int) and 1 <= count <= _MOST_DIGITS):
            raise ValueError(f"the count of digits is from 1 to {_MOST_DIGITS:,}, got {count!r}")
        return "".join([str(self._next() * 10 >> 64) for _ in range(count)])

    def chance(self, probability: float) -> bool:
        """True with the given probability."""
        if isinstance(probability, str) or not 0 <= probability <= 1:
            raise ValueError(f"a probability lies from 0 to 1, got {probability!r}")
        return (self._next() >> 11) < probability * (1 << 53)

    def pick(self, options: Sequence[T]) -> T:
        """One of the options."""
        if not options:
            raise ValueError("cannot pick from an empty list")
        return options[self._next() * len(options) >> 64]

    def sample(self, options: Sequence[T], count: int) -> list[T]:
        """`count` of the options, none twice, in random order."""
        pool = list(options)
        if not (isinstance(count, int) and 0 <= count <= len(pool)):
            raise ValueError(f"cannot take {count!r} from a list of {len(pool)}")
        for place in range(count):
            other = place + (self._next() * (len(pool) - place) >> 64)
            pool[place], pool[other] = pool[other], pool[place]
        return pool[:count]

    def shuffle(self, options: Sequence[T]) -> list[T]:
        """All the options in random order."""
        return self.sample(options, len(options))
