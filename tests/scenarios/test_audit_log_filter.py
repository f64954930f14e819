"""The search is run again on the printed log, from the conditions as the prompt words them."""

import re
from datetime import datetime, timedelta

import pytest

from generators.audit_log_filter import DAY, HOUR, Event, Search, User
from tests.scenarios.items import items

ACTION = "ログイン|ログアウト|閲覧|更新|ダウンロード|印刷|削除|外部共有"
ACCOUNT = r"(?<![a-z])[a-z]\.[a-z]+"
NAME = r"[一-龥々﨑ぁ-んァ-ヶ]+ [一-龥々ぁ-んァ-ヶー]+"


@pytest.fixture(scope="module")
def searches():
    return items("audit-log-filter-ja", 24)


def read_log(text):
    """The accounts by name, and each line's fields."""
    accounts, lines, day = {}, [], None
    for line in text.splitlines():
        if dated := re.search(r"(20\d\d)[-年](\d+)[-月](\d+)", line):
            day = [int(part) for part in dated.groups()]
        account, name = re.search(ACCOUNT, line), re.search(NAME, line)
        if clock := re.search(r"(\d\d):(\d\d):(\d\d)", line):
            folder = re.search(r"(\w+部|全社共有)[,/／]", line)
            lines.append(
                {
                    "id": int(re.search(r"\d{5}", line)[0]),
                    "at": datetime(*day, *map(int, clock.groups())),
                    "user": (account or name)[0],
                    "操作": re.search(ACTION, line)[0],
                    "対象": folder and folder[1],
                    "結果": re.search("成功|失敗|拒否", line)[0],
                }
            )
        elif account and name:
            accounts[name[0]] = account[0]
    return accounts, [line | {"user": accounts.get(line["user"], line["user"])} for line in lines]


def search(prompt):
    """The ids that meet all three conditions, and the traps that the log holds."""
    conditions, text = prompt.split("\n\n", 1)
    accounts, lines = read_log(text)
    who = re.search("利用者が「(.+?)」", conditions)[1]
    who = accounts.get(who, who)
    times = re.search(r"(\d+)年(\d+)月(\d+)日の(\d+):(\d+)から(.)日の(\d+):(\d+)", conditions)
    start = datetime(*map(int, times.groups()[:5]))
    end = start.replace(hour=int(times[7]), minute=int(times[8])) + timedelta(times[6] == "翌")
    field, value = re.search(r"3\. (..)が「(.+?)」", conditions).groups()
    met = [(e["user"] == who, start <= e["at"] < end, e[field] == value) for e in lines]
    ids = [line["id"] for line, each in zip(lines, met, strict=True) if all(each)]
    return ids, {
        "near_miss": any(sum(each) == 2 for each in met),
        "boundary_time": any(
            e["at"] in (start, end) for e in lines if e["user"] == who and e[field] == value
        ),
        "across_midnight": start.date() != end.date(),
        "similar_user": any(other != who and other[1:] == who[1:] for other in accounts.values()),
        "no_hit": not ids,
    }


def test_a_search_worked_by_hand():
    prompt = """\
1. 利用者が「森 花子」である
2. 日時が2025年6月2日の22:00から翌日の02:00までの時間帯にある
3. 操作が「印刷」である

h.mori,森 花子,経理部
k.mori,森 健,経理部
10001,"2025-06-02 21:59:59",h.mori,印刷,経理部,台帳.xlsx,成功
10002,"2025-06-02 22:00:00",h.mori,印刷,経理部,台帳.xlsx,成功
10003,"2025-06-02 23:00:00",k.mori,印刷,経理部,台帳.xlsx,成功
10004,"2025-06-03 00:30:00",h.mori,閲覧,経理部,台帳.xlsx,成功
10005,"2025-06-03 01:59:59",h.mori,印刷,人事部,名簿.xlsx,拒否
10006,"2025-06-03 02:00:00",h.mori,印刷,経理部,台帳.xlsx,成功
10007,"2025-06-03 23:00:00",h.mori,印刷,経理部,台帳.xlsx,成功"""
    assert search(prompt)[0] == [10002, 10005]

    users = {account: User(None, account, "経理部", "PC-1") for account in ("h.mori", "k.mori")}
    own = Search(users["h.mori"], 22 * HOUR, DAY + 2 * HOUR, "action", "印刷")
    found = []
    for line in read_log(prompt)[1]:
        seconds = (line["at"] - datetime(2025, 6, 2)) // timedelta(seconds=1)
        if all(own.met(Event(seconds, users[line["user"]], line["操作"]))):
            found.append(line["id"])
    assert found == [10002, 10005]


def test_answers_and_traps_follow_from_the_printed_log(searches):
    for item in searches:
        ids, traps = search(item.messages[-1]["content"])
        assert ids == item.answer["log_ids"]
        assert traps == {name: item.tags[name] for name in traps}


def test_lines_are_in_order_and_all_work_is_inside_a_session(searches):
    for item in searches[:6]:
        lines, inside = read_log(item.document)[1], set()
        assert [line["at"] for line in lines] == sorted(line["at"] for line in lines)
        for line in lines:
            assert (line["user"] in inside) == (line["操作"] != "ログイン")
            if line["操作"] == "ログアウト":
                inside.remove(line["user"])
            elif line["結果"] != "失敗":
                inside.add(line["user"])
        assert not inside


def test_a_quarter_of_the_searches_find_nothing(searches):
    assert sum(not item.answer["log_ids"] for item in searches) == len(searches) // 4
