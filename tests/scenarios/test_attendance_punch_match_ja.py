import re

import pytest

from tests.scenarios.items import items

CLOCK = r"翌?\d+:\d\d|--:--"
SIDES = ("出勤", "退勤")


def minutes(clock):
    if clock == "--:--":
        return None
    hour, minute = map(int, clock.lstrip("翌").split(":"))
    return (hour + 24 * clock.startswith("翌")) * 60 + minute


def gaps(text):
    """For each day and side: the date, the side, the gap (None without a punch) and the row."""
    era, year, month = re.search(r"(令和)?(\d+)年(\d+)月", text).groups()
    claims, punches = {}, {}
    for row in text.splitlines():
        clocks = re.findall(CLOCK, row)
        if m := re.match(r"\d{4}-\d\d-(\d\d) ", row):
            logged = dict(re.findall(r"(..)=(\S+)", row))
            punches[int(m[1])] = [logged.get(side, "--:--") for side in SIDES]
        elif m := re.match(r"\d{4}/\d\d/(\d\d),", row):
            punches[int(m[1])] = clocks
        elif m := re.match(r"(?:\| )?(?:\d+/)?(\d+)日?[(（]", row):
            claims[int(m[1])] = clocks[:2], row
            if row.startswith("|"):
                punches[int(m[1])] = clocks[2:]
    for day, (claimed, row) in claims.items():
        date = f"{int(year) + 2018 * bool(era)}-{int(month):02}-{day:02}"
        for side, claim, punch in zip(SIDES, claimed, punches.get(day, ["--:--"] * 2), strict=True):
            gap = None if minutes(punch) is None else abs(minutes(punch) - minutes(claim))
            yield date, side, gap, row


def mismatches(text):
    excuses = {"出勤": "直行（承認済）", "退勤": "直帰（承認済）"}
    return [
        {"date": date, "side": side, "minutes": gap}
        for date, side, gap, row in gaps(text)
        if excuses[side] not in row and (gap is None or gap > 15)
    ]


@pytest.fixture(scope="module")
def months():
    return items("attendance-punch-match-ja", 144)


def test_a_case_worked_by_hand():
    text = """\
勤務実績確認表　令和7年6月分
| 6/2(月) | 9:00 | 25:10 | 8:45 | 翌1:12 | 棚卸 |
| 6/3(火) | 9:00 | 18:00 | --:-- | 18:16 | 直行（承認済） |
| 6/4(水) | 9:00 | 18:00 | --:-- | 17:20 | 直行（未承認） |"""
    assert mismatches(text) == [
        {"date": "2025-06-03", "side": "退勤", "minutes": 16},
        {"date": "2025-06-04", "side": "出勤", "minutes": None},
        {"date": "2025-06-04", "side": "退勤", "minutes": 40},
    ]


def test_the_mismatches_follow_from_the_two_records(months):
    for item in months:
        assert mismatches(item.document) == item.answer["mismatches"]


def test_trap_tags_are_true_to_the_text(months):
    for item in months:
        text, found = item.document, list(gaps(item.document))
        assert item.tags["exactly_15"] == any(gap == 15 for _, _, gap, _ in found)
        both_ways = re.search(r"2[4-6]:\d\d", text) and "翌" in text
        assert item.tags["past_midnight"] == bool(both_ways)
        assert item.tags["direct_morning_only"] == any(
            side == "退勤" and "直行（承認済）" in row and (gap is None or gap > 15)
            for _, side, gap, row in found
        )


def test_null_share(months):
    listed = [row["minutes"] for item in months for row in item.answer["mismatches"]]
    assert 0.2 <= listed.count(None) / len(listed) <= 0.3
