import json
import random

import pytest

from framework.scoring import Difference, make_scorer

score = make_scorer("json", None)
PROSE = [
    "Here's the result, it's done.",
    'He said "ok.',
    "I use {name} and [注] here.",
    'The "{" sign',
    "a stray } and ] too",
    "顔文字 :-{ です",
    "the range [0, 1) applies",
    "答え:",
    "",
]


@pytest.mark.parametrize(
    ("reply", "outcome"),
    [
        ('```json\n{"a": \n```\n訂正\n```json\n{"a": 1}\n```', "correct"),
        ('{"a": [2}\n訂正 {"a": 1}', "correct"),
        ('\\boxed{{"a": 1}}', "correct"),
        ('"{"a": 1}"', "correct"),
        ('[{"a": 1}]', "malformed"),
        ('[1, {"a": 1}]', "malformed"),
        ('{{"a": 1}}', "malformed"),
        ('{"r": {"a": 1}', "malformed"),
        ('{結果: {"a": 1}}', "malformed"),
        ('"r": {"a": 1}}', "malformed"),
        ("{'x': '}', 'r': {\"a\": 1}}", "malformed"),
        ('{"a": 1}, "b": 2}', "malformed"),
        ('{"a": 1}\n訂正 {a: 2}', "malformed"),
        ('{"a": 1}\n訂正 {“a”: 2}', "malformed"),
        ('{"a": 1}\n訂正 {"a', "malformed"),
        ('{"a": 1}\n訂正\n{', "malformed"),
        ('{"a": 1}\n明細は [{"a": 2}]', "correct"),
        ('{"a": 1, "a ": 1}', "malformed"),
        ('{"a": "\\ud83d"}', "malformed"),
        ('{"a": 1e99999999999999999999}', "malformed"),
        ('{"a": true}', "wrong"),
        ('{"a": 1.00000000000000000001}', "wrong"),
        ('{"a": 10e-1}', "correct"),
    ],
)
def test_outcomes(reply, outcome):
    assert score({"a": 1}, reply).outcome == outcome


@pytest.mark.parametrize(
    ("reply", "outcome"),
    [
        ('[注] 結果は ["a"] です [以上]', "correct"),
        ('{"ids": ["a"]}', "malformed"),
        ('["a"]\n訂正\n[a, b]', "malformed"),
        ('["a"]\n訂正 []', "wrong"),
    ],
)
def test_arrays(reply, outcome):
    assert score(["a"], reply).outcome == outcome


@pytest.mark.parametrize(
    ("expected", "written", "outcome"),
    [
        (9007199254740993, "9007199254740993.0", "correct"),
        (9007199254740992, "9007199254740993.0", "wrong"),
        (0.1, "0.10", "correct"),
        (0.1, "0.10000000000000001", "wrong"),
        (1e23, "1e23", "correct"),
        (0, "1e-999", "wrong"),
        (0, "1e999", "wrong"),
        (0, "false", "wrong"),
        pytest.param(0, "9" * 5000, "wrong", id="long"),
        pytest.param(0, "[" * 70 + "]" * 70, "malformed", id="deep"),
        pytest.param(0, "[" * 9000 + "]" * 9000, "malformed", id="deeper"),
    ],
)
def test_numbers_are_exact(expected, written, outcome):
    result = score({"n": expected}, f'{{"n": {written}}}')
    assert result.outcome == outcome
    assert json.loads(json.dumps(result.actual, allow_nan=False)) == result.actual


def test_differences_name_their_fields():
    assert score({"x": [{"n": 1}, 2], "y": None}, '{"x": [{"n": 3}], "z": 0}').differences == (
        Difference("x[0].n", 1, 3),
        Difference("x[1]", 2, None, "missing"),
        Difference("y", None, None, "missing"),
        Difference("z", None, 0, "extra"),
    )


def test_the_schema_sees_strings_as_they_are_compared():
    fields = {"d": {"format": "date"}, "k": {"enum": ["ガス", "\ufa19"]}}
    checked, answer = make_scorer("json", {"properties": fields}), {"d": "2025-04-01", "k": "ガス"}
    assert checked(answer, '{"d": " 2025-04-01", "k": "カ\u3099ス"}').outcome == "correct"
    assert checked(answer, '{"d": " 2025-04-02", "k": "\ufa19"}').outcome == "wrong"
    impossible = checked(answer, '{"d": "2025-04-31", "k": "ガス"}')
    assert (impossible.outcome, impossible.note) == (
        "malformed",
        "d: '2025-04-31' is not a valid date",
    )
    assert [found.field for found in impossible.differences] == ["d"]


def random_value(rng, depth):
    kind = rng.randrange(5 if depth else 3)
    if kind == 0:
        return rng.choice([None, True, -3, 0.5, 10**20])
    if kind < 3:
        return "".join(rng.choices([*"{}[]\"'\\,:あ", "```", "a\nb"], k=rng.randrange(5)))
    members = [random_value(rng, depth - 1) for _ in range(rng.randrange(3))]
    return members if kind == 3 else {f"k{n}": member for n, member in enumerate(members)}


@pytest.mark.parametrize("seed", range(4))
def test_the_last_whole_object_and_only_that_is_credited(seed):
    rng = random.Random(seed)
    for _ in range(150):
        answer = {"v": random_value(rng, 3)}
        right = json.dumps(answer, ensure_ascii=False, indent=rng.choice([None, 2]))
        other = json.dumps({"w": random_value(rng, 3)})
        cut = other[: rng.randrange(2, len(other))]
        for parts, outcome in [
            ([right], "correct"),
            ([other, f"```json\n{right}\n```"], "correct"),
            ([right, other], "wrong"),
            ([right, cut], "malformed"),
            ([f'{{"outer": {right},}}'], "malformed"),
            ([f'{{"outer": [{right}'], "malformed"),
        ]:
            reply = "".join(f"{rng.choice(PROSE)}\n{part}\n" for part in parts)
            reply += rng.choice(PROSE)
            assert score(answer, reply).outcome == outcome, reply


@pytest.mark.parametrize(
    ("reply", "outcome"),
    [
        ('{"name": "b", "count": 2, "day": "2025-04-01"}', "wrong"),
        ('{"name": "b", "count": 2.5, "day": "2025-04-01"}', "malformed"),
        ('{"name": "b", "count": true, "day": "2025-04-01"}', "malformed"),
        ('{"name": 0.10000000000000000001, "count": 1, "day": "2025-04-01"}', "malformed"),
        ('{"name": 1, "count": 1, "day": "2025-04-01"}', "malformed"),
        ('{"name": "b", "count": 1, "day": "2025-02-30"}', "malformed"),
        ('{"name": "b", "day": "2025-04-01"}', "malformed"),
    ],
)
def test_a_miss_is_validated_unless_its_types_alone_settle_it(reply, outcome):
    fields = {"name": {"type": "string"}, "count": {"type": "integer"}}
    fields["day"] = {"type": "string", "format": "date"}
    scorer = make_scorer("json", {"type": "object", "required": list(fields), "properties": fields})
    assert scorer({"name": "a", "count": 1, "day": "2025-04-01"}, reply).outcome == outcome


@pytest.mark.parametrize("answer", [[4], {"a": 1}])
@pytest.mark.parametrize(
    "reply",
    [
        *("[3@]", "[3 @]", "[3@", "[3@5]", "[3@, 5]", "[3 4 @ 5]", "[3; @; 5]", "[3、@、5]"),
        *("[+1, @, 2]", "[,@", "[true @", "[true, @ 3]", "[1e5, @", "[3 [5] @", "[[3@]]"),
        *("[x@]", "[x, @, y]", "[x, @", "[x @, y]", "[\n  x,\n  @,\n  y\n]", "[\n3\n@\n]"),
        *("{3@}", "{x @}", "{@", "{x @, y}", "{3@]", '｛"r": @｝', "［3@］"),
        *("@, 5]", "3, @, 5]", '"x": 1, "r": @', "{'x': '}', \"r\": @"),
        *("答え: [3@] です", "```json\n[3@]\n```", "訂正 [3@]", "\\boxed{[3@]}", "[注] [3@]"),
    ],
)
def test_a_value_inside_a_broken_one_earns_nothing(answer, reply):
    assert score(answer, reply.replace("@", json.dumps(answer))).outcome == "malformed"


@pytest.mark.parametrize("answer", [[1, 2], {"a": 1}])
@pytest.mark.parametrize(
    "reply",
    [
        *("[注] @", "[注]@[以上]", "[3件] @", "{name} @ {name}", "[注: 答えは @ です]", "答え: @,"),
        *("範囲 [a, b) @ と (b, c]", "[a, b) なので, @", "顔文字 :-[ です\n@", 'Use "{" @ and "}"'),
        *("\\[ x = @ \\]", "\\[\n\\boxed{@}\n\\]", "$\\boxed{ @ }$", "(@)", '"answer": @'),
        *("[3[4]]\n訂正 @", "```\n[3\n```\n```json\n@\n```", "So, @, as asked [注]"),
    ],
)
def test_brackets_of_prose_spoil_nothing(answer, reply):
    assert score(answer, reply.replace("@", json.dumps(answer))).outcome == "correct"
