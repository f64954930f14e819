"""The base class of the scoring rules, and the score that they give."""

import re
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, ClassVar, Literal, Protocol

from framework import limits
from framework.errors import InputError
from framework.scoring.cells import cell_text
from framework.scoring.visible import ending, split_end_token

Outcome = Literal["error", "empty", "truncated", "malformed", "wrong", "correct"]
Messages = Sequence[Mapping[str, str]]

_INDEX = re.compile(r"\[[0-9]+\]")


@dataclass(frozen=True, slots=True)
class Difference:
    """One place where a reply differs from the answer. It is for diagnosis, not partial credit."""

    field: str  # such as `items[2].amount`; empty for the answer as a whole
    expected: Any
    actual: Any
    kind: Literal["changed", "missing", "extra"] = "changed"


@dataclass(frozen=True, slots=True)
class Score:
    outcome: Outcome
    actual: Any = None  # the value that was read from the reply, as JSON data
    differences: tuple[Difference, ...] = ()
    note: str = ""  # why it is malformed
    fallback: bool = False  # `final-line` had to look above the last line
    end_token: str = ""  # an end-of-turn token that was dropped before scoring


def wrong_fields(score: Score) -> set[str]:
    """The fields that one reply got wrong, with indexes collapsed: `items[].amount`."""
    return {_INDEX.sub("[]", found.field) for found in score.differences if found.field}


@dataclass(frozen=True, slots=True)
class Mistakes:
    """A rule's diagnosis of one incorrect reply. It never changes a score."""

    fields: Sequence[str] = ()
    edits: Mapping[str, int] = field(default_factory=dict)  # missed, excess and other
    is_one_value: bool = False  # so that misses can be searched for a common offset


class Solution(Protocol):
    """The parts of an item that a rule may see."""

    @property
    def answer(self) -> Any: ...

    @property
    def edits(self) -> list[tuple[str, str]]: ...


class Rule(ABC):
    """An exact-match rule for one schema. Call it with an answer and a reply to get a `Score`."""

    name: ClassVar[str]  # as in a task's `scoring`
    has_fields: ClassVar[bool] = False  # the answer holds values that are read from the document
    follows_schema: ClassVar[bool] = False  # a server can hold the reply to the schema
    reads_prompt: ClassVar[bool] = False  # the prompt can change a score
    rewrites: ClassVar[bool] = False  # the answer is the document, edited, and so carries its noise
    labels: Sequence[Any] = ()  # every possible answer, if they can be listed

    def __init__(self, schema: Mapping[str, Any] | None = None) -> None:
        self.schema = schema or {}
        self.answer_schema = self.schema  # what a true answer must pass

    def __call__(
        self,
        expected: Any,
        text: str | None,
        finish_reason: str | None = "stop",
        prompt: Messages = (),
    ) -> Score:
        reason, how = (finish_reason or "").lower(), ending(finish_reason)
        if how in ("aborted", "filtered"):  # what arrived is not the model's answer
            return Score("error", note=f"the server ended the reply with '{reason}'")
        visible, end_token = split_end_token(text)
        if not visible:
            return Score("empty")
        if how == "cut":
            return Score("truncated", note=f"the reply was cut with '{reason}'")
        if len(visible) > limits.REPLY_CHARS:
            return Score("malformed", note=f"longer than {limits.REPLY_CHARS:,} characters")
        score = self.compare(expected, visible, prompt)
        return replace(score, end_token=end_token) if end_token else score

    @abstractmethod
    def compare(self, expected: Any, text: str, prompt: Messages = ()) -> Score:
        """Score the visible text of a finished reply. The prompt shows what was only copied."""

    @staticmethod
    def ideal_reply(answer: Any) -> str:
        """The text that a perfect model would send."""
        return str(answer)

    def scored(self, value: Any) -> Any:
        """The part of an answer or a reply that counts."""
        return value

    def read_cell(self, cell: str, examples: Sequence[Any]) -> Any:
        """The answer that a spreadsheet's cell holds. `examples` are answers of the same task."""
        return cell_text(cell)

    def on_paper(self, expected: Any, score: Score) -> Score:
        """The score without any difference that a page cannot show."""
        return score

    def diagnose(self, solution: Solution, score: Score) -> Mistakes:
        return Mistakes()

    def problem_with(self, answer: Any) -> str | None:
        """Why even the ideal reply does not score correct for this answer, or None if it does."""
        try:
            outcome = self(answer, self.ideal_reply(answer)).outcome
        except (InputError, TypeError) as error:
            return f"does not suit the rule '{self.name}': {error}"
        return None if outcome == "correct" else f"scores {outcome} under the rule '{self.name}'"
