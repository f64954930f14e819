import re
from functools import cache

from tests.scenarios.items import items
from tests.scenarios.nearest_field import COMPANY, Field, hits

MONTH = r"(?:平成|令和)?(?:\d+|元)[年/]\d+月?"
PERIODS = (
    rf"({MONTH})〜({MONTH}|現在)　.+（正社員）",
    rf"入社 \| ({MONTH}) \|\n\| 退職 \| ({MONTH}|在職中)",
    rf"(?m)^({MONTH})[に、].+?(?:へ入社|に正社員|で働き始め).+\n.*?({MONTH}|現在)",
)


@cache
def sample():
    return items("resume-summary-json-ja", 90)


def month(text):
    era, year, number = re.search(r"(平成|令和)?(\d+|元)[年/](\d+)", text).groups()
    return int(year.replace("元", "1")) + {"平成": 1988, "令和": 2018, None: 0}[era], int(number)


def career(document):
    """The periods, oldest first, and the months that they cover, counted one by one."""
    today = month(re.search(rf"{MONTH}\d+日", document)[0])
    periods = sorted(
        (month(start), None if end in ("現在", "在職中") else month(end))
        for pattern in PERIODS
        for start, end in re.findall(pattern, document)
    )
    calendar = [(year, number) for year in range(1990, 2030) for number in range(1, 13)]
    worked = [each for each in calendar if any(a <= each <= (b or today) for a, b in periods)]
    printed = [[each and f"{each[0]}-{each[1]:02}" for each in period] for period in periods]
    return printed, len(worked)


def test_a_worked_case():
    document = """2025年3月10日現在
平成30年4月〜令和元年6月　甲株式会社（正社員）
2019年7月〜2019年12月　語学留学のための離職
令和2年1月〜現在　乙株式会社（正社員）"""
    assert career(document) == ([["2018-04", "2019-06"], ["2020-01", None]], 15 + 63)


def test_periods_and_total_follow_from_the_document():
    for item in sample():
        periods = [[job["from"], job["to"]] for job in item.answer["jobs"]]
        assert career(item.document) == (periods, item.answer["total_months"])


def test_trap_tags_are_true_to_the_text():
    for item in sample():
        text, tags = item.document, item.tags
        assert tags["renamed_employer"] == bool(re.search("商号|社名|改称", text))
        hosted = re.search("出向|籍を残した|常駐|専任担当|請け負った", text)
        assert tags["not_employers"] == bool(hosted)
        both = re.search("平成|令和", text) and re.search(r"20\d\d[年/]", text)
        assert tags["mixed_years"] == bool(both)


def test_a_fifth_or_so_of_jobs_are_current():
    ends = [job["to"] for item in sample() for job in item.answer["jobs"]]
    assert 0.2 <= ends.count(None) / len(ends) <= 0.3


def test_taking_every_company_name_is_not_enough():
    right = [
        len(set(hits(item.document, Field("", COMPANY)))) == len(item.answer["jobs"])
        for item in sample()
    ]
    assert sum(right) / len(right) <= 0.6
