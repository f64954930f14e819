"""Small tasks written on the spot, and the command line without a process of its own."""

import json
import sys
from pathlib import Path
from textwrap import dedent, indent
from unittest import mock

from framework.cli.app import main
from framework.items.maker import ItemMaker
from framework.spec.task import read_task

EXAMPLES = Path(__file__).parent.parent / "fixtures" / "examples"
FIELDS = {
    "id": "t",
    "title": "試験",
    "family": "extraction",
    "use": "decision",
    "input": "short",
    "output": "json-small",
    "difficulty": "None.",
    "scoring": "json",
    "schema": {},
    "prompt": {"user": "{{ document }}"},
}


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(dedent(text).lstrip("\n"), encoding="utf-8")
    return path


def write_task(root, generator, **fields):
    """The generator's first line is line 2 of the file. A field given as None is left out."""
    fields = {key: value for key, value in (FIELDS | fields).items() if value is not None}
    rest = [f"{key}: {json.dumps(value, ensure_ascii=False)}\n" for key, value in fields.items()]
    text = "generator:\n" + indent(dedent(generator).strip("\n"), "  ") + "\n" + "".join(rest)
    return write(root / "tasks" / f"{fields['id']}.yaml", text)


def maker_of(root, generator, **fields):
    return ItemMaker(read_task(write_task(root, generator, **fields)))


def command(capsys, *arguments):
    """The exit status, standard output and standard error."""
    status = 0
    with mock.patch.object(sys, "argv", ["tasks", *map(str, arguments)]):
        try:
            main()
        except SystemExit as stop:
            status = stop.code
    return status, *capsys.readouterr()
