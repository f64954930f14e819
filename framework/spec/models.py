"""`models.yaml`: the models, and the thresholds that they are judged by."""

import os
import re
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from itertools import takewhile
from pathlib import Path
from statistics import NormalDist
from typing import Any, Literal
from urllib.parse import parse_qsl, urlsplit

from framework import limits
from framework.errors import InputError, Place, in_words, shorten, suggest
from framework.spec.validation import validate
from framework.spec.yamlfile import Keys, YamlFile, read_yaml

# `supplied` is no entry of the file: it marks replies that were made elsewhere.
ModelKind = Literal["url", "litellm", "local", "command", "http", "supplied"]

PAGE_FILE = "{file}"  # in the arguments of `ocr`

_CHAT = ("url", "litellm", "local")
_KINDS = (*_CHAT, "command", "http")
_SERVICE_KEYS = ("body", "reply", "error", "api_key_header")
# The keys that go with some kinds only.
_OWNERS: dict[str, tuple[str, ...]] = {
    "model": ("url",),
    "api_base": ("litellm",),
    "file": ("local",),
    **dict.fromkeys((*_SERVICE_KEYS, "headers"), ("http",)),
    **dict.fromkeys(("max_tokens", "reasoning_effort", "reasoning_budget", "structured"), _CHAT),
}
_TOKEN = re.compile(r"(?=[\w-]*\d)[\w-]{20,}")  # in a path, as a webhook has it
_PLAIN_WORD = re.compile(r"[^-][^=@?]*")  # not an option or an address, which may hold a secret
_PROMPT_SCHEMA = (
    *("properties", "models", "additionalProperties"),
    *("properties", "prompts", "additionalProperties"),
)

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
    """US dollars for a million tokens, and for each request."""

    input: float = 0
    output: float = 0
    request: float = 0

    @property
    def is_by_request(self) -> bool:
        """Whether the cost is known without any count of tokens."""
        return bool(self.request) and not (self.input or self.output)

    def cost(self, prompt_tokens: float, completion_tokens: float, requests: int = 1) -> float:
        for_tokens = (prompt_tokens * self.input + completion_tokens * self.output) / 1e6
        return for_tokens + requests * self.request


@dataclass(frozen=True, slots=True)
class Model:
    """How to reach a model and what to send it. It never holds a key, only a variable's name."""

    name: str
    kind: ModelKind
    id: str  # a served name, LiteLLM string, hub repository, .gguf path, program or URL path
    url: str | None = None  # for `litellm`, its api_base
    api_key_env: str | None = None
    max_tokens: int | None = None
    # For `command` it holds `argv`, and for `http` the keys that make and read a request.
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
    structured: bool = False  # each task's schema is sent as `response_format`
    examples: int = 0
    prompts: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)  # by task
    ocr: Mapping[str, Any] = field(default_factory=dict)  # as the `params` of a command

    @property
    def is_chat(self) -> bool:
        return self.kind in _CHAT

    @property
    def is_supplied(self) -> bool:
        return self.kind == "supplied"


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
    file: YamlFile | None = None
    prompt_files: Mapping[Keys, YamlFile] = field(default_factory=dict)  # by the keys that name one

    def place(self, name: str, keys: Keys, text_line: int | None = None) -> Place | None:
        """Where an entry's value at `keys` is written, which may be in a prompt's own file."""
        if self.file is None:
            return None
        written = next(each for each in self.file.data["models"] if str(each) == name)
        keys = ("models", written, *keys)
        if own := self.prompt_files.get(keys[:4]):
            return own.place(keys[4:], text_line)
        return self.file.place(keys, text_line)


DEFAULT_MODELS = {
    name: Model(name, "local", f"HuggingFaceTB/SmolLM2-{size}-Instruct", params=_LOCAL_PARAMS)
    for name, size in (("smollm2-135m", "135M"), ("smollm2-360m", "360M"), ("smollm2-1.7b", "1.7B"))
}


def require_name(name: str, option: str) -> None:
    """Refuse a name that `--model` could not give."""
    if not (name.isprintable() and re.fullmatch(r"(?! )[^,，、@]+(?<! )", name)):
        raise InputError(f"{name!r} is no name", fix=f"Give {option} a name with no comma or @.")


def read_models(path: Path, task_ids: Callable[[], Collection[str]] = tuple) -> ModelFile:
    file = read_yaml(path)
    _refuse_misplaced(file)
    validate(file, "models.schema.json")
    models, prompt_files = {}, dict[Keys, YamlFile]()
    for name, entry in file.data["models"].items():
        prompts = {}
        for task_id, prompt in entry.get("prompts", {}).items():
            keys = ("models", name, "prompts", task_id)
            if task_id not in task_ids():
                problem = f"model '{name}' has a prompt for the unknown task '{task_id}'"
                raise InputError(problem, file.place(keys), suggest(str(task_id), task_ids()))
            if isinstance(prompt, str):
                prompt_files[keys] = _prompt_file(prompt, file.place(keys))
            prompts[task_id] = prompt_files[keys].data if keys in prompt_files else prompt
        models[str(name)] = _model(file, name, entry, prompts)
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
    return ModelFile(models, thresholds, file, prompt_files)


def _prompt_file(name: str, named_at: Place) -> YamlFile:
    path = named_at.path.parent / os.path.expanduser(name)  # noqa: PTH111 (Path's may raise)
    if not os.path.isfile(path):  # noqa: PTH113 (is_file raises on a long name)
        fix = "Its path starts at the folder of this file. To write a prompt here, use {user: …}."
        raise InputError(f"there is no prompt file '{shorten(name, 80)}'", named_at, fix)
    if path.suffix.lower() not in (".yaml", ".yml", ".json"):
        fix = "Put its text into a .yaml file, indented under `system: |`."
        raise InputError(f"the prompt file '{name}' is not YAML", named_at, fix)
    file = read_yaml(path)
    if not isinstance(file.data, dict):
        fix = "Give it the keys system, user and examples, or some of them."
        raise InputError("a prompt file must be a mapping", file.place(), fix)
    validate(file, "models.schema.json", _PROMPT_SCHEMA)
    return file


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


def _model(file: YamlFile, name: Any, entry: dict[str, Any], prompts: dict[str, Any]) -> Model:
    def refuse(key: str, problem: str, fix: str = "") -> InputError:
        return InputError(f"model '{name}' {problem}", file.place(("models", name, key)), fix)

    kinds = [kind for kind in _KINDS if kind in entry]
    if len(kinds) != 1:
        is_proxied = {"url", "litellm"} <= set(kinds)
        fix = "To send LiteLLM to your own server, use 'api_base'." if is_proxied else ""
        raise refuse("", f"needs exactly one of {in_words([*map(repr, _KINDS)])}", fix)
    kind: Any = kinds[0]
    for key, owners in _OWNERS.items():
        if key in entry and kind not in owners:
            named = in_words([*map(repr, owners)], "or")
            raise refuse(key, f"has '{key}', which goes with {named} only")
    if kind == "url" and "model" not in entry:
        raise refuse("url", "lacks 'model'", "Add the name that the server knows it by.")
    if kind == "http" and "body" not in entry:
        raise refuse("http", "lacks 'body'", 'Add what to send: body: {text: "{{ document }}"}.')
    if kind == "http" and "messages" not in str(entry["body"]):
        for key in filter(entry.get, ("prompts", "examples")):
            fix = 'Send them as "{{ messages }}" in the body, or remove this.'
            raise refuse(key, f"has '{key}', but its body holds no messages", fix)
    if "ocr" in entry and not any(PAGE_FILE in str(each) for each in entry["ocr"][1:]):
        fix = f'Write "{PAGE_FILE}" where the page goes: [tesseract, "{PAGE_FILE}", "-", -l, jpn].'
        raise refuse("ocr", "would give its OCR program no page", fix)
    url_key = kind if kind in ("url", "http") else "api_base"
    if url_key in entry and not is_http(entry[url_key]):
        raise refuse(url_key, "has no usable address", "Write it like http://127.0.0.1:8000/v1.")
    params = entry.get("params") or {}
    if kind not in _CHAT and params.keys() - ({"extra_headers"} if kind == "http" else set()):
        where = "'body'" if kind == "http" else "the command's arguments"
        raise refuse("params", "has 'params', which go to a chat model", f"Put them in {where}.")
    counts = {key: int(entry[key]) for key in ("max_tokens", "reasoning_budget") if key in entry}
    model_id = entry["model" if kind == "url" else kind]
    if kind == "local":
        params = _LOCAL_PARAMS | params
    elif kind == "command":
        params = {"argv": list(map(str, model_id))}
        model_id = " ".join(takewhile(_PLAIN_WORD.fullmatch, params["argv"][:2]))
    elif kind == "http":
        params, model_id = _service_params(entry), _TOKEN.sub("***", urlsplit(model_id).path)
    return Model(
        name=str(name),
        kind=kind,
        id=model_id,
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
        structured=entry.get("structured", False),
        examples=int(entry.get("examples", 0)),
        prompts=prompts,
        ocr={"argv": list(map(str, entry["ocr"]))} if "ocr" in entry else {},
    )


def _service_params(entry: Mapping[str, Any]) -> dict[str, Any]:
    """All that decides a service's reply, under the names by which secrets are masked."""
    params = {key: entry[key] for key in _SERVICE_KEYS if key in entry}
    params |= entry.get("params") or {}
    if "headers" in entry:
        params["extra_headers"] = entry["headers"]
    if tokens := _TOKEN.findall(urlsplit(entry["http"]).path):
        params["secret_path"] = tokens
    if query := urlsplit(entry["http"]).query:
        params["query"] = dict(parse_qsl(query, keep_blank_values=True))
    return params


def is_http(url: str) -> bool:
    try:
        parts = urlsplit(url)
        is_whole = bool(parts.hostname) and parts.port != 0 and len(url.split()) == 1
        return parts.scheme in ("http", "https") and is_whole and url == url.strip()
    except ValueError:
        return False
