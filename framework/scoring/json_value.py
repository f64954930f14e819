"""Strict parsing and exact comparison of JSON values."""

import json
from collections.abc import Iterator, Mapping
from decimal import Decimal, InvalidOperation
from typing import Any, NoReturn

from framework.scoring.normalize import canonical, excerpt
from framework.scoring.outcome import Difference
from framework.spec import limits

_LONGEST_INT = 300  # digits; Python refuses to read or print very long integers
_TOO_DEEP = f"nested deeper than {limits.NESTING} levels"


def parse_strict(source: str) -> Any:
    """Parse JSON with keys and strings made canonical, or raise ValueError with the reason.

    A number that no int or float holds exactly becomes a Decimal.
    """
    try:
        return _canonical_value(_DECODER.decode(source), 0)
    except RecursionError:
        raise ValueError(_TOO_DEEP) from None
    except UnicodeEncodeError:
        raise ValueError("a string holds half of a surrogate pair") from None
    except InvalidOperation:
        raise ValueError("a number's exponent is out of range") from None


def differences(expected: Any, actual: Any, path: str = "") -> Iterator[Difference]:
    """Every place where `actual`, from `parse_strict`, departs from `expected`."""
    if isinstance(actual, dict) and isinstance(expected, Mapping):
        wanted = {canonical(str(key)): value for key, value in expected.items()}
        prefix = f"{path}." if path else ""
        for key, value in wanted.items():
            if key in actual:
                yield from differences(value, actual[key], prefix + key)
            else:
                yield Difference(prefix + key, value, None, "missing")
        for key, value in actual.items():
            if key not in wanted:
                yield Difference(prefix + key, None, plain(value), "extra")
    elif isinstance(actual, list) and isinstance(expected, list | tuple):
        for index in range(max(len(expected), len(actual))):
            place = f"{path}[{index}]"
            if index >= len(actual):
                yield Difference(place, expected[index], None, "missing")
            elif index >= len(expected):
                yield Difference(place, None, plain(actual[index]), "extra")
            else:
                yield from differences(expected[index], actual[index], place)
    elif not _same_scalar(expected, actual):
        yield Difference(path, expected, plain(actual))


def plain(value: Any) -> Any:
    """`value` as data that `json.dumps` takes: a Decimal is kept as its digits."""
    if isinstance(value, dict):
        return {key: plain(member) for key, member in value.items()}
    if isinstance(value, list):
        return [plain(member) for member in value]
    return str(value) if isinstance(value, Decimal) else value


def exact(number: float | Decimal) -> Decimal:
    """The number as it is written: 0.1 is one tenth, not the nearest binary fraction."""
    return Decimal(repr(number)) if isinstance(number, float) else Decimal(number)


def is_number(value: Any) -> bool:
    return isinstance(value, int | float | Decimal) and not isinstance(value, bool)


def read_number(digits: str) -> int | float | Decimal:
    number = Decimal(digits)
    if number.adjusted() < _LONGEST_INT and number == number.to_integral_value():
        return int(number)
    nearest = float(number)
    return nearest if exact(nearest) == number else number


def _same_scalar(expected: Any, actual: Any) -> bool:
    if isinstance(expected, str):
        return bool(expected == actual or canonical(expected) == actual)
    if type(expected) is type(actual):
        return bool(expected == actual)
    return is_number(expected) and is_number(actual) and exact(expected) == exact(actual)


def _canonical_value(value: Any, depth: int) -> Any:
    if isinstance(value, str):
        return _canonical_string(value)
    if not isinstance(value, dict | list):
        return value
    if depth >= limits.NESTING:
        raise ValueError(_TOO_DEEP)
    if isinstance(value, list):
        return [_canonical_value(member, depth + 1) for member in value]
    return {key: _canonical_value(member, depth + 1) for key, member in value.items()}


def _canonical_string(text: str) -> str:
    text.encode("utf-8")  # raises on a lone surrogate
    return canonical(text)


def _read_object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    members: dict[str, Any] = {}
    for written, value in pairs:
        key = _canonical_string(written)
        if key in members:
            raise ValueError(f"duplicate key {excerpt(repr(key))}")
        members[key] = value
    return members


def _read_int(digits: str) -> int | float | Decimal:
    return int(digits) if len(digits) < _LONGEST_INT else read_number(digits)


def _refuse_constant(name: str) -> NoReturn:
    raise ValueError(f"{name} is not a JSON number")


_DECODER = json.JSONDecoder(
    object_pairs_hook=_read_object,
    parse_float=read_number,
    parse_int=_read_int,
    parse_constant=_refuse_constant,
)
