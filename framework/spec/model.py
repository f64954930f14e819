"""One entry of `models.yaml`."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

ModelKind = Literal["url", "litellm", "local"]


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
    revision: str = ""  # tells apart deployments that get the very same requests
