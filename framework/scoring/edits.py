"""Find where a rewritten text differs from the answer, and count missed and excess edits."""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from difflib import SequenceMatcher
from itertools import accumulate
from typing import NamedTuple, Protocol

from framework.scoring.normalize import comparable_pair, normalized
from framework.scoring.rule import Solution

_PLACEHOLDER = r"\[[^\[\]\n]{1,20}\]"
# A placeholder, a number or a Latin word changes as a whole.
_WORD = re.compile(rf"{_PLACEHOLDER}|[A-Za-z0-9]+|.", re.DOTALL)
_SENTENCE = re.compile(r"[^\n。]+|.", re.DOTALL)
# Limits difflib's time, which grows with the number of pairs of equal pieces.
_PAIR_BUDGET = 1_000_000

_MARK = "\ue000"
_WORDS = re.compile(r"[\w〒]+")
_KANA_PAIR = re.compile("[ぁ-ゖ]{2}")


class Region(NamedTuple):
    """`expected[start:end]` became `actual[actual_start:actual_end]`."""

    start: int
    end: int
    actual_start: int
    actual_end: int


def changed_regions(expected: str, actual: str) -> Iterator[Region]:
    """The regions where the texts differ, aligned by sentence and then by word.

    Once the budget is spent, the rest is reported in larger regions.
    """
    aligner = _Aligner(expected, actual)
    everything = Region(0, len(expected), 0, len(actual))
    for block in aligner.align(everything, _SENTENCE):
        yield from aligner.align(block, _WORD)


class _Aligner:
    def __init__(self, expected: str, actual: str) -> None:
        self._expected, self._actual = expected, actual
        self._budget = _PAIR_BUDGET

    def align(self, within: Region, piece: re.Pattern[str]) -> Iterator[Region]:
        old = piece.findall(self._expected, within.start, within.end)
        new = piece.findall(self._actual, within.actual_start, within.actual_end)
        old_at = list(accumulate(map(len, old), initial=within.start))
        new_at = list(accumulate(map(len, new), initial=within.actual_start))
        pending = [(0, len(old), 0, len(new))]
        while pending:
            a, b, c, d = pending.pop()
            while a < b and c < d and old[a] == new[c]:
                a, c = a + 1, c + 1
            while a < b and c < d and old[b - 1] == new[d - 1]:
                b, d = b - 1, d - 1
            i, j, size = self._longest_match(old[a:b], new[c:d])
            if size:
                pending += [(a + i + size, b, c + j + size, d), (a, a + i, c, c + j)]
            elif a < b or c < d:
                yield Region(old_at[a], old_at[b], new_at[c], new_at[d])

    def _longest_match(self, old: list[str], new: list[str]) -> tuple[int, int, int]:
        # Line ends and full stops do not help to align, and would use up the budget.
        counts = Counter(piece for piece in new if not _is_separator(piece))
        cost = len(old) + len(new) + sum(counts[piece] for piece in old)
        if cost > self._budget:
            return 0, 0, 0
        self._budget -= cost
        return SequenceMatcher(_is_separator, old, new, autojunk=False).find_longest_match()


def _is_separator(piece: str) -> bool:
    return piece in ("\n", "。")


class Rewrite(Solution, Protocol):
    @property
    def document(self) -> str: ...


class RewriteErrors(NamedTuple):
    missed: int  # edits not made; in masking, values leaked in whole or in part
    excess: int  # a replacement put where the text should have stayed
    other: int


def rewrite_errors(edits: Sequence[tuple[str, str]], expected: str, actual: str) -> RewriteErrors:
    """Count errors by place. `edits` are the (original, replacement) pairs behind `expected`."""
    known = _Edits([(normalized(original), normalized(new)) for original, new in edits])
    old, new = (_Skeleton(text, known.pattern) for text in comparable_pair(expected, actual))
    places = [
        known.errors_at(old.restore(start, end), new.restore(actual_start, actual_end))
        for start, end, actual_start, actual_end in _edit_regions(old, new)
    ]
    return RewriteErrors(*(sum(place[kind] for place in places) for kind in range(3)))


def leaks(solution: Rewrite, actual: str) -> bool | None:
    """Whether a value is left unmasked, in whole or in part. None if none was to be masked."""
    document, expected = solution.document, str(solution.answer)
    if len(re.findall(_PLACEHOLDER, expected)) <= len(re.findall(_PLACEHOLDER, document)):
        return None
    if (wanted := normalized(expected)) == actual:
        return False
    # A user's own document has no marks, so its edits are found by comparing it with its answer.
    edits = solution.edits or [
        (document[start:end], expected[new_start:new_end])
        for start, end, new_start, new_end in changed_regions(document, expected)
    ]
    masked = {normalized(value) for value, new in edits if re.search(_PLACEHOLDER, new)} - {""}
    # A reply may mask every place, and then list what it masked.
    is_repeated = any(actual.count(value) > wanted.count(value) for value in masked)
    return is_repeated or rewrite_errors(edits, expected, actual).missed > 0


class _Skeleton:
    """A text in which every original and replacement is reduced to one mark.

    A leaked name then aligns with its placeholder, and a surname inside a company name aligns
    with itself. So a value is judged by its position, not by whether it occurs somewhere.
    """

    def __init__(self, text: str, pattern: re.Pattern[str]) -> None:
        self.text = pattern.sub(_MARK, text)
        self.positions = [mark.start() for mark in re.finditer(_MARK, self.text)]
        self.hidden: dict[int, str] = dict(zip(self.positions, pattern.findall(text), strict=True))

    def restore(self, start: int, end: int) -> str:
        return "".join(self.hidden.get(at, self.text[at]) for at in range(start, end))

    def marks(self, start: int, end: int) -> list[int]:
        return self.positions[bisect_left(self.positions, start) : bisect_left(self.positions, end)]


def _edit_regions(old: _Skeleton, new: _Skeleton) -> Iterator[Region]:
    """The regions to judge: each change with the marks next to it, and each other mark alone."""
    region = None
    for part in _marks_and_changes(old, new):
        if region and (region.end, region.actual_end) == (part.start, part.actual_start):
            region = region._replace(end=part.end, actual_end=part.actual_end)
            continue
        if region:
            yield region
        region = part
    if region:
        yield region


def _marks_and_changes(old: _Skeleton, new: _Skeleton) -> Iterator[Region]:
    end = Region(len(old.text), len(old.text), len(new.text), len(new.text))
    position = 0
    for change in (*changed_regions(old.text, new.text), end):
        shift = change.actual_start - change.start
        for at in old.marks(position, change.start):
            yield Region(at, at + 1, at + shift, at + shift + 1)
        yield change
        position = change.end


class _Edits:
    def __init__(self, edits: list[tuple[str, str]]) -> None:
        self._originals: dict[str, set[str]] = {}
        for original, replacement in edits:
            self._originals.setdefault(replacement, set()).add(original)
        self.pattern = _any_of([_MARK, *(text for edit in edits for text in edit)])
        self._replacement = self._token = _any_of(self._originals)
        if any(re.fullmatch(_PLACEHOLDER, replacement) for replacement in self._originals):
            # A placeholder that the model made up, such as [会社名], masks text too.
            self._token = re.compile(f"{self._replacement.pattern}|{_PLACEHOLDER}")

    def errors_at(self, wanted: str, written: str) -> RewriteErrors:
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
            # Even with no surplus, a correct replacement may have removed the next word (様).
            excess = max(surplus, 1 if slots and not added else 0)
        also_changed = not excess and lost.strip() not in written
        return RewriteErrors(missed, excess, int(also_changed or not (missed or excess)))

    def _missed(self, slots: list[str], lost: str, written: str) -> int:
        originals = {text for slot in {*slots, ""} for text in self._originals.get(slot, ())}
        whole = _any_of(originals)
        left = max(0, len(whole.findall(written)) - len(whole.findall(lost)))
        if not slots:  # an edit that deletes leaves no slot behind
            return left
        rest = self._token.sub(" ", whole.sub(" ", written))
        partly = any(_reveals_part(words, originals, lost) for words in set(_WORDS.findall(rest)))
        not_inserted = "" in originals and not written
        return min(len(slots), left + int(partly or not_inserted))


def _reveals_part(words: str, originals: set[str], lost: str) -> bool:
    """Whether `words` reveals a piece of an original that the expected text does not have here."""
    pairs = (words[at : at + 2] for at in range(len(words) - 1))
    # Two shared hiragana can be chance (さん, さんご). One character counts only as a whole word.
    pieces = {words, *(pair for pair in pairs if not _KANA_PAIR.fullmatch(pair))}
    return any(piece in text and piece not in lost for piece in pieces for text in originals)


def _any_of(texts: Iterable[str]) -> re.Pattern[str]:
    longest_first = sorted(set(filter(None, texts)), key=lambda text: (-len(text), text))
    return re.compile("|".join(map(re.escape, longest_first)) or "(?!)")
