"""The few functions that a notebook needs."""

import json
import reprlib
from collections.abc import Coroutine, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass, replace
from numbers import Integral, Real
from os import PathLike
from pathlib import Path
from typing import Any, TypeVar

from framework import limits
from framework.errors import InputError
from framework.items.item import Item
from framework.items.maker import item_maker
from framework.report.evaluations import evaluation_json
from framework.report.preflight import show_concerns
from framework.report.terminal import progress, say
from framework.report.verdicts import reuse_note, verdict_fields
from framework.results.fitness import Fitness, fitness
from framework.results.judge import Verdict, judge
from framework.running.cost import CostLimit, Estimate, can_cap, paid_requests
from framework.running.evaluate import EvaluationPlan, Goal
from framework.running.run import RunPlan, RunSettings
from framework.running.sender import new_event_loop
from framework.running.session import Session
from framework.scoring import Outcome, Score, require_sound, score_reply
from framework.spec.task import NOISE_LEVELS, OwnData, Task, paper_named, read_task
from framework.spec.workspace import Workspace

__all__ = ["Evaluation", "InputError", "Item", "Result", "Score", "Task"]
__all__ += ["evaluate", "load_task", "make_items", "run", "score"]

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Result:
    """The figures of one model's run, as plain values.

    `verdict` and the fields after it rest on every pilot and run of the model on these items.
    The fields before it are of this call's items alone: accuracy is correct / (sent - empty),
    with the Wilson interval from `low` to `high`.
    """

    task: str
    model: str
    sent: int
    correct: int
    empty: int
    truncated: int
    errors: int
    low: float
    high: float
    fitness: Fitness
    outcomes: Mapping[int, Outcome]  # by item
    incomplete: str | None  # why some items have no reply
    verdict: Verdict = "incomplete"
    trials: int = 0
    trials_correct: int = 0
    bound_low: float = 0.0
    bound_high: float = 1.0
    trials_unanswered: int = 0
    items: int = 0
    items_correct: int = 0
    more_trials: int | None = None
    trials_available: int | None = None
    replaced_tries: int = 0
    deployments: Sequence[Mapping[str, Any]] = ()
    notes: Sequence[str] = ()  # what the verdict rests on, and what would change it
    supplied: bool = False  # the replies were made elsewhere
    source: str = "generated"
    scored_fields: Sequence[str] | None = None  # None: the whole answer
    left_out: Mapping[str, int] | None = None  # rows of own documents, by reason


@dataclass(frozen=True, slots=True)
class Evaluation:
    """One model's verdict on one job. The fields are the JSON keys of `tasks evaluate`."""

    task: str
    model: str
    verdict: Verdict
    passed: bool  # it meets the target, and `max_silent`, if given, is shown to hold
    why_not: str | None
    incomplete: str | None  # why it stopped before it was settled
    source: str
    target: float
    trials: int
    trials_correct: int
    bound_low: float
    bound_high: float
    reused: int
    unchecked: Mapping[str, Any]
    silent_holds: bool | None
    fields: Mapping[str, Mapping[str, Any]]
    by_label: Mapping[str, Mapping[str, Any]]
    leaks: Mapping[str, Any] | None
    weakest: Mapping[str, Mapping[str, Any] | None]
    variant: str
    noise: int
    seed: int
    data: str | None
    trials_unanswered: int
    items: int
    items_correct: int
    more_trials: int | None
    trials_available: int | None
    replaced_tries: int
    deployments: Sequence[Mapping[str, Any]]
    notes: Sequence[str]
    supplied: bool
    paper: str = "text"
    reading_cost: Mapping[str, Any] | None = None
    scored_fields: Sequence[str] | None = None
    left_out: Mapping[str, int] | None = None


def load_task(name: str | Path, *, workspace: str | Path = ".") -> Task:
    """A task by its id, the workspace's or a bundled one, or by the path of its YAML file."""
    _require("name", name, str | PathLike, "a task's id or path")
    if not isinstance(name, str) or name.endswith((".yaml", ".yml")):
        return read_task(Path(name).resolve())
    return _open(workspace).task(name)


def make_items(
    task: Task,
    count: int = 12,
    *,
    seed: int | None = None,
    noise: int | None = None,
    variant: str | None = None,
) -> list[Item]:
    """The first `count` items, each with its `document`, `messages`, `answer` and `tags`."""
    _require_task(task)
    count = _whole("count", count, 0, limits.ITEMS)
    seed, noise = _item_options(seed, noise, variant)
    maker = item_maker(task)
    return [maker.item(index, seed=seed, noise=noise, variant=variant) for index in range(count)]


def score(task: Task, item: Item, reply: str | None, finish_reason: str | None = "stop") -> Score:
    """The `outcome` of one reply, with the `differences` that explain a wrong one."""
    _require_task(task)
    _require("item", item, Item, "an Item", "Take one from make_items(task).")
    fix = "For a parsed value, pass json.dumps(value)."
    _require("reply", reply, str | None, "the model's text, or None", fix)
    _require("finish_reason", finish_reason, str | None, 'text, such as "stop" or "length"')
    require_sound(task, {item.index: item.answer})
    return score_reply(task, item.answer, reply, finish_reason, item.messages)


def run(
    task: Task,
    model: str,
    count: int | None = None,
    *,
    workspace: str | Path = ".",
    concurrency: int = 1,
    seed: int | None = None,
    noise: int | None = None,
    variant: str | None = None,
    data: str | Path | None = None,
    columns: Mapping[str, str] | None = None,
    fields: Sequence[str] | None = None,
    sheet: str | None = None,
    pdf_text: bool | None = None,
    paper: str = "text",
    execute: bool = False,
    max_cost: float | None = None,
) -> Result:
    """`tasks run` for one model of `models.yaml`: it archives each reply, and resumes.

    A model that may cost money is refused unless `execute` is true.
    """
    session, settings = _start(task, model, workspace, concurrency, max_cost, execute)
    own = _own_data(data, columns, fields, sheet, pdf_text)
    settings = _with_items(settings, seed, noise, variant, own, paper)
    if count is not None:
        settings = replace(settings, count=_whole("count", count, 1, limits.ITEMS))
    opened, plan = session.workspace, RunPlan(session, task, session.setups([model]), settings)
    _require_consent(plan.estimates(), max_cost, execute)
    plan.record_changes()
    [[result]] = _wait_for(plan.run())
    counts, interval = result.counts, result.counts.interval(opened.thresholds.confidence)
    judgement = judge(session.history, result)
    judged, reuse = verdict_fields(judgement), reuse_note(judgement, [result])
    for note in filter(None, [reuse, *judged["notes"]]):
        say(f"{model}: {note}")
    return Result(
        task=task.id,
        model=model,
        sent=counts.sent,
        correct=counts.correct,
        empty=counts.empty,
        truncated=counts.truncated,
        errors=counts.errors,
        low=interval.low,
        high=interval.high,
        fitness=fitness(counts, opened.thresholds),
        outcomes=dict(sorted(result.outcomes.items())),
        incomplete=next(iter(plan.incomplete.values()), None),
        **judged,
    )


def evaluate(
    task: Task,
    model: str,
    *,
    workspace: str | Path = ".",
    target: float | None = None,
    max_items: int = limits.EVALUATED_TRIALS,
    concurrency: int = 1,
    agree: str | None = None,
    max_silent: float | None = None,
    gate: bool = False,
    seed: int | None = None,
    noise: int | None = None,
    variant: str | None = None,
    data: str | Path | None = None,
    columns: Mapping[str, str] | None = None,
    fields: Sequence[str] | None = None,
    sheet: str | None = None,
    pdf_text: bool | None = None,
    paper: str = "text",
    execute: bool = False,
    max_cost: float | None = None,
) -> Evaluation:
    """`tasks evaluate` for one model of `models.yaml`: it sends only until the verdict is settled.

    With `gate`, only new replies are judged. A model that may cost money needs `execute`.
    """
    session, settings = _start(task, model, workspace, concurrency, max_cost, execute)
    own = _own_data(data, columns, fields, sheet, pdf_text)
    datasets = _with_items(settings, seed, noise, variant, own, paper).datasets(
        task, session.workspace.root
    )
    for name, rate in (("target", target), ("max_silent", max_silent)):
        _require(name, rate, Real | None, "a share such as 0.95")
    _require("agree", agree, str | None, "one name from models.yaml")
    _require("gate", gate, bool, "True or False")
    target, max_silent = (None if rate is None else float(rate) for rate in (target, max_silent))
    most = _whole("max_items", max_items, 1, limits.ITEMS)
    goal = Goal(target, most, settings.concurrency, agree, max_silent, gate)
    plan = EvaluationPlan(session, datasets, session.setups([model]), goal)
    _require_consent(plan.estimates, max_cost, execute)
    show_concerns(_wait_for(plan.prepare()))
    found = _wait_for(plan.evaluations[0].run())
    return Evaluation(**json.loads(json.dumps(evaluation_json(found))))  # as plain values


def _start(
    task: Task,
    model: str,
    workspace: str | Path,
    at_once: int,
    max_cost: float | None,
    execute: bool,
) -> tuple[Session, RunSettings]:
    _require_task(task)
    _require("model", model, str, "one name from models.yaml", "Call it once for each model.")
    _require("execute", execute, bool, "True or False")  # "no" would count as a yes
    if max_cost is not None and not (isinstance(max_cost, Real) and max_cost >= 0):
        raise _refusal("max_cost", max_cost, "a number of US dollars from 0")
    settings = RunSettings(concurrency=_whole("concurrency", at_once, 1, limits.AT_ONCE))
    return Session(_open(workspace), say, progress, CostLimit(max_cost)), settings


def _with_items(
    settings: RunSettings,
    seed: object,
    noise: object,
    variant: str | None,
    data: OwnData,
    paper: str,
) -> RunSettings:
    _require("paper", paper, str, 'one kind of paper, such as "scan"')
    seed, noise = _item_options(seed, noise, variant)
    return replace(
        settings,
        noise=() if noise is None else [noise],
        variants=() if variant is None else [variant],
        seed=seed,
        papers=[] if paper == "text" else [paper_named(paper)],
        data=data,
    )


def _own_data(
    data: str | Path | None,
    columns: Mapping[str, str] | None,
    fields: Sequence[str] | None,
    sheet: str | None,
    pdf_text: bool | None,
) -> OwnData:
    _require("data", data, str | PathLike | None, "the path of a sheet or a folder")
    _require("columns", columns, Mapping | None, 'a mapping such as {"本文": "document"}')
    fields = [fields] if isinstance(fields, str) else fields
    _require("fields", fields, list | tuple | None, 'a list such as ["issuer", "total"]')
    _require("sheet", sheet, str | None, "a sheet's name")
    _require("pdf_text", pdf_text, bool | None, "True or False")
    mapping = {str(header): str(name) for header, name in (columns or {}).items()}
    path, names = None if data is None else Path(data), tuple(map(str, fields or ()))
    return OwnData(path, mapping, names, sheet, pdf_text)


def _require_consent(estimates: Sequence[Estimate], max_cost: float | None, execute: bool) -> None:
    if (paid := paid_requests(estimates, max_cost, say)) and not execute:
        cap = ", and max_cost to cap it" if max_cost is None and can_cap(paid) else ""
        problem = f"{paid[0].most_requests:,} requests to {paid[0].setup.name} may cost money"
        raise InputError(problem, fix=f"Pass execute=True to go ahead{cap}.")


def _refusal(name: str, value: object, wanted: str, fix: str = "") -> InputError:
    return InputError(f"{name} must be {wanted}, not {reprlib.repr(value)}", fix=fix)


def _require(name: str, value: object, kind: Any, wanted: str, fix: str = "") -> None:
    if not isinstance(value, kind):
        raise _refusal(name, value, wanted, fix)


def _require_task(task: Task) -> None:
    _require("task", task, Task, "a Task", "Pass what load_task returns for its id or path.")
    task.require_prompt()


def _whole(name: str, value: object, least: int | None = None, most: int | None = None) -> int:
    """The value as a plain int, which a manifest can hold. NumPy's integers are accepted."""
    if isinstance(value, bool) or not isinstance(value, Integral):
        raise _refusal(name, value, "a whole number")
    if least is not None and int(value) < least:
        raise _refusal(name, value, f"at least {least}")
    if most is not None and int(value) > most:
        raise InputError(f"{name} must be at most {most:,}")
    return int(value)


def _item_options(seed: object, noise: object, variant: object) -> tuple[int | None, int | None]:
    """The seed and the noise level, checked along with the variant."""
    _require("variant", variant, str | None, "one variant's name")
    level = None if noise is None else _whole("noise", noise)
    if level is not None and level not in NOISE_LEVELS:
        raise _refusal("noise", noise, "0, 1, 2 or 3")
    return None if seed is None else _whole("seed", seed), level


def _open(workspace: str | Path) -> Workspace:
    _require("workspace", workspace, str | PathLike, "a folder's path")
    return Workspace(workspace)


def _wait_for(work: Coroutine[Any, Any, T]) -> T:
    """Run the work on a thread of its own, because a notebook's event loop runs on this one."""
    loop = new_event_loop()
    task = loop.create_task(work)
    with closing(loop), ThreadPoolExecutor(1) as pool:
        try:
            return pool.submit(loop.run_until_complete, task).result()
        finally:
            loop.call_soon_threadsafe(task.cancel)  # an interrupt must stop the requests too
