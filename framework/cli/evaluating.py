"""`tasks evaluate`: from a server to a verdict, and the gate for CI."""

from pathlib import Path
from shlex import quote
from typing import Annotated

import typer

from framework import limits
from framework.cli import options as opt
from framework.errors import InputError, Place


def evaluate(
    context: typer.Context,
    task_ids: opt.SomeTaskIds,
    model: opt.Models = None,
    target: Annotated[
        float | None,
        typer.Option(metavar="RATE", help="The accuracy to show. Default: 0.95, or models.yaml's."),
    ] = None,
    max_items: Annotated[
        int,
        typer.Option(
            metavar="N",
            min=1,
            max=limits.ITEMS,
            help="Stop at this many trials, those on record included.",
        ),
    ] = limits.EVALUATED_TRIALS,
    concurrency: opt.Concurrency = 1,
    agree: Annotated[
        str | None,
        typer.Option(
            metavar="MODEL",
            help="Accept a reply only if this model gives the same critical fields.",
            autocompletion=opt.complete_models,
        ),
    ] = None,
    max_silent: Annotated[
        float | None,
        typer.Option(
            metavar="RATE",
            help="Also settle whether at most this share of accepted replies is wrong, like 0.01.",
        ),
    ] = None,
    gate: Annotated[
        bool,
        typer.Option("--gate", help="Judge new replies only, and exit with 3 unless all pass."),
    ] = False,
    junit: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write a JUnit XML report for CI.")
    ] = None,
    noise: opt.NoiseLevels = None,
    variant: opt.Variants = None,
    paper: opt.Papers = None,
    seed: opt.Seed = None,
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
    """Find out whether each model is good enough for each job.

    It sends only until each verdict is settled, reuses the replies on record, and resumes.
    It sets no state.
    """
    from itertools import groupby

    from framework.cli.consent import Consent, exit_if_incomplete
    from framework.report import evaluations as report
    from framework.report.preflight import show_concerns
    from framework.report.steps import show_next
    from framework.report.terminal import say, show_json, word
    from framework.running.evaluate import Evaluated, EvaluationPlan, Goal
    from framework.running.run import RunSettings
    from framework.running.sender import run_async

    if junit and (junit := junit.expanduser().resolve()).exists() and not junit.is_file():
        raise InputError("this is not a file", Place(junit), "Give --junit a file's name.")
    ended: list[Evaluated] = []
    cases = [(task_id, "evaluate") for task_id in task_ids]

    def write_report() -> None:
        if junit and not dry_run:
            report.write_junit(junit, cases, ended)

    write_report()  # first of all, so that no stop or refusal leaves an earlier run's passes
    workspace = opt.open_workspace(context, folder)
    goal = Goal(target, max_items, concurrency, agree, max_silent, gate, fresh)
    datasets, levels, papers = [], sorted(opt.noise_levels(noise)), opt.papers(paper)
    own = opt.own_data(data, columns, fields, sheet, pdf_text)
    for task in map(workspace.task, dict.fromkeys(task_ids)):
        variants = opt.names(variant, task.variants)
        settings = RunSettings(noise=levels, variants=variants, seed=seed, data=own, papers=papers)
        datasets += settings.datasets(task, workspace.root)
    consent = Consent(dry_run, execute, max_cost, as_json)
    session = consent.session(workspace)
    setups = session.setups(opt.names(model, workspace.models))
    plan = EvaluationPlan(session, datasets, setups, goal)
    consent.require(plan.estimates)
    conditions = (each.condition for each in plan.evaluations)
    cases = [(n.task.id, ", ".join([n.setup.name, *n.dataset.departures])) for n in conditions]
    write_report()
    show_concerns(run_async(plan.prepare()))
    for _, of_task in groupby(plan.evaluations, lambda each: each.condition.task):
        start = len(ended)
        for evaluation in of_task:
            ended.append(run_async(evaluation.run()))
            write_report()
            if as_json:
                show_json(report.evaluation_json(ended[-1]))
        if not as_json:
            report.show_job(ended[start:])
    if not as_json:
        report.show_summary(ended)
    show_next(ended, session.cost_limit, as_json)
    labelled = [(each.judgement.evidence.condition.full_label, each) for each in ended]
    if not gate:
        exit_if_incomplete({name: n.incomplete for name, n in labelled if n.incomplete}, fresh)
    elif failed := [(name, each) for name, each in labelled if not each.passes]:
        for name, each in failed:
            say(word("gate.failed", name=name, why=report.why_not(each)), "red")
        raise typer.Exit(opt.GATE_NOT_PASSED)
    else:
        say(word("gate.passed"), "green")


def load(
    context: typer.Context,
    file: Annotated[
        Path, typer.Argument(metavar="FILE", help="The working day, such as office.yaml.")
    ],
    model: opt.Models = None,
    scale: Annotated[
        str | None,
        typer.Option(
            metavar="SCALES", help="Multiples of the peak, such as 1,2. Default: find the headroom."
        ),
    ] = None,
    duration: Annotated[
        float | None,
        typer.Option(
            metavar="SECONDS", help="The length of a level. Default: enough for the rarest job."
        ),
    ] = None,
    reuse: opt.Reuse = False,
    fresh: Annotated[
        bool, typer.Option("--fresh", help="Start over instead of resuming an interrupted test.")
    ] = False,
    dry_run: opt.DryRun = False,
    execute: opt.Execute = False,
    max_cost: opt.MaxCost = None,
    as_json: opt.Json = False,
    lang: opt.Lang = None,
    folder: opt.Dir = None,
) -> None:
    """Find whether a model carries your working day, and on how many servers.

    All jobs arrive at once and at random, whatever the server does. Only a document that is
    correct and on time is good.
    """
    from framework.cli.consent import Consent, exit_if_incomplete
    from framework.load.day.plan import DayPlan, DaySettings
    from framework.load.day.recorded import office_jobs
    from framework.report.days import show_day, show_schedule
    from framework.report.steps import show_step
    from framework.running.sender import run_async
    from framework.spec.office import read_office

    if duration is not None and not 0.001 <= duration <= limits.LEVEL_SECONDS:
        most = f"{limits.LEVEL_SECONDS:,}"
        raise InputError(f"--duration takes seconds above 0 and up to {most}, not {duration:g}")
    settings = DaySettings(opt.scales(scale), duration, fresh, reuse)
    workspace = opt.open_workspace(context, folder)
    consent = Consent(dry_run, execute, max_cost, as_json)
    jobs, session = office_jobs(read_office(file, workspace), workspace), consent.session(workspace)
    setups = session.setups(opt.names(model, workspace.models))
    plans = [DayPlan(session, setup, jobs, settings) for setup in setups]
    show_schedule(plans, stderr=as_json or not dry_run)
    consent.require([estimate for plan in plans for estimate in plan.estimates()])
    incomplete: dict[str, str] = {}
    for plan in plans:
        show_day(run_async(plan.run()), workspace.thresholds.confidence, as_json)
        incomplete |= plan.incomplete
    exit_if_incomplete(incomplete, fresh)
    show_step("brief", f"tasks report --office {quote(str(file))}", as_json)
