"""Text files as people save them: UTF-8, with or without a BOM, UTF-16 or CP932."""

import codecs
from pathlib import Path

from framework.spec.errors import InputError, Place


def read_text(path: Path, max_bytes: int | None = None) -> str:
    """The file's text with LF line ends."""
    try:
        if max_bytes is not None and path.stat().st_size > max_bytes:
            raise InputError(f"the file is larger than {max_bytes:,} bytes", Place(path))
        raw = path.read_bytes()
    except OSError as error:
        raise InputError(f"cannot read the file: {error.strerror}", Place(path)) from error
    text = _decode(raw, path).replace("\r\n", "\n").replace("\r", "\n")
    text = text.rstrip("\x1a")  # the end-of-file mark of old Windows tools
    # Files that were joined together carry a BOM at the start of a later line too.
    return text.replace("\n\ufeff", "\n").lstrip("\ufeff")


def _decode(raw: bytes, path: Path) -> str:
    fix = "Save it as UTF-8."
    if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        try:
            return raw.decode("utf-16")
        except UnicodeDecodeError as error:
            raise InputError("the file is damaged UTF-16", Place(path), fix) from error
    if b"\0" in raw:
        raise InputError("this is not a text file (a workbook, or UTF-16?)", Place(path), fix)
    try:
        return raw.decode("utf-8")
    except UnicodeDecodeError as error:
        place = Place(path, raw.count(b"\n", 0, error.start) + 1)
    # Damaged UTF-8 can decode as CP932 by luck, and would then be read as other characters.
    lenient = raw.decode("utf-8", errors="replace")
    damaged = lenient.count("\ufffd")
    if sum(not char.isascii() for char in lenient) - damaged <= 2 * damaged:
        try:
            text = raw.decode("cp932")
        except UnicodeDecodeError:
            pass
        else:
            if not _looks_like_euc(raw, text):
                return text
    raise InputError("the file is neither UTF-8 nor CP932 (Shift_JIS)", place, fix)


def _looks_like_euc(raw: bytes, as_cp932: str) -> bool:
    """EUC-JP read as CP932 turns each hiragana into a half-width comma and a second character."""
    if any("ぁ" <= char <= "ヶ" for char in as_cp932):
        return False
    try:
        return any("ぁ" <= char <= "ヶ" for char in raw.decode("euc_jp"))
    except UnicodeDecodeError:
        return False
