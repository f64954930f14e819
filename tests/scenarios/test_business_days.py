import re
from calendar import monthrange
from collections import Counter
from datetime import date, timedelta
from functools import cache

import holidays
import pytest

import framework
from framework.errors import InputError
from framework.items.maker import item_maker
from framework.scoring import make_scorer
from framework.spec import bundled
from framework.spec.task import read_task
from generators._lib.workdays import pinned_calendar
from tests.scenarios.items import bundled_task, items

TASK = "business-days-ja"
CATEGORIES = ["month-end", "payday", "payment-site", "quarter-end", "payroll-chain", "weekly-close"]
HOLIDAYS = set(holidays.country_holidays("JP", years=range(2015, 2029)))
DAYS = [date(2015, 1, 1) + timedelta(days) for days in range(14 * 365)]
OPEN = [day for day in DAYS if day.isoweekday() < 6 and day not in HOLIDAYS]


@cache
def full_set(variant=None):
    return items(TASK, 120, variant=variant)


def naive(category, year, month, n=None):
    """The answer and the (named day, day reached) pairs, by position in a list of business days."""
    end = date(year, month, monthrange(year, month)[1])
    if category == "weekly-close":
        days = [date(year, month, day) for day in range(1, end.day + 1)]
        walks = [(f, [d for d in OPEN if d >= f][n]) for f in days if f.isoweekday() == 5]
        return [str(reached) for _, reached in walks], walks
    if category == "payment-site":
        due = end + timedelta(15)
        paid = next(day for day in OPEN if day >= due)
        return sum(end < day <= paid for day in OPEN), [(due, paid), (paid, end + timedelta(1))]
    if category == "quarter-end":
        last_year = year - 1 if month >= 4 else year - 2
        named = date(last_year + (n == 4), *[(6, 30), (9, 30), (12, 31), (3, 31)][n - 1])
        n = 0
    else:
        named = end if category == "month-end" else date(year, month, 25)
    reached = [day for day in OPEN if day <= named][-1 - (n or 0)]
    return str(reached), [(named, reached)]


def read(document):
    """The category, year, month and n that a question asks about, in either phrasing."""
    question = document[document.rindex("今日は") :]
    year, month = map(int, re.match(r"今日は(\d+)年(\d+)月", question).groups())
    if found := re.search(r"月末営業日の(\d)営業日前", question):
        return "month-end", year, month, int(found[1])
    if found := re.search(r"昨年度の第(\d)四半期", question):
        return "quarter-end", year, month, int(found[1])
    if found := re.search(r"([ABC])部", question):
        return "payroll-chain", year, month, {"C": 1, "B": 2, "A": 3}[found[1]]
    if "週次締め" in question:
        return "weekly-close", year, month, len(set(re.findall(r"..部(?=[、→のに])", question)))
    return "payment-site" if "支払サイト" in question else "payday", year, month, None


def test_the_september_2026_payroll_chain():
    assert naive("payday", 2026, 9)[0] == "2026-09-25"
    chain = [naive("payroll-chain", 2026, 9, n)[0] for n in (1, 2, 3)]
    assert chain == ["2026-09-24", "2026-09-18", "2026-09-17"]
    item = full_set()[4]
    assert (read(item.document), item.answer) == (("payroll-chain", 2026, 9, 3), "2026-09-17")
    assert item.tags["anchor"] == "2026-09-25"


@pytest.mark.parametrize("variant", ["practical-plain", "textbook-plain"])
def test_every_answer_follows_from_the_question_and_from_the_tags(variant):
    for item in full_set(variant):
        asked = read(item.document)
        assert asked == tuple(item.tags.get(key) for key in ("category", "year", "month", "n"))
        assert item.answer == naive(*asked)[0]


def test_roll_and_long_holiday_tags_are_true():
    is_open = set(OPEN).__contains__
    for item in full_set():
        _, walks = naive(*read(item.document))
        assert item.tags["roll"] == any(not is_open(named) for named, _ in walks)
        strips = [
            "".join("o" if is_open(day) else "x" for day in DAYS if low <= day <= high)
            for low, high in map(sorted, walks)
        ]
        assert item.tags["long_holiday"] == any("xxx" in strip for strip in strips)


def test_the_full_set_is_balanced():
    tags = [item.tags for item in full_set()]
    assert bundled_task(TASK).size == 120
    assert [each["category"] for each in tags] == CATEGORIES * 20
    rolls, longs = (
        Counter(t["category"] for t in tags if t[key]) for key in ("roll", "long_holiday")
    )
    assert [rolls[name] for name in CATEGORIES] == [10] * 6
    assert [longs[name] for name in CATEGORIES] == [10, 5, 10, 0, 10, 15]
    assert sum(each["roll"] for each in tags[:12]) in (5, 6, 7)


def test_eight_variants_ask_the_same_120_different_questions():
    task = bundled_task(TASK)
    conditions = ("plain", "full-info", "oracle-weak", "oracle-strong")
    names = [f"{style}-{each}" for style in ("practical", "textbook") for each in conditions]
    assert list(task.variants) == names
    assert len({read(item.document) for item in full_set()}) == 120
    for name in names:
        assert task.reveals_answer(name) == ("oracle" in name)
        assert len({str(item.messages) for item in full_set(name)}) == 120
        for item, plain in zip(full_set(name), full_set(), strict=True):
            assert (item.answer, item.tags) == (plain.answer, plain.tags)
            assert "12月31日と1月2日・3日も" in item.messages[0]["content"]
            offered = re.findall(r"結果は (.+) です", item.messages[-1]["content"])
            outcomes = [make_scorer("final-line", None)(item.answer, x).outcome for x in offered]
            assert outcomes == ["correct"] * ("oracle" in name)


def test_full_info_lists_every_holiday_on_the_way_and_no_other_day():
    for item in full_set("practical-full-info"):
        line = re.search(r"内閣府の一覧）：(.+)\n", item.messages[-1]["content"])[1]
        listed = {(int(m), int(d)) for m, d in re.findall(r"(\d+)月(\d+)日", line)}
        days = [day for walk in naive(*read(item.document))[1] for day in walk]
        assert {(d.month, d.day) for d in HOLIDAYS if min(days) <= d <= max(days)} <= listed
        assert listed <= {(d.month, d.day) for d in HOLIDAYS if abs(d - days[0]).days < 366}


def test_items_beyond_the_full_set_are_right_and_never_unclear():
    maker = item_maker(bundled_task(TASK))
    for index in (*range(120, 3000, 37), 10**6):
        item = maker.item(index)
        assert item.answer == naive(*read(item.document))[0]
    weekly = (maker.truth(index).tags for index in range(5, 6 * 430, 6))
    months = {(tags["year"], tags["month"]) for tags in weekly}
    # Friday 2022-04-29 closes on 2 May, so it could belong to either month.
    assert {(2022, 3), (2022, 4), (2022, 5), (2022, 6)} & months == {(2022, 3), (2022, 6)}


def with_options(folder, options):
    text = (bundled.TASKS / f"{TASK}.yaml").read_text(encoding="utf-8")
    path = folder / "tasks" / f"{TASK}.yaml"
    path.parent.mkdir()
    path.write_text(re.sub(r"# options: .*", f"options: {options}", text), encoding="utf-8")
    return item_maker(read_task(path))


@pytest.mark.parametrize("place", ["tasks", "."])
def test_a_named_holiday_file_decides_the_answers(tmp_path, place):
    maker = with_options(tmp_path, "{holidays: 祝日.csv}")
    days = sorted(pinned_calendar().holidays | {date(2026, 9, 18)})
    rows = "".join(f"{day.year}/{day.month}/{day.day},休日\r\n" for day in days)
    (tmp_path / place / "祝日.csv").write_bytes(rows.encode("cp932"))
    assert maker.item(4).answer == "2026-09-16"


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("{years: [2020, 2028]}", "2028-12-31 is outside the bundled holiday table"),
        ("{years: 2026}", r"years is like \[2016, 2027\]"),
        ("{holidays: absent.csv}", "there is no holiday file absent.csv"),
        ("{holiday: a.csv}", "takes holidays and years, not 'holiday'"),
    ],
)
def test_bad_options_are_named(tmp_path, options, message):
    with pytest.raises(InputError, match=message):
        with_options(tmp_path, options).item(0)


def test_a_copy_of_the_prompt_is_never_right():
    task = framework.load_task("business-days-ja")
    for variant in task.variants:
        for item in framework.make_items(task, 24, variant=variant):
            lines = item.messages[-1]["content"].splitlines()
            whole = "\n".join(each["content"] for each in item.messages)
            for reply in (whole, "\n".join(lines[:-1]), "\n> ".join(["", *lines]), " ".join(lines)):
                assert framework.score(task, item, reply).outcome != "correct", variant
