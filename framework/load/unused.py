"""Items that a model has never been sent. A repeated prompt would time the server's cache."""

import math
from collections.abc import Iterator
from itertools import count, cycle, islice
from operator import itemgetter

from framework.errors import InputError
from framework.items.item import Item
from framework.items.own.documents import OwnDocuments
from framework.results.history import History
from framework.results.result import Condition
from framework.results.state import follow_up_counts
from framework.running.cost import Estimate, estimate

_DUPLICATES_IN_A_ROW = 500


class Unused:
    """Hands out each item once, also where several jobs of one model share a task."""

    def __init__(self, history: History, reuse: bool) -> None:
        """With `reuse`, own documents that the model has seen follow those that it has not."""
        self._history, self._reuse = history, reuse
        self._generated: dict[str, tuple[Iterator[int], set[int]]] = {}  # by task
        self._last_sent: dict[str, dict[str, float]] = {}  # by task and document
        self._turns = count(2**40)  # later than any time on record

    def items(self, condition: Condition) -> Iterator[Item]:
        if not isinstance(dataset := condition.dataset, OwnDocuments):
            return self._new_items(condition)
        return map(dataset.item, self._documents(condition, self._sent(condition)))

    def next_documents(self, condition: Condition, most: int) -> list[int]:
        """The indexes of the own documents that would come next. None is used up."""
        return list(islice(self._documents(condition, dict(self._sent(condition))), most))

    def require(self, condition: Condition, needed: int, fix: str) -> None:
        """Refuse if own documents would run out."""
        name = condition.dataset.name
        if name and (left := len(self.next_documents(condition, needed))) < needed:
            problem = (
                f"these levels need {needed:,} documents that {condition.setup.name} has not been "
                f"sent, and {name} has {left:,}"
            )
            reuse = "add --reuse to send them again. A server's cache may then flatter the result."
            raise InputError(problem, fix=f"{fix}, or {reuse}")

    def estimate(self, condition: Condition, usual: int, most: int) -> Estimate:
        """The cost of the next items: usually so many, and at most so many."""
        indexes = self.next_documents(condition, most) if condition.dataset.name else range(most)
        return estimate(condition, indexes[:usual], indexes[usual:])

    def _sent(self, condition: Condition) -> dict[str, float]:
        """When each document was last sent. A cache also holds one that had other settings."""
        history, dataset = self._history, condition.dataset
        assert isinstance(dataset, OwnDocuments)
        if dataset.task.id not in self._last_sent:
            last_sent = self._last_sent[dataset.task.id] = {}
            for run in history.archive.runs(dataset.task.id):
                asked = run.manifest
                if asked.data and asked.model.name == condition.setup.name and run.size:
                    keys = run.document_keys(dataset.contents)
                    sent = (each for each in history.records(run) if each.index < len(keys))
                    last_sent |= {keys[each.index]: each.reply.started for each in sent}
        return self._last_sent[dataset.task.id]

    def _documents(self, condition: Condition, last_sent: dict[str, float]) -> Iterator[int]:
        dataset, asker, order = condition.dataset, condition.asker, []
        assert isinstance(dataset, OwnDocuments)
        for at in dataset.shuffled:
            if not (asker.example_count and asker.gives_away(dataset.item(at))):
                order.append((last_sent.get(key := dataset.rows[at].key, math.inf), at))
                if key not in last_sent:
                    last_sent[key] = next(self._turns)
                    yield at
        # The longest ago first, as a cache has most likely dropped it.
        for _, at in cycle(sorted(order, key=itemgetter(0))) if self._reuse else ():
            last_sent[dataset.rows[at].key] = next(self._turns)
            yield at

    def _new_items(self, condition: Condition) -> Iterator[Item]:
        if condition.task.id not in self._generated:
            self._generated[condition.task.id] = self._used(condition)
        (indexes, seen), duplicates = self._generated[condition.task.id], 0
        for item in map(condition.dataset.item, indexes):
            # Pages always differ, but their text may not.
            is_paged = condition.dataset.is_on_paper
            key = hash(repr(item.messages) if is_paged else condition.fingerprint(item))
            is_known = key in seen or condition.asker.gives_away(item)
            duplicates = duplicates + 1 if is_known else 0
            if duplicates > _DUPLICATES_IN_A_ROW:
                problem = f"{condition.task.id} has too few different items for a {condition.kind}"
                less = "--items" if condition.kind == "sweep" else "--duration"
                raise InputError(problem, fix=f"Widen its draws, or lower {less} or `examples`.")
            if not duplicates:
                seen.add(key)
                yield item

    def _used(self, condition: Condition) -> tuple[Iterator[int], set[int]]:
        """The indexes above all that are used, and the requests that the model has seen."""
        history, seen = self._history, set()
        used = max([history.thresholds.items, *follow_up_counts(history.thresholds)])
        for run in (n for n in history.archive.runs(condition.task.id) if not n.manifest.data):
            plan, is_same_model = (
                run.manifest.timed,
                run.manifest.model.name == condition.setup.name,
            )
            used = max(used, plan.last_index + 1 if plan else run.manifest.items)
            for record in history.records(run) if is_same_model or run.manifest.level else ():
                used = max(used, record.index + 1)  # a long cool-down goes past `last_index`
                if is_same_model:
                    seen.add(hash(record.fingerprint))
        return count(used), seen
