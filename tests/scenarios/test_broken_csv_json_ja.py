import csv
import io
import re
from functools import cache

from tests.scenarios.items import items

HEADERS = {"date": "日", "company": "先|会社", "item": "品", "quantity": "数", "amount": "金額"}


@cache
def sample():
    return items("broken-csv-json-ja", 24)


def records_of(document):
    return [record for record in csv.reader(io.StringIO(document)) if len(record) > 2]


def parse(document):
    header, *records = records_of(document)
    columns = {
        key: next(at for at, name in enumerate(header) if re.search(words, name))
        for key, words in HEADERS.items()
    }
    rows = []
    for record in records:
        if record == header or record[0] in ("小計", "合計"):
            continue
        row = {key: "".join(record[at : at + 1]).replace("\n", "") for key, at in columns.items()}
        row["date"] = "{}-{:0>2}-{:0>2}".format(*re.findall(r"\d+", row["date"]))
        for key in ("quantity", "amount"):
            row[key] = int(row[key].replace(",", "")) if row[key] else None
        rows.append(row)
    return rows


def test_a_worked_file():
    header = "日付,会社名,品名,数量,金額\n"
    text = (
        f'{header}2025/4/1,甲,"定規\n（赤,青）",,"1,200"\n小計,,,,1200\n{header}2025/4/2,乙,朱肉,0'
    )
    assert [list(row.values()) for row in parse(text)] == [
        ["2025-04-01", "甲", "定規（赤,青）", None, 1200],
        ["2025-04-02", "乙", "朱肉", 0, None],
    ]


def test_a_csv_reader_reaches_the_answer():
    for item in sample():
        assert parse(item.document) == item.answer["rows"]


def test_trap_tags_are_true_to_the_text():
    for item in sample():
        header, *records = records_of(item.document)
        assert item.tags["quoted_separators"] == ('"' in item.document)
        assert item.tags["short_rows"] == any(len(record) < len(header) for record in records)
        assert item.tags["repeated_header"] == (header in records)


def test_about_a_quarter_of_the_figures_are_null():
    rows = [row for item in sample() for row in item.answer["rows"]]
    for key in ("quantity", "amount"):
        assert 0.2 <= sum(row[key] is None for row in rows) / len(rows) <= 0.3
