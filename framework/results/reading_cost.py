"""What it costs a setup to read the same items from paper: a paired test against their text."""

from dataclasses import replace
from typing import NamedTuple

from framework.items.dataset import generated
from framework.results.history import History
from framework.results.result import Result
from framework.results.statistics import SIGNIFICANCE, pair
from framework.results.trials import first_of_each
from framework.spec.task import PAPERS, Paper


class ReadingCost(NamedTuple):
    against: Paper
    trials: int  # that both have answered
    lost: int
    won: int
    p: float

    @property
    def is_worse(self) -> bool:
        return self.lost > self.won and self.p < SIGNIFICANCE


def reading_cost(history: History, result: Result) -> ReadingCost | None:
    """The result against the cleanest form of its items that the same setup has answered."""
    dataset = result.dataset
    for paper in PAPERS[: PAPERS.index(dataset.paper)]:
        cleaner = generated(dataset.task, dataset.seed, dataset.noise, dataset.variant, paper)
        base = history.result(replace(result.condition.pool, dataset=cleaner))
        both = sorted(base.outcomes.keys() & result.outcomes.keys())
        trials = first_of_each(((at, base.marks[at] + result.marks[at]) for at in both), set())
        if trials and not any(each.blindness or each.overflow for each in (base, result)):
            first, second = ({at: each.outcomes[at] for at in trials} for each in (base, result))
            found = pair(paper, first, dataset.paper, second)
            return ReadingCost(paper, found.items, len(found.wins), len(found.losses), found.p)
    return None
