import re
from fractions import Fraction

from generators._lib.date import Date
from generators.overtime_calc import Shift, premiums
from tests.scenarios.items import items


def days(document):
    """Each day's weekday, and the minutes of the clock spent at work and on breaks."""
    for line in document.splitlines():
        if dated := re.match(r"(?:\| )?[\d/月]+日?[(（,](.)", line):
            found = re.findall(r"(翌?)(\d+):(\d\d)", line)
            clock = [
                (int(hour) + 24 * len(late)) * 60 + int(minute) for late, hour, minute in found
            ]
            spans = [set(range(*clock[at : at + 2])) for at in range(0, len(clock), 2)] or [set()]
            rest = set().union(*spans[1:])
            assert rest <= spans[0]
            yield dated[1], sorted(spans[0] - rest), rest


def naive(document):
    """Goes through the month minute by minute."""
    overtime = night = holiday = week = 0
    for weekday, worked, _ in days(document):
        week = 0 if weekday == "日" else week
        for so_far, minute in enumerate(worked):
            night += not 5 <= minute // 60 % 24 < 22
            if weekday == "日":
                holiday += 1
            elif so_far >= 480 or week >= 2400:
                overtime += 1
            else:
                week += 1
    rate = Fraction(int(re.search(r"([\d,]+)円", document)[1].replace(",", "")), 60)
    parts = [
        min(overtime, 3600) * Fraction("1.25") + max(overtime - 3600, 0) * Fraction("1.5"),
        night * Fraction("0.25"),
        holiday * Fraction("1.35"),
    ]
    return [overtime, night, holiday, sum(int(rate * part + Fraction(1, 2)) for part in parts)]


def test_a_case_worked_by_hand():
    document = """時間単価：1,510円
| 6/1(日) | 9:00 | 15:00 | 12:00〜13:00 |
| 6/2(月) | 9:00 | 17:50 | 12:00〜13:00 |
| 6/3(火) | 9:00 | 翌0:30 | 12:00〜13:00、21:45〜22:15 |
| 6/4(水) | 9:00 | 17:30 | 12:00〜13:00 |
| 6/5(木) | 9:00 | 17:30 | 12:00〜13:00 |
| 6/6(金) | 9:00 | 17:30 | 12:00〜13:00 |
| 6/7(土) | 9:00 | 14:00 | 12:00〜13:00 |
"""
    # Tuesday is 360 past the day's limit; the other 2,540 minutes are 140 past the week's.
    # The pay is 15,729.17 + 849.38 + 10,192.5, each rounded.
    expected = [500, 135, 300, 15729 + 849 + 10193]
    assert naive(document) == expected
    shifts = [
        Shift(Date.ymd(2025, 6, day), (540, end), ((720, 780), *[(1305, 1335)] * (day == 3)))
        for day, end in enumerate([900, 1070, 1470, 1050, 1050, 1050, 840], 1)
    ]
    assert list(premiums(shifts, 1510).values()) == expected


def test_answers_and_tags_follow_from_the_document():
    for item in items("overtime-calc-ja", 48):
        month = list(days(item.document))
        assert list(item.answer.values()) == naive(item.document)
        short = "実働7時間30分" in item.document and any(450 < len(w) <= 480 for _, w, _ in month)
        assert item.tags["within_legal"] == short
        assert item.tags["weekend_work"] == ({"土", "日"} <= {day for day, w, _ in month if w})
        assert item.tags["night_break"] == any(m >= 22 * 60 for _, _, rest in month for m in rest)
        assert item.tags["over_sixty"] == (item.answer["overtime_minutes"] > 3600)
        assert all(w[-1] < 24 * 60 for day, w, _ in month if w and day in "土日")
