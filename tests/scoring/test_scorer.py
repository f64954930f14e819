import json
import random
import subprocess
import sys
from dataclasses import asdict

import pytest

from framework import limits
from framework.errors import InputError
from framework.scoring import Difference, make_scorer, visible_text

LABELS = {"enum": ["請求", "見積", "「至急」", "etc."]}
TASKS = [
    ("json", {"type": "object"}, {"a": 1}),
    ("json", {"items": {"type": "integer"}, "uniqueItems": True}, [41]),
    ("label", LABELS, "請求"),
    ("text", None, "担当: [氏名]\n以上。"),
    ("final-line", None, 41),
    ("final-line", None, "2026-09-17"),
    ("final-line", None, ["2026-09-17"]),
    ("final-line", None, "火曜日"),
]


@pytest.mark.parametrize(
    ("reason", "with_text", "without"),
    [
        *[(r, "error", "error") for r in ("abort", "error", "content_filter", "SAFETY")],
        *[(r, "truncated", "empty") for r in ("length", "MAX_TOKENS", "repetition")],
        *[(r, "correct", "empty") for r in ("stop", None, "tool_calls", "end_turn")],
    ],
)
def test_finish_reasons(reason, with_text, without):
    score = make_scorer("text", None)
    assert (score("a", "a", reason).outcome, score("a", None, reason).outcome) == (
        with_text,
        without,
    )


@pytest.mark.parametrize(
    ("reply", "visible"),
    [
        ("\n<think>x</think>\nA", "A"),
        ("<Thinking>x</Thinking>A", "A"),
        ("[THINK]x[/THINK]A", "A"),
        ("x</think>A", "A"),
        ("<think>x</think>y</think>A", "A"),
        ("<think>x<think>y</think>A<think>z", "A"),
        ("<think>x", ""),
        ("\ufeff\u200b ", ""),
        ("\ufeffA", "A"),
        ("<|channel|>analysis<|message|>x", ""),
        ("<|channel|>commentary to=f<|message|>{}<|call|>", ""),
        ("x<|end|><|start|>assistant<|channel|>final <|constrain|>json<|message|>A<|end|>", "A"),
        ("analysisWe need x.assistantfinalA", "A"),
        ("analysis請求だ。assistantfinalA", "A"),
        ("analysisThe user asks", ""),
        ("analysis", "analysis"),
        ("analysis shows A", "analysis shows A"),
        ("analysisの結果です", "analysisの結果です"),
        ("analysisReport", "analysisReport"),
        ("final answer: A", "final answer: A"),
    ],
)
def test_visible_text(reply, visible):
    assert visible_text(reply) == visible


@pytest.mark.parametrize(
    ("reply", "actual"),
    [
        ("「請求。」", "請求"),
        ("```text\n見積\n```", "見積"),
        ("「至急」", "「至急」"),
        ("**etc.**", "etc."),
        ("「請求。」。", None),
        ("請求。。", None),
        ("「請求", None),
    ],
)
def test_label_readings(reply, actual):
    assert make_scorer("label", LABELS)("請求", reply).actual == actual


def test_text_differences_are_the_changed_stretches():
    score = make_scorer("text", None)(
        "担当: [氏名]様\n金額は1200円。\n以上", "担当: 森様\n金額は1300円。\n以上です"
    )
    assert score.differences == (
        Difference("", "[氏名]", "森"),
        Difference("", "1200", "1300"),
        Difference("", "", "です", "extra"),
    )


def test_an_answer_that_is_itself_fenced_keeps_its_fence():
    score = make_scorer("text", None)
    assert score("```\na\n```", "```\na\n```").outcome == "correct"
    assert score("```\na\n```", "a").outcome == "wrong"


def test_unusable_tasks_are_refused():
    with pytest.raises(InputError, match="unknown scoring rule 'regex'"):
        make_scorer("regex", None)
    with pytest.raises(InputError, match="enum"):
        make_scorer("label", None)
    with pytest.raises(InputError, match="'soon'"):
        make_scorer("final-line", None)("soon", "soon")


def test_an_overlong_reply_is_not_read():
    assert "longer" in make_scorer("text", None)("a", "a" * (limits.REPLY_CHARS + 1)).note


@pytest.mark.parametrize("unit", ["{", '{"', "[", '"', "<think>", "9", " ", "\u0301\u0316"])
def test_a_flood_of_one_thing_is_a_miss(unit):
    for rule, schema, expected in TASKS:
        score = make_scorer(rule, schema)(expected, f"x{unit * (100_000 // len(unit))}x")
        assert score.outcome in ("malformed", "wrong")


def test_any_reply_gives_a_score_that_can_be_stored():
    pieces = [
        *'{}[]":,=\n -/.1年月日\ud83d',
        '"a"',
        "1e999",
        "\\ud83d",
        "May ",
        "2026",
        "R8",
        "ſun",
    ]
    rng = random.Random(0)
    for rule, schema, expected in TASKS:
        scorer = make_scorer(rule, schema)
        for _ in range(400):
            score = scorer(expected, "".join(rng.choices(pieces, k=rng.randint(1, 12))))
            stored = json.dumps(asdict(score), ensure_ascii=False, allow_nan=False).encode()
            assert json.loads(stored)["actual"] == score.actual


def test_jsonschema_stays_off_the_start_up_path():
    code = "import sys, framework.scoring; sys.exit('jsonschema' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
