"""Two models, variants, noise levels or runs, set side by side on the same items."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from typing import NamedTuple

from framework.archive.format import RunKind
from framework.archive.store import Run
from framework.errors import InputError, suggest
from framework.items.dataset import Dataset
from framework.reply import Notify
from framework.results.history import History
from framework.results.result import Condition, Result
from framework.results.statistics import Pairing, pair
from framework.scoring import Score, task_rule
from framework.spec.task import Task
from framework.targets.setup import Setup


class Flip(NamedTuple):
    """An item that only one side got right."""

    item: int
    first: Score
    second: Score


@dataclass(frozen=True, slots=True)
class Comparison:
    task: Task
    source: str  # `pilot`, `run`, or `runs` for two run folders
    pairing: Pairing
    flipped: list[Flip]
    results: dict[str, Result]  # by side, if it may add up several runs


class _Side(NamedTuple):
    name: str
    scores: dict[int, Score]
    result: Result | None = None


def compare_conditions(
    history: History, names: Sequence[str], datasets: Sequence[Dataset]
) -> Comparison:
    """Compare two models on one dataset, or one model on two. No names means all on record."""
    task = datasets[0].task
    runs = [run for run in history.archive.runs(task.id) if run.manifest.kind != "sweep"]
    known = {setup.name: setup for setup in history.setups(runs)}
    for name in names:
        if name not in known:
            fix = suggest(name, known) or f"Run `tasks run {task.id} --model {name}` first."
            raise InputError(f"there are no records of '{name}' on {task.id}", fix=fix)
    names = names or list(known)
    sides = list(product([known[name] for name in names], datasets))
    if len(sides) != 2:
        problem = f"that makes {len(sides)} sides (models: {', '.join(names) or 'none'}), not two"
        fix = "Give two of one thing: --model A --model B, --variant a,b, --noise 0,3 or two --run."
        raise InputError(problem, fix=fix)

    def side(kind: RunKind, setup: Setup, dataset: Dataset) -> _Side:
        result, scores = history.result(Condition(kind, setup, dataset)), {}
        for attempt in history.attempts(result.condition):
            if not attempt.scored.fault:
                scores[attempt.item.index] = attempt.scored.score
        if len(names) == 2:
            return _Side(setup.name, scores, result)
        by_variant = datasets[0].variant != datasets[1].variant
        return _Side(dataset.variant if by_variant else f"noise {dataset.noise}", scores, result)

    # The pilots are used instead of the runs if they have more items in common.
    kinds: list[RunKind] = ["run", "pilot"] if all(d.is_default for d in datasets) else ["run"]
    found = [_compare(task, kind, side(kind, *sides[0]), side(kind, *sides[1])) for kind in kinds]
    return _require_items(max(found, key=lambda comparison: comparison.pairing.items))


def compare_runs(history: History, folders: Sequence[str], warn: Notify) -> Comparison:
    """Compare two run folders by their recorded answers, so that stale runs can be compared too."""
    first, second = _two_runs(history, folders)
    task = history.workspace.task(first.manifest.task)
    if first.manifest.data is not None:  # rows may have moved, and answers been corrected
        fix = f"Use `tasks compare {task.id} --data FILE --model A --model B`."
        raise InputError("these runs are of your own documents", fix=fix)
    sides, answers = [], []
    for run in (first, second):
        name = run.folder.name
        replies = {
            each.record.index: each for each in history.as_recorded(task, run) if not each.fault
        }
        if len(replies) < run.manifest.items:
            warn(
                f"{name} holds {len(replies):,} of its {run.manifest.items:,} replies, as a "
                "resumed or interrupted run does. --model compares every current reply."
            )
        sides.append(_Side(name, {index: each.score for index, each in replies.items()}))
        answers.append({index: each.record.expected for index, each in replies.items()})
    # A rewritten text carries its noise, so there the answers of the same item may differ.
    if not task_rule(task).rewrites or first.manifest.noise == second.manifest.noise:
        for index in answers[0].keys() & answers[1].keys():
            if len({json.dumps(each[index], sort_keys=True) for each in answers}) > 1:
                raise InputError(f"item {index} has another answer in each run: the task changed")
    return _require_items(_compare(task, "runs", *sides))


def _two_runs(history: History, folders: Sequence[str]) -> list[Run]:
    runs = {run.folder.name: run for run in history.archive.all}
    names = [Path(folder).name for folder in folders]
    for name in names:
        if name not in runs:
            raise InputError(f"there is no run '{name}' in runs/", fix=suggest(name, runs))
    if len(set(names)) != 2 or len(names) != 2:
        raise InputError("give --run twice, with two different runs")
    first, second = (runs[name].manifest for name in names)
    if (first.task, first.seed, first.data) != (second.task, second.seed, second.data):
        raise InputError("these runs are not of the same task, seed and documents")
    return [runs[name] for name in names]


def _compare(task: Task, source: str, first: _Side, second: _Side) -> Comparison:
    ours, theirs = (
        {index: score.outcome for index, score in side.scores.items()} for side in (first, second)
    )
    pairing = pair(first.name, ours, second.name, theirs)
    flipped = sorted(pairing.wins + pairing.losses)
    flips = [Flip(at, first.scores[at], second.scores[at]) for at in flipped]
    results = {side.name: side.result for side in (first, second) if side.result}
    return Comparison(task, source, pairing, flips, results)


def _require_items(comparison: Comparison) -> Comparison:
    pairing = comparison.pairing
    if not pairing.items:
        problem = f"{pairing.first} and {pairing.second} have no current replies to the same items"
        raise InputError(problem, fix=f"Run both with `tasks run {comparison.task.id}` first.")
    return comparison
