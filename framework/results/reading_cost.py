"""What it costs a setup to read the same items from paper: a paired test against their text."""

from collections.abc import Iterable
from typing import NamedTuple

from framework.results.result import Result
from framework.results.statistics import SIGNIFICANCE, Pairing, pair
from framework.results.trials import first_of_each
from framework.spec.task import PAPERS


class ReadingCost(NamedTuple):
    base: Result
    # The base against the paper, on the trials that both answered. Its wins are what paper loses.
    pairing: Pairing

    @property
    def is_clear(self) -> bool:
        return len(self.pairing.wins) > len(self.pairing.losses) and self.pairing.p < SIGNIFICANCE


def reading_costs(results: Iterable[Result]) -> dict[Result, ReadingCost]:
    """Each result against the cleanest form of its items that the same setup has answered."""
    bases: dict[object, Result] = {}
    costs = {}
    for result in sorted(results, key=lambda each: PAPERS.index(each.dataset.paper)):
        if not result.outcomes or result.blindness or result.overflow:
            continue
        key = (result.name, result.dataset.key._replace(paper="text"))
        if (base := bases.setdefault(key, result)) is result:
            continue
        both = sorted(base.outcomes.keys() & result.outcomes.keys())
        trials = first_of_each(((at, base.marks[at] + result.marks[at]) for at in both), set())
        first, second = ({at: each.outcomes[at] for at in trials} for each in (base, result))
        if trials:
            pairing = pair(base.dataset.paper, first, result.dataset.paper, second)
            costs[result] = ReadingCost(base, pairing)
    return costs
