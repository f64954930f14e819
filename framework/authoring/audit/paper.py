"""Check that a task's pages show all of each document. It needs the `paper` extra."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from framework.authoring.audit.sample import Problem, Sample
from framework.errors import InputError, shorten
from framework.items.item import Item
from framework.items.paper.sheet import describe, missing_libraries, task_layouts

if TYPE_CHECKING:
    import pypdfium2 as pdfium

_CLEAN_ITEMS, _LONG_CHARS = 6, 5_000
_SYNTAX = re.compile(r"[\s|]+|[-=─━＝_]{3,}")  # spaces, and what is drawn as ruled lines
_LEAST_CONTRAST = 60  # of 255, between the darkest and the lightest pixel of a character
_INK_SCALE = 2


def check_paper(sample: Sample) -> Iterator[Problem]:
    task = sample.task
    try:
        tags = task_layouts(task).keys() - {""}
    except InputError as error:
        yield Problem("paper", str(error))
        return
    for tag in sorted(tags - {str(item.tags.get("layout")) for item in sample.clean}):
        yield Problem("paper", f"`paper` names '{tag}', and no item has that `layout` tag")
    if missing_libraries() or not task.audit.get("paper", True):
        return
    from framework.items.paper.typeset import without_glyph

    for noise, items in enumerate(sample.levels):
        for item in items:
            if lacking := without_glyph(item.document):
                fix = "Write it otherwise, or set `audit: {paper: false}`."
                message = f"the fonts have no glyph for {lacking}. {fix}"
                yield Problem("paper", message, item.index, noise)
                return
    for noise, item in _chosen(sample):
        if flaw := page_flaw(sample, item):
            yield Problem("paper", flaw, item.index, noise)
            return


def _chosen(sample: Sample) -> list[tuple[int, Item]]:
    """The longest clean item of each layout, then the first few, and one at each noise level."""
    task, by_layout = sample.task, dict[object, Item]()
    for item in sorted(sample.clean[:48], key=lambda each: len(each.document)):
        layout = describe(task, task.seed, item, "print").layout.name if task.paper else ""
        by_layout[layout, str(item.tags.get("layout"))] = item
    is_long = len(sample.clean[0].document) > _LONG_CHARS
    clean = [*by_layout.values(), *sample.clean][
        : max(len(by_layout), _CLEAN_ITEMS * (not is_long))
    ]
    levels = enumerate(sample.levels)
    noisy = [(noise, items[noise % len(items)]) for noise, items in levels if noise]
    return [(0, item) for item in clean] + noisy


def page_flaw(sample: Sample, item: Item) -> str | None:
    """Typesetting itself refuses text that is lost, overlaps or runs off the page."""
    import pypdfium2 as pdfium

    from framework.items.paper.typeset import text_layer, typeset

    try:
        pdf = typeset(describe(sample.task, sample.task.seed, item, "print"))
    except InputError as error:
        return str(error)
    with pdfium.PdfDocument(pdf) as document:
        layer = text_layer(document)
        values = (span.text for span in item.spans if span.protected)
        for piece in (piece for value in values for piece in _SYNTAX.split(value)):
            if piece not in layer:
                return f"the value {shorten(piece, 40)!r} is not in the print's text layer"
        return next(filter(None, map(_invisible, document)), None)


def _invisible(page: "pdfium.PdfPage") -> str | None:
    """Text that the layer holds but a reader would not see: clipped, covered or too faint."""
    image, text = page.render(_INK_SCALE, grayscale=True).to_pil(), page.get_textpage()
    height, chars = page.get_height(), _characters(text)
    # The last character of each word, as that is what a box cuts off.
    for word in re.finditer(r"\S+", chars):
        left, bottom, right, top = text.get_charbox(word.end() - 1)
        box = (left - 1, height - top - 1, right + 1, height - bottom + 1)
        darkest, lightest = image.crop([at * _INK_SCALE for at in box]).getextrema()
        if lightest - darkest < _LEAST_CONTRAST:
            return f"{shorten(word[0], 40)!r} is clipped, covered or too faint to read"
    return None


def _characters(text: "pdfium.PdfTextPage") -> str:
    """One for each of PDFium's indexes, which its own text is not."""
    from pypdfium2.raw import FPDFText_GetUnicode

    return "".join(chr(FPDFText_GetUnicode(text, at)) for at in range(text.count_chars()))
