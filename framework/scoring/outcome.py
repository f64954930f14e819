"""The result of scoring one reply."""

from dataclasses import dataclass
from typing import Any, Literal

Outcome = Literal["error", "empty", "truncated", "malformed", "wrong", "correct"]


@dataclass(frozen=True, slots=True)
class Difference:
    """One place where a reply departs from the answer. Diagnosis, never credit."""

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
