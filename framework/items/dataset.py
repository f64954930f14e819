"""Where items come from. A dataset knows nothing about models."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import product

from framework.items.item import Item
from framework.items.maker import item_maker
from framework.spec.task import Task

Fingerprint = Callable[[Item], str]
# Takes a record's index and request hash, and a number of items to look among.
Finder = Callable[[int, str, float], Item | None]

SAMPLED_ITEMS = 12


@dataclass(frozen=True, eq=False)
class Dataset(ABC):
    """The items of one task. The fields are those by which the archive knows a dataset."""

    task: Task
    seed: int
    noise: int
    variant: str
    name: str | None = None  # the file of a user's own documents; None if generated

    @property
    def is_default(self) -> bool:
        """Whether these are the items that a pilot uses."""
        task = self.task
        default = (task.seed, task.noise, task.default_variant, None)
        return (self.seed, self.noise, self.variant, self.name) == default

    @abstractmethod
    def item(self, index: int) -> Item: ...

    @abstractmethod
    def count(self, asked: int | None) -> int:
        """How many items a run takes when `asked` for so many. 0 if a number must be given."""

    @abstractmethod
    def sample(self, indexes: Sequence[int]) -> list[Item]:
        """Enough of these items to check their answers and to see how long they get."""

    @abstractmethod
    def finder(self, fingerprint: Fingerprint) -> Finder:
        """A function that finds the item that a record answers, or None if the record is stale."""

    def stored_files(self) -> dict[str, str]:
        """What a run must keep beside its records so that these items can be made again."""
        return {}


class Generated(Dataset):
    """The items that a task's generator makes. There is no last one."""

    def item(self, index: int) -> Item:
        return _item(self.task, index, self.seed, self.noise, self.variant)

    def count(self, asked: int | None) -> int:
        return asked or self.task.size or 0

    def sample(self, indexes: Sequence[int]) -> list[Item]:
        return [self.item(index) for index in indexes[:SAMPLED_ITEMS]]

    def finder(self, fingerprint: Fingerprint) -> Finder:
        def find(index: int, request_hash: str, among: float) -> Item | None:
            if index >= among:
                return None
            item = self.item(index)
            return item if fingerprint(item) == request_hash else None

        return find


def generated(
    task: Task, seed: int | None = None, noise: int | None = None, variant: str | None = None
) -> Generated:
    """The task's generated items. A setting that is left out is the task's own."""
    task.require_generator()
    seed, noise = task.seed if seed is None else seed, task.noise if noise is None else noise
    return Generated(task, seed, noise, task.variant(variant))


def each_generated(
    task: Task, seed: int | None, noise_levels: Sequence[int], variants: Sequence[str]
) -> list[Dataset]:
    """One dataset for each variant and noise level."""
    settings = product(variants or [task.default_variant], noise_levels or [task.noise])
    return [generated(task, seed, noise, variant) for variant, noise in settings]


@lru_cache(maxsize=256)  # every model gets the same items
def _item(task: Task, index: int, seed: int, noise: int, variant: str) -> Item:
    return item_maker(task).item(index, seed=seed, noise=noise, variant=variant)
