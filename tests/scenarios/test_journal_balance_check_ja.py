import re
from collections import Counter

import pytest

from tests.scenarios.items import items


def yen(cell):
    return int(re.match(r"[\d,]*", cell)[0].replace(",", "") or 0)


def postings(text):
    """The slip number, debit and credit of each row, with ditto marks filled in."""
    header, slip, side = None, None, None
    for row in text.splitlines():
        if m := re.match(r"伝票No\.(\d+)", row):
            slip = int(m[1])
        elif m := re.match(r"（([借貸〃])）\S+\s(.*)", row):
            side = side if m[1] == "〃" else m[1]
            yield slip, yen(m[2]) * (side == "借"), yen(m[2]) * (side == "貸")
        else:
            cells = [cell.strip() for cell in row.split("|" if "|" in row else ",")]
            if "借方金額" in cells:
                header = cells
            elif header and len(cells) == len(header):
                named = dict(zip(header, cells, strict=True))
                number = named.get("伝票番号") or named["伝票No."]
                slip = slip if number == "〃" else int(number)
                yield slip, yen(named["借方金額"]), yen(named["貸方金額"])


def unbalanced(text):
    balance = Counter()
    for slip, debit, credit in postings(text):
        balance[slip] += debit - credit
    return [{"slip_no": slip, "difference": gap} for slip, gap in sorted(balance.items()) if gap]


@pytest.fixture(scope="module")
def journals():
    return items("journal-balance-check-ja", 48)


def test_a_case_worked_by_hand():
    text = """\
| 日付 | 伝票No. | 借方科目 | 借方金額 | 貸方科目 | 貸方金額 |
| 6/2 | 1001 | 普通預金 | 99,560 | 売掛金 | 100,000 |
| 〃 | 〃 | 支払手数料 | 440（内消費税 40） |  |  |
| 6/3 | 1002 | 消耗品費 | 5,400（内消費税 490） | 現金 | 4,500 |
| 6/4 | 1003 | 買掛金 | 80,000 | 普通預金 | 80,900 |"""
    assert unbalanced(text) == [
        {"slip_no": 1002, "difference": 900},
        {"slip_no": 1003, "difference": -900},
    ]


def test_the_differences_follow_from_the_rows(journals):
    for item in journals:
        assert unbalanced(item.document) == item.answer["unbalanced"]


def test_grand_totals_and_trap_tags_are_true_to_the_text(journals):
    for item in journals:
        text = item.document
        _, debits, credits = zip(*postings(text), strict=True)
        totals = [yen(figure) for figure in re.findall(r"[借貸]方合計 (\S+)", text)]
        assert totals == [sum(debits), sum(credits)]
        assert item.tags["errors_cancel"] == (totals[0] == totals[1] and bool(unbalanced(text)))
        assert item.tags["compound_ditto"] == ("〃" in text)
        assert item.tags["included_tax"] == ("内消費税" in text)
