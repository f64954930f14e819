"""The items that the audit checks, and the problems that it reports."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from framework.items.item import Item
from framework.items.maker import ItemMaker, Truth
from framework.scoring import Rule, task_rule
from framework.spec.task import Task


@dataclass(frozen=True, slots=True)
class Problem:
    check: str
    message: str
    item: int | None = None
    noise: int = 0

    def __str__(self) -> str:
        level = f" at noise {self.noise}" if self.noise else ""
        where = f"item {self.item}{level}: " if self.item is not None else ""
        return f"{self.check}: {where}{self.message}"


@dataclass(frozen=True, slots=True)
class Sample:
    maker: ItemMaker
    truths: list[Truth]
    levels: list[list[Item]]  # the default variant's items, by noise level

    @property
    def task(self) -> Task:
        return self.maker.task

    @property
    def rule(self) -> Rule:
        return task_rule(self.task)

    @property
    def clean(self) -> list[Item]:
        return self.levels[0]


def leaves(value: Any, path: tuple[Any, ...] = ()) -> Iterator[tuple[tuple[Any, ...], Any]]:
    """Every scalar in an answer, with its path."""
    if isinstance(value, dict):
        for key, each in value.items():
            yield from leaves(each, (*path, key))
    elif isinstance(value, list | tuple):
        for at, each in enumerate(value):
            yield from leaves(each, (*path, at))
    else:
        yield path, value


def field_name(path: tuple[Any, ...]) -> str:
    """A path's name without its indexes, such as `items.amount`."""
    return ".".join(key for key in path if isinstance(key, str))


def is_listed(name: str, declared: Any) -> bool:
    """Whether an `audit` setting (true, or a list of fields) covers this field."""
    if isinstance(declared, bool):
        return declared
    fields = [each.replace("[]", "") for each in declared or ()]
    return any(name == each or name.startswith(f"{each}.") for each in fields)
