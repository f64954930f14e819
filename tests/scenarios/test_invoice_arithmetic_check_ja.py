import re
from decimal import ROUND_DOWN, ROUND_HALF_UP, ROUND_UP, Decimal

import pytest

from tests.scenarios.items import items

LINES = (
    r"\| (?P<no>\d) \| \S+ \| (?P<count>\d+)\S+ \| (?P<price>\d+) \| (?P<amount>\d+) \|",
    r"\((?P<no>\d)\) \S+\s(?P<price>\d+)円 × (?P<count>\d+)\S+ ＝ (?P<amount>\d+)円",
    r"(?P<no>\d)．\S+\s(?P<count>\d+)\S+\s単価 ¥(?P<price>\d+)\s金額 ¥(?P<amount>\d+)",
)


def read(text):
    """The printed lines, discounts, subtotals and taxes, each under its rate, and the total."""
    lines, discounts, figures, section = [], {}, {"小計": {}, "消費税": {}}, 10
    text = text.replace(",", "")
    for row in text.splitlines():
        named = re.search(r"(8|10)%", row)
        if row.startswith("【"):
            section = int(named[1])
        rate = int(named[1]) if named else 8 if "※" in row else section
        if line := next(filter(None, (re.match(pattern, row) for pattern in LINES)), None):
            lines.append({"rate": rate} | {k: int(v) for k, v in line.groupdict().items()})
        if discount := re.search(r"[△▲](\d+)", row):
            discounts[rate] = int(discount[1])
        for name, figure in re.findall(r"(小計|消費税)(?:（.*?）)?\s¥?(\d+)", row):
            figures[name][rate] = int(figure)
    return lines, discounts, figures, int(re.search(r"^合計\D*(\d+)", text, re.M)[1])


def tax_on(amount, rate, text):
    rule = ROUND_UP if "切り上げ" in text else ROUND_HALF_UP if "四捨五入" in text else ROUND_DOWN
    return int((Decimal(amount) * rate / 100).quantize(1, rule))


def wrong_steps(text):
    """Each step that does not follow from the printed steps before it."""
    lines, discounts, figures, total = read(text)
    steps = [("明細金額", x["no"], x["count"] * x["price"], x["amount"]) for x in lines]
    for rate, net in figures["小計"].items():
        goods = sum(line["amount"] for line in lines if line["rate"] == rate)
        steps.append(("小計", None, goods - discounts.get(rate, 0), net))
        steps.append(("消費税", None, tax_on(net, rate, text), figures["消費税"][rate]))
    steps.append(("合計", None, sum(sum(each.values()) for each in figures.values()), total))
    return [(field, line, right) for field, line, right, shown in steps if right != shown]


@pytest.fixture(scope="module")
def invoices():
    return items("invoice-arithmetic-check-ja", 150)


def test_three_105_yen_lines_carry_31_yen_of_tax():
    text = """\
(1) 消しゴム　105円 × 1個 ＝ 105円
(2) 鉛筆　35円 × 3本 ＝ 105円
(3) 画鋲　105円 × 1箱 ＝ 105円
10%対象　小計 315円／消費税 30円
合計は税込345円です。"""
    assert wrong_steps(text) == [("消費税", None, 31)]


def test_the_answer_is_the_only_wrong_step(invoices):
    for item in invoices:
        steps = wrong_steps(item.document) or [("なし", None, None)]
        assert steps == [tuple(item.answer.values())]


def test_trap_tags_are_true_to_the_text(invoices):
    for item in invoices:
        text = item.document
        lines, discounts, figures, _ = read(text)
        fields = [step[0] for step in wrong_steps(text)]
        assert item.tags["error_flows"] == (fields not in ([], ["合計"]))
        mixed = len(figures["小計"]) == 2 and bool(discounts)
        assert item.tags["correct_but_mixed"] == (mixed and not fields)
        by_line = [
            abs(shown - tax_on(figures["小計"][rate], rate, text)) in (1, 2)
            and shown + tax_on(discounts.get(rate, 0), rate, text)
            == sum(tax_on(x["amount"], rate, text) for x in lines if x["rate"] == rate)
            for rate, shown in figures["消費税"].items()
        ]
        assert item.tags["tax_by_line"] == any(by_line)


def test_null_share(invoices):
    assert 0.2 <= sum(item.answer["correct_value"] is None for item in invoices) / 150 <= 0.3
