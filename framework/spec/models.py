"""`models.yaml`: the models, and the thresholds that they are judged by."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from statistics import NormalDist
from typing import Any, Literal
from urllib.parse import urlsplit

from framework import limits
from framework.errors import InputError
from framework.spec.validation import validate
from framework.spec.yamlfile import YamlFile, read_yaml

ModelKind = Literal["url", "litellm", "local"]

# Greedy, so that a run on the embedded engine can be repeated.
_LOCAL_PARAMS = {"temperature": 0}
# Request settings that are often written one level too high.
_PARAMS = {
    *("temperature", "top_p", "top_k", "min_p", "seed", "stop", "logit_bias", "response_format"),
    *("frequency_penalty", "presence_penalty", "repetition_penalty", "repeat_penalty"),
    *("max_completion_tokens", "chat_template_kwargs", "thinking", "extra_body", "extra_headers"),
}


@dataclass(frozen=True, slots=True)
class Price:
    """US dollars for a million tokens."""

    input: float
    output: float

    def cost(self, prompt_tokens: float, completion_tokens: float) -> float:
        return (prompt_tokens * self.input + completion_tokens * self.output) / 1e6


@dataclass(frozen=True, slots=True)
class Model:
    """How to reach a model and what to send it. It never holds a key, only a variable's name."""

    name: str
    kind: ModelKind
    id: str  # the served name, the LiteLLM string, or a hub repository or .gguf path
    url: str | None = None  # for `litellm`, its api_base
    api_key_env: str | None = None
    max_tokens: int | None = None
    params: Mapping[str, Any] = field(default_factory=dict)
    reasoning_effort: str | None = None
    reasoning_budget: int | None = None
    about: str = ""
    price: Price | None = None
    timeout: float = 600.0  # seconds for one whole reply
    file: str | None = None  # for `local`: the .gguf file, on disk or within the repository
    revision: str = ""  # distinguishes deployments that get identical requests
    system_role: bool = True  # False folds the system text into the first user turn
    stream: bool = True
    restart_wait: float = 300.0  # seconds to wait for a server that answered and then stopped


@dataclass(frozen=True, slots=True)
class Thresholds:
    items: int = 12
    follow_up: int = 48
    confidence: float = 0.95
    floor: float = 0.50
    ceiling: float = 0.95
    target: float = 0.95


@dataclass(frozen=True, slots=True)
class ModelFile:
    models: dict[str, Model]
    thresholds: Thresholds = field(default_factory=Thresholds)


DEFAULT_MODELS = {
    name: Model(name, "local", f"HuggingFaceTB/SmolLM2-{size}-Instruct", params=_LOCAL_PARAMS)
    for name, size in (("smollm2-135m", "135M"), ("smollm2-360m", "360M"), ("smollm2-1.7b", "1.7B"))
}


def read_models(path: Path) -> ModelFile:
    file = read_yaml(path)
    _refuse_misplaced(file)
    validate(file, "models.schema.json")
    models = {str(name): _model(file, name, entry) for name, entry in file.data["models"].items()}
    given = file.data.get("thresholds", {})
    counts = {key: int(given[key]) for key in ("items", "follow_up") if key in given}
    thresholds = Thresholds(**given | counts)
    if thresholds.floor >= thresholds.ceiling:
        problem = f"the floor ({thresholds.floor}) must be below the ceiling ({thresholds.ceiling})"
        raise InputError(problem, file.place(("thresholds",)))
    # A perfect pilot goes on until its Wilson interval is above the ceiling.
    z = NormalDist().inv_cdf((1 - thresholds.confidence) / 2)
    if thresholds.follow_up and z * z * thresholds.ceiling > limits.ITEMS * (
        1 - thresholds.ceiling
    ):
        problem = f"a perfect pilot would need over {limits.ITEMS:,} items to pass this ceiling"
        raise InputError(problem, file.place(("thresholds",)), "Lower it, or set follow_up: 0.")
    return ModelFile(models, thresholds)


def _refuse_misplaced(file: YamlFile) -> None:
    """Refuse an API key in the file, and request settings written outside `params`."""
    models = file.data.get("models") if isinstance(file.data, dict) else None
    if not isinstance(models, dict):
        return
    for name, entry in models.items():
        if not isinstance(entry, dict):
            continue
        params = entry.get("params")
        for holder, keys in ((entry, ()), (params, ("params",))):  # params go into the records
            if isinstance(holder, dict) and "api_key" in holder:
                fix = "Put the key in an environment variable and name it in 'api_key_env'."
                place = file.place(("models", name, *keys, "api_key"))
                raise InputError("a key does not belong in this file", place, fix)
        for key in entry:
            if key in _PARAMS:
                fix = f"Put it under 'params', which go to the server: params: {{{key}: …}}."
                raise InputError(f"unknown key '{key}'", file.place(("models", name, key)), fix)


def _model(file: YamlFile, name: Any, entry: dict[str, Any]) -> Model:
    def refuse(key: str, problem: str, fix: str = "") -> InputError:
        return InputError(f"model '{name}' {problem}", file.place(("models", name, key)), fix)

    kinds = [kind for kind in ("url", "litellm", "local") if kind in entry]
    if len(kinds) != 1:
        fix = "To send LiteLLM to your own server, use 'api_base'." if kinds else ""
        raise refuse("", "needs exactly one of 'url', 'litellm' and 'local'", fix)
    kind: Any = kinds[0]
    for key, owner in (("model", "url"), ("api_base", "litellm"), ("file", "local")):
        if key in entry and kind != owner:
            raise refuse(key, f"has '{key}', which goes with '{owner}' only")
    if kind == "url" and "model" not in entry:
        raise refuse("url", "lacks 'model'", "Add the name that the server knows it by.")
    url_key = "url" if kind == "url" else "api_base"
    if url_key in entry and not _is_http(entry[url_key]):
        raise refuse(url_key, "has no usable address", "Write it like http://127.0.0.1:8000/v1.")
    params = entry.get("params") or {}
    counts = {key: int(entry[key]) for key in ("max_tokens", "reasoning_budget") if key in entry}
    if kind == "local":
        params = _LOCAL_PARAMS | params
    return Model(
        name=str(name),
        kind=kind,
        id=entry["model" if kind == "url" else kind],
        url=entry.get(url_key),
        api_key_env=entry.get("api_key_env"),
        max_tokens=counts.get("max_tokens"),
        params=params,
        reasoning_effort=entry.get("reasoning_effort"),
        reasoning_budget=counts.get("reasoning_budget"),
        about=str(entry.get("about", "")),
        price=Price(**entry["price"]) if "price" in entry else None,
        timeout=float(entry.get("timeout", 600)),
        file=entry.get("file"),
        revision=str(entry.get("revision", "")),
        system_role=entry.get("system_role", True),
        stream=entry.get("stream", True),
        restart_wait=float(entry.get("restart_wait", 300)),
    )


def _is_http(url: str) -> bool:
    try:
        parts = urlsplit(url)
        is_whole = bool(parts.hostname) and parts.port != 0 and len(url.split()) == 1
        return parts.scheme in ("http", "https") and is_whole and url == url.strip()
    except ValueError:
        return False
