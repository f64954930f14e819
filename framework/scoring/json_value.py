"""Find JSON in a reply, parse it strictly and compare it exactly."""

import json
import re
from collections.abc import Iterator, Mapping
from decimal import Decimal, InvalidOperation
from typing import Any, NoReturn

from framework import limits
from framework.scoring.fragments import is_fragment
from framework.scoring.normalize import excerpt, normalized
from framework.scoring.rule import Difference

_LONGEST_INT = 300  # digits; Python refuses to read or print very long integers
_TOO_DEEP = f"nested deeper than {limits.NESTING} levels"

# A bracket opens a value, valid or not, only if what follows it looks like JSON.
# `{name}`, `[注]` and a quoted "{" are prose.
_OBJECT = r"""
    (?<!\\boxed)(?<!\\text)\{(?=\s*+(?:["'“”‘＂}]|\\"|/[/*]|\.\.\.\s*+,
                                  |[\w$-][\w$\ -]{0,40}+[:：=]))
  | ^\{(?=\s*+\Z)
"""
_ARRAY = r"""\[(?=\s*+(?:["'“‘\]]|/[/*]|[\[{]\s*+["'\[\]{}\d-]|\{\s*+\w{1,40}+:|%s))"""
_SCALARS_THEN_CONTAINER = r"""[-\d.,\s]++["\[{]"""
_SCALARS = r"(?:-?[\d.]++(?:[eE][-+]?\d++)?|true|false|null|NaN|None|True|False)\s*+(?:[,\]]|\Z)"
_ARRAY_ON_ITS_OWN_LINE = r"^\[(?=[ \t\r]*+$|[^\[\]\n]*,[^\[\],\n]*+\][ \t\r]*+$)"
_FLAGS = re.VERBOSE | re.MULTILINE
_OPENERS = {
    "{": re.compile(f"{_OBJECT}|{_ARRAY % _SCALARS_THEN_CONTAINER}", _FLAGS),
    "[": re.compile(f"{_OBJECT}|{_ARRAY % _SCALARS}|{_ARRAY_ON_ITS_OWN_LINE}", _FLAGS),
}
_QUOTED_BRACKET = re.compile(r"""(["'])[\[{]\1(?![^"'\n]{0,80}+\1\s{0,8}+[:,\]])""")
# A string that is never closed ends with its line, so no character is read twice.
_TOKEN = re.compile(r'"(?:[^"\\\n]++|\\.)*+"?|[\[\]{}]|```')
_OPENING_OF = {"}": "{", "]": "["}


def last_container(text: str, bracket: str) -> str | None:
    """The last top-level part of `text` that opens like an object (`{`) or an array (`[`)."""
    opener = _OPENERS[bracket]
    found, position = None, 0
    gaps, gap_start = [], 0  # the text between the containers
    while match := opener.search(text, position):
        start = match.start()
        if start and _QUOTED_BRACKET.match(text, start - 1):
            position = start + 1
            continue
        gaps.append(text[gap_start:start])
        position = gap_start = _end_of_container(text, start)
        if text[start] == bracket:
            found = start, position, len(gaps)
    if found is None:
        return None
    start, end, at = found
    gaps.append(text[gap_start:])
    return None if is_fragment(gaps[:at], gaps[at:]) else text[start:end]


def _end_of_container(text: str, start: int) -> int:
    """The position after the closing bracket, or else the next code fence or the text's end."""
    stack: list[str] = []
    unclosed = {"{": 0, "[": 0}
    for match in _TOKEN.finditer(text, start):
        token = match[0]
        if token in unclosed:
            stack.append(token)
            unclosed[token] += 1
        elif token == "```":
            return match.start()
        elif (opening := _OPENING_OF.get(token)) and unclosed[opening]:
            closed = None
            while closed != opening:
                closed = stack.pop()
                unclosed[closed] -= 1
            if not stack:
                return match.end()
    return len(text)


def parse_strict(source: str) -> Any:
    """Parse JSON and normalize its keys and strings, or raise ValueError with the reason.

    A number that no int or float holds exactly becomes a Decimal.
    """
    try:
        return _normalized_value(_DECODER.decode(source), 0)
    except RecursionError:
        raise ValueError(_TOO_DEEP) from None
    except UnicodeEncodeError:
        raise ValueError("a string holds half of a surrogate pair") from None
    except InvalidOperation:
        raise ValueError("a number's exponent is out of range") from None


def _normalized_value(value: Any, depth: int) -> Any:
    if isinstance(value, str):
        return _normalized_string(value)
    if not isinstance(value, dict | list):
        return value
    if depth >= limits.NESTING:
        raise ValueError(_TOO_DEEP)
    if isinstance(value, list):
        return [_normalized_value(member, depth + 1) for member in value]
    return {key: _normalized_value(member, depth + 1) for key, member in value.items()}


def _normalized_string(text: str) -> str:
    text.encode("utf-8")  # raises on a lone surrogate
    return normalized(text)


def _read_object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    members: dict[str, Any] = {}
    for written, value in pairs:
        key = _normalized_string(written)
        if key in members:
            raise ValueError(f"duplicate key {excerpt(repr(key))}")
        members[key] = value
    return members


def _read_int(digits: str) -> int | float | Decimal:
    return int(digits) if len(digits) < _LONGEST_INT else read_number(digits)


def _refuse_constant(name: str) -> NoReturn:
    raise ValueError(f"{name} is not a JSON number")


def read_number(digits: str) -> int | float | Decimal:
    number = Decimal(digits)
    if number.adjusted() < _LONGEST_INT and number == number.to_integral_value():
        return int(number)
    nearest = float(number)
    return nearest if exact(nearest) == number else number


_DECODER = json.JSONDecoder(
    object_pairs_hook=_read_object,
    parse_float=read_number,
    parse_int=_read_int,
    parse_constant=_refuse_constant,
)


def differences(expected: Any, actual: Any, path: str = "") -> Iterator[Difference]:
    """Every place where `actual`, from `parse_strict`, differs from `expected`."""
    if isinstance(actual, dict) and isinstance(expected, Mapping):
        wanted = {normalized(str(key)): value for key, value in expected.items()}
        prefix = f"{path}." if path else ""
        for key, value in wanted.items():
            if key in actual:
                yield from differences(value, actual[key], prefix + key)
            else:
                yield Difference(prefix + key, value, None, "missing")
        for key, value in actual.items():
            if key not in wanted:
                yield Difference(prefix + key, None, json_data(value), "extra")
    elif isinstance(actual, list) and isinstance(expected, list | tuple):
        for index in range(max(len(expected), len(actual))):
            place = f"{path}[{index}]"
            if index >= len(actual):
                yield Difference(place, expected[index], None, "missing")
            elif index >= len(expected):
                yield Difference(place, None, json_data(actual[index]), "extra")
            else:
                yield from differences(expected[index], actual[index], place)
    elif not _same_scalar(expected, actual):
        yield Difference(path, expected, json_data(actual))


def _same_scalar(expected: Any, actual: Any) -> bool:
    if isinstance(expected, str):
        return bool(expected == actual or normalized(expected) == actual)
    if type(expected) is type(actual):
        return bool(expected == actual)
    return is_number(expected) and is_number(actual) and exact(expected) == exact(actual)


def json_data(value: Any) -> Any:
    """The value as data that `json.dumps` accepts: each Decimal becomes a string."""
    if isinstance(value, dict):
        return {key: json_data(member) for key, member in value.items()}
    if isinstance(value, list):
        return [json_data(member) for member in value]
    return str(value) if isinstance(value, Decimal) else value


def exact(number: float | Decimal) -> Decimal:
    """The number as it is written: 0.1 is one tenth, not the nearest binary fraction."""
    return Decimal(repr(number)) if isinstance(number, float) else Decimal(number)


def is_number(value: Any) -> bool:
    return isinstance(value, int | float | Decimal) and not isinstance(value, bool)
