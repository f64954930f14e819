"""Read a GGUF file's trained length. `gguf.GGUFReader` would spend seconds on the vocabulary."""

import os
import struct
from pathlib import Path
from typing import BinaryIO

from framework.spec.errors import InputError, Place

_SCALARS = dict(zip((0, 1, 2, 3, 4, 5, 6, 7, 10, 11, 12), "BbHhIif?Qqd", strict=True))
_STRING, _ARRAY = 8, 9
_LONGEST_KEY = 65535


def trained_length(path: Path) -> int:
    try:
        with path.open("rb") as file:
            if file.read(4) != b"GGUF" or _number(file, "I") < 2:
                raise ValueError("it does not start like one")
            _number(file, "Q")  # the number of tensors
            for _ in range(_number(file, "Q")):
                key = file.read(min(_number(file, "Q"), _LONGEST_KEY))
                kind = _number(file, "I")
                if key.partition(b".")[2] == b"context_length":
                    return _number(file, _SCALARS[kind])
                _skip(file, kind)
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


def _number(file: BinaryIO, code: str) -> int:
    return int(struct.unpack(f"<{code}", file.read(struct.calcsize(f"<{code}")))[0])


def _skip(file: BinaryIO, kind: int, count: int = 1) -> None:
    if kind == _STRING:
        for _ in range(count):
            file.seek(_number(file, "Q"), os.SEEK_CUR)
    elif kind == _ARRAY:
        for _ in range(count):
            _skip(file, _number(file, "I"), _number(file, "Q"))
    else:
        file.seek(count * struct.calcsize(f"<{_SCALARS[kind]}"), os.SEEK_CUR)
