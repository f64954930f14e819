"""People: a real surname and a real given name, combined at random."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from generators._lib import numerals
from generators._lib.stream import Stream
from generators._lib.value import Named
from generators._lib.wordlist import rows

_GENDERS = ("male", "female")
# A reading does not give the kanji back, so kana and romaji are written only when named.
_EXACT_STYLES = ("canonical", "space", "space", "wide_space", "wide_space")


@dataclass(frozen=True, slots=True, eq=False)
class Person(Named):
    """A full name; prints as surname and given name with no space.

    Attributes: family, given, gender (male or female), kana, family_kana, given_kana (katakana),
    hiragana, family_hiragana, given_hiragana, romaji (Taro Yamada), family_romaji, given_romaji
    (lower case).
    Styles: canonical, space, wide_space; only when named: kana, hiragana, romaji.
    """

    family: str
    family_kana: str
    family_romaji: str
    given: str
    given_kana: str
    given_romaji: str
    gender: str

    @property
    def kana(self) -> str:
        return self.family_kana + self.given_kana

    @property
    def hiragana(self) -> str:
        return numerals.hiragana(self.kana)

    @property
    def family_hiragana(self) -> str:
        return numerals.hiragana(self.family_kana)

    @property
    def given_hiragana(self) -> str:
        return numerals.hiragana(self.given_kana)

    @property
    def romaji(self) -> str:
        return f"{self.given_romaji} {self.family_romaji}".title()

    def canonical(self) -> str:
        return self.family + self.given

    def forms(self) -> Mapping[str, str]:
        return {
            "canonical": self.canonical(),
            "space": f"{self.family} {self.given}",
            "wide_space": f"{self.family}\u3000{self.given}",
        }

    def written(self, stream: Stream, style: str | None = None) -> str:
        style = stream.pick(_EXACT_STYLES) if style is None else style
        forms = self.forms()
        if style not in forms:
            forms = {**forms, "kana": self.kana, "hiragana": self.hiragana, "romaji": self.romaji}
        if style not in forms:
            raise ValueError(f"{self} has no style {style!r}; it has {', '.join(forms)}")
        return forms[style]


def person(
    stream: Stream,
    family: str | None = None,
    gender: str | None = None,
    noun_like: bool | None = None,
) -> Person:
    """A person's name; noun_like=true draws a surname that is also a common noun (森, 泉, 東)."""
    if gender is None:
        gender = stream.pick(_GENDERS)
    elif gender not in _GENDERS:
        raise ValueError(f"gender is 'male' or 'female', got {gender!r}")
    surname = stream.pick(_surnames(family, noun_like))
    given = stream.pick(rows(f"given_{gender}"))
    while surname[0] + given[0] in _famous():
        given = stream.pick(rows(f"given_{gender}"))
    return Person(surname[0], surname[1], surname[2], given[0], given[1], given[2], gender)


def people(
    stream: Stream, count: int, gender: str | None = None, noun_like: bool | None = None
) -> list[Person]:
    """Several people, no two of whom share a surname or the reading of one."""
    limit = _reading_count(noun_like)
    if not isinstance(count, int) or not 0 <= count <= limit:
        raise ValueError(f"the count of people is a whole number from 0 to {limit}, got {count!r}")
    by_reading: dict[str, Person] = {}
    while len(by_reading) < count:
        drawn = person(stream, gender=gender, noun_like=noun_like)
        by_reading.setdefault(drawn.family_kana, drawn)
    return list(by_reading.values())


@cache
def _surnames(family: str | None, noun_like: bool | None) -> tuple[tuple[str, ...], ...]:
    if noun_like not in (None, True, False):
        raise ValueError(f"noun_like is true or false, got {noun_like!r}")
    found = tuple(
        row
        for row in rows("surnames")
        if family in (None, row[0]) and noun_like in (None, row[-1] == "noun")
    )
    if not found:
        condition = "" if noun_like is None else f" with noun_like={noun_like}"
        raise ValueError(f"words/surnames.txt has no surname {family!r}{condition}")
    return found


@cache
def _reading_count(noun_like: bool | None) -> int:
    return len({row[1] for row in _surnames(None, noun_like)})


@cache
def _famous() -> frozenset[str]:
    return frozenset(row[0] for row in rows("famous_people"))
