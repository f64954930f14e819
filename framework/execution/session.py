"""What one command's plans share: the workspace, its archive, a purse and someone watching."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractAsyncContextManager, AbstractContextManager, contextmanager
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from framework.analysis.evidence import Condition
from framework.archive.manifest import Manifest
from framework.archive.store import Archive
from framework.execution.spending import Purse
from framework.models.connect import connect
from framework.models.pricing import price_of
from framework.models.protocol import Client, Notify
from framework.scoring import Outcome
from framework.scoring.soundness import require_sound
from framework.spec.model import Model
from framework.spec.workspace import Workspace
from framework.synthesis.item import Item

Advance = Callable[[Outcome | None], None]  # None: a request that is not scored as it arrives
Stage = Callable[[str, int], AbstractContextManager[Advance]]

_TEMPLATE_TOKENS = 128


@contextmanager
def _unwatched(label: str, total: int) -> Iterator[Advance]:
    yield lambda outcome: None


@dataclass(eq=False)
class Session:
    workspace: Workspace
    notify: Notify = lambda message: None
    stage: Stage = _unwatched
    purse: Purse = field(default_factory=Purse)
    # Models that failed in a way that no later task of this command can get past.
    abandoned: dict[str, str] = field(default_factory=dict)

    @cached_property
    def archive(self) -> Archive:
        return Archive(self.workspace.runs)

    def connect(
        self, condition: Condition, slots: int, items: Iterable[Item]
    ) -> AbstractAsyncContextManager[Client]:
        """`items` are like those to come, and size the embedded engine's context."""
        model = condition.model
        context = 0
        if model.kind == "local":
            # No token is shorter than a byte; the margin is for longer items than these.
            longest = max(condition.hasher(item.messages)[1] for item in items)
            context = longest * 5 // 4 + condition.hasher.max_tokens + _TEMPLATE_TOKENS
        return connect(self.located(model), slots=slots, context_tokens=context, notify=self.notify)

    def located(self, model: Model) -> Model:
        """A `local` path is relative to the workspace, and is recorded as it was written."""
        path = self.workspace.root / model.id
        is_path = model.kind == "local" and (path.exists() or model.id.endswith(".gguf"))
        return replace(model, id=str(path)) if is_path and model.id[0] != "~" else model


def manifest_for(condition: Condition, items: int, **details: Any) -> Manifest:
    return Manifest(
        kind=condition.kind,
        task=condition.task.id,
        seed=condition.seed,
        noise=condition.noise,
        variant=condition.variant,
        model=replace(condition.model, price=price_of(condition.model)),
        max_tokens=condition.hasher.max_tokens,
        items=items,
        repeat=condition.repeat,
        data=condition.data.name if condition.data else None,
        **details,
    )


def require_sound_answers(condition: Condition, items: Iterable[Item]) -> None:
    """A task whose own answers cannot score correct would blame the model for them."""
    require_sound(condition.task, {item.index: item.answer for item in items})
