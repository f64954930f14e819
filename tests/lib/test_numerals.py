import unicodedata

import pytest

from generators._lib import numerals


def test_kanji():
    expected = {
        0: "〇",
        10: "十",
        23: "二十三",
        111: "百十一",
        1005: "千五",
        12000: "一万二千",
        10_000_000: "一千万",
        120_000_001: "一億二千万一",
    }
    assert {number: numerals.kanji(number) for number in expected} == expected
    assert numerals.daiji(31_110) == "参萬壱千壱百壱拾"


def test_widths():
    assert numerals.wide("A-1 号") == "Ａ－１　号"
    assert numerals.narrow("Ａ－１　カー") == "A-1 カー"
    assert numerals.display_width("A※漢ｶﾞ") == 7


def test_kana():
    assert numerals.katakana("やまだ商店") == "ヤマダ商店"
    assert numerals.hiragana("ヤマダー") == "やまだー"
    assert numerals.half_kana("ガスパーツ・あ") == "ｶﾞｽﾊﾟｰﾂ･あ"
    assert unicodedata.normalize("NFKC", numerals.half_kana("ヴァッヂョ")) == "ヴァッヂョ"


def test_circled():
    assert [unicodedata.numeric(numerals.circled(n)) for n in range(51)] == list(range(51))


@pytest.mark.parametrize("write", [numerals.kanji, numerals.circled])
def test_negative_numbers_are_refused(write):
    with pytest.raises(ValueError, match="run from 0"):
        write(-1)
