"""Every case of replies.jsonl. Its outcomes are model-labelled."""

import json
from pathlib import Path

import pytest

from framework.scoring import ideal_reply, make_scorer

LINES = Path(__file__).with_name("replies.jsonl").read_bytes().splitlines()
CASES = [pytest.param(case, id=case["id"]) for case in map(json.loads, LINES)]


def scorer_for(case):
    schema = {"enum": case["labels"]} if "labels" in case else case.get("schema")
    return make_scorer(case["kind"], schema)


@pytest.mark.parametrize("case", CASES)
def test_outcome(case):
    score = scorer_for(case)(case["expected"], case["reply"], case["finish_reason"])
    assert score.outcome == case["outcome"], case["why"]
    assert score.note or score.outcome != "malformed"
    assert score.differences or score.outcome != "wrong"


@pytest.mark.parametrize("case", CASES)
def test_the_ideal_reply_is_correct(case):
    score = scorer_for(case)(case["expected"], ideal_reply(case["kind"], case["expected"]))
    assert (score.outcome, score.actual) == ("correct", case["expected"])
