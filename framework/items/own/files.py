"""Finds the file that a row names, and reads it as text or as pages."""

import os
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from framework import limits
from framework.errors import InputError, in_words
from framework.files import read_text
from framework.items.own.mail import read_mail
from framework.items.paper.sheet import PageFile, require_libraries

PAGE_SUFFIXES = (".pdf", ".png", ".jpg", ".jpeg", ".tif", ".tiff")
_SUFFIXES = (".txt", ".eml", *PAGE_SUFFIXES)
_UNREAD = (".msg", ".doc", ".docx", ".xls", ".xlsx", ".xdw", ".heic", ".bmp", ".gif", ".webp")
_LONGEST_PATH = 500


def may_be_path(cell: str) -> bool:
    return len(cell) <= _LONGEST_PATH and "\n" not in cell.strip()


def is_file_name(cell: str) -> bool:
    """Whether a cell looks like the name of a document's file."""
    return may_be_path(cell) and cell.strip().lower().endswith(_SUFFIXES + _UNREAD)


class Files:
    """The files beside a sheet, or in folders there. A sheet cannot name any other to be sent."""

    def __init__(self, folder: Path, pdf_text: bool, body_only: bool) -> None:
        self._folder, self._pdf_text, self._body_only = folder.resolve(), pdf_text, body_only
        self._listing = lru_cache(maxsize=1024)(_listing)

    def is_named(self, cell: str) -> bool:
        """Whether a cell that could be a document is only the path of one."""
        return may_be_path(cell) and bool(self._matches(cell))

    def read(self, name: str, warn: Callable[[str], None]) -> str | PageFile:
        """Raises ValueError, with the name in it, if the file cannot be sent."""
        try:
            return self._read(self._find(name), warn)
        except InputError as error:
            if error.place is None:  # not this file's fault
                raise
            raise ValueError(f"{name}: {error.problem}") from error
        except (ValueError, OSError) as error:
            raise ValueError(f"{name}: {getattr(error, 'strerror', error)}") from error

    def _find(self, name: str) -> Path:
        found = self._matches(name)
        if len(found) > 1:
            raise ValueError(f"it could be {in_words(sorted(n.name for n in found), 'or')}")
        if not found:
            raise ValueError("there is no such file beside the sheet")
        if not found[0].resolve().is_relative_to(self._folder):
            raise ValueError("it is outside the sheet's folder; move it there")
        return found[0].absolute()

    def _matches(self, cell: str) -> list[Path]:
        """The file of this very path, or else those whose names differ only by typing."""
        name = cell.strip().replace("\\", "/")
        if os.path.splitext(name)[1][1:].isalnum():  # noqa: PTH122 (most cells are no path)
            for path in filter(os.path.isfile, [self._folder / name, Path(name)]):
                return [path]
        found = [self._folder]
        for part in name.removeprefix("./").split("/"):
            found = [n for folder in found for n in self._listing(folder).get(_folded(part), ())]
        return [each for each in found if is_file_name(each.name) and each.is_file()]

    def _read(self, path: Path, warn: Callable[[str], None]) -> str | PageFile:
        if (suffix := path.suffix.lower()) not in _SUFFIXES:
            raise ValueError(f"only {in_words(_SUFFIXES)} are read")
        if path.stat().st_size > limits.DOCUMENT_BYTES:
            raise ValueError(f"the file is larger than {limits.DOCUMENT_BYTES:,} bytes")
        if suffix == ".txt":
            return read_text(path)
        if suffix == ".eml":
            mail = read_mail(path.read_bytes())
            if mail.has_attachments:
                warn("the mail's attachments are not sent")
            return mail.body if self._body_only else f"{mail.headers}\n\n{mail.body}"
        require_libraries()
        from framework.items.paper import scans

        pages = scans.inspect(path)
        if not (self._pdf_text and pages.suffix == ".pdf"):
            return pages
        texts, has_form = scans.text_layer(pages)
        if not any(texts):
            raise ValueError("the PDF has no text layer; without --pdf-text, it goes as pages")
        if has_form:
            warn("the PDF has a form, and what was typed into it is not in the text layer")
        if not all(texts):
            warn("a page of the PDF has no text layer, and is not sent")
        return "\n\n".join(filter(None, texts))


def _listing(folder: Path) -> dict[str, list[Path]]:
    """A folder's entries by name, as people type it or a Mac stores it, and without its suffix."""
    found: dict[str, list[Path]] = {}
    with suppress(OSError):
        for path in folder.iterdir():
            for name in {path.name, path.stem}:
                found.setdefault(_folded(name), []).append(path)
    return found


def _folded(name: str) -> str:
    return unicodedata.normalize("NFKC", name).casefold()
