import re
from itertools import pairwise

import pytest

from tests.scenarios.items import items

FIGURE = r"[△▲-]?[\d,]+"


def entries(text):
    """Every named figure, whether it stands beside its name or under it."""
    found = re.findall(rf"^(\S+)：({FIGURE})円$", text, re.M)
    grid = [[cell.strip() for cell in row.split("|")[1:-1]] for row in text.splitlines()]
    for above, row in pairwise(grid):
        if row and all(re.fullmatch(FIGURE, cell) for cell in row):
            found += zip(above, row, strict=True)
        else:
            beside = zip(row[::2], row[1::2], strict=False)
            found += [(name, cell) for name, cell in beside if re.fullmatch(FIGURE, cell)]
    return {name: int(re.sub("[△▲]", "-", cell).replace(",", "")) for name, cell in found}


def recomputed(text):
    named = {k: v for k, v in entries(text).items() if not re.search("累計|課税対象額", k)}
    shown = [
        named.pop(next(name for name in names if name in named))
        for names in (("総支給額", "支給合計"), ("控除合計", "控除額計"))
    ]
    shown.append(int(re.search(r"差引支給額\D([\d,]+)", text)[1].replace(",", "")))
    gross = sum(figure for name, figure in named.items() if re.search("基本給|手当", name))
    deductions = sum(named.values()) - gross
    sums = {"gross": gross, "deductions": deductions, "net": gross - deductions}
    return sums | {"matches": list(sums.values()) == shown}


@pytest.fixture(scope="module")
def payslips():
    return items("payslip-check-ja", 120)


def test_a_case_worked_by_hand():
    text = """\
| 支給項目 | 金額 | 控除項目 | 金額 |
| 基本給 | 250,000 | 健康保険料 | 13,000 |
| 非課税通勤手当 | 10,000 | 課税対象額 | 237,000 |
| 支給累計 | 3,120,000 | 年末調整還付 | △4,000 |
| 総支給額 | 260,000 | 控除合計 | 17,000 |
差引支給額　243,000円"""
    assert recomputed(text) == {
        "gross": 260000,
        "deductions": 9000,
        "net": 251000,
        "matches": False,
    }


def test_the_sums_follow_from_the_items(payslips):
    for item in payslips:
        assert recomputed(item.document) == item.answer
    assert sum(item.answer["matches"] for item in payslips) == 60


def test_trap_tags_are_true_to_the_text(payslips):
    for item in payslips:
        named = entries(item.document)
        assert item.tags["year_end_refund"] == (min(named.values()) < 0)
        assert item.tags["reference_figures"] == ({"支給累計", "課税対象額"} <= named.keys())
        assert item.tags["tax_free_commute"] == any("非課税" in name for name in named)
