"""A user's own documents as a dataset, and the copy of them that each private run keeps."""

import json
from collections.abc import Container, Sequence
from dataclasses import dataclass
from pathlib import Path

from framework.errors import InputError
from framework.files import read_json_lines
from framework.items.dataset import Dataset, Finder, Fingerprint
from framework.items.item import Item
from framework.items.maker import item_maker
from framework.items.own.inputs import PromptInputs
from framework.spec.task import Task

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

    def finder(self, fingerprint: Fingerprint) -> Finder:
        by_hash = {fingerprint(item): item for item in self.items}

        def find(index: int, request_hash: str, among: float) -> Item | None:
            item = by_hash.get(request_hash)  # not by index, because its row may have moved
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
