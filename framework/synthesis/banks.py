"""Phrase banks: data whose templates are filled in when they are used."""

import os
from collections.abc import Iterator
from typing import Any

from framework.spec import bundled
from framework.spec.errors import suggest
from framework.spec.task import Task
from framework.spec.yamlfile import read_yaml
from framework.synthesis.drawing import Phrase
from framework.synthesis.forms import Site, compile_option, form_of
from framework.synthesis.templates import is_template
from generators._lib.text import Text


def bank_sources(task: Task) -> Iterator[tuple[str, Any, Site]]:
    """Each bank's name, its raw data and where that stands."""
    folders = (task.file.path.parent, bundled.TASKS, bundled.GENERATORS / "_lib")
    for name, source in (task.generator or {}).get("banks", {}).items():
        site = Site(task.file, ("generator", "banks", name), None)
        if not isinstance(source, str):
            yield name, source, site
            continue
        path = next(filter(os.path.isfile, (folder / source for folder in folders)), None)
        if path is None:
            known = [p.relative_to(at).as_posix() for at in folders for p in at.glob("*/*.y*ml")]
            raise site.error(f"there is no bank file '{source}'", suggest(source, known))
        file = read_yaml(path)
        yield name, file.data, Site(file, (), None)


def load_banks(task: Task) -> tuple[dict[str, Any], list[Phrase]]:
    """The banks by name, and every phrase in them."""
    phrases: list[Phrase] = []

    def load(value: Any, site: Site) -> Any:
        if isinstance(value, str) and not is_template(value):
            return Text(value.rstrip("\n"))
        if isinstance(value, str) or (isinstance(value, dict) and form_of(value, site)):
            phrases.append(Phrase(lambda: compile_option(value, site)))
            return phrases[-1]
        if isinstance(value, dict):
            return {key: load(each, site.at(key)) for key, each in value.items()}
        if isinstance(value, list):
            return [load(each, site.at(at)) for at, each in enumerate(value)]
        return value

    return {name: load(data, site) for name, data, site in bank_sources(task)}, phrases
