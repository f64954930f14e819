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
    from framework.report.items import show_item
    from framework.report.terminal import show_json
    from framework.synthesis.maker import item_maker

    task = open_workspace(context, folder).task(task_id)
    made = item_maker(task).item(item, seed=seed, noise=noise, variant=variant)
    if as_json:
        show_json(made.as_json())
    else:
        level = task.noise if noise is None else noise
        show_item(made, f"{task.id}  {task.title}  (item {item}, noise {level})")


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
    from framework.report.terminal import show_json
    from framework.synthesis.maker import item_maker

    task = open_workspace(context, folder).task(task_id)
    maker = item_maker(task)
    for index in range(count or task.size or 12):
        show_json(maker.item(index, seed=seed, noise=noise, variant=variant).as_json())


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
    from framework.execution.replies import score_file
    from framework.report.scores import show_scores
    from framework.scoring.soundness import require_sound
    from framework.synthesis.maker import item_maker

    task = open_workspace(context, folder).task(task_id)
    require_sound(task, {0: item_maker(task).item(0, seed=seed, variant=variant).answer})
    show_scores(score_file(task, file, seed=seed, noise=noise, variant=variant), as_json)
