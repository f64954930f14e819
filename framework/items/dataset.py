"""Datasets: where a run's items come from. A dataset knows nothing about models."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import product

from framework.items.item import Item
from framework.items.maker import item_maker
from framework.spec.task import Task

Fingerprint = Callable[[Item], str]
# Arguments: a record's index, its request hash, and how many of the first items to search.
Finder = Callable[[int, str, float], Item | None]

SAMPLED_ITEMS = 12


@dataclass(frozen=True, eq=False)
class Dataset(ABC):
    """The items of one task. The fields identify the dataset in the archive."""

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
        """How many items a run takes when the user `asked` for a number. 0 if one is required."""

    @abstractmethod
    def sample(self, indexes: Sequence[int]) -> list[Item]:
        """A subset of these items, enough to check their answers and estimate their length."""

    @abstractmethod
    def finder(self, fingerprint: Fingerprint) -> Finder:
        """A function that returns the item of a record, or None if the record is stale."""

    def stored_files(self) -> dict[str, str]:
        """The files, by name, that a run must store so that these items can be made again."""
        return {}


class Generated(Dataset):
    """The items that a task's generator makes. Their number has no limit."""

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
    """The task's generated items. A setting that is None takes the task's default."""
    task.require_generator()
    seed = task.seed if seed is None else seed
    noise = task.noise if noise is None else noise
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
