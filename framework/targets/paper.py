"""Gets an item's pages to a setup: as pictures, as files, or as the text of its OCR program."""

import base64
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from framework.items.item import Item
from framework.items.paper.press import Press
from framework.reply import Client, Notify, Reply, Request, now
from framework.targets.asking import Asker, Seen
from framework.words import phrase

_TYPES = {
    ".png": "image/png",
    ".jpg": "image/jpeg",
    ".tif": "image/tiff",
    ".pdf": "application/pdf",
}


@dataclass(frozen=True, slots=True)
class Delivery:
    """The request that is really sent for an item, and the OCR stage that came before it."""

    request: Request
    ocr: Reply | None = None

    def whole(self, reply: Reply) -> Reply:
        """The model's reply with the OCR's text, and with its time as part of the latency."""
        if self.ocr is None:
            return reply
        seconds = self.ocr.latency
        return replace(reply, started=reply.started - seconds, ocr=self.ocr.text, ocr_s=seconds)


@dataclass(frozen=True, slots=True)
class Courier:
    asker: Asker
    press: Press  # has rendered the item's pages already
    ocr: Client | None

    async def deliver(self, item: Item, described: Request) -> Delivery:
        """`described` is the item's request as it is hashed. For text, that is what is sent."""
        if (order := self.asker.order(item)) is None:
            return Delivery(described)
        paths = self.press.files(order)
        if self.ocr:
            read = await read_pages(self.ocr, paths)
            return Delivery(self.asker.request(item, Seen(read.text or "")), read)
        is_local = self.asker.setup.model.kind == "command"
        files = [str(path) if is_local else data_uri(path) for path in paths]
        return Delivery(self.asker.request(item, Seen(files=files)))


@asynccontextmanager
async def open_courier(
    asker: Asker, press: Press, slots: int, notify: Notify
) -> AsyncIterator[Courier]:
    async with AsyncExitStack() as stack:
        ocr = None
        if program := asker.ocr:
            ocr = await stack.enter_async_context(program.connect(slots=slots, notify=notify))
        yield Courier(asker, press, ocr)


async def read_pages(ocr: Client, paths: Sequence[Path]) -> Reply:
    """Run the OCR program on one page after another. Its failure is an error, never a miss."""
    started, texts = now(), []
    for number, path in enumerate(paths, 1):
        reply = await ocr.send(Request([], 0, page=path))
        if fault := reply.fault:
            message = phrase("fault.ocr", page=number, why=fault.message)
            return Reply(started, now(), fault=replace(fault, kind="failed", message=message))
        texts.append((reply.text or "").replace("\r\n", "\n").strip())
    return Reply(started, now(), "\n\n".join(texts))


def data_uri(path: Path) -> str:
    return f"data:{_TYPES[path.suffix]};base64,{base64.b64encode(path.read_bytes()).decode()}"
