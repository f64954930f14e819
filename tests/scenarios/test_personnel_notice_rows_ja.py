import re
from functools import cache

from tests.scenarios.items import items
from tests.scenarios.nearest_field import DATE

NOTE = "付記|追伸|【追記】"


@cache
def sample():
    return items("personnel-notice-rows-ja", 48)


def test_dates_follow_the_text_through_each_same_day_reference():
    for item in sample():
        if item.tags["closing_note"]:
            continue
        dates = []
        for match in re.finditer(f"(?:{DATE.pattern})日付|同日付", item.document):
            dates.append(dates[-1] if match[0] == "同日付" else DATE.read(match))
        assert dates == [row["date"] for row in item.answer["rows"]]


def test_only_a_leaver_has_no_post_and_nobody_has_two_rows():
    for item in sample():
        rows = item.answer["rows"]
        assert len({row["person"] for row in rows}) == len(rows)
        for row in rows:
            assert (
                (row["department"] is None) == (row["title"] is None) == (row["action"] == "退職")
            )


def test_a_closing_note_reaches_the_answer():
    for item in sample():
        if not item.tags["closing_note"]:
            continue
        note = re.search(f"(?:{NOTE})(.+)", item.document)[1].replace(" ", "")
        name = re.search(r"(?:上記のうち)?([^、　]+)さん", note)[1]
        rows = [row for row in item.answer["rows"] if row["person"].startswith(name)]
        if re.search("取り消し|白紙", note):
            assert rows == []
        elif day := re.search(DATE.pattern, note):
            assert DATE.read(day) in [row["date"] for row in rows]
        else:
            assert any(re.search(f"{row['department']}(の誤り|に変わ)", note) for row in rows)


def test_trap_tags_are_true_to_the_text():
    succession = "の後任として|の後を受けて|に代わり"
    traps = {"refers_back": "同日付|同部", "predecessor": succession, "closing_note": NOTE}
    for item in sample():
        for trap, words in traps.items():
            assert item.tags[trap] == bool(re.search(words, item.document))
