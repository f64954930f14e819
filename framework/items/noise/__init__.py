"""Add noise: level 1 is typed by hand, 2 forwarded or printed, 3 garbled. No value changes."""

import re
from collections.abc import Iterator, Sequence

from framework.items.noise.blocks import blocks_for
from framework.items.noise.zones import (
    JAPANESE,
    LOCKED,
    OPEN,
    TABLE_ROW,
    Edit,
    apply,
    char_after,
    char_before,
    free_line_ends,
    hold_records,
    protected_ranges,
    release_records,
    zones,
)
from generators._lib.numerals import half_kana, wide
from generators._lib.stream import Stream
from generators._lib.text import END_REWRITE, INTO, plain

_SENTENCE = re.compile(r"[^\n。]*(?:。\n?|\n)|[^\n。]+")
_TARGET = re.compile(r"[、。：:・\n]|[ \u3000]+|[ァ-ヺ][ァ-ヺー]+|[A-Za-z]{2,}")
_SWAPS = {"、": "，", "。": "．", "：": ":", ":": "："}

_LONG_LINE = re.compile(r"[^\n]{44,}")
_NEVER_STARTS_A_LINE = "、。，．」）)ーっゃゅょッャュョﾞﾟｰ \u3000"
_PAGE_LINES = 45

_LOOKALIKES = dict(
    zip(
        "ロ口カ力エ工ニーソンタ夕トへヘシツり問願確",
        "口ロ力カ工エ二一ンソ夕タ卜ヘへツシリ間顧碓",
        strict=True,
    )
)
# Hiragana that would become another particle (が to か, ば to は) are left out.
_UNVOICED = dict(
    zip(
        "ぎぐげござじぜぞびぶべぼガギグゲゴザジゼゾダデドバビブベボ",
        "きくけこさしせそひふへほカキクケコサシセソタテトハヒフヘホ",
        strict=True,
    )
)
_MISREADINGS = _UNVOICED | _LOOKALIKES
_MISREADABLE = re.compile(f"[{''.join(_MISREADINGS)}]|(?<=[ぁ-ん])[一-龠]")
_LEAD_IN = re.compile("次の|以下|下記|とおり|通り|follow|below")


def allowance(clean_chars: int) -> int:
    """How many characters noise may add to a document."""
    return max(400, clean_chars * 3 // 10)


def add_noise(
    marked: str, levels: Sequence[int], stream: Stream, protect: tuple[str, ...] = ()
) -> list[str]:
    """The text at each of these levels. Each step has its own stream, so earlier edits stay."""
    if not any(levels):
        return [marked for _ in levels]
    room = allowance(len(plain(marked)))
    clean = hold_records(marked)
    typed = _hand_type(clean, stream.fork("typed"), protect)

    def at(level: int) -> str:
        text = typed
        if level >= 3:
            # Before quoting: an unquoted passage would make the quoted text look outdated.
            text = misread(text, stream.fork("misread"), protect)
            text = _add_passages(text, stream.fork("passages"))
        if level >= 2:
            text = _forward_or_print(text, clean, room, stream.fork("frame"), protect)
        return release_records(text)

    return [at(level) if level else marked for level in levels]


def _hand_type(marked: str, stream: Stream, protect: tuple[str, ...]) -> str:
    """Vary the spacing, punctuation and character width in some of the sentences."""
    zone = zones(marked, protect)
    japanese = bool(JAPANESE.search(marked))
    choices = []
    for start, end in _free_sentences(marked):
        if edits := [
            edit
            for target in _TARGET.finditer(marked, start, end)
            for edit in _typing_edits(marked, target, zone, japanese)
        ]:
            choices.append(edits)
    if not choices:
        return marked + "\n"
    count = max(1, len(choices) * stream.integer(10, 30) // 100)
    return apply(marked, [stream.pick(edits) for edits in stream.sample(choices, count)])


def _free_sentences(marked: str) -> Iterator[tuple[int, int]]:
    start = 0
    for begin, end in (*protected_ranges(marked), (len(marked), len(marked))):
        for span in _SENTENCE.finditer(marked, start, begin):
            yield span.span()
        start = end


def _typing_edits(
    marked: str, target: re.Match[str], zone: bytes, japanese: bool
) -> Iterator[Edit]:
    """The edits that are safe to make to one target."""
    text, (start, end) = target[0], target.span()
    if LOCKED in zone[start:end]:
        return
    line_end = marked.find("\n", start)
    line_start = marked.rfind("\n", 0, start) + 1
    line = marked[line_start : line_end if line_end >= 0 else None]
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
        if not marked[line_start:start].strip():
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


def _forward_or_print(
    marked: str, clean: str, room: int, stream: Stream, protect: tuple[str, ...]
) -> str:
    """Lay the text out as a forwarded mail or as printed pages.

    The choice depends on the `clean` text, so that it is the same at levels 2 and 3.
    """
    blocks = blocks_for(clean)
    lines = clean.count("\n")
    # Quoting would change a protected range that spans lines, such as CSV.
    quotable = lines == len(free_line_ends(clean)) and (
        3 * (lines + len(plain(clean)) // 35) <= room * 0.4
    )
    quoted = stream.chance(0.5) and quotable
    head = stream.pick(blocks.forwarding if quoted else blocks.headers)
    foot = stream.pick(blocks.footers)
    marked = marked.rstrip("\n")
    marked = apply(marked, _line_wraps(marked, stream.integer(35, 40), zones(marked, protect)))
    if quoted:
        body = "\n".join(f"> {line}" if line else ">" for line in marked.split("\n"))
        return f"{head}\n\n{body}\n\n{foot}"
    breaks = [at for at in free_line_ends(marked) if _may_break_page(marked, at)]
    breaks = breaks[_PAGE_LINES::_PAGE_LINES] if len(breaks) > _PAGE_LINES + 5 else []
    # Limit the page breaks, so that their headers fit in the room.
    breaks = breaks[: int(room * 0.3) // (len(blocks.page) + len(head) + 5)]
    page_breaks = [
        (at, at, f"\n\n{blocks.page.format(page)}\n{head}\n") for page, at in enumerate(breaks, 1)
    ]
    return (
        f"{head}\n\n{apply(marked, page_breaks)}\n\n{foot}\n{blocks.page.format(len(breaks) + 1)}"
    )


def _may_break_page(marked: str, at: int) -> bool:
    """Whether a page may end here: not after a field name whose value is on the next line."""
    return char_before(marked, at) not in ("：", ":", "】")


def _line_wraps(marked: str, width: int, zone: bytes) -> Iterator[Edit]:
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


def misread(marked: str, stream: Stream, protect: tuple[str, ...]) -> str:
    """Add OCR errors: similar characters, lost voicing marks and stray dots."""
    zone = zones(marked, protect)
    targets = [
        target
        for target in _MISREADABLE.finditer(marked)
        # Stay two characters away from locked text, so that 二 or 一 never lands beside a value.
        if zone[at := target.start()] == OPEN and LOCKED not in zone[max(0, at - 2) : at + 3]
    ]
    wanted = max(1, zone.count(OPEN) * stream.integer(10, 30) // 1000)
    lookalikes = [target for target in targets if target[0] in _MISREADINGS]
    dots = [target for target in targets if target[0] not in _MISREADINGS]
    chosen = stream.sample(lookalikes, min(len(lookalikes), wanted - wanted // 6))
    chosen += stream.sample(dots, min(len(dots), max(wanted // 6, 0 if chosen else 1)))
    return apply(
        marked,
        [(*target.span(), _MISREADINGS.get(target[0], f"・{target[0]}")) for target in chosen],
    )


def _add_passages(marked: str, stream: Stream) -> str:
    """Insert one to three unrelated passages."""
    passages = stream.sample(blocks_for(marked).passages, stream.integer(1, 3))
    marked = marked.rstrip("\n")
    # Only after a full sentence, so that a heading or lead-in stays with its block.
    gaps = [
        at
        for at in free_line_ends(marked)
        if marked[at + 1 : at + 2] == "\n"
        and marked[at - 1 : at] in ("。", "．", ".")
        and not _LEAD_IN.search(marked, marked.rfind("\n", 0, at) + 1, at)
    ]
    edits = []
    for passage in passages:
        at = stream.pick([0, len(marked), *gaps])
        edits.append((at, at, f"\n\n{passage}" if at else f"{passage}\n\n"))
    return apply(marked, edits)
