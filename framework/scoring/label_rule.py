"""`label`: the whole reply is one of the schema's `enum`."""

import json
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from framework.scoring.normalize import canonical, unfenced
from framework.scoring.outcome import Difference, Score
from framework.spec.errors import InputError

_WRAPPERS = (
    ('"', '"'),
    ("'", "'"),
    ("“", "”"),
    ("‘", "’"),
    ("「", "」"),
    ("『", "』"),
    ("**", "**"),
    ("__", "__"),
    ("`", "`"),
)
_FULL_STOPS = ("。", ".", "．", "｡")


def label_rule(schema: Mapping[str, Any] | None) -> Callable[[Any, str], Score]:
    if not schema or not schema.get("enum"):
        raise InputError("scoring 'label' needs a schema whose 'enum' lists the labels")
    labels = {canonical(label_text(label)): label for label in schema["enum"]}

    def score(expected: Any, text: str) -> Score:
        for reading in _readings(canonical(text)):
            if reading in labels:
                actual = labels[reading]
                if reading == canonical(label_text(expected)):
                    return Score("correct", actual)
                return Score("wrong", actual, (Difference("", expected, actual),))
        return Score("malformed", note="the reply as a whole is not one of the labels")

    return score


def label_text(label: Any) -> str:
    return label if isinstance(label, str) else json.dumps(label, ensure_ascii=False)


def _readings(text: str) -> Iterator[str]:
    """Least changed first, because a label may itself hold brackets or a full stop."""
    yield text
    yield _without_stop(text)
    inner = _unwrapped(text)
    yield inner
    yield _without_stop(inner)
    yield _unwrapped(_without_stop(text))


def _without_stop(text: str) -> str:
    return text[:-1].rstrip() if text.endswith(_FULL_STOPS) else text


def _unwrapped(text: str) -> str:
    if (body := unfenced(text)) is not None:
        return body
    for opening, closing in _WRAPPERS:
        if text.startswith(opening) and text.endswith(closing):
            return text[len(opening) : -len(closing)].strip()
    return text
