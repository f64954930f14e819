"""Replies that were made elsewhere, read from a file and scored."""

from pathlib import Path
from typing import Any

from framework.errors import InputError, Place, suggest
from framework.files import read_json_lines
from framework.items.dataset import Dataset
from framework.scoring import Score, require_sound, score_reply

_EXAMPLE = 'Each line is like {"index": 0, "reply": "…"}.'


def score_file(dataset: Dataset, path: Path) -> list[tuple[int, Score]]:
    """Each line's index and score, in the file's order."""
    require_sound(dataset.task, {0: dataset.item(0).answer})
    scores = []
    for line, entry in read_json_lines(path):
        index, reply, finish_reason = _reply(entry, Place(path, line))
        answer = dataset.item(index).answer
        scores.append((index, score_reply(dataset.task, answer, reply, finish_reason)))
    if not scores:
        raise InputError("the file holds no replies", Place(path), _EXAMPLE)
    return scores


def _reply(entry: dict[str, Any], place: Place) -> tuple[int, str | None, str | None]:
    for key in ("index", "reply"):
        if key not in entry:
            hint = suggest(key, entry)
            fix = hint.replace("Did you mean", "Is it") if hint.startswith("Did") else _EXAMPLE
            raise InputError(f"the line has no '{key}'", place, fix)
    index, reply, finish_reason = entry["index"], entry["reply"], entry.get("finish_reason", "stop")
    if (isinstance(index, str) and index.isdecimal()) or (type(index) is float and index % 1 == 0):
        index = int(index)
    if type(index) is not int or index < 0:
        raise InputError(f"the index must be a whole number from 0, not {index!r}", place)
    if not isinstance(reply, str | None):
        raise InputError("the reply must be the model's text, as a JSON string", place, _EXAMPLE)
    if not isinstance(finish_reason, str | None):
        raise InputError('finish_reason must be text, such as "stop" or "length"', place)
    return index, reply, finish_reason
