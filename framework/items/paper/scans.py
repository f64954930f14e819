"""Checks a user's own PDFs and pictures, and turns them into pages that any model takes."""

import math
import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path

import pypdfium2 as pdfium
from PIL import ExifTags, Image, ImageOps, ImageSequence

from framework import limits
from framework.items.paper.sheet import PageFile, content_digest
from framework.items.paper.wear import DPI, Picture

_SUFFIXES = {"PNG": ".png", "JPEG": ".jpg", "MPO": ".jpg", "TIFF": ".tif"}
_NO_CHARACTER = re.compile("[\0-\x08\x0e-\x1f\ue000-\uf8ff\ufffd]")
_MOST_PIXELS = 9_000_000  # of a page that is sent: A4 at 300 dpi
_MOST_BYTES = 3_500_000  # some hosted models refuse a picture of 5 MB in base64
_PDF_MARGIN = 2048  # bytes that may come before a PDF's first mark, or after its last


def inspect(path: Path) -> PageFile:
    """Open every page of the file. Raises ValueError if it cannot be sent."""
    data = path.read_bytes()
    if b"%PDF-" in data[:_PDF_MARGIN]:
        with _pdf(data) as document:
            for page in document:
                page.close()
            return PageFile(path, content_digest(data), ".pdf", len(document))
    with _picture(data) as image:
        count = sum(1 for _ in _frames(image))
        return PageFile(path, content_digest(data), _SUFFIXES[str(image.format)], count)


def text_layer(file: PageFile) -> tuple[list[str], bool]:
    """The text of each page of a PDF, and whether it has a form.

    That of a scanned page is empty, and so is one whose font does not say what its glyphs mean.
    """
    with _pdf(file.read()) as document:
        texts = [page.get_textpage().get_text_bounded().replace("\r\n", "\n") for page in document]
        read = [n.strip() if 10 * len(_NO_CHARACTER.findall(n)) < len(n) else "" for n in texts]
        return read, bool(document.get_formtype())


def pictures(file: PageFile) -> Iterator[Picture]:
    data = file.read()
    if file.suffix == ".pdf":
        with _pdf(data) as document:
            document.init_forms()  # or what was typed into a form would not be drawn
            for page in document:
                scale = min(DPI / 72, math.sqrt(_MOST_PIXELS / max(1, math.prod(page.get_size()))))
                yield _saved(page.render(scale=scale).to_pil(), 72 * scale)
                page.close()
        return
    with _picture(data) as image:
        for frame in _frames(image):
            page, dpi = _as_viewed(frame)
            is_plain = file.suffix != ".tif" and file.count == 1 and len(data) <= _MOST_BYTES
            yield Picture(data, file.suffix) if is_plain and page is frame else _saved(page, dpi)


@contextmanager
def _pdf(data: bytes) -> Iterator[pdfium.PdfDocument]:
    # PDFium mends a file that was cut short, and shows what is missing as blank.
    if b"%%EOF" not in data.rstrip(b"\0 \t\r\n")[-_PDF_MARGIN:]:
        raise ValueError("the PDF is damaged: it is cut short")
    try:
        with pdfium.PdfDocument(data) as document:
            _require_few(len(document))
            yield document
    except pdfium.PdfiumError as error:
        if error.err_code in (pdfium.raw.FPDF_ERR_PASSWORD, pdfium.raw.FPDF_ERR_SECURITY):
            raise ValueError("the PDF is encrypted; save a copy without its password") from error
        raise ValueError("the PDF is damaged") from error


@contextmanager
def _picture(data: bytes) -> Iterator[Image.Image]:
    try:
        with warnings.catch_warnings(action="ignore"):
            # Pillow only warns when a TIFF ends early, and then shows fewer pages.
            warnings.filterwarnings("error", "(?i).*(corrupt|truncated)")
            image = Image.open(BytesIO(data), formats=("PNG", "JPEG", "TIFF"))
            _require_few(getattr(image, "n_frames", 1))
        with image, warnings.catch_warnings(action="ignore"):
            yield image
    except Image.DecompressionBombError as error:
        raise _too_large() from error
    except (OSError, SyntaxError, EOFError, TypeError, KeyError, Warning) as error:
        raise ValueError("it is damaged, or is no PDF, PNG, JPEG or TIFF") from error


def _frames(image: Image.Image) -> Iterator[Image.Image]:
    """The pages, decoded. A photo's further frames are only previews and depth maps."""
    for frame in ImageSequence.Iterator(image) if image.format == "TIFF" else [image]:
        if frame.width * frame.height > limits.PIXELS:
            raise _too_large()
        frame.load()
        yield frame


def _require_few(pages: int) -> None:
    if pages > limits.PAGES:
        raise ValueError(f"it has {pages:,} pages, and a document may have {limits.PAGES}")


def _too_large() -> ValueError:
    return ValueError(f"a page has more than {limits.PIXELS:,} pixels")


def _as_viewed(image: Image.Image) -> tuple[Image.Image, float]:
    """The page as a viewer shows it, and its dots an inch. The same object if nothing changes."""
    across, down = (float(each) for each in image.info.get("dpi", (DPI, DPI)))
    if not 0.25 <= across / (down or math.inf) <= 4 or across < 10:  # none was recorded
        across = down = DPI
    if image.mode.startswith("I"):
        image = image.convert("I").point(lambda level: level / 256).convert("L")
    elif image.has_transparency_data:
        white = Image.new("RGBA", image.size, "white")
        image = Image.alpha_composite(white, image.convert("RGBA")).convert("RGB")
    elif image.mode not in ("1", "L", "RGB"):
        image = image.convert("RGB")
    stretch = across / down if abs(across / down - 1) > 0.1 else 1  # a fax has half the rows
    scale = min(1, math.sqrt(_MOST_PIXELS / (image.width * image.height * stretch)))
    is_turned = image.getexif().get(ExifTags.Base.Orientation, 1) != 1
    if (stretch, scale) != (1, 1):
        size = max(1, round(image.width * scale)), max(1, round(image.height * stretch * scale))
        image = image.convert("RGB" if image.mode == "RGB" else "L").resize(size)
    return ImageOps.exif_transpose(image) if is_turned else image, across * scale


def _saved(image: Image.Image, dpi: float) -> Picture:
    """A PNG, unless the page is a photo or a scan that would be too large for that."""
    image.info.pop("icc_profile", None)  # it may be for the colours before conversion
    image.save(data := BytesIO(), "PNG", dpi=(dpi, dpi), compress_level=3)
    if data.tell() <= _MOST_BYTES // 2:
        return Picture(data.getvalue(), ".png")
    image.convert("RGB").save(data := BytesIO(), "JPEG", dpi=(dpi, dpi), quality=85)
    return Picture(data.getvalue(), ".jpg")
