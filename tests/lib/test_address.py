import re
from collections import Counter

import pytest

from generators._lib.address import Address, address
from generators._lib.stream import Stream
from generators._lib.wordlist import rows

SAMPLE = Address("060-0012", "北海道", "朝霧野市", "三番町", 3, 10, 21, "星見原ビル5階")
NUMERAL = "[一二三四五六七八九十百千万]"


def test_forms():
    assert SAMPLE.full == "〒060-0012 北海道朝霧野市三番町3-10-21 星見原ビル5階"
    assert (
        SAMPLE.written(Stream("a"), "kanji")
        == "北海道朝霧野市三番町三丁目十番二十一号 星見原ビル5階"
    )
    assert SAMPLE.block_forms == {
        "canonical": "3-10-21",
        "wide": "３－１０－２１",
        "long_vowel": "３ー１０ー２１",
        "no": "3の10の21",
        "chome": "3丁目10番21号",
        "chome_wide": "３丁目１０番２１号",
        "kanji": "三丁目十番二十一号",
        "mixed": "三丁目10番21号",
    }
    assert list(SAMPLE.postal_forms.values()) == [
        "060-0012",
        "0600012",
        "０６０－００１２",
        "０６０００１２",
    ]


def test_there_are_47_prefectures():
    kinds = Counter(name[-1] for name in {row[0] for row in rows("prefectures")})
    assert kinds == {"都": 1, "道": 1, "府": 2, "県": 43}


@pytest.mark.parametrize(("prefecture", "start"), [("秋田県", r"01\d"), ("沖縄県", "90[0-7]")])
def test_postal_codes_fit_the_prefecture(prefecture, start):
    stream = Stream("b")
    for _ in range(50):
        assert re.fullmatch(start + r"-\d{4}", address(stream, prefecture).postal_code)


def test_buildings_and_towns_follow_the_arguments():
    stream = Stream("c")
    for _ in range(200):
        assert address(stream, building=False).building is None
        assert address(stream, building=True).building
        assert re.search(r"\d(階|F)$", address(stream, building="office").building)
        assert re.search(r"\d{3}(号室)?$", address(stream, building="home").building)
        assert re.search(NUMERAL, address(stream, numeral_town=True).town)
        assert not re.search(NUMERAL, address(stream, numeral_town=False).town)


def test_no_town_runs_into_a_kanji_number():
    assert not any(re.search(NUMERAL + "$", row[0]) for row in rows("numeral_towns"))


@pytest.mark.parametrize("name", ["prefecture", "building", "numeral_town"])
def test_bad_arguments(name):
    with pytest.raises(ValueError, match="'東京'"):
        address(Stream("d"), **{name: "東京"})
