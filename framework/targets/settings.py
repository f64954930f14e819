"""Turns a model's entry into request settings. It imports no HTTP library, to load quickly."""

from collections.abc import Mapping
from typing import Any
from urllib.parse import urlsplit

from framework.errors import InputError
from framework.reply import Request
from framework.spec.models import Model
from framework.targets.masking import public_url

LIMIT_KEYS = ("max_completion_tokens", "max_tokens")

# These say where a request goes and who sends it, not what is asked.
_ADDRESS_KEYS = ("api_base", "base_url", "api_key")
_FIXED = {
    "model": "The model is named beside `params`, not inside it.",
    "messages": "The task supplies the messages.",
    "stream": "Write `stream: false` beside `params`, not inside it.",
    "stream_options": "Usage counts are always requested.",
}
# Each of these lets LiteLLM answer with something other than one attempt at this model.
_DISTORTING = (
    "additional_drop_params",
    "caching",
    "context_window_fallback_dict",
    "drop_params",
    "fallbacks",
    "max_retries",
    "mock_response",
    "num_retries",
)
_VLLM_BUDGET, _LLAMA_CPP_BUDGET = "thinking_token_budget", "thinking_budget_tokens"
# LiteLLM providers for a self-hosted, OpenAI-style server.
SELF_HOSTED = ("hosted_vllm/", "llamafile/", "lm_studio/", "openai_like/")
# The thinking budgets into which LiteLLM turns a `reasoning_effort` for Claude.
_CLAUDE_EFFORTS = {
    "minimal": 1024,
    "low": 1024,
    "medium": 2048,
    "high": 4096,
    "xhigh": 8192,
    "max": 16384,
}


def sent_params(model: Model) -> dict[str, Any]:
    """Every setting sent beside the model's id, the messages and the streaming options.

    It may hold credentials (`extra_headers`): pass it through `recordable` before writing it.
    """
    params = {key: value for key, value in model.params.items() if key not in _ADDRESS_KEYS}
    if model.kind != "litellm" and isinstance(params.get("extra_body"), Mapping):
        # Merge it as the OpenAI SDK does. A server would ignore a key named `extra_body`.
        params.update(params.pop("extra_body"))
    _refuse_distortions(model, params)
    for key, value in _reasoning_params(model).items():
        if params.setdefault(key, value) != value:
            raise InputError(
                f"Model '{model.name}' sets its reasoning twice: also as `{key}` in `params`.",
                fix="Keep one of the two.",
            )
    return params


def chat_body(model: Model, params: Mapping[str, Any], request: Request) -> dict[str, Any]:
    """A chat request as it is posted. `params` are the model's `sent_params`."""
    body = {key: params[key] for key in params if key not in (*LIMIT_KEYS, "extra_headers")}
    messages = request.chat_messages
    body = {"model": model.id, **body, "messages": messages, limit_key(params): request.max_tokens}
    if request.response_format:
        body["response_format"] = request.response_format
    if model.stream and request.may_stream:
        return body | {"stream": True, "stream_options": {"include_usage": True}}
    return body | {"stream": False}


def budget(model: Model, task_default: int) -> int:
    """The output limit: the model's own, or else the task's plus room for reasoning."""
    params = sent_params(model)
    limits = [params[key] for key in LIMIT_KEYS if key in params]
    if model.max_tokens is not None:
        limits.append(model.max_tokens)
    if not limits:
        return with_room(model, task_default + max(model.reasoning_budget or 0, 0))
    if any(type(limit) is not int or limit < 1 for limit in limits):
        raise InputError(f"The output limit of model '{model.name}' must be a positive integer.")
    if len(set(limits)) > 1:
        raise InputError(
            f"Model '{model.name}' has different output limits: {limits}.",
            fix="Keep one of `max_tokens`, `params.max_tokens` and `params.max_completion_tokens`.",
        )
    return int(limits[0])


def with_room(model: Model, limit: int) -> int:
    """The limit, raised if a hosted provider would refuse it as not above its thinking budget."""
    params, thinking = sent_params(model), 0
    if isinstance(asked := params.get("thinking"), Mapping):
        thinking = asked["budget_tokens"] if type(asked.get("budget_tokens")) is int else 0
    elif model.kind == "litellm" and any(each in model.id for each in ("anthropic", "claude")):
        thinking = _CLAUDE_EFFORTS.get(str(params.get("reasoning_effort")), 0)
    return limit if limit > thinking else limit + thinking


def limit_key(params: Mapping[str, Any]) -> str:
    """The one name under which the output limit is sent."""
    return "max_completion_tokens" if "max_completion_tokens" in params else "max_tokens"


def extra_headers(model: Model) -> dict[str, str]:
    extra = model.params.get("extra_headers") or {}
    if not hasattr(extra, "items") or not all(f"{k}{v}".isprintable() for k, v in extra.items()):
        raise InputError(f"`extra_headers` of '{model.name}' must map names to one-line values.")
    return {str(name).title(): str(value) for name, value in extra.items()}


def base_url(model: Model) -> str | None:
    """Where requests go, credentials included; None when LiteLLM or the engine decides."""
    url = model.url or model.params.get("api_base") or model.params.get("base_url")
    return str(url) if url else None


def public_address(model: Model) -> str:
    """The base URL without credentials; empty when LiteLLM or the engine decides."""
    address = public_url(base_url(model) or "")
    return urlsplit(address)._replace(path=model.id).geturl() if model.kind == "http" else address


def _refuse_distortions(model: Model, params: Mapping[str, Any]) -> None:
    for key, value in params.items():
        if key in _FIXED and not (key == "stream" and value is True):
            reason = _FIXED[key]
        elif key == "response_format" and model.structured:
            reason = "`structured` sends each task's own schema under that name. Keep one."
        elif key == "n" and value != 1:
            reason = "One reply is scored for each item."
        elif model.kind == "litellm" and key in _DISTORTING and value:
            reason = "It would hide what was really sent, or who answered."
        else:
            continue
        raise InputError(f"Model '{model.name}' cannot set `{key}` in `params`.", fix=reason)


def _reasoning_params(model: Model) -> dict[str, Any]:
    params: dict[str, Any] = {}
    if model.reasoning_effort is not None:
        params["reasoning_effort"] = model.reasoning_effort
    tokens = model.reasoning_budget
    if tokens is None:
        return params
    if model.kind == "local":
        params[_LLAMA_CPP_BUDGET] = tokens
    elif model.kind == "url" or model.id.startswith(SELF_HOSTED):
        # There is no standard name, and each server ignores the other's.
        params |= {_VLLM_BUDGET: tokens, _LLAMA_CPP_BUDGET: tokens}
    elif params:
        raise InputError(
            f"Model '{model.name}' sets both `reasoning_effort` and `reasoning_budget`.",
            fix="LiteLLM turns both into one provider setting, so one would be lost. Keep one.",
        )
    elif tokens == 0:
        params["thinking"] = {"type": "disabled"}
    else:
        params["thinking"] = {"type": "enabled", "budget_tokens": tokens}
    return params


def deployment_changes(today: Model, earlier: list[Model]) -> dict[str, tuple[list[str], str]]:
    """For `about` and `address`, where runs recorded another: those values, and today's."""
    found = {}
    for key, (now, *before) in {
        "about": [each.about for each in (today, *earlier)],
        "address": [public_address(each) for each in (today, *earlier)],
    }.items():
        if others := sorted(set(before) - {"", now}):
            found[key] = others, now
    return found
