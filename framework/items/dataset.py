"""Datasets: where a run's items come from. A dataset knows nothing about models."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import product
from operator import itemgetter
from typing import Any, NamedTuple, Self

from framework.items.item import Item
from framework.items.maker import item_maker
from framework.items.paper.sheet import Pages, Sheet, describe
from framework.scoring import task_rule
from framework.spec.task import PAPERS, Paper, Task
from framework.words import listed, phrase

Fingerprint = Callable[[Item], str]
# Arguments: a record's index, its request hash, and how many of the first items to search.
Finder = Callable[[int, str, float], Item | None]

SAMPLED_ITEMS = 12
_FIRST_EXAMPLE = 720_720_000  # beyond `limits.INDEX`; a deal of up to 16 options starts there
_EXAMPLE_CHOICE = 24  # further items that are looked at for a label that is still missing


class DatasetKey(NamedTuple):
    """What tells one dataset of a task from another."""

    seed: int
    noise: int
    variant: str
    name: str | None
    paper: Paper

    @classmethod
    def of(cls, seed: int, noise: int, variant: str, name: str | None, paper: Paper) -> Self:
        """Own documents are the same under every seed."""
        return cls(0 if name else seed, noise, variant, name, paper)


@dataclass(frozen=True, eq=False)
class Dataset(ABC):
    """The items of one task. The fields identify the dataset in the archive."""

    task: Task
    seed: int
    noise: int
    variant: str
    name: str | None = None  # the file of a user's own documents; None if generated
    paper: Paper = field(default="text", kw_only=True)

    @property
    def key(self) -> DatasetKey:
        return DatasetKey.of(self.seed, self.noise, self.variant, self.name, self.paper)

    @property
    def title(self) -> str:
        """What a view calls own documents."""
        return self.name or ""

    @property
    def is_default(self) -> bool:
        """Whether these are the items that a pilot uses."""
        return self.has_default_items and not self.is_on_paper

    @property
    def has_default_items(self) -> bool:
        """The same, whether as text or on paper."""
        task = self.task
        default = (task.seed, task.noise, task.default_variant, None)
        return (self.seed, self.noise, self.variant, self.name) == default

    @property
    def is_on_paper(self) -> bool:
        return self.paper != "text"

    @property
    def has_pages(self) -> bool:
        """Whether any item comes as pages. Of own documents, only some may."""
        return self.is_on_paper

    def is_paged(self, item: Item) -> bool:
        return self.is_on_paper

    def sheet(self, item: Item) -> Pages | None:
        """What decides the item's pages, if it comes as pages."""
        return None

    @property
    def departures(self) -> list[str]:
        """Its file, fields, variant, noise level and paper, each unless it is the default."""
        found = [self.title] if self.name else []
        if fields := self.task.scored_fields:
            found.append(phrase("own.only", names=listed(fields)))
        found += [self.variant] * (self.variant != self.task.default_variant)
        found += [f"noise {self.noise}"] * (self.noise != self.task.noise and not self.name)
        return found + [self.paper] * (self.paper != "text")

    @property
    def counts_situations(self) -> bool:
        """Whether only the first item of each `situation` tag is new evidence."""
        return self.task.trials == "situation" and self.name is None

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

    @abstractmethod
    def inputs(self, item: Item) -> dict[str, Any]:
        """What the task's prompt shows besides the document: all that any setup may be given."""

    @abstractmethod
    def messages_about(self, item: Item, text: str) -> list[dict[str, str]]:
        """The item's prompt, with this text in the place of its document."""

    def specimens(self) -> list[Item]:
        """An item of each form that the dataset has: text, and pages."""
        return [self.item(0)]

    @property
    def shuffled(self) -> Sequence[int] | None:
        """The order in which the items are taken when only some are needed, if not by index."""
        return None


class Generated(Dataset):
    """The items that a task's generator makes. Their number has no limit."""

    def item(self, index: int) -> Item:
        return _item(self.task, index, self.seed, self.noise, self.variant)

    def count(self, asked: int | None) -> int:
        return asked or self.task.size or 0

    def sample(self, indexes: Sequence[int]) -> list[Item]:
        return [self.item(index) for index in indexes[:SAMPLED_ITEMS]]

    def inputs(self, item: Item) -> dict[str, Any]:
        if not item.inputs:
            return {}
        return _inputs(self.task, item.index, self.seed, self.variant, item.document)

    def messages_about(self, item: Item, text: str) -> list[dict[str, str]]:
        maker = item_maker(self.task)
        return maker.ask_again(maker.truth(item.index, self.seed), text, self.variant)

    def finder(self, fingerprint: Fingerprint) -> Finder:
        def find(index: int, request_hash: str, among: float) -> Item | None:
            if index >= among:
                return None
            item = self.item(index)
            return item if fingerprint(item) == request_hash else None

        return find


class OnPaper(Generated):
    """The same items and answers, with each document on pages."""

    def sheet(self, item: Item) -> Sheet:
        return describe(self.task, self.seed, item, self.paper)


def generated(
    task: Task,
    seed: int | None = None,
    noise: int | None = None,
    variant: str | None = None,
    paper: Paper = "text",
) -> Generated:
    """The task's generated items. A setting that is None takes the task's default."""
    task.require_generator()
    seed = task.seed if seed is None else seed
    noise = task.noise if noise is None else noise
    kind = Generated if paper == "text" else OnPaper
    return kind(task, seed, noise, task.variant(variant), paper=paper)


def each_generated(
    task: Task,
    seed: int | None,
    noise_levels: Sequence[int],
    variants: Sequence[str],
    papers: Sequence[Paper] = (),
) -> list[Dataset]:
    """One dataset for each variant, noise level and paper."""
    settings = product(variants or [task.default_variant], noise_levels or [task.noise])
    return [
        generated(task, seed, noise, variant, paper)
        for variant, noise in settings
        for paper in papers or PAPERS[:1]
    ]


def example_items(task: Task, variant: str, count: int) -> list[Item]:
    """Items at indexes that no command can ask for. Labels take turns among them."""
    dataset, has_labels = generated(task, variant=variant), bool(task_rule(task).labels)
    ranked, seen = [], Counter[str]()
    for at in range(count + _EXAMPLE_CHOICE * has_labels):
        item = dataset.item(_FIRST_EXAMPLE + at)
        seen[label := repr(item.answer)] += has_labels
        ranked.append((seen[label], item))
    return [item for _, item in sorted(ranked, key=itemgetter(0))[:count]]


@lru_cache(maxsize=4096)  # so that a sweep draws nothing while its clock runs
def _inputs(task: Task, index: int, seed: int, variant: str, document: str) -> dict[str, Any]:
    truth = item_maker(task).truth(index, seed)
    return item_maker(task).shown(document, truth.scope, variant, truth.draws)


@lru_cache(maxsize=256)  # every model gets the same items
def _item(task: Task, index: int, seed: int, noise: int, variant: str) -> Item:
    return item_maker(task).item(index, seed=seed, noise=noise, variant=variant)
