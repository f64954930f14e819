"""The only changes that are made to text before it is compared."""

import re
import unicodedata
from functools import cache

_LINE_END = re.compile(r"\r\n?")
_FENCE = re.compile(r"`{3,}|~{3,}")
_LANGUAGE = re.compile(r"[ \t]*+[A-Za-z0-9_+.-]*+[ \t]*+\r?\n")


def normalized(text: str) -> str:
    """The text in Unicode NFC, with both ends trimmed."""
    text = text.strip()
    if unicodedata.is_normalized("NFC", text):
        return text
    if len(text) < 1000:
        return unicodedata.normalize("NFC", text)
    # Sorting combining marks is quadratic, so very long runs of them are split first.
    return "".join(unicodedata.normalize("NFC", part) for part in _mark_run().split(text))


def comparable_pair(expected: str, text: str) -> tuple[str, str]:
    """The answer and the reply in the form in which the `text` rule compares them."""
    wanted, actual = (normalized(_LINE_END.sub("\n", each)) for each in (expected, text))
    if actual != wanted and (body := unfenced(actual)) is not None:
        actual = body
    return wanted, actual


def unfenced(text: str) -> str | None:
    """The content of a code fence around the whole text, or None if there is no such fence."""
    opening = _FENCE.match(text)
    if not opening or len(text) < 2 * opening.end() or not text.endswith(opening[0]):
        return None
    body = text[opening.end() :].rstrip(opening[0][0])
    language = _LANGUAGE.match(body)
    if language and body[language.end() :].strip():
        body = body[language.end() :]
    return body.strip()


def encodable(text: str) -> str:
    """The text with lone surrogates escaped, so that it can be written as UTF-8."""
    return text.encode("utf-8", "backslashreplace").decode("utf-8")


def excerpt(text: str, length: int = 200) -> str:
    """The text shortened in the middle to fit a one-line note."""
    if len(text) > length:
        text = f"{text[: length // 2]}…{text[-length // 2 :]}"
    return encodable(text)


@cache
def _mark_run() -> re.Pattern[str]:
    marks = "".join(filter(unicodedata.combining, map(chr, range(0x300, 0x1F000))))
    return re.compile(f"([{marks}]{{64}})")
