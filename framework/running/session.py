"""What the plans of one command share, and the runs that they start in the archive."""

import platform
from collections import defaultdict
from collections.abc import AsyncIterator, Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from functools import cache, cached_property
from itertools import islice
from typing import Any, Protocol

from framework.archive.format import Manifest
from framework.archive.store import UNFINISHED, Run
from framework.items.item import Item
from framework.items.own.documents import OwnDocuments
from framework.items.paper.press import Press
from framework.items.paper.sheet import LIBRARIES
from framework.reply import Notify
from framework.results.history import History
from framework.results.result import Condition
from framework.results.statistics import Interval
from framework.running.cost import CostLimit
from framework.scoring import Outcome, require_sound
from framework.spec.task import Task
from framework.spec.workspace import Workspace
from framework.targets.connections import Standing
from framework.targets.setup import Setup
from framework.words import phrase

BATCH = 200  # documents that are rendered at a time


class Advance(Protocol):
    def __call__(
        self, outcome: Outcome | None, bounds: Interval | None = None, left: int = 0, /
    ) -> None:
        """Count one request. None: it is not scored as it arrives.

        An evaluation adds its bounds, and the least number of requests that it has left.
        """


Progress = Callable[[str, int], AbstractContextManager[Advance]]  # takes a label and a total


@dataclass(eq=False)
class Session:
    workspace: Workspace
    notify: Notify
    progress: Progress
    cost_limit: CostLimit
    standings: dict[str, Standing] = field(default_factory=lambda: defaultdict(Standing))
    press: Press = field(default_factory=Press)

    @cached_property
    def history(self) -> History:
        return History(self.workspace)

    def setups(self, names: Iterable[str] = ()) -> list[Setup]:
        """The named entries of `models.yaml`, or all of them. A faulty one is refused."""
        setups = [self.history.listed[each.name] for each in self.workspace.select_models(names)]
        for setup in setups:
            setup.check()
        return setups

    async def render(self, conditions: Sequence[Condition], items: Iterable[Item]) -> None:
        """Render the pages that these items need, if any. No request may be in flight."""
        dataset = conditions[0].dataset
        orders = [order for item in items for n in conditions if (order := n.asker.order(item))]
        if lacking := self.press.lacking(orders):
            paper = phrase(f"paper.{'own' if dataset.name else dataset.paper}")
            self.notify(phrase("progress.rendering", n=len(lacking), paper=paper))
        if orders:
            private = self.history.archive.documents.folder if dataset.name else None
            await self.press.load(orders, private)

    async def batches(
        self,
        conditions: Sequence[Condition],
        indexes: Iterable[int],
        wanted: Callable[[], int],
    ) -> AsyncIterator[Iterator[int]]:
        """The indexes in batches whose pages are ready, each of the size that is then `wanted`.

        Rendering takes every core, so it is done between batches and never beside a request.
        """
        dataset, rest = conditions[0].dataset, iter(indexes)
        if not dataset.has_pages:
            yield rest
            return
        while batch := list(islice(rest, wanted())):
            await self.render(conditions, map(dataset.item, batch))
            yield iter(batch)

    def leave_out(self, task_id: str, error: Exception) -> None:
        self.notify(f"Left out: {error}")

    def start_run(self, condition: Condition, items: int, **details: Any) -> Run:
        """Make a run's folder. `details` are further fields of its manifest."""
        setup, dataset = condition.setup, condition.dataset
        renderers = LIBRARIES.values() if dataset.has_pages else ()
        if isinstance(dataset, OwnDocuments):
            self.history.archive.documents.keep(dataset.contents)
            details |= {"documents": dataset.contents.digest, "arguments": [*dataset.arguments]}
        manifest = Manifest(
            kind=condition.kind,
            task=condition.task.id,
            seed=dataset.seed,
            noise=dataset.noise,
            variant=dataset.variant,
            data=dataset.name,
            scored_fields=list(condition.task.scored_fields),
            paper=dataset.paper,
            model=setup.recorded_model(condition.task),
            sent=setup.recorded_params,
            settings=setup.settings_digest(condition.budget),
            max_tokens=condition.budget,
            items=items,
            repeat=condition.repeat,
            versions=_versions(setup.target.library, *renderers),
            **details,
        )
        marker = {UNFINISHED: ""} if manifest.timed or manifest.is_evaluation else {}
        return self.history.archive.create(manifest, marker)


def require_sound_items(task: Task, items: Iterable[Item]) -> None:
    require_sound(task, {item.index: item.answer for item in items})


@cache
def _versions(*libraries: str) -> dict[str, str]:
    from importlib import metadata

    found = {"python": platform.python_version()}
    for package in ("gyomu-bench", "jinja2", *libraries):
        try:
            found[package] = metadata.version(package)
        except metadata.PackageNotFoundError:
            found[package] = "unknown"
    return found
