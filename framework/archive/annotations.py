"""Checks what was read from JSON against the annotations of the dataclass that holds it.

A number may state its range: `Annotated[int, Within(0, 3)]`.
"""

import reprlib
from collections.abc import Callable, Mapping
from dataclasses import fields, is_dataclass
from functools import cache
from types import UnionType
from typing import Annotated, Any, Literal, NamedTuple, Union, get_args, get_origin, get_type_hints

_Fits = Callable[[Any], bool]


class Within(NamedTuple):
    least: float
    most: float


def require_types(instance: Any) -> None:
    """Raise TypeError, naming the field, unless every field fits its annotation."""
    kind: type = type(instance)
    for name, plain, fits in _fields(kind):
        value = getattr(instance, name)
        if type(value) not in plain and not fits(value):
            raise TypeError(f"'{name}' cannot be {reprlib.repr(value)}")


@cache
def _fields(kind: type) -> list[tuple[str, set[Any], _Fits]]:
    """Each field's name, the types that settle it at once, and its whole check."""
    hints, found = get_type_hints(kind, include_extras=True), []
    for each in fields(kind):
        hint = hints[each.name]
        choices = get_args(hint) if get_origin(hint) in (Union, UnionType) else (hint,)
        found.append((each.name, {one for one in choices if not is_dataclass(one)}, _fits(hint)))
    return found


def _fits(hint: Any) -> _Fits:
    origin, arguments = get_origin(hint), get_args(hint)
    if hint is Any:
        return lambda value: True
    if hint is float:
        return lambda value: type(value) is float or (type(value) is int and abs(value) < 1e308)
    if is_dataclass(hint):
        return _fits_dataclass(hint)
    if origin is None:
        return lambda value: type(value) is hint  # so that `true` is no number
    if origin is Annotated:
        has_type, (least, most) = _fits(arguments[0]), arguments[1]
        return lambda value: has_type(value) and least <= value <= most
    if origin is Literal:
        return lambda value: value in arguments
    members = [_fits(each) for each in arguments if each is not Ellipsis]
    if origin in (Union, UnionType):
        return lambda value: any(fits(value) for fits in members)
    if issubclass(origin, Mapping):
        return lambda value: type(value) is dict and all(map(members[1], value.values()))
    # JSON gives a list for any sequence, and a default may be a tuple.
    return lambda value: (
        type(value) in (list, tuple) and all(any(fits(each) for fits in members) for each in value)
    )


def _fits_dataclass(kind: Any) -> _Fits:
    def fits(value: Any) -> bool:
        if type(value) is kind:
            require_types(value)
        return type(value) is kind

    return fits
