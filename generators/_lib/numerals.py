"""Numerals, character widths and kana, as Japanese documents write them."""

import re
import unicodedata

_WIDE = {code: code + 0xFEE0 for code in range(0x21, 0x7F)} | {0x20: 0x3000}
_NARROW = {full: half for half, full in _WIDE.items()}
_KATAKANA = {code: code + 0x60 for code in (*range(0x3041, 0x3097), 0x309D, 0x309E)}
_HIRAGANA = {kata: hira for hira, kata in _KATAKANA.items()}
_CIRCLED = "⓪①②③④⑤⑥⑦⑧⑨⑩⑪⑫⑬⑭⑮⑯⑰⑱⑲⑳㉑㉒㉓㉔㉕㉖㉗㉘㉙㉚㉛㉜㉝㉞㉟㊱㊲㊳㊴㊵㊶㊷㊸㊹㊺㊻㊼㊽㊾㊿"
HALF_KANA = {
    ord(full): half
    for code in range(0xFF61, 0xFFA0)
    for half in (chr(code), chr(code) + "ﾞ", chr(code) + "ﾟ")
    if len(full := unicodedata.normalize("NFKC", half)) == 1
} | {ord("゛"): "ﾞ", ord("゜"): "ﾟ"}
_LEADING_ONE = re.compile("一(?=[十百千])")


def whole(number: object, what: str) -> int:
    """`number` as a plain int. Floats are refused, because they round silently."""
    if not isinstance(number, int) or isinstance(number, bool):
        raise ValueError(f"{what} must be a whole number, got {number!r}")
    return int(number)


def _spell(number: int, digits: str, places: str, groups: str) -> str:
    if not 0 <= whole(number, "a numeral") < 10**16:
        raise ValueError(f"kanji numerals run from 0 to 9,999兆, got {number}")
    text = ""
    for group in ("", *groups):
        number, rest = divmod(number, 10_000)
        if rest:
            pairs = zip(f"{rest:04d}", (*places, ""), strict=True)
            text = "".join(digits[int(d)] + place for d, place in pairs if d != "0") + group + text
    return text or digits[0]


def kanji(number: int) -> str:
    """A number in kanji: 23 is 二十三 and 12000 is 一万二千."""
    text = _LEADING_ONE.sub("", _spell(number, "〇一二三四五六七八九", "千百十", "万億兆"))
    return re.sub("(?<![二三四五六七八九])千(?=[万億兆])", "一千", text)


def daiji(number: int) -> str:
    """A number in the tamper-proof numerals of receipts: 12000 is 壱萬弐千."""
    return _spell(number, "零壱弐参四五六七八九", "千百拾", "萬億兆")


def wide(text: object) -> str:
    """ASCII letters, digits, signs and spaces in full width."""
    return str(text).translate(_WIDE)


def narrow(text: object) -> str:
    """Full-width letters, digits, signs and spaces as ASCII; kana stay."""
    return str(text).translate(_NARROW)


def half_kana(text: object) -> str:
    """Katakana and Japanese punctuation in half width: ガス is ｶﾞｽ. Hiragana stay."""
    return str(text).translate(HALF_KANA)


def katakana(text: object) -> str:
    """Hiragana as katakana."""
    return str(text).translate(_KATAKANA)


def hiragana(text: object) -> str:
    """Full-width katakana as hiragana."""
    return str(text).translate(_HIRAGANA)


def circled(number: int) -> str:
    """A number from 0 to 50 in a circle: ①."""
    if not 0 <= whole(number, "a circled number") < len(_CIRCLED):
        raise ValueError(f"circled numbers run from 0 to 50, got {number}")
    return _CIRCLED[number]


def display_width(text: object) -> int:
    """Columns in a Japanese fixed-width font, where ※, △ and ① take two."""
    return sum(
        2 if unicodedata.east_asian_width(char) in "WFA" else 1
        for char in str(text)
        if not unicodedata.combining(char)
    )
