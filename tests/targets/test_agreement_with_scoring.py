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
        ("<mm:think>", "</mm:think>"),
        ("<longcat_think>", "</longcat_think>"),
        ("<think:opensource>", "</think:opensource>"),
        ('<think mode="deep">', "</think>"),
        ("<|begin_of_thought|>", "<|end_of_thought|>"),
        ("<|START_THINKING|>", "<|END_THINKING|>"),
        ("<|think|>", "<|/think|>"),
        ("<｜begin▁of▁thinking｜>", "<｜end▁of▁thinking｜>"),
        ("<|inner_prefix|>", "<|inner_suffix|>"),
        ("<think_never_used_51bce0c785ca2f68081bfa7d91973934>", "</think_never_used_51bce0c785ca>"),
        ("<unused94>thought", "<unused95>"),
        ("<思考過程>", "</思考過程>"),
        ("[think]", "[/think]"),
        ("[THINK]", "[/THINK]"),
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


def test_a_vague_tag_is_reasoning_only_at_the_start():
    assert score({"n": 1}, f"<analysis>{ANSWER}</analysis>不明").outcome == "malformed"
    assert score({"n": 1}, f"{ANSWER}<reason>明記</reason>").outcome == "correct"


@pytest.mark.parametrize("text", ["<ThinkPad> を貸与", "<thought@example.com>", "[thinking] 可"])
def test_ordinary_text_is_no_marker(text):
    assert make_scorer("text")(text, text).outcome == "correct"


@pytest.mark.parametrize(
    "token",
    [
        *("<|im_end|>", "</s>", "<eos>", "<end_of_turn>", "<|eot_id|>", "<|endoftext|>", "<turn|>"),
        *("<｜end▁of▁sentence｜>", "[|endofturn|]", "<EOD|LLM-jp>", "<|plamo:eos|>", "[EOS]"),
    ],
)
def test_one_end_of_turn_token_is_dropped(token):
    label = make_scorer("label", {"enum": ["可", "不可"]})
    assert (label("可", f"可\n{token}").outcome, label("可", f"可{token}").end_token) == (
        "correct",
        token,
    )
    assert (label("可", f"可{token}{token}").outcome, label("可", token).outcome) == (
        "malformed",
        "empty",
    )


@pytest.mark.parametrize(
    ("reason", "kind", "outcome"),
    [
        ("network_error", "passing", "error"),
        ("abort", "passing", "error"),
        ("content_filter", "filtered", "error"),
        ("SAFETY", "filtered", "error"),
        ("content_filter: PROHIBITED_CONTENT", "filtered", "error"),
        *((each, "filtered", "error") for each in ("refusal", "sensitive", "stopped_by_guardrail")),
        ("time_limit", "passing", "error"),
        *((each, None, "truncated") for each in ("MAX_TOKENS", "maxTokensReached", "limit")),
        *((each, None, "correct") for each in ("eos_token", "end_turn", "COMPLETE", "eosFound")),
        ("length", None, "truncated"),
        ("stop", None, "correct"),
    ],
)
def test_finish_reasons(reason, kind, outcome):
    fault = Faults(Model("m", "url", "m"), str).finished(reason)
    assert (fault and fault.kind, score({"n": 1}, ANSWER, reason).outcome) == (kind, outcome)
