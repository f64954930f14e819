"""Finds a task by the words that people type, for the portal and `tasks list`.

`portal/assets/portal.js` repeats `matches`, and is given each task's `keywords`.
"""

import re
import tomllib
import unicodedata
from functools import cache
from pathlib import Path

from framework import words
from framework.spec.task import Task

_HIRAGANA = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)}
_OKURIGANA = re.compile("(?<=[一-鿿])[ぁ-ん]+")
_PLURAL = re.compile(r"(?<=ss|ch|sh|.x)es\b|(?<=[a-z]{2}[a-rt-z])s\b", re.ASCII)
_PLURAL_OF_Y = re.compile(r"(?<=[a-z]{2})ies\b", re.ASCII)


def matches(query: str, keywords: str) -> bool:
    """Whether the keywords hold every word of the query, in one of its forms."""
    return all(any(form in keywords for form in _forms(word)) for word in query.split())


def keywords(task: Task) -> str:
    """The task's names and description in every form, with their synonyms and readings."""
    family = words.phrase(f"family.{task.family}")
    text = " ".join([task.id, task.title, task.title_en, family, family.ja, *task.about.values()])
    text = " ".join(_forms(text))
    synonyms, readings, readable = _vocabulary()
    text = " ".join(
        [text, *(x for group in synonyms if any(x in text for x in group) for x in group)]
    )
    read = readable.sub(lambda word: readings[word[0]], text)
    return " ".join(dict.fromkeys(f"{text} {read}".split()))


def _forms(text: str) -> tuple[str, str]:
    """The text in one case and kana, and the same without okurigana and English plurals."""
    plain = unicodedata.normalize("NFKC", text).lower()
    stem = _PLURAL.sub("", _PLURAL_OF_Y.sub("y", _OKURIGANA.sub("", plain)))
    return plain.translate(_HIRAGANA), stem.translate(_HIRAGANA)


@cache
def _vocabulary() -> tuple[list[list[str]], dict[str, str], re.Pattern[str]]:
    """The groups of synonyms, each word's reading, and a pattern for the longest such word."""
    source = tomllib.loads(Path(words.__file__).with_name("search.toml").read_text("utf-8"))
    synonyms = [" ".join(_forms(group)).split() for group in source["synonyms"]]
    pairs = (pair.split("=") for pair in source["readings"].split())
    readings = {form: reading for word, reading in pairs for form in _forms(word)}
    return synonyms, readings, re.compile("|".join(sorted(readings, key=len, reverse=True)))
