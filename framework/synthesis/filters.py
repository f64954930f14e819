"""The filters and tests of templates, and stricter versions of Jinja's lenient ones."""

from collections.abc import Callable, Iterable
from decimal import ROUND_CEILING, ROUND_FLOOR, ROUND_HALF_UP, Decimal
from functools import wraps
from operator import attrgetter
from typing import Any

from jinja2 import pass_context
from jinja2.filters import make_attrgetter
from jinja2.runtime import Context

from framework.synthesis.canonical import as_json, defined, marked, printable
from framework.synthesis.drawing import CURRENT, Phrase, filled, peeked
from framework.synthesis.functions import pick
from generators._lib import numerals, table, text
from generators._lib.clock import Time
from generators._lib.date import Date
from generators._lib.money import Money, comma, yen
from generators._lib.quantity import Quantity
from generators._lib.text import Text, plain
from generators._lib.value import Value

Filter = Callable[..., Any]


def _when_rendering(function: Filter) -> Filter:
    """Keeps Jinja from running a filter at compile time, when no draw is in progress."""

    @pass_context
    @wraps(function)
    def deferred(_context: Context, value: Any, /, *arguments: Any, **named: Any) -> Any:
        return function(value, *arguments, **named)

    return deferred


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
    """The values in a row, each protected as if it were printed by itself."""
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


def _on_text(function: Filter) -> Filter:
    @wraps(function)
    def convert(value: Any, /, *arguments: Any, **named: Any) -> Any:
        return function(printable(value), *arguments, **named)

    return convert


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


def _distinct(values: Iterable[Any]) -> bool:
    seen = [plain(as_json(value)) for value in values]
    return len(set(seen)) == len(seen)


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
        name: _on_text(attrgetter(name)(numerals))
        for name in ("wide", "narrow", "half_kana", "katakana", "hiragana")
    },
    "date": Date.of,
    "time": Time.of,
    "money": _money,
    "flatten": flatten,
    "tojson": as_json,
    "int": _integer,
    "round": _round,
    "random": _random,
}
FILTERS = {name: _when_rendering(each) for name, each in DOCUMENTED.items()} | {"join": join}

TESTS: dict[str, Callable[..., bool]] = {
    "distinct": _distinct,
    "none": lambda value: defined(peeked(value)) is None,
    "true": lambda value: defined(peeked(value)) is True,
    "false": lambda value: defined(peeked(value)) is False,
}
