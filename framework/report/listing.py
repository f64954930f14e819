"""The list of tasks in the terminal."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from framework.report.terminal import room, show, show_json, show_table

_COLUMNS = ("id", "family", "use", "input", "output", "state")
_OTHER_COLUMNS_WIDTH = 90  # with less room beside them, the models' names become footnotes


def show_listing(rows: Sequence[dict[str, Any]], as_json: bool) -> None:
    if as_json:
        for row in rows:
            show_json(row)
        return
    names = [", ".join(row["models"]) for row in rows]
    notes = {}
    if room() < _OTHER_COLUMNS_WIDTH + max(map(len, names), default=0):
        notes = {each: f"[{at}]" for at, each in enumerate(dict.fromkeys(filter(None, names)), 1)}
    cells = [
        [*(row[key] for key in _COLUMNS), notes.get(models, models), row["title"]]
        for row, models in zip(rows, names, strict=True)
    ]
    show_table([*_COLUMNS, "models", "title"], cells, spare=("title", "input", "output", "family"))
    for models, mark in notes.items():
        show(f"{mark} {models}")
    states = Counter(row["state"] for row in rows)
    show(f"\n{len(rows)} tasks: {', '.join(f'{n} {state}' for state, n in states.most_common())}.")
