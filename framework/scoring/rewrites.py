"""Sort the errors of a rewritten document into edits missed, edits overdone and the rest."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from framework.scoring.normalize import canonical
from framework.scoring.stretches import Stretch, changed_stretches
from framework.scoring.text_rule import comparable_pair

_MARK = "\ue000"
_PLACEHOLDER = r"\[[^\[\]\n]{1,20}\]"
_WORDS = re.compile(r"[\w〒]+")
_KANA_PAIR = re.compile("[ぁ-ゖ]{2}")


class RewriteErrors(NamedTuple):
    missed: int  # edits not made; in masking, values leaked in whole or in part
    excess: int  # a replacement put where the text should have stayed
    other: int


def rewrite_errors(edits: Sequence[tuple[str, str]], expected: str, actual: str) -> RewriteErrors:
    """Count errors by place. `edits` are the (original, replacement) pairs behind `expected`."""
    known = _Edits([(canonical(original), canonical(new)) for original, new in edits])
    old, new = (_Skeleton(text, known.either) for text in comparable_pair(expected, actual))
    places = [
        known.judge(old.restore(site.start, site.end), new.restore(*site[2:]))
        for site in _sites(old, new)
    ]
    return RewriteErrors(*(sum(place[kind] for place in places) for kind in range(3)))


class _Skeleton:
    """A text with every original and replacement cut down to one mark.

    A leaked name then lines up with its placeholder, and a surname inside a company name
    with itself, so a value is judged by where it stands and not by whether it occurs.
    """

    def __init__(self, text: str, either: re.Pattern[str]) -> None:
        self.text = either.sub(_MARK, text)
        self.positions = [mark.start() for mark in re.finditer(_MARK, self.text)]
        self.hidden: dict[int, str] = dict(zip(self.positions, either.findall(text), strict=True))

    def restore(self, start: int, end: int) -> str:
        return "".join(self.hidden.get(at, self.text[at]) for at in range(start, end))

    def marks(self, start: int, end: int) -> list[int]:
        return self.positions[bisect_left(self.positions, start) : bisect_left(self.positions, end)]


def _sites(old: _Skeleton, new: _Skeleton) -> Iterator[Stretch]:
    """Each changed stretch joined with the marks that touch it, and each other mark alone."""
    site = None
    for part in _marks_and_changes(old, new):
        if site and (site.end, site.actual_end) == (part.start, part.actual_start):
            site = site._replace(end=part.end, actual_end=part.actual_end)
            continue
        if site:
            yield site
        site = part
    if site:
        yield site


def _marks_and_changes(old: _Skeleton, new: _Skeleton) -> Iterator[Stretch]:
    end = Stretch(len(old.text), len(old.text), len(new.text), len(new.text))
    position = 0
    for change in (*changed_stretches(old.text, new.text), end):
        shift = change.actual_start - change.start
        for at in old.marks(position, change.start):
            yield Stretch(at, at + 1, at + shift, at + shift + 1)
        yield change
        position = change.end


class _Edits:
    def __init__(self, edits: list[tuple[str, str]]) -> None:
        self._originals: dict[str, set[str]] = {}
        for original, replacement in edits:
            self._originals.setdefault(replacement, set()).add(original)
        self.either = _any_of([_MARK, *(text for edit in edits for text in edit)])
        self._replacement = self._token = _any_of(self._originals)
        if any(re.fullmatch(_PLACEHOLDER, replacement) for replacement in self._originals):
            # A placeholder of the model's own making, such as [会社名], masks text too.
            self._token = re.compile(f"{self._replacement.pattern}|{_PLACEHOLDER}")

    def judge(self, wanted: str, written: str) -> RewriteErrors:
        """The errors at one place."""
        if wanted == written:
            return RewriteErrors(0, 0, 0)
        slots = self._replacement.findall(wanted)
        lost, added = self._replacement.sub("", wanted), self._token.sub("", written)
        tokens = len(self._token.findall(written))
        missed = self._missed(slots, lost, written)
        excess = 0
        if tokens and lost != added and _WORDS.search(lost) and "\n" not in lost.strip():
            surplus = tokens - (len(slots) - missed) - len(self._token.findall(lost))
            # With no surplus, a due replacement may still have swallowed its neighbour (様).
            excess = max(surplus, int(bool(slots) and not added))
        also_changed = not excess and lost.strip() not in written
        return RewriteErrors(missed, excess, int(also_changed or not (missed or excess)))

    def _missed(self, slots: list[str], lost: str, written: str) -> int:
        originals = {text for slot in {*slots, ""} for text in self._originals.get(slot, ())}
        whole = _any_of(originals)
        left = max(0, len(whole.findall(written)) - len(whole.findall(lost)))
        if not slots:  # an edit that deletes leaves no slot behind
            return left
        rest = self._token.sub(" ", whole.sub(" ", written))
        partly = any(_is_part(words, originals, lost) for words in set(_WORDS.findall(rest)))
        not_inserted = "" in originals and not written
        return min(len(slots), left + (partly or not_inserted))


def _is_part(words: str, originals: set[str], lost: str) -> bool:
    """Whether `words` gives away a piece of an original that is not due here anyway."""
    pairs = (words[at : at + 2] for at in range(len(words) - 1))
    # Two hiragana in common are chance (さん, さんご); a lone character must be all that was added.
    pieces = {words, *(pair for pair in pairs if not _KANA_PAIR.fullmatch(pair))}
    return any(piece in text and piece not in lost for piece in pieces for text in originals)


def _any_of(texts: Iterable[str]) -> re.Pattern[str]:
    longest_first = sorted(set(filter(None, texts)), key=lambda text: (-len(text), text))
    return re.compile("|".join(map(re.escape, longest_first)) or "(?!)")
