import time

import pytest

from framework.scoring import make_scorer

score = make_scorer("final-line", None)
DAY = "2026-07-28"
DAYS = ["2026-09-18", "2026-09-24"]


@pytest.mark.parametrize(
    ("expected", "reply"),
    [
        (DAY, "the 28th of July 2026"),
        (DAY, "Tuesday, Jul. 28, 2026"),
        (DAY, "**July 28th, 2026** (2026-07-28)"),
        (DAY, "２０２６年７月２８日（火）"),
        (DAY, "2026年**7月28日**"),
        (DAY, "令和8年（2026年）7月28日"),
        (DAY, "R8.7.28"),
        (DAY, "7/28/2026"),
        (DAY, "28-Jul-2026"),
        (DAY, "2026‑07‑28T00:00:00+09:00"),
        (DAY, "25日の3営業日後は2026-07-28"),
        (DAY, "```\n2026-07-28\n```"),
        (DAY, "\\[\n\\boxed{\\text{July } 28^{th},\\ 2026}\n\\]"),
        ("2019-05-01", "令和元年5月1日"),
        (DAYS, "締めは2026-09-11\n1. 2026-09-18（金）\n2. 2026-09-24（木）"),
        (DAYS, "締めは2026-09-11\n\n2026-09-18\n2026-09-24"),
        (DAYS, "第1週: 2026-09-18\n第2週: 2026-09-24"),
        (DAYS, "- 締めは2026-09-11\n答え: 2026-09-18, 2026-09-24"),
        (DAYS, "答え: 2026-09-18,\n2026-09-24"),
        (DAYS, "2026年9月18日（金）、24日（木）"),
        (DAYS, "September 18 and 24, 2026"),
        (["2026-12-25", "2027-01-04"], "2026年12月25日、1月4日"),
        (1234, "1,234 days"),
        (1234, "$\\boxed{1{,}234}$"),
        (2308, "$$\\boxed{2,\\!308}$$"),
        (2308, "$\\boxed{2\\,308}$"),
        (2308, "Total: JPY2,308"),
        (7, "Order A2,308: 7"),
        (-1200, "差額はー1,200円"),
        (-1200, "―1,200円"),
        (500, "コーヒー500円"),
        (DAYS, "2026-09-18, 2026-09-24 (September, 10:00〜12:00)"),
        (DAYS, "18-Sep-2026, 24-Sep-2026"),
        (-3, "答え: −3"),
        (3, "- 3"),
        (30_000, "3万円"),
        (30_000, "答え: **3** 万円（30,000円）"),
        (12_000, "1万2千"),
        (12_000, "１万２０００円"),
        (12_000, "1 万 2,000 円"),
        (11_000, "1万千円"),
        (11_000, "1万一千円"),
        (15_000, "1.5万"),
        (15_000, "1.5万yen"),
        (12_345, "1.2345万"),
        (35_000, "3万五千円"),
        (123_456_789, "1億2345万6789円"),
        (125_000_000, "1億2千5百万円"),
        (12_000_000, "12,000千円"),
        (2_500_000, "2.5 Million"),
        (30_120, "答えは三万百二十円です。"),
        (3, "3 千葉支店"),
        (-5, "▲5"),
        (-5, "(前年比)△ 5"),
        (-5, "マイナス五"),
        (-5_000, "-¥5,000"),
        (-12_000, "差額は▲1万2千円です"),
        (DAYS, "1.2026-09-18\n2.2026年9月24日"),
        (19, "It is the 19th day."),
        (19, "4. The answer is **19**"),
        (19, "19."),
        (19, "19 days, so 19"),
        (19, "2026年7月28日は19日目です"),
        (19, "July 28 is day 19"),
        (21, "July 2026 has 21 business days"),
        (21, "The answer is twenty-one."),
        (21, "答えは二十一日目です。"),
        ("Tuesday", "Tue."),
        ("Tuesday", "火曜です"),
        ("Tuesday", "We sat until TUESDAY"),
        ("火曜日", "7月28日（火）"),
        ("火曜日", "答え：火"),
    ],
)
def test_what_models_write(expected, reply):
    result = score(expected, reply)
    assert (result.outcome, result.actual, result.fallback) == ("correct", expected, False)


@pytest.mark.parametrize(
    ("expected", "reply", "actual"),
    [
        (DAY, "February 30, 2026", "2026-02-30"),
        (DAY, "27 or 28 July 2026", ["2026-07-27", DAY]),
        (DAY, "2026年7月28日または29日", [DAY, "2026-07-29"]),
        (DAY, "2026-07-28 or July 29", [DAY, "2026-07-29"]),
        (DAYS, "- 2026-09-11\n- 2026-09-18\n- 2026-09-24", ["2026-09-11", *DAYS]),
        (DAYS, "2026-09-24", ["2026-09-24"]),
        (19, "19-20", [19, 20]),
        (3, "-3", -3),
        (3, "3万円", 30_000),
        (3, "3 million", 3_000_000),
        (5, "▲5", -5),
        (5, "△5", -5),
        (10_000, "1万-2万", [10_000, 20_000]),
        (10_000, f"1.{'0' * 39}1万", f"10000.{'0' * 35}10000"),
        (23, "2^3", [2, 3]),
        (19, "19\nNo, it is twenty.", 20),
        ("Tuesday", "Monday or Tuesday", ["Monday", "Tuesday"]),
    ],
)
def test_wrong_values_are_kept(expected, reply, actual):
    result = score(expected, reply)
    assert (result.outcome, result.actual) == ("wrong", actual)


@pytest.mark.parametrize(
    ("expected", "reply"),
    [
        (DAY, "2026-07-28\nNo, July 29."),
        (DAY, "2026-07-28\nNo, the 29th."),
        (DAY, "2026-07-28\n正しくは29日です。\n以上"),
        (DAY, "候補は2026-07-28です。\n答え: 2031年5月末日"),
        (DAY, "候補は2026-07-28です。\n答えは2031年5月です。"),
        (DAY, "2026-07-28\nAnswer: the end of May 2031"),
        (DAYS, "2026年9月18日（金）〜24日"),
        (DAYS, "2026-09-18から2026-09-24"),
        (DAYS, "September 18–24, 2026"),
        ("2026-07-08", "7/8/2026"),
        (28, "July 28, 2026"),
        (30_000, "30000\n1万2万"),
        (23, "23\n二三日"),
        (12, "12\n\\frac{1}{2}"),
    ],
)
def test_an_incomplete_value_revives_no_earlier_one(expected, reply):
    assert score(expected, reply).outcome == "malformed"


@pytest.mark.parametrize(
    ("expected", "reply"),
    [
        (19, "18 + 1 = 19\nAsk me another one."),
        (DAYS, "- 2026-09-18\n- 2026-09-24\n以上です。"),
        (DAY, "2026-07-28 = Tuesday"),
        (DAY, "2026-07-28\n以上が2026年7月の締め日です。"),
    ],
)
def test_the_fallback_is_recorded(expected, reply):
    result = score(expected, reply)
    assert (result.outcome, result.fallback) == ("correct", True)


HINT = "計算済みの値は2026-07-28です。"
ASKED = f"支払日はいつですか。{HINT}\n最後の行に日付だけを書いてください。"


@pytest.mark.parametrize(
    ("reply", "outcome"),
    [
        (ASKED, "malformed"),
        (f"はい。\n**{HINT}**\n以上です。", "malformed"),
        (ASKED.replace("\n", "").replace("。", "。\n"), "malformed"),
        (ASKED.replace("\n", ""), "malformed"),
        ("はい。" + ASKED.splitlines()[0], "malformed"),
        *(
            (mark + ASKED.replace("\n", f"\n{mark}") + "\nわかりません。", "malformed")
            for mark in ("> ", "- ", "1. ", "> ・")
        ),
        (HINT, "correct"),  # the one sentence that answers, on the last line
        (f"答えは2026-07-27です。\n{ASKED}", "wrong"),
        (f"{ASKED}\n2026-07-28", "correct"),
        (f"{ASKED}\nよって2026-07-28になります。\n以上です。", "correct"),
        ("2026-07-28\n以上です。", "correct"),
    ],
)
def test_the_fallback_skips_what_was_copied_from_the_prompt(reply, outcome):
    assert score(DAY, reply, "stop", [{"role": "user", "content": ASKED}]).outcome == outcome


@pytest.mark.parametrize("piece", ["1万", "1 万 ", "▲", "は千", "千", "1,000万", "9"])
def test_amounts_are_read_in_linear_time(piece):
    began = time.process_time()
    assert score(7, f"{piece * 30_000}万x").outcome != "correct"
    assert time.process_time() - began < 2
