"""Read a prompt's other inputs, besides the document, from a user's own rows."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from framework.errors import InputError, shorten
from framework.items.engine.drawing import as_json, canonical
from framework.items.maker import ItemMaker
from framework.scoring.cells import cell_value
from generators._lib.date import Date
from generators._lib.money import Money

_ITEMS_TRIED = 12  # a prompt may use a value in one branch only
_EXAMPLE_CHARS = 120
_BLANK = ("", None)


class PromptInputs:
    """Reads a row's cells as the inputs of one variant's prompt, typed like the drawn values."""

    def __init__(self, maker: ItemMaker, variant: str | None) -> None:
        truths = [maker.truth(index) for index in range(_ITEMS_TRIED)]
        self.answers = [truth.answer for truth in truths]
        self._scopes = [truth.scope for truth in truths]
        self.needed: dict[str, Any] = {}  # the names that the prompt fails without, with examples
        for scope in self._scopes:
            for name in scope:
                others = {key: value for key, value in scope.items() if key != name}
                try:
                    maker.ask_about("", others, variant)
                except InputError:
                    self.needed.setdefault(name, scope[name])

    def describe(self, name: str) -> str:
        value = canonical(self.needed[name])
        text = value if isinstance(value, str) else as_json(value)
        return f"{name}, such as {shorten(text, _EXAMPLE_CHARS)}"

    def given(self, entry: Mapping[str, Any]) -> dict[str, Any]:
        """The row's cells that are named after a draw. Other columns are never stored."""
        drawn = {name for scope in self._scopes for name in scope} - {"document", "answer"}
        return {name: value for name, value in entry.items() if name in drawn}

    def read(self, given: Mapping[str, Any]) -> dict[str, Any]:
        """The cells as values for the prompt. Raises ValueError if a needed one is unusable."""
        values = {}
        for name, cell in given.items():
            if name not in self.needed:
                with suppress(ValueError):  # skip it; a rare branch that needs it reports that
                    values[name] = _converted(self._scopes[0].get(name), cell)
            elif cell in _BLANK and any(scope.get(name) in _BLANK for scope in self._scopes):
                values[name] = "" if isinstance(self.needed[name], str) else None
            else:
                try:
                    values[name] = _converted(self.needed[name], cell)
                except ValueError as error:
                    raise ValueError(f"{self.describe(name)}: {error}") from error
        return values


def _converted(drawn: Any, given: Any) -> Any:
    """Convert a cell to the type of the drawn value. As text, "false" would count as true."""
    if given is None or (isinstance(given, str) and not given.strip()):
        raise ValueError("it is empty")
    if isinstance(drawn, Date):
        day = cell_value(str(given), {"type": "string", "format": "date"})
        with suppress(ValueError):
            return Date.of(day)
        raise ValueError(f"{given} is not a date that starts with its year")
    if isinstance(drawn, bool):
        return _parsed(given, "boolean", bool, "true or false")
    if isinstance(drawn, Money):
        return Money(_parsed(given, "integer", int, "a whole number"))
    if isinstance(drawn, int | float):
        return _parsed(given, "number", int | float, "a number")
    if isinstance(drawn, list | tuple):
        listed = _parsed(given, "array", list, "a JSON list")
        is_of_dates = bool(drawn) and all(isinstance(each, Date) for each in drawn)
        return [_converted(drawn[0], each) for each in listed] if is_of_dates else listed
    if isinstance(drawn, Mapping):
        return _parsed(given, "object", dict, "a JSON object")
    return given


def _parsed(given: Any, declared: str, kind: Any, wanted: str) -> Any:
    value = cell_value(given, {"type": declared}) if isinstance(given, str) else given
    if not isinstance(value, kind):
        raise ValueError(f"{given} is not {wanted}")
    return value
