import re

import pytest

from tests.scenarios.items import bundled_task, items
from tests.scenarios.typical_words import giveaway_words, share_without_own_words

TASK = "inquiry-routing-ja"


@pytest.fixture(scope="module")
def sample():
    return items(TASK, 280)


def test_no_typical_word_gives_its_label_away(sample):
    assert giveaway_words(TASK, sample) == {}


def test_many_documents_avoid_their_own_typical_words(sample):
    assert share_without_own_words(TASK, sample) >= 0.4


def test_a_stale_subject_names_another_desk(sample):
    keywords = bundled_task(TASK).audit["keywords"]
    for item in sample:
        subject = re.search(r"件名[：\]](.*)", item.document)[1]
        desks = {desk for desk, words in keywords.items() if any(w in subject for w in words)}
        assert bool(desks) == item.tags["stale_subject"], subject
        assert item.answer not in desks


def test_an_indirect_request_leaves_no_word_of_its_desk(sample):
    keywords = bundled_task(TASK).audit["keywords"]
    for item in sample:
        named = any(word in item.document for word in keywords[item.answer])
        assert named != item.tags["indirect_request"], item.document
