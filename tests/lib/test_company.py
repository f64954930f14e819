import re

import pytest

from generators._lib.company import Company, companies, company, registration_number
from generators._lib.stream import Stream
from generators._lib.wordlist import rows

SAMPLE = Company("霞沢", "商会", "株式会社", "before")
EVERY = [
    Company(stem[0], trade[0], "株式会社", "before")
    for stem in rows("company_stems")
    for trade in rows("trades")
]


def test_attributes():
    assert (str(SAMPLE), SAMPLE.kana) == ("株式会社霞沢商会", "カスミサワショウカイ")
    assert (SAMPLE.romaji, SAMPLE.old_kanji) == ("kasumisawa-shokai", "霞澤商會")
    assert SAMPLE.replace(stem="霞森", trade="商事").old_kanji is None
    assert SAMPLE.bank_kana == "ｶ)ｶｽﾐｻﾜｼﾖｳｶｲ"
    assert SAMPLE.replace(side="after", form="有限会社").bank_kana == "ｶｽﾐｻﾜｼﾖｳｶｲ(ﾕ"


@pytest.mark.parametrize(
    ("form", "marks"),
    [
        ("株式会社", ["(株)", "（株）", "㈱"]),
        ("有限会社", ["(有)", "（有）", "㈲"]),
        ("合同会社", ["(同)", "（同）", "(同)"]),
    ],
)
def test_styles_keep_the_side(form, marks):
    stream, before = Stream("a"), SAMPLE.replace(form=form)
    after = before.replace(side="after")
    for style, mark in zip(["full", "paren", "wide", "symbol"], [form, *marks], strict=True):
        assert before.written(stream, style) == f"{mark}霞沢商会"
        assert after.written(stream, style) == f"霞沢商会{mark}"


def test_check_digit():
    assert registration_number("123456789012") == "T7123456789012"
    assert registration_number("000000000000") == "T9000000000000"
    with pytest.raises(ValueError, match="12 digits"):
        registration_number("123")


def test_numbers_are_reserved_valid_and_differ_between_twins():
    for firm in companies(Stream("b"), 200):
        number = firm.registration_no
        assert re.fullmatch(r"T[1-9]\d{4}9\d{7}", number)
        weighted = 2 * sum(map(int, number[2::2])) + sum(map(int, number[3::2]))
        assert (int(number[1]) + weighted) % 9 == 0
        twin = firm.replace(side="after" if firm.side == "before" else "before")
        assert twin.registration_no != number == twin.replace(side=firm.side).registration_no


def test_no_two_firms_look_or_sound_alike():
    assert len(rows("company_stems")) >= 300 and len(rows("trades")) >= 30
    for attribute in ("base", "kana", "bank_kana", "romaji"):
        assert len({getattr(firm, attribute) for firm in EVERY}) == len(EVERY), attribute
    assert all(re.fullmatch("[ｦ-ﾟ)-]+", firm.bank_kana) for firm in EVERY)


def test_stems_are_not_surnames_and_many_have_old_kanji():
    assert {row[0] for row in rows("surnames")}.isdisjoint(firm.stem for firm in EVERY)
    assert sum(firm.old_kanji is not None for firm in EVERY if firm.trade == "商事") >= 60


def test_companies_share_no_stem():
    assert len({firm.stem for firm in companies(Stream("c"), 300)}) == 300
    with pytest.raises(ValueError, match="got 1000"):
        companies(Stream("c"), 1000)


@pytest.mark.parametrize("name", ["stem", "trade", "form", "side"])
def test_bad_arguments(name):
    with pytest.raises(ValueError, match="'other'"):
        company(Stream("d"), **{name: "other"})


def test_replace_names_what_it_cannot_change():
    with pytest.raises(ValueError, match="cannot replace kana"):
        SAMPLE.replace(kana="ア")
