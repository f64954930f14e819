"""Run folders, read and written. A folder has one writer, so commands never share a file."""

import logging
import os
import re
import tempfile
from collections.abc import Container, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import IO, Self

from framework import limits
from framework.archive.documents import DocumentStore, copied_contents
from framework.archive.format import (
    Manifest,
    Record,
    RunKind,
    manifest_text,
    parse_record,
    read_manifest,
    record_line,
)
from framework.errors import InputError
from framework.files import write_atomically
from framework.items.own.documents import Contents

UNFINISHED = "unfinished"  # in a timed run or an evaluation, until it has ended in good order
GATE_FAILED = "gate-failed"  # in an evaluation that did not pass its gate; it holds why
LAST = "last"  # in the run that completed a sweep or a load test

MANIFEST = "manifest.json"
RECORDS = "records.jsonl"
PRIVATE = "private"  # runs on a user's own documents; git ignores this folder
REMOVED = "removed"  # in runs/ and in its private folder: runs that no longer count
DOCUMENTS = "documents"  # in the private folder: the documents themselves

_log = logging.getLogger(__name__)

_RESERVE_BYTES = 1 << 18
_RESERVE_BYTES_A_WORKER = 1 << 15


def _records_size(folder: Path) -> int:
    try:
        return (folder / RECORDS).stat().st_size
    except OSError:
        return 0


@dataclass(frozen=True, slots=True, eq=False)
class Run:
    folder: Path
    manifest: Manifest
    is_new: bool = False  # this command made it
    warnings: set[str] = field(default_factory=set)

    @property
    def is_unfinished(self) -> bool:
        return (self.folder / UNFINISHED).exists()

    @property
    def has_failed_gate(self) -> bool:
        return self.manifest.gate and (self.folder / GATE_FAILED).exists()

    @property
    def gate_fault(self) -> str:
        """Why its gate failed: the verdict, or `silent` if that was met."""
        return (self.folder / GATE_FAILED).read_text("utf-8", "replace").strip()

    @property
    def size(self) -> int:
        """The bytes of its records. It only ever grows."""
        return _records_size(self.folder)

    def contents(self, without: Container[str] = (), with_texts: bool = True) -> Contents:
        """The own documents that it was given, less those that have these keys."""
        if (digest := self.manifest.documents) is None:
            return copied_contents(self.folder, without)
        home = self.folder.parent
        home = home.parent if home.name == REMOVED else home
        return DocumentStore(home / DOCUMENTS).contents(digest, without, with_texts)

    def earlier_contents(self, without: Container[str] = (), with_texts: bool = True) -> Contents:
        """The same, or nothing if the copy is lost: no later command can store that one again."""
        try:
            return self.contents(without, with_texts)
        except InputError:
            self.warn(f"{self.folder}: its copy of the documents is lost, so edits go unnoticed")
            return Contents()

    def document_keys(self, today: Contents) -> list[str]:
        """The key of the own document that each of its indexes stood for."""
        is_same = self.manifest.documents == today.digest
        return [row.key for row in (today if is_same else self.earlier_contents((), False)).rows]

    def records(self) -> Iterator[Record]:
        """Read the records. A damaged line is left out, so its item is simply missing."""
        path = self.folder / RECORDS
        if not path.exists():
            return
        # Every item below a pilot's or a run's last one is made again to judge it.
        end = limits.INDEX + 1 if self.manifest.timed else max(self.manifest.items, limits.ITEMS)
        with path.open("rb") as lines:
            for number, line in enumerate(lines, 1):
                try:
                    record = parse_record(line)
                except (ValueError, KeyError, TypeError, RecursionError):
                    record = None
                if record and record.index < end:
                    yield record
                # A killed writer may cut the last line.
                elif line.strip() and line.endswith(b"\n"):
                    self.warn(f"{path}:{number}: this record is damaged and is left out")

    def warn(self, message: str) -> None:
        """Warn once, however often a command reads the file."""
        if message not in self.warnings:
            self.warnings.add(message)
            _log.warning("%s", message)


class Archive:
    """The folders under `runs/`. One whose manifest is damaged or lost is named and left out."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self._left_out: list[str] = []
        runs = filter(None, map(self._read, self.folders()))
        self.all = sorted(runs, key=lambda run: (run.manifest.order, run.folder.name))

    def folders(self, within: str = "") -> list[Path]:
        """The folders that may be runs, private ones too. Those `within` REMOVED do not count."""
        found = (
            each for at in (self.root, self.root / PRIVATE) for each in (at / within).glob("*")
        )
        return sorted(
            each
            for each in found
            if each.is_dir() and each.name not in (PRIVATE, REMOVED, DOCUMENTS)
        )

    @cached_property
    def removed(self) -> list[Run]:
        found = []
        for folder in self.folders(REMOVED):
            with suppress(OSError, ValueError, InputError):  # damage may be why it was removed
                found.append(Run(folder, read_manifest(folder / MANIFEST)))
        return found

    def home(self, is_private: bool) -> Path:
        """The folder for a new run, kept from git if the run is private."""
        if is_private:
            write_atomically(self.root / PRIVATE / ".gitignore", "*\n")
        return self.root / PRIVATE if is_private else self.root

    @cached_property
    def documents(self) -> DocumentStore:
        """The store of own documents, ready to be written to."""
        (folder := self.home(is_private=True) / DOCUMENTS).mkdir(exist_ok=True)
        return DocumentStore(folder)

    @property
    def warnings(self) -> list[str]:
        """All that has been said of damage so far."""
        return self._left_out + [each for run in self.all for each in sorted(run.warnings)]

    def _read(self, folder: Path) -> Run | None:
        # Looked at first: a writer adds records only after the manifest, so if there are some
        # now, a missing manifest is not one that another command is about to write.
        has_records = _records_size(folder) > 0
        try:
            return Run(folder, read_manifest(folder / MANIFEST))
        except FileNotFoundError:
            if not has_records:
                return None
            why = "is missing"
        except OSError as error:
            why = f"cannot be read ({error.strerror})"
        except ValueError as error:
            why = f"is damaged ({error})"
        self._left_out.append(
            f"{folder}: this run is left out, as its {MANIFEST} {why}. "
            "Restore that, or move the folder out of runs/ with `tasks runs remove`."
        )
        _log.warning("%s", self._left_out[-1])
        return None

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
        root = self.home(manifest.data is not None)
        stamp = re.sub(r"[-:]", "", manifest.time[:19])
        names = re.sub(r"[^\w.-]+", "_", f"{manifest.task[:40]}-{manifest.model.name[:30]}")
        folder = root / f"{stamp}-{manifest.command}-{names}-{os.urandom(3).hex()}"
        folder.mkdir(parents=True)
        (folder / RECORDS).touch()
        for name, text in {**files, MANIFEST: manifest_text(manifest)}.items():  # manifest last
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
        self._file = (run.folder / RECORDS).open("ab", buffering=0)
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
                error.filename = str(self.run.folder / RECORDS)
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
