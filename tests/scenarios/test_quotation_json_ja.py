import re

import pytest

from tests.scenarios.items import items
from tests.scenarios.nearest_field import DATE, MONEY, Field, share_right

ROW = re.compile(r"^(?:\| |No\.)?(\d+)(?: \| |\s)(\S+)\s.*\d,?\d{2}.*[^。\n]$", re.MULTILINE)
EXCLUDES = re.compile("含まれておりません|入れておりません|合計の対象外|算入しておりません")
REVISES = re.compile(r"([\d,]+)円(?:に改めます|です。|とさせて)")


@pytest.fixture(scope="module")
def quotations():
    return items("quotation-json-ja", 84)


def remarked_on(text, remark):
    """The printed name of each line that such a remark is about, with the remark's match."""
    names = dict(ROW.findall(text))
    for line in text.splitlines():
        if found := remark.search(line):
            number, name = re.search(r"(?:No\.|明細)(\d+)|「(.+?)」", line).groups()
            by_name = (each for each in names.values() if each.split("（")[0] == name)
            yield names[number] if number else next(by_name), found


def test_the_total_is_the_sum_of_the_answers_lines(quotations):
    for item in quotations:
        amounts = (line["quantity"] * line["unit_price"] for line in item.answer["items"])
        assert item.answer["total_ex_tax"] == sum(amounts)


def test_remarks_decide_the_lines_and_prices(quotations):
    for item in quotations:
        prices = {line["name"]: line["unit_price"] for line in item.answer["items"]}
        excluded = dict(remarked_on(item.document, EXCLUDES))
        printed = [name for _, name in ROW.findall(item.document)]
        assert list(prices) == [name for name in printed if name not in excluded]
        assert item.tags["excluded_lines"] == bool(excluded)
        revised = dict(remarked_on(item.document, REVISES))
        assert item.tags["revised_price"] == bool(revised)
        assert all(f"{prices[name]:,}" == found[1] for name, found in revised.items())


def test_the_expiry_is_null_only_when_unstated(quotations):
    for item in quotations:
        unstated = not re.search("有効期限|までのご注文に限り", item.document)
        assert item.tags["no_expiry"] == unstated == (item.answer["valid_until"] is None)
    assert 0.2 <= sum(item.tags["no_expiry"] for item in quotations) / 84 <= 0.3


def test_a_nearest_field_regex_is_not_enough(quotations):
    fields = {
        "valid_until": Field("有効期限|お受けできるのは", DATE),
        "total_ex_tax": Field(r"小計|\(税抜(?= )|合計(?= ¥)", MONEY),
    }
    # A regex copies the table as it stands, which is right only if no remark changes it.
    copied = [
        item
        for item in quotations
        if not (item.tags["excluded_lines"] or item.tags["revised_price"])
    ]
    assert 0 < share_right(copied, fields) * len(copied) / len(quotations) <= 0.6
