"""A saved mail as the text that its reader sees."""

import codecs
import re
from email import errors, message_from_bytes, policy
from email.header import decode_header
from typing import Any, NamedTuple

_HEADERS = {"from": "差出人", "to": "宛先", "cc": "CC", "date": "日時", "subject": "件名"}
# Under these names, mail programs send the larger sets of Windows, with ①, ㈱ and 髙.
_AS_SENT = {"shift_jis": "cp932", "iso2022_jp": "iso2022_jp_ext"}
_ALIASES = {"windows-31j": "cp932", "x-sjis": "cp932", "cp50220": "iso2022_jp", "us-ascii": "utf-8"}
_ENCODED_WORDS = re.compile(r"(?:=\?[^?]+\?[BbQq]\?[^?]*\?=(?:\s+(?==\?))?)+")
_CUT = (errors.CloseBoundaryNotFoundDefect, errors.InvalidBase64LengthDefect)
_BLOCKS = re.compile(r"^(p|div|br|tr|li|d[dt]|pre|blockquote|h\d)$")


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
    try:
        body = _text(message).strip("\n")
        charset = next(filter(None, message.get_charsets()), None)
        headers = [
            f"{said}：{_header(raw[n], charset)}" for n, said in _HEADERS.items() if n in raw
        ]
    except (UnicodeError, LookupError, errors.MessageError) as error:
        raise ValueError("the mail is damaged, or not in the encoding that it names") from error
    if any(isinstance(each, _CUT) for part in message.walk() for each in part.defects):
        raise ValueError("the mail is damaged: it is cut short")
    if not body.strip():
        raise ValueError("the mail has no text; name its attachment as the file instead")
    return Mail("\n".join(headers), body, any(part.get_filename() for part in message.walk()))


def _text(part: Any) -> str:
    """All the text that is shown. Of alternatives, the first: that is the plain one."""
    if part.is_attachment():
        return ""
    if part.is_multipart():
        texts = filter(str.strip, map(_text, part.get_payload()))
        return next(texts, "") if part.get_content_subtype() == "alternative" else "\n".join(texts)
    if (kind := part.get_content_type()) not in ("text/plain", "text/html"):
        return ""
    text = _decoded(part.get_payload(decode=True), part.get_content_charset())
    text = re.sub(r"\r\n?", "\n", text)
    if str(part.get_param("format")).lower() == "flowed":
        gap = "" if str(part.get_param("delsp")).lower() == "yes" else " "
        text = re.sub(r"(?<!^--) \n(?!>)", gap, text, flags=re.MULTILINE)
    return _visible(text) if kind == "text/html" else text


def _header(value: str, charset: str | None) -> str:
    def decode(words: re.Match[str]) -> str:
        return "".join(_decoded(*each) for each in decode_header(words[0]))

    raw = re.sub(r"\r?\n(?=[ \t])", "", value).encode("ascii", "surrogateescape")
    return _ENCODED_WORDS.sub(decode, _decoded(raw, charset)).strip()


def _decoded(data: bytes, charset: str | None) -> str:
    label = (charset or "utf-8").lower()
    name = codecs.lookup(_ALIASES.get(label, label)).name
    return data.decode(_AS_SENT.get(name, name), "windows-jis")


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
    from bs4.element import NavigableString

    page = BeautifulSoup(html, "html.parser")
    for hidden in page(["head", "script", "style"]) + page(style=re.compile(r"display: *none")):
        hidden.extract()
    for text in page(string=True):
        if type(text) is NavigableString and not text.find_parent("pre"):
            text.replace_with(re.sub(r"[ \t\n]+", " ", text))
    for only in page.select("td > p:only-child"):  # Outlook's; the row must stay one line
        only.unwrap()
    for block in page(_BLOCKS):
        block.insert_before("\n")
        block.insert_after("\n")
    for cell in page(["td", "th"]):
        cell.insert_before("\t")
    return "\n".join(filter(None, (line.strip(" \t\xa0") for line in page.get_text().split("\n"))))
