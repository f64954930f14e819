"""The half-width kana of bank transfers."""

from generators._lib.numerals import HALF_KANA

# Bank transfers allow neither small kana nor the long-vowel mark.
_BANK = {full: half for full, half in HALF_KANA.items() if "ｦ" <= half[0] <= "ﾝ"} | str.maketrans(
    dict(zip("ァィゥェォッャュョー", "ｱｲｳｴｵﾂﾔﾕﾖ-", strict=True))
)


def to_bank_kana(katakana: str) -> str:
    """ショウジ as ｼﾖｳｼﾞ, the way a bank statement prints it."""
    return katakana.translate(_BANK)
