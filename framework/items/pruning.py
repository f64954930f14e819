"""Removes the parts of drawn values that make no difference, by trying each one."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

_DEEPEST = 6  # a drawn structure may hold itself
_WIDEST_ROW = 16  # a longer list is no record with an answer in one of its places


@dataclass(frozen=True, slots=True)
class _Column:
    at: int


_Path = tuple[Any, ...]  # keys, and last perhaps a column. The rows of a list share theirs


def pruned(values: dict[str, Any], is_same: Callable[[dict[str, Any]], bool]) -> dict[str, Any]:
    """The values without each key that `is_same` can do without. Such a column becomes null."""
    for path in dict.fromkeys(_paths(values, (), 0)):
        if len(path) > 1 and is_same(fewer := _without(values, path, 0)):
            values = fewer
    return values


def _paths(value: Any, path: _Path, depth: int) -> Iterator[_Path]:
    if isinstance(value, dict) and depth < _DEEPEST:
        for key, each in value.items():
            yield (*path, key)
            yield from _paths(each, (*path, key), depth + 1)
    elif type(value) in (list, tuple) and depth < _DEEPEST:
        for at, each in enumerate(value):
            yield from _paths(each, path, depth + 1)
            if len(value) <= _WIDEST_ROW and not isinstance(each, dict | list | tuple):
                yield (*path, _Column(at))


def _without(value: Any, path: _Path, depth: int) -> Any:
    step, rest = path[0], path[1:]
    if type(value) in (list, tuple) and depth < _DEEPEST:
        return type(value)(
            None
            if step == _Column(at) and not isinstance(each, dict | list | tuple)
            else _without(each, path, depth + 1)
            for at, each in enumerate(value)
        )
    if not isinstance(value, dict) or step not in value:
        return value
    if rest:
        return value | {step: _without(value[step], rest, depth + 1)}
    return {key: each for key, each in value.items() if key != step}
