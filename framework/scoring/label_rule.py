"""`label`: the whole reply is one of the schema's `enum`."""

import json
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from framework.errors import InputError
from framework.scoring.cells import cell_text, listed_form
from framework.scoring.normalize import normalized, unfenced
from framework.scoring.rule import Difference, Messages, Rule, Score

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


class LabelRule(Rule):
    name = "label"
    follows_schema = True

    def __init__(self, schema: Mapping[str, Any] | None = None) -> None:
        super().__init__(schema)
        if not self.schema.get("enum"):
            raise InputError("scoring 'label' needs a schema whose 'enum' lists the labels")
        self.labels = self.schema["enum"]
        self._by_text = {normalized(self.ideal_reply(label)): label for label in self.labels}

    def compare(self, expected: Any, text: str, prompt: Messages = ()) -> Score:
        for reading in _readings(normalized(text)):
            if reading in self._by_text:
                actual = self._by_text[reading]
                if reading == normalized(self.ideal_reply(expected)):
                    return Score("correct", actual)
                return Score("wrong", actual, (Difference("", expected, actual),))
        return Score("malformed", note="the reply as a whole is not one of the labels")

    def read_cell(self, cell: str, examples: Sequence[Any]) -> Any:
        return listed_form(cell_text(cell), self.labels)

    @staticmethod
    def ideal_reply(answer: Any) -> str:
        return answer if isinstance(answer, str) else json.dumps(answer, ensure_ascii=False)


def _readings(text: str) -> Iterator[str]:
    """The ways to read a reply, least changed first: a label may have brackets or a full stop."""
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
