"""Commands that send requests to models."""

import math
from dataclasses import replace
from typing import Annotated

import typer

from framework import limits
from framework.cli import options as opt
from framework.errors import InputError


def pilot(
    context: typer.Context,
    task_ids: opt.TaskIds = None,
    every: Annotated[
        bool, typer.Option("--all", help="Pilot every task that has a generator.")
    ] = False,
    model: opt.Models = None,
    items: Annotated[
        int | None,
        typer.Option(
            metavar="N",
            min=1,
            max=limits.ITEMS,
            help="Send exactly this many items. Default: 12, and more while all are perfect.",
        ),
    ] = None,
    fresh: opt.Fresh = False,
    dry_run: opt.DryRun = False,
    execute: opt.Execute = False,
    max_cost: opt.MaxCost = None,
    as_json: opt.Json = False,
    lang: opt.Lang = None,
    folder: opt.Dir = None,
) -> None:
    """See on 12 items whether a task tells the models apart.

    This sets the task's state, which is about the scenario. `evaluate` judges a model.
    """
    from framework.cli.consent import Consent, exit_if_incomplete
    from framework.report.accuracy import show_pilot
    from framework.report.steps import show_next
    from framework.results.judge import Judgement, judge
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
    incomplete, found = dict[str, str](), list[Judgement]()
    for plan in plans:
        status = run_async(plan.run())
        judgements = [judge(session.history, each) for each in status.results]
        show_pilot(status, judgements, as_json)
        found += (each for each in judgements if each.name in workspace.models)
        incomplete |= plan.incomplete
    show_next(found, session.cost_limit, as_json)
    exit_if_incomplete(incomplete, fresh)


def run(
    context: typer.Context,
    task_ids: opt.SomeTaskIds,
    count: Annotated[
        int | None,
        typer.Option(
            "-n",
            "--items",
            metavar="N",
            min=1,
            max=limits.ITEMS,
            help="How many items to send. Default: the task's size, or all of --data.",
        ),
    ] = None,
    model: opt.Models = None,
    concurrency: opt.Concurrency = 1,
    noise: opt.NoiseLevels = None,
    variant: opt.Variants = None,
    paper: opt.Papers = None,
    seed: opt.Seed = None,
    repeat: Annotated[
        int,
        typer.Option(
            metavar="N",
            min=1,
            max=limits.RUN_REPEATS,
            help="Ask each item this often, to see how replies vary.",
        ),
    ] = 1,
    data: opt.Data = None,
    columns: opt.Columns = None,
    fields: opt.Fields = None,
    sheet: opt.Sheet = None,
    pdf_text: opt.PdfText = None,
    fresh: opt.Fresh = False,
    dry_run: opt.DryRun = False,
    execute: opt.Execute = False,
    max_cost: opt.MaxCost = None,
    as_json: opt.Json = False,
    lang: opt.Lang = None,
    folder: opt.Dir = None,
) -> None:
    """Measure accuracy on a fixed number of items, by trap and category.

    It resumes, and sets no state.
    """
    from framework.cli.consent import Consent, exit_if_incomplete
    from framework.report.accuracy import Judged
    from framework.report.runs import show_runs
    from framework.report.steps import show_next
    from framework.results.judge import Judgement, judge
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
        data=opt.own_data(data, columns, fields, sheet, pdf_text),
        papers=opt.papers(paper),
    )
    each_task = ((task, opt.names(variant, task.variants)) for task in tasks)
    plans = [RunPlan(session, task, setups, replace(settings, variants=v)) for task, v in each_task]
    consent.require([estimate for plan in plans for estimate in plan.estimates()])
    for plan in plans:
        plan.record_changes()
    incomplete, found = dict[str, str](), list[Judgement]()
    for plan in plans:
        groups = run_async(plan.run())
        judged = [Judged(judge(session.history, repeats[0]), repeats) for repeats in groups]
        show_runs(judged, workspace.thresholds, as_json)
        found += (each.judgement for each in judged)
        incomplete |= plan.incomplete
    show_next(found, session.cost_limit, as_json)
    exit_if_incomplete(incomplete, fresh)


def sweep(
    context: typer.Context,
    task_ids: opt.TaskIds = None,
    model: opt.Models = None,
    concurrency: Annotated[
        str, typer.Option(metavar="LEVELS", help="The numbers of requests at once to try.")
    ] = "1,2,4,8,16,32",
    items: Annotated[
        int | None,
        typer.Option(
            metavar="N",
            min=1,
            max=limits.ITEMS,
            help="Exactly so many timed items a level. Default: 40 or more, as it takes.",
        ),
    ] = None,
    noise: opt.NoiseLevels = None,
    variant: opt.Variants = None,
    paper: opt.Papers = None,
    data: opt.Data = None,
    columns: opt.Columns = None,
    fields: opt.Fields = None,
    sheet: opt.Sheet = None,
    pdf_text: opt.PdfText = None,
    reuse: opt.Reuse = False,
    max_latency: Annotated[
        float,
        typer.Option(
            metavar="SECONDS", min=0, help="The seconds within which 95% of replies must arrive."
        ),
    ] = 30.0,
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
    """Find how many documents at once a model handles.

    It takes a task that the model meets, or every task that tells models apart (adopted),
    or your own documents.
    """
    from framework.cli.consent import Consent, exit_if_incomplete
    from framework.items.dataset import Dataset
    from framework.load.sweep import SweepSettings, plan_sweeps
    from framework.report.steps import show_step
    from framework.report.sweeps import show_sweep
    from framework.running.run import RunSettings
    from framework.running.sender import run_async
    from framework.spec.task import Task

    workspace = opt.open_workspace(context, folder)
    consent = Consent(dry_run, execute, max_cost, as_json)
    if not math.isfinite(max_latency):
        raise InputError(f"--max-latency takes a number of seconds, not {max_latency}")
    levels = opt.numbers(concurrency, "--concurrency", 1, limits.AT_ONCE)
    settings = SweepSettings(levels, items, max_latency, force, fresh, reuse)
    models, own = (
        opt.names(model, workspace.models),
        opt.own_data(data, columns, fields, sheet, pdf_text),
    )
    if own.path and not task_ids:
        raise InputError("--data needs a task", fix="Name it: tasks sweep ID --data FILE.")

    def datasets(task: Task) -> list[Dataset]:
        variants = opt.names(variant, task.variants)
        noise_levels, papers = sorted(opt.noise_levels(noise)), opt.papers(paper)
        seed = None if task_ids else task.seed  # a task is adopted for its generated items
        asked = RunSettings(noise=noise_levels, variants=variants, seed=seed, papers=papers)
        return replace(asked, data=own).datasets(task, workspace.root)

    plans = plan_sweeps(consent.session(workspace), task_ids or [], models, settings, datasets)
    consent.require([estimate for plan in plans for estimate in plan.estimates()])
    incomplete: dict[str, str] = {}
    for plan in plans:
        show_sweep(run_async(plan.run()), as_json)
        incomplete |= plan.incomplete
    exit_if_incomplete(incomplete, fresh)
    show_step("speed", "tasks report", as_json)


def doctor(
    context: typer.Context,
    model: opt.Models = None,
    task: Annotated[
        str | None,
        typer.Option(metavar="ID", help="The task that a command or a service is tried on."),
    ] = None,
    paper: Annotated[
        list[str] | None,
        typer.Option(metavar="KIND", help="Fail a model that cannot read such pages, as scan."),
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
    from framework.report.steps import show_step
    from framework.running.checkup import plan_checkups
    from framework.running.sender import run_async

    workspace = opt.open_workspace(context, folder)
    consent = Consent(dry_run, execute, None, as_json)
    session = consent.session(workspace)
    *_, worst = opt.papers(paper) or opt.papers(["text"])
    checkups = plan_checkups(session, opt.names(model, workspace.models), task, worst)
    consent.require([each.estimate for each in checkups])
    healthy = True
    for each in checkups:
        healthy &= show_findings(each.estimate.setup.name, run_async(each.run()), as_json)
    on_paper = f" --paper {','.join(opt.papers(paper))}" if paper else ""
    if not healthy:
        show_step("again", f"tasks doctor{on_paper}", as_json)
        raise typer.Exit(1)
    show_step("verdict", f"tasks evaluate {task or 'invoice-json-ja'}{on_paper}", as_json)
