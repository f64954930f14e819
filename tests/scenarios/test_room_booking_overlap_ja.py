import re
from collections import namedtuple
from itertools import combinations

import pytest

from generators._lib.clock import Time
from generators.room_booking_overlap import Booking, conflicts
from tests.scenarios.items import items

Row = namedtuple("Row", "id day room minutes cancelled")
ID = r"(?:MR|R|Y)\d{3}"


def minutes_of(row):
    """The set of minutes of the day that a row takes."""
    if m := re.search(r"(\d+)[:時](\d*)分?[-〜](\d+)[:時](\d*)", row):
        return set(range(int(m[1]) * 60 + int(m[2] or 0), int(m[3]) * 60 + int(m[4] or 0)))
    m = re.search(r"午(.)(\d+)時(\d*)分?から(?:(\d)時間)?(\d*)", row.replace("半", "30分"))
    start = (int(m[2]) + 12 * (m[1] == "後")) * 60 + int(m[3] or 0)
    return set(range(start, start + int(m[4] or 0) * 60 + int(m[5] or 0)))


def read(text):
    found, day = [], None
    withdrawn = re.findall(rf"({ID}).*(?:取消|取り消|キャンセル)", text)
    for row in text.splitlines():
        if dated := re.search(r"(\d+)[月/](\d+)日?[（(]", row):
            day = dated.groups()
        name = re.search(ID, row)
        room = re.search(r"(?:第\d|\d階|[大中小])会議室|会議室[AB]|応接室", row)
        if name and room:
            found.append(Row(name[0], day, room[0], minutes_of(row), name[0] in withdrawn))
    return sorted(found, key=lambda row: row.id)


def same_day(text):
    return [(a, b) for a, b in combinations(read(text), 2) if a.day == b.day]


def live(text):
    return [(a, b) for a, b in same_day(text) if a.room == b.room and not a.cancelled | b.cancelled]


def clashes(text):
    return [{"first": a.id, "second": b.id} for a, b in live(text) if a.minutes & b.minutes]


@pytest.fixture(scope="module")
def weeks():
    return items("room-booking-overlap-ja", 36)


def test_a_case_worked_by_hand():
    text = """\
■5月12日（月）
[R104] 14時45分〜16時　会議室A
[R101] 午後1時半から90分　会議室A
[R102] 15:00-16:00　会議室A
[R103] 13:30-15:00　会議室B
[R105] 13:30-15:00　会議室A　※取消済み"""
    assert clashes(text) == [
        {"first": "R101", "second": "R104"},
        {"first": "R102", "second": "R104"},
    ]
    bookings = [
        Booking(0, room, Time.of(start), Time.of(end), number == 105, number)
        for number, room, start, end in [
            (104, 0, "14:45", "16:00"),
            (101, 0, "13:30", "15:00"),
            (102, 0, "15:00", "16:00"),
            (103, 1, "13:30", "15:00"),
            (105, 0, "13:30", "15:00"),
        ]
    ]
    assert conflicts(bookings) == [(101, 104), (102, 104)]


def test_the_conflicts_follow_minute_by_minute(weeks):
    for item in weeks:
        assert len(read(item.document)) >= 22
        assert clashes(item.document) == item.answer["conflicts"]


def test_trap_tags_are_true_to_the_text(weeks):
    for item in weeks:
        text, tags = item.document, item.tags
        assert tags["back_to_back"] == any(
            max(a.minutes) + 1 == min(b.minutes) or max(b.minutes) + 1 == min(a.minutes)
            for a, b in live(text)
        )
        assert tags["cancelled_overlap"] == any(
            a.room == b.room and a.cancelled != b.cancelled and a.minutes & b.minutes
            for a, b in same_day(text)
        )
        assert tags["other_room"] == any(
            a.room != b.room and a.minutes == b.minutes for a, b in same_day(text)
        )
        assert tags["mixed_times"] == bool(re.search(r"から\d", text) and re.search(r"\d-\d", text))
