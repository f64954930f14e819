"""Commands about one task's items."""

from pathlib import Path
from typing import Annotated

import typer

from framework.cli.options import Dir, Json, Noise, Seed, TaskId, Variant, open_workspace


def show(
    context: typer.Context,
    task_id: TaskId,
    item: Annotated[int, typer.Option(min=0, help="The item's index.")] = 0,
    noise: Noise = None,
    variant: Variant = None,
    seed: Seed = None,
    as_json: Json = False,
    folder: Dir = None,
) -> None:
    """Print one item's prompt and answer, with protected values highlighted."""
    from framework.authoring.display import show_item
    from framework.items.dataset import generated
    from framework.report.terminal import show_json

    task = open_workspace(context, folder).task(task_id)
    dataset = generated(task, seed, noise, variant)
    made = dataset.item(item)
    if as_json:
        show_json(made.as_json())
    else:
        show_item(made, f"{task.id}  {task.title}  (item {item}, noise {dataset.noise})")


def generate(
    context: typer.Context,
    task_id: TaskId,
    count: Annotated[
        int | None,
        typer.Option("-n", "--items", min=1, help="How many. Default: the task's size, or 12."),
    ] = None,
    seed: Seed = None,
    noise: Noise = None,
    variant: Variant = None,
    as_json: Annotated[bool, typer.Option("--json", hidden=True)] = True,
    folder: Dir = None,
) -> None:
    """Print items as JSON lines."""
    from framework.items.dataset import generated
    from framework.report.terminal import show_json

    task = open_workspace(context, folder).task(task_id)
    dataset = generated(task, seed, noise, variant)
    for index in range(dataset.count(count) or 12):
        show_json(dataset.item(index).as_json())


def score(
    context: typer.Context,
    task_id: TaskId,
    file: Annotated[
        Path, typer.Argument(help="JSON lines of index and reply, optionally finish_reason.")
    ],
    seed: Seed = None,
    noise: Noise = None,
    variant: Variant = None,
    as_json: Json = False,
    folder: Dir = None,
) -> None:
    """Score replies that were made elsewhere. Give the options that `generate` was given."""
    from framework.items.dataset import generated
    from framework.report.comparisons import show_scores
    from framework.results.supplied import score_file

    dataset = generated(open_workspace(context, folder).task(task_id), seed, noise, variant)
    show_scores(score_file(dataset, file), as_json)
