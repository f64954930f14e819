import datetime
import re
from functools import cache

from tests.scenarios.items import items

WITHDRAWN = "取り下げ|なかったことに|取り消し|やめにしました|撤回"


@cache
def sample():
    return items("attendance-notice-type-ja", 160)


def first_date(text):
    return datetime.date(*map(int, re.search(r"(\d+)年(\d+)月(\d+)日", text).groups()))


def notice(item):
    """The sender's own plan: the only line that gives a reason."""
    (line,) = [line for line in item.document.splitlines() if "ため" in line]
    return line


def test_the_notice_is_about_the_day_asked():
    for item in sample():
        asked, sent = first_date(item.messages[-1]["content"]), first_date(item.document)
        dated = f"{asked.month}[月/]{asked.day}(?![0-9])"
        assert re.search({0: "本日", 1: "明日"}.get((asked - sent).days, dated), notice(item))


def test_trap_tags_are_true_to_the_text():
    for item in sample():
        assert item.tags["indirect_wording"] == (item.answer not in notice(item))
        assert item.tags["withdrawn_request"] == bool(re.search(WITHDRAWN, item.document))


def test_half_days_name_the_leave_that_they_use():
    for item in sample():
        if item.answer.endswith("半休"):
            assert re.search("半休|有給|年休|代休|休暇|午[前後]休", notice(item))
