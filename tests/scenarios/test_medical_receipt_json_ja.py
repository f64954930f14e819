import re
from decimal import ROUND_HALF_UP, Decimal
from functools import cache

from tests.scenarios.items import items
from tests.scenarios.nearest_field import DATE, MONEY, NUMBER, Field, Kind, share_right


@cache
def sample():
    return items("medical-receipt-json-ja", 120)


def insured_lines(document):
    lines, section = [], None
    for line in document.splitlines():
        if heading := re.fullmatch("＜(.+)＞", line):
            section = heading[1]
        elif row := re.fullmatch(r"\| (.*) \| (.+) \| ([\d,]+) \| (\d+) \|", line) or re.fullmatch(
            r"()　(.+)　([\d,]+)点 × (\d+)", line
        ):
            section = row[1] or section
            points, count = int(row[3].replace(",", "")), int(row[4])
            lines.append({"section": section, "name": row[2], "points": points, "count": count})
    return lines


def sums(document):
    """Points, cost, rate and co-payment, worked out from the lines and the printed rate."""
    points = sum(line["points"] * line["count"] for line in insured_lines(document))
    figure, unit = re.search(r"(\d+)(割|%)", document).groups()
    rate = int(figure) * (10 if unit == "割" else 1)
    share = (Decimal(points * 10 * rate) / 100).quantize(Decimal("1e1"), ROUND_HALF_UP)
    return [points, points * 10, rate, int(share)]


def test_a_worked_case():
    document = """3割負担
| 初・再診料 | 初診料 | 291 | 1 |
| 保険外 | 診断書料 | 3,300円 | 1 |
| 投薬 | 処方料 | 42 | 1 |
|  | 錠剤 | 3 | 14 |"""
    assert [line["section"] for line in insured_lines(document)] == ["初・再診料", "投薬", "投薬"]
    assert sums(document) == [375, 3750, 30, 1130]


def test_lines_and_sums_follow_from_the_document():
    for item in sample():
        assert item.answer["lines"] == insured_lines(item.document)
        keys = ("total_points", "cost_yen", "copay_rate", "copay_yen")
        assert [item.answer[key] for key in keys] == sums(item.document)


def test_trap_tags_are_true_to_the_text():
    for item in sample():
        text = item.document
        holder = re.search(r"被保険者】?氏名[： ](.+?)(?: 様)?\n|(.+) 様（被保険者）", text)
        name = re.sub(r"\s", "", holder[1] or holder[2])
        assert item.tags["other_insured"] == (name != item.answer["patient"])
        assert item.tags["arrears"] == ("前回未収金" in text)
        assert item.tags["uninsured_lines"] == bool(re.search(r"円 [|×] 1", text))
        assert item.tags["section_once"] == ("＜" in text or "\n|  |" in text)


def test_a_first_visit_has_no_previous_visit_or_arrears():
    first_visits = [item.document for item in sample() if "初診料" in item.document]
    assert first_visits
    assert not any("前回" in document for document in first_visits)


def test_the_nearest_field_name_is_not_enough():
    name = Kind(r"[一-龥々﨑]+ ?[一-龥々ぁ-んァ-ヶ]+", lambda match: match[0].replace(" ", ""))
    fields = {
        "patient": Field("患者氏名|受診者|(?<!者)氏名", name),
        "visit_date": Field("診療日|受診日", DATE),
        "total_points": Field("合計点数|点数計", NUMBER),
        "copay_yen": Field("負担金|負担額", MONEY),
    }
    assert share_right(sample(), fields) <= 0.6
