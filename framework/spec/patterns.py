"""A schema's regular expressions: ECMA-262 with the unicode flag, as JSON Schema defines them.

A pattern that is not valid there is read as Python's, as all were in the first release.
"""

import re
from collections.abc import Callable, Mapping
from functools import lru_cache

from framework.errors import InputError

Search = Callable[[str], object]  # true if the pattern occurs in the text

_PIECE = re.compile(r"\\.|\[\^?\]?(?:[^\]\\]|\\.)*\]|\$", re.DOTALL)
_ESCAPE = re.compile(r"\\.", re.DOTALL)
_DIGITS = {r"\d": "[0-9]", r"\D": "[^0-9]"}
_STRICTER = _DIGITS | {"$": r"\Z"}
_SURROGATE = re.compile("[\ud800-\udfff]")


@lru_cache(maxsize=512)
def searcher(pattern: str, *, for_names: bool = False, prefer_python: bool = False) -> Search:
    """Compile a pattern. `for_names` marks a key of `patternProperties`."""
    from regress import RegressError

    try:
        if prefer_python and (search := _python(pattern, for_names)):
            return search
        return _ecma(pattern)
    except (RegressError, UnicodeEncodeError) as error:
        if search := _python(pattern, for_names):
            return search
        problem = f"the schema's pattern {pattern!r} is not valid ECMA-262: {error}"
        raise InputError(problem) from None


def _ecma(pattern: str) -> Search:
    from regress import Regex

    find = Regex(pattern, "u").find
    return lambda text: find(_SURROGATE.sub("\ufffd", text)) is not None  # it takes only UTF-8


def with_plain_digits(pattern: str) -> str:
    r"""The pattern with `\d` written as `[0-9]`, which is all that some engines take."""
    return _rewritten(pattern, _DIGITS)


def _rewritten(pattern: str, pieces: Mapping[str, str]) -> str:
    def rewrite(piece: re.Match[str]) -> str:
        if piece[0].startswith("["):
            return _ESCAPE.sub(lambda escape: escape[0].replace(r"\d", "0-9"), piece[0])
        return pieces.get(piece[0], piece[0])

    return _PIECE.sub(rewrite, pattern)


def _python(pattern: str, for_names: bool) -> Search | None:
    r"""The released meaning. Except for names, `\d` is ASCII digits and `$` the very end."""
    try:
        return re.compile(pattern if for_names else _rewritten(pattern, _STRICTER)).search
    except (re.error, OverflowError, RecursionError, ValueError):
        return None
