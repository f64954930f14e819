"""Text files, read as people save them and replaced whole; and the cache folder."""

import codecs
import io
import json
import logging
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain
from pathlib import Path
from typing import Any

from platformdirs import user_cache_dir

from framework.errors import InputError, Place

_ENCODINGS = ("utf-8", "cp932", "utf-16le", "utf-16be")  # UTF-16 only with a byte order mark
_EMPTY_FILES = (b"", codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
_KANA = re.compile("[ぁ-ヶ]")
_GAP = re.compile(r"[\s,\x1a]*")
_BLOCK_BYTES = 4_000_000  # the first block decides the encoding
_GARBLED = "the file is neither UTF-8 nor CP932 (Shift_JIS), or it is damaged"
_ONE_A_LINE = "Write one JSON object a line."

# It would say that characters were replaced, but such a file is refused instead.
logging.getLogger("bs4.dammit").setLevel(logging.ERROR)


def read_text(path: Path, max_bytes: int | None = None, *, allow_nul: bool = False) -> str:
    """The text of a file in UTF-8, CP932 or UTF-16, with LF line ends."""
    with _reading(path) as file:
        if max_bytes is not None and path.stat().st_size > max_bytes:
            raise InputError(f"the file is larger than {max_bytes:,} bytes", Place(path))
        return _tidy(_decoded(file.read(), path, allow_nul)[0])


def read_blocks(path: Path) -> Iterator[str]:
    """The same text in blocks of whole lines, so that a large file is never held at once."""
    with _reading(path) as file:
        start = file.read(_BLOCK_BYTES)
        if not file.peek(1) or b"\0" in start:  # UTF-16 cannot be cut at just any line feed
            yield _tidy(_decoded(start + file.read(), path)[0])
            return
        _, encoding = _decoded(start + file.readline(), path)
        file.seek(0)
        try:
            with io.TextIOWrapper(file, encoding) as text:
                while lines := text.readlines(_BLOCK_BYTES // 8):
                    yield _tidy("".join(lines))
        except UnicodeDecodeError as error:
            raise InputError(_GARBLED, Place(path), "Save it as UTF-8.") from error


@contextmanager
def _reading(path: Path) -> Iterator[io.BufferedReader]:
    try:
        with path.open("rb") as file:
            yield file
    except OSError as error:
        raise InputError(f"cannot read the file: {error.strerror}", Place(path)) from error


def _decoded(raw: bytes, path: Path, allow_nul: bool = False) -> tuple[str, str]:
    """The text and its encoding."""
    from bs4 import UnicodeDammit  # slow to import, and `tasks --help` reads no file

    if raw in _EMPTY_FILES:
        return "", "utf-8"
    decoded = UnicodeDammit(raw, user_encodings=["utf-8", "cp932"])
    text, encoding = decoded.unicode_markup or "", str(decoded.original_encoding)
    is_binary = "\0" in text and encoding in ("utf-8", "cp932") and not allow_nul
    is_garbled = decoded.contains_replacement_characters or (
        encoding == "cp932" and _is_euc(raw, text)
    )
    if encoding not in _ENCODINGS or is_binary or is_garbled:
        problem = "this is not a text file (a workbook, or UTF-16?)" if b"\0" in raw else _GARBLED
        raise InputError(problem, Place(path), "Save it as UTF-8.")
    return text, encoding


def _tidy(text: str) -> str:
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    text = text.rstrip("\x1a")  # the end-of-file mark of old Windows tools
    # Files that were joined together carry a BOM at the start of a later line too.
    return text.replace("\n\ufeff", "\n").lstrip("\ufeff")


def _is_euc(raw: bytes, as_cp932: str) -> bool:
    """Whether it is EUC-JP. Read as CP932, a model would be scored on nonsense."""
    try:
        return not _KANA.search(as_cp932) and bool(_KANA.search(raw.decode("euc_jp")))
    except UnicodeDecodeError:
        return False


def unique_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """A JSON object's pairs as a dict. Raises ValueError if a key is repeated."""
    found = dict(pairs)
    if len(found) < len(pairs):
        keys = [key for key, _ in pairs]
        raise ValueError(
            f"the key '{next(key for key in keys if keys.count(key) > 1)}' is repeated"
        )
    return found


def read_json_lines(path: Path) -> Iterator[tuple[int, dict[str, Any]]]:
    """Each object with its first line. Blank lines, indentation and one array are allowed."""
    decoder = json.JSONDecoder(object_pairs_hook=unique_keys)
    text, at, line, brackets = "", 0, 1, "[]"
    for block in chain(read_blocks(path), [None]):
        text, at = text[at:] + (block or ""), 0
        while (gap := _GAP.match(text, at)) and gap.end() < len(text):
            line, at = line + gap[0].count("\n"), gap.end()
            if brackets.startswith(text[at]):
                at, brackets = at + 1, brackets[1:]
                continue
            try:
                entry, end = decoder.raw_decode(text, at)
            except (ValueError, RecursionError) as error:
                if block is not None and getattr(error, "pos", 0) == len(text):
                    break  # the object goes on in the next block
                problem = f"not JSON: {getattr(error, 'msg', error)}"
                raise InputError(problem, Place(path, line), _ONE_A_LINE) from error
            if not isinstance(entry, dict):
                raise InputError("each line must be a JSON object", Place(path, line))
            yield line, entry
            line, at = line + text.count("\n", at, end), end
            brackets = "" if brackets == "[]" else brackets
    if brackets == "]":
        raise InputError("not JSON: the array does not end", Place(path, line), _ONE_A_LINE)


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a draft to write, which then replaces `path`. A crash never leaves half a file."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name[:40]}.{os.urandom(4).hex()}.tmp")
    try:
        yield draft
        with draft.open("r+b") as file:
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def write_atomically(path: Path, text: str) -> None:
    with replacing(path) as draft:
        draft.write_bytes(text.encode("utf-8", "replace"))


def cache_dir() -> Path:
    """The user's cache folder, or GYOMU_BENCH_CACHE. It may not exist yet."""
    chosen = os.environ.get("GYOMU_BENCH_CACHE") or user_cache_dir("gyomu-bench")
    return Path(chosen).expanduser().absolute()
