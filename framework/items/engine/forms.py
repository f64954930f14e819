"""Compile YAML values into functions: constants, templates, `choose`, `repeat` and `when`."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from difflib import get_close_matches
from functools import lru_cache
from typing import Any

from jinja2 import UndefinedError

from framework import limits
from framework.errors import InputError, suggest
from framework.items.engine.drawing import Drawing, Node, Phrase, canonical, evaluate
from framework.items.engine.templates import compile_string, is_template
from framework.spec.yamlfile import Keys, YamlFile
from generators._lib.draws import Draws
from generators._lib.text import keep

_FORMS = {"choose": ("choose",), "repeat": ("repeat", "draw"), "when": ("when", "cases")}
_CONSTANTS = ("true", "false", "none")  # Jinja's constants, which would hide a draw of that name
_AS_EXPRESSION = "A mapping with such keys is written as one expression: \"{{ {'a': x, b: y} }}\"."

Bindings = list[tuple[str, Node]]


@dataclass(frozen=True, slots=True)
class Cursor:
    """A position in a YAML file, and the names in scope there (None if not known yet)."""

    file: YamlFile
    keys: Keys
    names: Collection[str] | None
    typed: bool = True  # a lone `{{ … }}` keeps its type instead of becoming text
    lazily: bool = False  # an option is compiled, and so checked, only when it is taken

    def at(self, *keys: Any) -> "Cursor":
        return Cursor(self.file, (*self.keys, *keys), self.names, self.typed, self.lazily)

    def with_names(self, *names: str) -> "Cursor":
        return self if self.names is None else replace(self, names={*self.names, *names})

    def error(self, problem: str, fix: str = "") -> InputError:
        return InputError(problem, self.file.place(self.keys), fix)


def compile_value(value: Any, cursor: Cursor) -> Node:
    if isinstance(value, str):
        return compile_string(
            value, lambda line: cursor.file.place(cursor.keys, line), cursor.names, cursor.typed
        )
    if isinstance(value, list):
        entries = [compile_value(each, cursor.at(at)) for at, each in enumerate(value)]
        return lambda drawing: [entry(drawing) for entry in entries]
    if not isinstance(value, dict):
        return lambda drawing: value
    if form := form_of(value, cursor):
        return {"choose": _choose, "repeat": _repeat, "when": _when}[form](value, cursor)
    _require_plain_keys(value, cursor)
    fields = [(key, compile_value(each, cursor.at(key))) for key, each in value.items()]
    return lambda drawing: {key: field(drawing) for key, field in fields}


def form_of(value: Mapping[Any, Any], cursor: Cursor) -> str | None:
    """The form that a mapping uses, or None for plain data. Misspelt form keys are refused."""
    keys = tuple(map(str, value))
    for form, needed in _FORMS.items():
        allowed = (*needed, "otherwise") if form == "when" else needed
        is_exact = all(key in keys for key in needed)
        if is_exact or (_all_resemble(needed, keys) and _all_resemble(keys, allowed)):
            for key in keys:
                if key not in allowed:
                    problem = f"unknown key '{key}' in what reads as a '{form}'"
                    raise cursor.at(key).error(problem, f"{suggest(key, allowed)} {_AS_EXPRESSION}")
            return form
    return None


def compile_draws(draw: Any, cursor: Cursor) -> tuple[Bindings, Cursor]:
    """Compile a `draw` mapping. Returns its bindings and a cursor with their names in scope."""
    if not isinstance(draw, dict):
        raise cursor.error("'draw' must be a mapping of names to values")
    bindings = []
    for name, value in draw.items():
        if not (isinstance(name, str) and name.isidentifier()) or name.lower() in _CONSTANTS:
            fix = "Use letters, digits and '_', start with a letter, and avoid true and none."
            raise cursor.at(name).error(f"'{name}' cannot be the name of a draw", fix)
        bindings.append((name, compile_value(value, cursor.at(name))))
        cursor = cursor.with_names(name)
    return bindings, cursor


def bind(
    bindings: Bindings, draws: Draws, prefix: str, scope: dict[str, Any], varied: str = ""
) -> None:
    """Draw each binding into `scope`. The one named `varied` uses a different random stream."""
    for name, node in bindings:
        stream = f"{prefix}/{name}'" if name == varied else f"{prefix}/{name}"
        scope[name] = evaluate(node, draws, stream, scope)


def compile_option(value: Any, cursor: Cursor) -> Node:
    """Compile one of several wordings. A bare value stays protected even after `free`."""
    compiled = Phrase(lambda: compile_value(value, cursor))
    node = None if cursor.lazily else compiled.node

    def option(drawing: Drawing) -> Any:
        result = (node or compiled.node)(drawing)
        return keep(result) if type(result) is str else result

    return option


def compile_options(value: Mapping[str, Any], cursor: Cursor) -> list[Node]:
    if not isinstance(value["choose"], list) or not value["choose"]:
        fix = 'To choose from a drawn list, write "{{ pick(NAME) }}".'
        raise cursor.at("choose").error("'choose' needs a list of options", fix)
    return [
        compile_option(each, cursor.at("choose", at)) for at, each in enumerate(value["choose"])
    ]


def _choose(value: Mapping[str, Any], cursor: Cursor) -> Node:
    options = compile_options(value, cursor)
    return lambda drawing: drawing.stream.pick(options)(drawing)


def _repeat(value: Mapping[str, Any], cursor: Cursor) -> Node:
    cursor = replace(cursor, typed=True)
    times = compile_value(value["repeat"], cursor.at("repeat"))
    bindings, _ = compile_draws(value["draw"], cursor.at("draw").with_names("loop"))

    def repeat(drawing: Drawing) -> list[dict[str, Any]]:
        over = times(drawing)
        if isinstance(over, int) and not isinstance(over, bool) and over >= 0:
            over = range(min(over, limits.REPEATS + 1))
        if not isinstance(over, list | tuple | range):
            raise cursor.at("repeat").error(f"'repeat' needs a count or a list, not {over!r}")
        prefix = drawing.repeat_name(str(cursor.keys[-1]) if cursor.keys else "")
        total = len(over) * drawing.scope.get("_repeats", 1)
        if total > limits.REPEATS:
            raise cursor.at("repeat").error(f"more than {limits.REPEATS:,} repeats")
        rows: list[dict[str, Any]] = []
        for at, each in enumerate(over):
            loop = {"index": at + 1, "index0": at, "value": each, "previous": rows[:]}
            loop |= {"first": at == 0, "last": at == len(over) - 1, "length": len(over)}
            scope = drawing.scope | {"loop": loop, "_repeats": total}
            bind(bindings, drawing.draws, f"{prefix}/{at}", scope)
            rows.append({name: scope[name] for name, _ in bindings})
        return rows

    return repeat


def _when(value: Mapping[str, Any], cursor: Cursor) -> Node:
    if not isinstance(value["cases"], dict):
        raise cursor.at("cases").error("'cases' must be a mapping of values to results")
    _require_plain_keys(value["cases"], cursor.at("cases"))
    if isinstance(name := value["when"], str) and not is_template(name):
        fix = f'Write it as "{{{{ {name} }}}}".'
        raise cursor.at("when").error("'when' is a constant, so it always takes one case", fix)
    subject = compile_value(value["when"], replace(cursor, typed=True).at("when"))
    cases = {
        _case_key(key): compile_option(each, cursor.at("cases", key))
        for key, each in value["cases"].items()
    }
    otherwise = None
    if "otherwise" in value:
        otherwise = compile_option(value["otherwise"], cursor.at("otherwise"))

    def when(drawing: Drawing) -> Any:
        try:
            key = _case_key(subject(drawing))
        except (ValueError, UndefinedError) as error:
            raise cursor.at("when").error(f"{error} (item {drawing.draws.index})") from error
        case = cases.get(key, otherwise)
        if case is None:
            problem = f"no case for '{key}' (item {drawing.draws.index})"
            raise cursor.at("cases").error(problem, suggest(key, cases))
        return case(drawing)

    return when


def _require_plain_keys(value: Mapping[Any, Any], cursor: Cursor) -> None:
    for key in value:
        if isinstance(key, str) and is_template(key):
            raise cursor.at(key).error(f"a key is not a template: {key}", _AS_EXPRESSION)


@lru_cache(maxsize=4096)  # the entries of a bank share their keys
def _all_resemble(keys: tuple[str, ...], others: tuple[str, ...]) -> bool:
    return all(get_close_matches(key, others, cutoff=0.8) for key in keys)


def _case_key(value: Any) -> str:
    if value is None or isinstance(value, bool):
        return {None: "null", True: "true", False: "false"}[value]
    return str(canonical(value))
