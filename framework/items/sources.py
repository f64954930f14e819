"""What a task's items are made from: its phrase banks, Python generator and parts."""

import importlib.util
import os
import re
import sys
import traceback
from collections.abc import Callable, Iterator, Mapping
from functools import cache, lru_cache
from hashlib import sha256
from pathlib import Path
from typing import Any

import jinja2

import generators
from framework.errors import InputError, Place, suggest
from framework.files import read_text
from framework.items.engine.drawing import Phrase
from framework.items.engine.forms import Cursor, compile_option, form_of
from framework.items.engine.functions import PARTS, PLURALS
from framework.items.engine.templates import is_template
from framework.spec import bundled
from framework.spec.task import Task
from framework.spec.yamlfile import read_yaml
from generators._lib.draws import Draws, Redraw
from generators._lib.text import Text

Generate = Callable[[Draws], Mapping[str, Any]]

_TAG = re.compile(r"\{\{.*?\}\}|\{%.*?%\}", re.DOTALL)
_USE = re.compile(r"(?<![\w.])(\w+)\s*\(|\|\s*(date|money|yen)\b")
_IMPORT = re.compile(r"generators\._lib\.(\w+)")


def bank_sources(task: Task) -> Iterator[tuple[str, Any, Cursor]]:
    """Each bank's name, its raw data and its position in its file."""
    folders = (task.file.path.parent, bundled.TASKS, bundled.GENERATORS / "_lib")
    for name, source in (task.generator or {}).get("banks", {}).items():
        cursor = Cursor(task.file, ("generator", "banks", name), None)
        if not isinstance(source, str):
            yield name, source, cursor
            continue
        path = next(filter(os.path.isfile, (folder / source for folder in folders)), None)
        if path is None:
            known = [p.relative_to(at).as_posix() for at in folders for p in at.glob("*/*.y*ml")]
            raise cursor.error(f"there is no bank file '{source}'", suggest(source, known))
        file = read_yaml(path)
        yield name, file.data, Cursor(file, (), None)


def load_banks(task: Task) -> tuple[dict[str, Any], list[Phrase]]:
    """The banks by name, and every phrase in them."""
    phrases: list[Phrase] = []

    def load(value: Any, cursor: Cursor) -> Any:
        if isinstance(value, str) and not is_template(value):
            return Text(value.rstrip("\n"))
        if isinstance(value, str) or (isinstance(value, dict) and form_of(value, cursor)):
            phrases.append(Phrase(lambda: compile_option(value, cursor)))
            return phrases[-1]
        if isinstance(value, dict):
            return {key: load(each, cursor.at(key)) for key, each in value.items()}
        if isinstance(value, list):
            return [load(each, cursor.at(at)) for at, each in enumerate(value)]
        return value

    return {name: load(data, cursor) for name, data, cursor in bank_sources(task)}, phrases


def generator_path(task: Task) -> Path | None:
    name = (task.generator or {}).get("python")
    if name is None:
        return None
    folders = (task.file.path.parent.parent / "generators", bundled.GENERATORS)
    for folder in folders:
        if (folder / f"{name}.py").is_file():
            return folder / f"{name}.py"
    known = [path.stem for folder in folders for path in folder.glob("[!_]*.py")]
    place = task.file.place(("generator", "python"))
    raise InputError(f"there is no generators/{name}.py", place, suggest(name, known))


def load_generator(path: Path) -> Generate:
    _make_importable(path.parent)
    name = f"generators.{path.stem}_{sha256(bytes(path)).hexdigest()[:8]}"
    spec = importlib.util.spec_from_file_location(name, path)
    if spec is None:
        raise InputError("cannot be imported", Place(path))
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    try:
        # Compile from source: cached bytecode misses an edit made within the same second.
        exec(compile(path.read_bytes(), str(path), "exec"), module.__dict__)
    except (Exception, SystemExit) as error:
        raise _generator_error(error, path, "") from error
    function = getattr(module, "generate", None) or getattr(module, path.stem, None)
    if not callable(function):
        raise InputError("there is no function generate(draws)", Place(path))

    def generate(draws: Draws) -> Mapping[str, Any]:
        try:
            values = function(draws)
        except Redraw:
            raise
        except (Exception, SystemExit) as error:
            raise _generator_error(error, path, f" (item {draws.index})") from error
        if not isinstance(values, Mapping) or not all(isinstance(key, str) for key in values):
            raise InputError("generate(draws) must return a dict of named values", Place(path))
        return values

    return generate


def _make_importable(folder: Path) -> None:
    """Let a generator import the modules beside it, dropping any cached ones of the same name."""
    if folder == bundled.GENERATORS:
        return
    own, *others = generators.__path__
    generators.__path__[:] = [own, str(folder), *(each for each in others if each != str(folder))]
    for path in folder.glob("*.py"):
        if not Path(own, path.name).exists():
            sys.modules.pop(f"generators.{path.stem}", None)
            vars(generators).pop(path.stem, None)
    importlib.invalidate_caches()


def _generator_error(error: BaseException, path: Path, item: str) -> InputError:
    """An InputError that points to the failing line of a Python generator."""
    frames = traceback.extract_tb(error.__traceback__)
    lines = [frame.lineno for frame in frames if frame.filename == str(path)]
    line = lines[-1] if lines else getattr(error, "lineno", None)
    kind = "" if isinstance(error, ValueError) else f"{type(error).__name__}: "
    return InputError(f"{kind}{error}{item}", Place(path, line))


def parts_used(task: Task) -> tuple[str, ...]:
    """The parts that the task's generator uses. For a candidate, the parts that it declares."""
    if task.generator is None:
        return task.parts
    used = {(PLURALS | {"yen": "money"}).get(name, name) for name in _names_called(task)}
    return tuple(part for part in PARTS if part in used)


def _names_called(task: Task, *more_templates: Any) -> set[str]:
    names: set[str] = set()
    banks = [data for _, data, _ in bank_sources(task)]
    for source in strings_in([task.generator, task.variants, banks, *more_templates]):
        for tag in _TAG.findall(source):
            names.update(call or conversion for call, conversion in _USE.findall(tag))
    if path := generator_path(task):
        names.update(_IMPORT.findall(read_text(path)))
    return names


def strings_in(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict):
        yield from strings_in(list(value.values()))
    elif isinstance(value, list):
        for each in value:
            yield from strings_in(each)


@lru_cache(maxsize=128)
def source_digest(task: Task) -> str | None:
    """A digest of everything that decides a task's items. Equal digests mean equal items.

    None for a user's Python generator, which may read any file, and for Faker, which may change.
    """
    path, generator = generator_path(task), task.generator or {}
    if path is not None and (path.parent != bundled.GENERATORS or "options" in generator):
        return None
    prompt = task.file.data.get("prompt")
    if "fake" in _names_called(task, prompt):
        return None
    banks = [data for _, data, _ in bank_sources(task)]
    data = [task.id, generator, banks, prompt, task.variants, task.schema, task.scoring]
    return sha256(_engine_digest() + repr(data).encode("utf-8", "replace")).hexdigest()[:32]


@cache
def _engine_digest() -> bytes:
    digest = sha256(jinja2.__version__.encode())
    for folder in (Path(__file__).parent, bundled.GENERATORS):  # all code that decides items
        for path in sorted(folder.rglob("*")):
            if path.suffix in (".py", ".txt"):
                digest.update(path.relative_to(folder).as_posix().encode() + path.read_bytes())
    return digest.digest()
