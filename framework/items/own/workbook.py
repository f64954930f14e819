"""Reads the sheets of an Excel workbook as rows of text, as a CSV file would hold them."""

import datetime
import re
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain, islice
from pathlib import Path
from posixpath import join
from typing import Any
from xml.etree.ElementTree import Element, ParseError, fromstring, iterparse
from zipfile import BadZipFile, ZipFile
from zlib import error as ZlibError

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from framework import limits
from framework.errors import InputError, Place, suggest
from framework.tables import TITLE_ROWS, IsFirst, Row, from_first, header_key, no_header

_COMPOUND_FILE = b"\xd0\xcf\x11\xe0"  # a workbook with a password, or one of Excel 2003
_PADDED = re.compile(r'(?:"[^"]*"|\\.|[-0 ])*0(?:"[^"]*"|\\.|[-0 ])*')  # 0000, or "No."000\-0000
_UNSEEN = re.compile(r"\[[^]]*\]|[_*].")  # a colour or a locale, and room for a bracket
_PART = re.compile(r'"([^"]*)"|\\(.)|(.)')
_DAMAGE = (
    CalamineError,
    BadZipFile,
    ZlibError,
    ParseError,
    EOFError,
    LookupError,
    ValueError,
    OverflowError,
)


def read_workbook(path: Path, sheet: str | None, is_header: IsFirst, fix: str) -> Iterator[Row]:
    """The header and the rows of this sheet, or else of the only one that has such a header."""
    with _opened(path) as (book, package):
        sheets = [each for each in book.sheets_metadata if each.typ == SheetTypeEnum.WorkSheet]
        names = [each.name for each in sheets if each.visible == SheetVisibleEnum.Visible]
        if sheet is not None:
            alike = [each.name for each in sheets if header_key(each.name) == header_key(sheet)]
            if not (names := [sheet] if sheet in alike else alike):
                known = suggest(sheet, (each.name for each in sheets))
                raise InputError(f"there is no sheet '{sheet}'", Place(path), known)
        found, tops = {}, []
        for name in names:
            top = list(islice(rows := _rows(book, package, name, path), TITLE_ROWS))
            if len(list(from_first(top, is_header))) > 1 or len(names) == 1:  # not an empty form
                found[name] = chain(top, rows)
            tops += top
        if not any(is_header(row.cells) for row in tops):
            raise no_header(tops, path, fix)
        if len(found) > 1:
            problem = f"several sheets have the columns: {', '.join(found)}"
            raise InputError(problem, Place(path), "Choose one with --sheet NAME.")
        for each in found.values():
            yield from from_first(each, is_header)


@contextmanager
def _opened(path: Path) -> Iterator[tuple[CalamineWorkbook, ZipFile]]:
    try:
        with path.open("rb") as file:
            if file.read(4) == _COMPOUND_FILE:
                problem = "the workbook is encrypted, or in the old .xls format"
                raise InputError(problem, Place(path), "Save it as .xlsx, without a password.")
        with ZipFile(path) as package:
            if sum(each.file_size for each in package.infolist()) > limits.WORKBOOK_BYTES:
                problem = f"the workbook unpacks to more than {limits.WORKBOOK_BYTES:,} bytes"
                raise InputError(problem, Place(path), "Save the one sheet as CSV.")
            with CalamineWorkbook.from_path(path) as book:
                yield book, package
    except _DAMAGE as error:
        raise InputError(f"the workbook is damaged, or is none ({error})", Place(path)) from error


def _rows(book: CalamineWorkbook, package: ZipFile, name: str, path: Path) -> Iterator[Row]:
    errors, formats, size = _unreported(package, name)
    if size > limits.WORKBOOK_CELLS:
        problem = f"the sheet '{name}' spans more than {limits.WORKBOOK_CELLS:,} cells"
        raise InputError(problem, Place(path), "Delete what lies far below or beside the table.")
    sheet = book.get_sheet_by_name(name)
    if not sheet.start:
        return
    left, merged = sheet.start[1], dict[tuple[int, int], int]()
    for (top, column), (bottom, _) in sheet.merged_cell_ranges or ():
        merged[top, column] = bottom
    above: dict[int, tuple[str, int]] = {}  # by column: a merged cell's text, and its last row
    for at, values in enumerate(sheet.iter_rows()):
        cells = [
            errors.get((at, column)) or _text(value, formats.get((at, column)))
            for column, value in enumerate(values, left)
        ]
        if not any(cell.strip() for cell in cells):
            continue
        for column, cell in enumerate(cells, left):
            if (at, column) in merged:
                above[column] = cell, merged[at, column]
            elif column in above and at <= above[column][1]:
                cells[column - left] = above[column][0]
        yield Row(at + 1, cells)


def _text(value: Any, padded: str | None) -> str:
    if isinstance(value, datetime.datetime | datetime.time):
        return str(value.replace(microsecond=0)).removesuffix(":00")
    if isinstance(value, datetime.timedelta):
        minutes, seconds = divmod(round(value.total_seconds()), 60)
        return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}".removesuffix(":00")
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        text = f"{value:.15G}"  # all the digits that Excel keeps
        text = f"{value:.15f}".rstrip("0") if "E-" in text else text
        return _padded(text, padded) if padded and text.isdecimal() else text
    return str(value)


def _padded(digits: str, code: str) -> str:
    """The digits as a format such as 000-0000 shows them. Any surplus goes first."""
    parts = _PART.findall(code)
    places = sum(bare == "0" for _, _, bare in parts)
    digits = digits.zfill(places)
    each = iter([digits[: len(digits) - places + 1], *digits[len(digits) - places + 1 :]])
    return "".join(next(each) if part[2] == "0" else "".join(part) for part in parts)


def _unreported(
    package: ZipFile, name: str
) -> tuple[dict[tuple[int, int], str], dict[tuple[int, int], str], int]:
    """What calamine leaves out, by row and column: errors, and formats that add leading zeros.

    It gives an error as an empty cell, which would be a null answer. Third is the sheet's size.
    """
    book = fromstring(package.read("xl/workbook.xml"))
    sheets, is_unworked = book.iterfind(".//{*}sheet"), book.find("*[@fullCalcOnLoad]") is not None
    link = {n.get("name"): id_ for n in sheets for key, id_ in n.items() if key.endswith("}id")}
    links = fromstring(package.read("xl/_rels/workbook.xml.rels"))
    target = {each.get("Id"): each.attrib["Target"] for each in links}[link[name]]
    errors, formats, padding = {}, {}, _padding_styles(package)
    row = column = widest = lowest = -1
    with package.open(join("/xl", target).lstrip("/")) as part:
        for event, node in iterparse(part, ("start", "end")):
            tag = node.tag.rpartition("}")[2]
            if (event, tag) == ("start", "row"):
                row, column = int(node.get("r", row + 2)) - 1, -1
            elif (event, tag) == ("end", "row"):
                node.clear()
            elif (event, tag) == ("end", "c"):
                column = _column(node.get("r")) if "r" in node.attrib else column + 1
                if len(node):
                    widest, lowest = max(widest, column), row
                if error := _error(node, is_unworked):
                    errors[row, column] = error
                if (style := node.get("s")) in padding:
                    formats[row, column] = padding[style]
    return errors, formats, (widest + 1) * (lowest + 1)


def _error(cell: Element, is_unworked: bool) -> str | None:
    if cell.get("t") == "e":
        return cell.findtext("{*}v") or "#N/A"
    has_formula = len(cell) and cell[0].tag.endswith("}f") and cell.get("t") != "str"
    # A program that writes a formula gives it no value, or 0 and a request to work it out.
    blanks = ("", "0") if is_unworked else ("",)
    return "#CALC!" if has_formula and cell.findtext("{*}v", "") in blanks else None


def _column(reference: str) -> int:
    letters = reversed(reference.rstrip("0123456789").upper())
    return sum((ord(each) - ord("@")) * 26**at for at, each in enumerate(letters)) - 1


def _padding_styles(package: ZipFile) -> dict[str, str]:
    if "xl/styles.xml" not in package.namelist():
        return {}
    styles = fromstring(package.read("xl/styles.xml"))
    codes = {
        # Of several sections the last is the general one: 郵便番号 is [<=999]000;…;000\-0000.
        each.get("numFmtId"): _UNSEEN.sub("", code.split(";")[-1 if code[:2] == "[<" else 0])
        for each in styles.iterfind("{*}numFmts/{*}numFmt")
        if (code := each.get("formatCode", ""))
    }
    used = (codes.get(each.get("numFmtId"), "") for each in styles.iterfind("{*}cellXfs/{*}xf"))
    return {str(at): n for at, n in enumerate(used) if "00" in n and _PADDED.fullmatch(n)}
