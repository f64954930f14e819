"""Checks that a setup really reads a picture. Some servers drop one and answer all the same."""

import re
import secrets
import tempfile
import unicodedata
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Literal, NamedTuple

from framework.errors import shorten
from framework.reply import TRANSIENT, Fault, Notify, Reply, Request
from framework.scoring.visible import ending, visible_text
from framework.targets.paper import data_uri, read_pages
from framework.targets.setup import Setup
from framework.words import phrase

QUESTION = "What number is in the picture? No JSON is needed. Reply with its digits alone."
TRIES = 2  # a small model may misread one


class Sight(NamedTuple):
    sees: bool | None  # None if it could not be told
    detail: str

    @property
    def fault(self) -> Fault | None:
        return None if self.sees is not False else blindness(self.detail)


def blindness(message: str, status: int | None = None) -> Fault:
    return Fault("blind", message, phrase("advice.blind"), status)


async def check_sight(question: Request, send: Callable[[Request], Awaitable[Reply]]) -> Sight:
    """Ask for a number that only a picture holds. The server is known to answer text."""
    for _ in range(TRIES):
        with number_picture() as (number, path):
            reply = await send(replace(question, pictures=[data_uri(path)]))
        if fault := reply.fault:
            if fault.kind in (TRANSIENT, "context", "filtered") or fault.status in (401, 402, 429):
                return Sight(None, phrase("doctor.unchecked", why=fault.message))
            return Sight(False, phrase("doctor.picture_refused", why=fault.message))
        if _holds(f"{reply.reasoning} / {reply.text}", number):
            return Sight(True, phrase("doctor.picture_read"))
        if not (text := visible_text(reply.text)) and ending(reply.finish_reason) == "cut":
            return Sight(None, phrase("doctor.picture_unfinished"))
    said = shorten(" ".join(text.split()), 80) or phrase("doctor.empty")
    return Sight(False, phrase("doctor.picture_unread", number=number, text=said))


async def check_ocr(program: Setup, notify: Notify) -> tuple[Literal["ok", "warn", "fail"], str]:
    async with program.connect(notify=notify) as client:
        with number_picture() as (number, path):
            reply = await read_pages(client, [path])
    if reply.fault:
        return "fail", reply.fault.explanation
    if _holds(reply.text or "", number):
        return "ok", phrase("doctor.ocr_read", s=reply.latency)
    said = shorten(" ".join((reply.text or "").split()), 80) or phrase("doctor.empty")
    return "warn", phrase("doctor.picture_unread", number=number, text=said)


@contextmanager
def number_picture() -> Iterator[tuple[str, Path]]:
    """A random number, and a PNG file that shows it large and clean."""
    from PIL import Image, ImageDraw, ImageFont

    number, image = str(secrets.randbelow(90_000) + 10_000), Image.new("RGB", (512, 256), "white")
    ImageDraw.Draw(image).text((256, 128), number, "black", ImageFont.load_default(96), "mm")
    with tempfile.TemporaryDirectory(prefix="gyomu-probe-") as folder:
        image.save(path := Path(folder, "number.png"), dpi=(200, 200))
        yield number, path


def _holds(text: str, number: str) -> bool:
    return number in re.sub(r"[\s,.]", "", unicodedata.normalize("NFKC", text))
