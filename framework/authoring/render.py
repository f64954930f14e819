"""`tasks render`: a folder of documents as files, with their answers beside them."""

import json
import tempfile
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from framework.errors import InputError, Place
from framework.items.dataset import Dataset, OnPaper
from framework.items.maker import as_input
from framework.items.paper.press import on_all_cores
from framework.items.paper.sheet import require_libraries

ANSWERS = "answers.jsonl"


class Rendered(NamedTuple):
    item: int
    file: str  # holds the whole document
    files: list[str]  # a picture for each page, or else the same one file


def render_folder(
    dataset: Dataset, indexes: Sequence[int], out: Path, advance: Callable[[], None]
) -> list[Rendered]:
    """Write these items. Nothing in `out` changes unless all succeed and nothing is lost."""
    if isinstance(dataset, OnPaper):
        require_libraries()
    if out.exists() and not out.is_dir():
        raise InputError("this is a file, not a folder", Place(out), "Give --out a folder.")
    out.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=out, prefix=".drafts-") as name:
        drafts, found = Path(name), []
        with (drafts / ANSWERS).open("w", encoding="utf-8", newline="\n") as answers:
            for index, (whole, pages) in zip(
                indexes, _write(dataset, indexes, drafts), strict=True
            ):
                item = dataset.item(index)
                row = {"file": whole.name, "answer": item.answer, "tags": item.tags}
                row |= {"index": index, "paper": dataset.paper}
                answers.write(
                    json.dumps(as_input(dataset.inputs(item)) | row, ensure_ascii=False) + "\n"
                )
                found.append(Rendered(index, whole.name, [each.name for each in pages]))
                advance()
        for draft in (written := sorted(drafts.iterdir())):
            old = out / draft.name
            if old.exists() and not draft.read_bytes().startswith(old.read_bytes()):
                fix = "Nothing was written. Remove it, or give --out another folder."
                raise InputError("this file would be replaced by another", Place(old), fix)
        for draft in written:
            draft.replace(out / draft.name)
    return found


def _write(
    dataset: Dataset, indexes: Sequence[int], folder: Path
) -> Iterator[tuple[Path, list[Path]]]:
    items = map(dataset.item, indexes)
    named = ((each, folder / f"{dataset.task.id}-{each.index:04}") for each in items)
    if isinstance(dataset, OnPaper):
        from framework.items.paper.pages import write_document

        yield from on_all_cores(write_document, ((dataset.sheet(n), stem) for n, stem in named))
        return
    for item, stem in named:
        (path := Path(f"{stem}.txt")).write_bytes(item.document.encode())
        yield path, [path]
