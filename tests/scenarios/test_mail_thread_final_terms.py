"""The thread is replayed paragraph by paragraph, with no knowledge of how it was drawn."""

import re

import pytest

from tests.scenarios.items import items
from tests.scenarios.nearest_field import DATE, MONEY, NUMBER, Field, share_right

TERMS = {"unit_price": "単価", "quantity": "数量", "delivery_date": "納期"}
FIGURES = {
    "unit_price": r"¥([\d,]+)|([\d,]+)円",
    "quantity": r"(\d+)[台脚枚個]",
    "delivery_date": r"(\d+)[月/](\d+)",
}
SENT = r"(20\d\d)年(\d+)月(\d+)日（.） \d\d:\d\d"
OFFER = "でしたらお受け|でご提案いたします|ではいかがでしょうか|であればお約束|二通り"
YES = "ご提示の内容で|異存ございません|条件でお受け|線で決め|で確定|承知|問題ございません|ことにしました|了承いたし|結構です"  # noqa: E501
CHOICE = r"(一つ目の案|二つ目の案|[AB]案|[前後]者|案[①②])(?:でお願い|に決め|で進め)"
NO = "お受けできません|通りませんでした|応じかねます|変更は見送らせて"


@pytest.fixture(scope="module")
def threads():
    return items("mail-thread-final-terms-ja", 24)


def oldest_first(document):
    parts = re.split(SENT, document)[1:]
    mails = [(*map(int, parts[at : at + 3]), parts[at + 3]) for at in range(0, len(parts), 4)]
    return [(year, text.replace("\n　", "")) for year, _, _, text in sorted(mails)]


def figures(line, key, year):
    found = re.findall(FIGURES[key], line)
    if key == "delivery_date":
        return [f"{year}-{int(month):02}-{int(day):02}" for month, day in found]
    return [int("".join(each).replace(",", "")) for each in found]


def replay(document, goods, key):
    """The agreed value, and the kinds of move that were seen."""
    offered, agreed, seen = [], None, set()
    for year, text in oldest_first(document):
        for line in text.splitlines():
            if f"{goods}の{TERMS[key]}" not in line:
                continue
            if re.search(OFFER, line):
                offered = figures(line, key, year)
            elif choice := re.search(CHOICE, line):
                agreed = offered[bool(re.search("二|B|後|②", choice[1]))]
                seen.add("accepted_by_reference")
            elif re.search(YES, line):
                [agreed] = offered
            elif re.search(NO, line):
                seen.add("rejected_last_offer")
    return agreed, seen | ({"open_term"} if agreed is None else set())


def asked(item):
    return re.match("対象の商品：(.+)", item.messages[-1]["content"])[1]


def test_a_thread_worked_by_hand():
    thread = """\
2025年6月5日（木） 10:00 机の単価ですが、応じかねます。
2025年6月4日（水） 10:00 机の単価を9,900円とさせてください。
2025年6月3日（火） 10:00 机の単価は、二つ目の案でお願いします。
2025年6月2日（月） 10:00 机の単価は二通りです。一つ目は9,000円、二つ目は¥9,200です。
机の数量は80台ではいかがでしょうか。"""
    both = {"accepted_by_reference", "rejected_last_offer"}
    assert replay(thread, "机", "unit_price") == (9200, both)
    assert replay(thread, "机", "quantity") == (None, {"open_term"})


def test_terms_and_traps_follow_from_the_mails(threads):
    for item in threads:
        results = {key: replay(item.document, asked(item), key) for key in TERMS}
        assert {key: value for key, (value, _) in results.items()} == {
            key: item.answer[key] for key in TERMS
        }
        seen = set().union(*(moves for _, moves in results.values()))
        assert seen == {tag for tag, value in item.tags.items() if value is True}


def test_the_approver_is_the_one_who_signed(threads):
    signed = "(?:が代わって決裁|の決裁が下り|が決裁印|から購入の最終承認)"
    for item in threads:
        [name] = re.findall(f"{asked(item)}の.*[、の](.+?){signed}", item.document)
        assert item.answer["approver"].startswith(name)


def test_each_term_is_open_in_a_quarter_of_the_threads(threads):
    for key in TERMS:
        assert sum(item.answer[key] is None for item in threads) == len(threads) // 4


def test_the_nearest_figure_is_seldom_the_answer(threads):
    kinds = {"unit_price": MONEY, "quantity": NUMBER, "delivery_date": DATE}
    assert share_right(threads, {key: Field(TERMS[key], kinds[key], 80) for key in TERMS}) <= 0.6
