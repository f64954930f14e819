"""JSON lines as people save them: blank lines, indented objects, or one array."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from framework.spec.errors import InputError, Place
from framework.spec.textfile import read_text

_GAP = re.compile(r"[\s,\x1a]*")


def unique_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found = dict(pairs)
    if len(found) < len(pairs):
        keys = [key for key, _ in pairs]
        raise ValueError(
            f"the key '{next(key for key in keys if keys.count(key) > 1)}' is repeated"
        )
    return found


def read_json_lines(path: Path) -> Iterator[tuple[int, dict[str, Any]]]:
    """Each object with the line that it starts on."""
    text = read_text(path).rstrip()
    if text.lstrip().startswith("[") and text.endswith("]"):
        text = text.replace("[", " ", 1)[:-1]
    decoder = json.JSONDecoder(object_pairs_hook=unique_keys)
    at, counted, line = 0, 0, 1
    while (gap := _GAP.match(text, at)) and (at := gap.end()) < len(text):
        line, counted = line + text.count("\n", counted, at), at
        try:
            entry, at = decoder.raw_decode(text, at)
        except (ValueError, RecursionError) as error:
            problem = f"not JSON: {getattr(error, 'msg', error)}"
            raise InputError(problem, Place(path, line), "Write one JSON object a line.") from error
        if not isinstance(entry, dict):
            raise InputError("each line must be a JSON object", Place(path, line))
        yield line, entry
