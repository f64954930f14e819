import random

import pytest

from framework.analysis.patterns import (
    Miss,
    Pattern,
    error_patterns,
    field_errors,
    rewrite_errors,
    wrong_fields,
)
from framework.scoring import make_scorer
from tests.cli.bench import TASK

EDITS = [
    ("森 太郎", "[氏名]"),
    ("森", "[氏名]"),
    ("〒100-0001 東京都見本区1-2 桜ビル3F", "[住所]"),
    ("090-0000-1234", "[電話]"),
]
MASKED = "森商事の[氏名]様より連絡。\n[氏名]さんの自宅は[住所]、携帯は[電話]です。"


def test_a_field_counts_once_a_reply():
    score = make_scorer("json", None)
    answer = {"items": [{"amount": 1}, {"amount": 2}], "total": 3}
    both = score(answer, '{"items": [{"amount": 5}, {"amount": 6}], "total": 11}')
    short = score(answer, '{"items": [{"amount": 3}], "total": 3}')
    assert wrong_fields(both) == {"items[].amount", "total"}
    assert field_errors([both, short, score(answer, "")]) == {
        "items[].amount": 2,
        "items[]": 1,
        "total": 1,
    }
    assert wrong_fields(make_scorer("text", None)("a", "b")) == set()


@pytest.mark.parametrize(
    ("old", "new", "counts"),
    [
        ("連絡", "連絡", (0, 0, 0)),
        ("[氏名]様", "森 太郎様", (1, 0, 0)),
        ("[氏名]さん", "森さん", (1, 0, 0)),
        ("[氏名]様", "森 [氏名]様", (1, 0, 0)),
        ("[氏名]様", "[氏名] 太郎様", (1, 0, 0)),
        ("[氏名]様", "森太郎様", (1, 0, 0)),
        ("[住所]", "〒100-0001 [住所] 桜ビル3F", (1, 0, 0)),
        ("[電話]", "[電話]-1234", (1, 0, 0)),
        ("[電話]", "09000001234", (1, 0, 0)),
        ("[氏名]様", "森 太郎殿", (1, 0, 1)),
        ("森商事", "[氏名]商事", (0, 1, 0)),
        ("森商事", "[氏名]", (0, 1, 0)),
        ("森商事", "[会社名]", (0, 1, 0)),
        ("[氏名]様", "[氏名]", (0, 1, 0)),
        ("森商事の[氏名]", "[氏名]商事の森 太郎", (1, 1, 0)),
        ("[氏名]様", "[氏名] [氏名]様", (0, 0, 1)),
        ("[氏名]様", "[氏名]殿", (0, 0, 1)),
        ("[電話]", "[住所]", (0, 0, 1)),
        ("[電話]", "***", (0, 0, 1)),
        ("連絡", "電話", (0, 0, 1)),
        ("森商事", "以下です。\n森商事", (0, 0, 1)),
    ],
)
def test_masking_errors(old, new, counts):
    assert rewrite_errors(EDITS, MASKED, MASKED.replace(old, new)) == counts


def test_leaks_are_counted_exactly_in_a_long_repetitive_document():
    rng = random.Random(1)
    for _ in range(20):
        edits = [rng.choice(EDITS) for _ in range(200)]
        joints = [rng.choice(["様、", "、", " ", "と森商事。\n"]) for _ in edits]
        leaks = [rng.random() < 0.3 for _ in edits]
        rows = list(zip(edits, joints, leaks, strict=True))
        expected = "".join(edit[1] + joint for edit, joint, _ in rows)
        actual = "".join(edit[not leak] + joint for edit, joint, leak in rows)
        assert rewrite_errors(edits, expected, actual) == (sum(leaks), 0, 0)


def test_rewrites_other_than_masking():
    edits = [("㈱", "株式会社"), ("えーと、", "")]
    assert rewrite_errors(edits, "株式会社見本です", "㈱見本えーと、です") == (2, 0, 0)
    assert rewrite_errors([], "見本\nです", "```\n見本\r\nです\n```") == (0, 0, 0)
    assert rewrite_errors([], "見本です", "手本です") == (0, 0, 1)


def sentences(misses):
    return [pattern.sentence for pattern in error_patterns(misses)]


def test_a_constant_offset():
    misses = [Miss(n, n - 1) for n in range(8, 13)]
    assert error_patterns(misses) == [Pattern("offset", 5, 5, -1, None)]
    assert sentences(misses) == ["all 5 misses are 1 too low"]


@pytest.mark.parametrize(
    ("expected", "actual", "words"),
    [
        ("2026-03-01", "2026-02-28", "1 day too early"),
        ("2026-03-15", "2026-05-15", "2 months too late"),
        ("2026-03-15", "2025-03-15", "1 year too early"),
        ("Sunday", "Monday", "1 day too late"),
        ("火曜日", "日曜日", "2 days too early"),
        (["2026-03-02", "2026-03-09"], ["2026-03-10", "2026-03-03"], "1 day too late"),
    ],
)
def test_offsets_in_time(expected, actual, words):
    misses = [Miss(expected, actual)] * 4 + [Miss(expected, None)] * 3
    assert sentences(misses) == [f"4 of 7 misses are {words}"]


def test_an_offset_needs_three_misses_and_half_of_the_readable_ones():
    scattered = [Miss(10, n) for n in (20, 30, 40, [9, 11])]
    assert sentences([]) == sentences([Miss(2, 1)] * 2) == []
    assert sentences([Miss(2, 1)] * 3 + scattered) == []
    assert sentences([Miss(2, 1)] * 3 + scattered[1:]) == ["3 of 6 misses are 1 too low"]


def test_direction():
    misses = [
        Miss("2026-07-20", "2026-08-03", anchor="2026-07-27"),
        Miss("Wednesday", "Saturday", anchor="Monday"),
        Miss("Wednesday", "Saturday", anchor="2026-07-27"),
        Miss("2026-07-20", "2026-07-27", anchor="2026-07-27"),
        Miss("Wednesday", "Sunday", anchor="Monday"),
        Miss("2026-07-20", "2026-08-04"),
    ]
    assert sentences(misses) == ["3 of 6 misses count in the wrong direction"]


def test_impossible_dates_and_ignored_values():
    impossible = Miss("2025-04-30", "2025-04-31")
    assert sentences([impossible]) == ["the only miss gives a date that does not exist"]
    supplied = [Miss(3, 5, supplied=True), Miss(3, 9, supplied=True), Miss(3, None, supplied=True)]
    assert sentences([impossible, *supplied]) == [
        "2 of 4 misses ignore the value that the prompt supplied",
        "1 of 4 misses gives a date that does not exist",
    ]


@pytest.mark.parametrize(
    ("expected", "reply"),
    [
        ("火曜日", "木曜日の5日後は火曜日です。"),
        ("Tue", "Five days after Thursday is Tuesday."),
        ("2026-07-28", "2026年7月23日の5日後は2026年7月28日です。"),
        ("2026-03-01", "2026-02-29 does not exist, so 2026-03-01."),
        (["2026-07-24", "2026-07-27"], "2026-07-23の後は2026-07-24、2026-07-27です。"),
        (8, "3に5を足すと8です。"),
        (0, "3から3を引くと0です。"),
    ],
)
def test_the_right_value_among_several_is_no_miscalculation(expected, reply):
    score = make_scorer("final-line")(expected, reply)
    assert score.outcome == "wrong"
    misses = [Miss(expected, score.actual, supplied=True)] * 4
    assert sentences(misses) == ["all 4 misses give the right value among several"]
    assert "3 of 7 misses are 1 too low" in sentences(misses + [Miss(2, 1)] * 3)


def test_several_values_without_the_whole_answer_show_no_pattern():
    days = ["2026-07-24", "2026-07-27"]
    misses = [Miss("月曜日", ["木曜日", "火曜日"]), Miss(8, [3, 5]), Miss(days, days[:1])]
    assert sentences([*misses, Miss("月曜日", [0, 1]), Miss(8, None)]) == []


def test_the_right_value_among_several_is_named_in_every_view(bench):
    bench.edit_task(
        *('{number: "{{ number }}", quantity: "{{ quantity }}"}', '"{{ quantity }}"'),
        *(TASK[TASK.index("schema:") :], "scoring: final-line\n"),
    )
    bench.model("m", lambda item, call: f"100個のうち{item.answer}個です。")
    sentence = "ll 4 misses give the right value among several"
    row = bench("run slip -n 4 --json").row
    assert (row["correct"], row["patterns"]) == (0, [f"a{sentence}"])
    assert sentence in bench("run slip -n 4").out
    for lang, words in (("en", sentence), ("ja", "4件のうち4件は、正しい値を含んでいますが")):
        bench(f"report --lang {lang}")
        assert words in (bench.root / "portal/tasks/slip.html").read_text("utf-8")
