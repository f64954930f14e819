"""Registers the commands in the order of use, and turns errors into messages and exit codes."""

import io
import logging
import os
import sys
from collections.abc import Callable
from itertools import pairwise
from typing import Annotated, Any

import typer
from typer.core import TyperCommand, TyperGroup

from framework.cli import authoring, evaluating, measuring, records, views
from framework.cli.options import Dir, Lang
from framework.errors import InputError

_INTERRUPTED = 130  # the status that Typer turns Ctrl-C into
_RESUMABLE = ("evaluate", "load", "pilot", "run", "sweep")

_SECTIONS: dict[str, list[Callable[..., None]]] = {
    "Get a verdict": [authoring.init, measuring.doctor, views.list_, evaluating.evaluate],
    "Measure further": [
        *(evaluating.load, measuring.run, measuring.sweep, measuring.pilot, authoring.score)
    ],
    "Read the results": [views.report, views.compare, views.export, records.runs, views.catalog],
    "Write and inspect tasks": [
        *(authoring.new, authoring.show, authoring.check),
        *(authoring.generate, authoring.render, authoring.parts, authoring.freeze),
    ],
}


def _name(command: Callable[..., None]) -> str:
    return command.__name__.rstrip("_")


_COMMANDS = {_name(each): each for commands in _SECTIONS.values() for each in commands}


class _Sections(TyperGroup):
    """Lists the commands by what people do, each with the whole of its first sentence."""

    def format_commands(self, ctx: Any, formatter: Any) -> None:
        width = max(map(len, _COMMANDS))
        for title, commands in _SECTIONS.items():
            lines = ((_name(each), str(each.__doc__).partition("\n")[0]) for each in commands)
            with formatter.section(title):
                formatter.write_dl([(name.ljust(width), line) for name, line in lines])


class _PlainUsage(TyperCommand):
    """Shows each argument as its metavar has it. Typer would add brackets, dots and a type."""

    def format_options(self, ctx: Any, formatter: Any) -> None:
        for kind in ("argument", "option"):
            of_kind = (each for each in self.get_params(ctx) if each.param_type_name == kind)
            rows = [
                (str(each.metavar), row[1]) if kind == "argument" else row
                for each in of_kind
                if (row := each.get_help_record(ctx))
            ]
            if rows:
                with formatter.section(f"{kind.title()}s"):
                    formatter.write_dl(rows)

    def collect_usage_pieces(self, ctx: Any) -> list[str]:
        arguments = (each for each in self.params if each.param_type_name == "argument")
        return ["[OPTIONS]", *(str(each.metavar) for each in arguments)]


app = typer.Typer(
    cls=_Sections,
    help="Can this model do this Japanese office job, and how many documents at once?",
    epilog="Start with `tasks init`. `tasks COMMAND --help` lists a command's options.",
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
for _command in _COMMANDS.values():
    app.command(_name(_command), cls=_PlainUsage)(_command)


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

        warn(record.getMessage() if record.args else record.msg)  # which may be in two languages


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
        _fail(f"{_word('stop.interrupted')}{_how_to_resume()}", _INTERRUPTED)
    except InputError as error:
        _fail(str(error), 2)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
    except OSError as error:
        where = f"{error.filename}: " if error.filename else ""
        _fail(f"{where}{error.strerror or error}{_how_to_resume()}", 1)


def _how_to_resume() -> str:
    """A line that says how to resume, or nothing for a command that keeps no replies."""
    words = (word for before, word in pairwise(sys.argv) if before != "--dir")
    if next((word for word in words if word in _COMMANDS), None) not in _RESUMABLE:
        return ""
    if "--gate" in sys.argv:  # it always asks again
        return ""
    return "\n  " + _word("stop.resume_fresh" if "--fresh" in sys.argv else "stop.resume")


def _word(key: str) -> str:
    from framework.report.terminal import word  # which is too slow to load for `--help`

    return word(key)


def _fail(message: str, status: int) -> None:
    from framework.report.terminal import say

    say(f"error: {message}", "red")
    sys.exit(status)
