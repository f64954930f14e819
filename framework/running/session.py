"""What the plans of one command share, and the runs that they start in the archive."""

import platform
from collections import defaultdict
from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from functools import cache, cached_property
from typing import Any, Protocol

from framework.archive.format import Manifest
from framework.archive.store import UNFINISHED, Run
from framework.items.item import Item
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

    @cached_property
    def history(self) -> History:
        return History(self.workspace)

    def setups(self, names: Iterable[str] = ()) -> list[Setup]:
        """The named entries of `models.yaml`, or all of them. A faulty one is refused."""
        setups = [self.history.listed[each.name] for each in self.workspace.select_models(names)]
        for setup in setups:
            setup.check()
        return setups

    def leave_out(self, task_id: str, error: Exception) -> None:
        self.notify(f"Left out: {error}")

    def start_run(self, condition: Condition, items: int, **details: Any) -> Run:
        """Make a run's folder. `details` are further fields of its manifest."""
        setup, dataset = condition.setup, condition.dataset
        manifest = Manifest(
            kind=condition.kind,
            task=condition.task.id,
            seed=dataset.seed,
            noise=dataset.noise,
            variant=dataset.variant,
            data=dataset.name,
            model=setup.recorded_model(condition.task),
            sent=setup.recorded_params,
            settings=setup.settings_digest(condition.budget),
            max_tokens=condition.budget,
            items=items,
            repeat=condition.repeat,
            versions=_versions(setup.target.library),
            **details,
        )
        marker = {UNFINISHED: ""} if manifest.level or manifest.is_evaluation else {}
        return self.history.archive.create(manifest, dataset.stored_files() | marker)


def require_sound_items(task: Task, items: Iterable[Item]) -> None:
    require_sound(task, {item.index: item.answer for item in items})


@cache
def _versions(library: str) -> dict[str, str]:
    from importlib import metadata

    found = {"python": platform.python_version()}
    for package in ("gyomu-bench", "jinja2", library):
        try:
            found[package] = metadata.version(package)
        except metadata.PackageNotFoundError:
            found[package] = "unknown"
    return found
