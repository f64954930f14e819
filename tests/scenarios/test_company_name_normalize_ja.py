import re
from functools import cache

from tests.scenarios.items import items

TASK = "company-name-normalize-ja"
FORMS = {"株": "株式会社", "有": "有限会社", "同": "合同会社"}
UNIT = re.compile("数[(（]株[)）]")


@cache
def sample():
    return items(TASK)


def spell_out(text):
    text = text.replace("㈱", "株式会社").replace("㈲", "有限会社")
    return re.sub("(?<!数)[(（]([株有同])[)）]", lambda found: FORMS[found[1]], text)


def test_a_case_worked_by_hand():
    assert (
        spell_out("㈱霞沢商事と霞沢商事（株）、(同)凪丘包装の株式数(株)")
        == "株式会社霞沢商事と霞沢商事株式会社、合同会社凪丘包装の株式数(株)"
    )


def test_the_answer_follows_from_the_document():
    for item in sample() + items(TASK, 24, noise=3):
        assert spell_out(item.document) == item.answer != item.document


def test_traps_are_true_to_the_text():
    for item in sample():
        names = {name for _, name in item.edits}
        twins = any(name[:4] == "株式会社" and name[4:] + name[:4] in names for name in names)
        assert twins == item.tags["both_sides"]
        assert bool(UNIT.search(item.answer)) == item.tags["stock_words"]
        assert bool(re.search("(株式|有限|合同)会社", item.document)) == item.tags["names_to_keep"]
