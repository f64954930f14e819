"""YAML values compiled into functions: constants, templates, `choose`, `repeat` and `when`."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from difflib import get_close_matches
from typing import Any

from jinja2 import UndefinedError

from framework import limits
from framework.errors import InputError, suggest
from framework.items.engine.drawing import Drawing, Node, canonical, evaluate
from framework.items.engine.templates import compile_string, is_template
from framework.spec.yamlfile import Keys, YamlFile
from generators._lib.draws import Draws
from generators._lib.text import keep

_FORMS = {"choose": ("choose",), "repeat": ("repeat", "draw"), "when": ("when", "cases")}
_CONSTANTS = ("true", "false", "none")  # a template would read the constant, not the draw
_AS_EXPRESSION = "A mapping with such keys is written as one expression: \"{{ {'a': x, b: y} }}\"."

Bindings = list[tuple[str, Node]]


@dataclass(frozen=True, slots=True)
class Site:
    """Where a value stands in its file, and the names it can see (None: not known yet)."""

    file: YamlFile
    keys: Keys
    names: Collection[str] | None
    typed: bool = True

    def at(self, *keys: Any) -> "Site":
        return replace(self, keys=(*self.keys, *keys))

    def seeing(self, *names: str) -> "Site":
        return self if self.names is None else replace(self, names={*self.names, *names})

    def error(self, problem: str, fix: str = "") -> InputError:
        return InputError(problem, self.file.place(self.keys), fix)


def compile_value(value: Any, site: Site) -> Node:
    if isinstance(value, str):
        return compile_string(
            value, lambda line: site.file.place(site.keys, line), site.names, site.typed
        )
    if isinstance(value, list):
        entries = [compile_value(each, site.at(at)) for at, each in enumerate(value)]
        return lambda drawing: [entry(drawing) for entry in entries]
    if not isinstance(value, dict):
        return lambda drawing: value
    if form := form_of(value, site):
        return {"choose": _choose, "repeat": _repeat, "when": _when}[form](value, site)
    _require_plain_keys(value, site)
    fields = [(key, compile_value(each, site.at(key))) for key, each in value.items()]
    return lambda drawing: {key: field(drawing) for key, field in fields}


def _require_plain_keys(value: Mapping[Any, Any], site: Site) -> None:
    for key in value:
        if isinstance(key, str) and is_template(key):
            raise site.at(key).error(f"a key is not a template: {key}", _AS_EXPRESSION)


def form_of(value: Mapping[Any, Any], site: Site) -> str | None:
    """Which form a mapping is. One whose every key is nearly a form's is a slip, not data."""
    keys = [str(key) for key in value]
    for form, needed in _FORMS.items():
        allowed = (*needed, "otherwise") if form == "when" else needed
        is_exact = all(key in keys for key in needed)
        if is_exact or (_resemble(needed, keys) and _resemble(keys, allowed)):
            for key in keys:
                if key not in allowed:
                    problem = f"unknown key '{key}' in what reads as a '{form}'"
                    raise site.at(key).error(problem, f"{suggest(key, allowed)} {_AS_EXPRESSION}")
            return form
    return None


def _resemble(keys: Sequence[str], others: Sequence[str]) -> bool:
    return all(get_close_matches(key, others, cutoff=0.8) for key in keys)


def compile_draws(draw: Any, site: Site) -> tuple[Bindings, Site]:
    """The bindings in order, and the site that sees them all."""
    if not isinstance(draw, dict):
        raise site.error("'draw' must be a mapping of names to values")
    bindings = []
    for name, value in draw.items():
        if not (isinstance(name, str) and name.isidentifier()) or name.lower() in _CONSTANTS:
            fix = "Use letters, digits and '_', start with a letter, and avoid true and none."
            raise site.at(name).error(f"'{name}' cannot be the name of a draw", fix)
        bindings.append((name, compile_value(value, site.at(name))))
        site = site.seeing(name)
    return bindings, site


def bind(
    bindings: Bindings, draws: Draws, prefix: str, scope: dict[str, Any], varied: str = ""
) -> None:
    """The draw named `varied` takes another stream than its own."""
    for name, node in bindings:
        stream = f"{prefix}/{name}'" if name == varied else f"{prefix}/{name}"
        scope[name] = evaluate(node, draws, stream, scope)


def compile_option(value: Any, site: Site) -> Node:
    """One of several wordings. If it is a bare value, `free` on the result must not expose it."""
    node = compile_value(value, site)

    def option(drawing: Drawing) -> Any:
        result = node(drawing)
        return keep(result) if type(result) is str else result

    return option


def compile_options(value: Mapping[str, Any], site: Site) -> list[Node]:
    if not isinstance(value["choose"], list) or not value["choose"]:
        fix = 'To choose from a drawn list, write "{{ pick(NAME) }}".'
        raise site.at("choose").error("'choose' needs a list of options", fix)
    return [compile_option(each, site.at("choose", at)) for at, each in enumerate(value["choose"])]


def _choose(value: Mapping[str, Any], site: Site) -> Node:
    options = compile_options(value, site)
    return lambda drawing: drawing.stream.pick(options)(drawing)


def _repeat(value: Mapping[str, Any], site: Site) -> Node:
    site = replace(site, typed=True)
    times = compile_value(value["repeat"], site.at("repeat"))
    bindings, _ = compile_draws(value["draw"], site.at("draw").seeing("loop"))

    def repeat(drawing: Drawing) -> list[dict[str, Any]]:
        over = times(drawing)
        if isinstance(over, int) and not isinstance(over, bool) and over >= 0:
            over = range(min(over, limits.REPEATS + 1))
        if not isinstance(over, list | tuple | range):
            raise site.at("repeat").error(f"'repeat' needs a count or a list, not {over!r}")
        prefix = drawing.repeat_name(str(site.keys[-1]) if site.keys else "")
        total = len(over) * drawing.scope.get("_repeats", 1)
        if total > limits.REPEATS:
            raise site.at("repeat").error(f"more than {limits.REPEATS:,} repeats")
        rows: list[dict[str, Any]] = []
        for at, each in enumerate(over):
            loop = {"index": at + 1, "index0": at, "value": each, "previous": rows[:]}
            loop |= {"first": at == 0, "last": at == len(over) - 1, "length": len(over)}
            scope = drawing.scope | {"loop": loop, "_repeats": total}
            bind(bindings, drawing.draws, f"{prefix}/{at}", scope)
            rows.append({name: scope[name] for name, _ in bindings})
        return rows

    return repeat


def _when(value: Mapping[str, Any], site: Site) -> Node:
    if not isinstance(value["cases"], dict):
        raise site.at("cases").error("'cases' must be a mapping of values to results")
    _require_plain_keys(value["cases"], site.at("cases"))
    if isinstance(name := value["when"], str) and not is_template(name):
        fix = f'Write it as "{{{{ {name} }}}}".'
        raise site.at("when").error("'when' is a constant, so it always takes one case", fix)
    subject = compile_value(value["when"], replace(site, typed=True).at("when"))
    cases = {
        _case_key(key): compile_option(each, site.at("cases", key))
        for key, each in value["cases"].items()
    }
    otherwise = None
    if "otherwise" in value:
        otherwise = compile_option(value["otherwise"], site.at("otherwise"))

    def when(drawing: Drawing) -> Any:
        try:
            key = _case_key(subject(drawing))
        except (ValueError, UndefinedError) as error:
            raise site.at("when").error(f"{error} (item {drawing.draws.index})") from error
        case = cases.get(key, otherwise)
        if case is None:
            problem = f"no case for '{key}' (item {drawing.draws.index})"
            raise site.at("cases").error(problem, suggest(key, cases))
        return case(drawing)

    return when


def _case_key(value: Any) -> str:
    if value is None or isinstance(value, bool):
        return {None: "null", True: "true", False: "false"}[value]
    return str(canonical(value))
