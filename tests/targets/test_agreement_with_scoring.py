"""A client and the scorer read one reply alike."""

import pytest

from framework.scoring import make_scorer
from framework.spec.models import Model
from framework.targets.faults import Faults
from framework.targets.reasoning import answer_start

score = make_scorer("json", None)
ANSWER = '{"n": 1}'


@pytest.mark.parametrize(
    ("opens", "closes"),
    [
        *((f"<{tag}>", f"</{tag}>") for tag in ("think", "Thinking", "thought", "reasoning")),
        ("<seed:think>", "</seed:think>"),
        ("◁think▷", "◁/think▷"),
        ("<|channel>thought\n", "<channel|>"),
    ],
)
def test_a_draft_inside_reasoning_is_no_answer(opens, closes):
    block = f"{opens}maybe {ANSWER}{closes}"
    for text in (block, block.removesuffix(closes), block.removeprefix(opens)):
        assert (score({"n": 1}, text).outcome, answer_start(text)) == ("empty", None)
    text = block + ANSWER
    assert (score({"n": 1}, text).outcome, answer_start(text)) == ("correct", len(block))


@pytest.mark.parametrize(
    ("reason", "kind", "outcome"),
    [
        ("network_error", "passing", "error"),
        ("abort", "passing", "error"),
        ("content_filter", "filtered", "error"),
        ("SAFETY", "filtered", "error"),
        ("length", None, "truncated"),
        ("stop", None, "correct"),
    ],
)
def test_finish_reasons(reason, kind, outcome):
    fault = Faults(Model("m", "url", "m"), str).finished(reason)
    assert (fault and fault.kind, score({"n": 1}, ANSWER, reason).outcome) == (kind, outcome)
