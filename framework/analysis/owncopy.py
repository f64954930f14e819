"""A user's own documents, and the copy of them that a private run keeps."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from framework.archive.store import OWN_ITEMS, Run
from framework.spec.errors import InputError
from framework.spec.jsonlines import read_json_lines
from framework.spec.task import Task
from framework.synthesis.item import Item
from framework.synthesis.maker import item_maker
from framework.synthesis.promptvalues import PromptValues


@dataclass(frozen=True, slots=True)
class OwnData:
    """They stand in for the generator's items."""

    name: str
    items: Sequence[Item]
    given: Sequence[Mapping[str, Any]]  # by item: the row's values that stand for draws


def copy_text(data: OwnData) -> str:
    entries = (
        item.as_json() | {"given": given}
        for item, given in zip(data.items, data.given, strict=True)
    )
    return "".join(json.dumps(entry, ensure_ascii=False) + "\n" for entry in entries)


def read_copy(task: Task, run: Run) -> OwnData:
    """Under today's prompt, so that replies to an earlier one go stale."""
    maker, variant = item_maker(task), run.manifest.variant
    prompt_values = PromptValues(maker, variant)
    entries = [entry for _, entry in read_json_lines(run.folder / OWN_ITEMS)]
    items, given = [], [entry.get("given", {}) for entry in entries]
    for entry, values in zip(entries, given, strict=True):
        document, answer = entry["document"], entry["answer"]
        try:
            names = prompt_values.read(values | {"answer": answer})
            messages = maker.ask_about(document, names, variant)
        except (InputError, ValueError):  # the prompt now needs more, so no reply is current
            messages = []
        items.append(Item(entry["index"], document, messages, answer, entry["tags"]))
    return OwnData(str(run.manifest.data), items, given)
