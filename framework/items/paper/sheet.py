"""An item's pages, described but not drawn. This needs none of the libraries that draw them."""

import json
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path

from framework.errors import InputError, Place, suggest
from framework.files import read_text
from framework.items.item import Item
from framework.items.paper.blocks import structure, verbatim
from framework.scoring import task_rule
from framework.spec.task import Paper, Task
from generators._lib.stream import Stream

# Raise it when a bundled layout or the wear changes how a page looks. Replies then become stale.
VERSION = 1
OWN_VERSION = 1  # likewise, for how a user's own file becomes pictures
LAYOUTS = Path(__file__).with_name("layouts")
PARTS = "parts.typ"
LIBRARIES = {
    "typst": "typst",
    "PIL": "pillow",
    "pypdfium2": "pypdfium2",
    "pylopdf_fonts_jp": "pylopdf-fonts-jp",
    "loky": "loky",
}
INSTALL = 'From the checkout, run: pip install ".[paper]"'

# Stands for what OCR will read on a user's own page, in estimates and in stored hashes.
USUAL_PAGE = "文" * 1_200

_PLAIN = "plain"


@dataclass(frozen=True)
class Layout:
    name: str  # as the task file gives it
    path: Path
    source: str = field(repr=False)

    @property
    def is_bundled(self) -> bool:
        return self.path.parent == LAYOUTS


@dataclass(frozen=True)
class Sheet:
    """All that decides the pages of one item."""

    paper: Paper
    layout: Layout
    data: str = field(repr=False)  # JSON, which the layout reads and never runs
    key: str  # seeds the wear
    is_bare: bool  # the answer copies the document, so no page number or fax header is added
    label: str = field(compare=False)  # names the item in a message
    place: Place = field(compare=False)

    @cached_property
    def digest(self) -> str:
        """Of the description and not of pixels, so that reading results draws nothing."""
        layout = self.layout.name if self.layout.is_bundled else self.layout.source
        parts = json.dumps([VERSION, self.paper, layout, self.data, self.key])
        return content_digest(parts.encode())


@dataclass(frozen=True, slots=True)
class PageFile:
    """A user's own PDF or picture."""

    path: Path
    content: str  # a digest of its bytes
    suffix: str  # by its content, which its name may belie
    count: int  # of pages

    @property
    def digest(self) -> str:
        return f"{self.content}v{OWN_VERSION}"

    def read(self) -> bytes:
        """Its bytes. A reply to other bytes would be recorded as a reply to these."""
        if content_digest(data := self.path.read_bytes()) != self.content:
            raise InputError("the file has changed since it was checked", Place(self.path))
        return data


Pages = Sheet | PageFile


def content_digest(data: bytes) -> str:
    return sha256(data).hexdigest()[:32]


def describe(task: Task, seed: int, item: Item, paper: Paper) -> Sheet:
    """The item keeps its layout and typeface on every kind of paper, so that only wear differs."""
    stream = Stream(f"{task.id}|{seed}|{item.index}|paper")
    by_tag = task_layouts(task)
    choices = by_tag.get(str(item.tags.get("layout"))) or by_tag.get("") or [_bundled(_PLAIN)]
    layout, is_bare = stream.pick(choices), task_rule(task).rewrites
    is_form = layout.name != _PLAIN
    data = {
        "blocks": verbatim(item.document) if is_bare else structure(item.document, is_form),
        "look": stream.integer(0, 9999),
        "bare": is_bare,
    }
    text, label = json.dumps(data, ensure_ascii=False), f"item {item.index} of {task.id}"
    place = task.file.place() if layout.is_bundled else Place(layout.path)
    return Sheet(paper, layout, text, stream.key, is_bare, label, place)


@lru_cache(maxsize=128)
def task_layouts(task: Task) -> dict[str, list[Layout]]:
    """The layouts that a task names, by the `layout` tag. Those under "" are for any item."""

    def find(name: str, keys: tuple[str, ...]) -> Layout:
        if name in (known := bundled_layouts()):
            return _bundled(name)
        if name.endswith(".typ") and (path := task.file.path.parent / name).is_file():
            return Layout(name, path, read_text(path))
        fix = f"{suggest(name, known)} Your own is a .typ file, whose path starts at this folder."
        raise InputError(f"there is no layout '{name}'", task.file.place(keys), fix)

    return {
        tag: [find(name, ("paper", tag) if tag else ("paper",)) for name in names]
        for tag, names in task.paper.items()
    }


def bundled_layouts() -> list[str]:
    return sorted(path.stem for path in LAYOUTS.glob("*.typ") if path.name != PARTS)


@lru_cache(maxsize=32)
def _bundled(name: str) -> Layout:
    return Layout(name, path := LAYOUTS / f"{name}.typ", path.read_text("utf-8"))


def missing_libraries() -> list[str]:
    return [package for module, package in LIBRARIES.items() if find_spec(module) is None]


def require_libraries() -> None:
    if missing := missing_libraries():
        problem = (
            f"pages need the `paper` extra, which is not installed (missing: {', '.join(missing)})"
        )
        raise InputError(problem, fix=INSTALL)
