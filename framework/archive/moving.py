"""`tasks runs remove` and `tasks runs import`. Neither destroys a record."""

import json
import os
import re
import shutil
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from framework.archive.store import (
    GATE_FAILED,
    LAST,
    MANIFEST,
    PRIVATE,
    RECORDS,
    REMOVED,
    UNFINISHED,
    Archive,
    Run,
)
from framework.errors import InputError, Place, suggest
from framework.spec.models import require_name


class Imported(NamedTuple):
    added: list[str]  # the folders' names here
    known: int  # runs that are here already, or were removed
    shared: list[str]  # models that now have runs from both workspaces on one task


def remove_runs(archive: Archive, names: Sequence[str]) -> list[Path]:
    """Move these folders aside, and return their new paths. A sweep or a load test goes whole."""
    folders = {folder.name: folder for folder in archive.folders()}
    chosen = [Path(name).name for name in names]
    for name in chosen:
        if name not in folders:
            fix = suggest(name, folders) or "`tasks runs` lists them."
            raise InputError(f"there is no run '{name}' in runs/", fix=fix)
    levels = {run.folder.name: run.manifest.series for run in archive.all if run.manifest.timed}
    series = {levels[name] for name in chosen if name in levels}
    moved = []
    for name in dict.fromkeys([*chosen, *(name for name in levels if levels[name] in series)]):
        target = folders[name].parent / REMOVED / name
        while os.path.lexists(target):
            target = target.with_name(f"{target.name}-again")
        target.parent.mkdir(exist_ok=True)
        moved.append(folders[name].rename(target))
    return moved


def import_runs(archive: Archive, source: Path, name: str | None) -> Imported:
    """Copy the runs of a workspace, a runs/ folder or one run's folder. `name` renames its model.

    With several models, each is named NAME-MODEL. A removed run of this archive is moved back.
    """
    runs = _runs_in(source.expanduser().resolve())
    models = {run.manifest.model.name for run in runs}
    if name is not None:
        require_name(name, "--as")
    renamed = {each: name if len(models) == 1 else f"{name}-{each}" for each in models if name}
    suffix = "-as-" + re.sub(r"[^\w.-]+", "_", name[:30]) if name else ""
    here = {folder.name: folder for folder in archive.folders()}
    removed = {folder.name: folder for folder in archive.folders(REMOVED)}
    new = []
    for run in runs:  # every refusal comes before the first copy
        own = run.folder.name + suffix
        if (own in here and _is_further(run.folder, here[own])) or (
            own not in here and removed.get(own, run.folder) == run.folder
        ):
            new.append(run)
    for digest, run in {run.manifest.documents: run for run in new}.items():
        if digest:
            archive.documents.keep(run.contents())
    theirs = {run.folder.name + suffix for run in runs}
    local = (run.manifest for run in archive.all if run.folder.name not in theirs)
    ours = {(each.task, each.model.name) for each in local}
    shared = set()
    for run in new:
        model, is_ours = run.manifest.model.name, removed.get(run.folder.name) == run.folder
        if is_ours and not name and run.folder.name not in here:
            run.folder.rename(run.folder.parent.parent / run.folder.name)
            continue
        _copy(archive, run, suffix, renamed.get(model))
        if (run.manifest.task, model := renamed.get(model) or model) in ours:
            shared.add(model)
    return Imported([run.folder.name + suffix for run in new], len(runs) - len(new), sorted(shared))


def _runs_in(source: Path) -> list[Run]:
    if not source.is_dir():
        raise InputError("there is no such folder", Place(source), "Unpack an archive first.")
    if (source / MANIFEST).exists():
        runs = [run for run in Archive(source.parent).all if run.folder == source]
    else:
        runs = Archive(source / "runs" if (source / "runs").is_dir() else source).all
    if not runs:
        fix = f"Name a workspace, its runs/ folder, or a folder that holds {MANIFEST}."
        raise InputError("it holds no run that can be read", Place(source), fix)
    return runs


def _is_further(theirs: Path, ours: Path) -> bool:
    """Whether their copy has gone further than ours, as when ours was taken while it ran."""
    their, our = (
        path.read_bytes() if (path := folder / RECORDS).exists() else b""
        for folder in (theirs, ours)
    )
    if not (their.startswith(our) or our.startswith(their)):
        problem = f"its records differ from those of {Place(ours)}"
        raise InputError(problem, Place(theirs), "Import it with --as NAME to keep both.")
    return (len(their), _stage(theirs)) > (len(our), _stage(ours))


def _stage(folder: Path) -> int:
    """How far a command got with the markers that it sets after its last record."""
    ended = sum((folder / marker).exists() for marker in (GATE_FAILED, LAST))
    return ended - (folder / UNFINISHED).exists()


def _copy(archive: Archive, run: Run, suffix: str, model: str | None) -> None:
    """Copy the folder's plain files. It is made out of sight, so no reader sees half of it."""
    home = archive.home(run.manifest.data is not None or run.folder.parent.name == PRIVATE)
    home.mkdir(exist_ok=True)
    target = home / (run.folder.name + suffix)
    with TemporaryDirectory(prefix=".import-", dir=home) as stage:
        (draft := Path(stage) / "new").mkdir()
        for path in run.folder.iterdir():
            if path.is_file():
                shutil.copyfile(path, draft / path.name)
        if model:
            data = json.loads((draft / MANIFEST).read_text("utf-8-sig"))
            data["model"]["name"] = model
            data["resumes"] = [each + suffix for each in run.manifest.resumes]
            text = json.dumps(data, ensure_ascii=False, indent=2) + "\n"
            (draft / MANIFEST).write_text(text, "utf-8", "replace")
        if target.exists():  # the same run, with fewer records
            target.rename(Path(stage) / "old")
        draft.rename(target)
