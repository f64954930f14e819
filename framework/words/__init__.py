"""Sentences in Japanese and English. The files beside this hold each as [Japanese, English].

A sentence is made in both languages at once, and is shown in one only when it is printed. So JSON
and the archive always hold English, and no layer has to be told the language.
"""

import tomllib
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from framework.errors import InputError, in_words

LANGUAGES = ("ja", "en")

# They are read in this order, until a key is found.
_FILES = ("terminal", "portal", "targets", "sweeps", "office")


class Bilingual(str):
    """English text that knows its Japanese. Any string operation gives the English alone."""

    ja: str


def both(japanese: str, english: str) -> Bilingual:
    text = Bilingual(english)
    text.ja = japanese
    return text


def in_language(text: object, lang: str) -> str:
    """The text in this language. What is not `Bilingual`, such as a server's message, stays."""
    return text.ja if lang == "ja" and isinstance(text, Bilingual) else str(text)


def phrase(key: str, /, **values: object) -> Bilingual:
    """The phrase `section.name`, filled in. A value may be a phrase itself."""
    japanese, english = next(table[key] for table in map(_table, _FILES) if key in table)
    in_japanese = {name: getattr(value, "ja", value) for name, value in values.items()}
    return both(japanese.format_map(in_japanese), english.format_map(values))


def joined(parts: Iterable[str | None], japanese: str, english: str) -> Bilingual:
    """The parts that are not empty, with each language's separator between them."""
    kept = [part for part in parts if part]
    return both(japanese.join(in_language(part, "ja") for part in kept), english.join(kept))


def listed(parts: Iterable[str | None]) -> Bilingual:
    return joined(parts, "、", ", ")


def all_of(parts: Iterable[str]) -> Bilingual:
    """The parts as a sentence lists them: "a, b and c"."""
    kept = list(parts)
    return both(listed(kept).ja, in_words(kept))


def sentences(parts: Iterable[str | None]) -> Bilingual:
    """One sentence after another. In Japanese, a space follows only what has no 。."""
    kept = [part for part in parts if part]
    japanese = (in_language(part, "ja") for part in kept)
    spaced = "".join(each if each.endswith("。") else f"{each} " for each in japanese)
    return both(spaced.removesuffix(" "), " ".join(kept))


def with_advice(message: str, advice: str) -> Bilingual:
    """The message and the advice, as sentences."""
    if advice and message and not message.endswith((".", "!", "?", "。")):
        message = joined([message, both("。", ".")], "", "")
    return sentences([message, advice])


def require_language(lang: str, source: str = "--lang") -> str:
    if lang not in LANGUAGES:
        raise InputError(f"there is no language '{lang}'", fix=f"Set {source} to ja or en.")
    return lang


def templates(file: str, lang: str) -> dict[str, str]:
    """The phrases of one file, not yet filled in, by their keys."""
    return {key: pair[LANGUAGES.index(lang)] for key, pair in _table(file).items()}


@cache
def _table(name: str) -> dict[str, list[str]]:
    source = tomllib.loads(Path(__file__).with_name(f"{name}.toml").read_text(encoding="utf-8"))
    return {f"{section}.{key}": pair for section in source for key, pair in source[section].items()}
