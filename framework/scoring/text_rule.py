"""`text`: the reply is the expected document, character for character."""

from itertools import islice
from typing import Any

from framework.scoring.normalize import canonical, encodable, unfenced
from framework.scoring.outcome import Difference, Score
from framework.scoring.stretches import changed_stretches

_MOST_DIFFERENCES = 100


def score_text(expected: Any, text: str) -> Score:
    wanted, actual = comparable_pair(str(expected), text)
    if actual == wanted:
        return Score("correct", encodable(actual))
    differences = tuple(
        _difference(wanted[s.start : s.end], actual[s.actual_start : s.actual_end])
        for s in islice(changed_stretches(wanted, actual), _MOST_DIFFERENCES)
    )
    return Score("wrong", encodable(actual), differences)


def comparable_pair(expected: str, text: str) -> tuple[str, str]:
    """The answer and the reply as they are compared."""
    wanted, actual = _unified(expected), _unified(text)
    if actual != wanted and (body := unfenced(actual)) is not None:
        actual = body
    return wanted, actual


def _unified(text: str) -> str:
    return canonical(text.replace("\r\n", "\n").replace("\r", "\n"))


def _difference(wanted: str, actual: str) -> Difference:
    wanted, actual = encodable(wanted), encodable(actual)
    if wanted and actual:
        return Difference("", wanted, actual)
    return Difference("", wanted, actual, "missing" if wanted else "extra")
