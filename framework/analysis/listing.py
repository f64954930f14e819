"""Every task's state for `tasks list`, remembered while nothing that decides it has changed."""

import json
import sys
from collections.abc import Iterator
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Any

from framework.spec import bundled
from framework.spec.atomic import write_atomically
from framework.spec.cache import cache_dir
from framework.spec.workspace import Workspace

Listing = tuple[list[dict[str, Any]], list[str]]  # rows, and the errors of broken tasks


def list_tasks(workspace: Workspace) -> Listing:
    """A state takes seconds to derive: it rests on making each piloted item again."""
    path = cache_dir() / "states" / f"{sha256(bytes(workspace.root)).hexdigest()[:24]}.json"
    fingerprint = _fingerprint(workspace)
    with suppress(OSError, ValueError, KeyError, TypeError):
        remembered = json.loads(path.read_bytes())
        if remembered["fingerprint"] == fingerprint:
            return remembered["rows"], []
    rows, errors, self_contained = _derive(workspace)
    if self_contained and not errors:
        with suppress(OSError):
            write_atomically(path, json.dumps({"fingerprint": fingerprint, "rows": rows}))
    return rows, errors


def _derive(workspace: Workspace) -> tuple[list[dict[str, Any]], list[str], bool]:
    from framework.analysis.status import all_statuses
    from framework.archive.store import Archive

    statuses, broken = all_statuses(workspace, Archive(workspace.runs))
    rows = [
        {
            **{key: getattr(status.task, key) for key in ("id", "title", "family", "use")},
            "input": status.task.input,
            "output": status.task.output,
            "state": status.state,
            "models": [each.entrant.name for each in status.models],
            "reason": status.reason,
        }
        for status in statuses
    ]
    self_contained = not any(
        _may_read_elsewhere(status.task.file.data, status.task.file.path)
        for status in statuses
        if status.models or status.stale
    )
    return rows, [str(error) for error in broken.values()], self_contained


def _may_read_elsewhere(data: Any, path: Path) -> bool:
    """Whether the items can depend on a file that the fingerprint does not cover."""
    generator = data.get("generator") or {}
    sources = (data.get("schema"), *generator.get("banks", {}).values())
    files = [source for source in sources if isinstance(source, str)]
    return any(".." in file or Path(file).is_absolute() for file in files) or (
        "python" in generator and (path.parent != bundled.TASKS or "options" in generator)
    )


def _fingerprint(workspace: Workspace) -> str:
    root, digest = workspace.root, sha256(f"{sys.version}{sys.prefix}".encode())
    folders = {bundled.TASKS, bundled.SCHEMAS, bundled.GENERATORS, Path(__file__).parent.parent}
    folders |= {root / "tasks", root / "schemas", root / "generators"}
    for path in (*_files(sorted(folders)), *filter(None, [workspace.models_path])):
        with suppress(OSError):
            digest.update(bytes(path) + path.read_bytes())
    for path in sorted(workspace.runs.glob("*/*")):  # append-only, and possibly huge
        with suppress(OSError):
            stat = path.stat()
            digest.update(bytes(path) + f"{stat.st_size} {stat.st_mtime_ns}".encode())
    return digest.hexdigest()


def _files(folders: list[Path]) -> Iterator[Path]:
    for folder in folders:
        yield from sorted(path for path in folder.rglob("*.*") if path.suffix != ".pyc")
