"""The setup under test: one entry of `models.yaml`. It knows no item: see `asking`."""

import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass, replace
from functools import cached_property
from hashlib import sha256
from importlib import import_module
from pathlib import Path
from typing import Any, Literal

from framework.errors import Place
from framework.reply import Client, Notify, Request
from framework.spec.models import Model, ModelFile, ModelKind, Price
from framework.spec.task import Task
from framework.spec.workspace import Workspace
from framework.spec.yamlfile import Keys
from framework.targets.connections import Standing, allow_connections
from framework.targets.masking import agrees, hashed, recordable
from framework.targets.pricing import price_of
from framework.targets.program import file_digests, find_program
from framework.targets.settings import budget, public_address, sent_params, with_room

_TEMPLATE_TOKENS = 128  # what a chat template adds to a prompt, at most


@dataclass(frozen=True, slots=True)
class Target:
    """One way of reaching a model."""

    module: str  # has an `OpenClient` named `open_client`; slow to import, so loaded on use
    library: str  # the package whose version is recorded
    without_price: Literal["free", "unknown", "billed"]  # what to assume about its cost
    may_restart: bool = True  # someone else runs the server, and may bring it back


_TARGETS: dict[ModelKind, Target] = {
    "url": Target("framework.targets.openai", "aiohttp", "unknown"),
    "litellm": Target("framework.targets.litellm", "litellm", "billed"),
    "local": Target("framework.targets.local", "xllamacpp", "free", may_restart=False),
    "command": Target("framework.targets.command", "psutil", "unknown", may_restart=False),
    "http": Target("framework.targets.http", "aiohttp", "unknown"),
    "supplied": Target("", "gyomu-bench", "unknown"),  # never connected to
}


@dataclass(frozen=True, slots=True)
class ClientNeeds:
    """What a client needs to open. Only a target that starts its own server uses the context."""

    root: Path  # relative paths start here
    slots: int
    context_tokens: int  # of each slot: prompt and reply
    notify: Notify
    standing: Standing


OpenClient = Callable[[Model, ClientNeeds], AbstractAsyncContextManager[Client]]


class Setup:
    """Fingerprints requests, and connects."""

    def __init__(self, model: Model, root: Path = Path(), file: ModelFile | None = None) -> None:
        self.model, self.name, self.root, self._file = model, model.name, root, file
        self._budgets: dict[int, int] = {}
        self._digests: dict[tuple[int, bool], Any] = {}

    @property
    def target(self) -> Target:
        return _TARGETS[self.model.kind]

    @cached_property
    def price(self) -> Price | None:
        return price_of(self.model)

    @property
    def may_cost(self) -> bool:
        if self.price is None:
            return self.target.without_price == "billed"
        return self.price.cost(1, 1) > 0

    @cached_property
    def ocr(self) -> "Setup | None":
        """Its OCR program, which is run and fingerprinted like any command."""
        if not (params := self.model.ocr):
            return None
        program = Model(self.name, "command", params["argv"][0], params=params)
        return Setup(replace(program, timeout=self.model.timeout), self.root)

    def check(self) -> None:
        """Refuse settings that contradict each other or would distort a measurement."""
        budget(self.model, 1)
        if self.model.kind == "command":
            find_program(self.model, self.root, self.place(("command",)))
        elif self.model.kind == "http":
            import_module(self.target.module).expressions(self.model, self.place)

    def place(self, keys: Keys, text_line: int | None = None) -> Place | None:
        """Where one of its values is written. None if it is known only from the archive."""
        return self._file.place(self.name, keys, text_line) if self._file else None

    def budget(self, task: Task) -> int:
        """The output limit in tokens."""
        if task.max_tokens not in self._budgets:
            self._budgets[task.max_tokens] = budget(self.model, task.max_tokens)
        return self._budgets[task.max_tokens]

    def messages(self, written: Sequence[Mapping[str, str]]) -> Sequence[Mapping[str, str]]:
        """The messages in the form that this model takes."""
        return written if self.model.system_role else without_system_role(written)

    def fingerprint(self, request: Request) -> str:
        """Hash all that decides the reply, with the settings as a manifest holds them.

        Stored records depend on it, so it must not change.
        """
        return self._hash(request, masked=True)

    def request_hashes(self, request: Request) -> tuple[str, str | None]:
        """A record's `request_hash`, and its fingerprint if masking a header makes that differ."""
        if self._hashed_params is self.recorded_params:
            return self.fingerprint(request), None
        return self._hash(request, masked=False), self.fingerprint(request)

    def settings_digest(self, max_tokens: int) -> str:
        """The part of the fingerprint that does not depend on the item."""
        return str(self._settings_hash(max_tokens, masked=True).hexdigest()[:32])

    def _hash(self, request: Request, masked: bool) -> str:
        digest = self._settings_hash(request.max_tokens, masked).copy()
        for message in request.messages:
            content = message["content"].encode("utf-8", "surrogatepass")
            digest.update(f"\0{message['role']}\0{len(content)}\0".encode() + content)
        if request.response_format:  # in its own order, which decides the order of the fields
            digest.update(f"\0format\0{json.dumps(request.response_format)}".encode())
        if request.paper:
            digest.update(f"\0paper\0{request.paper}".encode())
        return str(digest.hexdigest()[:32])

    def _settings_hash(self, max_tokens: int, masked: bool) -> Any:
        if (key := (max_tokens, masked)) not in self._digests:
            model, params = self.model, self.recorded_params if masked else self._hashed_params
            settings = [model.id, model.file, params, max_tokens if model.is_chat else model.kind]
            if model.revision:
                settings.append(model.revision)
            if model.is_chat and not model.stream:
                settings.append({"stream": False})
            settings = json.loads(json.dumps(settings))  # as read from a manifest: keys are text
            self._digests[key] = sha256(json.dumps(settings, sort_keys=True).encode())
        return self._digests[key]

    @cached_property
    def recorded_params(self) -> Mapping[str, Any]:
        """The settings that are sent with each request, with headers and credentials masked."""
        return recordable(self._params)

    @cached_property
    def _params(self) -> Mapping[str, Any]:
        params = sent_params(self.model)
        if self.model.kind == "command" and "files" not in params:  # a recorded entry has them
            params["files"] = file_digests(self.model, self.root)
        return params

    @cached_property
    def _hashed_params(self) -> Mapping[str, Any]:
        params = hashed(self._params)
        return self.recorded_params if params == self.recorded_params else params

    def as_recorded(self, task: Task, sent: Mapping[str, Any], limit: int) -> "Setup":
        """This setup as a run hashed it, if that run's entry was the same as today's.

        An earlier release masked less, and left no room for a provider's thinking budget.
        """
        current = json.loads(json.dumps(self.recorded_params))
        if (sent, limit) == (current, self.budget(task)) or not agrees(recordable(sent), current):
            return self
        earlier = Setup(self.model, self.root, self._file)
        earlier.recorded_params = sent
        if limit == task.max_tokens and with_room(self.model, limit) == self.budget(task):
            earlier._budgets[limit] = limit
        return earlier

    def recorded_model(self, task: Task) -> Model:
        """The entry with today's price, this task's prompt and no credential, safe to record."""
        model = self.model
        return replace(
            model,
            prompts={key: each for key, each in model.prompts.items() if key == task.id},
            url=public_address(self.model) or None,
            api_key_env=None,  # a key pasted here by mistake must not be recorded
            params=recordable(model.params) if model.is_chat else self.recorded_params,
            price=self.price,
            ocr=self.ocr.recorded_params if self.ocr else {},
        )

    def connect(
        self,
        *,
        slots: int = 1,
        context_tokens: int = 4096,
        notify: Notify = lambda message: None,
        standing: Standing | None = None,
    ) -> AbstractAsyncContextManager[Client]:
        """Open a client. This may take long: to import LiteLLM, or to download and load a model."""
        self.check()
        allow_connections(slots)
        needs = ClientNeeds(self.root, slots, context_tokens, notify, standing or Standing())
        open_client: OpenClient = import_module(self.target.module).open_client
        return open_client(self.model, needs)


def workspace_setups(workspace: Workspace) -> dict[str, Setup]:
    file = workspace.model_file
    return {name: Setup(model, workspace.root, file) for name, model in file.models.items()}


def without_system_role(messages: Sequence[Mapping[str, str]]) -> list[Mapping[str, str]]:
    """The messages with the system text at the start of the first user turn."""
    system = [each["content"] for each in messages if each["role"] == "system"]
    turns = [each for each in messages if each["role"] != "system"]
    first = next(at for at, each in enumerate(turns) if each["role"] == "user")
    turns[first] = {"role": "user", "content": "\n\n".join([*system, turns[first]["content"]])}
    return turns


def context_for(requests: Iterable[Request]) -> int:
    """Enough tokens of context for these requests, and for others a quarter longer."""
    # No token is shorter than a byte.
    return _TEMPLATE_TOKENS + max(each.prompt_bytes * 5 // 4 + each.max_tokens for each in requests)
