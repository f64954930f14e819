from generators._lib.kana import to_bank_kana


def test_bank_kana_has_no_small_letters_or_long_vowel_mark():
    assert to_bank_kana("ヴィオパッケージショウカイ") == "ｳﾞｲｵﾊﾟﾂｹ-ｼﾞｼﾖｳｶｲ"
