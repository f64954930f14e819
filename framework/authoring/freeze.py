"""Pinned digests of items, so that a changed word list or dependency is noticed."""

import json
import sys
from collections.abc import Container, Iterable, Sequence
from hashlib import sha256
from pathlib import Path

from framework.errors import InputError, Place
from framework.files import read_text, write_atomically
from framework.items.item import Item
from framework.items.maker import ItemMaker, item_maker
from framework.items.sources import bank_sources
from framework.spec import bundled
from framework.spec.task import NOISE_LEVELS, Task, read_task
from framework.spec.workspace import Workspace

_FILE_NAME = "frozen.json"
_WORD_LISTS = "(word lists)"

_CASES = 12  # items that are pinned in every variant and at every noise level
_ITEMS = 73  # the most that a pilot takes by itself


def freeze_workspace(
    workspace: Workspace, write: bool, task_ids: Sequence[str] = ()
) -> dict[str, str]:
    """Return each task's state against its pin: same, changed, new, gone or broken.

    With `write`, also update the pins of these tasks. A broken task keeps its pin, and its error
    is raised after the rest are pinned. A workspace without pins uses the bundled ones.
    """
    path = workspace.root / "tasks" / _FILE_NAME
    pinned = _read_frozen(path) or _read_frozen(bundled.TASKS / _FILE_NAME)
    tasks, broken = _named_tasks(workspace, task_ids, pinned) if task_ids else workspace.tasks()
    digests = {}
    for task in tasks:
        try:
            if task.generator is not None:
                digests[task.id] = _task_digest(task)
        except InputError as error:
            broken[task.id] = error
    if not task_ids or _WORD_LISTS in task_ids:
        digests[_WORD_LISTS] = word_list_digest()
    gone = sorted(set(task_ids or pinned) - digests.keys() - broken.keys())
    if write:
        kept = {name: digest for name, digest in pinned.items() if name not in gone}
        order = kept | digests if task_ids else digests | kept
        write_atomically(path, json.dumps(order | digests, ensure_ascii=False, indent=2) + "\n")
        if broken:
            problem = "\n".join(map(str, broken.values()))
            others = "task named" if task_ids else "task"
            raise InputError(problem, fix=f"Every other {others} is pinned.")
    states = dict.fromkeys(gone, "gone")
    for name, digest in digests.items():
        if name not in pinned:
            states[name] = "new"
        else:
            states[name] = "same" if pinned[name] == digest else "changed"
    return states | dict.fromkeys(broken, "broken")


def _named_tasks(
    workspace: Workspace, task_ids: Sequence[str], pinned: Container[str]
) -> tuple[list[Task], dict[str, InputError]]:
    """Load the named tasks, like `Workspace.tasks`. An unknown id or a candidate needs a pin."""
    tasks, broken = [], {}
    for name in dict.fromkeys(task_ids):
        if name == _WORD_LISTS or (name in pinned and name not in workspace.task_files):
            continue
        try:
            task = workspace.task(name)
        except InputError as error:
            if name not in workspace.task_files:
                raise
            broken[name] = error
            continue
        if task.generator is None and name not in pinned:
            task.require_generator()
        tasks.append(task)
    return tasks, broken


def _read_frozen(path: Path) -> dict[str, str]:
    if not path.exists():
        return {}
    try:
        return dict(json.loads(read_text(path)))
    except (ValueError, TypeError) as error:
        fix = "Restore it, or delete it and run `tasks freeze`."
        raise InputError(f"not a table of digests: {error}", Place(path), fix) from error


def _task_digest(task: Task) -> str:
    maker = item_maker(task)
    cases = [case_digest(maker, index) for index in range(_CASES)]
    items = [_item_digest(maker.item(index)) for index in range(_CASES, task.size or _ITEMS)]
    # A rare phrase may be in none of these items, so the banks count too.
    return _digest([*cases, *items, *(json.dumps(data) for _, data, _ in bank_sources(task))])


def case_digest(maker: ItemMaker, index: int) -> str:
    """One digest over an item's variants and noise levels."""
    truth = maker.truth(index)
    forms = [maker.write(truth, 0, variant) for variant in maker.task.variants]
    forms += maker.write_levels(truth, NOISE_LEVELS[1:])
    return sha256("".join(map(_item_digest, forms)).encode()).hexdigest()[:16]


def _item_digest(item: Item) -> str:
    return sha256(json.dumps(item.as_json()).encode()).hexdigest()[:16]


def word_list_digest() -> str:
    paths = sorted((bundled.GENERATORS / "_lib" / "words").glob("*.txt"), key=lambda p: p.name)
    lines = (line for path in paths for line in read_text(path).split("\n"))
    return _digest(" ".join(line.split()) for line in lines if line.strip() and line[0] != "#")


def _digest(pieces: Iterable[str]) -> str:
    return sha256("\0".join(pieces).encode()).hexdigest()[:32]


if __name__ == "__main__":  # the audit compares these digests with those of its own process
    _maker = ItemMaker(read_task(Path(sys.argv[1])))
    # In reverse order, to reveal an item that depends on those made before it.
    _digests = [case_digest(_maker, index) for index in reversed(range(int(sys.argv[2])))]
    print("\n" + json.dumps(_digests[::-1]))
