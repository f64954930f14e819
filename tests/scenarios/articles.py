"""Reads a document that is laid out in numbered articles."""

import re
import unicodedata
from typing import NamedTuple

_HEADING = re.compile(
    r"^(?:\((?P<above>.+)\)\n第(?P<below>\d+)条 |第(?P<number>\d+)条[ (](?P<beside>[^)\n]+)\)?\n)",
    re.MULTILINE,
)


class Article(NamedTuple):
    number: int
    heading: str
    body: str


def normal(text):
    return unicodedata.normalize("NFKC", text)


def articles(document):
    """The articles by heading, in NFKC. A body ends at the first blank line."""
    text = normal(document)
    found = [
        Article(
            int(match["below"] or match["number"]),
            match["above"] or match["beside"],
            text[match.end() :].partition("\n\n")[0],
        )
        for match in _HEADING.finditer(text)
    ]
    assert [article.number for article in found] == list(range(1, len(found) + 1))
    return {article.heading: article for article in found}
