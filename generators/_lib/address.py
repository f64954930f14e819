"""Addresses: a real prefecture with an invented municipality."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from generators._lib.numerals import kanji, wide
from generators._lib.stream import Stream
from generators._lib.value import Named
from generators._lib.wordlist import rows

_STYLES = (
    *("canonical",) * 4,
    *("chome", "chome", "wide", "wide", "chome_wide", "mixed", "kanji", "no", "long_vowel"),
)


@dataclass(frozen=True, slots=True, eq=False)
class Address(Named):
    """An address; prints without its postal code, as 〇〇県〇〇市〇〇1-2-3, then any building.

    Attributes: postal_code (NNN-NNNN), prefecture, city, town, chome, ban, go, block (1-2-3),
    building (with floor or room, or none), full (with 〒 and the postal code), block_forms (the
    number run alone, by style), postal_forms (canonical, plain, wide, wide_plain; no 〒).
    Styles: canonical, wide (１－２－３), long_vowel (１ー２ー３), no (1の2の3),
    chome (1丁目2番3号), chome_wide, kanji (一丁目二番三号), mixed (一丁目2番3号).
    """

    postal_code: str
    prefecture: str
    city: str
    town: str
    chome: int
    ban: int
    go: int
    building: str | None

    @property
    def block(self) -> str:
        return f"{self.chome}-{self.ban}-{self.go}"

    @property
    def full(self) -> str:
        return f"〒{self.postal_code} {self}"

    @property
    def block_forms(self) -> Mapping[str, str]:
        block, spelled = self.block, f"{self.chome}丁目{self.ban}番{self.go}号"
        return {
            "canonical": block,
            "wide": wide(block),
            "long_vowel": wide(block.replace("-", "ー")),
            "no": block.replace("-", "の"),
            "chome": spelled,
            "chome_wide": wide(spelled),
            "kanji": f"{kanji(self.chome)}丁目{kanji(self.ban)}番{kanji(self.go)}号",
            "mixed": f"{kanji(self.chome)}丁目{self.ban}番{self.go}号",
        }

    @property
    def postal_forms(self) -> Mapping[str, str]:
        plain = self.postal_code.replace("-", "")
        return {
            "canonical": self.postal_code,
            "plain": plain,
            "wide": wide(self.postal_code),
            "wide_plain": wide(plain),
        }

    def canonical(self) -> str:
        return self._with(self.block)

    def forms(self) -> Mapping[str, str]:
        return {style: self._with(block) for style, block in self.block_forms.items()}

    def written(self, stream: Stream, style: str | None = None) -> str:
        return Named.written(self, stream, stream.pick(_STYLES) if style is None else style)

    def _with(self, block: str) -> str:
        street = f"{self.prefecture}{self.city}{self.town}{block}"
        return street if self.building is None else f"{street} {self.building}"


def address(
    stream: Stream,
    prefecture: str | None = None,
    building: bool | str | None = None,
    numeral_town: bool | None = None,
) -> Address:
    """An address; building is true, false, 'home' or 'office'; numeral_town=true gives 三番町."""
    if building not in (None, True, False, "home", "office"):
        raise ValueError(f"building is true, false, 'home' or 'office', got {building!r}")
    if numeral_town not in (None, True, False):
        raise ValueError(f"numeral_town is true or false, got {numeral_town!r}")
    name, low, high = stream.pick(_prefectures(prefecture))
    if numeral_town is None:
        numeral_town = stream.chance(0.1)
    if building is None:
        building = stream.chance(0.5)
    return Address(
        postal_code=f"{stream.integer(int(low), int(high)):03}-{stream.integer(1, 999):04}",
        prefecture=name,
        city=stream.pick(rows("municipalities"))[0] + "市",
        town=stream.pick(rows("numeral_towns" if numeral_town else "towns"))[0],
        chome=stream.integer(1, 9),
        ban=stream.integer(1, 35),
        go=stream.integer(1, 28),
        building=_building(stream, building) if building else None,
    )


def _building(stream: Stream, kind: bool | str) -> str:
    if not isinstance(kind, str):
        kind = stream.pick(("home", "office"))
    name = stream.pick(rows(f"buildings_{kind}"))[0]
    name = name.replace("*", stream.pick(rows("municipalities"))[0])
    if kind == "office":
        return f"{name}{stream.integer(2, 14)}{stream.pick(('階', '階', 'F'))}"
    return f"{name}{stream.integer(1, 9)}0{stream.integer(1, 8)}{stream.pick(('号室', ''))}"


@cache
def _prefectures(name: str | None) -> tuple[tuple[str, ...], ...]:
    found = tuple(row for row in rows("prefectures") if name in (None, row[0]))
    if not found:
        raise ValueError(f"no prefecture {name!r}; write it in full, as in 東京都 or 愛知県")
    return found
