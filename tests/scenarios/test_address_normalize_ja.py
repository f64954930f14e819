import re
import unicodedata
from functools import cache

from generators._lib.wordlist import rows
from tests.scenarios.items import items

TASK = "address-normalize-ja"
NUMBER = r"(\d+|[一二三四五六七八九十]+)"
SPELLED = re.compile(f"{NUMBER}丁目{NUMBER}番{NUMBER}号")
SEPARATED = re.compile(r"(\d+)[のー－](\d+)[のー－](\d+)")
POSTAL = re.compile(r"(?:〒 ?|(?<=\|\s)|(?<=\|\s\s))(\d{3})[-－]?(\d{4})")


@cache
def sample():
    return items(TASK, 96)


def number(text):
    if text.isdecimal():
        return int(text)
    tens, ten, ones = text.rpartition("十")
    digit = "〇一二三四五六七八九".index
    return (10 * digit(tens or "一") if ten else 0) + digit(ones or "〇")


def normalise(text):
    for pattern in (SPELLED, SEPARATED):
        text = pattern.sub(lambda run: "-".join(str(number(part)) for part in run.groups()), text)
    return POSTAL.sub(lambda code: unicodedata.normalize("NFKC", f"〒{code[1]}-{code[2]}"), text)


def test_a_case_worked_by_hand():
    assert (
        normalise("〒 ０６０００１２ 三番町二丁目二十三番十号 第一ビル３階、五本松１ー２ー３")
        == "〒060-0012 三番町2-23-10 第一ビル３階、五本松1-2-3"
    )


def test_the_answer_follows_from_the_document():
    for item in sample() + items(TASK, 24, noise=3):
        assert normalise(item.document) == item.answer != item.document
        assert all(old != new for old, new in item.edits)


def test_traps_are_true_to_the_text():
    towns = [f"市{row[0]}" for row in rows("numeral_towns")]
    for item in sample():
        assert any(town in item.answer for town in towns) == item.tags["numeral_place"]
        assert bool(SEPARATED.search(item.document)) == item.tags["odd_separators"]
        assert bool(re.search(r"\d-\d+-\d+ [^|]", item.answer)) == item.tags["floor_or_room"]
