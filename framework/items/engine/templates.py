"""Compile Jinja strings into functions. Every error names its line in the task file."""

import re
from collections.abc import Callable, Collection, Iterator
from functools import cache, partial
from typing import Any

from jinja2 import StrictUndefined, Template, TemplateSyntaxError, UndefinedError, nodes
from jinja2.runtime import Context, Macro
from jinja2.sandbox import ImmutableSandboxedEnvironment

from framework import limits
from framework.errors import InputError, Place, suggest
from framework.items.engine.drawing import CURRENT, Drawing, Node, defined, filled, marked
from framework.items.engine.filters import (
    FILTERS,
    GUARDED_FILTERS,
    OPERATORS,
    PADDING_METHODS,
    TESTS,
    check_size,
)
from framework.items.engine.functions import FUNCTIONS
from framework.items.engine.interpreter import Interpreter, Unsupported
from framework.items.engine.parsing import parse
from framework.items.engine.syntax import (
    CAPTURE_FILTER,
    CONDITION_FILTER,
    MARKING_FILTERS,
    descendants,
    holds,
    rewrite,
)
from generators._lib.text import Text
from generators._lib.value import Value

Locate = Callable[[int], Place]

# Function names get a prefix, so that a draw may be named `date` or `company`.
_CALL = "_call_"
GLOBALS = {f"{_CALL}{name}": function for name, function in FUNCTIONS.items()}

_OWN_FUNCTIONS = set(map(id, FUNCTIONS.values()))

_TAG = r"(?:\{%(?! *(?:end)?raw)(?:(?!%\}).)*%\}|\{#(?:(?!#\}).)*#\})"
_TAG_LINE = re.compile(rf"^[ \t]*({_TAG}(?:[ \t]*{_TAG})*)[ \t]*\n", re.MULTILINE | re.DOTALL)
_OPTIONAL_LINE = re.compile(r"^\{% *(?:if|for) .*\{% *end(?:if|for) *%\}$", re.MULTILINE)
_OPTIONAL = "\ufdd5"  # marks a line that is removed if it prints nothing
_EMPTY_OPTIONAL = re.compile(f"^{_OPTIONAL}\n?", re.MULTILINE)
_PLAIN = (str, int, list, dict)
_JINJA_NAMES = {"loop", "caller", "varargs", "kwargs"}
_HALF_WIDTH = "Within {{ }}, symbols and digits are half-width, and text is in 'straight quotes'."
_SYNTAX_FIXES = {
    "unexpected char": _HALF_WIDTH,
    "Invalid character": _HALF_WIDTH,
    "end of comment": "'{#' opens a comment; to print it, write {{ '{#' }}.",
    "end of print statement": "Close each {{ with }}, and put only one expression inside.",
}


class _Environment(ImmutableSandboxedEnvironment):
    intercepted_binops = frozenset(OPERATORS)

    def call(self, context: Context, function: Any, /, *arguments: Any, **named: Any) -> Any:
        if id(function) in _OWN_FUNCTIONS:  # trusted, so skip the sandbox's slow checks
            named.pop("_loop_vars", None)
            return function(*arguments, **named)
        if arguments and getattr(function, "__name__", "") in PADDING_METHODS:
            check_size(arguments[0])
        result = super().call(context, function, *arguments, **named)
        # A `call` block writes its result unchanged, including the marks.
        is_value = isinstance(function, Macro) and "caller" not in named
        return _captured(result) if is_value else result

    def getattr(self, obj: Any, attribute: str) -> Any:
        if type(obj) is dict and attribute in obj:
            if hasattr(dict, attribute):
                problem = f".{attribute} is a method of every mapping, not your key"
                raise ValueError(f"{problem}; write ['{attribute}'] instead")
            return obj[attribute]
        if isinstance(obj, Value) and attribute[0] != "_" and hasattr(type(obj), attribute):
            return getattr(obj, attribute)  # values are immutable
        found = super().getattr(obj, attribute)
        if isinstance(found, StrictUndefined) and not isinstance(obj, StrictUndefined):
            known = map(str, obj) if isinstance(obj, dict) else dir(obj)
            fix = suggest(attribute, [name for name in known if not name.startswith("_")])
            kind = "a null value" if obj is None else type(obj).__name__
            return self.undefined(hint=f"{kind} has no '{attribute}'. {fix}".strip())
        return found


@cache
def _environment() -> _Environment:
    # Not optimized, because a filter that draws must not be folded into a constant.
    environment = _Environment(undefined=StrictUndefined, finalize=marked, optimized=False)
    environment.globals.clear()
    environment.binop_table.update(OPERATORS)
    environment.filters.update(GUARDED_FILTERS | FILTERS | MARKING_FILTERS)
    environment.filters.update({CONDITION_FILTER: holds, CAPTURE_FILTER: _captured})
    environment.tests.update(TESTS)
    return environment


def is_template(source: str) -> bool:
    return "{{" in source or "{%" in source or "{#" in source


def is_expression(source: str) -> bool:
    """Whether a valid template is exactly one `{{ … }}`."""
    return _lone_expression(parse(_environment(), source)) is not None


def compile_string(
    source: str, locate: Locate, names: Collection[str] | None, typed: bool = True
) -> Node:
    """Compile a template that may use `names`. With `typed`, a lone `{{ … }}` keeps its type."""
    source = source.rstrip("\n")
    if not is_template(source):
        constant = Text(source)
        return lambda drawing: constant
    try:
        tree = parse(_environment(), _mark_tag_lines(source))
        found = descendants(tree)
        _resolve_names(found, locate, names)
        rewrite(tree, found)
        expression = _lone_expression(tree) if typed else None
        if isinstance(expression, nodes.Name) and names is not None and expression.name in names:
            name = expression.name
            return lambda drawing: filled(drawing.scope[name])
        try:
            return _interpreted(tree, expression, locate)
        except Unsupported:
            return _compiled(tree, expression, locate)
    except TemplateSyntaxError as error:
        fix = next((fix for sign, fix in _SYNTAX_FIXES.items() if sign in str(error.message)), "")
        raise InputError(f"template error: {error.message}", locate(error.lineno), fix) from error
    except (RecursionError, SyntaxError) as error:
        raise InputError("the template is nested too deeply", locate(1)) from error


def _mark_tag_lines(source: str) -> str:
    """Prepare the source so that a line of tags that prints nothing leaves no blank line."""
    source = _OPTIONAL_LINE.sub(lambda line: line[0] + _OPTIONAL, source)
    # The line break moves into a comment, so that line numbers stay correct.
    return _TAG_LINE.sub(lambda line: f"{line[1]}{{#\n#}}", source)


def _lone_expression(tree: nodes.Template) -> nodes.Expr | None:
    if len(tree.body) == 1 and isinstance(output := tree.body[0], nodes.Output):
        only, *others = output.nodes
        if not others and not isinstance(only, nodes.TemplateData):
            return only
    return None


def _resolve_names(found: list[Any], locate: Locate, names: Collection[str] | None) -> None:
    """Prefix the names of called functions, and refuse unknown names in every branch."""
    macros = {each.name for each in found if type(each) is nodes.Macro}
    for call in [each for each in found if type(each) is nodes.Call]:
        if isinstance(callee := call.node, nodes.Name) and callee.name not in macros | {"caller"}:
            if callee.name not in FUNCTIONS:
                problem = f"unknown part or helper '{callee.name}'"
                raise InputError(problem, locate(call.lineno), suggest(callee.name, FUNCTIONS))
            callee.name = _CALL + callee.name
    for kind, known in ((nodes.Filter, _environment().filters), (nodes.Test, _environment().tests)):
        for use in found:
            if type(use) is kind and use.name not in known:
                problem = f"unknown {kind.__name__.lower()} '{use.name}'"
                raise InputError(problem, locate(use.lineno), suggest(use.name, known))
    if names is None:
        return
    used = [each for each in found if type(each) is nodes.Name]
    bound = {*names, *macros, *(name.name for name in used if name.ctx != "load")}
    for name in used:
        if name.name not in bound and name.name not in GLOBALS and name.name not in _JINJA_NAMES:
            fix = suggest(name.name, bound) or "Draw it above this line."
            if name.name in FUNCTIONS:
                fix = f"To draw one, write {name.name}()."
            raise InputError(f"unknown name '{name.name}'", locate(name.lineno), fix)


def _interpreted(tree: nodes.Template, expression: nodes.Expr | None, locate: Locate) -> Node:
    blame = partial(_blame, locate)
    interpreter = Interpreter(_empty_context(), blame)
    body = interpreter.expression(expression) if expression else interpreter.writer(tree.body)
    collect = _collect_value if expression else _collect_text

    def run(drawing: Drawing) -> Any:
        try:
            return collect(body(interpreter.names(drawing.scope)))
        except InputError:
            raise
        except Exception as error:
            raise blame(error, 1) from error

    return run


@cache
def _empty_context() -> Context:
    return Context(_environment(), {}, None, {})


def _compiled(tree: nodes.Template, expression: nodes.Expr | None, locate: Locate) -> Node:
    if expression:
        tree = nodes.Template([nodes.Assign(nodes.Name("result", "store"), expression)])
        tree.set_lineno(1)
    template = _environment().from_string(tree.set_environment(_environment()))  # type: ignore[arg-type]

    def run(drawing: Drawing) -> Any:
        context = Context(template.environment, drawing.scope, None, {})
        try:
            text = _collect_text(template.root_render_func(context))
            return _collect_value(context.vars["result"]) if expression else text
        except InputError:
            raise
        except Exception as error:
            raise _blame(locate, error, _failing_line(template, error)) from error

    return run


def _blame(locate: Locate, error: Exception, line: int) -> InputError:
    return InputError(f"{_describe(error)} (item {CURRENT.get().draws.index})", locate(line))


def _collect_value(value: Any) -> Any:
    if isinstance(value, _PLAIN):  # most are, and the checks below are slower
        return value
    return list(value) if isinstance(value, Iterator) else defined(filled(value))


def _collect_text(output: Iterator[str]) -> Text:
    pieces, size = [], 0
    for piece in output:
        pieces.append(piece)
        size += len(piece)
        if size > 2 * limits.DOCUMENT_CHARS:  # the marks count too
            raise ValueError(f"the text is longer than {limits.DOCUMENT_CHARS:,} characters")
    return Text(_drop_empty_lines("".join(pieces)).rstrip("\n"))


def _drop_empty_lines(text: str) -> str:
    return _EMPTY_OPTIONAL.sub("", text).replace(_OPTIONAL, "") if _OPTIONAL in text else text


def _captured(output: str) -> Text:
    """The output of a block or macro as `Text`, so that comparing or slicing ignores the marks."""
    return Text(_drop_empty_lines(output))


def _describe(error: Exception) -> str:
    if isinstance(error, RecursionError):
        return "a phrase or macro uses itself without end"
    if isinstance(error, ValueError | UndefinedError):
        return str(error)
    return f"{type(error).__name__}: {error}"


def _failing_line(template: Template, error: Exception) -> int:
    line, trace = 1, error.__traceback__
    while trace:
        if trace.tb_frame.f_globals.get("__jinja_template__") is template:
            line = template.get_corresponding_lineno(trace.tb_lineno)
        trace = trace.tb_next
    return line
