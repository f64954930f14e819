"""A user's own documents as a dataset, and the copy of them that each private run keeps."""

import json
from collections.abc import Container, Sequence
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from pathlib import Path
from typing import Any

from framework.errors import InputError
from framework.files import read_json_lines
from framework.items.dataset import Dataset, Finder, Fingerprint
from framework.items.item import Item
from framework.items.maker import item_maker
from framework.items.own.inputs import PromptInputs
from framework.spec.task import Task
from generators._lib.draws import Draws

_COPY = "items.jsonl"


@dataclass(frozen=True, eq=False)
class OwnDocuments(Dataset):
    """A user's own documents. They get no noise, and the seed only identifies their runs."""

    items: Sequence[Item] = ()

    def item(self, index: int) -> Item:
        return self.items[index]

    def count(self, asked: int | None) -> int:
        return min(asked or len(self.items), len(self.items))

    def sample(self, indexes: Sequence[int]) -> list[Item]:
        return [self.items[index] for index in indexes]  # all, as their lengths differ widely

    @cached_property
    def shuffled(self) -> Sequence[int]:
        """By a hash of the content, since sheets come sorted by date, supplier or label."""

        def digest(item: Item) -> bytes:
            return sha256(
                json.dumps([item.document, item.inputs], sort_keys=True).encode()
            ).digest()

        return [item.index for item in sorted(self.items, key=digest)]

    def inputs(self, item: Item) -> dict[str, Any]:
        task, values = self.task, self._prompt_inputs.read(item.inputs) | {"answer": item.answer}
        draws = Draws(task.id, task.seed, 0)
        return item_maker(task).shown(item.document, values, self.variant, draws)

    @cached_property
    def _prompt_inputs(self) -> PromptInputs:
        return PromptInputs(item_maker(self.task), self.variant)

    def finder(self, fingerprint: Fingerprint) -> Finder:
        by_hash: dict[str, dict[int, Item]] = {}
        for item in self.items:
            if item.messages:  # a stored row lacks them if the prompt now needs more
                by_hash.setdefault(fingerprint(item), {})[item.index] = item

        def find(index: int, request_hash: str, among: float) -> Item | None:
            # Its row may have moved. Rows share a request if a setup leaves out what differs.
            rows = by_hash.get(request_hash, {})
            item = rows.get(index) or next(iter(rows.values()), None)
            return item if item and item.index < among else None

        return find

    def stored_files(self) -> dict[str, str]:
        entries = (item.as_json() | {"given": item.inputs} for item in self.items)
        return {_COPY: "".join(json.dumps(entry, ensure_ascii=False) + "\n" for entry in entries)}


def stored_items(
    task: Task, variant: str, folder: Path, without: Container[str] = ()
) -> list[Item]:
    """The documents that a run stored, with the current prompt, so older replies become stale."""
    maker = item_maker(task)
    inputs = PromptInputs(maker, variant)
    items = []
    for _, entry in read_json_lines(folder / _COPY):
        document, answer, given = entry["document"], entry["answer"], entry.get("given", {})
        if document in without:
            continue
        try:
            messages = maker.ask_about(document, inputs.read(given) | {"answer": answer}, variant)
        except (InputError, ValueError):  # the prompt now needs more, so no reply is current
            messages = []
        items.append(Item(entry["index"], document, messages, answer, entry["tags"], inputs=given))
    return items
