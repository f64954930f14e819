"""`tasks runs`: what is on record, and moving runs out and in."""

import shlex
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from framework.cli import options as opt
from framework.errors import InputError, Place

if TYPE_CHECKING:
    from framework.load.inventory import Entry
    from framework.spec.workspace import Workspace


def runs(
    context: typer.Context,
    words: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[ID]... | remove FOLDER... | import DIR",
            help="Tasks to list (default: all), run folders to move aside, or a folder to merge.",
            autocompletion=opt.complete_runs,
            show_default=False,
        ),
    ] = None,
    name: Annotated[
        str | None,
        typer.Option("--as", metavar="NAME", help="With import: keep its model apart, as NAME."),
    ] = None,
    as_json: opt.Json = False,
    lang: opt.Lang = None,
    folder: opt.Dir = None,
) -> None:
    """List what is on record, and remove or import runs.

    `remove` moves folders to runs/removed/, from where `import` brings them back. `import` also
    takes another machine's workspace, or its runs/ folder.
    """
    workspace = opt.open_workspace(context, folder)
    action, *rest = words or [""]
    if name is not None and action != "import":
        raise InputError("--as goes with `tasks runs import DIR`")
    if action == "remove":
        _remove(workspace, rest, as_json)
    elif action == "import":
        _import(workspace, rest, name, as_json)
    else:
        _show(_entries(workspace, words or []), as_json)


def _remove(workspace: "Workspace", names: Sequence[str], as_json: bool) -> None:
    from framework.archive.moving import remove_runs
    from framework.archive.store import Archive
    from framework.report.terminal import show, show_json, word

    if not names:
        raise InputError("name the folders to remove", fix="`tasks runs` lists them.")
    for path in remove_runs(Archive(workspace.runs), names):
        if as_json:
            show_json({"folder": path.name, "path": str(path)})
        else:
            show(word("record.removed", folder=path.name, path=shlex.quote(str(Place(path)))))


def _import(workspace: "Workspace", given: Sequence[str], name: str | None, as_json: bool) -> None:
    from framework.archive.moving import import_runs
    from framework.archive.store import Archive
    from framework.report.terminal import say, warn, word
    from framework.words import listed

    if len(given) != 1:
        raise InputError("name one folder to import", fix="It is a workspace, or its runs/ folder.")
    found = import_runs(Archive(workspace.runs), Path(given[0]), name)
    if found.added:
        _show(_entries(workspace, [], set(found.added)), as_json)
    say(word("record.imported", n=f"{len(found.added):,}", known=f"{found.known:,}"))
    if found.shared:
        warn(word("record.pooled", names=listed(found.shared)))


def _entries(
    workspace: "Workspace", task_ids: Sequence[str], folders: set[str] | None = None
) -> list["Entry"]:
    from framework.load.inventory import entries
    from framework.report.terminal import warn_left_out
    from framework.results.history import History

    history = History(workspace)
    shown = [run for run in history.archive.all if not folders or run.folder.name in folders]
    recorded = dict.fromkeys(run.manifest.task for run in shown)
    for task_id in task_ids:
        if task_id not in recorded:
            workspace.task(task_id)  # refuses an unknown one
    found = {
        entry.run: entry
        for task_id in dict.fromkeys(task_ids or recorded)
        for entry in entries(history, task_id, warn_left_out)
    }
    return [found[run] for run in shown if run in found]


def _show(found: Sequence["Entry"], as_json: bool) -> None:
    from framework.report.records import show_entries

    show_entries(found, as_json)
