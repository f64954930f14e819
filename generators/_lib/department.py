"""Departments and the sections within them."""

from dataclasses import dataclass

from generators._lib.stream import Stream
from generators._lib.value import Named
from generators._lib.wordlist import rows


@dataclass(frozen=True, slots=True, eq=False)
class Department(Named):
    """A department; prints as its name (経理部).

    Attributes: name, section (a 課 that belongs in it), full (name and section).
    """

    name: str
    section: str

    @property
    def full(self) -> str:
        return self.name + self.section

    def canonical(self) -> str:
        return self.name


def department(stream: Stream) -> Department:
    """A department, with a section that fits it."""
    row = stream.pick(rows("departments"))
    return Department(row[0], stream.pick(row[1:]))


def departments(stream: Stream, count: int) -> list[Department]:
    """Several departments, all different."""
    pool = rows("departments")
    if not isinstance(count, int) or not 0 <= count <= len(pool):
        raise ValueError(
            f"the count of departments is a whole number from 0 to {len(pool)}, got {count!r}"
        )
    return [Department(row[0], stream.pick(row[1:])) for row in stream.sample(pool, count)]
