"""Turn a `local` entry into a GGUF file on disk, through the cache."""

import errno
import hashlib
import json
import math
import os
import re
import shutil
import struct
from collections.abc import Callable, Collection
from pathlib import Path
from typing import BinaryIO

from filelock import FileLock, Timeout

from framework.errors import InputError, Place, suggest
from framework.files import cache_dir, write_atomically
from framework.reply import Notify
from framework.spec.models import Model
from framework.words import phrase

_CACHE_VERSION = 1  # raise it when the converter's output changes, so old files are not reused
_REPOSITORY = re.compile(r"\w[\w.-]*/\w[\w.-]*", re.ASCII)
_MOVE_CACHE = "Free some space, or set GYOMU_BENCH_CACHE to another folder."

_PREFERRED = ("Q4_K_M", "Q4_K_S", "Q5_K_M", "Q6_K", "Q8_0", "Q4_0", "MXFP4", "BF16", "F16")
_PART = re.compile(r"-\d{5}-of-(\d{5})\.gguf$")
_COMPANION = re.compile(r"mmproj|imatrix[^/-]*$|(^|/)(mtp|draft|eagle\d?)-", re.IGNORECASE)

_SCALARS = dict(zip((0, 1, 2, 3, 4, 5, 6, 7, 10, 11, 12), "BbHhIif?Qqd", strict=True))
_STRING, _ARRAY = 8, 9
_LONGEST_KEY = 65535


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
    parts = [path.with_name(name) for name in _parts_of(path.name)]
    for part in parts:
        if not part.is_file():
            nearby = (each.name for each in path.parent.glob("*.gguf"))
            is_split = len(parts) > 1
            hint = "A split model needs all its parts." if is_split else suggest(part.name, nearby)
            raise InputError("no such model file.", Place(part), hint)
    return parts[0]


def _from_folder(folder: Path, wanted: str | None, notify: Notify) -> Path:
    names = [each.relative_to(folder).as_posix() for each in folder.rglob("*.gguf")]
    if wanted or any(map(_is_model, names)):
        return folder / choose(str(folder), names, wanted, notify)[0]
    files = [(each.name, each.stat()) for each in sorted(folder.iterdir()) if each.is_file()]
    stamps = [(name, stat.st_size, stat.st_mtime_ns) for name, stat in files]

    def build(entry: Path) -> dict[str, str]:
        return {"source": str(folder), "file": _convert(folder, folder.name, entry, notify)}

    return _cached(folder.name, [str(folder), stamps], build, notify)


def _from_hub(name: str, wanted: str | None, notify: Notify) -> Path:
    def build(entry: Path) -> dict[str, str]:
        from framework.targets.local import convert, hub

        repository = hub.look_up(name)
        record = {"source": name, "revision": repository.revision}
        if wanted or any(map(_is_model, repository.files)):
            parts = choose(name, repository.files, wanted, notify)
            _prepare_download(name, hub.size(repository, parts), entry, notify)
            hub.download(repository, parts, entry)
            return record | {"file": parts[0]}
        settings, weights = convert.needed_files(name, repository.files)
        # At its peak the folder holds the download and a Q8_0 copy a little over half its size.
        _prepare_download(name, hub.size(repository, settings + weights), entry, notify, peak=1.55)
        download = entry / "download"
        hub.download(repository, settings, download)
        convert.check(download, name)  # refuse before the weights are fetched
        hub.download(repository, weights, download)
        file = _convert(download, name, entry, notify)
        shutil.rmtree(download, ignore_errors=True)
        return record | {"file": file}

    return _cached(name, [name, wanted], build, notify)


def _prepare_download(name: str, size: int, entry: Path, notify: Notify, peak: float = 1.0) -> None:
    """Check the free disk space, then announce the download."""
    present = sum(each.stat().st_size for each in entry.rglob("*") if each.is_file())
    needed, free = size * peak - present, shutil.disk_usage(entry).free
    if needed > free:
        raise InputError(
            f"{name} needs {_format_size(needed)} of disk space, and {cache_dir()} has "
            f"{_format_size(free)} free.",
            fix=_MOVE_CACHE,
        )
    notify(phrase("engine.downloading", name=name, size=_format_size(size), folder=cache_dir()))


def _format_size(size: float) -> str:
    return f"{size / 1e9:.1f} GB" if size >= 1e9 else f"{math.ceil(size / 1e6)} MB"


def _convert(folder: Path, name: str, entry: Path, notify: Notify) -> str:
    from framework.targets.local.convert import convert

    file = f"{name.rpartition('/')[2]}-Q8_0.gguf"
    notify(phrase("engine.converting", name=name))
    convert(folder, name, entry / file)
    return file


def _cached(
    label: str, key: object, build: Callable[[Path], dict[str, str]], notify: Notify
) -> Path:
    """Return the cached file, building it if needed. `source.json` marks a complete entry."""
    digest = hashlib.sha256(json.dumps([_CACHE_VERSION, key]).encode()).hexdigest()[:8]
    entry = cache_dir() / "models" / f"{label.replace('/', '--')}-{digest}"
    if path := _completed_file(entry):
        return path
    try:
        entry.mkdir(parents=True, exist_ok=True)
        lock = FileLock(entry / "lock")
        try:
            lock.acquire(timeout=0)
        except Timeout:
            notify(phrase("engine.waiting", name=label))
            lock.acquire()
        try:
            if path := _completed_file(entry):
                return path
            for draft in entry.glob(".*.tmp"):  # gigabytes, left by a conversion that was killed
                draft.unlink()
            record = build(entry)
            write_atomically(entry / "source.json", json.dumps(record, indent=2))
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


def _completed_file(entry: Path) -> Path | None:
    try:
        file: str = json.loads((entry / "source.json").read_text(encoding="utf-8"))["file"]
    except (OSError, ValueError, KeyError, TypeError):
        return None
    return entry / file if all((entry / part).is_file() for part in _parts_of(file)) else None


def _parts_of(name: str) -> list[str]:
    """The names of all parts of a split model, in order, or just the name if it is not split."""
    split = _PART.search(name)
    if not split or not int(split[1]):
        return [name]
    stem, total = name[: split.start()], split[1]
    return [f"{stem}-{part:05}-of-{total}.gguf" for part in range(1, int(total) + 1)]


def _is_model(name: str) -> bool:
    return name.lower().endswith(".gguf") and not _COMPANION.search(name)


def choose(source: str, names: Collection[str], wanted: str | None, notify: Notify) -> list[str]:
    """The parts of the `wanted` GGUF model, or of the default one."""
    models = sorted({_parts_of(name)[0] for name in names if _is_model(name)})
    if wanted and not (wanted in names and wanted.lower().endswith(".gguf")):
        raise InputError(
            f"{source} has no GGUF file '{wanted}'.",
            fix=suggest(wanted, models) or "It has none at all: remove `file` from the model.",
        )
    parts = _parts_of(wanted or _default_model(source, models, notify))
    if missing := [part for part in parts if part not in names]:
        raise InputError(f"{source} lacks {missing[0]}, a part of this split model.")
    return parts


def _default_model(source: str, models: list[str], notify: Notify) -> str:
    matches = models
    for quantisation in _PREFERRED:
        word = re.compile(rf"(?<![a-z0-9]){quantisation}(?![a-z0-9_])", re.IGNORECASE)
        if found := [name for name in models if word.search(name)]:
            matches = found
            break
    if len(matches) != 1:
        raise InputError(
            f"{source} has several GGUF models and none is the obvious one.",
            fix=f"Set `file` to one of: {', '.join(matches)}",
        )
    notify(phrase("engine.default_file", file=matches[0], source=source))
    return matches[0]


def trained_length(path: Path) -> int:
    """The context length in a GGUF header. `gguf.GGUFReader` would take seconds to get it."""
    try:
        with path.open("rb") as file:
            if file.read(4) != b"GGUF" or _read_number(file, "I") < 2:
                raise ValueError("it does not start like one")
            _read_number(file, "Q")  # the number of tensors
            for _ in range(_read_number(file, "Q")):
                key = file.read(min(_read_number(file, "Q"), _LONGEST_KEY))
                kind = _read_number(file, "I")
                if key.partition(b".")[2] == b"context_length":
                    return _read_number(file, _SCALARS[kind])
                _skip_values(file, kind)
        raise ValueError("it states no context length")
    except OSError as error:
        raise InputError(f"cannot be read: {error.strerror}.", Place(path)) from error
    except (ValueError, KeyError, OverflowError, struct.error) as error:
        reason = error if isinstance(error, ValueError) else "its header is damaged"
        raise InputError(
            f"not a GGUF language model: {reason}.",
            Place(path),
            "An interrupted download or a Git LFS pointer looks like this; fetch the file again.",
        ) from error


def _read_number(file: BinaryIO, code: str) -> int:
    return int(struct.unpack(f"<{code}", file.read(struct.calcsize(f"<{code}")))[0])


def _skip_values(file: BinaryIO, kind: int, count: int = 1) -> None:
    if kind == _STRING:
        for _ in range(count):
            file.seek(_read_number(file, "Q"), os.SEEK_CUR)
    elif kind == _ARRAY:
        for _ in range(count):
            _skip_values(file, _read_number(file, "I"), _read_number(file, "Q"))
    else:
        file.seek(count * struct.calcsize(f"<{_SCALARS[kind]}"), os.SEEK_CUR)
