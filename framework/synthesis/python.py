"""Python generators: `generate(draws)` in `generators/NAME.py`."""

import importlib.util
import sys
import traceback
from collections.abc import Callable, Mapping
from hashlib import sha256
from pathlib import Path
from typing import Any

import generators
from framework.spec import bundled
from framework.spec.errors import InputError, Place, suggest
from framework.spec.task import Task
from generators._lib.draws import Draws, Redraw

Generate = Callable[[Draws], Mapping[str, Any]]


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


def _offer_neighbours(folder: Path) -> None:
    """As they are now: not as first imported, nor another workspace's of the same name."""
    if folder == bundled.GENERATORS:
        return
    own, *others = generators.__path__
    generators.__path__[:] = [own, str(folder), *(each for each in others if each != str(folder))]
    for path in folder.glob("*.py"):
        if not Path(own, path.name).exists():
            sys.modules.pop(f"generators.{path.stem}", None)
            vars(generators).pop(path.stem, None)
    importlib.invalidate_caches()


def load_generator(path: Path) -> Generate:
    _offer_neighbours(path.parent)
    name = f"generators.{path.stem}_{sha256(bytes(path)).hexdigest()[:8]}"
    spec = importlib.util.spec_from_file_location(name, path)
    if spec is None:
        raise InputError("cannot be imported", Place(path))
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    try:
        # From source: cached bytecode misses an edit made within the same second.
        exec(compile(path.read_bytes(), str(path), "exec"), module.__dict__)
    except (Exception, SystemExit) as error:
        raise _traced(error, path, "") from error
    function = getattr(module, "generate", None) or getattr(module, path.stem, None)
    if not callable(function):
        raise InputError("there is no function generate(draws)", Place(path))

    def generate(draws: Draws) -> Mapping[str, Any]:
        try:
            values = function(draws)
        except Redraw:
            raise
        except (Exception, SystemExit) as error:
            raise _traced(error, path, f" (item {draws.index})") from error
        if not isinstance(values, Mapping) or not all(isinstance(key, str) for key in values):
            raise InputError("generate(draws) must return a dict of named values", Place(path))
        return values

    return generate


def _traced(error: BaseException, path: Path, item: str) -> InputError:
    frames = traceback.extract_tb(error.__traceback__)
    lines = [frame.lineno for frame in frames if frame.filename == str(path)]
    line = lines[-1] if lines else getattr(error, "lineno", None)
    kind = "" if isinstance(error, ValueError) else f"{type(error).__name__}: "
    return InputError(f"{kind}{error}{item}", Place(path, line))
