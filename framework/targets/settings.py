"""Turns a model's entry into request settings. It imports no HTTP library, to load quickly."""

import json
import re
from collections.abc import Mapping
from hashlib import sha256
from typing import Any
from urllib.parse import urlsplit, urlunsplit

from framework.errors import InputError
from framework.spec.models import Model

MASK = "***"
_DIGEST = re.compile(r" \(digest [0-9a-f]{4}\)$")  # too short to give a secret away
LIMIT_KEYS = ("max_completion_tokens", "max_tokens")

# These say where a request goes and who sends it, not what is asked.
_ADDRESS_KEYS = ("api_base", "base_url", "api_key")
_FIXED = {
    "model": "The model is named beside `params`, not inside it.",
    "messages": "The task supplies the messages.",
    "stream": "Replies are always streamed, so that the first token can be timed.",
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
_CREDENTIAL_NAME = re.compile(
    r"secret|password|credential|authorization|cookie|signature|access[-_]?key"
    r"|(?<!cache)(^|[-_]|api)key$|(?<!eos)(?<!bos)(?<!pad)(?<!stop)(^|[-_])(token|auth)$",
    re.IGNORECASE,
)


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


def budget(model: Model, task_default: int) -> int:
    """The output limit: the model's own, or else the task's plus `reasoning_budget`."""
    params = sent_params(model)
    limits = [params[key] for key in LIMIT_KEYS if key in params]
    if model.max_tokens is not None:
        limits.append(model.max_tokens)
    if not limits:
        return task_default + max(model.reasoning_budget or 0, 0)
    if any(type(limit) is not int or limit < 1 for limit in limits):
        raise InputError(f"The output limit of model '{model.name}' must be a positive integer.")
    if len(set(limits)) > 1:
        raise InputError(
            f"Model '{model.name}' has different output limits: {limits}.",
            fix="Keep one of `max_tokens`, `params.max_tokens` and `params.max_completion_tokens`.",
        )
    return int(limits[0])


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


def public_url(url: str) -> str:
    """The URL without user, password, query or fragment."""
    try:
        parts = urlsplit(url)
    except ValueError:
        return MASK
    return urlunsplit((parts.scheme, parts.netloc.rpartition("@")[2], parts.path, "", ""))


def public_address(model: Model) -> str:
    """The base URL without credentials; empty when LiteLLM or the engine decides."""
    return public_url(base_url(model) or "")


def is_credential(name: object) -> bool:
    return bool(_CREDENTIAL_NAME.search(str(name)))


def recordable(params: Mapping[str, Any]) -> dict[str, Any]:
    """A copy that is safe to record: credentials are masked at any depth.

    The request hash is of this copy, and a name only suggests a secret. So a masked value keeps a
    digest, except where keys belong: there a new key must not make the replies stale.
    """

    def is_for_keys(name: object, value: Any) -> bool:
        if is_credential(name):
            return not isinstance(value, int | float)
        return isinstance(value, str) or str(name).endswith(("headers", "query"))

    return {name: _masked(name, each, not is_for_keys(name, each)) for name, each in params.items()}


def agrees(recorded: Any, current: Any) -> bool:
    """Whether recorded settings are the current ones, as far as their masks let one see."""
    if isinstance(recorded, dict) and isinstance(current, dict):
        same_keys = recorded.keys() == current.keys()
        return same_keys and all(agrees(recorded[key], current[key]) for key in current)
    if isinstance(recorded, list) and isinstance(current, list):
        return len(recorded) == len(current) and all(map(agrees, recorded, current))
    if isinstance(current, str) and recorded == _DIGEST.sub("", current):
        return True
    return (type(recorded), recorded) == (type(current), current)


def _masked(name: object, value: Any, with_digest: bool) -> Any:
    if is_credential(name) and value is not None:
        shown = MASK
    elif isinstance(value, Mapping):
        return {key: _masked(key, each, with_digest) for key, each in value.items()}
    elif isinstance(value, list | tuple):
        return [_masked("", each, with_digest) for each in value]
    elif isinstance(value, str) and value.startswith(("http://", "https://")):
        shown = public_url(_DIGEST.sub("", value))
    else:
        return value
    if isinstance(value, str) and _DIGEST.sub("", value) == shown:
        return value  # it hides nothing, or was read from a record
    if not with_digest:
        return shown
    digest = sha256(json.dumps(json.loads(json.dumps(value)), sort_keys=True).encode())
    return f"{shown} (digest {digest.hexdigest()[:4]})"


def _refuse_distortions(model: Model, params: Mapping[str, Any]) -> None:
    for key, value in params.items():
        if key in _FIXED and not (key == "stream" and value is True):
            reason = _FIXED[key]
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
