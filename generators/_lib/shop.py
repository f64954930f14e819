"""Invented shops, restaurants and other places that hand out receipts."""

from dataclasses import dataclass
from functools import cache

from generators._lib.stream import Stream
from generators._lib.value import Named
from generators._lib.wordlist import rows


@dataclass(frozen=True, slots=True, eq=False)
class Shop(Named):
    """A shop; prints as its name, which shows its kind and has no legal form.

    Attributes: name, kind, branch (ends in 店; not part of the name).
    """

    name: str
    kind: str
    branch: str

    def canonical(self) -> str:
        return self.name


def shop(stream: Stream, kind: str | None = None) -> Shop:
    """An invented shop of a kind such as 書店, 文具, 飲食, 菓子, 家電, 交通 or 宿泊."""
    patterns = _patterns()
    if kind is None:
        kind = stream.pick(tuple(patterns))
    elif kind not in patterns:
        raise ValueError(f"no kind of shop {kind!r}; use {', '.join(patterns)}")
    name = stream.pick(patterns[kind]).replace("*", stream.pick(rows("company_stems"))[0])
    return Shop(name, kind, stream.pick(rows("towns"))[0] + "店")


@cache
def _patterns() -> dict[str, tuple[str, ...]]:
    return {row[0]: row[1:] for row in rows("shops")}
