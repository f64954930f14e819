"""One question with its known answer."""

from dataclasses import dataclass, field
from typing import Any

from generators._lib.text import Span, plain, spans


@dataclass(frozen=True, slots=True)
class Item:
    index: int
    document: str
    messages: list[dict[str, str]]
    answer: Any
    tags: dict[str, Any]
    marked: str = field(default="", repr=False)  # the document with its protection marks
    # What the prompt uses besides the document, by name, as JSON data.
    inputs: dict[str, Any] = field(default_factory=dict, repr=False, compare=False)
    before_noise: str = field(default="", repr=False, compare=False)  # with its marks
    name: str = field(default="", compare=False)  # a user's own id or file name for it

    @property
    def label(self) -> str:
        """What a message calls it."""
        return self.name or str(self.index)

    @property
    def forms(self) -> set[str]:
        """The document with its noise, and without."""
        return {self.document, plain(self.before_noise)} - {""}

    @property
    def spans(self) -> list[Span]:
        """The document in pieces, each marked as protected from noise or not."""
        return spans(self.marked or self.document)

    @property
    def edits(self) -> list[tuple[str, str]]:
        """The (original, replacement) pairs of a rewriting task."""
        return [(span.text, span.becomes) for span in self.spans if span.becomes is not None]

    def as_json(self) -> dict[str, Any]:
        return {
            "index": self.index,
            "document": self.document,
            "messages": self.messages,
            "answer": self.answer,
            "tags": self.tags,
        }
