"""Turn a `local` entry into a GGUF file on disk, through the cache."""

import errno
import hashlib
import json
import math
import os
import re
import shutil
from collections.abc import Callable
from pathlib import Path

from filelock import FileLock, Timeout

from framework.models.local.choice import choose, is_model, parts_of
from framework.models.protocol import Notify
from framework.spec.cache import cache_dir
from framework.spec.errors import InputError, Place, suggest
from framework.spec.model import Model

_LAYOUT = 1  # raise it when the converter's output changes, so that old files are not reused
_REPOSITORY = re.compile(r"\w[\w.-]*/\w[\w.-]*", re.ASCII)
_MOVE_CACHE = "Free some space, or set GYOMU_BENCH_CACHE to another folder."


def gguf_for(model: Model, notify: Notify) -> Path:
    path = Path(model.id)
    if model.file and Path(model.file).is_absolute():
        return _from_file(Path(model.file))
    if path.is_dir():
        return _from_folder(path.absolute(), model.file, notify)
    if path.is_file() or model.id.endswith(".gguf"):
        return _from_file(path.absolute())
    if not _REPOSITORY.fullmatch(model.id):
        raise InputError(
            f"Model '{model.name}': '{model.id}' is not a .gguf file, a folder or a hub name.",
            fix="A hub name looks like HuggingFaceTB/SmolLM2-360M-Instruct.",
        )
    return _from_hub(model.id, model.file, notify)


def _from_file(path: Path) -> Path:
    parts = [path.with_name(name) for name in parts_of(path.name)]
    for part in parts:
        if not part.is_file():
            nearby = (each.name for each in path.parent.glob("*.gguf"))
            hint = "A split model needs all its parts." if parts[1:] else suggest(part.name, nearby)
            raise InputError("no such model file.", Place(part), hint)
    return parts[0]


def _from_folder(folder: Path, wanted: str | None, notify: Notify) -> Path:
    names = [each.relative_to(folder).as_posix() for each in folder.rglob("*.gguf")]
    if wanted or any(map(is_model, names)):
        return folder / choose(str(folder), names, wanted, notify)[0]
    files = [(each.name, each.stat()) for each in sorted(folder.iterdir()) if each.is_file()]
    stamps = [(name, stat.st_size, stat.st_mtime_ns) for name, stat in files]

    def build(entry: Path) -> dict[str, str]:
        return {"source": str(folder), "file": _convert(folder, folder.name, entry, notify)}

    return _cached(folder.name, [str(folder), stamps], build, notify)


def _from_hub(name: str, wanted: str | None, notify: Notify) -> Path:
    def build(entry: Path) -> dict[str, str]:
        from framework.models.local import convert, hub

        repository = hub.look_up(name)
        record = {"source": name, "revision": repository.revision}
        if wanted or any(map(is_model, repository.files)):
            parts = choose(name, repository.files, wanted, notify)
            _announce(name, hub.size(repository, parts), entry, notify)
            hub.download(repository, parts, entry)
            return record | {"file": parts[0]}
        settings, weights = convert.needed_files(name, repository.files)
        # At its peak the folder holds the download and a Q8_0 copy a little over half its size.
        _announce(name, hub.size(repository, settings + weights), entry, notify, peak=1.55)
        download = entry / "download"
        hub.download(repository, settings, download)
        convert.check(download, name)  # refuse before the weights are fetched
        hub.download(repository, weights, download)
        file = _convert(download, name, entry, notify)
        shutil.rmtree(download, ignore_errors=True)
        return record | {"file": file}

    return _cached(name, [name, wanted], build, notify)


def _announce(name: str, size: int, entry: Path, notify: Notify, peak: float = 1.0) -> None:
    present = sum(each.stat().st_size for each in entry.rglob("*") if each.is_file())
    needed, free = size * peak - present, shutil.disk_usage(entry).free
    if needed > free:
        raise InputError(
            f"{name} needs {_in_units(needed)} of disk space, and {cache_dir()} has "
            f"{_in_units(free)} free.",
            fix=_MOVE_CACHE,
        )
    notify(f"Downloading {name} ({_in_units(size)}) to {cache_dir()}. This happens once.")


def _in_units(size: float) -> str:
    return f"{size / 1e9:.1f} GB" if size >= 1e9 else f"{math.ceil(size / 1e6)} MB"


def _convert(folder: Path, name: str, entry: Path, notify: Notify) -> str:
    from framework.models.local.convert import convert

    file = f"{name.rpartition('/')[2]}-Q8_0.gguf"
    notify(f"Converting {name} to Q8_0. This happens once.")
    convert(folder, name, entry / file)
    return file


def _cached(
    label: str, key: object, build: Callable[[Path], dict[str, str]], notify: Notify
) -> Path:
    """An entry counts only once its `source.json` exists, and that is written last."""
    digest = hashlib.sha256(json.dumps([_LAYOUT, key]).encode()).hexdigest()[:8]
    entry = cache_dir() / "models" / f"{label.replace('/', '--')}-{digest}"
    if path := _finished(entry):
        return path
    try:
        entry.mkdir(parents=True, exist_ok=True)
        lock = FileLock(entry / "lock")
        try:
            lock.acquire(timeout=0)
        except Timeout:
            notify(f"Waiting for another process that is preparing {label}.")
            lock.acquire()
        try:
            if path := _finished(entry):
                return path
            record = build(entry)
            draft = entry / "source.partial"
            draft.write_text(json.dumps(record, indent=2), encoding="utf-8")
            draft.replace(entry / "source.json")
            return entry / record["file"]
        finally:
            lock.release()
    except OSError as error:
        # numpy reports a short write with no error number.
        full = error.errno == errno.ENOSPC or "requested and" in str(error)
        cause = os.strerror(errno.ENOSPC) if full else error
        raise InputError(
            f"Could not prepare {label} in {cache_dir()}: {cause}.", fix=_MOVE_CACHE
        ) from error


def _finished(entry: Path) -> Path | None:
    try:
        file: str = json.loads((entry / "source.json").read_text(encoding="utf-8"))["file"]
    except (OSError, ValueError, KeyError, TypeError):
        return None
    return entry / file if all((entry / part).is_file() for part in parts_of(file)) else None
