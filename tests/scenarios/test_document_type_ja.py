import re

import pytest

from tests.scenarios.items import items
from tests.scenarios.typical_words import giveaway_words, share_without_own_words

TASK = "document-type-ja"


@pytest.fixture(scope="module")
def sample():
    return items(TASK, 280)


def test_no_typical_word_gives_its_label_away(sample):
    assert giveaway_words(TASK, sample) == {}


def test_many_documents_avoid_their_own_typical_words(sample):
    assert share_without_own_words(TASK, sample) >= 0.4


def test_the_label_is_printed_only_as_a_telling_heading(sample):
    for item in sample:
        heading = re.search(rf"(?m)^(　　|【|件名：){item.answer}】?$", item.document)
        assert bool(heading) != item.tags["no_telling_heading"], item.document


def test_a_citation_is_tagged_exactly_when_written(sample):
    for item in sample:
        assert bool(re.search(r"（No\.\d+）", item.document)) == item.tags["cites_other_document"]


def test_the_total_is_the_lines_plus_tax(sample):
    faxes = [item.document.replace(",", "") for item in sample if item.tags["layout"] == "fax"]
    assert faxes
    for fax in faxes:
        net = sum(int(price) * int(count) for price, count in re.findall(r"@(\d+) × (\d+)", fax))
        assert f"税抜 {net}円／税込 {net + net // 10}円" in fax
