"""The outcomes that every rule shares, and the choice of rule."""

import json
from collections.abc import Callable, Mapping
from typing import Any, Protocol

from framework.scoring.final_line_rule import score_final_line
from framework.scoring.finish import ABORTED, CUT, FILTERED
from framework.scoring.json_rule import json_rule
from framework.scoring.label_rule import label_rule, label_text
from framework.scoring.outcome import Score
from framework.scoring.text_rule import score_text
from framework.scoring.visible import visible_text
from framework.spec import limits
from framework.spec.errors import InputError

_RULES: dict[str, Callable[[Mapping[str, Any] | None], Callable[[Any, str], Score]]] = {
    "json": json_rule,
    "label": label_rule,
    "text": lambda _schema: score_text,
    "final-line": lambda _schema: score_final_line,
}


class Scorer(Protocol):
    def __call__(
        self, expected: Any, text: str | None, finish_reason: str | None = "stop"
    ) -> Score: ...


def make_scorer(rule: str, schema: Mapping[str, Any] | None = None) -> Scorer:
    """Build the scorer of one task. The answers that it is given must pass `schema`."""
    _require_known(rule)
    score_visible = _RULES[rule](schema)

    def scorer(expected: Any, text: str | None, finish_reason: str | None = "stop") -> Score:
        reason = (finish_reason or "").lower()
        if reason in ABORTED or reason in FILTERED:  # what arrived is not the model's answer
            return Score("error", note=f"the server ended the reply with '{reason}'")
        visible = visible_text(text)
        if not visible:
            return Score("empty")
        if reason in CUT:
            return Score("truncated", note=f"the reply was cut with '{reason}'")
        if len(visible) > limits.REPLY_CHARS:
            return Score("malformed", note=f"longer than {limits.REPLY_CHARS:,} characters")
        return score_visible(expected, visible)

    return scorer


def ideal_reply(rule: str, answer: Any) -> str:
    """The text that a perfect model would send."""
    _require_known(rule)
    if rule == "json":
        return json.dumps(answer, ensure_ascii=False)
    if rule == "label":
        return label_text(answer)
    if rule == "final-line" and isinstance(answer, list | tuple):
        return ", ".join(map(str, answer))
    return str(answer)


def _require_known(rule: str) -> None:
    if rule not in _RULES:
        raise InputError(f"unknown scoring rule '{rule}': use one of {', '.join(_RULES)}")
