"""`json`: the last top-level value of the reply equals the answer."""

from collections.abc import Callable, Mapping
from functools import cache
from itertools import islice
from typing import Any

from framework.scoring.json_extract import last_container
from framework.scoring.json_value import differences, parse_strict, plain
from framework.scoring.normalize import unfenced
from framework.scoring.outcome import Score
from framework.scoring.schema import SchemaCheck, schema_check

_MOST_DIFFERENCES = 1000


def json_rule(schema: Mapping[str, Any] | None) -> Callable[[Any, str], Score]:
    @cache
    def check() -> SchemaCheck:
        return schema_check(schema or {})

    typed_only = _typed_only(schema or {})

    def score(expected: Any, text: str) -> Score:
        try:
            actual = _read(expected, text)
        except ValueError as error:
            return Score("malformed", note=f"not strict JSON: {error}")
        found = tuple(islice(differences(expected, actual), _MOST_DIFFERENCES))
        if not found:  # equal to an answer that passes the schema, so there is nothing to check
            return Score("correct", plain(actual))
        keeps_shape = all(
            each.kind == "changed"
            and each.field in typed_only
            and type(actual[each.field]) is type(each.expected) in (str, int)
            for each in found
        )
        if schema and not keeps_shape and (problem := check()(actual)):
            return Score("malformed", plain(actual), found, note=problem)
        return Score("wrong", plain(actual), found)

    return score


def _typed_only(schema: Mapping[str, Any]) -> set[str]:
    """Fields that any value of the answer's own type passes, so that a miss needs no validator."""
    if not schema.keys() <= {"type", "required", "additionalProperties", "properties"}:
        return set()
    return {
        name
        for name, rule in schema.get("properties", {}).items()
        if name.isidentifier() and rule in ({"type": "string"}, {"type": "integer"})
    }


def _read(expected: Any, text: str) -> Any:
    if isinstance(expected, Mapping):
        bracket, name = "{", "object"
    elif isinstance(expected, list | tuple):
        bracket, name = "[", "array"
    else:
        return parse_strict(unfenced(text) or text)
    if text.startswith(bracket):
        try:
            return parse_strict(text)
        except ValueError:
            pass  # prose or a correction may follow
    source = last_container(text, bracket)
    if source is None:
        raise ValueError(f"the reply has no top-level {name} as its answer")
    return parse_strict(source)
