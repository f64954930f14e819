"""The meeting is followed remark by remark, with no knowledge of how it was drawn."""

import re

import pytest

from framework.spec import bundled
from framework.spec.yamlfile import read_yaml
from tests.scenarios.items import items

TOPICS = read_yaml(bundled.TASKS / "banks" / "minutes-action-items-ja.yaml").data["topics"]
REMARK = re.compile(r"(?:○|\[[\d:]+\] |　・)(.+?)(?:　|: |「)(.+)")
TAKES_OVER = "私が引き取ります|私のほうで預かります"
TAKES = f"{TAKES_OVER}|自分でやります|私にやらせて|私が担当します。」?$|こちらで受け持ちます"
INHERITS = "私が引き継ぎます|私が代わります"
DROPS = "取り消します|なしにしてください"
SETS_DATE = "までにお願いします|を期限と|には仕上げます|までいただけませんか|に延ばして"
DAY = r"(\d+)月(\d+)日"


@pytest.fixture(scope="module")
def meetings():
    return items("minutes-action-items-ja", 24)


def last_date(text, year):
    month, day = re.findall(DAY, text)[-1]
    return f"{year}-{int(month):02}-{int(day):02}"


def follow(document):
    """Surname and due date by agenda number."""
    year = re.search(r"(20\d\d)[年/]|令和(\d)年", document)
    year = year[1] or 2018 + int(year[2])
    next_meeting = last_date(re.search(rf"次回(?:は|の会議は|　+){DAY}", document)[0], year)
    numbers = {}
    for topic in TOPICS:
        if heading := re.search(rf"(\d+)(?:】|\. |号議題　){topic['title']}", document):
            numbers[topic["task"]] = int(heading[1])
    tasks, number = {}, None
    for who, words in REMARK.findall(document):
        number = next((no for task, no in numbers.items() if task in words), number)
        if re.search(TAKES, words) and "必要なら" not in words:
            tasks[number] = [who, None]
        elif re.search(INHERITS, words):
            tasks[number][0] = who
        elif re.search(DROPS, words):
            del tasks[number]
        elif re.search(SETS_DATE, words):
            tasks[number][1] = next_meeting if "次回の会議" in words else last_date(words, year)
    return dict(sorted(tasks.items()))


def test_the_actions_follow_from_the_remarks(meetings):
    for item in meetings:
        tasks, actions = follow(item.document), item.answer["actions"]
        assert list(tasks) == [action["agenda_no"] for action in actions]
        for (surname, due), action in zip(tasks.values(), actions, strict=True):
            assert action["owner"].startswith(surname)
            assert action["due_date"] == due


def test_traps_are_true_to_the_text(meetings):
    signs = {
        "proposer_not_owner": TAKES_OVER,
        "changed_in_wrap_up": f"{INHERITS}|{DROPS}",
        "vague_due_date": "なるべく早めに|期限は特に設けません",
    }
    for item in meetings:
        for trap, sign in signs.items():
            assert item.tags[trap] == bool(re.search(sign, item.document))


def test_about_a_quarter_of_the_actions_have_no_date(meetings):
    dates = [action["due_date"] for item in meetings for action in item.answer["actions"]]
    assert 0.2 <= dates.count(None) / len(dates) <= 0.3


@pytest.mark.parametrize("end", [0, -1])
def test_the_first_or_last_date_of_each_item_seldom_gives_the_answer(meetings, end):
    """Generous: it is told which items have a task, and who owns it."""
    right = 0
    for item in meetings:
        year = next(a["due_date"][:4] for a in item.answer["actions"] if a["due_date"])
        titles = "|".join(topic["title"] for topic in TOPICS)
        parts = re.split(f"({titles})", item.document)
        sections = dict(zip(parts[1::2], parts[2::2], strict=True))
        guesses = []
        for action in item.answer["actions"]:
            heading = rf"(?<!\d){action['agenda_no']}(?:】|\. |号議題　)({titles})"
            days = re.findall(r"\d+月\d+日", sections[re.search(heading, item.document)[1]])
            guesses.append(last_date(days[end], year) if days else None)
        right += guesses == [action["due_date"] for action in item.answer["actions"]]
    assert right / len(meetings) <= 0.6
