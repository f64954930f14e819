import re
from collections import Counter
from datetime import date, datetime, timedelta

from tests.scenarios.items import bundled_task, items

TASK = "date-math-en"
DAY = timedelta(1)
WEEK = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"]


def walk(first, last):
    while first <= last:
        yield first
        first += DAY


def shifted(day, months):
    """Turn the calendar's pages, then take the last day that is not past the same number."""
    page = day.replace(day=15)
    for _ in range(abs(months)):
        page = (page + DAY * (30 if months > 0 else -30)).replace(day=15)
    days = walk(page - DAY * 14, page + DAY * 16)
    return max(each for each in days if each.month == page.month and each.day <= day.day)


def naive(text):
    """The answer from the question alone, by going through days one at a time."""
    spelled = re.findall(r"[A-Z][a-z]+ \d+, \d{4}", text)
    dates = [datetime.strptime(each, "%B %d, %Y").date() for each in spelled]
    weekdays = re.findall("|".join(WEEK), text)
    if "Gregorian" in text:
        year = int(re.search(r"\d{4}", text)[0])
        leap = year % 400 == 0
        if dates:
            return f"{year}-02-29" if leap else f"{year}-03-01"
        return (28 if "February" in text else 365) + leap
    if "day 1" in text.lower() and len(dates) == 2:
        return len(list(walk(*dates)))
    if "completed years" in text:
        return (
            sum(each.day == dates[0].day and each.month == dates[0].month for each in walk(*dates))
            - 1
        )
    if len(dates) == 2:
        return len(list(walk(*dates))) - 1
    if found := re.search(r"turn (\d+)", text):
        eve = date(dates[0].year + int(found[1]), 3, 1) - DAY
        return str(eve + DAY if eve.day == 28 and "on March 1" in text else eve)
    if found := re.search(r"(\d+) (business|calendar) days", text):
        days = (WEEK * 5)[WEEK.index(weekdays[0]) :]
        return [d for d in days if found[2] == "calendar" or d[0] != "S"][int(found[1]) - 1]
    if found := re.search(r"(\d+) months? after (\S+)\?", text):
        return str(shifted(date.fromisoformat(found[2]), int(found[1])))
    if found := re.search(r"(\d+) months (ago|before)", text):
        return str(shifted(dates[0], -int(found[1])))
    if found := re.search(r"(\d+) days (ago|before)", text):
        return str(list(walk(dates[0] - DAY * 200, dates[0]))[-1 - int(found[1])])
    if dates:
        assert WEEK[dates[0].weekday()] == weekdays[0]
        first, n = dates[0] + DAY, 0
    else:
        first = datetime.strptime(re.search(r"\w+ \d{4}", text)[0], "%B %Y").date()
        n = ["first", "second", "third", "fourth"].index(re.search(r"the (\w+) \w+day", text)[1])
    return str([d for d in walk(first, first + DAY * 30) if WEEK[d.weekday()] == weekdays[-1]][n])


def test_the_known_answers_open_their_categories():
    opening = {item.tags["category"]: item for item in items(TASK, 11)}
    for category, words, answer in [
        ("ordinal-day", "July 10, 2026.*July 28, 2026", 19),
        ("next-weekday", "Monday, July 27, 2026.*first Tuesday", "2026-07-28"),
        ("business-vs-calendar-days", "7 business days and starts on a Tuesday", "Wednesday"),
        ("month-end-rollover", "1 month after 2025-03-31", "2025-04-30"),
        ("nth-weekday", "third Tuesday.*March 2026", "2026-03-17"),
    ]:
        assert re.search(words, opening[category].document)
        assert opening[category].answer == naive(opening[category].document) == answer


def test_every_answer_follows_from_the_question_beyond_the_full_set_too():
    for item in items(TASK, 264):
        assert item.answer == naive(item.document), item.document


def test_the_full_set_deals_eleven_categories_in_turn_without_repeats():
    full = items(TASK, bundled_task(TASK).size)
    categories = [item.tags["category"] for item in full]
    assert len(set(categories)) == 11
    assert categories == (categories[:11] * 10)[:101]
    assert len({item.document for item in full}) == 101
    kinds = Counter(item.tags["kind"] for item in full[:11])
    assert kinds == {"counting": 4, "direction": 3, "category": 4}


def test_the_anchor_is_the_date_counted_from():
    for item in items(TASK, 101):
        if item.tags["kind"] == "direction":
            anchor = date.fromisoformat(item.tags["anchor"])
            assert f"{anchor:%B} {anchor.day}, {anchor.year}" in item.document
