import json
from decimal import Decimal

import pytest

from framework.errors import InputError
from framework.scoring.schema import schema_check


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


@pytest.mark.parametrize(
    ("pattern", "text"), [(r"^\w+$", "山田"), (r"\A[0-9]+\Z", "12"), (r"(?i)^po-\d+$", "PO-1")]
)
def test_patterns_in_pythons_dialect_keep_their_meaning(pattern, text):
    check = schema_check({"pattern": pattern})
    assert (check(text), "does not match" in check(f"{text}!")) == (None, True)
