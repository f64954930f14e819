from unittest.mock import ANY

import pytest

from framework.errors import InputError
from framework.spec.models import Model, Price
from framework.targets.masking import public_url, recordable
from framework.targets.pricing import price_of
from framework.targets.settings import budget, sent_params

BOTH = {"thinking_token_budget": 2000, "thinking_budget_tokens": 2000}


@pytest.mark.parametrize(
    ("kind", "name", "sent"),
    [
        ("url", "m", BOTH),
        ("local", "a/b", {"thinking_budget_tokens": 2000}),
        ("litellm", "hosted_vllm/m", BOTH),
        ("litellm", "anthropic/m", {"thinking": {"type": "enabled", "budget_tokens": 2000}}),
    ],
)
def test_a_reasoning_budget_is_translated(kind, name, sent):
    assert sent_params(Model("m", kind, name, reasoning_budget=2000)) == sent


def test_the_address_and_key_are_not_settings():
    params = {"api_key": "k", "api_base": "http://localhost", "extra_body": {"top_k": 1}}
    model = Model("m", "url", "m", params=params, reasoning_effort="low")
    assert sent_params(model) == {"top_k": 1, "reasoning_effort": "low"}


@pytest.mark.parametrize(
    ("settings", "named"),
    [
        ({"params": {"stream": False}}, "stream"),
        ({"params": {"n": 2}}, "`n`"),
        ({"params": {"drop_params": True}}, "drop_params"),
        ({"params": {"reasoning_effort": "low"}, "reasoning_effort": "high"}, "twice"),
        ({"reasoning_effort": "low", "reasoning_budget": 5}, "both"),
        ({"params": {"max_tokens": 5}, "max_tokens": 6}, "different output limits"),
        ({"params": {"max_tokens": "many"}}, "positive integer"),
    ],
)
def test_settings_that_would_be_lost_are_refused(settings, named):
    with pytest.raises(InputError, match=named):
        budget(Model("m", "litellm", "anthropic/m", **settings), 100)


@pytest.mark.parametrize(
    ("settings", "tokens"),
    [
        ({}, 100),
        ({"max_tokens": 7}, 7),
        ({"params": {"max_completion_tokens": 9}}, 9),
        ({"reasoning_budget": 2000}, 2100),
        ({"reasoning_budget": 2000, "max_tokens": 3000}, 3000),
    ],
)
def test_budget(settings, tokens):
    assert budget(Model("m", "url", "m", **settings), 100) == tokens


def test_public_url():
    assert public_url("https://ann:p@ss@[::1]:8/v1?key=k#x") == "https://[::1]:8/v1"


def test_recordable_masks_credentials_and_nothing_else():
    plain = {"max_tokens": 5, **BOTH, "prompt_cache_key": "a", "eos_token": "</s>", "top_k": 1}
    secret = dict.fromkeys(["api_key", "apiKey", "aws_secret_access_key", "azure_ad_token"], "s")
    headers = {"Authorization": "Bearer s", "X-Api-Key": "s", "anthropic-beta": "b"}
    assert recordable({**plain, **secret, "extra_headers": headers, "u": "http://a:s@h/?s"}) == {
        **plain,
        **dict.fromkeys(secret, "***"),
        "extra_headers": {"Authorization": "***", "X-Api-Key": "***", "anthropic-beta": ANY},
        "u": ANY,
    }


@pytest.mark.parametrize(
    "place",
    [
        lambda n: {"max_new_token": n},
        lambda n: {"mask_secrets": f"hidden{n}"},
        lambda n: {"secret_detection": {"mode": f"hidden{n}"}},
        lambda n: {"extra_headers": {"X-Model-Key": f"hidden{n}"}},
        lambda n: {"think_token": f"hidden{n}"},
        lambda n: {"extra_body": {"adapter_key": f"hidden{n}"}},
        lambda n: {"grammar_url": f"http://h/?hidden={n}"},
        lambda n: {"extra_headers": {"X-Team": f"hidden{n}"}},
        lambda n: {"extra_headers": {"X-Routing-Key": f"hidden{n}"}},
        lambda n: {"extra_body": {"extra_headers": {"X-Team": f"hidden{n}"}}},
        lambda n: {"headers": {"X-Team": f"hidden{n}"}},
        lambda n: {"chat_template_kwargs": {"think_token": f"hidden{n}"}},
        lambda n: {"guided_json": {"patternProperties": {"signature.*": {"title": f"hidden{n}"}}}},
        lambda n: {"guided_choice": [f"https://a:hidden@h/?hidden={n}"]},
    ],
)
def test_a_masked_setting_still_shows_a_change(place):
    recorded = recordable(place(1))
    assert "hidden" not in str(recorded) and recorded != place(1)
    assert recordable(recorded) == recorded != recordable(place(2))


def test_list_prices():
    assert price_of(Model("m", "litellm", "anthropic/claude-haiku-4-5")) == Price(1.0, 5.0)
    assert price_of(Model("m", "litellm", "openai/gpt-4o")) == Price(2.5, 10.0)
    assert price_of(Model("m", "litellm", "gpt-4o", price=Price(0, 0))) == Price(0, 0)


@pytest.mark.parametrize(
    "model",
    [
        Model("m", "url", "gpt-4o", url="http://localhost/v1"),
        Model("m", "local", "gpt-4o"),
        Model("m", "litellm", "openai/gpt-4o", url="http://localhost/v1"),
        Model("m", "litellm", "openai/gpt-4o", params={"api_base": "http://localhost/v1"}),
        Model("m", "litellm", "hosted_vllm/gpt-4o"),
        Model("m", "litellm", "ollama/llama3"),
        Model("m", "litellm", "openai/unheard-of"),
    ],
)
def test_an_unknown_price_is_none(model):
    assert price_of(model) is None
