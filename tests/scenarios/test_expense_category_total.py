import re
from decimal import Decimal

from tests.scenarios.items import items

ACCOUNTS = ["旅費交通費", "会議費", "交際費", "消耗品費", "通信費"]


def entries(document):
    """The account, amount and line of every row that names an account."""
    for line in document.splitlines():
        if account := re.search("|".join(ACCOUNTS), line):
            sign, digits, man = re.findall(r"(△?)(\d+(?:,\d{3})*(?:\.\d)?)(万?)", line)[-1]
            amount = Decimal(digits.replace(",", "")) * (10000 if man else 1)
            yield account[0], int(-amount if sign else amount), line


def naive(document):
    totals = dict.fromkeys(ACCOUNTS, 0)
    for account, amount, line in entries(document):
        totals[account] += 0 if "取消" in line else amount
    return totals


def test_a_case_worked_by_hand():
    document = """
    | 1 | 4/1 | 森 | 旅費交通費 | ホテル代（2泊） | 1.2万円 | 承認 |
    | 2 | 4/2 | 森 | 旅費交通費 | 払い戻し | △1,500 | 承認 |
    | 3 | 4/3 | 泉 | 会議費 | 弁当代 | 12,000 | 取消 |
    | 4 | 4/4 | 泉 | 通信費 | 切手代 | 880 | 承認 |
    | | | | | 上旬 小計 | 11,380 | |
    """
    assert list(naive(document).values()) == [10500, 0, 0, 0, 880]


def test_answers_and_tags_follow_from_the_document():
    drawn = items("expense-category-total-ja", 48)
    for item in drawn:
        assert list(item.answer.items()) == list(naive(item.document).items())
        assert 30 <= len(list(entries(item.document))) <= 60
        marks = {"refund": "△", "cancelled": "取消", "subtotal": "小計", "man_unit": r"\.\d万円"}
        for trap, mark in marks.items():
            assert item.tags[trap] == bool(re.search(mark, item.document))
    assert 12 <= sum(0 in item.answer.values() for item in drawn) <= 14
