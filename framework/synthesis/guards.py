"""Jinja's own operators and filters, kept from silent nonsense and from filling the memory."""

import math
import re
from collections.abc import Callable, Iterator, Mapping
from functools import wraps
from typing import Any

from jinja2.filters import FILTERS

from framework.spec import limits
from framework.synthesis.canonical import defined, printable
from framework.synthesis.drawing import filled

Filter = Callable[..., Any]

PADDING_METHODS = {"center", "ljust", "rjust", "zfill"}

_HUGE_WIDTH = re.compile(r"%[-+ #0]*(?:\d*\.)?\d{7}")


def check_size(size: Any) -> None:
    if isinstance(size, int) and size > limits.DOCUMENT_CHARS:
        raise ValueError(f"the result would be longer than {limits.DOCUMENT_CHARS:,}")


def operand(value: Any) -> Any:
    """A value on its way into text, where Python would write None, a repr or an address."""
    if value is None or isinstance(value, list | tuple | dict):
        return printable(value)
    return defined(value) if callable(value) else value


def _multiply(left: Any, right: Any) -> Any:
    for repeated, times in ((left, right), (right, left)):
        if isinstance(repeated, str | list | tuple) and isinstance(times, int):
            check_size(len(repeated) * int(times))
    return left * right


def _power(base: Any, exponent: Any) -> Any:
    are_whole = isinstance(base, int) and isinstance(exponent, int)
    if are_whole and abs(base) > 1 and exponent > limits.NUMBER_DIGITS / math.log10(abs(base)):
        raise ValueError(f"the result would have more than {limits.NUMBER_DIGITS:,} digits")
    return base**exponent


def _modulo(left: Any, right: Any) -> Any:
    if not isinstance(left, str):
        return left % right
    if _HUGE_WIDTH.search(left):
        check_size(limits.DOCUMENT_CHARS + 1)
    if isinstance(right, Mapping):
        return left % right
    return left % tuple(map(operand, right if isinstance(right, tuple) else (right,)))


OPERATORS: dict[str, Callable[[Any, Any], Any]] = {"*": _multiply, "**": _power, "%": _modulo}


def _eager(function: Filter) -> Filter:
    """A list instead of a generator, which is true even when empty and has no length or last."""

    @wraps(function)
    def listed(*arguments: Any, **named: Any) -> Any:
        result = function(*arguments, **named)
        return list(result) if isinstance(result, Iterator) else result

    return listed


def _on_text(function: Filter, has_width: bool = False) -> Filter:
    at = 1 if hasattr(function, "jinja_pass_arg") else 0  # after Jinja's context, if it takes one

    @wraps(function)
    def checked(*arguments: Any, **named: Any) -> Any:
        value, *rest = arguments[at:]
        if has_width:
            check_size(rest[0] if rest else named.get("width"))
        return function(*arguments[:at], operand(value), *rest, **named)

    return checked


def _format(pattern: Any, /, *values: Any, **named: Any) -> Any:
    return _modulo(str(operand(pattern)), named or values)


def _float(value: Any) -> float:
    """Unlike Jinja's own, it refuses text such as 1,200 instead of making it 0."""
    return float(defined(filled(value)))


_JINJA: Mapping[str, Any] = FILTERS
_OWN: dict[str, Filter] = {"format": _format, "float": _float}
GUARDED_FILTERS: dict[str, Filter] = {
    **{
        name: _eager(_JINJA[name])
        for name in (
            *("map", "select", "reject", "selectattr", "rejectattr"),
            *("unique", "reverse", "batch", "slice", "items"),
        )
    },
    **{
        name: _on_text(_JINJA[name])
        for name in ("string", "upper", "lower", "title", "capitalize", "trim", "replace")
    },
    **{name: _on_text(_JINJA[name], has_width=True) for name in ("center", "indent")},
    **_OWN,
}
