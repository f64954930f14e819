"""Appends each reply to its run as it arrives."""

import os
import re
import tempfile
from collections.abc import Mapping
from contextlib import suppress
from typing import IO, Self

from framework.archive.manifest import Manifest, manifest_text
from framework.archive.record import Record, record_line
from framework.archive.store import MANIFEST, PRIVATE, RECORDS, Archive, Run
from framework.spec.atomic import write_atomically

_RESERVE_BYTES = 1 << 18
_RESERVE_BYTES_A_WORKER = 1 << 15


class RunWriter:
    """Opened before the first request, so that a folder which cannot be written costs no reply.

    It holds some disk space back. When the disk fills, that space takes the replies still in
    flight, and `full` tells the runner to send no more.
    """

    def __init__(
        self, archive: Archive, manifest: Manifest, extra_files: Mapping[str, str] | None = None
    ) -> None:
        known = archive.all
        root = archive.root
        if manifest.data is not None:
            root = root / PRIVATE
            write_atomically(root / ".gitignore", "*\n")
        stamp = re.sub(r"[-:]", "", manifest.time[:19])
        names = re.sub(r"[^\w.-]+", "_", f"{manifest.task[:40]}-{manifest.model.name[:30]}")
        folder = root / f"{stamp}-{manifest.kind}-{names}-{os.urandom(3).hex()}"
        folder.mkdir(parents=True)
        for name, text in {**(extra_files or {}), MANIFEST: manifest_text(manifest)}.items():
            write_atomically(folder / name, text)
        self.run = Run(folder, manifest)
        self.full: OSError | None = None
        self._file = (folder / RECORDS).open("ab", buffering=0)
        self._reserve: IO[bytes] = tempfile.TemporaryFile(dir=folder, buffering=0)  # noqa: SIM115
        with suppress(OSError):  # less reserve is no reason not to start
            size = _RESERVE_BYTES + _RESERVE_BYTES_A_WORKER * manifest.concurrency
            self._reserve.write(os.urandom(size))  # zeros would take no room where files compress
        known.append(self.run)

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
