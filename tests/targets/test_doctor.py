import asyncio
from dataclasses import replace

import pytest

from framework.reply import PICTURE_TOKENS
from framework.spec.models import Model
from framework.targets.doctor import examine, most_at_once, probe_size
from framework.targets.settings import budget
from framework.targets.setup import Setup
from tests.standin import DONE, FAULTS, Answer, Raw, StandIn, Status, delta, error, event

pytestmark = pytest.mark.slow

COUNTING = ", ".join(map(str, range(1, 201)))


def model_like(**traits):
    def respond(call):
        return Answer(**{"text": COUNTING if "Count" in call.prompt else "391"} | traits)

    return respond


def check(respond, server=None, largest=0, **settings):
    with StandIn(respond, **server or {}) as running:
        model = replace(Model("m", "url", "stand-in", url=running.url), **settings)
        findings = asyncio.run(examine(Setup(model), lambda message: None, largest))
    return {finding.check: finding for finding in findings}, running.requests, model


def paced(call):
    """Only the requests sent together take time."""
    together = call.body["max_tokens"] == 64
    return replace(model_like()(call), token_s=0.008 if together else 0)


@pytest.mark.parametrize("way", [{}, {"kind": "litellm", "id": "hosted_vllm/stand-in"}])
def test_a_healthy_server_and_the_estimate(way):
    found, calls, model = check(model_like(), params={"temperature": 0}, **way)
    assert len(found) == 11
    assert {name for name in found if found[name].status != "ok"} <= {
        "parallel requests",
        "model name",
        "pictures",
    }
    assert {finding.status for finding in found.values()} <= {"ok", "info"}
    cost = probe_size(model)
    assert cost.requests == len(calls) == len({str(call.prompt) for call in calls})
    assert cost.most_output_tokens == sum(call.body["max_tokens"] for call in calls)
    chars = sum(len(each["content"]) for call in calls for each in call.messages)
    pictures = sum(isinstance(call.prompt, list) for call in calls)
    assert cost.prompt_tokens == pytest.approx(chars + PICTURE_TOKENS * pictures, rel=0.05)


def test_a_wrong_name_gets_the_nearest():
    found, calls, _ = check(
        FAULTS["unknown-model"][0], {"models": ["qwen3:8b", "x"]}, id="qwen3-8b"
    )
    assert [finding.status for finding in found.values()] == ["fail", "fail"]
    assert (found["model name"].advice, len(calls)) == ("Did you mean 'qwen3:8b'?", 1)


@pytest.mark.parametrize(
    ("models", "status"), [(["other"], "warn"), (["stand-in:latest"], "ok"), (None, "info")]
)
def test_the_name_of_a_model_that_answers(models, status):
    assert check(model_like(), {"models": models})[0]["model name"].status == status


def has_system(call):
    return call.messages[0]["role"] == "system"


@pytest.mark.parametrize(
    ("refuses", "settings"),
    [
        (has_system, {"system_role": False}),
        (lambda call: call.body["stream"], {"stream": False}),
        (
            lambda call: has_system(call) or call.body["stream"],
            {"system_role": False, "stream": False},
        ),
    ],
)
def test_a_refused_form_is_named_with_the_setting_that_helps(refuses, settings):
    def respond(call):
        return Status(400, error("No.")) if refuses(call) else model_like()(call)

    keys = " and ".join(f"`{key}: false`" for key in settings)
    assert check(respond)[0]["reachable"].advice == f"Set {keys} for 'm' in models.yaml."
    assert "fail" not in {each.status for each in check(respond, **settings)[0].values()}


@pytest.mark.parametrize("has_usage", [True, False])
def test_a_template_that_drops_the_system_text(has_usage):
    def respond(call):
        usage = {"prompt_tokens": len(call.prompt), "completion_tokens": 1}
        return Answer("?", usage=usage) if has_usage else Answer(call.prompt[:40], usage=False)

    finding = check(respond)[0]["system message"]
    assert (finding.status, "`system_role: false`" in finding.advice) == ("fail", True)
    assert check(respond, system_role=False)[0]["system message"].status == "ok"


def test_a_cap_on_the_output_limit():
    def respond(call):
        return Status(400, error("No.")) if call.body["max_tokens"] > 4096 else "391"

    assert "12,288" in check(respond, largest=12_288)[0]["largest limit"].detail
    assert check(respond, largest=4096)[0]["largest limit"].status == "ok"
    assert "Lower `max_tokens`" in check(respond, max_tokens=5000)[0]["reachable"].advice


@pytest.mark.parametrize("effort", ["low", "high"])
def test_claudes_thinking_budget_gets_room_as_in_a_run(effort):
    ending = {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage": {}}
    with StandIn(Raw([event(ending)])) as server:
        params = {"api_base": server.url.removesuffix("/v1")}
        setup = Setup(
            Model(
                "m", "litellm", "anthropic/claude-haiku-4-5", params=params, reasoning_effort=effort
            )
        )
        asyncio.run(examine(setup, lambda message: None))
    bodies = [call.body for call in server.requests]
    assert all(body["max_tokens"] > body["thinking"]["budget_tokens"] for body in bodies)
    assert (len(bodies) > 20, bodies[0]["max_tokens"]) == (True, budget(setup.model, 512))


def test_bad_settings_are_a_finding():
    found, calls, _ = check("OK", params={"n": 3})
    assert (found["reachable"].status, calls) == ("fail", [])


@pytest.mark.parametrize(
    ("traits", "settings", "name", "status", "words"),
    [
        ({"stream": False}, {}, "streaming", "warn", "one piece"),
        ({"text": None}, {}, "streaming", "warn", "no text"),
        ({"usage": False}, {}, "usage", "warn", "No token counts"),
        ({"reasoning": "hm"}, {}, "reasoning", "ok", "field"),
        ({"text": "<think>hm</think>391"}, {}, "reasoning", "info", "inside the text"),
        ({"text": "<think>\n</think>391"}, {}, "reasoning", "ok", "None"),
        (
            {"usage": {"completion_tokens_details": {"reasoning_tokens": 9}}},
            {},
            "reasoning",
            "ok",
            "hidden",
        ),
        ({"text": None, "reasoning": "391"}, {}, "reasoning", "warn", "scored as empty"),
        ({}, {"reasoning_effort": "high"}, "reasoning", "warn", "switched on"),
        ({"reasoning": "hm"}, {"reasoning_budget": 0}, "reasoning", "warn", "switched off"),
        ({"reasoning": "hm " * 300}, {"reasoning_budget": 10}, "reasoning", "warn", "budget of 10"),
        ({"obey_limit": False}, {}, "output limit", "fail", "at least 223"),
        ({"obey_limit": False, "usage": False}, {}, "output limit", "fail", "at least 111"),
        ({"text": "tok " * 16}, {}, "output limit", "warn", "'stop'"),
        ({"text": "No."}, {}, "output limit", "info", "by itself"),
        ({}, {}, "temperature", "warn", "not set"),
        ({"window": 256}, {}, "long prompts", "fail", "130 tokens"),
        ({"window": 4096}, {}, "long prompts", "fail", "2,050 tokens"),
        ({"window": 14_000}, {}, "long prompts", "fail", "7,002 tokens"),
        ({"window": 32_768}, {}, "long prompts", "ok", "read whole"),
        ({"usage": False}, {}, "long prompts", "warn", "may have been cut"),
    ],
)
def test_findings(traits, settings, name, status, words):
    finding = check(model_like(**traits), **settings)[0][name]
    assert finding.status == status
    assert words in finding.detail


def test_without_usage_a_quoted_opening_shows_that_nothing_was_cut():
    found, _, _ = check(lambda call: Answer(call.prompt[:30], usage=False))
    assert found["long prompts"].status == "ok"


def test_an_honest_overflow_is_a_warning():
    found, _, _ = check(
        lambda call: FAULTS["overflow-vllm"][0] if len(call.prompt) > 5000 else "OK"
    )
    assert found["long prompts"].status == "warn"
    assert "maximum context length is 4096" in found["long prompts"].detail


@pytest.mark.parametrize(
    ("slots", "status", "words"), [(None, "ok", "All 16"), (8, "info", "Only 8")]
)
def test_parallel_requests(slots, status, words):
    finding = check(paced, {"slots": slots})[0]["parallel requests"]
    assert finding.status == status
    assert words in finding.detail


def test_one_request_at_a_time_is_a_warning():
    def respond(call):
        return replace(paced(call), token_s=0.0015 if call.body["max_tokens"] == 64 else 0)

    finding = check(respond, {"slots": 1})[0]["parallel requests"]
    assert (finding.status, finding.detail[:12]) == ("warn", "Only 1 of 16")


def test_refusals_under_load_are_reported():
    found, _, _ = check(lambda call: FAULTS["rate-limit"][0] if 4 <= call.number < 7 else "OK")
    assert found["parallel requests"].detail.startswith("3 of 16")


def test_a_hand_over_is_not_an_overlap():
    assert most_at_once([(0, 1.02), (1, 2.02), (2, 3)]) == 1
    assert most_at_once([(0, 1), (0.1, 1.1), (0.5, 1.5), (2, 3)]) == 3


@pytest.mark.parametrize(
    "counting,status",
    [
        (
            Raw(
                [b": waiting\n\n", delta(content="1, 2, ") * 8 + delta("length") + DONE], gap_s=0.5
            ),
            "warn",
        ),
        (Answer(COUNTING, token_s=0.02), "ok"),
    ],
)
def test_a_stream_that_is_held_back_until_its_end(counting, status):
    def respond(call):
        return counting if "Count" in call.prompt and call.body["max_tokens"] == 16 else "391"

    assert check(respond)[0]["streaming"].status == status
