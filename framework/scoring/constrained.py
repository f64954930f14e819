"""A task's schema in the form that servers enforce, and the answer inside a reply to it.

Servers want an object at the root, so any other answer travels as `{"answer": …}`.
"""

import json
import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from framework.scoring.json_value import parse_strict
from framework.scoring.normalize import unfenced
from framework.scoring.rule import Messages, Rule, Score
from framework.spec.answerschema import subschemas
from framework.spec.patterns import with_plain_digits

_KEY = "answer"
_WRAPPER = re.compile(rf'\{{\s*"{_KEY}"\s*:(.*)\}}', re.DOTALL)
_DEFINITIONS = ("$defs", "definitions")


def needs_wrapper(schema: Mapping[str, Any]) -> bool:
    return bool(schema.get("type", "object" if "properties" in schema else None) != "object")


def response_format(schema: Mapping[str, Any]) -> dict[str, Any]:
    """The request setting that holds a reply to this schema."""
    sent = json.loads(json.dumps(schema))  # unlike a deep copy, no part is shared with another
    wraps = needs_wrapper(schema)
    for _, part in subschemas(sent, ()):
        if "pattern" in part:
            part["pattern"] = with_plain_digits(part["pattern"])
        if part.get("enum") and all(isinstance(each, str) for each in part["enum"]):
            part.setdefault("type", "string")
        steps = part.get("$ref", "").split("/")
        if wraps and steps[0] == "#" and not set(steps[1:2]) & set(_DEFINITIONS):
            part["$ref"] = "/".join(["#", "properties", _KEY, *steps[1:]])
    if wraps:
        at_root = {key: sent.pop(key) for key in (*_DEFINITIONS, "$schema", "$id") if key in sent}
        shape = {"properties": {_KEY: sent}, "required": [_KEY], "additionalProperties": False}
        sent = shape | at_root
    sent = {"type": "object"} | sent
    return {"type": "json_schema", "json_schema": {"name": _KEY, "strict": True, "schema": sent}}


def wrapped(answer: Any) -> str:
    return json.dumps({_KEY: answer}, ensure_ascii=False)


class Unwrapping(Rule):
    """Applies a rule to what the wrapper holds. Any other reply is scored as it is."""

    def __init__(self, rule: Rule) -> None:
        super().__init__(rule.schema)
        self._rule = rule

    def compare(self, expected: Any, text: str, prompt: Messages = ()) -> Score:
        whole = unfenced(text) or text
        with suppress(ValueError):
            if (inner := _WRAPPER.fullmatch(whole)) and len(value := parse_strict(whole)) == 1:
                is_label = self._rule.labels and isinstance(value[_KEY], str)
                text = value[_KEY] if is_label else inner[1].strip()
        return self._rule.compare(expected, text, prompt)
