"""Run folders, read and written. A folder has one writer, so commands never share a file."""

import logging
import os
import re
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import IO, Self

from framework.archive.format import (
    Manifest,
    Record,
    RunKind,
    manifest_text,
    parse_record,
    read_manifest,
    record_line,
)
from framework.files import write_atomically

UNFINISHED = "unfinished"  # in a sweep's level, until its last request has ended in good order
LAST = "last"  # in the run that completed a sweep

_MANIFEST = "manifest.json"
_RECORDS = "records.jsonl"
_PRIVATE = "private"  # runs on a user's own documents; git ignores this folder

_log = logging.getLogger(__name__)

_RESERVE_BYTES = 1 << 18
_RESERVE_BYTES_A_WORKER = 1 << 15


@cache  # once, however often a command reads the file
def _warn_of_damage(path: Path, line: int) -> None:
    _log.warning("%s:%d: this record is damaged and is left out", path, line)


@dataclass(frozen=True, slots=True, eq=False)
class Run:
    folder: Path
    manifest: Manifest
    is_new: bool = False  # this command made it

    @property
    def is_unfinished(self) -> bool:
        return (self.folder / UNFINISHED).exists()

    @property
    def size(self) -> int:
        """The bytes of its records. It only ever grows."""
        path = self.folder / _RECORDS
        return path.stat().st_size if path.exists() else 0

    def records(self) -> Iterator[Record]:
        """Read the records. A damaged line is left out, so its item is simply missing."""
        path = self.folder / _RECORDS
        if not path.exists():
            return
        with path.open("rb") as lines:
            for number, line in enumerate(lines, 1):
                try:
                    yield parse_record(line)
                except (ValueError, KeyError, TypeError):
                    if line.strip() and line.endswith(b"\n"):  # a killed writer may cut the last
                        _warn_of_damage(path, number)


class Archive:
    """The folders under `runs/`. All manifests are read at once, so a bad one is refused early."""

    def __init__(self, root: Path) -> None:
        self._root = root
        paths = (*root.glob(f"*/{_MANIFEST}"), *root.glob(f"{_PRIVATE}/*/{_MANIFEST}"))
        runs = [Run(path.parent, read_manifest(path)) for path in paths]
        self.all = sorted(runs, key=lambda run: (run.manifest.order, run.folder.name))

    def runs(self, task: str, kind: RunKind | None = None) -> list[Run]:
        """A task's runs, oldest first."""
        return [
            run
            for run in self.all
            if run.manifest.task == task and kind in (None, run.manifest.kind)
        ]

    def create(self, manifest: Manifest, files: Mapping[str, str]) -> Run:
        """Make a new folder that holds the manifest and these files."""
        # A later command must win even if an earlier one ran on a clock that was ahead.
        after = self.all[-1].manifest.order if self.all else 0
        manifest = replace(manifest, order=max(manifest.microseconds, after + 1))
        root = self._root
        if manifest.data is not None:
            root = root / _PRIVATE
            write_atomically(root / ".gitignore", "*\n")
        stamp = re.sub(r"[-:]", "", manifest.time[:19])
        names = re.sub(r"[^\w.-]+", "_", f"{manifest.task[:40]}-{manifest.model.name[:30]}")
        folder = root / f"{stamp}-{manifest.kind}-{names}-{os.urandom(3).hex()}"
        folder.mkdir(parents=True)
        (folder / _RECORDS).touch()
        for name, text in {**files, _MANIFEST: manifest_text(manifest)}.items():  # manifest last
            write_atomically(folder / name, text)
        self.all.append(run := Run(folder, manifest, is_new=True))
        return run


class RunWriter:
    """Appends each record to its run as it arrives.

    It holds some disk space back. When the disk fills, that space takes the replies still in
    flight, and `full` tells the sender to send no more.
    """

    def __init__(self, run: Run) -> None:
        self.run = run
        self.full: OSError | None = None
        self._file = (run.folder / _RECORDS).open("ab", buffering=0)
        self._reserve: IO[bytes] = tempfile.TemporaryFile(dir=run.folder, buffering=0)  # noqa: SIM115
        with suppress(OSError):  # less reserve is no reason not to start
            size = _RESERVE_BYTES + _RESERVE_BYTES_A_WORKER * run.manifest.concurrency
            self._reserve.write(os.urandom(size))  # zeros would take no room where files compress

    def append(self, record: Record) -> None:
        whole = line = record_line(record)
        while line:
            try:
                line = line[self._file.write(line) :]
            except OSError as error:
                error.filename = str(self.run.folder / _RECORDS)
                if self.full:
                    # Half a line would spoil the next record too, should there be room for it.
                    with suppress(OSError):
                        self._file.truncate(
                            self._file.seek(0, os.SEEK_END) - len(whole) + len(line)
                        )
                    raise
                self.full = error
                self._reserve.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._reserve.close()
        with self._file, suppress(OSError):
            os.fsync(self._file.fileno())
