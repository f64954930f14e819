import re

import pytest

from tests.scenarios.items import items
from tests.scenarios.nearest_field import DATE, Field, Kind, hits, share_right

ACCOUNT_NO = Kind(r"(?<!\d)\d{7}(?!\d)")


@pytest.fixture(scope="module")
def notices():
    return items("payee-account-json-ja", 84)


def test_the_new_account_comes_first_as_often_as_second(notices):
    places = [
        hits(item.document, Field("", ACCOUNT_NO)).index(item.answer["account_no"])
        for item in notices
    ]
    assert places.count(0) == places.count(1) == 42


def test_trap_tags_are_true_to_the_text(notices):
    for item in notices:
        text, tags = item.document, item.tags
        assert tags["unlabelled_accounts"] == (not re.search("【(変更後|新口座)】", text))
        assert tags["same_branch"] == (len(re.findall(r"支店(?:（店番\d+）)? [普当]", text)) == 1)
        starts = re.search(r"[日）](以降のお振込|より適用)|切替日は[令\d]", text)
        assert tags["no_start_date"] == (not starts) == (item.answer["effective_date"] is None)


def test_null_share(notices):
    assert 0.2 <= sum(item.answer["effective_date"] is None for item in notices) / 84 <= 0.3


def test_a_nearest_field_regex_is_not_enough(notices):
    fields = {
        "account_no": Field("変更後|新口座|切り替え後|振込先|口座番号", ACCOUNT_NO, reach=50),
        "effective_date": Field("切替日|変更は|適用", DATE),
    }
    assert 0 < share_right(notices, fields) <= 0.6
