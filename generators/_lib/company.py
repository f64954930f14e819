"""Companies: an invented stem, a trade, and a legal form before or after them."""

import dataclasses
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from generators._lib.kana import to_bank_kana
from generators._lib.stream import Stream
from generators._lib.value import Named
from generators._lib.wordlist import rows

# Each legal form's short form, its one-character symbol and its letter in bank kana.
_MARKS = {
    "株式会社": ("株", "㈱", "ｶ"),
    "有限会社": ("有", "㈲", "ﾕ"),
    "合同会社": ("同", "(同)", "ﾄﾞ"),
}
_FORMS = ("株式会社",) * 17 + ("有限会社",) * 2 + ("合同会社",)
_SIDES = ("before", "after")
_STYLES = ("full", "full", "full", "paren", "wide", "symbol")
_DOMAINS = ("example", "example.com", "example.net", "example.org")
_OLD_KANJI = str.maketrans(
    "沢浜瀬桜滝竜浅稲穂蛍遥亀広栄豊宝寿恵気鉄薬学装芸繊画発実会属暁",
    "澤濱瀨櫻瀧龍淺稻穗螢遙龜廣榮豐寶壽惠氣鐵藥學裝藝纖畫發實會屬曉",
)


@dataclass(frozen=True, slots=True, eq=False)
class Company(Named):
    """A firm; prints as its full name with the legal form spelled out.

    Attributes: stem, trade, base (stem and trade), form, side (before or after), kana (reading
    of base), romaji (a slug), bank_kana, old_kanji (base in 旧字体, or none), registration_no,
    domain. replace(stem=, trade=, form=, side=) gives a lookalike firm with its own number.
    Styles: full, paren, wide, symbol.
    """

    stem: str
    trade: str
    form: str
    side: str

    def __post_init__(self) -> None:
        if self.stem not in _readings("company_stems"):
            raise ValueError(f"words/company_stems.txt has no stem {self.stem!r}")
        if self.trade not in _readings("trades"):
            raise ValueError(f"no trade {self.trade!r}; use {', '.join(_readings('trades'))}")
        if self.form not in _MARKS:
            raise ValueError(f"no legal form {self.form!r}; use {', '.join(_MARKS)}")
        if self.side not in _SIDES:
            raise ValueError(f"side is 'before' or 'after', got {self.side!r}")

    @property
    def base(self) -> str:
        return self.stem + self.trade

    @property
    def kana(self) -> str:
        return _readings("company_stems")[self.stem][0] + _readings("trades")[self.trade][0]

    @property
    def romaji(self) -> str:
        return f"{_readings('company_stems')[self.stem][1]}-{_readings('trades')[self.trade][1]}"

    @property
    def bank_kana(self) -> str:
        letter, name = _MARKS[self.form][2], to_bank_kana(self.kana)
        return f"{letter}){name}" if self.side == "before" else f"{name}({letter}"

    @property
    def old_kanji(self) -> str | None:
        old = self.base.translate(_OLD_KANJI)
        return None if old == self.base else old

    @property
    def registration_no(self) -> str:
        """Follows from the full name, so one firm never has two numbers."""
        stream = Stream(f"registration/{self}")
        # Registered companies never have 90-99 as digits 5 and 6.
        return registration_number(f"{stream.digits(4)}9{stream.digits(7)}")

    @property
    def domain(self) -> str:
        """Follows from the full name, so a firm's mail and site agree."""
        return f"{self.romaji}.{Stream(f'domain/{self}').pick(_DOMAINS)}"

    def replace(self, **changes: str) -> "Company":
        """This firm with another stem, trade, form or side."""
        if unknown := sorted(changes.keys() - {"stem", "trade", "form", "side"}):
            raise ValueError(f"cannot replace {', '.join(unknown)}; use stem, trade, form or side")
        return dataclasses.replace(self, **changes)

    def canonical(self) -> str:
        return self._with(self.form)

    def forms(self) -> Mapping[str, str]:
        short, symbol, _ = _MARKS[self.form]
        return {
            "full": self._with(self.form),
            "paren": self._with(f"({short})"),
            "wide": self._with(f"（{short}）"),
            "symbol": self._with(symbol),
        }

    def written(self, stream: Stream, style: str | None = None) -> str:
        return Named.written(self, stream, stream.pick(_STYLES) if style is None else style)

    def _with(self, mark: str) -> str:
        return mark + self.base if self.side == "before" else self.base + mark


def company(
    stream: Stream,
    stem: str | None = None,
    trade: str | None = None,
    form: str | None = None,
    side: str | None = None,
) -> Company:
    """An invented company; side is 'before' (前株) or 'after' (後株)."""
    return Company(
        stream.pick(rows("company_stems"))[0] if stem is None else stem,
        stream.pick(rows("trades"))[0] if trade is None else trade,
        stream.pick(_FORMS) if form is None else form,
        stream.pick(_SIDES) if side is None else side,
    )


def companies(stream: Stream, count: int) -> list[Company]:
    """Several companies, no two of which share a stem."""
    stems = rows("company_stems")
    if not isinstance(count, int) or not 0 <= count <= len(stems):
        raise ValueError(
            f"the count of companies is a whole number from 0 to {len(stems)}, got {count!r}"
        )
    return [company(stream, stem=row[0]) for row in stream.sample(stems, count)]


def registration_number(base: str) -> str:
    """T, the check digit and the twelve digits of `base`."""
    if not (len(base) == 12 and base.isascii() and base.isdigit()):
        raise ValueError(f"a registration number is built on 12 digits, got {base!r}")
    total = sum(int(digit) * (1 + place % 2) for place, digit in enumerate(reversed(base)))
    return f"T{9 - total % 9}{base}"


@cache
def _readings(name: str) -> Mapping[str, tuple[str, ...]]:
    return {row[0]: row[1:] for row in rows(name)}
