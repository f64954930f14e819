"""Several audits at once, one process a core."""

import os
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from framework.spec import bundled
from framework.spec.errors import InputError
from framework.spec.workspace import Workspace
from framework.synthesis.audit import Problem, audit


def _audit_one(root: Path, count: int | None, task_id: str) -> list[Problem] | None:
    try:
        task = Workspace(root).task(task_id)
    except InputError as error:
        return [Problem("file", str(error))]
    return None if task.generator is None else audit(task, count)


def _audit_named(
    workspace: Workspace, task_ids: Sequence[str], count: int | None
) -> Iterator[tuple[str, list[Problem]]]:
    """A named task that does not load is bad input, raised once the others are audited."""
    errors = []
    for task_id in task_ids:
        try:
            task = workspace.task(task_id)
        except InputError as error:
            errors.append(error)
        else:
            yield task.id, audit(task, count)
    if errors:
        raise InputError("\n".join(map(str, errors)))


def audit_tasks(
    workspace: Workspace, task_ids: Sequence[str], count: int | None
) -> Iterator[tuple[str, list[Problem]]]:
    """With no ids: every task but the candidates, a file that does not load being a problem."""
    if task_ids:
        yield from _audit_named(workspace, task_ids, count)
        return
    files = workspace.task_files
    # The workspace's own come first: they are what the user is waiting for.
    everything = sorted(files, key=lambda name: (files[name][0].parent == bundled.TASKS, name))
    with ProcessPoolExecutor(min(8, os.cpu_count() or 1)) as pool:
        results = pool.map(partial(_audit_one, workspace.root, count), everything)
        for task_id, problems in zip(everything, results, strict=True):
            if problems is not None:
                yield task_id, problems
