import json
from decimal import Decimal

import pytest

from framework.errors import InputError
from framework.scoring.schema import answer_check, schema_check


@pytest.mark.parametrize(
    ("schema", "good", "bad"),
    [
        ({"format": "date"}, ["2024-02-29", None], ["2025-02-29", "20250401", "２０２５-04-01"]),
        ({"format": "time"}, ["09:30:00+09:00"], ["24:00:00Z", "09:30", "09:30:00"]),
        ({"format": "date-time"}, ["2025-04-01T09:30:00.5Z"], ["2025-04-31T09:30:00Z", "soon"]),
        ({"format": "email"}, ["a.b+c@example.co.jp"], ["@", "a b@example.jp", "a@example..jp"]),
        ({"format": "uri"}, ["https://example.jp/a?b=%20"], ["example.jp", "https://a b"]),
        ({"pattern": r"^\d{4}$"}, ["1234"], ["1234\n", "１２３４"]),
        ({"pattern": r"^[\d$]+\$$"}, ["1$2$"], ["１$"]),
        ({"multipleOf": 0.01}, [0.07, 3], [0.075, Decimal("1e99999")]),
        ({"type": "integer"}, [1.0, Decimal("1e999")], [True, 1.5, "1"]),
        ({"type": "number", "minimum": 0}, [0.5], [float("nan"), Decimal("-1e999")]),
        ({"enum": [1, None]}, [1.0, None], [True, "1", [1]]),
        ({"uniqueItems": True}, [[1, True]], [[{"a": 1}, {"a": 1.0}]]),
    ],
)
def test_keywords(schema, good, bad):
    assert [value for value in good + bad if schema_check(schema)(value)] == bad


def test_the_problem_names_its_path_through_a_reference_to_the_root():
    schema = {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "properties": {"items": {"items": {"$ref": "#"}}, "day": {"format": "date"}},
    }
    problem = schema_check(schema)({"items": [{}, {"day": "x"}]})
    assert problem == "items[1].day: 'x' is not a valid date"


def test_a_reference_is_never_fetched(tmp_path):
    other = tmp_path / "other.json"
    other.write_text(json.dumps({"type": "integer"}), encoding="utf-8")
    with pytest.raises(InputError, match="never fetched"):
        schema_check({"$ref": other.as_uri()})(1)


KATAKANA = r"^\p{Script=Katakana}+$"
NAMED = {"patternProperties": {KATAKANA: {"type": "integer"}, r"^\w+$": {"type": "string"}}}


@pytest.mark.parametrize(
    ("schema", "good", "bad"),
    [
        ({"pattern": r"^\w+$"}, ["a_1"], ["請求書", "a\n", "\ud83d"]),
        ({"pattern": KATAKANA}, ["カナ"], ["かな"]),
        ({"pattern": r"^\u{20BB7}.$"}, ["𠮷𠮷"], ["𠮷", "𠮷\r"]),
        ({"pattern": r"(?<n>\d)\k<n>\b"}, ["11円"], ["12", "11a"]),
        ({"propertyNames": {"pattern": r"^\w+$"}}, [{"a": 1}], [{"請求": 1}]),
        (NAMED, [{"カナ": 1, "a": "x", "請求": 1}], [{"カナ": "x"}, {"a": 1}]),
        (NAMED | {"additionalProperties": False}, [{"カナ": 1}], [{"請求": "x"}, {"": 1}]),
        ({"allOf": [NAMED], "unevaluatedProperties": False}, [{"カナ": 1}], [{"請求": "x"}]),
        ({"items": NAMED, "prefixItems": [NAMED]}, [[{}, {"ア": 1}]], [[{}, {"ア": "x"}]]),
        ({"patternProperties": {"a": {}, "b": False}}, [{"a": 1}], [{"ab": 1}]),
        ({"patternProperties": {"b": False, "a": {}}}, [{"a": 1}], [{"ab": 1}]),
        (
            {"patternProperties": {"a": {"const": 1}}, "items": {"$ref": "#/patternProperties/a"}},
            [[1]],
            [[2]],
        ),
        (
            {"not": {"$schema": "http://json-schema.org/draft-07/schema#", "pattern": KATAKANA}},
            ["かな"],
            ["カナ"],
        ),
        ({"format": "regex"}, [KATAKANA], ["("]),
        # These are not valid ECMA-262, so they keep their released meaning.
        ({"pattern": r"\A\w+\Z"}, ["山田"], ["山田!"]),
        ({"pattern": r"(?i)^po-\d+$"}, ["PO-1"], ["PO-１", "PO-1\n"]),
        ({"pattern": r"^(?P<x>\w)(?P=x)$"}, ["人人"], ["人々"]),
        ({"pattern": r"^\w\-\d$"}, ["甲-1"], ["甲-１"]),
        ({"pattern": r"^a{,2}$"}, ["aa"], ["a{,2}"]),
        ({"patternProperties": {r"\A\d\Z": False}}, [{"a": 1}], [{"１": 1}]),
    ],
)
def test_patterns_are_ecma_262(schema, good, bad):
    assert [value for value in good + bad if schema_check(schema)(value)] == bad


@pytest.mark.parametrize(
    ("schema", "answer"),
    [
        ({"pattern": r"^\w+$"}, "請求書"),
        ({"anyOf": [{"type": "null"}, {"pattern": r"^\w+$"}]}, "請求書"),
        (NAMED | {"additionalProperties": False}, {"請求書": "x"}),
    ],
)
def test_an_answer_that_only_the_old_dialect_passed_says_what_to_write(schema, answer):
    assert all(words in answer_check(schema)(answer) for words in ("ECMA-262", r"\p{L}", "(?u)"))


def test_the_advice_works_and_is_given_only_where_it_helps():
    assert answer_check({"pattern": r"^\w+$"})("a b") == r"'a b' does not match '^\\w+$'"
    for pattern in (r"^[\p{L}\p{N}_]+$", r"(?u)^\w+$"):
        assert answer_check({"pattern": pattern})("請求書ーその１") is None


def test_a_refused_key_is_shown_with_the_pattern_as_written():
    check = schema_check({"patternProperties": {"^a": {}}, "additionalProperties": False})
    assert check({"b": 1}).endswith("'^a'")
