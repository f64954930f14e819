"""Level 1, hand-typed text: spacing, widths, punctuation and bullets."""

import re
from collections.abc import Iterator, Sequence

from framework.synthesis.noise.zones import (
    JAPANESE,
    LOCKED,
    OPEN,
    TABLE_ROW,
    Edit,
    apply,
    char_after,
    char_before,
    protected_ranges,
    zones,
)
from generators._lib.numerals import half_kana, wide
from generators._lib.stream import Stream

_SPAN = re.compile(r"[^\n。]*(?:。\n?|\n)|[^\n。]+")
_TARGET = re.compile(r"[、。：:・\n]|[ \u3000]+|[ァ-ヺ][ァ-ヺー]+|[A-Za-z]{2,}")
_SWAPS = {"、": "，", "。": "．", "：": ":", ":": "："}


def hand_type(marked: str, stream: Stream, protect: Sequence[str]) -> str:
    zone = zones(marked, protect)
    japanese = bool(JAPANESE.search(marked))
    choices = []
    for start, end in _free_spans(marked):
        if edits := [
            edit
            for target in _TARGET.finditer(marked, start, end)
            for edit in _edits(marked, target, zone, japanese)
        ]:
            choices.append(edits)
    if not choices:
        return marked + "\n"
    count = max(1, len(choices) * stream.integer(10, 30) // 100)
    return apply(marked, [stream.pick(edits) for edits in stream.sample(choices, count)])


def _free_spans(marked: str) -> Iterator[tuple[int, int]]:
    start = 0
    for begin, end in (*protected_ranges(marked), (len(marked), len(marked))):
        for span in _SPAN.finditer(marked, start, begin):
            yield span.span()
        start = end


def _edits(marked: str, target: re.Match[str], zone: bytearray, japanese: bool) -> Iterator[Edit]:
    text, (start, end) = target[0], target.span()
    if LOCKED in zone[start:end]:
        return
    line_end = marked.find("\n", start)
    line = marked[marked.rfind("\n", 0, start) + 1 : line_end if line_end >= 0 else None]
    before, after = char_before(marked, start), char_after(marked, end)
    ends_line = after in ("", "\n")
    if text == "\n":
        if line and not ends_line and not TABLE_ROW.search(line) and "  " not in line:
            yield start, end, "\n\n"
    elif text.isspace():
        if not ends_line and "\t" not in line:
            yield start, end, text + " "
            if japanese and text == " ":
                yield start, end, "\u3000"
    elif text == "・":
        if not marked[marked.rfind("\n", 0, start) + 1 : start].strip():
            yield from ((start, end, bullet) for bullet in "●•･")
    elif text in _SWAPS:
        # 1、2 as 1，2 would read as another number, and a ． would join an id or a mailbox.
        joins = before.isdigit() or (
            text in "、。" and (after.isdigit() or (before.isascii() and before.isalpha()))
        )
        if japanese and not joins and after != "/":
            yield start, end, _SWAPS[text]
        if not ends_line and text != ":" and after not in "」）)":
            yield end, end, "\u3000" if text == "。" else " "
    elif japanese and zone[start:end].count(OPEN) == len(text):
        yield start, end, wide(text) if text.isascii() else half_kana(text)
