"""Text that knows which of its stretches noise may touch and which a rewrite replaces.

The marks are Unicode noncharacters, so they pass through any template or join and never
collide with a document's own text.
"""

import re
from dataclasses import dataclass

KEEP, END_KEEP = "\ufdd0", "\ufdd1"
REWRITE, INTO, END_REWRITE = "\ufdd2", "\ufdd3", "\ufdd4"

_REWRITE = re.compile(f"{REWRITE}([^{INTO}]*){INTO}([^{END_REWRITE}]*){END_REWRITE}")
_BOUNDARY = re.compile(f"[{KEEP}{END_KEEP}]|{_REWRITE.pattern}")


def _without_keeps(marked: str) -> str:
    return marked.replace(KEEP, "").replace(END_KEEP, "")


class Text(str):
    """Rendered text: it compares as it reads, and `marked` remembers its protected values."""

    marked: str
    is_free: bool

    def __new__(cls, marked: str, is_free: bool = False) -> "Text":
        text = super().__new__(cls, _without_keeps(marked))
        text.marked, text.is_free = marked, is_free
        return text


@dataclass(frozen=True, slots=True)
class Span:
    text: str
    protected: bool = False
    becomes: str | None = None


def keep(value: object) -> Text:
    """Protect text from noise, even inside prose that is freed later."""
    return Text(f"{KEEP}{value}{END_KEEP}")


def free(value: object) -> Text:
    """Let noise touch drawn prose; the values inside it stay protected."""
    if isinstance(value, Text):
        return Text(value.marked, is_free=True)
    return Text(value, is_free=True) if isinstance(value, str) else keep(value)


def becomes(value: object, replacement: object) -> str:
    """Print the value in the document, and the replacement in the expected text."""
    return f"{REWRITE}{plain(str(value))}{INTO}{plain(str(replacement))}{END_REWRITE}"


def printed(value: object) -> str:
    """The marked form of a value that a template prints."""
    if isinstance(value, Text) and value.is_free:
        return value.marked
    return f"{KEEP}{value}{END_KEEP}"


def plain(marked: str) -> str:
    """The text as the model reads it."""
    text = _without_keeps(marked)
    return _REWRITE.sub(r"\1", text) if REWRITE in text else text


def is_whole(marked: str) -> bool:
    """False if a slice or a replacement has cut through a mark."""
    text = plain(marked)
    is_cut = REWRITE in text or INTO in text or END_REWRITE in text
    return not is_cut and marked.count(KEEP) == marked.count(END_KEEP)


def rewritten(marked: str) -> str:
    """The text with each `becomes` applied."""
    return _REWRITE.sub(r"\2", _without_keeps(marked))


def spans(marked: str) -> list[Span]:
    """The text as free, protected and rewritten stretches, in order."""
    found: list[Span] = []
    depth = start = 0
    for mark in _BOUNDARY.finditer(marked):
        if mark.start() > start:
            found.append(Span(marked[start : mark.start()], depth > 0))
        if mark[1] is not None:
            found.append(Span(mark[1], True, mark[2]))
        else:
            depth += 1 if mark[0] == KEEP else -1
        start = mark.end()
    if start < len(marked):
        found.append(Span(marked[start:], depth > 0))
    return found
