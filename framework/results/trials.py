"""Which items are new evidence, and whether a dataset has more of them to give."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property, lru_cache
from typing import NamedTuple

from framework.items.dataset import Dataset, generated
from framework.items.item import Item
from framework.items.maker import item_maker
from framework.scoring import Messages
from framework.spec.task import Task
from framework.targets.asking import Asker

Marks = tuple[int, ...]  # an item that shares any mark with an earlier one is no new trial
GIVEN_AWAY = -1  # marks an item that an example shows. No hash is -1, and it is seen from the start

_PLENTY = 500  # a generator that still gives this many new trials is taken to have no end
# A generator has run out after this many items with nothing new, or ten times its trials if more.
_DRY_ITEMS = 300


class Supply(NamedTuple):
    """All the trials that a dataset has."""

    trials: int
    items: int  # the `-n` that takes them all


def marks_of(dataset: Dataset, item: Item, asker: Asker | None = None) -> Marks:
    """With an `asker`, they are of what it sends, which may be more or less than the task's."""
    if dataset.name and (asker is None or asker.is_stock):
        return (item.index,)  # a repeated document was left out when the file was read
    messages: Messages = item.messages
    marks, pages = [], dataset.sheet(item) if dataset.name else None
    if asker and not asker.is_stock:
        messages = asker.request(item).messages
        marks += [GIVEN_AWAY] * asker.gives_away(item)
        if not asker.sees_text and dataset.is_paged(item):  # it is the pages that differ
            messages = item.messages
    marks.append(hash((*(each["content"] for each in messages), pages and pages.digest)))
    if dataset.counts_situations:
        marks.append(hash(repr(item.tags["situation"])))
    return tuple(marks)


def first_of_each(marks: Iterable[tuple[int, Marks]], seen: set[int]) -> list[int]:
    """The indexes of the items that are new evidence. Their marks are added to `seen`."""
    seen.add(GIVEN_AWAY)
    return [index for index, each in marks if _is_new(each, seen)]


class Trials:
    """The trials among the items up to the last one in `known`, whose marks are at hand."""

    def __init__(
        self, dataset: Dataset, known: Mapping[int, Marks], asker: Asker | None = None
    ) -> None:
        self._dataset, self._asker, self.reach = dataset, asker, max(known, default=-1) + 1
        self._seen: set[int] = set()
        marks = [known.get(index) or self._marks(index) for index in range(self.reach)]
        self.indexes = first_of_each(enumerate(marks), self._seen)
        self.given_away = sum(GIVEN_AWAY in each for each in marks)

    def in_order(self) -> Iterator[int]:
        """Every trial of the dataset, in the order that an evaluation takes them."""
        seen, found = set(self._seen), len(self.indexes)
        if (shuffled := self._dataset.shuffled) is not None:
            rest = ((index, self._marks(index)) for index in range(self.reach, len(shuffled)))
            yield from filter({*self.indexes, *first_of_each(rest, seen)}.__contains__, shuffled)
            return
        yield from self.indexes
        index, end = self.reach, max(self.indexes, default=-1) + 1
        while index - end < max(_DRY_ITEMS, 10 * found):
            if _is_new(self._marks(index), seen):
                yield index
                found, end = found + 1, index + 1
            index += 1

    @cached_property
    def supply(self) -> Supply | None:
        """What the dataset holds in all, or None if no end is in sight."""
        dataset, found = self._dataset, len(self.indexes)
        if dataset.name:
            return Supply(dataset.count(None) - (self.reach - found), dataset.count(None))
        if found == self.reach and not dataset.counts_situations:
            return None
        seen, index, end = set(self._seen), self.reach, max(self.indexes, default=-1) + 1
        while index - end < max(_DRY_ITEMS, 10 * found):
            if not self._is_known_at_once(index, seen) and _is_new(self._marks(index), seen):
                found, end = found + 1, index + 1
                if found - len(self.indexes) >= _PLENTY:
                    return None
            index += 1
        return Supply(found, end)

    def _is_known_at_once(self, index: int, seen: set[int]) -> bool:
        """Whether the item starts from a situation that was seen, so that it need not be made.

        A redraw may still give it a new one. That one is then found at a later item.
        """
        dataset = self._dataset
        return dataset.counts_situations and _first_mark(dataset.task, dataset.seed, index) in seen

    def _marks(self, index: int) -> Marks:
        dataset = self._dataset
        if self._asker and not self._asker.is_stock:
            return marks_of(dataset, dataset.item(index), self._asker)
        if dataset.name:
            return (index,)
        return _generated_marks(dataset.task, dataset.seed, dataset.noise, dataset.variant, index)


def _is_new(marks: Marks, seen: set[int]) -> bool:
    is_new = seen.isdisjoint(marks)
    seen.update(marks)
    return is_new


@lru_cache(maxsize=20_000)  # every model looks ahead over the same items
def _generated_marks(task: Task, seed: int, noise: int, variant: str, index: int) -> Marks:
    dataset = generated(task, seed, noise, variant)
    return marks_of(dataset, dataset.item(index))


@lru_cache(maxsize=20_000)
def _first_mark(task: Task, seed: int, index: int) -> int | None:
    situation = item_maker(task).first_situation(index, seed)
    return None if situation is None else hash(repr(situation))
