"""Two sides on the same items."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

from framework.analysis.intervals import mcnemar
from framework.analysis.tally import Counts
from framework.scoring import Outcome

Outcomes = Mapping[int, Outcome]


@dataclass(frozen=True, slots=True)
class Pairing:
    """Only items that both sides have a reply to. An empty reply is not a correct one."""

    first: str
    second: str
    first_counts: Counts
    second_counts: Counts
    wins: tuple[int, ...]  # items that only the first got right
    losses: tuple[int, ...]

    @property
    def items(self) -> int:
        return self.first_counts.sent

    @property
    def p(self) -> float:
        return mcnemar(len(self.wins), len(self.losses))


def pair(first: str, ours: Outcomes, second: str, theirs: Outcomes) -> Pairing:
    shared = sorted(ours.keys() & theirs.keys())
    return Pairing(
        first,
        second,
        Counts.of(Counter(ours[index] for index in shared)),
        Counts.of(Counter(theirs[index] for index in shared)),
        wins=tuple(index for index in shared if ours[index] == "correct" != theirs[index]),
        losses=tuple(index for index in shared if theirs[index] == "correct" != ours[index]),
    )
