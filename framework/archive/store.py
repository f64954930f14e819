"""Run folders, found and read. A folder has one writer, so commands never share a file."""

import logging
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from framework.archive.manifest import Manifest, RunKind, read_manifest
from framework.archive.record import Record, parse_record

MANIFEST = "manifest.json"
RECORDS = "records.jsonl"
PRIVATE = "private"  # runs on a user's own documents; git ignores this folder
OWN_ITEMS = "items.jsonl"  # in such a run: a copy of the documents
UNFINISHED = "unfinished"  # in a sweep's level, until its last request has ended in good order

_log = logging.getLogger(__name__)


@cache  # once, however often a command reads the file
def _warn_of_damage(path: Path, line: int) -> None:
    _log.warning("%s:%d: this record is damaged and is left out", path, line)


@dataclass(frozen=True, slots=True)
class Run:
    folder: Path
    manifest: Manifest

    @property
    def is_unfinished(self) -> bool:
        return (self.folder / UNFINISHED).exists()

    def records(self) -> Iterator[Record]:
        """A line that cannot be read is left out, so its item is simply missing."""
        path = self.folder / RECORDS
        if not path.exists():
            return
        with path.open("rb") as lines:
            for number, line in enumerate(lines, 1):
                try:
                    yield parse_record(line)
                except (ValueError, KeyError, TypeError):
                    if line.strip() and line.endswith(b"\n"):  # a torn last line is no news
                        _warn_of_damage(path, number)


class Archive:
    def __init__(self, root: Path) -> None:
        self.root = root

    @cached_property
    def all(self) -> list[Run]:
        """Every run, oldest first."""
        paths = (*self.root.glob(f"*/{MANIFEST}"), *self.root.glob(f"{PRIVATE}/*/{MANIFEST}"))
        runs = [Run(path.parent, read_manifest(path)) for path in paths]
        return sorted(runs, key=lambda run: (run.manifest.time, run.folder.name))

    def runs(self, task: str, kind: RunKind | None = None, model: str | None = None) -> list[Run]:
        return [
            run
            for run in self.all
            if run.manifest.task == task
            and kind in (None, run.manifest.kind)
            and model in (None, run.manifest.model.name)
        ]
