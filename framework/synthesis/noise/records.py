"""CSV that a template spells out itself, which noise leaves alone like that of the `csv` filter."""

import re
from itertools import groupby

from framework.synthesis.noise.zones import END_HOLD, HOLD, apply, free_line_ends
from generators._lib.text import END_KEEP, KEEP, plain

# The template's own comma, hard against a value. Prose has a space there, or uses 、.
_SEPARATOR = re.compile(f'{END_KEEP}"?,(?! )|,"?{KEEP}')


def hold_records(marked: str) -> str:
    if not _SEPARATOR.search(marked):
        return marked
    ends = [*free_line_ends(marked), len(marked)]
    lines = zip([0, *(end + 1 for end in ends)], ends, strict=False)
    edits = []
    for has_commas, run in groupby(lines, lambda line: _has_cells(marked[line[0] : line[1]])):
        rows = list(run)
        start, end = rows[0][0], rows[-1][1]
        if has_commas and len(rows) > 1 and _SEPARATOR.search(marked, start, end):
            edits += [(start, start, HOLD), (end, end, END_HOLD)]
    return apply(marked, edits)


def _has_cells(line: str) -> bool:
    """A record or a header: some comma is neither within a number nor followed by a space."""
    return bool(_SEPARATOR.search(line) or re.search(r"[^\d],\S", plain(line)))


def release_records(marked: str) -> str:
    return marked.replace(HOLD, "").replace(END_HOLD, "")
