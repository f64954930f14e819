"""Two sides on the same items. A side is a setup on a dataset, or a run with its resumed parts."""

import json
import math
from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal, NamedTuple

from framework.archive.store import Run
from framework.errors import InputError, suggest
from framework.items.dataset import Dataset
from framework.reply import Notify
from framework.results.history import History, recorded_asker
from framework.results.result import Condition, Result
from framework.results.statistics import SIGNIFICANCE, Pairing, mcnemar, pair
from framework.results.trials import GIVEN_AWAY, Marks, first_of_each, marks_of
from framework.scoring import Outcome, Score, task_rule
from framework.spec.task import Task
from framework.targets.setup import Setup

_MISS: Outcome = "wrong"


class Flip(NamedTuple):
    """An item that only one side got right."""

    item: int
    first: Score
    second: Score
    name: str = ""  # of an own document


@dataclass(frozen=True, slots=True)
class Comparison:
    task: Task
    source: str  # `pilot`, `run`, `pooled` for both, or `runs` for run folders
    pairing: Pairing
    trials: Pairing  # of the items that are new evidence; it alone decides which is better
    better: str | None
    flipped: list[Flip]
    given_away: int  # items that are left out, as an example of either side shows them
    unanswered: dict[str, int]  # by side: its errors on items that the other side answered
    results: dict[str, Result]  # by side, if it may add up several runs
    supplied: list[str]  # the sides whose replies were made elsewhere
    # From the first side to the second, on the trials. An error of the second is a miss here.
    change: Pairing
    unsent: int  # items that the first answered, and that the second was due but never sent
    is_cut_short: bool  # the second side's last evaluation was stopped

    @property
    def data(self) -> str | None:
        """The name of the own documents that were compared on, if any were."""
        return next((each.dataset.name for each in self.results.values()), None)

    @property
    def gate(self) -> Literal["regressed", "unsent", "cut_short", "few", "held"]:
        """A gate that could not have failed has shown nothing."""
        if self.has_regressed:
            return "regressed"
        if self.unsent or self.is_cut_short:
            return "unsent" if self.unsent else "cut_short"
        return "held" if mcnemar(self.change.items, 0) < SIGNIFICANCE else "few"

    @property
    def passes(self) -> bool:
        return self.gate == "held"

    @property
    def has_regressed(self) -> bool:
        return len(self.change.wins) > len(self.change.losses) and self.change.p < SIGNIFICANCE


@dataclass(slots=True)
class _Side:
    name: str
    noise: int
    is_supplied: bool
    due: Container[int]  # the items that should have been sent
    is_cut_short: bool
    result: Result | None = None
    scores: dict[int, Score] = field(default_factory=dict)  # errors too, until there is a reply
    answers: dict[int, Any] = field(default_factory=dict)
    marks: dict[int, Marks] = field(default_factory=dict)

    def add(self, index: int, score: Score, answer: Any) -> None:
        if index not in self.scores or self.scores[index].outcome == "error":
            self.scores[index], self.answers[index] = score, answer

    def outcomes(self, indexes: Iterable[int]) -> dict[int, Outcome]:
        found = {index: self.scores[index].outcome for index in indexes}
        return {index: each for index, each in found.items() if each != "error"}


def recorded_names(history: History, task: Task) -> list[str]:
    return [setup.name for setup in history.setups(_runs(history, task))]


def compare_conditions(history: History, sides: Sequence[tuple[str, Dataset]]) -> Comparison:
    """Compare two sides, each a model's name and a dataset."""
    named = {name: _setup(history, dataset.task, name) for name, dataset in sides}
    if len(sides) != 2:
        problem = f"that makes {len(sides)} sides (models: {', '.join(named) or 'none'}), not two"
        fix = (
            "Give two of one thing: --model A --model B, --variant a,b, --noise 0,3, "
            "--paper text,fax or two --run. To vary several at once: "
            "--side A,noise=0 --side B,noise=3."
        )
        raise InputError(problem, fix=fix)
    task = sides[0][1].task
    setups = [named[name] for name, _ in sides]
    facts = [(name, n.variant, f"noise {n.noise}", n.paper) for name, n in sides]
    if setups[0] is setups[1] and facts[0][1:] == facts[1][1:]:
        raise InputError("the two sides are the same")
    differing = [each for each in zip(*facts, strict=True) if each[0] != each[1]]
    names = [", ".join(each) for each in zip(*differing, strict=True)]
    runs = [Condition("run", setup, side[1]) for setup, side in zip(setups, sides, strict=True)]
    sources = {"run": runs}
    if history.archive.runs(task.id, "pilot") and all(each.dataset.is_default for each in runs):
        sources["pilot"] = [Condition("pilot", each.setup, each.dataset) for each in runs]
        sources["pooled"] = [each.pool for each in runs]
    # The first source that has the most items in common.
    found = [
        _compare(task, source, *(_side(history, *each) for each in zip(names, two, strict=True)))
        for source, two in sources.items()
    ]
    return _require_items(max(found, key=lambda comparison: comparison.pairing.items))


def compare_runs(
    history: History, folders: Sequence[str], names: Sequence[str], warn: Notify
) -> Comparison:
    """Compare a run with another, or with a model. A run is scored by the answers that it holds."""
    runs = _named_runs(history, folders)
    names = names if len(runs) < 2 else []
    if len(runs) + len(names) != 2:
        raise InputError("give --run twice, with two different runs, or once with one --model")
    asked = runs[0].manifest
    task = history.workspace.task(asked.task)
    if asked.data is not None:  # rows may have moved, and answers been corrected
        fix = f"Use `tasks compare {task.id} --data FILE --model A --model B`."
        raise InputError("these runs are of your own documents", fix=fix)
    parts = [_parts(history, run) for run in runs]
    if len(runs) == 2 and runs[1] in parts[0]:
        parts = [[run] for run in runs]
    sides = [_run_side(history, task, each, warn) for each in parts]
    for name in names:
        dataset = recorded_asker(task, asked).dataset
        sides.append(
            _side(history, name, Condition("run", _setup(history, task, name), dataset).pool)
        )
    first, second = sides
    # A rewritten text carries its noise, so there the answers of the same item may differ.
    if not task_rule(task).rewrites or first.noise == second.noise:
        for index in first.answers.keys() & second.answers.keys():
            if len({json.dumps(each.answers[index], sort_keys=True) for each in sides}) > 1:
                raise InputError(f"item {index} has another answer in each run: the task changed")
    return _require_items(_compare(task, "runs", first, second))


def _runs(history: History, task: Task) -> list[Run]:
    return [run for run in history.archive.runs(task.id) if not run.manifest.timed]


def _setup(history: History, task: Task, name: str) -> Setup:
    """The setup of this name. `NAME@REVISION` is as the last run of that revision recorded it."""
    runs = _runs(history, task)
    known = {setup.name: setup for setup in history.setups(runs)}
    if name in known:
        return known[name]
    revisions = {f"{each.name}@{each.model.revision}": each for each in known.values()}
    for run in reversed(runs):
        model = run.manifest.model
        if (key := f"{model.name}@{model.revision}") not in revisions and history.has_reply(run):
            revisions[key] = Setup(model)
    if name in revisions:
        return revisions[name]
    if same := [each for each in revisions if each.rpartition("@")[0] == name.rpartition("@")[0]]:
        fix = f"On record: {', '.join(sorted(same))}."
    else:
        fix = suggest(name, known) or f"Run `tasks run {task.id} --model {name}` first."
    raise InputError(f"there are no records of '{name}' on {task.id}", fix=fix)


def _side(history: History, name: str, condition: Condition) -> _Side:
    result = history.result(condition)
    facts = (condition.dataset.noise, result.is_supplied, {*result.wanted}, result.is_cut_short)
    side = _Side(name, *facts, result, marks=result.marks)
    for _, item, scored in history.attempts(condition):
        side.add(item.index, scored.score, item.answer)
    return side


def _parts(history: History, run: Run) -> list[Run]:
    """The run, then all that it resumed or that resumed it, directly or not."""
    found, runs = [run], history.archive.runs(run.manifest.task)
    for part in found:
        found += [
            each
            for each in runs
            if each not in found
            and (
                each.folder.name in part.manifest.resumes
                or part.folder.name in each.manifest.resumes
            )
        ]
    return found


def _run_side(history: History, task: Task, parts: Sequence[Run], warn: Notify) -> _Side:
    name, asked = parts[0].folder.name, parts[0].manifest
    due = range(asked.due)
    side = _Side(name, asked.noise, asked.model.is_supplied, due, parts[0].is_unfinished)
    for run in parts:
        for record, score, *_ in history.as_recorded(task, run):
            if run is parts[0] or record.index < (asked.due or math.inf):
                side.add(record.index, score, record.expected)
    if (replies := len(side.outcomes(side.scores))) < asked.due:
        warn(
            f"{name} holds {replies:,} of its {asked.items:,} replies, as an interrupted run does, "
            "or one that an earlier release resumed. --model compares every current reply."
        )
    if asked.variant in task.variants:
        asker = recorded_asker(task, asked)
        side.marks = {
            at: marks_of(asker.dataset, asker.dataset.item(at), asker) for at in side.scores
        }
    return side


def _named_runs(history: History, folders: Sequence[str]) -> list[Run]:
    runs = {run.folder.name: run for run in history.archive.all}
    names = list(dict.fromkeys(Path(folder).name for folder in folders))
    for name in names:
        if name not in runs:
            raise InputError(f"there is no run '{name}' in runs/", fix=suggest(name, runs))
    manifests = [runs[name].manifest for name in names]
    if len({(each.task, each.seed, each.data) for each in manifests}) > 1:
        raise InputError("these runs are not of the same task, seed and documents")
    return [runs[name] for name in names]


def _compare(task: Task, source: str, first: _Side, second: _Side) -> Comparison:
    both = sorted(first.scores.keys() & second.scores.keys())
    marks = {at: first.marks.get(at, ()) + second.marks.get(at, ()) for at in both}
    fair = [at for at in both if GIVEN_AWAY not in marks[at]]
    new = first_of_each(marks.items(), set())
    pairing, trials = (
        pair(first.name, first.outcomes(each), second.name, second.outcomes(each))
        for each in (fair, new)
    )
    better, unanswered = None, {}
    leads = (
        (first, second, trials.wins, trials.losses),
        (second, first, trials.losses, trials.wins),
    )
    for side, other, wins, losses in leads:
        if errors := other.outcomes(fair).keys() - side.outcomes(fair).keys():
            unanswered[side.name] = len(errors)
        # A side must lead even with its errors as misses, or failing on hard items would pay.
        lost = len(losses) + sum(other.scores[at].outcome == "correct" for at in errors & {*new})
        if len(wins) > lost and mcnemar(len(wins), lost) < SIGNIFICANCE:
            better = side.name
    flipped = sorted(pairing.wins + pairing.losses)
    own = first.result.dataset if first.result and first.result.dataset.name else None
    flips = [
        Flip(at, first.scores[at], second.scores[at], own.item(at).name if own else "")
        for at in flipped
    ]
    results = {side.name: side.result for side in (first, second) if side.result}
    given_away = len(both) - len(fair)
    supplied = [side.name for side in (first, second) if side.is_supplied]
    later = dict.fromkeys(new, _MISS) | second.outcomes(new)
    change = pair(first.name, first.outcomes(new), second.name, later)
    unsent = sum(at in second.due for at in first.outcomes(first.scores.keys() - both))
    found = (better, flips, given_away, unanswered, results, supplied, change, unsent)
    return Comparison(task, source, pairing, trials, *found, second.is_cut_short)


def _require_items(comparison: Comparison) -> Comparison:
    pairing = comparison.pairing
    if not pairing.items:
        problem = f"{pairing.first} and {pairing.second} have no current replies to the same items"
        problem += f" of {comparison.data}" if comparison.data else ""
        fix = (
            f"Run both with `tasks run {comparison.task.id}`, with the options that you gave here."
        )
        raise InputError(problem, fix=fix)
    return comparison
