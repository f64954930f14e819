import re
from collections import Counter, defaultdict
from decimal import ROUND_HALF_UP, Decimal

from tests.scenarios.items import items


def figures(document):
    """The year, month, department and yen of every actual sale and return."""
    for line in document.splitlines():
        if caption := re.search(r"単位：(.)円", line):
            unit = {"千": 1000, "万": 10000}[caption[1]]
        if dated := re.match(r"(?:\| )?(\d{4})[年/](\d+)[月,]", line):
            year, month = int(dated[1]), int(dated[2])
        cells = [cell.strip() for cell in line.split("|")[2:-1]]
        found = []
        if line.startswith("| 年月"):
            columns = cells
        elif cells and "---" not in line:
            pairs = zip(columns, cells, strict=True)
            found = [(head.split()[0], cell) for head, cell in pairs if cell and "予算" not in head]
        elif dated and "：" in line:
            for part in re.sub("（予算.*?）", "", line.split("：")[1]).split("／"):
                found += [(part.split()[0], each) for each in re.findall(r"△?[\d,]+", part)]
        elif dated:
            _, name, sold, *rest = line.split(",")
            found = [(name, each) for each in [sold, *(x for x in rest if "△" in x)]]
        for name, figure in found:
            yield year, month, name, int(figure.replace(",", "").replace("△", "-")) * unit


def ratio(part, whole):
    return str((Decimal(part) * 100 / whole).quantize(Decimal("0.1"), ROUND_HALF_UP))


def naive(document):
    era, number = re.search(r"(令和)?(\d+)年度", document).groups()
    asked = int(number) + (2018 if era else 0)
    sales = defaultdict(Counter)
    for year, month, name, amount in figures(document):
        sales[year if month >= 4 else year - 1][name] += amount
    (name, top), (_, second) = sales[asked].most_common(2)
    assert top > second
    total = sales[asked].total()
    yoy = ratio(total, sales[asked - 1].total())
    return {"total": total, "top_department": name, "share": ratio(top, total), "yoy": yoy}


def test_a_case_worked_by_hand():
    document = """集計対象：令和7年度
【2025年】（単位：万円）
| 年月 | 特販部 予算 | 特販部 実績 | 工事部 予算 | 工事部 実績 |
| 2025年3月 | 90 | 100 | 70 | 60 |
| 2025年4月 | 90 | 70 | 70 | 50 |
| 同月 返品 |  | △10 |  |  |
【2026年】（単位：千円）
| 年月 | 特販部 予算 | 特販部 実績 | 工事部 予算 | 工事部 実績 |
| 2026年1月 | 900 | 200 | 700 | 390 |
"""
    # 80万 and 89万 against 160万: 89 / 169 is 52.66%, and 169 / 160 is 105.625%.
    assert list(naive(document).values()) == [1690000, "工事部", "52.7", "105.6"]


def test_answers_and_tags_follow_from_the_document():
    for item in items("sales-ratio-ja", 36):
        text = item.document
        assert item.answer == naive(text)
        assert item.tags["mixed_units"] == ("単位：千円" in text and "単位：万円" in text)
        assert item.tags["calendar_year"] == (next(figures(text))[1] == 1)
        assert item.tags["returns"] == ("△" in text)
        assert item.tags["budget"] == ("予算" in text)
