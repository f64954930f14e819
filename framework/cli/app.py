"""Registers the commands in the order of use, and turns errors into messages and exit codes."""

import io
import logging
import os
import sys
from collections.abc import Callable
from itertools import pairwise
from typing import Annotated

import typer

from framework.cli import authoring, measuring, views
from framework.cli.options import Dir, Lang
from framework.errors import InputError

_INTERRUPTED = 130  # the status that Typer turns Ctrl-C into
_RESUMABLE = ("pilot", "run", "sweep")

app = typer.Typer(
    help="Can this model do this Japanese office job, and how many documents at once?",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)

_COMMANDS: dict[str, Callable[..., None]] = {
    "list": views.list_,
    "show": authoring.show,
    "doctor": measuring.doctor,
    "pilot": measuring.pilot,
    "run": measuring.run,
    "sweep": measuring.sweep,
    "compare": views.compare,
    "catalog": views.catalog,
    "report": views.report,
    "export": views.export,
    "generate": authoring.generate,
    "score": authoring.score,
    "init": authoring.init,
    "new": authoring.new,
    "parts": authoring.parts,
    "check": authoring.check,
    "freeze": authoring.freeze,
}
for _name, _command in _COMMANDS.items():
    app.command(_name)(_command)


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        typer.echo(f"gyomu-bench {version('gyomu-bench')}")
        raise typer.Exit


@app.callback()
def _common_options(
    context: typer.Context,
    folder: Dir = None,
    lang: Lang = None,
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Print the version."),
    ] = False,
) -> None:
    context.obj = folder


class _Warnings(logging.Handler):
    """Shows what the lower layers log as any other warning, with control characters escaped."""

    def emit(self, record: logging.LogRecord) -> None:
        from framework.report.terminal import warn

        warn(record.getMessage())


_WARNINGS = _Warnings(logging.WARNING)


def main() -> None:
    logging.getLogger("framework").addHandler(_WARNINGS)
    for stream in (sys.stdout, sys.stderr):
        # Piped output is UTF-8 whatever the system's code page, so that JSON lines stay whole.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    try:
        app(prog_name="tasks")
    except SystemExit as stop:
        if stop.code != _INTERRUPTED:
            raise
        _fail(f"interrupted.{_how_to_resume()}", _INTERRUPTED)
    except InputError as error:
        _fail(str(error), 2)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
    except OSError as error:
        where = f"{error.filename}: " if error.filename else ""
        _fail(f"{where}{error.strerror or error}{_how_to_resume('fix this, and ')}", 1)


def _how_to_resume(first: str = "") -> str:
    """A line that says how to resume, or nothing for a command that keeps no replies."""
    words = (word for before, word in pairwise(sys.argv) if before != "--dir")
    if next((word for word in words if word in _COMMANDS), None) not in _RESUMABLE:
        return ""
    again = "the same command without --fresh" if "--fresh" in sys.argv else "the same command"
    return f"\n  Replies already received are on record; {first}{again} sends only what is missing."


def _fail(message: str, status: int) -> None:
    from framework.report.terminal import say

    say(f"error: {message}", "red")
    sys.exit(status)
