import re
from collections import Counter
from fractions import Fraction
from functools import cache

from tests.scenarios.items import items


def entries(document):
    """The (month, day), minutes and billability of every line that gives a length of time."""
    for line in document.splitlines():
        if dated := re.match(r"(?:\| |■|\d{4}/)(\d+)[/月](\d+)", line):
            day = (int(dated[1]), int(dated[2]))
        if spent := re.search(r"(\d+):(\d\d)|([\d.]+)h", line):
            minutes = Fraction(spent[3]) * 60 if spent[3] else int(spent[1]) * 60 + int(spent[2])
            yield day, minutes, not re.search("対象外|請求不可|無償|含めません", line)


def place(document, day):
    """A day as (months after the billed month, day), which orders across a new year too."""
    billed = int(re.search(r"(\d+)月締め分", document)[1])
    return (day[0] - billed + 6) % 12 - 6, day[1]


def is_in_period(document, day):
    closing = int(re.search(r"毎月(\d+|末)日締め", document)[1].replace("末", "31"))
    return (-1, closing) < place(document, day) <= (0, closing)


@cache
def rate_on(document, day):
    rates = [int(each.replace(",", "")) for each in re.findall(r"([\d,]+)円", document)]
    change = re.search(r"(\d+)月(\d+)日(の作業分から|以降|の作業分まで)", document)
    if not change:
        return rates[0]
    today, named = place(document, day), place(document, (int(change[1]), int(change[2])))
    return rates[today > named if "まで" in change[3] else today >= named]


def naive(document):
    days = Counter()
    for day, minutes, billable in entries(document):
        if billable and is_in_period(document, day):
            days[day] += minutes
    quarters = [day for day, minutes in days.items() for _ in range(15, int(minutes) + 1, 15)]
    subtotal = sum(Fraction(rate_on(document, day), 4) for day in quarters)
    tax = subtotal // 10
    return [15 * len(quarters), subtotal, tax, subtotal + tax]


def test_a_case_worked_by_hand():
    document = """2025年1月締め分（毎月20日締め）時間単価：4,100円
| 12/23(月) | 設計 | 3:40 | 請求対象 |
| 12/23(月) | 試験 | 3:40 | 請求対象 |
| 1/20(月) | 設計 | 7.6h | 請求対象 |
| 1/20(月) | 研修 | 1.0h | 対象外 |
| 1/21(火) | 設計 | 7:30 | 請求対象 |
1月6日の作業分から、時間単価は5,000円です。
"""
    # 7:15 at 4,100 is 29,725, and 7:30 at 5,000 is 37,500.
    assert naive(document) == [885, 67225, 6722, 73947]


def test_answers_and_tags_follow_from_the_document():
    for item in items("timesheet-billing-ja", 30):
        text, rows = item.document, list(entries(item.document))
        assert list(item.answer.values()) == naive(text)
        inside = [day for day, _, _ in rows if is_in_period(text, day)]
        assert re.search(r"\d:\d\d", text)
        assert item.tags["mixed_notation"] == bool(re.search(r"\dh", text))
        assert item.tags["non_billable"] == any(not billable for _, _, billable in rows)
        assert item.tags["after_closing"] == (len(inside) < len(rows))
        assert item.tags["rate_change"] == (len({rate_on(text, day) for day in inside}) == 2)
