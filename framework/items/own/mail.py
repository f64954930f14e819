"""A saved mail as the text that its reader sees."""

import codecs
import re
from email import message_from_bytes, policy
from email.errors import MessageError
from email.header import decode_header
from typing import NamedTuple

_HEADERS = {"from": "差出人", "to": "宛先", "cc": "CC", "date": "日時", "subject": "件名"}
# Under these names, mail programs send the larger sets of Windows, with ①, ㈱ and 髙.
_AS_SENT = {"shift_jis": "cp932", "iso2022_jp": "iso2022_jp_ext"}
_BLOCKS = ["p", "div", "br", "tr", "li", "blockquote", "h1", "h2", "h3", "h4", "h5", "h6"]


class Mail(NamedTuple):
    headers: str
    body: str
    has_attachments: bool


def read_mail(data: bytes) -> Mail:
    """Raises ValueError if there is no text, or if it cannot be decoded."""
    message = message_from_bytes(data.removeprefix(codecs.BOM_UTF8), policy=policy.default)
    raw = {name.lower(): value for name, value in message.raw_items()}
    if raw.keys().isdisjoint(_HEADERS):
        raise ValueError("this is no mail: it has no From, To or Subject")
    if "encrypted" in (kind := message.get_content_type()) or "pkcs7" in kind:
        raise ValueError("the mail is encrypted")
    if any("Boundary" in type(each).__name__ for each in message.defects):
        raise ValueError("the mail is damaged: it is cut short")
    try:
        headers = [f"{label}：{_header(raw[key])}" for key, label in _HEADERS.items() if key in raw]
        parts = filter(None, (message.get_body([kind]) for kind in ("plain", "html")))
        texts = (
            (_visible if part.get_content_subtype() == "html" else str)(
                _decoded(part.get_payload(decode=True), part.get_content_charset())
            )
            for part in parts
        )
        body = next(filter(str.strip, texts), "")
    except (UnicodeError, LookupError, MessageError) as error:
        raise ValueError("the mail is damaged, or not in the encoding that it names") from error
    if not body:
        raise ValueError("the mail has no text; name its attachment as the file instead")
    return Mail("\n".join(headers), body, any(message.iter_attachments()))


def _header(value: str) -> str:
    parts = decode_header(re.sub(r"\r?\n(?=[ \t])", "", value))
    return "".join(_decoded(*part) for part in parts).strip()


def _decoded(data: object, charset: str | None) -> str:
    raw = data if isinstance(data, bytes) else str(data).encode("utf-8", "surrogateescape")
    name = codecs.lookup((charset or "utf-8").replace("windows-31j", "cp932")).name
    return raw.decode(_AS_SENT.get(name, name), "windows-jis")


def _windows_jis(error: UnicodeError) -> tuple[str, int]:
    """Read a character that only Windows has in ISO-2022-JP, from its place in CP932."""
    if not isinstance(error, UnicodeDecodeError) or error.encoding != "iso2022_jp_ext":
        raise error
    if not re.fullmatch(b"[!-~]{2}", pair := error.object[error.start : error.start + 2]):
        raise error
    lead, trail = divmod((pair[0] - 0x21) * 94 + pair[1] - 0x21, 188)
    moved = [lead + (0x81 if lead < 0x1F else 0xC1), trail + (0x40 if trail < 0x3F else 0x41)]
    return bytes(moved).decode("cp932"), error.start + 2


codecs.register_error("windows-jis", _windows_jis)


def _visible(html: str) -> str:
    from bs4 import BeautifulSoup

    page = BeautifulSoup(re.sub(r"[ \t\r\n]+", " ", html), "html.parser")
    for hidden in page(["head", "script", "style"]):
        hidden.decompose()
    for block in page(_BLOCKS):
        block.insert_before("\n")
        block.insert_after("\n")
    for cell in page(["td", "th"]):
        cell.insert_before("\t")
    return "\n".join(filter(None, (line.strip(" \t\xa0") for line in page.get_text().split("\n"))))
