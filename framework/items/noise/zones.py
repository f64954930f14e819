"""Which characters of a marked document noise may touch."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import groupby

from generators._lib.text import END_KEEP, END_REWRITE, INTO, KEEP, REWRITE, plain

OPEN = 0  # prose: any noise is allowed
GUARDED = 1  # a field name, a heading or a table row: spacing and punctuation may change
LOCKED = 2  # nothing may change

Edit = tuple[int, int, str]  # start, end, replacement

_HOLD, _END_HOLD = "\ufdd6", "\ufdd7"  # protect a range only while noise is added
_MARKS = "\ufdd0-\ufdd7"
JAPANESE = re.compile("[ぁ-ヶ一-龠]")
TABLE_ROW = re.compile(r"[|｜\t]")

_MARK = re.compile(f"[{_MARKS}]")
_BRACKETS = re.compile(f"[{KEEP}{END_KEEP}{REWRITE}{END_REWRITE}{_HOLD}{_END_HOLD}]")
# Always locked: numbers, ids, signs, negations, and words that correct or refer back.
_MEANINGFUL = re.compile(
    r"(?:(?<![A-Za-z-])[A-Za-z-]+)?[0-9０-９][-0-9０-９A-Za-z,.:/，．：]*"
    r"|[〇一二三四五六七八九十百千万億]+"
    r"|[△▲※＊*〃¥￥%％〒]|.?.?(?:ない|なく|なかっ|なけれ|なし|ません|ず)|[不未非無].?.?"
    r"|以[上下内前降後外]|まで|訂正|変更|修正|取消|取り消|撤回|キャンセル|ただし|但し|除[くき]"
    r"|同[上日額部じ]|前回|今回|どおり|通り|税[抜込別]|\b(?:not?|never|before|after)\b"
)
_HEADING = re.compile(
    r"^[^\n]*[|｜\t][^\n]*|^[^ぁ-んa-z\n]+$|^[^\n。]{1,24}?[:：]|【[^】\n]*】|「[^」\n]{0,20}」",
    re.MULTILINE,
)
_VALUE_LEAD = re.compile(rf"[^、。\n{_MARKS}]{{1,12}}\Z")  # what introduces a value
_UNIT = re.compile(rf"[^、。\n{_MARKS}]{{1,4}}")  # the unit or particle after it

# A comma directly next to a value, as in CSV. Prose has a space there, or uses 、.
_SEPARATOR = re.compile(f'{END_KEEP}"?,(?! )|,"?{KEEP}')


def protected_ranges(marked: str) -> Iterator[tuple[int, int]]:
    """The start and end of each outermost protected range, including its marks."""
    depth = start = 0
    for bracket in _BRACKETS.finditer(marked):
        if bracket[0] in (KEEP, REWRITE, _HOLD):
            start = start if depth else bracket.start()
            depth += 1
        else:
            depth -= 1
            if not depth:
                yield start, bracket.end()


@lru_cache(maxsize=1)  # levels 2 and 3 start from the same text
def zones(marked: str, protect: tuple[str, ...]) -> bytes:
    """OPEN, GUARDED or LOCKED for each character."""
    found = bytearray(len(marked))

    def assign(start: int, end: int, zone: int) -> None:
        found[start:end] = bytes([zone]) * (end - start)

    values = list(protected_ranges(marked))
    for match in _HEADING.finditer(marked):
        assign(*match.span(), GUARDED)
    for start, end in values:
        if lead := _VALUE_LEAD.search(marked, max(0, start - 12), start):
            assign(*lead.span(), GUARDED)
        if unit := _UNIT.match(marked, end):
            assign(*unit.span(), GUARDED)
    for match in _MEANINGFUL.finditer(marked):
        assign(*match.span(), LOCKED)
    for word in protect:
        for match in re.finditer(re.escape(word), marked):
            assign(*match.span(), LOCKED)
    for start, end in values:
        assign(start, end, LOCKED)
    return bytes(found)


def free_line_ends(marked: str) -> list[int]:
    """The positions of the line breaks that are outside the protected ranges."""
    ends, start = [], 0
    for begin, end in (*protected_ranges(marked), (len(marked), len(marked))):
        while (at := marked.find("\n", start, begin)) >= 0:
            ends.append(at)
            start = at + 1
        start = end
    return ends


def char_before(marked: str, at: int) -> str:
    """The character that a reader sees before a position, if any."""
    while at > 0 and _MARK.match(marked, at - 1):
        at = marked.rfind(INTO, 0, at) if marked[at - 1] == END_REWRITE else at - 1
    return marked[at - 1] if at > 0 else ""


def char_after(marked: str, at: int) -> str:
    while _MARK.match(marked, at):
        at += 1
    return marked[at : at + 1]


def apply(marked: str, edits: Iterable[Edit]) -> str:
    """Apply the edits in order of position, skipping any that overlaps an earlier one."""
    pieces: list[str] = []
    done = 0
    for start, end, replacement in sorted(edits):
        if start >= done:
            pieces += (marked[done:start], replacement)
            done = end
    return "".join(pieces) + marked[done:]


def hold_records(marked: str) -> str:
    """Protect the CSV-like lines that a template wrote itself, until `release_records`."""
    if not _SEPARATOR.search(marked):
        return marked
    ends = [*free_line_ends(marked), len(marked)]
    lines = zip([0, *(end + 1 for end in ends)], ends, strict=False)
    edits = []
    for has_commas, run in groupby(lines, lambda line: _has_cells(marked[line[0] : line[1]])):
        rows = list(run)
        start, end = rows[0][0], rows[-1][1]
        if has_commas and len(rows) > 1 and _SEPARATOR.search(marked, start, end):
            edits += [(start, start, _HOLD), (end, end, _END_HOLD)]
    return apply(marked, edits)


def release_records(marked: str) -> str:
    return marked.replace(_HOLD, "").replace(_END_HOLD, "")


def _has_cells(line: str) -> bool:
    """Whether the line looks like CSV: it has a comma outside a number, with no space after it."""
    return bool(_SEPARATOR.search(line) or re.search(r"[^\d],\S", plain(line)))
