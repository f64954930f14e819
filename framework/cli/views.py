"""Commands that show what the records say."""

from pathlib import Path
from typing import Annotated

import typer

from framework.cli import options as opt
from framework.spec.errors import InputError, Place


def list_(context: typer.Context, as_json: opt.Json = False, folder: opt.Dir = None) -> None:
    """List the tasks and their states."""
    from framework.analysis.listing import list_tasks
    from framework.report.listing import show_listing
    from framework.report.terminal import warn

    rows, errors = list_tasks(opt.open_workspace(context, folder))
    show_listing(rows, as_json)
    for error in errors:
        warn(f"Left out: {error}")


def catalog(
    context: typer.Context,
    check: Annotated[bool, typer.Option("--check", help="Compare, and write nothing.")] = False,
    as_json: opt.Json = False,
    folder: opt.Dir = None,
) -> None:
    """Rewrite catalog.md from the tasks and the records."""
    from framework.report.catalog import catalog_text
    from framework.report.terminal import say, show_json, warn
    from framework.spec.atomic import write_atomically
    from framework.spec.textfile import read_text

    workspace = opt.open_workspace(context, folder)
    text, errors = catalog_text(workspace)
    for error in errors:
        warn(f"Left out: {error}")
    path = workspace.catalog
    if not check:
        write_atomically(path, text)
    current = path.exists() and read_text(path) == text
    if as_json:
        show_json({"path": str(path), "ok": current})
    say(f"{Place(path)} is {'up to date' if current else 'out of date: run `tasks catalog`'}.")
    raise typer.Exit(0 if current else 1)


def compare(
    context: typer.Context,
    task_id: Annotated[str | None, typer.Argument(metavar="[ID]", show_default=False)] = None,
    model: Annotated[
        list[str] | None, typer.Option("--model", "-m", help="One model, or two to compare.")
    ] = None,
    variant: opt.Variants = None,
    noise: opt.NoiseLevels = None,
    seed: opt.Seed = None,
    run: Annotated[list[str] | None, typer.Option(help="A folder in runs/; give two.")] = None,
    data: Annotated[Path | None, typer.Option(help="Two models on your own documents.")] = None,
    as_json: opt.Json = False,
    folder: opt.Dir = None,
) -> None:
    """Set two models, variants, noise levels or runs side by side on the same items."""
    from framework.analysis.compare import compare_conditions, compare_runs
    from framework.archive.store import Archive
    from framework.execution.owndata import read_own_data
    from framework.report.scores import show_comparison
    from framework.report.terminal import warn

    workspace = opt.open_workspace(context, folder)
    archive = Archive(workspace.runs)
    if run:
        comparison = compare_runs(workspace, archive, run, warn)
    elif task_id:
        task = workspace.task(task_id)
        models, variants = opt.names(model, workspace.models), opt.names(variant, task.variants)
        levels = opt.numbers(noise, "--noise", 0, 3) if noise is not None else []
        if data and (levels or seed is not None or len(variants) > 1):
            raise InputError("--data compares two models: no --noise or --seed, one variant")
        variant_used = next(iter(variants), None)
        own = read_own_data(task, data, variant_used, workspace.root) if data else None
        comparison = compare_conditions(
            workspace, archive, task, models, variants, levels, seed, own
        )
    else:
        raise InputError("name a task, or give --run twice")
    show_comparison(comparison, workspace.thresholds, as_json)
