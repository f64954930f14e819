"""Commands that send requests to models."""

import math
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from framework import limits
from framework.cli import options as opt
from framework.errors import InputError


def pilot(
    context: typer.Context,
    task_ids: opt.TaskIds = None,
    every: Annotated[bool, typer.Option("--all", help="Every task that has a generator.")] = False,
    model: opt.Models = None,
    items: Annotated[
        int | None,
        typer.Option(
            min=1,
            max=limits.ITEMS,
            help="Exactly this many. Default: 12, and more while all are perfect.",
        ),
    ] = None,
    fresh: Annotated[
        bool, typer.Option("--fresh", help="Ask again; earlier replies stay but no longer count.")
    ] = False,
    dry_run: opt.DryRun = False,
    execute: opt.Execute = False,
    max_cost: opt.MaxCost = None,
    as_json: opt.Json = False,
    lang: opt.Lang = None,
    folder: opt.Dir = None,
) -> None:
    """Put the same 12 items to each model, and derive the task's state."""
    from framework.cli.consent import Consent
    from framework.report.accuracy import show_pilot
    from framework.results.judge import judge
    from framework.running.pilot import plan_pilots
    from framework.running.sender import run_async

    if bool(task_ids) == every:
        raise InputError("name the tasks, or give --all", fix="`tasks list` shows them.")
    workspace = opt.open_workspace(context, folder)
    consent = Consent(dry_run, execute, max_cost, as_json)
    session = consent.session(workspace)
    setups = session.setups(opt.names(model, workspace.models))
    plans = plan_pilots(session, task_ids or [], setups, items, fresh)
    consent.require([estimate for plan in plans for estimate in plan.estimates()])
    for plan in plans:
        plan.record_changes()
    incomplete: dict[str, str] = {}
    for plan in plans:
        status = run_async(plan.run())
        show_pilot(status, [judge(session.history, each) for each in status.results], as_json)
        incomplete |= plan.incomplete
    _exit_if_incomplete(incomplete, fresh)


def run(
    context: typer.Context,
    task_ids: Annotated[list[str], typer.Argument(metavar="ID...", help="One task or more.")],
    count: Annotated[
        int | None,
        typer.Option("-n", "--items", min=1, max=limits.ITEMS, help="Default: the task's size."),
    ] = None,
    model: opt.Models = None,
    concurrency: Annotated[int, typer.Option(min=1, max=limits.AT_ONCE, help="At once.")] = 1,
    noise: opt.NoiseLevels = None,
    variant: opt.Variants = None,
    seed: opt.Seed = None,
    repeat: Annotated[
        int, typer.Option(min=1, max=limits.RUN_REPEATS, help="Ask this often, to see the spread.")
    ] = 1,
    data: Annotated[
        Path | None, typer.Option(help="Your own documents and answers: JSON lines or CSV.")
    ] = None,
    fresh: Annotated[
        bool, typer.Option("--fresh", help="Ask again; earlier replies no longer count.")
    ] = False,
    dry_run: opt.DryRun = False,
    execute: opt.Execute = False,
    max_cost: opt.MaxCost = None,
    as_json: opt.Json = False,
    lang: opt.Lang = None,
    folder: opt.Dir = None,
) -> None:
    """Measure accuracy on any number of items. It resumes, and sets no state."""
    from framework.cli.consent import Consent
    from framework.report.accuracy import Judged
    from framework.report.runs import show_runs
    from framework.results.judge import judge
    from framework.running.run import RunPlan, RunSettings
    from framework.running.sender import run_async

    workspace = opt.open_workspace(context, folder)
    consent = Consent(dry_run, execute, max_cost, as_json)
    tasks = [workspace.task(task_id) for task_id in dict.fromkeys(task_ids)]
    session = consent.session(workspace)
    setups = session.setups(opt.names(model, workspace.models))
    settings = RunSettings(
        count=count,
        concurrency=concurrency,
        noise=sorted(opt.noise_levels(noise)),
        seed=seed,
        repeats=repeat,
        fresh=fresh,
        data=data,
    )
    each_task = ((task, opt.names(variant, task.variants)) for task in tasks)
    plans = [RunPlan(session, task, setups, replace(settings, variants=v)) for task, v in each_task]
    consent.require([estimate for plan in plans for estimate in plan.estimates()])
    for plan in plans:
        plan.record_changes()
    incomplete: dict[str, str] = {}
    for plan in plans:
        groups = run_async(plan.run())
        judged = [Judged(judge(session.history, repeats[0]), repeats) for repeats in groups]
        show_runs(judged, workspace.thresholds, as_json)
        incomplete |= plan.incomplete
    _exit_if_incomplete(incomplete, fresh)


def sweep(
    context: typer.Context,
    task_ids: opt.TaskIds = None,
    model: opt.Models = None,
    concurrency: Annotated[str, typer.Option(help="The levels.")] = "1,2,4,8,16,32",
    items: Annotated[
        int | None,
        typer.Option(
            min=1,
            max=limits.ITEMS,
            help="Exactly so many timed items a level. Default: 40 or more, as it takes.",
        ),
    ] = None,
    noise: opt.NoiseLevels = None,
    variant: opt.Variants = None,
    max_latency: Annotated[float, typer.Option(min=0, help="The limit on p95, in seconds.")] = 30.0,
    force: Annotated[
        bool, typer.Option("--force", help="Sweep a task that is neither adopted nor met.")
    ] = False,
    fresh: Annotated[
        bool, typer.Option("--fresh", help="Start over instead of resuming an interrupted sweep.")
    ] = False,
    dry_run: opt.DryRun = False,
    execute: opt.Execute = False,
    max_cost: opt.MaxCost = None,
    as_json: opt.Json = False,
    lang: opt.Lang = None,
    folder: opt.Dir = None,
) -> None:
    """Find how many documents at once a model handles, on adopted decision tasks."""
    from framework.cli.consent import Consent
    from framework.items.dataset import Dataset, each_generated
    from framework.load.sweep import SweepSettings, plan_sweeps
    from framework.report.sweeps import show_sweep
    from framework.running.sender import run_async
    from framework.spec.task import Task

    workspace = opt.open_workspace(context, folder)
    consent = Consent(dry_run, execute, max_cost, as_json)
    if not math.isfinite(max_latency):
        raise InputError(f"--max-latency takes a number of seconds, not {max_latency}")
    levels = opt.numbers(concurrency, "--concurrency", 1, limits.AT_ONCE)
    settings = SweepSettings(levels, items, max_latency, force, fresh)
    models = opt.names(model, workspace.models)

    def datasets(task: Task) -> list[Dataset]:
        variants = opt.names(variant, task.variants)
        return each_generated(task, None, sorted(opt.noise_levels(noise)), variants)

    plans = plan_sweeps(consent.session(workspace), task_ids or [], models, settings, datasets)
    consent.require([estimate for plan in plans for estimate in plan.estimates()])
    incomplete: dict[str, str] = {}
    for plan in plans:
        show_sweep(run_async(plan.run()), as_json)
        incomplete |= plan.incomplete
    _exit_if_incomplete(incomplete, fresh)


def doctor(
    context: typer.Context,
    model: opt.Models = None,
    task: Annotated[
        str | None,
        typer.Option(metavar="ID", help="The task that a command or a service is tried on."),
    ] = None,
    dry_run: opt.DryRun = False,
    execute: opt.Execute = False,
    as_json: opt.Json = False,
    lang: opt.Lang = None,
    folder: opt.Dir = None,
) -> None:
    """Check each endpoint before a long run."""
    from framework.cli.consent import Consent
    from framework.report.preflight import show_findings
    from framework.running.checkup import plan_checkups
    from framework.running.sender import run_async

    workspace = opt.open_workspace(context, folder)
    consent = Consent(dry_run, execute, None, as_json)
    session = consent.session(workspace)
    checkups = plan_checkups(session, opt.names(model, workspace.models), task)
    consent.require([each.estimate for each in checkups])
    healthy = True
    for each in checkups:
        healthy &= show_findings(each.estimate.setup.name, run_async(each.run()), as_json)
    raise typer.Exit(0 if healthy else 1)


def _exit_if_incomplete(incomplete: Mapping[str, str], fresh: bool) -> None:
    """Exit with status 1, saying why, if anything is incomplete."""
    from framework.report.terminal import warn

    for name, why in incomplete.items():
        warn(f"Incomplete: {name}: {why}")
    if incomplete:
        again = "without --fresh" if fresh else "again"
        warn(
            f"An error is not a wrong answer. The same command {again} sends only what is missing."
        )
        raise typer.Exit(1)
