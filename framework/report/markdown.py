"""Writes Markdown, and escapes users' text so that it is not read as markup."""

import re
from collections.abc import Iterable, Sequence

from framework.report.terminal import inert

_SPECIAL = re.compile(r"[\\`*\[\]|~]|(?<![^\W_])_|_(?![^\W_])")
_ENTITIES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"})


def escaped(text: object) -> str:
    return _SPECIAL.sub(r"\\\g<0>", inert(" ".join(str(text).split()))).translate(_ENTITIES)


def table(headers: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    """Build a table from cells that are already escaped."""
    lines = [headers, ["---"] * len(headers), *rows]
    return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)


def fenced(text: str, language: str = "text") -> str:
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{fence}{language}\n{text}\n{fence}"
