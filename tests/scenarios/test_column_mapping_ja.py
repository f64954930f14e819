import re
from functools import cache

from tests.scenarios.items import items

SEPARATORS = {"mail": " | ", "csv": ",", "sheet": "\t"}
# What a column's header or note says when it is the field itself.
MEANINGS = {
    "order_date": "注文日|発注日|受注年月日|いただいた日|入った日|発注された日",
    "customer": "^ご請求先|^注文主$|発注元|ご注文者|お支払い|あて名|注文を出された",
    "item": "品名|品目|摘要|^ご注文品",
    "quantity": "注文口数|注文数|ケース数$|発注数量|何ケース|ご発注のケースの数",
    "unit_price": "単価$|あたりの値段|掛ける前|1ケースだけ",
}


@cache
def sample():
    return items("column-mapping-ja", 60)


def described_columns(item):
    separator = SEPARATORS[item.tags["layout"]]
    line = next(line for line in item.document.splitlines() if line.count(separator) > 3)
    headers = line.strip("| ").split(separator)
    notes = re.findall(
        r"^(?:「(.+)」は(.+)です。|・(.+)：(.+)|注\d　(.+)欄には、(.+)を記入。)",
        item.document,
        re.M,
    )
    meanings = dict(filter(None, note) for note in notes)
    return [meanings.get(header, header) for header in headers], meanings


def test_headers_and_notes_point_to_one_column_or_none():
    for item in sample():
        columns, notes = described_columns(item)
        for field, words in MEANINGS.items():
            found = [at for at, text in enumerate(columns, 1) if re.search(words, text)]
            assert (found or [None]) == [item.answer[field]]
        assert item.tags["house_headers"] == bool(notes)


def test_twins_and_totals_are_tagged():
    for item in sample():
        columns = " ".join(described_columns(item)[0])
        assert item.tags["twin_columns"] == bool(
            re.search("入数|内容数|入っている|中身|詰め数", columns)
        )
        assert item.tags["line_total_only"] == (item.answer["unit_price"] is None)


def test_a_quarter_of_the_tables_lack_each_optional_column():
    for field in ("order_date", "customer", "unit_price"):
        assert sum(item.answer[field] is None for item in sample()) == 15
