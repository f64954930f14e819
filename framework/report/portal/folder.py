"""The portal's folder: safe page names, and replacing the site without touching other files."""

import json
import os
import re
import shutil
import tempfile
from collections.abc import Mapping
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from filelock import BaseFileLock, FileLock

from framework.errors import InputError, Place
from framework.files import write_atomically

_PLAIN = re.compile(r"[a-z0-9][a-z0-9.-]{0,59}")
_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\.|$)")  # reserved on Windows
LEDGER = ".portal.json"  # lists the files that the last build wrote
_SYSTEM_FILES = {".DS_Store", "Thumbs.db", "desktop.ini"}
_DRAFTS = ".portal-drafts"
_USE_ANOTHER_FOLDER = "Give --out a new or empty folder."


def slug(name: str) -> str:
    """A safe file name. A name that is not plain gets `_` and a digest, so no two collide."""
    if _PLAIN.fullmatch(name) and not _DEVICE.match(name):
        return name
    readable = re.sub(r"[^a-z0-9]+", "-", name.lower()).strip("-")[:40] or "page"
    return f"{readable}_{sha256(name.encode('utf-8', 'surrogatepass')).hexdigest()[:12]}"


def task_page(task_id: str) -> str:
    return f"tasks/{slug(task_id)}.html"


def model_page(name: str) -> str:
    return f"models/{slug(name)}.html"


def require_replaceable(out: Path) -> None:
    with _lock(out):
        _own_files(out)


def replace_site(out: Path, pages: Mapping[str, str]) -> None:
    """Write all pages as drafts, then move them in, so a failed write keeps the old site."""
    with _lock(out):
        own = _own_files(out)
        for name in pages.keys() - own:
            if os.path.lexists(out / name):
                problem = "this file is not the portal's, and a page needs its name"
                raise InputError(problem, Place(out / name), "Move it away.")
        write_atomically(out / LEDGER, _ledger_text(own))
        drafts = out / _DRAFTS
        try:
            for name, text in pages.items():
                (drafts / name).parent.mkdir(parents=True, exist_ok=True)
                (drafts / name).write_bytes(text.encode("utf-8", "replace"))
            write_atomically(
                out / LEDGER, _ledger_text(own | pages.keys())
            )  # in case this is killed
            for name in pages:
                (out / name).parent.mkdir(exist_ok=True)
                (drafts / name).replace(out / name)
        finally:
            shutil.rmtree(drafts, ignore_errors=True)
        _remove(out, own - pages.keys() - {LEDGER})
        write_atomically(out / LEDGER, _ledger_text(set(pages)))


def _ledger_text(names: set[str]) -> str:
    return json.dumps({"files": sorted(names - {LEDGER})}, indent=1) + "\n"


def _own_files(out: Path) -> set[str]:
    """The files in `out` that an earlier build wrote. Refuses a folder that is no portal."""
    if not out.exists():
        return set()
    if not out.is_dir():
        raise InputError("this is a file, not a folder", Place(out), _USE_ANOTHER_FOLDER)
    if all(path.name in _SYSTEM_FILES for path in out.iterdir()):
        return set()
    try:
        listed = {*json.loads((out / LEDGER).read_bytes())["files"], LEDGER}
    except (OSError, ValueError, KeyError, TypeError):
        problem = "this folder is not empty and is not a portal, so nothing was written"
        raise InputError(problem, Place(out), _USE_ANOTHER_FOLDER) from None
    # Only what is really inside counts, whatever the ledger says.
    inside = (Path(folder, name) for folder, _, names in os.walk(out) for name in names)
    return listed & {path.relative_to(out).as_posix() for path in inside}


def _remove(folder: Path, names: set[str]) -> None:
    for name in names:
        (folder / name).unlink(missing_ok=True)
    for parent in {(folder / name).parent for name in names} - {folder}:
        with suppress(OSError):  # it holds other files
            parent.rmdir()


def _lock(out: Path) -> BaseFileLock:
    """A lock that lets one command at a time write the folder."""
    name = f"gyomu-portal-{sha256(bytes(out)).hexdigest()[:24]}.lock"
    return FileLock(Path(tempfile.gettempdir(), name), mode=0o666)
