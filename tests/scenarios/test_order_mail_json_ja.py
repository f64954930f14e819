import re

import pytest

from tests.scenarios.items import items
from tests.scenarios.nearest_field import DATE, MONEY, Field, Kind, hits, share_right

COUNT = Kind(
    r"(?<![\d,/])(?!1\D)(\d+)(?:ダース|パック|ケース|セット|[箱本個冊枚丁巻台袋束脚缶包足着])",
    lambda match: int(match[1]),
)


@pytest.fixture(scope="module")
def mails():
    return items("order-mail-json-ja", 96)


@pytest.mark.parametrize("key", ["unit_price", "delivery_date"])
def test_null_share(mails, key):
    assert 0.2 <= sum(item.answer[key] is None for item in mails) / len(mails) <= 0.3


def test_the_item_is_in_the_product_list(mails):
    for item in mails:
        listed = item.messages[0]["content"].split("商品一覧：")[1].strip().split("、")
        assert len(set(listed)) == 8
        assert item.answer["item"] in listed


def test_trap_tags_are_true_to_the_text(mails):
    for item in mails:
        text, tags = item.document, item.tags
        assert tags["past_order"] == bool(re.search("納品いただいた|ご手配いただき|以前注文", text))
        assert tags["quote_only"] == bool(re.search("発注ではなく|見積書だけ|注文した場合", text))
        assert tags["unstated"] == (None in item.answer.values())
        postscript = re.search(r"(?:追伸|P\.S\.)(?!.*(?:棚卸し|請求書)).*", text)
        assert tags["postscript"] == bool(postscript)
        if postscript:
            counts = hits(postscript[0], Field("", COUNT))
            days = [day[-5:] for day in hits(postscript[0], Field("", DATE))]
            if counts:
                assert counts[-1] == item.answer["quantity"]
            else:
                assert days[-1] == item.answer["delivery_date"][-5:]


def test_a_nearest_field_regex_is_not_enough(mails):
    fields = {
        "quantity": Field("", COUNT),
        "unit_price": Field("単価|あたり", MONEY, reach=10),
        "delivery_date": Field("納期|納品", DATE, reach=10),
    }
    assert 0 < share_right(mails, fields) <= 0.6
