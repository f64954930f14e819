import codecs
from datetime import date
from pathlib import Path

import holidays
import pytest

from generators._lib.holiday_csv import read_holidays
from generators._lib.pin_holidays import table_text
from generators._lib.workdays import BACK, FORWARD, named_calendar, pinned_calendar

OFFICIAL = Path(__file__).parents[2] / "../shared/data/syukujitsu.csv"
HEADER = "国民の祝日・休日月日,国民の祝日・休日名称"
DAYS = sorted(holidays.country_holidays("JP", years=[2025, 2026]))


def text(spell=lambda d: f"{d.year}/{d.month}/{d.day}"):
    return "\r\n".join([HEADER, *(f"{spell(day)},休日" for day in DAYS), ""])


def read(folder, content):
    path = folder / "list.csv"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return sorted(read_holidays(path))


@pytest.mark.skipif(not OFFICIAL.exists(), reason="needs the Cabinet Office's CSV")
def test_the_table_is_the_cabinet_offices_list():
    lines = OFFICIAL.read_text(encoding="cp932").splitlines()[1:]
    official = {date(*map(int, line.split(",")[0].split("/"))) for line in lines}
    assert read_holidays(OFFICIAL) == official
    assert pinned_calendar().holidays == {day for day in official if 2000 <= day.year <= 2027}


def test_the_table_is_what_the_library_gives():
    lines = table_text(date(2026, 1, 1)).splitlines()
    made = {date.fromisoformat(line[:10]) for line in lines if line[0] != "#"}
    assert made == pinned_calendar().holidays
    assert (len(made), pinned_calendar().years) == (486, range(2000, 2028))


def test_rolling_and_stepping():
    calendar = pinned_calendar()
    assert [calendar.step(date(2026, 9, 25), -n).day for n in range(4)] == [25, 24, 18, 17]
    assert calendar.roll(date(2026, 9, 19), FORWARD) == date(2026, 9, 24)
    assert calendar.roll(date(2026, 9, 23), BACK) == date(2026, 9, 18)
    assert calendar.step(date(2024, 12, 30), 3) == date(2025, 1, 3)


def test_a_date_outside_the_table_is_an_error_even_on_a_weekend():
    with pytest.raises(ValueError, match=r"2028-01-01 is outside .* 2000-2027"):
        pinned_calendar().step(date(2027, 12, 31), 1)


@pytest.mark.parametrize(
    "content",
    [
        text().encode("cp932"),
        codecs.BOM_UTF8 + text().encode(),
        text().replace(",", "\t").encode("utf-16"),
        text().replace(",", ";").replace("\r\n", "\r"),
        text().replace("\r\n", "\n,\n\n"),
        text().removeprefix(HEADER),
        text().replace(",", "\t").replace("名称", "名称(祝日,休日,振替)"),
        text().removeprefix(HEADER).replace(",", ";").replace("休日", "元日, 正月", 1),
        text().replace("休日\r", "休\0日\r"),
        "祝日一覧\n出力日,2026/1/5\n" + text(),
        "".join(f'"休日","{day}"\n' for day in ["日付", *DAYS]),
        text(str),
        text(lambda d: f"{d:%Y/%m/%d} 0:00"),
        text(lambda d: f"{d.year}年{d.month}月{d.day}日（{'月火水木金土日'[d.weekday()]}）"),
        text(lambda d: f"R{d.year - 2018}.{d.month}.{d.day}"),
        text(lambda d: f"{d.month}/{d.day}/{d.year}"),
        text(lambda d: f"{d:%d.%m.%Y}"),
        text(lambda d: f"{d:%Y%m%d}"),
        text(lambda d: 45658 + (d - date(2025, 1, 1)).days),
    ],
    ids=lambda _: "file",
)
def test_files_load_as_people_save_them(tmp_path, content):
    assert read(tmp_path, content) == DAYS


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (text().replace("2025/2/11", "2025/2/31"), "line 4: '2025/2/31' is not a date"),
        (text().replace("2025/2/11", ""), "line 4: '' is not a date"),
        (text().replace("2025/1/1,", "25/1/1,"), "line 2: '25/1/1' is not a date"),
        (text().replace("2025/2/11,", '2025/2/11,"'), "line 4: a quotation mark is not closed"),
        (text().partition("2026/9/21")[0], r"line \d+: .* lacks 2026-11-23"),
        (text().encode("cp932").replace(b"2025/2/11", b"\x81\x20"), "neither UTF-8 nor CP932"),
        (HEADER, "lists no holidays"),
        (b"PK\x03\x04\x14\0\x81\x20", "a workbook"),
    ],
    ids=lambda _: "bad",
)
def test_a_bad_file_is_named_with_its_line(tmp_path, content, message):
    with pytest.raises(ValueError, match=rf"list\.csv.*{message}"):
        read(tmp_path, content)


def test_a_named_file_covers_only_its_own_years(tmp_path):
    read(tmp_path, text())
    with pytest.raises(ValueError, match=r"2027-01-04 is outside list\.csv, .* 2025-2026"):
        named_calendar("list.csv", tmp_path).is_open(date(2027, 1, 4))
