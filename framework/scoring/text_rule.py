"""`text`: the reply is the expected document, character for character."""

import re
from itertools import islice
from typing import Any

from framework.scoring.edits import changed_regions, rewrite_errors
from framework.scoring.normalize import comparable_pair, encodable
from framework.scoring.rule import Difference, Messages, Mistakes, Rule, Score, Solution
from generators._lib.numerals import display_width

_MOST_DIFFERENCES = 100
_FULL_LINE = 70  # half-width columns; a page holds about 80
_MARK = re.compile(r"(\s*+)(\S)")  # a printed character, and the space before it


class TextRule(Rule):
    name = "text"
    rewrites = True

    def compare(self, expected: Any, text: str, prompt: Messages = ()) -> Score:
        wanted, actual = comparable_pair(str(expected), text)
        if actual == wanted:
            return Score("correct", encodable(actual))
        differences = tuple(
            _difference(wanted[each.start : each.end], actual[each.actual_start : each.actual_end])
            for each in islice(changed_regions(wanted, actual), _MOST_DIFFERENCES)
        )
        return Score("wrong", encodable(actual), differences)

    def on_paper(self, expected: Any, score: Score) -> Score:
        """A page shows neither how wide a gap is, nor whether a full line ends or only wraps."""
        if score.outcome != "wrong":
            return score
        wanted, actual = comparable_pair(expected, score.actual)
        ours, theirs = _MARK.findall(wanted), _MARK.findall(actual)
        lines = [line for line in wanted.split("\n") if line.strip()]
        is_full = (display_width(line) >= _FULL_LINE for line in lines)
        may_wrap = next(is_full, False)
        if len(ours) != len(theirs):
            return score
        for (gap, char), (their_gap, their_char) in zip(ours, theirs, strict=True):
            kinds = {"\n" if "\n" in each else " " * bool(each) for each in (gap, their_gap)}
            if char != their_char or (len(kinds) > 1 and not (may_wrap and "\n" in kinds)):
                return score
            if "\n" in gap:
                may_wrap = next(is_full)
        return Score("correct", score.actual)

    def diagnose(self, solution: Solution, score: Score) -> Mistakes:
        if score.outcome != "wrong" or not (edits := solution.edits):
            return Mistakes()
        return Mistakes(edits=rewrite_errors(edits, solution.answer, score.actual)._asdict())

    def problem_with(self, answer: Any) -> str | None:
        if not isinstance(answer, str):
            return "must be text under the rule 'text'"
        return super().problem_with(answer)


def _difference(wanted: str, actual: str) -> Difference:
    wanted, actual = encodable(wanted), encodable(actual)
    if wanted and actual:
        return Difference("", wanted, actual)
    return Difference("", wanted, actual, "missing" if wanted else "extra")
