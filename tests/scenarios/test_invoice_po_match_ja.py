import re
from collections import Counter, namedtuple

import pytest

from generators._lib.wordlist import rows
from tests.scenarios.items import items

Line = namedtuple("Line", "number name spec count price")
USUAL_NAME = {alias: row[1] for row in rows("goods") for alias in row[5].split(",")}
NO, NAME, SPEC = r"(?P<number>\d+)", r"(?P<name>[^\s,]+)", r"(?P<spec>[^\s,]+)"
COUNT, PRICE = r"(?P<count>\d+)", r"(?P<price>\d+(?:,\d{3})?)"
ORDER_ROWS = (
    rf"^\| {NO} \| {NAME} \| {SPEC} \| {COUNT} \| \S+ \| {PRICE} \|",
    rf"^\({NO}\) {NAME}（{SPEC}）\s{COUNT}\S+\s単価{PRICE}円",
    rf"^{NO},M\d+,{NAME},{SPEC},{COUNT},\D+,(?P<price>\d+),",
)
INVOICE_ROWS = (
    rf"^(?:\| )?{NO}[\s|]+\d+-\d+[\s|]+{NAME} {SPEC}[\s|]+{PRICE}[\s|]+{COUNT}",
    rf"^{NO}．{NAME}／{SPEC}\s@{PRICE} × {COUNT}",
)


def lines(text, patterns):
    return [
        Line(int(m["number"]), m["name"], m["spec"], int(m["count"]), m["price"].replace(",", ""))
        for pattern in patterns
        for m in re.finditer(pattern, text, re.M)
    ]


def product(line):
    return USUAL_NAME.get(line.name, line.name), line.spec


def matched(text, key=product):
    unclaimed, pairs = lines(text, INVOICE_ROWS), []
    for ordered in lines(text, ORDER_ROWS):
        billed = next((line for line in unclaimed if key(line) == key(ordered)), None)
        if billed is None:
            pairs.append((ordered.number, None, "請求漏れ"))
            continue
        unclaimed.remove(billed)
        faults = ["数量相違"] * (billed.count != ordered.count)
        faults += ["単価相違"] * (billed.price != ordered.price)
        pairs.append((ordered.number, billed.number, "と".join(faults) or "一致"))
    return pairs + [(None, line.number, "発注外") for line in unclaimed]


def expected(item):
    return [tuple(pair.values()) for pair in item.answer["pairs"]]


@pytest.fixture(scope="module")
def cases():
    return items("invoice-po-match-ja", 42)


def test_a_case_worked_by_hand():
    text = """\
(1) コピー用紙（A4）　5箱　単価3,100円
(2) 油性ペン（黒）　20本　単価150円
(3) 油性ペン（赤）　20本　単価150円
1．油性マーカー／青　@150 × 20本 ＝ 3,000円
2．油性マーカー／黒　@150 × 20本 ＝ 3,000円
3．PPC用紙／A4　@3,100 × 6箱 ＝ 18,600円"""
    assert matched(text) == [
        (1, 3, "数量相違"),
        (2, 2, "一致"),
        (3, None, "請求漏れ"),
        (None, 1, "発注外"),
    ]


def test_the_pairs_follow_from_the_two_papers(cases):
    for item in cases:
        assert matched(item.document) == expected(item)
        for patterns in (ORDER_ROWS, INVOICE_ROWS):
            assert max(Counter(map(product, lines(item.document, patterns))).values()) == 1


def test_trap_tags_are_true_to_the_text(cases):
    def but_for_spec(line):
        return product(line)[0], line.count, line.price

    for item in cases:
        order, invoice = lines(item.document, ORDER_ROWS), lines(item.document, INVOICE_ROWS)
        ordered, alike = set(map(product, order)), Counter(map(but_for_spec, order))
        assert item.tags["synonyms"] == any(line.name in USUAL_NAME for line in invoice)
        assert item.tags["near_twins"] == (max(alike.values()) > 1)
        assert item.tags["swapped_twin"] == any(
            product(line) not in ordered and but_for_spec(line) in alike for line in invoice
        )


@pytest.mark.parametrize("fields", [("name", "spec"), ("count", "price"), ("price",)])
def test_joining_on_printed_cells_is_not_enough(cases, fields):
    def key(line):
        return [getattr(line, field) for field in fields]

    assert sum(matched(item.document, key) == expected(item) for item in cases) <= 0.4 * len(cases)
