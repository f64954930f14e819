"""Commands that hand the results to people without a terminal."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from framework.cli import options as opt
from framework.spec.errors import InputError, Place

Private = Annotated[
    bool, typer.Option("--private", help="Include runs on your own documents, and their text.")
]


def report(
    context: typer.Context,
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Default: portal, in the workspace.")
    ] = None,
    lang: Annotated[str, typer.Option(metavar="ja|en", help="The site's language.")] = "ja",
    private: Private = False,
    as_json: opt.Json = False,
    folder: opt.Dir = None,
) -> None:
    """Write the portal: a static site that opens from a folder."""
    from framework.report.portal.site import write_portal
    from framework.report.terminal import show, show_json, warn

    workspace = opt.open_workspace(context, folder)
    portal = write_portal(workspace, out or workspace.root / "portal", lang, private)
    for error in portal.left_out.values():
        warn(f"Left out: {error}")
    if private:
        warn("With --private the portal may hold your own documents: take care who gets it.")
    if as_json:
        facts = {"pages": portal.pages, "lang": lang, "private": private}
        show_json({"path": str(portal.index), **facts, "left_out": sorted(portal.left_out)})
    else:
        show(portal.index)


def export(
    context: typer.Context,
    task_ids: opt.TaskIds = None,
    form: Annotated[
        str | None,
        typer.Option("--format", metavar="csv|jsonl", help="Default: by --out's suffix, or csv."),
    ] = None,
    out: Annotated[Path | None, typer.Option(metavar="FILE", help="Default: stdout.")] = None,
    summary: Annotated[bool, typer.Option("--summary", help="One row a result.")] = False,
    levels: Annotated[bool, typer.Option("--levels", help="One row a sweep level.")] = False,
    private: Private = False,
    as_json: opt.Json = False,
    folder: opt.Dir = None,
) -> None:
    """Write the results as CSV for Excel or as JSON lines, one row a reply."""
    from framework.report.export import Table, choose_format, export_rows, write_file, write_rows
    from framework.report.terminal import say, show_json, warn

    if summary and levels:
        raise InputError("--summary and --levels are different tables", fix="Give one of them.")
    table: Table = "summary" if summary else "levels" if levels else "replies"
    form = choose_format(form, out, as_json)
    workspace = opt.open_workspace(context, folder)
    rows = export_rows(
        workspace, task_ids or [], table, private, lambda error: warn(f"Left out: {error}")
    )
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
        say(f"Wrote {count:,} rows to {Place(out)}.")
        if as_json:
            show_json({"path": str(out), "rows": count, "format": form})
    if not count:
        say(f"There is nothing current to export: run `tasks {'sweep' if levels else 'pilot'} ID`.")
