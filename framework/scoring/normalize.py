"""The only changes that are made to text before it is compared."""

import re
import unicodedata
from functools import cache

_FENCE = re.compile(r"`{3,}|~{3,}")
_LANGUAGE = re.compile(r"[ \t]*+[A-Za-z0-9_+.-]*+[ \t]*+\r?\n")


def canonical(text: str) -> str:
    """NFC, with the ends trimmed."""
    text = text.strip()
    if unicodedata.is_normalized("NFC", text):
        return text
    if len(text) < 1000:
        return unicodedata.normalize("NFC", text)
    # Sorting combining marks is quadratic, so a run longer than any script needs is cut up.
    return "".join(unicodedata.normalize("NFC", part) for part in _mark_run().split(text))


def unfenced(text: str) -> str | None:
    """What a code fence around the whole of `text` holds, or None when there is no such fence."""
    opening = _FENCE.match(text)
    if not opening or len(text) < 2 * opening.end() or not text.endswith(opening[0]):
        return None
    body = text[opening.end() :].rstrip(opening[0][0])
    language = _LANGUAGE.match(body)
    if language and body[language.end() :].strip():
        body = body[language.end() :]
    return body.strip()


def encodable(text: str) -> str:
    """`text` with lone surrogates spelt out, so that it can be written as UTF-8."""
    return text.encode("utf-8", "backslashreplace").decode("utf-8")


def excerpt(text: str, length: int = 200) -> str:
    """`text`, made fit for a one-line note."""
    if len(text) > length:
        text = f"{text[: length // 2]}…{text[-length // 2 :]}"
    return encodable(text)


@cache
def _mark_run() -> re.Pattern[str]:
    marks = "".join(filter(unicodedata.combining, map(chr, range(0x300, 0x1F000))))
    return re.compile(f"([{marks}]{{64}})")


def comparable_pair(expected: str, text: str) -> tuple[str, str]:
    """The answer and the reply in the form in which the `text` rule compares them."""
    wanted, actual = _unified(expected), _unified(text)
    if actual != wanted and (body := unfenced(actual)) is not None:
        actual = body
    return wanted, actual


def _unified(text: str) -> str:
    return canonical(text.replace("\r\n", "\n").replace("\r", "\n"))
