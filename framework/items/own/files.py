"""Finds the file that a row names, and reads it as text or as pages."""

import os
import unicodedata
from collections.abc import Callable
from functools import cached_property
from pathlib import Path

from framework import limits
from framework.errors import InputError, in_words
from framework.files import read_text
from framework.items.own.mail import read_mail
from framework.items.paper.sheet import PageFile, require_libraries

_PAGES = (".pdf", ".png", ".jpg", ".jpeg", ".tif", ".tiff")
_SUFFIXES = (".txt", ".eml", *_PAGES)
_LONGEST_PATH = 1000


def is_file_name(cell: str) -> bool:
    """Whether a cell looks like the name of a document's file."""
    return cell.strip().lower().endswith(_SUFFIXES) and "\n" not in cell.strip()


class Files:
    """The files beside a sheet, or in folders there. A sheet cannot name any other to be sent."""

    def __init__(self, folder: Path, pdf_text: bool, body_only: bool) -> None:
        self._folder, self._pdf_text, self._body_only = folder.resolve(), pdf_text, body_only

    def is_named(self, cell: str) -> bool:
        """Whether a cell that could be a document is only the path of one."""
        name = cell.strip().replace("\\", "/")
        if len(name) > _LONGEST_PATH or not Path(name).suffix[1:].isalnum():
            return False
        return any(map(os.path.isfile, [self._folder / name, Path(name)])) or (
            is_file_name(name) and _folded(name) in self._by_name
        )

    def read(self, name: str, warn: Callable[[str], None]) -> str | PageFile:
        """Raises ValueError, with the name in it, if the file cannot be sent."""
        try:
            return self._read(self._find(name.strip().replace("\\", "/")), warn)
        except InputError as error:
            if error.place is None:  # not this file's fault
                raise
            raise ValueError(f"{name}: {error.problem}") from error
        except (ValueError, OSError) as error:
            raise ValueError(f"{name}: {getattr(error, 'strerror', error)}") from error

    def _find(self, name: str) -> Path:
        exact = [each for each in (self._folder / name, Path(name)) if each.is_file()]
        found = exact[:1] or self._by_name.get(_folded(name), [])
        if len(found) > 1:
            raise ValueError(f"it could be {in_words(sorted(n.name for n in found), 'or')}")
        if not found:
            raise ValueError("there is no such file beside the sheet")
        if not found[0].resolve().is_relative_to(self._folder):
            raise ValueError("it is outside the sheet's folder; move it there")
        return found[0].absolute()

    @cached_property
    def _by_name(self) -> dict[str, list[Path]]:
        """Names as people type them, and as a Mac stores them. The suffix may be left out."""
        found: dict[str, list[Path]] = {}
        for folder, inner, names in os.walk(self._folder):
            inner[:] = [each for each in inner if not each.startswith(".")]
            for path in (Path(folder, each) for each in names if is_file_name(each)):
                name = path.relative_to(self._folder)
                for each in (name, name.with_suffix("")):
                    found.setdefault(_folded(each.as_posix()), []).append(path)
        return found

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
        if not any(texts := scans.text_layer(pages)):
            raise ValueError("the PDF has no text layer; without --pdf-text, it goes as pages")
        if not all(texts):
            warn("a page of the PDF has no text layer, and is not sent")
        return "\n\n".join(filter(None, texts))


def _folded(name: str) -> str:
    return unicodedata.normalize("NFKC", name).casefold().removeprefix("./")
