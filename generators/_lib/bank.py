"""Invented banks and their branches."""

from dataclasses import dataclass

from generators._lib.stream import Stream
from generators._lib.value import Named
from generators._lib.wordlist import rows

_KINDS = ("銀行", "銀行", "銀行", "銀行", "信用金庫", "信用金庫", "信用組合")


@dataclass(frozen=True, slots=True, eq=False)
class Bank(Named):
    """A bank and one of its branches; prints as the bank's name.

    Attributes: name, branch (ends in 支店), code (4 digits), branch_code (3 digits).
    """

    name: str
    branch: str

    @property
    def code(self) -> str:
        return Stream(f"bank/{self.name}").digits(4)

    @property
    def branch_code(self) -> str:
        return Stream(f"bank/{self.name}/{self.branch}").digits(3)

    def canonical(self) -> str:
        return self.name


def bank(stream: Stream) -> Bank:
    """An invented bank, with a branch."""
    name = stream.pick(rows("municipalities"))[0] + stream.pick(_KINDS)
    return Bank(name, stream.pick(rows("towns"))[0] + "支店")
