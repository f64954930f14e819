"""Replies that were made elsewhere, read from a file and scored."""

from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

from framework import limits
from framework.errors import InputError, Place, shorten, suggest
from framework.files import read_json_lines
from framework.items.dataset import Dataset
from framework.reply import Notify
from framework.scoring import Score, require_sound, score_reply

_EXAMPLE = 'Each line is like {"index": 0, "reply": "…"}.'
_KEYS = (
    *("index", "reply", "finish_reason", "reasoning"),
    # `tasks generate` and `render` write these, and a reply is often added to their lines.
    *("document", "messages", "answer", "tags", "file", "paper"),
)
_GAPS_NAMED = 12


class Line(NamedTuple):
    item: int  # its index
    text: str | None
    finish_reason: str | None
    score: Score


def read_replies(dataset: Dataset, path: Path, warn: Notify, due: int | None = None) -> list[Line]:
    """Each line with its score, in the file's order. It warns of what a total would hide.

    `due` is given if they will be saved: so many items are expected, or 0 if that is not known.
    A line that was made for another document is then refused.
    """
    require_sound(dataset.task, {0: dataset.item(0).answer})
    lines, unknown, mismatch = [], dict[str, int](), None
    for line, entry in read_json_lines(path):
        place = Place(path, line)
        index, reply, finish_reason = _reply(entry, place)
        for key in entry if "paper" not in entry else ():  # `render` adds the prompt's values
            if key not in _KEYS:
                unknown.setdefault(key, line)
        if dataset.name and index >= (rows := dataset.count(None)):
            problem = f"there is no document {index}: {dataset.name} holds {rows:,}"
            raise InputError(problem, place, "The index counts its documents from 0.")
        item = dataset.item(index)
        given = entry.get("document", item.document) if item.document else ""
        rendered = [entry["paper"], entry.get("answer", item.answer)] if "paper" in entry else None
        is_other = not dataset.name and rendered not in (None, [dataset.paper, item.answer])
        if not mismatch and (is_other or str(given).split() != item.document.split()):
            fix = "Give the --seed, --noise, --variant, --paper or --data that they were made for."
            mismatch = InputError(f"its document is not that of item {index}", place, fix)
        asked, on_paper = (dataset.task, item.answer), dataset.is_paged(item)
        score = score_reply(*asked, reply, finish_reason, item.messages, on_paper=on_paper)
        lines.append(Line(index, reply, finish_reason, score))
    if mismatch and due is not None:
        raise mismatch
    if mismatch:
        warn(str(mismatch))
    scores = [(each.item, each.score) for each in lines]
    if not scores:
        raise InputError("the file holds no replies", Place(path), _EXAMPLE)
    for key, line in unknown.items():
        hint = suggest(key, _KEYS[:3])
        warn(f"{Place(path, line)}: the key '{shorten(key, 40)}' is ignored. {hint}")
    for token in dict.fromkeys(score.end_token for _, score in scores if score.end_token):
        warn(f"Some replies end in the token {token}, which was dropped before scoring.")
    if due is not None and len(dict(scores)) < len(scores):
        warn("Some items have several replies; only the first of each is saved.")
    if gaps := _gaps_warning(scores, due or 0):
        warn(gaps)
    return lines


def _gaps_warning(scores: list[tuple[int, Score]], due: int) -> str | None:
    """Name the items below the highest one that have no line: wrong ones may have been removed."""
    first = dict(reversed(scores))
    items = max(max(first) + 1, due)
    neighbours = pairwise([-1, *sorted(first), items])
    gaps = [(before + 1, after - 1) for before, after in neighbours if after - before > 1]
    if not gaps:
        return None
    named = [str(low) if low == high else f"{low}-{high}" for low, high in gaps[:_GAPS_NAMED]]
    listed = ", ".join(named + ["…"] * (len(gaps) > _GAPS_NAMED))
    right = sum(each.outcome == "correct" for each in first.values())
    return (
        f"The file has no line for {items - len(first):,} of the first {items:,} items: {listed}. "
        f"With those as misses, {right:,} of {items:,} are correct."
    )


def _reply(entry: dict[str, Any], place: Place) -> tuple[int, str | None, str | None]:
    for key in ("index", "reply"):
        if key not in entry:
            hint = suggest(key, entry)
            fix = hint.replace("Did you mean", "Is it") if hint.startswith("Did") else _EXAMPLE
            raise InputError(f"the line has no '{key}'", place, fix)
    index, reply, finish_reason = entry["index"], entry["reply"], entry.get("finish_reason", "stop")
    if (isinstance(index, str) and index.isdecimal() and len(index) < 40) or (
        type(index) is float and index % 1 == 0
    ):
        index = int(index)
    if type(index) is not int or not 0 <= index <= limits.INDEX:
        wanted = f"a whole number from 0 to {limits.INDEX:,}"
        raise InputError(f"the index must be {wanted}, not {shorten(repr(index), 40)}", place)
    if not isinstance(reply, str | None):
        raise InputError("the reply must be the model's text, as a JSON string", place, _EXAMPLE)
    if not isinstance(finish_reason, str | None):
        raise InputError('finish_reason must be text, such as "stop" or "length"', place)
    return index, reply, finish_reason
