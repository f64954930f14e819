"""Pinned digests of items, so that a changed word list or dependency cannot pass unseen."""

import json
from collections.abc import Container, Iterable, Sequence
from hashlib import sha256
from pathlib import Path

from framework.spec import bundled
from framework.spec.atomic import write_atomically
from framework.spec.errors import InputError, Place
from framework.spec.task import Task
from framework.spec.textfile import read_text
from framework.spec.workspace import Workspace
from framework.synthesis.banks import bank_sources
from framework.synthesis.digest import case_digest, item_digest
from framework.synthesis.maker import item_maker

FILE_NAME = "frozen.json"
WORD_LISTS = "(word lists)"

_CASES = 12  # in every variant and at every noise level
_ITEMS = 73  # the most that a pilot takes by itself


def _digest(pieces: Iterable[str]) -> str:
    return sha256("\0".join(pieces).encode()).hexdigest()[:32]


def task_digest(task: Task) -> str:
    maker = item_maker(task)
    cases = [case_digest(maker, index) for index in range(_CASES)]
    items = [item_digest(maker.item(index)) for index in range(_CASES, task.size or _ITEMS)]
    # A rare phrase may be in none of these items, so the banks count too.
    return _digest([*cases, *items, *(json.dumps(data) for _, data, _ in bank_sources(task))])


def word_list_digest() -> str:
    paths = sorted((bundled.GENERATORS / "_lib" / "words").glob("*.txt"), key=lambda p: p.name)
    lines = (line for path in paths for line in read_text(path).split("\n"))
    return _digest(" ".join(line.split()) for line in lines if line.strip() and line[0] != "#")


def read_frozen(path: Path) -> dict[str, str]:
    if not path.exists():
        return {}
    try:
        return dict(json.loads(read_text(path)))
    except (ValueError, TypeError) as error:
        fix = "Restore it, or delete it and run `tasks freeze`."
        raise InputError(f"not a table of digests: {error}", Place(path), fix) from error


def freeze_workspace(
    workspace: Workspace, write: bool, task_ids: Sequence[str] = ()
) -> dict[str, str]:
    """Each task against its pin: same, changed, new, gone or broken. Other pins stay as they are.

    A workspace with no pins of its own is held to those that the bundled tasks shipped with.
    A broken task keeps its pin; when writing, its error is raised after the rest are pinned.
    """
    path = workspace.root / "tasks" / FILE_NAME
    pinned = read_frozen(path) or read_frozen(bundled.TASKS / FILE_NAME)
    tasks, broken = _named(workspace, task_ids, pinned) if task_ids else workspace.tasks()
    digests = {}
    for task in tasks:
        try:
            if task.generator is not None:
                digests[task.id] = task_digest(task)
        except InputError as error:
            broken[task.id] = error
    if not task_ids or WORD_LISTS in task_ids:
        digests[WORD_LISTS] = word_list_digest()
    gone = sorted(set(task_ids or pinned) - digests.keys() - broken.keys())
    if write:
        kept = {name: digest for name, digest in pinned.items() if name not in gone}
        order = kept | digests if task_ids else digests | kept
        write_atomically(path, json.dumps(order | digests, ensure_ascii=False, indent=2) + "\n")
        if broken:
            problem = "\n".join(map(str, broken.values()))
            raise InputError(problem, fix=f"Every other task{' named' * bool(task_ids)} is pinned.")
    states = dict.fromkeys(gone, "gone")
    for name, digest in digests.items():
        states[name] = (
            "new" if name not in pinned else "same" if pinned[name] == digest else "changed"
        )
    return states | dict.fromkeys(broken, "broken")


def _named(
    workspace: Workspace, task_ids: Sequence[str], pinned: Container[str]
) -> tuple[list[Task], dict[str, InputError]]:
    """As `Workspace.tasks`. An unknown id or a candidate is refused, unless it has a pin."""
    tasks, broken = [], {}
    for name in dict.fromkeys(task_ids):
        if name == WORD_LISTS or (name in pinned and name not in workspace.task_files):
            continue
        try:
            task = workspace.task(name)
        except InputError as error:
            if name not in workspace.task_files:
                raise
            broken[name] = error
            continue
        if task.generator is None and name not in pinned:
            item_maker(task)  # refuses a candidate
        tasks.append(task)
    return tasks, broken
