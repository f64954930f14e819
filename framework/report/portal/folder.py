"""Puts a built site in place of the last one, and touches no file that it did not write."""

import json
import os
import shutil
import tempfile
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from hashlib import sha256
from pathlib import Path

from framework.spec.atomic import write_atomically
from framework.spec.errors import InputError, Place

LEDGER = ".portal.json"  # the files that the last build wrote

_LITTER = {".DS_Store", "Thumbs.db", "desktop.ini"}
_ABANDONED_AFTER_S = 120
_ELSEWHERE = "Give --out a new or empty folder."


def require_replaceable(out: Path) -> None:
    with _turn(out):
        _own_files(out)


def replace_site(out: Path, pages: Mapping[str, str]) -> None:
    with _turn(out):
        own = _own_files(out)
        for name in pages.keys() - own:
            if os.path.lexists(out / name):
                problem = "this file is not the portal's, and a page needs its name"
                raise InputError(problem, Place(out / name), "Move it away.")
        files = {**pages, LEDGER: _ledger(set(pages))}
        # A shell that stands in the folder would be left in the deleted one.
        if Path.cwd().is_relative_to(out) or not _swap(out, files, own):
            _replace_in_place(out, files, own)


def _ledger(names: set[str]) -> str:
    return json.dumps({"files": sorted(names - {LEDGER})}, indent=1) + "\n"


def _own_files(out: Path) -> set[str]:
    if not out.exists():
        return set()
    if not out.is_dir():
        raise InputError("this is a file, not a folder", Place(out), _ELSEWHERE)
    if all(path.name in _LITTER for path in out.iterdir()):
        return set()
    try:
        listed = {*json.loads((out / LEDGER).read_bytes())["files"], LEDGER}
    except (OSError, ValueError, KeyError, TypeError):
        problem = "this folder is not empty and is not a portal, so nothing was written"
        raise InputError(problem, Place(out), _ELSEWHERE) from None
    # Only what is really inside counts, whatever the ledger says.
    inside = (Path(folder, name) for folder, _, names in os.walk(out) for name in names)
    return listed & {path.relative_to(out).as_posix() for path in inside}


def _swap(out: Path, files: Mapping[str, str], own: set[str]) -> bool:
    """False if the folder cannot be moved: a mount point, or one that Windows holds open."""
    out.parent.mkdir(parents=True, exist_ok=True)
    if out.exists() and not os.access(out.parent, os.W_OK):
        return False
    stem = f".{out.name[:40]}.{os.urandom(4).hex()}"
    draft, old = out.with_name(f"{stem}.new"), out.with_name(f"{stem}.old")
    try:
        for name, text in files.items():
            (draft / name).parent.mkdir(parents=True, exist_ok=True)
            (draft / name).write_bytes(text.encode("utf-8", "replace"))
        if not out.exists():
            draft.rename(out)
            return True
        shutil.copymode(out, draft)
        try:
            out.rename(old)
        except OSError:
            return False
        try:
            draft.rename(out)
        except BaseException:
            old.rename(out)
            raise
    finally:
        shutil.rmtree(draft, ignore_errors=True)
    _remove(old, own)
    _move_contents(old, out)
    return True


def _replace_in_place(out: Path, files: Mapping[str, str], own: set[str]) -> None:
    write_atomically(out / LEDGER, _ledger(own | files.keys()))  # an interrupted build can resume
    _remove(out, own - files.keys())
    for name, text in files.items():
        write_atomically(out / name, text)


def _remove(folder: Path, names: set[str]) -> None:
    for name in names:
        (folder / name).unlink(missing_ok=True)
    for parent in {(folder / name).parent for name in names} - {folder}:
        with suppress(OSError):  # it holds other files
            parent.rmdir()


def _move_contents(source: Path, target: Path) -> None:
    for path in list(source.iterdir()):
        if path.is_dir() and not path.is_symlink() and (target / path.name).is_dir():
            _move_contents(path, target / path.name)
        else:
            path.rename(target / path.name)
    source.rmdir()


@contextmanager
def _turn(out: Path) -> Iterator[None]:
    """One command at a time. Making a folder is atomic on every system."""
    lock = Path(tempfile.gettempdir(), f"gyomu-portal-{sha256(bytes(out)).hexdigest()[:24]}")
    while True:
        try:
            lock.mkdir()
            break
        except FileExistsError:
            with suppress(FileNotFoundError):
                if time.time() - lock.stat().st_mtime > _ABANDONED_AFTER_S:
                    lock.rmdir()
            time.sleep(0.05)
    try:
        yield
    finally:
        with suppress(OSError):
            lock.rmdir()
