"""Finds a sheet's header with no task to go by, and guesses what each column holds."""

import re
from collections.abc import Sequence
from itertools import islice
from pathlib import Path
from statistics import mean
from typing import Any

from framework.errors import InputError, Place, suggest
from framework.items.own.answers import cell_as_text, is_blank
from framework.items.own.files import Files, is_file_name
from framework.items.own.sheets import ALIASES, Columns, Entry, read_entries
from framework.spec.task import OwnData
from framework.tables import IsFirst, NoHeaderError, header_key, quoted

Cells = dict[str, list[Any]]  # by header

BESIDES = ("document", "file", "id", "tags")  # what a column may hold besides an answer
FIX = "Say what the columns hold, like --columns HEADER=document,HEADER=answer."
LABEL_HEADER = re.compile(r"(gold_)?label|category|class|ラベル|分類|カテゴリー?|区分|判定")

_MOST_ROWS, _ROWS_TRIED = 100_000, 200  # that are looked at; that show which holds the documents
_DOCUMENT_NAMES = (*ALIASES["document"], *ALIASES["file"])
_ID_HEADER = re.compile(r"no\.?|#|(管理|整理)?番号|通番|連番|.*_id")
_NOTE_HEADER = re.compile(r"備考.?|メモ|コメント|notes?|memo|comments?|remarks?")
_PART_HEADER = re.compile(
    r"(sentence|choice|option|選択肢)_?\w|premise|hypothesis|question|context|title|subject|件名|質問"
)
_NO_HEADER_CELL = re.compile(r"[-¥\d,./: ]+|.*[。？?].*|.{41,}", re.DOTALL)


def read_columns(path: Path, data: OwnData) -> Cells:
    """The cells of the columns that have a header and are not empty."""
    columns = _columns(data)

    def entries(is_header: IsFirst) -> list[Entry]:
        return list(islice(read_entries(path, data.sheet, is_header, FIX), _MOST_ROWS))

    def names_document(row: list[str]) -> bool:
        names = {columns.mapping.get(key, key) for key in map(header_key, row)} - {""}
        return len(names) > 1 and not names.isdisjoint(_DOCUMENT_NAMES)

    try:
        found = entries(names_document)
    except NoHeaderError as refusal:
        likely = [row.cells for row in refusal.rows if _may_be_header(row.cells)]
        if not (header := max(likely, key=len, default=None)):
            raise InputError("there is no header row", Place(path), "Add one.") from refusal
        found = entries(lambda row: [cell.strip() for cell in row if cell.strip()] == header)
    found = [entry for entry in found if not entry.is_total(())]
    headers = dict.fromkeys(header for entry in found for header in entry.header if header)
    cells = {header: [entry.cells.get(header) for entry in found] for header in headers}
    if not (filled := {key: each for key, each in cells.items() if not all(map(is_blank, each))}):
        raise InputError("the file holds no documents", Place(path))
    return filled


def _may_be_header(cells: Sequence[str]) -> bool:
    is_value = any(_NO_HEADER_CELL.fullmatch(each) or is_file_name(each) for each in cells)
    return len(cells) > 1 and not is_value


def _columns(data: OwnData) -> Columns:
    """Any name that is not known may be given to a field."""
    known = {alias for each in ALIASES.values() for alias in each}
    return Columns(data.columns, inputs=[n for n in data.columns.values() if n not in known])


def guess_roles(cells: Cells, data: OwnData, path: Path, files: Files) -> dict[str, str]:
    """What each column that is used holds, by its header."""
    by_key = {header_key(header): header for header in cells}
    for name in (*data.columns, *data.fields):
        if header_key(name) not in by_key and name not in data.columns.values():
            problem = f"there is no column '{name}', or it is empty"
            raise InputError(problem, Place(path), suggest(name, cells))
    try:
        known = _columns(data).roles(tuple(cells))
    except ValueError as error:
        raise InputError(str(error), Place(path), FIX) from error
    named = {known.file: "file", known.answer: "answer", known.id: "id", known.tags: "tags"}
    found = dict.fromkeys(known.document, "document") | dict.fromkeys(known.named_tags, "tags")
    found |= {header: name for header, name in named.items() if header}
    given = {header: name for name, header in known.inputs.items()}

    def free() -> list[str]:
        return [header for header in cells if header not in found and header not in given]

    if not (known.document or known.file) and free():
        longest = max(free(), key=lambda header: _likeness_to_documents(cells[header], files))
        parts = [n for n in free() if n == longest or _PART_HEADER.fullmatch(header_key(n))]
        is_joined = not _likeness_to_documents(cells[longest], files)[0]
        found |= dict.fromkeys(parts if is_joined else [longest], "document")
    for header in [] if known.id else filter(_is_id_header, free()):
        if len(set(map(cell_as_text, cells[header]))) == len(cells[header]):
            found[header] = "id"
            break
    rest = [header for header in free() if not _NOTE_HEADER.fullmatch(header_key(header))]
    labels = [n for n in rest if LABEL_HEADER.fullmatch(header_key(n)) and _varies(cells[n])]
    if data.fields:
        headers = {name: header for header, name in given.items()}
        chosen = (headers.get(name) or by_key[header_key(name)] for name in data.fields)
        found = {header: name for header, name in found.items() if name != "answer"}
        found |= {header: given.get(header, header) for header in chosen}
    elif not known.answer:
        is_whole = len(labels) == 1 or len(rest) == 1
        found |= given or ({(labels or rest)[0]: "answer"} if is_whole else {n: n for n in rest})
    if {*found.values()} <= {*BESIDES} or {"document", "file"}.isdisjoint(found.values()):
        problem = f"it needs documents and answers, and the filled columns are {quoted([*cells])}"
        raise InputError(problem, Place(path), FIX)
    return found


def _is_id_header(header: str) -> bool:
    return bool(_ID_HEADER.fullmatch(header_key(header)))


def _varies(cells: Sequence[Any]) -> bool:
    return len({cell_as_text(each) for each in cells if not is_blank(each)}) > 1


def _likeness_to_documents(cells: Sequence[Any], files: Files) -> tuple[bool, float]:
    """Whether the cells name files, and how many letters they have."""
    texts = [each if isinstance(each, str) else "" for each in cells[:_ROWS_TRIED]]
    length = mean(sum(map(str.isalpha, each)) for each in texts)
    return mean(is_file_name(n) or files.is_named(n) for n in texts) > 0.5, length
