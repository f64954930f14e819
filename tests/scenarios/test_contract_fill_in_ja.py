import re
from functools import cache

from tests.scenarios.items import items

TASK = "contract-fill-in-ja"
SLOT = re.compile("【(.+?)】")


@cache
def sample():
    return items(TASK, 36)


def read_sheet(prompt):
    lines = prompt.split("</データシート>")[0].splitlines()[1:]
    entries = [re.split(r"：|\t| \| ", line.strip("| ")) for line in lines if "---" not in line]
    return {name: value for name, value in entries if name != "項目名"}


def fill_in(template, sheet):
    return SLOT.sub(lambda slot: sheet.get(slot[1], slot[0]), template)


def test_a_case_worked_by_hand():
    sheet = read_sheet("<データシート>\n乙名称：凪丘商事\n稟議承認日：4月1日\n</データシート>")
    assert fill_in("【契約日】、【乙名称】と【乙名称】", sheet) == "【契約日】、凪丘商事と凪丘商事"


def test_the_answer_follows_from_the_prompt():
    for item in sample() + items(TASK, 12, noise=3):
        assert fill_in(item.document, read_sheet(item.messages[-1]["content"])) == item.answer


def test_traps_are_true_to_the_text():
    for item in sample():
        sheet, slots = read_sheet(item.messages[-1]["content"]), SLOT.findall(item.document)
        assert (next(iter(sheet)) == "乙名称") == item.tags["parties_reversed"]
        repeated = min(map(slots.count, ("契約日", "開始日", "終了日"))) > 1
        assert repeated == item.tags["similar_slots"]
        assert bool(sheet.keys() - slots) == item.tags["tempting_entries"]
        assert ("【" in item.answer) == item.tags["tempting_entries"]
