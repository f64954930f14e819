"""`text`: the reply is the expected document, character for character."""

import re
from itertools import islice
from typing import Any

from framework.scoring.edits import changed_regions, rewrite_errors
from framework.scoring.normalize import comparable_pair, encodable
from framework.scoring.rule import Difference, Messages, Mistakes, Rule, Score, Solution

_MOST_DIFFERENCES = 100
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
        """A page shows neither how many spaces there are, nor whether a line ends or only wraps."""
        if score.outcome != "wrong":
            return score
        wanted, actual = (_MARK.findall(each) for each in comparable_pair(expected, score.actual))
        is_alike = len(wanted) == len(actual) and all(
            char == other and (bool(gap) == bool(theirs) or "\n" in gap + theirs)
            for (gap, char), (theirs, other) in zip(wanted, actual, strict=True)
        )
        return Score("correct", score.actual) if is_alike else score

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
