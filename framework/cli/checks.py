"""Commands that check tasks and call no model."""

from typing import Annotated

import typer

from framework.cli.options import Dir, Json, TaskIds, open_workspace


def check(
    context: typer.Context,
    task_ids: TaskIds = None,
    count: Annotated[
        int | None, typer.Option("-n", "--items", min=12, help="Items to look at. Default: 240.")
    ] = None,
    as_json: Json = False,
    folder: Dir = None,
) -> None:
    """Audit tasks (by default all) at every noise level, calling no model."""
    from framework.report.audits import show_audit
    from framework.synthesis.audit.batch import audit_tasks

    audits = audit_tasks(open_workspace(context, folder), task_ids or [], count)
    if not all([show_audit(task_id, problems, as_json) for task_id, problems in audits]):  # noqa: C419
        raise typer.Exit(1)


def freeze(
    context: typer.Context,
    task_ids: TaskIds = None,
    check: Annotated[bool, typer.Option("--check", help="Compare, and write nothing.")] = False,
    as_json: Json = False,
    folder: Dir = None,
) -> None:
    """Pin a digest of the items of tasks (by default all) in tasks/frozen.json."""
    from framework.report.audits import show_freeze
    from framework.synthesis.freeze import freeze_workspace

    states = freeze_workspace(open_workspace(context, folder), not check, task_ids or [])
    show_freeze(states, task_ids or [], check, as_json)
    if check and any(state != "same" for state in states.values()):
        raise typer.Exit(1)
