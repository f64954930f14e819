"""The program of a `command` entry, and the files that decide what it does."""

import os
import re
import shutil
from hashlib import file_digest
from pathlib import Path

from framework.errors import InputError, Place, suggest
from framework.spec.models import Model

_SCRIPT = re.compile(r"[^-\s]\S*\.(py|sh|[cm]?js|ts|rb|pl|php|R|jar|ps1|awk)")
_BEFORE_A_SCRIPT = ("run", "-u", "-B", "-I", "-O", "-S", "-jar")  # others may take a value


def find_program(model: Model, root: Path, place: Place | None = None) -> str:
    """The program's path. It refuses one that is missing, or whose script is."""
    name, *arguments = model.params["argv"]

    def refuse(problem: str, fix: str) -> InputError:
        return InputError(f"model '{model.name}' cannot start: {problem}", place, fix)

    if any("\0" in each for each in (name, *arguments)):
        raise refuse("an argument holds a null character", "Remove it.")
    if not (found := shutil.which(root / name if "/" in name or os.sep in name else name)):
        fix = "Install it, or give its path."
        if os.path.isfile(root / name):  # noqa: PTH113 (is_file raises on a long name)
            fix = "Put its interpreter first, or make it executable and start its path with './'."
        elif " " in name:
            fix = "No shell reads it, so give each argument apart: [python, read_invoice.py]."
        raise refuse(f"there is no program '{name}' that can be run", fix)
    first = [each for each in arguments if each not in _BEFORE_A_SCRIPT][:1]
    for script in filter(_SCRIPT.fullmatch, first):
        if not os.path.exists(root / script):  # noqa: PTH110
            known = [each.name for each in root.glob(f"*{Path(script).suffix}")]
            fix = f"Its path starts at the workspace. {suggest(script, known)}".strip()
            raise refuse(f"there is no file '{script}'", fix)
    return str(found)


def file_digests(model: Model, root: Path) -> list[list[str]]:
    """The name and digest of each file that an argument names, also as `--option=FILE`."""
    found = []
    for argument in model.params["argv"]:
        for name in dict.fromkeys([argument, argument.partition("=")[2]]):
            if os.path.isfile(root / name) and os.access(root / name, os.R_OK):  # noqa: PTH113
                with (root / name).open("rb") as file:
                    found.append([name, file_digest(file, "sha256").hexdigest()[:16]])
    return found
