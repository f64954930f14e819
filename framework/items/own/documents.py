"""A user's own documents as a dataset."""

import heapq
import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from hashlib import sha256
from typing import Any, NamedTuple, Self

from framework.errors import InputError
from framework.items.dataset import SAMPLED_ITEMS, Dataset, Finder, Fingerprint
from framework.items.item import Item
from framework.items.maker import item_maker
from framework.items.own.inputs import PromptInputs
from framework.items.paper.sheet import USUAL_PAGE, PageFile, content_digest
from generators._lib.draws import Draws

PDF_TEXT = "#pdf-text"  # ends the name of documents that are read from their text layers


def json_bytes(value: Any) -> bytes:
    return json.dumps(value, ensure_ascii=False).encode("utf-8", "backslashreplace")


class Row(NamedTuple):
    """One document and its answer. An item is made only when needed, as prompts take room."""

    key: str  # a digest of the document
    document: str  # empty if it comes as pages
    pages: PageFile | None
    packed: bytes  # the JSON of `values`, which is far smaller than its objects

    @classmethod
    def of(cls, document: str | PageFile, **values: Any) -> Self:
        if isinstance(document, PageFile):
            return cls(document.content, "", document, json_bytes(values))
        return cls(content_digest(json_bytes(document)), document, None, json_bytes(values))

    @property
    def values(self) -> dict[str, Any]:
        """Its `answer`, `tags` and the inputs that were `given`; its `row`, `id` and `file`."""
        found: dict[str, Any] = json.loads(self.packed)
        return found


@dataclass(frozen=True, eq=False)
class Contents:
    """What a file of own documents held when it was read."""

    rows: Sequence[Row] = ()
    left_out: Mapping[str, int] = field(default_factory=dict)  # rows, by reason

    @cached_property
    def digest(self) -> str:
        digest = sha256(json_bytes(self.left_out))
        for row in self.rows:
            digest.update(row.key.encode() + row.packed)
        return digest.hexdigest()[:32]


@dataclass(frozen=True, eq=False)
class OwnDocuments(Dataset):
    """A user's own documents. They get no noise, and no seed changes them."""

    contents: Contents = field(default_factory=Contents)
    arguments: Sequence[str] = ()  # the options with which a command reads them again
    alias: str = ""  # stands for the name in a view that must not show it

    @property
    def rows(self) -> Sequence[Row]:
        return self.contents.rows

    @property
    def title(self) -> str:
        return self.alias or str(self.name)

    def item(self, index: int) -> Item:
        row, values = self.rows[index], self.rows[index].values
        answer, given = values["answer"], values["given"]
        try:
            messages = self._ask(row.document, given, answer)
        except (InputError, ValueError):  # a stored row lacks what the prompt now needs
            messages = []
        known = " ".join(dict.fromkeys(filter(None, [values.get("id"), values.get("file")])))
        name = known or (f"row {values['row']}" if "row" in values else "")
        return Item(index, row.document, messages, answer, values["tags"], inputs=given, name=name)

    def count(self, asked: int | None) -> int:
        return min(asked or len(self.rows), len(self.rows))

    def sample(self, indexes: Sequence[int]) -> list[Item]:
        """The longest, as their lengths differ widely. Every answer was checked when read."""

        def size(index: int) -> int:
            _, document, pages, packed = self.rows[index]
            return len(json_bytes(document + USUAL_PAGE * (pages.count if pages else 0)) + packed)

        return list(map(self.item, heapq.nlargest(SAMPLED_ITEMS, indexes, key=size)))

    @cached_property
    def has_pages(self) -> bool:
        return any(row.pages for row in self.rows)

    def is_paged(self, item: Item) -> bool:
        return not item.document

    def sheet(self, item: Item) -> PageFile | None:
        return self.rows[item.index].pages

    def specimens(self) -> list[Item]:
        last = {row.pages is None: index for index, row in enumerate(self.rows)}
        return list(map(self.item, last.values()))

    @cached_property
    def shuffled(self) -> Sequence[int]:
        """By a hash of the content, since sheets come sorted by date, supplier or label."""

        def digest(index: int) -> bytes:
            content = [(row := self.rows[index]).document or row.key, row.values["given"]]
            return sha256(json.dumps(content, sort_keys=True).encode()).digest()

        return sorted(range(len(self.rows)), key=digest)

    def messages_about(self, item: Item, text: str) -> list[dict[str, str]]:
        return self._ask(text, item.inputs, item.answer)

    def inputs(self, item: Item) -> dict[str, Any]:
        task, values = self.task, self.prompt_inputs.read(item.inputs, item.answer)
        draws = Draws(task.id, task.seed, 0)
        return item_maker(task).shown(item.document, values, self.variant, draws)

    @cached_property
    def prompt_inputs(self) -> PromptInputs:
        return PromptInputs(item_maker(self.task), self.variant)

    def _ask(self, text: str, given: Mapping[str, Any], answer: Any) -> list[dict[str, str]]:
        values = self.prompt_inputs.read(given, answer)
        return item_maker(self.task).ask_about(text, values, self.variant)

    def finder(self, fingerprint: Fingerprint) -> Finder:
        def hash_of(item: Item) -> str:
            return fingerprint(item) if item.messages else ""

        @cache
        def by_hash() -> dict[str, int]:
            return {hash_of(self.item(at)): at for at in reversed(range(len(self.rows)))}

        @cache
        def first(count: int) -> set[int]:
            return set(self.shuffled[:count])

        def find(index: int, request_hash: str, among: float) -> Item | None:
            item = self.item(index) if index < len(self.rows) else None
            if item is None or hash_of(item) != request_hash:  # its row may have moved
                if (moved := by_hash().get(request_hash)) is None:
                    return None
                item = self.item(moved)
            return item if among >= len(self.rows) or item.index in first(int(among)) else None

        return find
