"""Job titles, ranked so that a scenario can tell who outranks whom."""

from dataclasses import dataclass
from functools import cache

from generators._lib.stream import Stream
from generators._lib.value import Named
from generators._lib.wordlist import rows


@dataclass(frozen=True, slots=True, eq=False)
class Title(Named):
    """A job title; prints as its name.

    Attributes: name, rank (1 主任, 2 係長, 3 課長代理, 4 課長, 5 次長, 6 部長, 7 本部長,
    8 取締役, 9 専務取締役, 10 代表取締役).
    """

    name: str
    rank: int

    def canonical(self) -> str:
        return self.name


def title(stream: Stream, min_rank: int | None = None, max_rank: int | None = None) -> Title:
    """A job title, from rank 1 (主任) through 4 (課長) and 6 (部長) to 10 (代表取締役)."""
    return stream.pick(_titles(min_rank, max_rank))


@cache
def _titles(min_rank: int | None, max_rank: int | None) -> tuple[Title, ...]:
    low, high = 1 if min_rank is None else min_rank, 10 if max_rank is None else max_rank
    if not (isinstance(low, int) and isinstance(high, int) and 1 <= low <= high <= 10):
        raise ValueError(f"ranks run from 1 to 10, lower first; got {low!r} to {high!r}")
    return tuple(
        Title(name, int(rank)) for name, rank in rows("titles") if low <= int(rank) <= high
    )
