"""The drawn values that a prompt uses besides the document, as a user's own rows supply them."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from framework.spec.errors import InputError
from framework.synthesis.canonical import as_json, canonical
from framework.synthesis.cells import cell_value
from framework.synthesis.maker import ItemMaker
from generators._lib.date import Date
from generators._lib.money import Money

_ITEMS_TRIED = 12  # a prompt may use a value in one branch only
_EXAMPLE_CHARS = 120
_BLANK = ("", None)


class PromptValues:
    def __init__(self, maker: ItemMaker, variant: str | None) -> None:
        self._scopes = [maker.truth(index).scope for index in range(_ITEMS_TRIED)]
        self.needed: dict[str, Any] = {}  # each with an example
        for scope in self._scopes:
            for name in scope:
                others = {key: each for key, each in scope.items() if key != name}
                try:
                    maker.ask_about("", others, variant)
                except InputError:
                    self.needed.setdefault(name, scope[name])

    def described(self, name: str) -> str:
        value = canonical(self.needed[name])
        text = value if isinstance(value, str) else as_json(value)
        return f"{name}, such as {text[:_EXAMPLE_CHARS]}" + "…" * (len(text) > _EXAMPLE_CHARS)

    def given(self, entry: Mapping[str, Any]) -> dict[str, Any]:
        """A row's other columns are of no use to the prompt, and are not kept."""
        drawn = {name for scope in self._scopes for name in scope} - {"document", "answer"}
        return {name: value for name, value in entry.items() if name in drawn}

    def read(self, entry: Mapping[str, Any]) -> dict[str, Any]:
        """Raises ValueError if a value that the prompt needs cannot stand for its draw."""
        values = {}
        for name, given in entry.items():
            if name == "answer":  # read already, and its kind may vary from row to row
                values[name] = given
            elif name not in self.needed:
                with suppress(ValueError):  # left out, so a rare branch that needs it says so
                    values[name] = _like(self._scopes[0].get(name), given)
            elif given in _BLANK and any(scope.get(name) in _BLANK for scope in self._scopes):
                values[name] = "" if isinstance(self.needed[name], str) else None
            else:
                try:
                    values[name] = _like(self.needed[name], given)
                except ValueError as error:
                    raise ValueError(f"{self.described(name)}: {error}") from error
        return values


def _like(drawn: Any, given: Any) -> Any:
    """A cell is text, but a prompt would loop over its characters, or take "false" as true."""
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
        return [_like(drawn[0], each) for each in listed] if is_of_dates else listed
    if isinstance(drawn, Mapping):
        return _parsed(given, "object", dict, "a JSON object")
    return given


def _parsed(given: Any, declared: str, kind: Any, wanted: str) -> Any:
    value = cell_value(given, {"type": declared}) if isinstance(given, str) else given
    if not isinstance(value, kind):
        raise ValueError(f"{given} is not {wanted}")
    return value
