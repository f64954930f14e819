"""Read a prompt's other inputs, besides the document, from a user's own rows."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from jinja2 import Environment, nodes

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
        task, self._is_drawn = maker.task, maker.task.generator is not None
        truths = [maker.truth(index) for index in range(_ITEMS_TRIED * self._is_drawn)]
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
        drawn = dict.fromkeys(name for scope in self._scopes for name in scope)
        if not self._is_drawn:
            drawn = self.needed = dict.fromkeys(_columns_used(maker, task.variant(variant)))
        # The columns that are read. Others are never stored.
        self.names = [name for name in drawn if name not in ("document", "answer")]

    def describe(self, name: str) -> str:
        if not self._is_drawn:
            return name
        value = canonical(self.needed[name])
        text = value if isinstance(value, str) else as_json(value)
        return f"{name}, such as {shorten(text, _EXAMPLE_CHARS)}"

    def read(self, given: Mapping[str, Any], answer: Any) -> dict[str, Any]:
        """The cells as values for the prompt. Raises ValueError if a needed one is unusable."""
        if not self._is_drawn:
            return {name: "" if cell is None else cell for name, cell in given.items()}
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
        return values | {"answer": answer}  # for a variant that reveals it


def _columns_used(maker: ItemMaker, variant: str) -> list[str]:
    """The names in the prompt of a task with no generator, which only columns can give."""
    task, place = maker.task, maker.task.file.place(("prompt",))
    prompt = {**task.file.data.get("prompt", {}), **task.variants[variant].get("prompt", {})}
    sources = (Environment().parse(each) for each in prompt.values() if isinstance(each, str))
    found = [node for source in sources for node in source.find_all(nodes.Name)]
    bound = {node.name for node in found if node.ctx != "load"} | {"loop"}
    names = {node.name for node in found} - bound - maker.constants(variant).keys()
    if "document" not in names:
        raise InputError("the prompt has no {{ document }}", place, "Put it where it belongs.")
    if given_away := names & {"answer", *(name for name in task.fields if name != "document")}:
        raise InputError(f"the prompt would give the answer away: {min(given_away)}", place)
    return sorted(names - {"document"})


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
