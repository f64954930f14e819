"""Drawn values as JSON data, and as the text that a template prints."""

import datetime
import json
import math
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from jinja2 import Undefined

from framework.synthesis.drawing import Phrase
from generators._lib.text import Text, plain, printed
from generators._lib.value import Value


def defined(value: Any) -> Any:
    """The value, unless it is what a misspelt name or a missing `else` leaves behind."""
    if isinstance(value, Undefined):
        value._fail_with_undefined_error()
    if callable(value):
        name = getattr(value, "__name__", "it")
        raise ValueError(f"'{name}' is a function, not a value; call it as {name}()")
    return value


def canonical(value: Any, of_text: Callable[[str], str] = plain) -> Any:
    if isinstance(value, str):
        return str(of_text(value))
    if isinstance(value, Value):
        return value.canonical()
    if value is None or isinstance(value, bool | int):
        return value
    if isinstance(value, float) and math.isfinite(value):
        return value
    if isinstance(value, Phrase):
        return canonical(value.fill(), of_text)
    if isinstance(defined(value), Mapping):
        return {
            str(canonical(key, of_text)): canonical(each, of_text) for key, each in value.items()
        }
    if isinstance(value, list | tuple | range | Iterator):
        return [canonical(each, of_text) for each in value]
    if isinstance(value, datetime.date):
        return value.isoformat()
    raise ValueError(f"{value!r} has no place in JSON")


def as_json(value: Any, indent: int | None = None) -> str:
    """The value as JSON, in its own key order and with Japanese left readable."""
    return json.dumps(canonical(value, Text), ensure_ascii=False, indent=indent)  # keeps `becomes`


def printable(value: Any) -> Any:
    """What stands for the value in text: never None, a function or a Python repr."""
    if isinstance(value, str | Value):
        return value
    if isinstance(value, Phrase):
        return printable(value.fill())
    if type(value) is Undefined:  # an inline `if` without `else`
        return ""
    if defined(value) is None:
        raise ValueError("a null value cannot be printed; guard it with {% if … %}")
    return value.isoformat() if isinstance(value, datetime.date) else as_json(value)


def marked(value: Any) -> str:
    return printed(printable(value))
