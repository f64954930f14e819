"""Where two texts differ, found with a bounded amount of work."""

import re
from collections import Counter
from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import accumulate
from typing import NamedTuple

# A placeholder, a number or a Latin word changes as a whole.
_WORD = re.compile(r"\[[^\[\]\n]{1,20}\]|[A-Za-z0-9]+|.", re.DOTALL)
_SENTENCE = re.compile(r"[^\n。]+|.", re.DOTALL)
# difflib's time follows the number of pairs of equal pieces.
_PAIR_BUDGET = 1_000_000


class Stretch(NamedTuple):
    """`expected[start:end]` became `actual[actual_start:actual_end]`."""

    start: int
    end: int
    actual_start: int
    actual_end: int


def changed_stretches(expected: str, actual: str) -> Iterator[Stretch]:
    """Align by sentence, then by word.

    Once the budget is spent, what remains is reported in coarser stretches.
    """
    aligner = _Aligner(expected, actual)
    everything = Stretch(0, len(expected), 0, len(actual))
    for block in aligner.align(everything, _SENTENCE):
        yield from aligner.align(block, _WORD)


class _Aligner:
    def __init__(self, expected: str, actual: str) -> None:
        self._expected, self._actual = expected, actual
        self._budget = _PAIR_BUDGET

    def align(self, within: Stretch, piece: re.Pattern[str]) -> Iterator[Stretch]:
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
                yield Stretch(old_at[a], old_at[b], new_at[c], new_at[d])

    def _longest_match(self, old: list[str], new: list[str]) -> tuple[int, int, int]:
        # A lone line end or full stop anchors nothing, and would use up the budget.
        counts = Counter(piece for piece in new if not _is_separator(piece))
        cost = len(old) + len(new) + sum(counts[piece] for piece in old)
        if cost > self._budget:
            return 0, 0, 0
        self._budget -= cost
        return SequenceMatcher(_is_separator, old, new, autojunk=False).find_longest_match()


def _is_separator(piece: str) -> bool:
    return piece in ("\n", "。")
