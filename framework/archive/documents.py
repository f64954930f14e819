"""The one copy of a user's own documents, which every run on them refers to.

Each file is named by its content and never changed, so that two commands cannot spoil it.
"""

import json
from collections.abc import Collection, Container, Iterable, Iterator
from pathlib import Path

from framework.errors import InputError, Place
from framework.files import read_json_lines, replacing
from framework.items.own.documents import Contents, Row, json_bytes
from framework.items.paper.sheet import PageFile, content_digest

_KEY = slice(2, 34)  # in a line of texts: ["key", "document"]


class DocumentStore:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._kept: set[str] = set()

    def keep(self, contents: Contents) -> None:
        """Store what is not here yet. After a correction, that is only the answers."""
        if contents.digest in self._kept:
            return
        for pages in filter(None, (row.pages for row in contents.rows)):
            if not (path := self.folder / f"{pages.content}{pages.suffix}").exists():
                _write(path, [pages.read()])
        texts = {row.key: row.document for row in contents.rows if not row.pages}
        for key, _ in self._texts(set(texts)):
            texts.pop(key, None)
        if texts:
            name = f"texts-{content_digest(''.join(texts).encode())}.jsonl"
            _write(self.folder / name, (json_bytes(each) + b"\n" for each in texts.items()))
        _write(self.folder / f"rows-{contents.digest}.jsonl", _lines(contents))
        self._kept.add(contents.digest)

    def contents(self, digest: str, without: Container[str], with_texts: bool) -> Contents:
        """What `keep` stored, less the documents that have these keys."""
        try:
            with (self.folder / f"rows-{digest}.jsonl").open("rb") as lines:
                head, rows = json.loads(next(lines)), list(map(self._row, lines))
            if Contents(rows, head["left_out"]).digest != digest:
                raise ValueError(digest)
            rows = [row for row in rows if row.key not in without]
            if with_texts:
                texts = dict(self._texts({row.key for row in rows if not row.pages}))
                rows = [row if row.pages else row._replace(document=texts[row.key]) for row in rows]
        except (OSError, ValueError, LookupError, TypeError, StopIteration) as error:
            fix = "Restore the folder, or run the same --data again: that sends nothing twice."
            problem = "the stored copy of your documents is missing or damaged"
            raise InputError(problem, Place(self.folder), fix) from error
        return Contents(rows, head["left_out"])

    def _row(self, line: bytes) -> Row:
        key, pages, values = json.loads(line)
        file = pages and PageFile(self.folder / Path(key + pages[0]).name, key, *pages)
        return Row(key, "", file, json_bytes(values))

    def _texts(self, keys: Collection[str]) -> Iterator[tuple[str, str]]:
        """The documents that have these keys. A damaged line is as good as missing."""
        for path in sorted(self.folder.glob("texts-*.jsonl")) if keys else ():
            with path.open("rb") as lines:
                for line in lines:
                    key, text = line[_KEY].decode("latin-1"), line.rstrip()[_KEY.stop + 3 : -1]
                    if key in keys and content_digest(text) == key:
                        yield key, json.loads(text)


def copied_contents(folder: Path, without: Container[str] = ()) -> Contents:
    """The documents of a run that has a copy of its own, as the first release wrote it."""
    entries = (entry for _, entry in read_json_lines(folder / "items.jsonl"))
    rows = (
        Row.of(n["document"], answer=n["answer"], tags=n["tags"], given=n.get("given", {}))
        for n in entries
    )
    return Contents([row for row in rows if row.key not in without])


def _lines(contents: Contents) -> Iterator[bytes]:
    yield json_bytes({"left_out": contents.left_out}) + b"\n"
    for key, _, pages, packed in contents.rows:
        start = json_bytes([key, pages and [pages.suffix, pages.count]])
        yield b"%s, %s]\n" % (start[:-1], packed)


def _write(path: Path, parts: Iterable[bytes]) -> None:
    with replacing(path) as draft, draft.open("wb") as file:
        file.writelines(parts)
