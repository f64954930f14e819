from functools import cache

from tests.scenarios.items import items
from tests.scenarios.nearest_field import COMPANY, PHONE, Field, hits, share_right


@cache
def sample():
    return items("call-memo-json-ja", 120)


def test_a_phone_is_given_exactly_when_a_callback_is_wanted():
    for item in sample():
        assert item.answer["callback_needed"] == (item.answer["callback_phone"] is not None)
    assert sum(item.answer["callback_needed"] for item in sample()) == 70


def test_trap_tags_are_true_to_the_text():
    for item in sample():
        (shown,) = set(hits(item.document, Field("着信表示|着信番号|電話機の表示", PHONE, reach=1)))
        wanted, phone = item.answer["callback_needed"], item.answer["callback_phone"]
        assert item.tags["displayed_number"] == (wanted and phone != shown)
        assert item.tags["callback_word_only"] == (not wanted and "折り返" in item.document)
        assert item.tags["unlabelled_people"] == ("あて先：" not in item.document)


def test_a_nearest_field_regex_falls_short():
    fields = {"company": Field("", COMPANY), "callback_phone": Field("折り返|電話|連絡", PHONE)}
    assert share_right(sample(), fields) <= 0.6
