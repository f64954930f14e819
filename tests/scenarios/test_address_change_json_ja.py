import re
from functools import cache

import pytest

from tests.scenarios.items import items
from tests.scenarios.nearest_field import DATE, PHONE, Field, Kind, hits, share_right

POSTAL_CODE = Kind(r"(?<=〒)\d{3}-\d{4}")


@cache
def sample():
    return items("address-change-json-ja", 132)


@pytest.mark.parametrize("key", ["postal_code", "phone"])
def test_null_share(key):
    assert 0.2 <= sum(item.answer[key] is None for item in sample()) / len(sample()) <= 0.3


def test_the_postal_code_is_the_one_before_the_new_address():
    for item in sample():
        before = re.search(rf"〒(\S+) {re.escape(item.answer['address'])}", item.document)
        assert item.answer["postal_code"] == (before and before[1])


def test_trap_tags_are_true_to_the_text():
    for item in sample():
        planned = hits(item.document, Field("", DATE))[1]  # the first date is the notice's own
        assert item.tags["postponed"] == (item.answer["move_date"] > planned)
        addresses = re.findall("[都道府県][^\\s、。]{2,5}市", item.document)
        assert item.tags["other_addresses"] == (len(addresses) > 2)
        only_old = item.answer["postal_code"] is None and item.document.count("〒") == 1
        assert item.tags["old_postal_code_only"] == only_old


def test_a_nearest_field_regex_falls_short():
    fields = {
        "postal_code": Field("新住所|新しい住所|引っ越し先|今後の住まい", POSTAL_CODE),
        "move_date": Field("転居日|引っ越し|入居|伴い|ため", DATE),
        "phone": Field("電話|携帯|連絡先", PHONE),
    }
    assert share_right(sample(), fields) <= 0.6
