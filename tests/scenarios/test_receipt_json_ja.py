import re

import pytest

from tests.scenarios.items import items
from tests.scenarios.nearest_field import DATE, MONEY, Field, Kind, hits, share_right

METHODS = {
    "現金": "現金",
    "カード": "クレジット|カード",
    "電子マネー": "交通系|電子マネー",
    "コード決済": "コード決済|QR",
}


def methods_in(text):
    return {method for method, words in METHODS.items() if re.search(words, text)}


def amount(text, names):
    return next(iter(hits(text, Field(names, MONEY, reach=8))), 0)


@pytest.fixture(scope="module")
def receipts():
    return items("receipt-json-ja", 84)


def test_paid_is_the_subtotal_less_coupon_and_points(receipts):
    for item in receipts:
        text = item.document
        reductions = amount(text, "クーポン") + amount(text, "ポイント(?:利用|充当|から)")
        assert item.answer["paid"] == amount(text, "小計|お買い上げ合計") - reductions
        assert item.tags["other_amounts"] == (reductions > 0 or "お釣り" in text)


def test_trap_tags_are_true_to_the_text(receipts):
    for item in receipts:
        text, tags, answer = item.document, item.tags, item.answer
        reprints = hits(text, Field("再発行", DATE))
        assert tags["reprint_date"] == bool(reprints)
        assert all(day > answer["date"] for day in reprints)
        assert answer["method"] in methods_in(text)
        assert tags["payment_advert"] == (len(methods_in(text)) > 1)
        numbers = re.findall(r"T?\d{13}", text)
        assert tags["slip_number_only"] == (len(numbers) == 1 and numbers[0].isdigit())
        assert tags["slip_number_only"] == (answer["registration_no"] is None)


def test_null_share(receipts):
    assert 0.2 <= sum(item.answer["registration_no"] is None for item in receipts) / 84 <= 0.3


def test_a_nearest_field_regex_is_not_enough(receipts):
    method = Kind("|".join(METHODS.values()), lambda match: methods_in(match[0]).pop())
    fields = {
        "date": Field("", DATE),
        "paid": Field("合計|金額", MONEY),
        "method": Field("", method),
    }
    assert 0 < share_right(receipts, fields) <= 0.6
