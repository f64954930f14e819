"""Level 2, forwarded mail and printouts: wrapped lines, quoting, headers and footers."""

import re
from collections.abc import Iterator, Sequence

from framework.synthesis.noise.blocks import blocks_for
from framework.synthesis.noise.zones import OPEN, Edit, apply, char_before, free_line_ends, zones
from generators._lib.stream import Stream
from generators._lib.text import END_REWRITE, INTO, plain

_LONG_LINE = re.compile(r"[^\n]{44,}")
_NEVER_STARTS_A_LINE = "、。，．」）)ーっゃゅょッャュョﾞﾟｰ \u3000"
_PAGE_LINES = 45


def forward_or_print(
    marked: str, clean: str, room: int, stream: Stream, protect: Sequence[str]
) -> str:
    """The choice rests on the clean text, so that levels 2 and 3 frame an item alike."""
    blocks = blocks_for(clean)
    lines = clean.count("\n")
    # Quoting would change a protected stretch that spans lines, such as CSV.
    quotable = lines == len(free_line_ends(clean)) and (
        3 * (lines + len(plain(clean)) // 35) <= room * 0.4
    )
    quoted = stream.chance(0.5) and quotable
    head = stream.pick(blocks.forwarding if quoted else blocks.headers)
    foot = stream.pick(blocks.footers)
    marked = marked.rstrip("\n")
    marked = apply(marked, _wraps(marked, stream.integer(35, 40), zones(marked, protect)))
    if quoted:
        body = "\n".join(f"> {line}" if line else ">" for line in marked.split("\n"))
        return f"{head}\n\n{body}\n\n{foot}"
    breaks = [at for at in free_line_ends(marked) if _ends_unit(marked, at)]
    breaks = breaks[_PAGE_LINES::_PAGE_LINES] if len(breaks) > _PAGE_LINES + 5 else []
    # Many short lines would otherwise make more page furniture than there is room for.
    breaks = breaks[: int(room * 0.3) // (len(blocks.page) + len(head) + 5)]
    turns = [
        (at, at, f"\n\n{blocks.page.format(page)}\n{head}\n") for page, at in enumerate(breaks, 1)
    ]
    return f"{head}\n\n{apply(marked, turns)}\n\n{foot}\n{blocks.page.format(len(breaks) + 1)}"


def _ends_unit(marked: str, at: int) -> bool:
    """False after a field name, whose value is on the next line."""
    return char_before(marked, at) not in ("：", ":", "】")


def _wraps(marked: str, width: int, zone: bytearray) -> Iterator[Edit]:
    for line in _LONG_LINE.finditer(marked):
        column, hidden = 0, False
        for at in range(line.start(), line.end() - 6):
            char = marked[at]
            if column >= width and zone[at] == OPEN and zone[at - 1] == OPEN:
                before = marked[at - 1]
                if char == " " and before != " " and marked[at + 1] != " ":
                    yield at, at + 1, "\n"
                    column = 0
                elif not (char in _NEVER_STARTS_A_LINE or char.isascii() or before.isspace()):
                    yield at, at, "\n"
                    column = 0
            if "\ufdd0" <= char <= "\ufdd7":
                hidden = char == INTO or (hidden and char != END_REWRITE)
            elif not hidden:
                column += 1
