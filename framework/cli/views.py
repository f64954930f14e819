"""Commands that show what the records say: in the terminal, the catalog, the portal or a file."""

import sys
from itertools import product
from pathlib import Path
from typing import Annotated

import typer

from framework.cli import options as opt
from framework.errors import InputError, Place

_Private = Annotated[
    bool, typer.Option("--private", help="Include runs on your own documents, and their text.")
]


def list_(
    context: typer.Context,
    words: Annotated[
        list[str] | None,
        typer.Argument(metavar="[WORD]...", help="Words of an id or a title, in either language."),
    ] = None,
    as_json: opt.Json = False,
    lang: opt.Lang = None,
    folder: opt.Dir = None,
) -> None:
    """List the jobs, or search their titles."""
    from framework.cli.listing import list_tasks, show_listing

    show_listing(list_tasks(opt.open_workspace(context, folder)), words or [], as_json)


def catalog(
    context: typer.Context,
    check: Annotated[
        bool, typer.Option("--check", help="Only say whether it is up to date.")
    ] = False,
    as_json: opt.Json = False,
    lang: opt.Lang = None,
    folder: opt.Dir = None,
) -> None:
    """Rewrite catalog.md from the tasks and the records."""
    from framework.files import read_text, write_atomically
    from framework.report.catalog import catalog_text
    from framework.report.terminal import say, show_json, warn_left_out
    from framework.results.history import History

    workspace = opt.open_workspace(context, folder)
    text = catalog_text(History(workspace), warn_left_out)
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
    task_id: Annotated[
        str | None,
        typer.Argument(
            metavar="[ID]",
            help="The task; not needed with --run.",
            autocompletion=opt.complete_tasks,
            show_default=False,
        ),
    ] = None,
    model: Annotated[
        list[str] | None,
        typer.Option(
            "--model",
            "-m",
            metavar="NAME",
            help="One model or two. NAME@REVISION is an earlier one.",
            autocompletion=opt.complete_models,
        ),
    ] = None,
    side: Annotated[
        list[str] | None,
        typer.Option(
            metavar="M[,variant=V][,noise=L][,paper=P]",
            help="A model with its own variant, noise level or paper. Give two.",
        ),
    ] = None,
    variant: opt.Variants = None,
    noise: opt.NoiseLevels = None,
    paper: opt.Papers = None,
    seed: opt.Seed = None,
    run: Annotated[
        list[str] | None,
        typer.Option(metavar="FOLDER", help="A folder in runs/. Give two, or one and --model."),
    ] = None,
    data: opt.Data = None,
    columns: opt.Columns = None,
    fields: opt.Fields = None,
    sheet: opt.Sheet = None,
    pdf_text: opt.PdfText = None,
    gate: Annotated[
        bool, typer.Option("--gate", help="Exit with 3 if the second side is worse or incomplete.")
    ] = False,
    as_json: opt.Json = False,
    lang: opt.Lang = None,
    folder: opt.Dir = None,
) -> None:
    """Say which of two is better, on the same items.

    A side is a model, a revision, a variant, a noise level, a paper or a run. It sends nothing.
    """
    from framework.report.comparisons import gate_note, show_comparison
    from framework.report.terminal import say, show, warn
    from framework.results.compare import compare_conditions, compare_runs, recorded_names
    from framework.results.history import History
    from framework.running.run import RunSettings

    workspace = opt.open_workspace(context, folder)
    history, models = History(workspace), opt.names(model, workspace.models)
    if side and (run or models):
        raise InputError("--side names its model: leave out --model and --run")
    if run and len(run) == 1 and (variant or noise or paper or data or seed is not None):
        raise InputError("one --run and a --model are compared on the items of that run alone")
    if gate and not (run or side or models):
        fix = "Name the earlier side first: --model NAME@REVISION --model NAME."
        raise InputError("--gate needs to know which side is the new one", fix=fix)
    if run:
        comparison = compare_runs(history, run, models, warn)
    elif task_id:
        task, sides = workspace.task(task_id), []
        documents = opt.own_data(data, columns, fields, sheet, pdf_text)
        for names, own in map(_read_side, side) if side else [(models, {})]:
            variants = opt.names([own["variant"]] if "variant" in own else variant, task.variants)
            levels = opt.noise_levels(own.get("noise", noise))
            papers = opt.papers([own["paper"]] if "paper" in own else paper)
            settings = RunSettings(
                noise=levels, variants=variants, seed=seed, data=documents, papers=papers
            )
            datasets = settings.datasets(task, workspace.root)
            sides += list(product(names or recorded_names(history, task), datasets))
        comparison = compare_conditions(history, sides)
    else:
        raise InputError("name a task, or give --run twice")
    show_comparison(comparison, workspace.thresholds, as_json)
    if gate:
        note = gate_note(comparison, workspace.thresholds.confidence)
        (say if as_json else show)(note, "green" if comparison.passes else "red")
        raise typer.Exit(0 if comparison.passes else opt.GATE_NOT_PASSED)


def _read_side(text: str) -> tuple[list[str], dict[str, str]]:
    """The model of a `--side`, and its own variant, noise level and paper."""
    name, *settings = (each.strip() for each in text.split(","))
    own = {key: value for key, _, value in (each.partition("=") for each in settings)}
    if not name or own.keys() - {"variant", "noise", "paper"}:
        raise InputError(f"'{text}' is no side", fix="Write it like qwen,variant=short,noise=3.")
    return [name], own


def report(
    context: typer.Context,
    out: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="The folder to write. Default: portal, in the workspace."),
    ] = None,
    office: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Lead with this office's jobs, and add brief.html."),
    ] = None,
    private: _Private = False,
    own_figures: Annotated[
        bool,
        typer.Option(
            "--own-figures",
            help="Include results on your own documents, without their text, names or tags.",
        ),
    ] = False,
    as_json: opt.Json = False,
    lang: opt.Lang = None,
    folder: opt.Dir = None,
) -> None:
    """Write the portal: a static site that opens from a folder."""
    from framework.report.portal.helpers import collect_seldom
    from framework.report.portal.site import write_portal
    from framework.report.terminal import say, show, show_json, warn, warn_left_out, word
    from framework.spec.office import read_office

    collect_seldom()
    lang = lang or "ja"
    workspace = opt.open_workspace(context, folder)
    day, out = read_office(office, workspace) if office else None, out or workspace.root / "portal"
    portal = write_portal(workspace, out, lang, private, own_figures, day)
    for task_id, error in portal.left_out.items():
        warn_left_out(task_id, error)
    for contradiction in portal.contradictions:
        warn(contradiction)
    if private:
        warn("With --private the portal may hold your own documents: take care who gets it.")
    elif portal.shown == "figures" and not own_figures:
        own_figures = True
        say(word("own.figures"))
    if as_json:
        facts = {"pages": portal.pages, "lang": lang, "private": private}
        facts |= {"own_figures": own_figures, "contradictions": portal.contradictions}
        facts["brief"] = str(portal.brief) if portal.brief else None
        show_json({"path": str(portal.index), **facts, "left_out": sorted(portal.left_out)})
    else:
        for page in filter(None, [portal.index, portal.brief]):
            show(page)


def export(
    context: typer.Context,
    task_ids: opt.TaskIds = None,
    form: Annotated[
        str | None,
        typer.Option(
            "--format", metavar="csv|jsonl", help="The format. Default: by --out's suffix, or csv."
        ),
    ] = None,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="The file to write. Default: stdout.")
    ] = None,
    summary: Annotated[
        bool, typer.Option("--summary", help="Write one row for each result, with its verdict.")
    ] = False,
    levels: Annotated[
        bool, typer.Option("--levels", help="Write one row for each level of a sweep.")
    ] = False,
    misses: Annotated[
        bool,
        typer.Option("--misses", help="Write each missed document of yours, expected and got."),
    ] = False,
    every: Annotated[
        bool, typer.Option("--all", help="Include stale and replaced rows, with current = false.")
    ] = False,
    private: _Private = False,
    as_json: opt.Json = False,
    lang: opt.Lang = None,
    folder: opt.Dir = None,
) -> None:
    """Write the results as CSV for Excel, or as JSON lines."""
    from framework.report.export import Table, choose_format, export_rows, write_file, write_rows
    from framework.report.terminal import say, show_json, warn_left_out, word
    from framework.results.history import History

    tables: dict[Table, bool] = {"summary": summary, "levels": levels, "misses": misses}
    table, *others = [name for name in tables if tables[name]] or ["replies"]
    if others:
        problem = f"--{table} and --{others[0]} are different tables"
        raise InputError(problem, fix="Give one of them.")
    form = choose_format(form, out, as_json)
    history = History(opt.open_workspace(context, folder))
    rows = export_rows(history, task_ids or [], table, private, warn_left_out, every)
    if out is None:
        count = write_rows(rows, table, form, sys.stdout.buffer)
    else:
        out = out.expanduser().resolve()
        try:
            count = write_file(rows, table, form, out)
        except OSError as error:
            if error.filename is None or Path(error.filename).parent == out.parent:
                error.filename = str(out)  # not the draft beside it, which the user never named
            raise
        say(word("record.wrote", n=f"{count:,}", path=Place(out)))
        if as_json:
            show_json({"path": str(out), "rows": count, "format": form})
    if misses:
        is_own = any(run.manifest.data for run in history.archive.all)
        say(word("own.misses" if count and is_own else "own.n_misses", n=count))
    elif not count:
        say(word("record.no_rows", command=f"tasks {'sweep' if levels else 'evaluate'} ID"))
        for option in ["all"] * (not every) + ["private"] * (not private):
            say(word(f"record.try_{option}"))
