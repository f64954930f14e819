import re
from datetime import date, timedelta
from functools import cache

from tests.scenarios.items import items

DAY = r"(令和)?(\d+)[年/](\d+)[月/](\d+)"


@cache
def sample():
    return items("contract-renewal-due-ja")


def day(text):
    reiwa, year, month, number = re.search(DAY, text).groups()
    return date(int(year) + (2018 if reiwa else 0), int(month), int(number))


def ledger(document):
    """The base date, and each contract's id, end, deadline and whether it will renew."""
    rows = []
    for number, text in re.findall(r"((?:K-|CT|C-)\d{3})(.*(?:\n　.*)?)", document):
        deadline = end = day(text)
        for _ in range(int(re.search(r"(\d+)日前", text)[1])):
            deadline -= timedelta(1)
        stops = re.search("更新なし|満了で終了|書面合意|再契約|通知済み|合意済み|受領済み", text)
        rows.append((number, end, deadline, not stops))
    return day(document.split("基準日")[1]), rows


def due(document):
    base, rows = ledger(document)
    return [
        {"contract_id": number, "deadline": str(deadline)}
        for ahead in range(31)
        for number, _, deadline, renews in sorted(rows)
        if renews and deadline == base + timedelta(ahead)
    ]


def test_a_worked_case():
    document = """基準日：2024/1/15
K-101,2024/4/14,自動更新,60日前,解約を検討中
K-102,2024/4/15,自動更新,60日前,
K-103,2024/2/10,自動更新,30日前,
K-104,2024/3/15,自動更新,60日前,
K-105,2024/3/20,自動更新,60日前,解約通知済み
K-106,2024/3/20,自動更新なし,60日前,"""
    assert due(document) == [
        {"contract_id": "K-104", "deadline": "2024-01-15"},
        {"contract_id": "K-101", "deadline": "2024-02-14"},
    ]


def test_the_answer_follows_from_the_document():
    for item in sample():
        assert item.answer == {"due": due(item.document)}


def test_trap_tags_are_true_to_the_text():
    for item in sample():
        base, rows = ledger(item.document)
        left = [((end - base).days, (last - base).days, renews) for _, end, last, renews in rows]
        tags = item.tags
        assert tags["deadline_passed"] == any(end <= 30 and last < 0 for end, last, _ in left)
        assert tags["window_edges"] == ({-1, 0, 30, 31} <= {last for _, last, _ in left})
        assert tags["excluded_rows"] == any(0 <= last <= 30 and not on for _, last, on in left)
        assert tags["leap_day"] == any(row[2] <= date(2024, 2, 29) < row[1] for row in rows)
