"""The filters, tests and operators of templates, with stricter versions of Jinja's own."""

import math
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from decimal import ROUND_CEILING, ROUND_FLOOR, ROUND_HALF_UP, Decimal
from functools import wraps
from typing import Any

from jinja2 import pass_context
from jinja2.filters import FILTERS as JINJA_FILTERS
from jinja2.filters import make_attrgetter
from jinja2.runtime import Context

from framework import limits
from framework.items.engine.drawing import (
    CURRENT,
    Phrase,
    as_json,
    defined,
    filled,
    marked,
    preview,
    printable,
)
from framework.items.engine.functions import pick
from framework.items.engine.searching import is_printed_in
from generators._lib import numerals, table, text
from generators._lib.clock import Time
from generators._lib.company import registration_number
from generators._lib.date import Date
from generators._lib.money import Money, comma, yen
from generators._lib.quantity import Quantity
from generators._lib.text import Text, plain
from generators._lib.value import Value

Filter = Callable[..., Any]

PADDING_METHODS = {"center", "ljust", "rjust", "zfill"}

_HUGE_WIDTH = re.compile(r"%[-+ #0]*(?:\d*\.)?\d{7}")


def written(value: Any, style: str | list[str] | None = None) -> str:
    """A form that offices use: any, the named style, or one from a list of styles."""
    stream = CURRENT.get().stream
    if isinstance(value, int) and not isinstance(value, Value | bool):
        value = Quantity(value)
    if isinstance(value, Value):
        return value.written(stream, stream.pick(style) if isinstance(style, list) else style)
    if style is not None and isinstance(value, str):
        raise ValueError(f"{value!r} is plain text and has no style {style!r}")
    return str(printable(value))


def fill(phrase: Any, /, **names: Any) -> Any:
    """Fill in a bank's phrase now, with extra names such as a loop's variable."""
    return phrase.fill(**names) if isinstance(phrase, Phrase) else defined(phrase)


def free(prose: Any) -> Text:
    """Let noise touch drawn prose; the values inside it stay protected."""
    return text.free(printable(prose))


def keep(prose: Any) -> Text:
    """Protect text from noise, even inside prose that is freed later."""
    return text.keep(printable(prose))


def becomes(value: Any, replacement: Any) -> str:
    """Print the value in the document, and the replacement in the expected text."""
    return text.becomes(printable(value), printable(replacement))


@pass_context
def join(
    context: Context, values: Iterable[Any], separator: str = "", attribute: Any = None
) -> Text:
    """Join the values. Each is protected from noise as if it were printed alone."""
    if attribute is not None:
        values = map(make_attrgetter(context.environment, attribute), values)
    return Text(str(separator).join(map(marked, values)), is_free=True)


def _cells(rows: Iterable[Iterable[Any]]) -> list[list[Any]]:
    return [
        [None if cell is None else printable(cell) for cell in row]
        for row in map(table.cells, rows)
    ]


def _table(rows: Iterable[Iterable[Any]], style: str = "pipe") -> Text:
    """Rows of cells as a display table: pipe, markdown, tab or space. null is an empty cell."""
    return table.table(_cells(rows), style)


def _csv(rows: Iterable[Iterable[Any]]) -> Text:
    """Rows as CSV records, which noise leaves alone. null is an empty cell."""
    return table.csv_text(_cells(rows))


def flatten(lists: Iterable[Iterable[Any]]) -> list[Any]:
    """A list of lists as one list."""
    return [each for inner in lists for each in inner]


def products(rows: Iterable[Mapping[str, Any]], *keys: str) -> list[Any]:
    """For each row, the product of its values under these keys, such as quantity and price."""
    return [math.prod(row[key] for key in keys) for row in rows]


def _money(amount: int) -> Money:
    """A whole number as an amount of yen, so that `written` knows its forms."""
    return Money(amount)


def _integer(value: Any) -> int:
    """A whole number. Unlike Jinja's own, it refuses text such as 1,200."""
    return int(defined(filled(value)))


def _round(value: float, precision: int = 0, method: str = "common") -> int | float:
    """Round halves up, not to even; with no precision the result is a whole number."""
    methods = {"common": ROUND_HALF_UP, "ceil": ROUND_CEILING, "floor": ROUND_FLOOR}
    if method not in methods:
        raise ValueError(f"no rounding {method!r}; use common, ceil or floor")
    rounded = Decimal(str(value)).quantize(Decimal(1).scaleb(-precision), methods[method])
    return float(rounded) if precision > 0 else int(rounded)


def _random(options: Iterable[Any]) -> Any:
    """The same as pick()."""
    return pick(CURRENT.get().stream, options)


def _at_render_time(function: Filter) -> Filter:
    """Stop Jinja from running a filter at compile time, when no draw is in progress."""

    @pass_context
    @wraps(function)
    def deferred(_context: Context, value: Any, /, *arguments: Any, **named: Any) -> Any:
        return function(value, *arguments, **named)

    return deferred


def _on_text(function: Filter) -> Filter:
    @wraps(function)
    def convert(value: Any, /, *arguments: Any, **named: Any) -> Any:
        return function(printable(value), *arguments, **named)

    return convert


# `tasks parts` prints the docstrings of these filters.
DOCUMENTED: dict[str, Filter] = {
    "written": written,
    "yen": yen,
    "comma": comma,
    "becomes": becomes,
    "free": free,
    "keep": keep,
    "fill": fill,
    "table": _table,
    "csv": _csv,
    "pad": _on_text(table.pad),
    "kanji": numerals.kanji,
    "circled": numerals.circled,
    **{
        name: _on_text(getattr(numerals, name))
        for name in ("wide", "narrow", "half_kana", "katakana", "hiragana")
    },
    "date": Date.of,
    "time": Time.of,
    "money": _money,
    "flatten": flatten,
    "products": products,
    "tojson": as_json,
    "int": _integer,
    "round": _round,
    "random": _random,
}
FILTERS = {name: _at_render_time(each) for name, each in DOCUMENTED.items()} | {"join": join}


def _distinct(values: Iterable[Any]) -> bool:
    seen = [plain(as_json(value)) for value in values]
    return len(set(seen)) == len(seen)


def _has_check_digit(number: Any) -> bool:
    """Whether it is an invoice issuer's registration number whose check digit is right."""
    text = str(defined(number))
    return bool(re.fullmatch("T[0-9]{13}", text)) and text == registration_number(text[2:])


TESTS: dict[str, Callable[..., bool]] = {
    "printed_in": lambda value, document: is_printed_in(defined(value), defined(document)),
    "registration_number": _has_check_digit,
    "distinct": _distinct,
    "none": lambda value: defined(preview(value)) is None,
    "true": lambda value: defined(preview(value)) is True,
    "false": lambda value: defined(preview(value)) is False,
}


def check_size(size: Any) -> None:
    if isinstance(size, int) and size > limits.DOCUMENT_CHARS:
        raise ValueError(f"the result would be longer than {limits.DOCUMENT_CHARS:,}")


def _text_operand(value: Any) -> Any:
    """Prepare a value for a text operation, so that Python never prints None or a repr."""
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
    return left % tuple(map(_text_operand, right if isinstance(right, tuple) else (right,)))


OPERATORS: dict[str, Callable[[Any, Any], Any]] = {"*": _multiply, "**": _power, "%": _modulo}


def _eager(function: Filter) -> Filter:
    """Make a filter return a list. A generator is true even when empty, and has no length."""

    @wraps(function)
    def listed(*arguments: Any, **named: Any) -> Any:
        result = function(*arguments, **named)
        return list(result) if isinstance(result, Iterator) else result

    return listed


def _checked_text_filter(function: Filter, has_width: bool = False) -> Filter:
    """Wrap one of Jinja's text filters so that its input and its width are checked."""
    at = 1 if hasattr(function, "jinja_pass_arg") else 0  # after Jinja's context, if it takes one

    @wraps(function)
    def checked(*arguments: Any, **named: Any) -> Any:
        value, *rest = arguments[at:]
        if has_width:
            check_size(rest[0] if rest else named.get("width"))
        return function(*arguments[:at], _text_operand(value), *rest, **named)

    return checked


def _format(pattern: Any, /, *values: Any, **named: Any) -> Any:
    return _modulo(str(_text_operand(pattern)), named or values)


def _float(value: Any) -> float:
    """Convert to a float. Text such as 1,200 is refused, where Jinja's filter would give 0."""
    return float(defined(filled(value)))


_JINJA: Mapping[str, Any] = JINJA_FILTERS
_REPLACED: dict[str, Filter] = {"format": _format, "float": _float}
GUARDED_FILTERS: dict[str, Filter] = {
    **{
        name: _eager(_JINJA[name])
        for name in (
            *("map", "select", "reject", "selectattr", "rejectattr"),
            *("unique", "reverse", "batch", "slice", "items"),
        )
    },
    **{
        name: _checked_text_filter(_JINJA[name])
        for name in ("string", "upper", "lower", "title", "capitalize", "trim", "replace")
    },
    **{name: _checked_text_filter(_JINJA[name], has_width=True) for name in ("center", "indent")},
    **_REPLACED,
}
