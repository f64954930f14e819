import re
import unicodedata
from datetime import date
from decimal import Decimal
from functools import cache

from tests.scenarios.items import items

TASK = "date-number-normalize-ja"
ERAS = {"": 0, "令和": 2018, "R": 2018, "平成": 1988, "H": 1988, "昭和": 1925, "S": 1925}
UNITS = {"億": 10**8, "万": 10**4, "千": 1000, "": 1}
DAY = re.compile(r"(令和|平成|昭和|[RHS]|)(元|\d+)[年/.](\d+)[月/.](\d+)日?")
AMOUNT = re.compile(r"¥[\d,]*\d-?|[△▲]?\d[\d,，.億万千]*円")


@cache
def sample():
    return items(TASK, 96)


def iso(found):
    year = ERAS[found[1]] + int(found[2].replace("元", "1"))
    return date(year, int(found[3]), int(found[4])).isoformat()


def yen(found):
    text = unicodedata.normalize("NFKC", found[0]).replace(",", "")
    groups = re.findall(r"([\d.]+)([億万千]?)", text)
    total = int(sum(Decimal(number) * UNITS[unit] for number, unit in groups))
    return f"{-total if text[0] in '△▲' else total:,}円"


def normalise(text):
    return AMOUNT.sub(yen, DAY.sub(iso, text))


def test_a_case_worked_by_hand():
    assert normalise(
        "昭和64年1月7日、平成元年1月8日、R1.5.1。1億2,000万円、350千円、△500円、¥12,000-。"
        "令和6年度の型番R6-10-12の一部"
    ) == (
        "1989-01-07、1989-01-08、2019-05-01。120,000,000円、350,000円、-500円、12,000円。"
        "令和6年度の型番R6-10-12の一部"
    )


def test_the_answer_follows_from_the_document():
    for item in sample() + items(TASK, 24, noise=3):
        assert normalise(item.document) == item.answer
        assert all(old != new for old, new in item.edits)


def test_the_days_on_either_side_of_an_era_change_appear():
    written = {old for item in sample() for old, _ in item.edits}
    assert {"昭和64年1月7日", "平成元年1月8日", "平成31年4月30日", "令和元年5月1日"} <= written


def test_traps_are_true_to_the_text():
    for item in sample():
        edge = any(
            new[:5] in ("1989-", "2019-") and old[0] in "昭平令SHR" for old, new in item.edits
        )
        assert edge == item.tags["era_change"]
        for mark in ("億", "千円", "[△▲]"):
            assert bool(re.search(mark, item.document)) == item.tags["units_and_signs"]
        for word in ("型番", "年度", "一部"):
            assert (word in item.answer) == item.tags["lookalikes"]
