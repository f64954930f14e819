import datetime
import re
import unicodedata
from collections import Counter

import pytest

from generators._lib.date import Date, date
from generators._lib.stream import Stream

day = Date.of


def test_forms():
    assert day("2025-04-01").forms() == {
        "kanji": "2025年4月1日",
        "slash": "2025/4/1",
        "padded": "2025/04/01",
        "dot": "2025.4.1",
        "iso": "2025-04-01",
        "wareki": "令和7年4月1日",
        "era_short": "R7.4.1",
        "with_weekday": "2025年4月1日（火）",
        "wide": "２０２５年４月１日",
        "md": "4月1日",
        "md_slash": "4/1",
        "md_weekday": "4月1日（火）",
        "md_slash_weekday": "4/1(火)",
        "ym": "2025年4月",
        "ym_wareki": "令和7年4月",
        "ym_iso": "2025-04",
        "ym_slash": "2025/4",
        "english": "April 1, 2025",
    }


@pytest.mark.parametrize(
    ("iso", "wareki", "short"),
    [
        ("1926-12-25", "昭和元年12月25日", "S1.12.25"),
        ("1989-01-07", "昭和64年1月7日", "S64.1.7"),
        ("1989-01-08", "平成元年1月8日", "H1.1.8"),
        ("2019-04-30", "平成31年4月30日", "H31.4.30"),
        ("2019-05-01", "令和元年5月1日", "R1.5.1"),
    ],
)
def test_era_boundaries(iso, wareki, short):
    assert (day(iso).forms()["wareki"], day(iso).forms()["era_short"]) == (wareki, short)


def test_every_unnamed_form_reads_back_and_kanji_is_commonest():
    offsets = {"令": 2018, "R": 2018, "平": 1988, "H": 1988, "昭": 1925, "S": 1925}
    stream, shapes = Stream("read"), Counter()
    for _ in range(2000):
        drawn = date(stream, "1950-01-01", "2040-12-31")
        text = drawn.written(stream)
        plain = unicodedata.normalize("NFKC", text).replace("元", "1")
        year, month, number = map(int, re.findall(r"\d+", plain))
        assert Date.ymd(year + offsets.get(text[0], 0), month, number) == drawn
        shapes[re.sub("[0-9]+", "N", text)] += 1
    assert shapes["N年N月N日"] > 3 * shapes["N.N.N"] > 0


def test_arithmetic_and_comparison():
    leap = day("2024-02-29")
    assert (leap + 1, 1 + leap, leap - 29) == ("2024-03-01", "2024-03-01", "2024-01-31")
    assert day("2025-02-28") - leap == 365
    assert "2024-02-28" < leap <= "2024-02-29" < leap + 1
    assert len({leap, "2024-02-29", day(datetime.date(2024, 2, 29))}) == 1
    assert f"{leap}" == "2024-02-29"
    assert (leap.add_years(1), leap.add_months(-3)) == ("2025-02-28", "2023-11-29")
    assert (leap.month_start, day("2024-02-03").month_end) == ("2024-02-01", leap)
    assert [(day("2025-04-04") + n).on_weekday().day for n in range(4)] == [4, 7, 7, 7]


def test_fiscal_year_and_quarter():
    days = map(day, ["2025-03-31", "2025-04-01", "2025-09-30", "2025-10-01", "2026-01-01"])
    expected = [(2024, 4), (2025, 1), (2025, 2), (2025, 3), (2025, 4)]
    assert [(d.fiscal_year, d.quarter) for d in days] == expected


@pytest.mark.parametrize(
    ("start", "months", "end"),
    [
        ("2025-04-01", 12, "2026-03-31"),
        ("2025-01-28", 1, "2025-02-27"),
        ("2025-01-31", 1, "2025-02-28"),
        ("2024-02-29", 12, "2025-02-28"),
    ],
)
def test_period_end(start, months, end):
    assert day(start).period_end(months) == end


@pytest.mark.parametrize(
    ("sold", "terms", "paid"),
    [
        ("2025-01-20", (20, 1, 31), "2025-02-28"),
        ("2025-01-21", (20, 1, 31), "2025-03-31"),
        ("2025-02-28", (31, 2, 10), "2025-04-10"),
        ("2025-12-16", (15, 0, 31), "2026-01-31"),
        ("2025-01-31", (30, 1, 31), "2025-03-31"),
    ],
)
def test_payment_day(sold, terms, paid):
    assert day(sold).payment_day(*terms) == paid


def test_draws_include_both_ends_and_skip_days_off():
    stream = Stream("ends")
    assert {date(stream, "2025-04-01", day("2025-04-03")).day for _ in range(60)} == {1, 2, 3}
    drawn = {date(stream, "2025-12-26", "2026-01-05", weekday=True) for _ in range(60)}
    assert drawn == {"2025-12-26", "2026-01-05"}


def test_an_office_day_is_no_holiday_unless_the_range_has_nothing_else():
    stream = Stream("golden week")
    drawn = {date(stream, "2025-05-02", "2025-05-07", weekday=True) for _ in range(60)}
    assert drawn == {"2025-05-02", "2025-05-07"}
    drawn = {date(stream, "2025-05-03", "2025-05-06", weekday=True) for _ in range(60)}
    assert drawn == {"2025-05-05", "2025-05-06"}


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: day("2025/4/1"), "such as '2025-04-01'"),
        (lambda: day("2025-02-29"), "there is no date"),
        (lambda: day("2025-04-01") + 1.5, "whole number"),
        (lambda: day("2025-04-01").payment_day(20, 0, 10), "before they close"),
        (lambda: day("2025-04-01").written(Stream("x"), "roman"), "it has kanji"),
        (lambda: date(Stream("x"), "2025-04-02", "2025-04-01"), "after the end"),
        (lambda: date(Stream("x"), "2025-04-05", "2025-04-06", True), "weekend"),
    ],
)
def test_bad_arguments(call, message):
    with pytest.raises(ValueError, match=message):
        call()
