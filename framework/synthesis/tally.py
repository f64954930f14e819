"""Which of the twelve parts a task uses, read from its generator."""

import re
from collections.abc import Iterator
from typing import Any

from framework.spec.task import Task
from framework.spec.textfile import read_text
from framework.synthesis.banks import bank_sources
from framework.synthesis.functions import PARTS, PLURALS
from framework.synthesis.python import generator_path

_TAG = re.compile(r"\{\{.*?\}\}|\{%.*?%\}", re.DOTALL)
_USE = re.compile(r"(?<![\w.])(\w+)\(|\|\s*(date|money|yen)\b")
_IMPORT = re.compile(r"generators\._lib\.(\w+)")


def parts_used(task: Task) -> tuple[str, ...]:
    if task.generator is None:
        return task.parts
    names: set[str] = set()
    banks = [data for _, data, _ in bank_sources(task)]
    for source in _strings([task.generator, task.variants, banks]):
        for tag in _TAG.findall(source):
            names.update(call or conversion for call, conversion in _USE.findall(tag))
    if path := generator_path(task):
        names.update(_IMPORT.findall(read_text(path)))
    used = {(PLURALS | {"yen": "money"}).get(name, name) for name in names}
    return tuple(part for part in PARTS if part in used)


def _strings(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _strings(each)
