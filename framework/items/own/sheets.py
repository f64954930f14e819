"""Finds a user's answer sheet, reads its rows in any format, and says what each column holds."""

import logging
import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import zip_longest
from pathlib import Path
from typing import Any, NamedTuple

from framework.errors import InputError, Place, in_words, suggest
from framework.files import read_blocks, read_json_lines
from framework.items.own.files import PAGE_SUFFIXES
from framework.tables import IsFirst, Row, header_key, read_table

ALIASES = {
    "document": ("document", "文書", "本文"),
    "file": ("file", "ファイル", "ファイル名"),
    "answer": ("answer", "正解"),
    "id": ("id",),
    "tags": ("tags", "タグ"),
}

_JSON = (".jsonl", ".json", ".ndjson")
_WORKBOOKS = (".xlsx", ".xlsm")
_OTHER_WORKBOOKS = (".xls", ".xlsb", ".ods", ".numbers")
_SHEETS = (".csv", ".tsv", *_JSON, *_WORKBOOKS, *_OTHER_WORKBOOKS)
_TOTAL = re.compile(r"[【\[]?(総?合\s*|小\s*|総\s*)?計[】\]]?|(?i:(sub|grand )?total)")

_log = logging.getLogger(__name__)


class Entry(NamedTuple):
    """One row of a table, or one JSON object."""

    number: int
    header: tuple[str, ...]
    cells: Mapping[str, Any]  # by header; a table's are all text
    is_json: bool = False

    @property
    def where(self) -> str:
        return f"{'line' if self.is_json else 'row'} {self.number}"

    def is_total(self, documents: Iterable[str]) -> bool:
        """Whether it is a ledger's row of totals. `documents` are the headers of their columns."""
        filled = [self.cells[each] for each in documents if str(self.cells.get(each) or "").strip()]
        cells = filled or self.cells.values()
        return not self.is_json and any(_TOTAL.fullmatch(each.strip()) for each in cells)


def find_sheet(path: Path) -> Path:
    """The file itself, or the one named `answers` in a folder."""
    if not (path := path.expanduser()).is_dir():
        return path
    sheets = sorted(each for each in path.iterdir() if each.suffix.lower() in _SHEETS)
    if len(named := [each for each in sheets if header_key(each.stem) == "answers"]) == 1:
        return named[0]
    if named:
        problem = f"it holds {in_words([each.name for each in named])}"
        raise InputError(problem, Place(path), "Keep one, or give --data the sheet itself.")
    example = f", such as {Place(sheets[0])}" if sheets else ""
    fix = f"Add answers.xlsx, .csv or .jsonl with a `file` column, or name a sheet{example}."
    raise InputError("the folder has no sheet named `answers`", Place(path), fix)


def read_entries(path: Path, sheet: str | None, is_header: IsFirst, fix: str) -> Iterator[Entry]:
    """The rows below the header. `fix` says which header is wanted, if none is found."""
    if (suffix := path.suffix.lower()) in _OTHER_WORKBOOKS:
        raise InputError(f"{suffix} files are not read", Place(path), "Save it as .xlsx.")
    if suffix in PAGE_SUFFIXES or suffix == ".eml":
        fix = "List it in a sheet's `file` column beside its answer, and name that sheet."
        raise InputError("this is a document, and no sheet of answers", Place(path), fix)
    if suffix in _WORKBOOKS and path.is_file():
        from framework.items.own.workbook import read_workbook

        return _entries(read_workbook(path, sheet, is_header, fix), path)
    start = next(read_blocks(path)).lstrip()
    if sheet is not None:
        raise InputError("this is no workbook, so it has no sheets", Place(path))
    if suffix in _JSON or start.startswith("{"):
        return (Entry(line, tuple(each), each, True) for line, each in read_json_lines(path))
    if "\x1b$B" in start.partition("\n")[0]:
        raise InputError("the file is in ISO-2022-JP", Place(path), "Save it as UTF-8.")
    return _entries(read_table(path, is_header, fix), path)


def _entries(rows: Iterator[Row], path: Path) -> Iterator[Entry]:
    header = tuple(cell.strip() for cell in next(rows, Row(0, [])).cells)
    names, short, number = set(map(header_key, header)), list[int](), 0
    first = next((at for at, each in enumerate(header) if each), 0)
    for at, (number, cells) in enumerate(rows):
        if at == 0 and [cell.strip() for cell in cells[first : first + 1]] == [header[first]]:
            # A header of two rows: the first column's cell is merged over both.
            both = zip_longest(header, cells, fillvalue="")
            header = tuple(lower.strip() or upper for upper, lower in both)
            continue
        if header_key(cells[0][:200]) in names and set(map(header_key, cells)) == names:
            header = tuple(cell.strip() for cell in cells)  # it may repeat, even in another order
            continue
        if any(cell.strip() for cell in cells[len(header) :]):
            fix = "Quote each cell that holds the separator."
            raise InputError(f"row {number} has more cells than the header", Place(path), fix)
        if not short[1:] and any(header[len(cells) :]):
            short.append(number)
        padded = cells + [""] * (len(header) - len(cells))
        yield Entry(number, header, dict(zip(header, padded, strict=False)))
    if short == [number]:  # some programs leave out the last empty cells of every row
        problem = f"row {number} has fewer cells than the header: the file may be cut short"
        _log.warning("%s: %s", Place(path), problem)


class Roles(NamedTuple):
    """The headers of the columns that hold each thing."""

    document: list[str]  # several are joined
    file: str | None
    answer: str | None
    id: str | None
    tags: str | None  # holds a word, a list or an object
    named_tags: list[str]  # each is one tag, named by its header
    fields: dict[str, str]
    inputs: dict[str, str]

    @property
    def is_header(self) -> bool:
        return bool((self.document or self.file) and (self.answer or self.fields))


class Columns:
    """Tells what each column holds: by `--columns`, or else by its header."""

    def __init__(
        self,
        mapping: Mapping[str, str],
        fields: Collection[str] = (),
        scored: Collection[str] = (),
        inputs: Collection[str] = (),
    ) -> None:
        self._fields, self._scored, self._inputs = fields, scored or fields, inputs
        aliases = {alias: name for name, each in ALIASES.items() for alias in each}
        known = aliases | {header_key(name): header_key(name) for name in (*fields, *inputs)}
        for name in mapping.values():
            if header_key(name) not in known:
                fix = suggest(name, [*ALIASES, *fields, *inputs])
                raise InputError(f"a column cannot hold '{name}'", fix=fix)
        self.mapping = {header_key(key): known[header_key(name)] for key, name in mapping.items()}
        self.roles = lru_cache(maxsize=64)(self._roles)

    def is_header(self, cells: list[str]) -> bool:
        try:
            return self.roles(tuple(cells)).is_header
        except ValueError:  # it is the header, and reading a row will say what is wrong with it
            names = {self.mapping.get(key, key) for key in map(header_key, cells)}
            return not names.isdisjoint(ALIASES["document"] + ALIASES["file"])

    def _roles(self, header: Sequence[str]) -> Roles:
        """Raises ValueError if two columns could hold the same thing."""
        keys = [(each, header_key(each)) for each in header]

        def mapped(name: str) -> list[str]:
            return [each for each, key in keys if self.mapping.get(key) == header_key(name)]

        def one(name: str, others: Sequence[str] = (), taken: Collection[str] = ()) -> str | None:
            names = {header_key(name), *others} - self.mapping.keys()
            found = mapped(name) or [n for n, key in keys if key in names and n not in taken]
            if len(found) > len(set(found)):
                raise ValueError(f"the column '{found[0]}' is there twice")
            if len(found) > 1:
                raise ValueError(f"{' and '.join(found)} could each be the {name}; keep one")
            return next(iter(found), None)

        fields = {name: found for name in self._fields if (found := one(name))}
        # A field may itself be named 本文 or `answer`.
        taken = list(fields.values()) if fields.keys() >= {*self._scored} else []
        document = [each for each in mapped("document") if each not in taken]
        if len(document) < 2:
            document = list(filter(None, [one("document", ALIASES["document"], taken)]))
        tags = [each for each, key in keys if key in ALIASES["tags"] and each not in taken]
        situation = [each for each, key in keys if key == "situation" and each not in taken]
        return Roles(
            document,
            one("file", ALIASES["file"], taken),
            one("answer", ALIASES["answer"], taken),
            one("id"),
            next(iter(tags), None),
            [each for each in mapped("tags") + situation if each not in tags],
            fields,
            {name: found for name in self._inputs if (found := one(name))},
        )
