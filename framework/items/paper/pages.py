"""Draws a sheet's pages, and writes them as files."""

import json
from collections.abc import Iterator, Sequence
from io import BytesIO
from pathlib import Path
from typing import Any

import pypdfium2 as pdfium
import typst
from PIL import Image

from framework.items.paper import scans
from framework.items.paper.sheet import PageFile, Pages, Sheet
from framework.items.paper.typeset import our_fonts, typeset
from framework.items.paper.wear import DPI, WEAR, Leaf, Picture
from generators._lib.stream import Stream

_BINDER: Any = b"""
#set document(date: none)
#for (name, width) in json(bytes(sys.inputs.pages)) {
  page(width: width * 1pt, height: auto, margin: 0pt, image(name, width: 100%))
}
"""


def pictures(sheet: Pages) -> Iterator[Picture]:
    """One page after another, so that a long document takes no more memory than a short one."""
    if isinstance(sheet, PageFile):
        yield from scans.pictures(sheet)
        return
    with pdfium.PdfDocument(typeset(sheet)) as document:
        for number, page in enumerate(document, 1):
            machine = Stream(f"{sheet.key}|{sheet.paper}")
            stream, shown = machine.fork(str(number)), None if sheet.is_bare else number
            yield WEAR[sheet.paper](Leaf(page, shown, stream, machine))
            page.close()


def write_pages(sheet: Pages, stem: Path, as_pictures: bool) -> list[Path]:
    """Write a picture for each page. Unless those are asked for, a print or a file stays whole."""
    if isinstance(sheet, PageFile) and not as_pictures:
        (path := Path(f"{stem}{sheet.suffix}")).write_bytes(sheet.read())
        return [path]
    if isinstance(sheet, Sheet) and sheet.paper == "print" and not as_pictures:
        (path := Path(f"{stem}.pdf")).write_bytes(typeset(sheet))
        return [path]
    paths = []
    for number, (data, suffix) in enumerate(pictures(sheet), 1):
        (path := Path(f"{stem}-p{number:02}{suffix}")).write_bytes(data)
        paths.append(path)
    return paths


def write_document(sheet: Sheet, stem: Path) -> tuple[Path, list[Path]]:
    """Write the pages, and return the one file that holds them all, and theirs."""
    paths = write_pages(sheet, stem, as_pictures=False)
    return paths[0] if len(paths) == 1 else _bound(paths, stem), paths


def _bound(paths: Sequence[Path], stem: Path) -> Path:
    """Several pages in one file, as the machines save them: TIFF for a fax, and else PDF."""
    if paths[0].suffix == ".png":
        first, *others = (Image.open(BytesIO(path.read_bytes())) for path in paths)
        options = {"compression": "group4", "dpi": first.info["dpi"]}
        first.save(bound := Path(f"{stem}.tif"), save_all=True, append_images=others, **options)
        return bound
    # Typst embeds each JPEG as it is. Unlike PDFium, it writes the same bytes every time.
    pages = [[each.name, Image.open(BytesIO(each.read_bytes())).width * 72 / DPI] for each in paths]
    inputs = {"pages": json.dumps(pages)}
    pdf = typst.compile(_BINDER, root=stem.parent, font_paths=our_fonts(), sys_inputs=inputs)
    assert isinstance(pdf, bytes)
    (bound := Path(f"{stem}.pdf")).write_bytes(pdf)
    return bound


def preview(sheet: Pages, width: int, most_pages: int) -> list[bytes]:
    """The first pages as small JPEG files, for a web page."""
    found = []
    for _, (data, _) in zip(range(most_pages), pictures(sheet), strict=False):
        image = Image.open(BytesIO(data)).convert("RGB")
        image.thumbnail((width, 3 * width))
        image.save(small := BytesIO(), "JPEG", quality=60)
        found.append(small.getvalue())
    return found
