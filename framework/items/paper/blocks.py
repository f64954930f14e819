"""Finds the structure of a document's text, as blocks that a layout draws.

The blocks keep every character but spaces, ruled lines and a table's own syntax. They keep the
order too, except within a head. So a line that is not recognised is only printed more plainly.
"""

import re
from collections.abc import Callable, Sequence
from itertools import groupby, takewhile
from typing import Any

from generators._lib.numerals import display_width

Block = dict[str, Any]
Lines = Sequence[str]
Found = tuple[list[Block], int] | None  # the blocks, and how many lines they take

_LOOKAHEAD = 400  # lines, so that a long document takes time in proportion

_RULE = re.compile(r"\s*([-=─━＝_])\1{3,}\s*")
_HEADING = re.compile(
    r"[■◆□]\s?[^。\s]{1,24}|[【＜][^。】＜＞]{1,24}[】＞]|第\d+[章節\s][^。]{1,20}"
)
_TITLE = re.compile(r"[^。、：:>＞@【＜■]{2,40}(?<![様殿中位ん])")
_ALIGNED = {"記": "center", "以上": "right", "敬具": "right"}
_MAIL_FIELD = re.compile(
    r"((?:件名|差出人|宛先|送信日時?|日時|From|To|Cc|Date|Subject)[:：])\s*(.+)"
)

_CSV_COMMA = re.compile(r"\D,|,\D")
_QUOTE = re.compile(r"^(> )+")
_PIPE_ROW = re.compile(r"\s*\|.*\|\s*")
_PIPE_RULE = re.compile(r"[|\s:]*-{3,}[-|\s:]*")
_SPACED_CELL = re.compile(r"[^ ]+(?: [^ ]+)*")
_AMOUNT = r"[△▲-]?[¥￥]?[△▲-]?[\d,，]+[円点]?[-－]?"
_FIGURE = re.compile(rf"{_AMOUNT}[^\d\s]{{0,3}}|\S{{1,3}} {_AMOUNT}[^\d\s]{{0,3}}")

# What the lines of a business form look like.
_DATE = r"\S{0,2}\d+[年/.]\d+[月/.]\d+日?(（.）)?"
_FIRM = re.compile(
    r"[株有]式?限?会社|合同会社|[㈱㈲]|[(（][株有同][)）]|(クリニック|医院|[内外眼膚喉]科)$"
)
_FORM_TITLE = re.compile(
    r"(?P<title>[^：:\d]{1,24}([書証]|の件|について|のお知らせ)(（\D+）)?)(?P<rest>(（|\s+No).*)?"
)
_ADDRESSEE = re.compile(r".+(御中|様|殿)")
_OF_ADDRESSEE = re.compile(r"（\S*番号")
_META = re.compile(rf"(\S{{0,6}}(番号|日)[：:\s]|No\.|{_DATE}(\s+\S*番号|$)).*")
_OF_SENDER = re.compile(
    r"〒?[\d -]*\S{2,3}[都道府県]\S+[市区町村].*"
    r"|(\S*(登録|事業者)番号|\S*機関コード|担当|TEL|電話|\S+部長?\s).*"
)
_PAIR = re.compile(rf"\s*(\S[^。、]{{0,39}}?)[\s：:]+((?=\S*[¥￥円点,△▲-]){_AMOUNT})(?=\s|$)")
_TOTAL = re.compile(rf"((?:ご請求|御見積|領収|発注)?金額\S*?)[\s：:]+({_AMOUNT}(?:（税.）)?)")
_FIELD = re.compile(r"([^\s：。・※]{1,16}：|(?:お支払期[限日]|振込先|但し)(?=\s))\s*(\S.*)")
_NEXT_FIELD = re.compile(r"\u3000+(?=[^\s：]{1,10}：)")


def verbatim(document: str) -> list[Block]:
    """Every line as it is written, for a task whose answer is a copy of the document."""
    return [_text(line) for line in document.split("\n")]


def structure(document: str, is_form: bool) -> list[Block]:
    """Headings, tables and text. A form also has heads, totals, sums, fields and item lines."""
    lines = document.strip("\n").split("\n")
    readers = _FORM_READERS if is_form else _READERS
    blocks, at = (not is_form and _opening(lines)) or ([], 0)
    while at < len(lines):
        rest = lines[at : at + _LOOKAHEAD]
        found = next(filter(None, (read(rest) for read in readers)), None)
        taken, count = found or ([_line(lines[at])], 1)
        if taken[0]["kind"] == "head" and taken[0]["title"]:
            _start_page(blocks)
        blocks += taken
        at += count
    return blocks


def _opening(lines: Lines) -> Found:
    """A mail's header lines, or a title."""
    if fields := _leading(lines, _MAIL_FIELD.fullmatch):
        return [{"kind": "mail", "rows": [list(each.groups()) for each in fields]}], len(fields)
    is_title = len(lines) > 3 and _TITLE.fullmatch(lines[0]) and not _table(lines)
    is_name = _FIRM.search(lines[0]) or re.match(_DATE, lines[0]) or _RULE.match(lines[0])
    return ([{"kind": "title", "text": lines[0]}], 1) if is_title and not is_name else None


def _start_page(blocks: list[Block]) -> None:
    """A title after a ruled line starts another paper."""
    last = [at for at, each in enumerate(blocks) if each["kind"] != "gap"][-1:]
    if last and blocks[last[0]]["kind"] == "rule":
        blocks[last[0] :] = [{"kind": "page"}]


def _line(line: str) -> Block:
    if _RULE.fullmatch(line):
        return {"kind": "rule"}
    return {"kind": "heading", "text": line} if _HEADING.fullmatch(line) else _text(line)


def _text(line: str) -> Block:
    if not line.strip():
        return {"kind": "gap"}
    # Unless it is plain prose, what wraps is indented, so that it cannot pass for a new line.
    is_prose = line.endswith("。") and line.lstrip()[0].isalpha() and not _CSV_COMMA.search(line)
    text, align = line.replace("\t", "\u3000\u3000"), _ALIGNED.get(line, "left")
    return {"kind": "text", "text": text, "align": align, "hangs": not is_prose}


def _leading(lines: Lines, read: Callable[[str], Any]) -> list[Any]:
    """What `read` makes of each of the first lines, up to one that it makes nothing of."""
    return list(takewhile(bool, map(read, lines)))


def _table(lines: Lines) -> Found:
    if not (rows := _leading(lines, _ruled_cells)):
        return _spaced_table(lines)
    filled = [row for row in rows if not _PIPE_RULE.fullmatch("|".join(row))]
    # Rows of another length are another table, as in the bands of a payslip.
    tables = [_table_block(list(group)) for _, group in groupby(filled, len)]
    return tables or [{"kind": "rule"}], len(rows)


def _ruled_cells(line: str) -> list[str]:
    line = _QUOTE.sub("", line)
    if _PIPE_ROW.fullmatch(line):
        return [cell.strip() for cell in line.strip()[1:-1].split("|")]
    return [cell.strip() for cell in line.split("\t")] if "\t" in line.strip() else []


def _spaced_table(lines: Lines) -> Found:
    """A table that is aligned by spaces. Each cell goes to the column that it stands under."""

    def centres(line: str) -> list[tuple[float, str]]:
        cells = _SPACED_CELL.finditer(line := _QUOTE.sub("", line))
        found = [(display_width(line[: n.start()]) + display_width(n[0]) / 2, n[0]) for n in cells]
        return found if len(found) > 1 else []

    placed = _leading(lines, centres)
    if len(placed) < 2 or len(placed[0]) < 3:
        return None
    columns, rows = [centre for centre, _ in max(placed, key=len)], []
    for cells in placed:
        row = {min(columns, key=lambda each: abs(each - at)): text for at, text in cells}
        if len(cells) == len(columns):
            rows.append([text for _, text in cells])
        elif len(row) == len(cells):
            rows.append([row.get(each, "") for each in columns])
        else:
            return None
    return [_table_block(rows)], len(rows)


def _table_block(rows: list[list[str]], kind: str = "table") -> Block:
    first = "".join(rows[0])
    has_header = len(rows) > 1 and all(rows[0][1:]) and not re.search(r"\d{2}|^\d", first)
    has_header &= kind == "table" and (len(rows[0]) > 2 or all(len(n) < 5 for n in rows[0]))
    columns = list(zip(*rows, strict=True))
    ems = [max(map(display_width, column)) * 0.55 + 0.9 for column in columns]
    return {
        "kind": kind,
        "rows": rows,
        "header": has_header,
        "figures": [all(map(_FIGURE.fullmatch, filter(None, n[has_header:]))) for n in columns],
        "ems": [round(each, 1) for each in ems],  # about how wide each column is, unwrapped
    }


def _items(lines: Lines) -> Found:
    """Item lines, whose cells are set apart by full-width spaces and end in an amount."""

    def cells(line: str) -> list[str]:
        found = re.split(r"\u3000\s*", line.strip())
        return found if len(found) > 3 and _FIGURE.fullmatch(found[-1]) else []

    rows = _leading(lines, cells)
    rows = list(takewhile(lambda row: len(row) == len(rows[0]), rows))
    return ([_table_block(rows, "items")], len(rows)) if len(rows) > 1 else None


def _head(lines: Lines) -> Found:
    """A title, numbers and dates, the addressee and the sender, in whatever order they come."""
    head: Block = {"kind": "head", "title": "", "meta": [], "to": [], "from": []}
    filled = [(at, line.strip()) for at, line in enumerate(lines[:40]) if line.strip()]
    role, count = "", 0
    for (at, line), (_, following) in zip(filled, [*filled[1:], (0, "")], strict=False):
        if not (role := _role(line, role, following)) or (role == "title" and head["title"]):
            break
        if role == "title" and (parts := _FORM_TITLE.fullmatch(line)):
            head["title"] = parts["title"]
            head["meta"] += [parts["rest"].strip()] if parts["rest"] else []
        else:
            head[role].append(line)
        count = at + 1
    return ([head], count) if lines[0].strip() and (head["title"] or head["from"]) else None


def _role(line: str, before: str, following: str) -> str:
    if len(line) > 80 or re.search("[、，]\\D|[、，。．！]$|[|\t]|^[>・※【■＜]", line):
        return ""
    if _ADDRESSEE.fullmatch(line) or (before == "to" and _OF_ADDRESSEE.match(line)):
        return "to"
    if before == "from" and _OF_SENDER.fullmatch(line):
        return "from"
    if _FORM_TITLE.fullmatch(line) and not _FIRM.search(line):
        return "title"
    if _META.fullmatch(line) and not _FIRM.search(line):
        return "meta"
    if not _FIRM.search(name := line.split()[0]) or re.search("[ぁ-ん]", name):  # or a sentence
        return ""
    # A firm above a person who is addressed is that person's.
    return "to" if _ADDRESSEE.fullmatch(following) and not _FIRM.search(following) else "from"


def _total(lines: Lines) -> Found:
    found = _TOTAL.fullmatch(lines[0].strip())
    label = found and lines[0].strip().removesuffix(found[2]).strip()
    return found and ([{"kind": "total", "label": label, "amount": found[2]}], 1)


def _sums(lines: Lines) -> Found:
    """Lines that are nothing but labels and their amounts."""

    def pairs(line: str) -> list[list[str]]:
        found, at, line = [], 0, line.rstrip()
        while pair := _PAIR.match(line, at):
            found.append([line[at : pair.start(2)].strip(), pair[2]])
            at = pair.end()
        if at < len(line) and (pair := _PAIR.fullmatch(line)):  # as in 電池 2点 ¥418
            found, at = [[line[: pair.start(2)].strip(), pair[2]]], len(line)
        is_sums = at == len(line) and len(found) < 4 and not re.search("^>|＝", line)
        return found if is_sums and not _TOTAL.fullmatch(line) else []

    rows = _leading(lines, pairs)
    blocks = [{"kind": "sums", "rows": list(group)} for _, group in groupby(rows, len)]
    return (blocks, len(rows)) if rows else None


def _fields(lines: Lines) -> Found:
    def pairs(line: str) -> list[list[str]]:
        found = [_FIELD.fullmatch(each) for each in _NEXT_FIELD.split(line.strip())]
        is_fields = all(found) and not (_total([line]) or _sums([line]))
        return [[each[1], each[2]] for each in found if each] if is_fields else []

    rows = _leading(lines, pairs)
    return (
        ([{"kind": "fields", "rows": [n for row in rows for n in row]}], len(rows))
        if rows
        else None
    )


_READERS = (_table,)
_FORM_READERS = (_head, _total, _table, _items, _sums, _fields)
