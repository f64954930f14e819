"""Two models, variants, noise levels or runs, set side by side on the same items."""

import json
from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import product
from pathlib import Path
from typing import Any

from framework.analysis.evidence import Condition, gather, models_on_record, recorded_scores
from framework.analysis.owncopy import OwnData
from framework.analysis.paired import Pairing, pair
from framework.analysis.tally import Scored
from framework.archive.manifest import RunKind
from framework.archive.store import Archive
from framework.scoring import Score
from framework.spec.errors import InputError, suggest
from framework.spec.task import Task
from framework.spec.workspace import Workspace


@dataclass(frozen=True, slots=True)
class Answer:
    expected: Any
    score: Score

    @classmethod
    def of(cls, scored: Scored) -> "Answer":
        return cls(scored.item.answer, scored.score)


@dataclass(frozen=True, slots=True)
class Comparison:
    task: Task
    source: str  # pilot, run or the records of two run folders
    pairing: Pairing
    flipped: list[tuple[int, Answer, Answer]]


Side = tuple[str, dict[int, Answer]]


def compare_conditions(
    workspace: Workspace,
    archive: Archive,
    task: Task,
    models: list[str],
    variants: list[str],
    levels: list[int],
    seed: int | None = None,
    data: OwnData | None = None,
) -> Comparison:
    """From `run` records, or from the pilot if that has more items in common."""
    runs = [run for run in archive.runs(task.id) if run.manifest.kind != "sweep"]
    known = {model.name: model for model in models_on_record(workspace, runs)}
    for name in models:
        if name not in known:
            fix = suggest(name, known) or f"Run `tasks run {task.id} --model {name}` first."
            raise InputError(f"there are no records of '{name}' on {task.id}", fix=fix)
    models = models or list(known)
    variants = [task.variant(name) for name in variants] or [task.default_variant]
    axes: tuple[list[Any], ...] = (models, variants, levels or [0 if data else task.noise])
    if len(sides := list(product(*axes))) != 2:
        problem = f"that makes {len(sides)} sides (models: {', '.join(models) or 'none'}), not two"
        fix = "Give two of one thing: --model A --model B, --variant a,b, --noise 0,3 or two --run."
        raise InputError(problem, fix=fix)
    axis = next(at for at, values in enumerate(axes) if len(values) == 2)

    def side(kind: RunKind, key: tuple[Any, ...]) -> Side:
        answers: dict[int, Answer] = {}

        def keep(_: object, scored: Scored) -> None:
            if scored.fault is None:
                answers[scored.item.index] = Answer.of(scored)

        condition = Condition.default(kind, task, known[key[0]])
        condition = replace(condition, variant=key[1], noise=key[2], data=data)
        gather(archive, condition if seed is None else replace(condition, seed=seed), on_reply=keep)
        return f"noise {key[2]}" if axis == 2 else key[axis], answers

    # A pilot has one condition. Items that noise left alone would put one reply on both sides.
    kinds: tuple[RunKind, ...] = ("run",)
    as_piloted = ([task.default_variant], [task.noise], None)
    if (variants, axes[2], data) == as_piloted and seed in (None, task.seed):
        kinds += ("pilot",)
    found = [_compare(task, kind, side(kind, sides[0]), side(kind, sides[1])) for kind in kinds]
    return _require_items(max(found, key=lambda comparison: comparison.pairing.items))


def compare_runs(
    workspace: Workspace, archive: Archive, names: list[str], warn: Callable[[str], None]
) -> Comparison:
    """Against the answers on record, so that a run from before a change can still be compared."""
    runs = {run.folder.name: run for run in archive.all}
    chosen = [Path(name).name for name in names]
    for name in chosen:
        if name not in runs:
            raise InputError(f"there is no run '{name}' in runs/", fix=suggest(name, runs))
    if len(set(chosen)) != 2 or len(chosen) != 2:
        raise InputError("give --run twice, with two different runs")
    first, second = (runs[name] for name in chosen)
    if (
        len({(run.manifest.task, run.manifest.seed, run.manifest.data) for run in (first, second)})
        > 1
    ):
        raise InputError("these runs are not of the same task, seed and documents")
    task = workspace.task(first.manifest.task)
    if first.manifest.data is not None:  # rows may have moved, and answers been corrected
        fix = f"Use `tasks compare {task.id} --data FILE --model A --model B`."
        raise InputError("these runs are of your own documents", fix=fix)
    sides = [
        (
            run.folder.name,
            {s.item.index: Answer.of(s) for s in recorded_scores(task, run) if not s.fault},
        )
        for run in (first, second)
    ]
    for run, (name, answers) in zip((first, second), sides, strict=True):
        if len(answers) < run.manifest.items:
            warn(
                f"{name} holds {len(answers):,} of its {run.manifest.items:,} replies, as a "
                "resumed or interrupted run does. --model compares every current reply."
            )
    # A rewritten text carries its noise, so there the answers of the same item may differ.
    if task.scoring != "text" or first.manifest.noise == second.manifest.noise:
        for index in sides[0][1].keys() & sides[1][1].keys():
            if (
                len({json.dumps(answers[index].expected, sort_keys=True) for _, answers in sides})
                > 1
            ):
                raise InputError(f"item {index} has another answer in each run: the task changed")
    return _require_items(_compare(task, "runs", *sides))


def _compare(task: Task, source: str, first: Side, second: Side) -> Comparison:
    ours, theirs = first[1], second[1]
    pairing = pair(
        first[0],
        {index: answer.score.outcome for index, answer in ours.items()},
        second[0],
        {index: answer.score.outcome for index, answer in theirs.items()},
    )
    flipped = [(at, ours[at], theirs[at]) for at in sorted(pairing.wins + pairing.losses)]
    return Comparison(task, source, pairing, flipped)


def _require_items(comparison: Comparison) -> Comparison:
    pairing = comparison.pairing
    if not pairing.items:
        problem = f"{pairing.first} and {pairing.second} have no current replies to the same items"
        raise InputError(problem, fix=f"Run both with `tasks run {comparison.task.id}` first.")
    return comparison
