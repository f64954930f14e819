"""A digest of everything that decides a task's items: while it is the same, so are they."""

from functools import cache, lru_cache
from hashlib import sha256
from pathlib import Path

import jinja2

from framework.spec import bundled
from framework.spec.task import Task
from framework.synthesis.banks import bank_sources
from framework.synthesis.python import generator_path


@lru_cache(maxsize=128)
def source_digest(task: Task) -> str | None:
    """None where that cannot be known: a user's Python generator may read any file."""
    path, generator = generator_path(task), task.generator or {}
    if path is not None and (path.parent != bundled.GENERATORS or "options" in generator):
        return None
    banks = [data for _, data, _ in bank_sources(task)]
    prompt = task.file.data.get("prompt")
    data = [task.id, generator, banks, prompt, task.variants, task.schema, task.scoring]
    return sha256(_engine_digest() + repr(data).encode("utf-8", "replace")).hexdigest()[:32]


@cache
def _engine_digest() -> bytes:
    digest = sha256(jinja2.__version__.encode())
    for folder in (Path(__file__).parent, bundled.GENERATORS):
        for path in sorted(folder.rglob("*")):
            if path.suffix in (".py", ".txt"):
                digest.update(path.relative_to(folder).as_posix().encode() + path.read_bytes())
    return digest.digest()
