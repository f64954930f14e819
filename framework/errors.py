"""The one error type for input that a user can correct."""

import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path


@dataclass(frozen=True, slots=True)
class Place:
    """A file and, where known, a line counted from 1."""

    path: Path
    line: int | None = None

    def __str__(self) -> str:
        inside = self.path.is_relative_to(Path.cwd())
        shown = self.path.relative_to(Path.cwd()) if inside else self.path
        return f"{shown}:{self.line}" if self.line else str(shown)


class InputError(Exception):
    """Bad input or a refusal: shown without a traceback, with exit status 2."""

    def __init__(self, problem: str, place: Place | None = None, fix: str = "") -> None:
        self.problem, self.place, self.fix = problem, place, fix
        where = f"{place}: " if place else ""
        super().__init__(f"{where}{problem}" + (f"\n  {fix}" if fix else ""))


def suggest(name: str, known: Iterable[str]) -> str:
    """A sentence that offers the nearest known name, or lists a few."""
    names = sorted(known)
    folded = unicodedata.normalize("NFKC", name).lower()  # typed in capitals or full width
    nearest = [each for each in names if each.lower() == folded]
    nearest = nearest or get_close_matches(name, names, n=1, cutoff=0.55)
    nearest = nearest or [each for each in names if name and name in each]
    if nearest:
        return f"Did you mean '{nearest[0]}'?"
    if not names:
        return ""
    return f"Known: {', '.join(names[:12])}{', …' if len(names) > 12 else '.'}"


def in_words(names: Sequence[str], last_word: str = "and") -> str:
    """The names as a sentence lists them: "a, b and c"."""
    return f" {last_word} ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))


def shorten(text: str, length: int) -> str:
    """The start of a text for a message, with an ellipsis if there is more."""
    return text if len(text) <= length else f"{text[:length]}…"
