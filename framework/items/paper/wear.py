"""What a scanner, a fax machine and a camera do to a printed page. All of it is seeded."""

import math
from collections.abc import Callable
from hashlib import shake_128
from io import BytesIO
from typing import Any, NamedTuple

import pylopdf_fonts_jp as fonts
import pypdfium2 as pdfium
from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageFont, ImageOps

from generators._lib.stream import Stream

DPI = 200
_FAX_DPI, _FAX_WIDTH = (204, 98), 1728  # the standard mode of a G3 machine
_FAX_HEADER_ROWS = 20
# Real machines do this too. Without it, the thin strokes of Mincho fall between two rows.
_SHARPEN_ROWS = ImageFilter.Kernel((3, 3), (0, -3, 0, 0, 8, 0, 0, -3, 0))
_PHOTO_DPI = 190
_GRAIN_TILE = 384
_DESKS = ((122, 88, 60), (168, 134, 96), (92, 98, 104), (58, 74, 66), (176, 174, 168))

Colour = tuple[int, int, int]


class Picture(NamedTuple):
    data: bytes
    suffix: str


class Leaf(NamedTuple):
    """One printed page, on its way through a machine."""

    page: pdfium.PdfPage
    number: int | None  # None if nothing may be written on it
    stream: Stream  # of this page
    machine: Stream  # starts alike for every page of a document


def _print(leaf: Leaf) -> Picture:
    return _saved(_raster(leaf.page, DPI, DPI), ".png", dpi=(DPI, DPI), compress_level=3)


def _scan(leaf: Leaf) -> Picture:
    stream, machine = leaf.stream, leaf.machine
    # Drawn smaller and enlarged: that blurs like a lens, at a fraction of a filter's cost.
    sharpness = machine.integer(135, 170)
    soft = _raster(leaf.page, sharpness, sharpness, _skew(stream, 1.5))
    size = (round(soft.width * DPI / sharpness), round(soft.height * DPI / sharpness))
    tint = (machine.integer(0, 6), machine.integer(2, 8), machine.integer(4, 16))
    image = soft.resize(size, Image.Resampling.BILINEAR)
    image = ImageChops.subtract(image, _grain(size, stream, stream.integer(14, 26), tint))
    return _saved(image, ".jpg", dpi=(DPI, DPI), quality=machine.integer(40, 65))


def _fax(leaf: Leaf) -> Picture:
    stream = leaf.stream
    page = _raster(leaf.page, *_FAX_DPI, _skew(stream, 0.8)).convert("L").filter(_SHARPEN_ROWS)
    size = (max(_FAX_WIDTH, page.width), page.height + _FAX_HEADER_ROWS)
    image = Image.new("L", size, "white")
    image.paste(page, ((image.width - page.width) // 2, _FAX_HEADER_ROWS))
    if leaf.number:
        image.paste(_fax_header(image.width, leaf.number))
    image = ImageChops.subtract(image, _grain(size, stream, 30).getchannel(0))
    darkest_white = leaf.machine.integer(158, 168)
    image = image.point([0] * darkest_white + [255] * (256 - darkest_white), "1")
    _soil(ImageDraw.Draw(image), size, leaf)
    # Each row is shown twice, as a viewer does, or the page would look squashed.
    image = image.resize((image.width, 2 * image.height), Image.Resampling.NEAREST)
    return _saved(image, ".png", dpi=(_FAX_DPI[0], 2 * _FAX_DPI[1]))


def _fax_header(width: int, number: int) -> Image.Image:
    """It has no date, name or telephone number, as any of those could pass for an answer."""
    strip = Image.new("L", (width, 2 * _FAX_HEADER_ROWS), "white")
    draw, font = ImageDraw.Draw(strip), ImageFont.truetype(fonts.sans_path(), 26)
    draw.text((70, 32), "FAX RX    STANDARD    ECM", "black", font, "ls")
    draw.text((width - 70, 32), f"PAGE {number:02}", "black", font, "rs")
    return strip.resize((width, _FAX_HEADER_ROWS), Image.Resampling.BOX)


def _soil(draw: ImageDraw.ImageDraw, size: tuple[int, int], leaf: Leaf) -> None:
    """Streaks from dust on the glass, and specks. A speck is smaller than a decimal point."""
    (width, height), stream = size, leaf.stream
    for _ in range(leaf.machine.integer(1, 3)):
        x, y = leaf.machine.integer(0, width - 1), 0
        while y < height:
            length = stream.integer(20, 160)
            draw.line((x, y, x, y + length), "black")
            y += length + stream.integer(2, 30)
    for _ in range(width * height // stream.integer(6_000, 14_000)):
        draw.point((stream.integer(0, width - 1), stream.integer(0, height - 1)), "black")


def _photo(leaf: Leaf) -> Picture:
    stream, page = leaf.stream, _raster(leaf.page, _PHOTO_DPI, _PHOTO_DPI)
    margin = round(0.045 * sum(page.size))
    size = (page.width + 2 * margin, page.height + 2 * margin)
    mapping = _perspective(page.size, margin, stream)
    sheet = ImageOps.expand(page.convert("RGBA"), 2).transform(  # the clear rim smooths its edges
        size, Image.Transform.PERSPECTIVE, mapping, Image.Resampling.BILINEAR
    )
    image = _desk(size, leaf.machine)
    cast = sheet.getchannel("A").reduce(8).filter(ImageFilter.GaussianBlur(2)).resize(size)
    image.paste("black", (8, 12), cast.point(lambda level: level // 2))
    image.paste(sheet, mask=sheet)
    image = ImageChops.multiply(image, _light(size, stream))
    image = ImageChops.subtract(image, _grain(size, stream, 12))
    return _saved(image, ".jpg", quality=stream.integer(60, 80))


def _perspective(size: tuple[int, int], margin: int, stream: Stream) -> list[float]:
    """Pillow's mapping from the photo to the page. All four corners stay in the frame."""
    from scipy.linalg import solve

    (width, height), reach = size, margin * 6 // 10
    rows, wanted = [], []
    for u, v in ((0, 0), (width, 0), (width, height), (0, height)):
        x, y = (at + margin + stream.integer(-reach, reach) for at in (u, v))
        rows += [[x, y, 1, 0, 0, 0, -u * x, -u * y], [0, 0, 0, x, y, 1, -v * x, -v * y]]
        wanted += [u, v]
    return [round(float(each), 12) for each in solve(rows, wanted)]


def _desk(size: tuple[int, int], stream: Stream) -> Image.Image:
    colour = stream.pick(_DESKS)
    dark = (colour[0] * 3 // 4, colour[1] * 3 // 4, colour[2] * 3 // 4)
    return ImageOps.colorize(_noise((6, 160), stream), dark, colour).resize(size)


def _light(size: tuple[int, int], stream: Stream) -> Image.Image:
    """Uneven light, and the soft shadow of the hand that holds the phone."""
    light = _noise((3, 3), stream).point(lambda level: 215 + level * 40 // 255).resize((64, 64))
    x, y, reach = stream.pick((0, 32, 64)), stream.pick((0, 64)), stream.integer(18, 34)
    shadow = Image.new("L", light.size, "white")
    ImageDraw.Draw(shadow).circle((x, y), reach, stream.integer(155, 195))
    light = ImageChops.multiply(light, shadow.filter(ImageFilter.GaussianBlur(2)))
    warmth = (255, 255 - stream.integer(2, 10), 255 - stream.integer(4, 28))
    return ImageOps.colorize(light, "black", warmth).resize(size, Image.Resampling.BILINEAR)


def _skew(stream: Stream, most: float) -> float:
    """An angle in degrees that is never nearly zero."""
    return stream.pick((-most, most)) * stream.integer(20, 100) / 100


def _noise(size: tuple[int, int], stream: Stream) -> Image.Image:
    data = shake_128(stream.digits(20).encode()).digest(size[0] * size[1])
    return Image.frombytes("L", size, data)


def _grain(
    size: tuple[int, int], stream: Stream, depth: int, tint: Colour = (0, 0, 0)
) -> Image.Image:
    """What to take from each pixel's brightness: the tint, and up to `depth` more."""
    deepest = (tint[0] + depth, tint[1] + depth, tint[2] + depth)
    tile = ImageOps.colorize(_noise((_GRAIN_TILE, _GRAIN_TILE), stream), tint, deepest)
    grain = Image.new("RGB", size)
    for x in range(0, size[0], _GRAIN_TILE):
        for y in range(0, size[1], _GRAIN_TILE):
            grain.paste(tile, (x, y))
    return grain


def _raster(page: pdfium.PdfPage, x_dpi: float, y_dpi: float, degrees: float = 0) -> Image.Image:
    """The page in pixels. If it is turned, the picture grows so that no corner is cut."""
    (width, height), angle = page.get_size(), math.radians(abs(degrees))
    wide, high = width + height * math.sin(angle), height + width * math.sin(angle)
    turned = pdfium.PdfMatrix().translate(-width / 2, -height / 2).rotate(degrees)
    matrix = turned.translate(wide / 2, high / 2).scale(x_dpi / 72, y_dpi / 72)
    size = (round(wide * x_dpi / 72), round(high * y_dpi / 72))
    bitmap = pdfium.PdfBitmap.new_native(*size, pdfium.raw.FPDFBitmap_BGRx)
    bitmap.fill_rect((255, 255, 255, 255), 0, 0, *size)
    whole = pdfium.raw.FS_RECTF(0, 0, *size)
    pdfium.raw.FPDF_RenderPageBitmapWithMatrix(bitmap, page, matrix.to_raw(), whole, 0)
    return Image.frombytes("RGB", size, bitmap.buffer, "raw", "BGRX")


def _saved(image: Image.Image, suffix: str, **options: Any) -> Picture:
    image.save(data := BytesIO(), Image.registered_extensions()[suffix], **options)
    return Picture(data.getvalue(), suffix)


WEAR: dict[str, Callable[[Leaf], Picture]] = {
    "print": _print,
    "scan": _scan,
    "fax": _fax,
    "photo": _photo,
}
