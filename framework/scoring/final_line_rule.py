"""`final-line`: the last line gives a date, a set of dates, an integer or a weekday."""

import re
from collections.abc import Callable, Sequence
from decimal import Decimal
from itertools import pairwise
from typing import Any

from framework.errors import InputError
from framework.scoring.cells import cell_text, final_line_value
from framework.scoring.dates import (
    WEEKDAYS,
    WEEKDAYS_JA,
    has_date_range,
    is_date,
    read_dates,
    read_weekdays,
    without_dates,
    without_weekdays,
)
from framework.scoring.integers import read_integers
from framework.scoring.rule import Difference, Messages, Mistakes, Rule, Score, Solution

# Returns the values of a line in order. None stands for an incomplete or unclear value.
_Reader = Callable[[str], Sequence[Any]]

_TO_ASCII = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | dict.fromkeys(
    map(ord, "−‐‑‒–"), ord("-")
)
_LATEX_THOUSANDS = re.compile(r"(?<=\d)(?:,\\!|\\,)(?=\d{3}(?!\d))")
_LATEX_SPACE = re.compile(r"\\[ ,;!]|\\q?quad")
_LATEX_FRACTION = re.compile(r"(?<=\d)\}\{(?=\d)")
# A dash used as a minus sign. Elsewhere these are a long vowel (コーヒー500円) or punctuation.
_LONG_MINUS = re.compile(r"(^|[:=は] ?)[ー―](?=[¥￥]?\d)")
# Markup between two digits stays, so that 2^3 is not read as 23.
_MARKUP = re.compile(r"\\[a-z]++\{|\\[()\[\]]|[`${}]|(?:\*\*|[_^])(?!\{?\d)|(?<!\d)(?:\*\*|[_^])")
_SPACES = re.compile(r"\s+")
# "1." with no space is a marker only before a year: 1.2345万 is a number.
_LIST_MARKER = re.compile(
    r"(?:[-*+] |[・•●①-⑳] ?|\(?\d{1,2}\) ?|\d{1,2}\.(?: |(?=\d{4}(?:[-/.]\d| ?年))))(?=\S)"
)
_NOT_A_WORD = re.compile(r"[\W\d]+|(?<=\d)(?:st|nd|rd|th)")
_SENTENCE_END = re.compile(r"(?<=[。!?])|(?<=\. )")
_PUNCTUATION = re.compile(r"[\s、。,.:!?「」『』\"]+")
_CONTENT = re.compile(r"[^\s\-=~*#>|]")


class FinalLineRule(Rule):
    name = "final-line"
    reads_prompt = True

    def compare(self, expected: Any, text: str, prompt: Messages = ()) -> Score:
        name, read, wanted = _kind(expected)
        several = isinstance(expected, list | tuple)
        values, fallback = _find_answer(_lines(text), read, several, prompt)
        if not values:
            return Score("malformed", note=f"the reply holds no {name}")
        if None in values:
            note = f"the {name} is incomplete or unclear"
            return Score("malformed", note=note, fallback=fallback)
        distinct = list(dict.fromkeys(values))
        shown = [str(value) if isinstance(value, Decimal) else value for value in distinct]
        actual = shown if several or len(shown) > 1 else shown[0]
        if set(distinct) == wanted:
            return Score("correct", actual, fallback=fallback)
        return Score("wrong", actual, (Difference("", expected, actual),), fallback=fallback)

    @staticmethod
    def ideal_reply(answer: Any) -> str:
        return ", ".join(map(str, answer)) if isinstance(answer, list | tuple) else str(answer)

    def read_cell(self, cell: str, examples: Sequence[Any]) -> Any:
        may_be_date = any(type(answer) is not int for answer in examples)
        return final_line_value(cell_text(cell), may_be_date)

    def diagnose(self, solution: Solution, score: Score) -> Mistakes:
        return Mistakes(is_one_value=True)


def _kind(expected: Any) -> tuple[str, _Reader, set[Any]]:
    """The name of the answer's kind, the function that reads it, and the expected values."""
    if isinstance(expected, int) and not isinstance(expected, bool):
        return "integer", read_integers, {expected}
    dates = expected if isinstance(expected, list | tuple) else [expected]
    if dates and all(isinstance(date, str) and is_date(date) for date in dates):
        return "date", read_dates, set(dates)
    if isinstance(expected, str) and not without_weekdays(expected) and expected:
        names = WEEKDAYS if expected.isascii() else WEEKDAYS_JA

        def read(line: str) -> list[str]:
            return [names[day] for day in read_weekdays(line)]

        return "weekday", read, set(read(expected))
    raise InputError(
        "scoring 'final-line' needs an answer that is a date (YYYY-MM-DD), a list of one or more "
        f"dates, an integer or a weekday, not {expected!r}"
    )


def _cleaned(line: str) -> str:
    """The line with ASCII digits and signs, single spaces, and no Markdown or LaTeX."""
    if line.lstrip().startswith("```") and line.count("```") == 1:
        return ""
    line = _LATEX_THOUSANDS.sub(",", line.translate(_TO_ASCII))
    line = _LATEX_FRACTION.sub("/", _LATEX_SPACE.sub(" ", line))
    return _LONG_MINUS.sub(r"\1-", _SPACES.sub(" ", _MARKUP.sub("", line)).strip())


def _lines(text: str) -> list[str]:
    return [line for line in map(_cleaned, text.splitlines()) if _CONTENT.search(line)]


def _find_answer(
    lines: list[str], read: _Reader, several: bool, prompt: Messages
) -> tuple[Sequence[Any], bool]:
    """The values given as the answer, and whether the search had to fall back on earlier text."""
    values = read(_conclusion(lines[-1])) if lines else []
    if values and not _ends_in_recital(lines, prompt):
        return _closing_list(lines) if several else values, False
    lines = _without_copies(lines, prompt)
    for end in range(len(lines), 0, -1):
        if values := read(_without_list_marker(lines[end - 1])):
            return (_closing_list(lines[:end]) or values) if several else values[-1:], True
    return [], False


def _sentences(line: str) -> list[tuple[str, str]]:
    """Each sentence, and its letters alone, which quoting or listing it does not change."""
    parts = _SENTENCE_END.split(_without_list_marker(line.lstrip("> ")))
    return [(part, letters) for part in parts if (letters := _PUNCTUATION.sub("", part))]


def _letters(lines: list[str]) -> list[str]:
    return [letters for line in lines for _, letters in _sentences(line)]


def _ends_in_recital(lines: list[str], prompt: Messages) -> bool:
    """Whether the reply ends while it repeats the question from its first sentence on."""
    if not prompt or len(said := _letters(lines)) < 2:
        return False
    asked = _letters(_lines(prompt[-1]["content"]))
    sizes = (size for size, each in enumerate(asked[: len(said)], 1) if each == said[-1])
    return any(
        size > 1 and said[-size:] == asked[:size] and _words("".join(asked[:size]))
        for size in sizes
    )


def _without_copies(lines: list[str], prompt: Messages) -> list[str]:
    """The lines without the sentences that repeat the prompt, since those answer nothing.

    A bare value may be the answer, so it is a copy only beside its neighbour in the prompt.
    """
    asked = [letters for each in prompt for letters in _letters(_lines(each["content"]))]
    known, neighbours = set(asked), set(pairwise(asked))
    surroundings = pairwise(pairwise(["", *_letters(lines), ""]))

    def is_copy(sentence: str, letters: str) -> bool:
        is_in_order = neighbours.intersection(next(surroundings))
        return letters in known and bool(is_in_order or _words(sentence))

    def without(line: str) -> str:
        sentences = _sentences(line)
        kept = [sentence for sentence, letters in sentences if not is_copy(sentence, letters)]
        return line if len(kept) == len(sentences) else "".join(kept).strip()

    return list(map(without, lines))


def _closing_list(lines: list[str]) -> list[str | None]:
    """The dates of the last line, and of the lines above while they belong to the same list."""
    if has_date_range(_conclusion(lines[-1])):
        return [None]
    rows = [read_dates(_conclusion(lines[-1]))]
    style = _list_style(lines[-1])
    one_a_line = len(set(rows[0])) == 1 or style == "-"
    for line in reversed(lines[:-1]):
        dates = read_dates(_conclusion(line))
        if not dates or not (
            line.endswith((",", "、")) or (one_a_line and _list_style(line) == style)
        ):
            break
        rows.append(dates)
    return [date for row in reversed(rows) for date in row]


def _list_style(line: str) -> str:
    """The line's style, which all lines of one list share: a bullet, or the words around dates."""
    if _LIST_MARKER.match(line):
        return "-"
    return _words(line)


def _words(line: str) -> str:
    return _NOT_A_WORD.sub("", without_weekdays(without_dates(line)))


def _conclusion(line: str) -> str:
    """The part of the line after its list marker and its last equals sign."""
    return _without_list_marker(line).rpartition("=")[2].strip()


def _without_list_marker(line: str) -> str:
    marker = _LIST_MARKER.match(line)
    if not marker:
        return line
    rest = line[marker.end() :]
    # In "19. Done" the number is the answer, not the number of a step.
    return rest if not line[0].isdigit() or re.search("[0-9]", rest) else line
