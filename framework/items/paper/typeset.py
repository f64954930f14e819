"""Sets a sheet in type, as a PDF, and refuses one on which a reader would miss some text."""

import json
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from functools import cache
from typing import Any

import pylopdf_fonts_jp as fonts
import pypdfium2 as pdfium
import typst
from PIL import ImageFont

from framework import limits
from framework.errors import InputError, shorten
from framework.items.paper.sheet import LAYOUTS, PARTS, Sheet

_EDGE_PT = 6  # a printer leaves this much of the paper blank
_TOUCH_PT = 2  # neighbours may share so much, as their boxes do
_NOT_TEXT = ("kind", "align")
_PAGE_NUMBER = re.compile(r"— \d+ —")


def typeset(sheet: Sheet) -> bytes:
    def refuse(problem: str, fix: str = "") -> InputError:
        return InputError(f"{sheet.label} cannot be put on paper: {problem}", sheet.place, fix)

    written = "".join(_texts(json.loads(sheet.data)["blocks"]))
    if lacking := without_glyph(written):
        raise refuse(f"the fonts have no glyph for {lacking}", "Write it with other characters.")
    files: Any = {"main.typ": sheet.layout.source.encode(), PARTS: _parts()}
    try:
        pdf = typst.compile(
            files, root=LAYOUTS, font_paths=our_fonts(), sys_inputs={"sheet": sheet.data}
        )
    except typst.TypstError as error:
        line = re.search(r"main\.typ:(\d+)", error.diagnostic)
        where = f" on line {line[1]}" if line else ""
        raise refuse(f"the layout '{sheet.layout.name}' fails{where}: {error.message}") from None
    assert isinstance(pdf, bytes)
    with pdfium.PdfDocument(pdf) as document:
        if len(document) > limits.PAGES:
            raise refuse(f"it takes {len(document):,} pages, and the limit is {limits.PAGES}")
        if problem := next(_flaws(document, written), None):
            raise refuse(f"in the layout '{sheet.layout.name}', {problem}")
    return pdf


def page_count(sheet: Sheet) -> int:
    with pdfium.PdfDocument(typeset(sheet)) as document:
        return len(document)


def text_layer(document: pdfium.PdfDocument) -> str:
    """The text of all pages, without spaces and page numbers."""
    pages = (page.get_textpage().get_text_bounded() for page in document)
    text = "".join(pages).replace("\x02", "-")  # PDFium's mark for a hyphen that ends a line
    return "".join(_PAGE_NUMBER.sub("", text).split())


def without_glyph(text: str) -> str:
    """Names the characters that would be printed as an empty box, or as nothing."""
    lacking = sorted(char for char in set(text) if not (char.isspace() or _has_glyph(char)))
    return ", ".join(f"{char!r} (U+{ord(char):04X})" for char in lacking[:8])


def _flaws(document: pdfium.PdfDocument, written: str) -> Iterator[str]:
    for number, page in enumerate(document, 1):
        text, (width, height) = page.get_textpage(), page.get_size()
        boxes = sorted(map(text.get_rect, range(text.count_rects())), key=lambda box: box[1])
        for at, box in enumerate(boxes):
            left, bottom, right, top = box
            if min(left, bottom, width - right, height - top) < _EDGE_PT:
                yield f"text runs off page {number}: {shorten(text.get_text_bounded(*box), 40)!r}"
            for other in boxes[at + 1 :]:
                if other[1] > top - _TOUCH_PT:
                    break
                if min(right, other[2]) - max(left, other[0]) > _TOUCH_PT:
                    shown = shorten(text.get_text_bounded(*box), 40)
                    yield f"text is printed over other text on page {number}: {shown!r}"
    if lost := Counter("".join(written.split())) - Counter(text_layer(document)):
        yield f"some of the document is not printed, such as {''.join(lost)[:20]!r}"


def _texts(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict):
        yield from _texts([each for key, each in value.items() if key not in _NOT_TEXT])
    elif isinstance(value, list):
        for each in value:
            yield from _texts(each)


@cache
def _has_glyph(char: str) -> bool:
    if unicodedata.category(char).startswith("C"):
        return False
    return any(bytes(font.getmask(char)) != missing for font, missing in _faces())


@cache
def _faces() -> list[tuple[ImageFont.FreeTypeFont, bytes]]:
    """Each font, with the shape that it draws for a character that it lacks."""
    paths = (fonts.sans_path(), fonts.serif_path())
    faces = (ImageFont.truetype(path, 16, layout_engine=ImageFont.Layout.BASIC) for path in paths)
    return [(font, bytes(font.getmask("\uffff"))) for font in faces]


@cache
def our_fonts() -> typst.Fonts:
    """Ours alone, so that a page is the same on every machine."""
    return typst.Fonts(False, False, [str(fonts.sans_path().parent)])


@cache
def _parts() -> bytes:
    return (LAYOUTS / PARTS).read_bytes()
