"""The half-width kana of bank transfers."""

from unicodedata import normalize

_HALF = {
    normalize("NFKC", half): half
    for code in range(ord("ｦ"), ord("ﾝ") + 1)
    for half in (chr(code), chr(code) + "ﾞ", chr(code) + "ﾟ")
}
# Bank transfers allow neither small kana nor the long-vowel mark.
_BANK = {ord(full): half for full, half in _HALF.items() if len(full) == 1} | str.maketrans(
    dict(zip("ァィゥェォッャュョー", "ｱｲｳｴｵﾂﾔﾕﾖ-", strict=True))
)


def to_bank_kana(katakana: str) -> str:
    """ショウジ as ｼﾖｳｼﾞ, the way a bank statement prints it."""
    return katakana.translate(_BANK)
