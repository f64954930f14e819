"""`tasks list`: every task's state, cached until one of its inputs changes."""

import json
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from hashlib import sha256
from pathlib import Path
from typing import Any

from framework.files import cache_dir, write_atomically
from framework.report import search
from framework.report.terminal import (
    available_width,
    local,
    say,
    show,
    show_json,
    show_table,
    warn,
    warn_left_out,
    word,
)
from framework.spec import bundled
from framework.spec.task import Task
from framework.spec.workspace import Workspace
from framework.words import both, listed, phrase

_TASK_KEYS = ("id", "title", "title_en", "family", "use", "input", "output")
_COLUMNS = ("id", "family", "use", "input", "output", "state")
_OTHER_COLUMNS_WIDTH = 90  # with less space beside them, the models' names become footnotes


def list_tasks(workspace: Workspace) -> list[dict[str, Any]]:
    """One row per task. Rows are cached, as a state needs each piloted item generated again."""
    path = cache_dir() / "states" / f"{sha256(bytes(workspace.root)).hexdigest()[:24]}.json"
    fingerprint = _fingerprint(workspace)
    with suppress(OSError, ValueError, KeyError, TypeError):
        cached = json.loads(path.read_bytes())
        if cached["fingerprint"] == fingerprint:
            rows = list(cached["rows"])
            for warning in cached["warnings"]:
                warn(warning)
            return rows
    rows, warnings, may_cache = _compute_rows(workspace)
    if may_cache:
        with suppress(OSError):
            entry = {"fingerprint": fingerprint, "rows": rows, "warnings": warnings}
            write_atomically(path, json.dumps(entry))
    return rows


def _compute_rows(workspace: Workspace) -> tuple[list[dict[str, Any]], list[str], bool]:
    """The rows, the warnings of damage, and whether the fingerprint covers all their inputs."""
    from framework.results.history import History
    from framework.results.reasons import state_reason
    from framework.results.state import task_status

    history = History(workspace)
    statuses = list(history.each_task(partial(task_status, history), warn_left_out))
    rows = [
        {
            **{key: getattr(status.task, key) for key in _TASK_KEYS},
            "state": status.state,
            "models": [result.name for result in status.results],
            "reason": state_reason(status),
            "keywords": search.keywords(status.task),
        }
        for status in statuses
    ]
    piloted = [status.task for status in statuses if status.results or status.stale]
    none_broken = len(statuses) == len(workspace.task_files)
    is_command = any(model.kind == "command" for model in workspace.models.values())
    reads_more = is_command or workspace.model_file.prompt_files
    may_cache = none_broken and not (reads_more or any(map(_may_read_elsewhere, piloted)))
    return rows, history.archive.warnings, may_cache


def _may_read_elsewhere(task: Task) -> bool:
    """Whether the items can depend on something that the fingerprint does not cover."""
    from framework.items.sources import source_digest

    sources = (task.file.data.get("schema"), *task.require_generator().get("banks", {}).values())
    files = [source for source in sources if isinstance(source, str)]
    is_outside = any(".." in file or Path(file).is_absolute() for file in files)
    return is_outside or source_digest(task) is None


def _fingerprint(workspace: Workspace) -> str:
    root, digest = workspace.root, sha256(f"{sys.version}{sys.prefix}".encode())
    folders = {bundled.TASKS, bundled.SCHEMAS, bundled.GENERATORS, Path(__file__).parent.parent}
    folders |= {root / "tasks", root / "schemas", root / "generators"}
    for path in (*_files(sorted(folders)), *filter(None, [workspace.models_path])):
        with suppress(OSError):
            digest.update(bytes(path) + path.read_bytes())
    recorded = (*workspace.runs.glob("*/*"), *workspace.runs.glob("private/*/*"))
    for path in sorted(recorded):  # append-only, and possibly huge
        with suppress(OSError):
            stat = path.stat()
            digest.update(bytes(path) + f"{stat.st_size} {stat.st_mtime_ns}".encode())
    return digest.hexdigest()


def _files(folders: list[Path]) -> Iterator[Path]:
    for folder in folders:
        yield from sorted(path for path in folder.rglob("*.*") if path.suffix != ".pyc")


def show_listing(rows: Sequence[dict[str, Any]], words: Sequence[str], as_json: bool) -> None:
    """Print the rows that the words find, as the portal's search does."""
    query = " ".join(words).strip()
    rows = [row for row in rows if search.matches(query, row["keywords"])]
    if query and not rows:
        say(word("list.no_match", words=query))
        return
    if as_json:
        for row in rows:
            show_json({key: value for key, value in row.items() if key != "keywords"})
        return
    names = [", ".join(row["models"]) for row in rows]
    notes = {}
    if available_width() < _OTHER_COLUMNS_WIDTH + max(map(len, names), default=0):
        notes = {each: f"[{at}]" for at, each in enumerate(dict.fromkeys(filter(None, names)), 1)}
    cells = [
        [*(row[key] for key in _COLUMNS), notes.get(models, models), row["title"], row["title_en"]]
        for row, models in zip(rows, names, strict=True)
    ]
    headers = {key: word(f"head.{key}") for key in (*_COLUMNS, "models", "title", "title_en")}
    # The title is what tells a newcomer the job, so one in the reader's language is dropped last.
    own, other = local(both("title", "title_en")), local(both("title_en", "title"))
    spare = [headers[key] for key in (other, "input", "output", "family", "use", own)]
    show_table(headers.values(), cells, spare=spare)
    for models, mark in notes.items():
        show(f"{mark} {models}")
    states = Counter(row["state"] for row in rows)
    counts = listed(word("list.count", n=n, state=state) for state, n in states.most_common())
    show(f"\n{word('list.total', n=len(rows), states=counts)}")
    for state, _ in states.most_common():
        show(word("meaning.means", state=state, meaning=phrase(f"meaning.{state}")), "dim")
