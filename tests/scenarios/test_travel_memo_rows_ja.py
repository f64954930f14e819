import re
from functools import cache

from tests.scenarios.items import items

BY_OTHERS = (
    "（法人カード）|法人カードを使|総務|直接請求|会社で決済|出してく|先方持ち|チケット|ご負担"
)
NOT_BOUGHT = "見送|やめた|あきらめ|見ただけ|調べただけ"
SAME_FARE = "同額|同じ額|行きと変わ"


@cache
def sample():
    return items("travel-memo-rows-ja", 90)


def own_payments(document):
    amounts = []
    # These two follow the amount as a sentence of their own.
    for sentence in re.split("。(?!財布|立て替えるつもり)|\n", document):
        figure = re.search(r"¥([\d,]+)|([\d,]+)円", sentence)
        if re.search(SAME_FARE, sentence):
            amounts.append(amounts[0])
        elif figure and not re.search(f"{BY_OTHERS}|{NOT_BOUGHT}", sentence):
            amounts.append(int((figure[1] or figure[2]).replace(",", "")))
    return amounts


def test_a_worked_memo():
    memo = (
        "新幹線 ¥11,290。グリーン席は15,000円と聞いてやめた。宿 8,200円（法人カード）。帰りも同額。"
    )
    assert own_payments(memo) == [11290, 11290]


def test_the_rows_are_the_travellers_own_payments():
    for item in sample():
        assert own_payments(item.document) == [row["amount"] for row in item.answer["rows"]]


def test_trap_tags_are_true_to_the_text():
    traps = {"paid_by_others": BY_OTHERS, "never_bought": NOT_BOUGHT, "same_fare_back": SAME_FARE}
    for item in sample():
        for trap, words in traps.items():
            assert item.tags[trap] == bool(re.search(words, item.document))
