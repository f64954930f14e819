import re

import pytest

from tests.scenarios.items import items
from tests.scenarios.typical_words import giveaway_words, share_without_own_words

TASK = "expense-account-code-ja"


@pytest.fixture(scope="module")
def sample():
    return items(TASK, 450)


def test_no_typical_word_gives_its_label_away(sample):
    assert giveaway_words(TASK, sample) == {}


def test_many_documents_avoid_their_own_typical_words(sample):
    assert share_without_own_words(TASK, sample) >= 0.4


def test_a_dropped_plan_is_tagged_exactly_when_written(sample):
    for item in sample:
        dropped = re.search("中止|取りやめ|流れ|なくなりました|予定[がは]なくな", item.document)
        assert bool(dropped) == item.tags["dropped_plan"], item.document


def test_a_bookshop_misleads_unless_the_account_is_books(sample):
    bought = [item for item in sample if re.search("書店|書房|ブックス", item.document)]
    assert len({item.answer for item in bought}) >= 4
    for item in bought:
        assert item.tags["misleading_shop"] == (item.answer != "新聞図書費")


def test_one_item_goes_to_several_accounts(sample):
    rides = [item for item in sample if "タクシー代" in item.document]
    assert {item.answer for item in rides} == {"旅費交通費", "交際費"}
    assert all(item.tags["multi_purpose_item"] for item in rides)
