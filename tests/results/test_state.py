import random
from functools import cache
from itertools import permutations
from types import SimpleNamespace

import pytest
from scipy import stats

from framework.reply import TRANSIENT, Fault
from framework.results.result import Condition, Result
from framework.results.state import decide, follow_up_counts
from framework.spec.models import Model, Thresholds
from framework.targets.setup import Setup

DEFAULTS = Thresholds()


def pilot(name, outcomes, errors=0, overflows=False):
    faults = {100 + at: Fault(TRANSIENT, "HTTP 503") for at in range(errors)}
    if overflows:
        faults[99] = Fault("context", "too long")
    condition = Condition("pilot", Setup(Model(name, "url", name)), dataset=None)
    return Result(condition, 12, outcomes=outcomes, faults=faults, any_finished=True)


def entrant(name, correct, total=12, **more):
    outcomes = {index: "correct" if index < correct else "wrong" for index in range(total)}
    return pilot(name, outcomes, **more)


def judged(results, family):
    return decide(SimpleNamespace(generator={}, family=family), results, DEFAULTS)


@cache
def bounds(correct, total):
    return stats.binomtest(correct, total).proportion_ci(0.95, "wilson")


def by_the_book(entrants, family):
    """The table of states, written a second time."""
    usable = []
    for each in entrants:
        outcomes = list(each.outcomes.values())
        misses = {outcome for outcome in outcomes if outcome != "correct"}
        if misses != {"empty"} and 99 not in each.faults:
            usable.append(
                bounds(outcomes.count("correct"), len(outcomes) - outcomes.count("empty"))
            )
    if len(usable) < 2:
        return "piloted"
    if any(one.low > other.high for one, other in permutations(usable, 2)):
        return "adopted"
    if all(each.high < 0.5 for each in usable):
        return "floor-documented" if family == "aggregation" else "rejected"
    return "rejected" if all(each.low > 0.95 for each in usable) else "piloted"


def random_entrant(rng, name, total):
    skill = rng.choice([0, 0.1, 0.5, 0.9, 1, 1])
    misses = rng.choice([["wrong"], ["empty"], ["wrong", "empty", "truncated", "malformed"]])
    outcomes = {
        at: "correct" if rng.random() < skill else rng.choice(misses) for at in range(total)
    }
    return pilot(name, outcomes, rng.randrange(3), overflows=rng.random() < 0.1)


def test_the_rules_on_random_pilots():
    rng, seen = random.Random(1), set()
    for _ in range(600):
        total, family = rng.choice([12, 60, 73]), rng.choice(["extraction", "aggregation"])
        entrants = [random_entrant(rng, str(at), total) for at in range(rng.randint(1, 4))]
        status = judged(entrants, family)
        assert status.state == by_the_book(entrants, family)
        seen.add(status.cause)
        assert judged(entrants[::-1], family).state == status.state
        aside = entrant("aside", 0, overflows=True)
        assert judged([*entrants, aside], family).state == status.state
        if status.state == "adopted":
            more = [*entrants, random_entrant(rng, "more", total)]
            assert judged(more, family).state == "adopted"
    assert seen == {"too-few", "apart", "floor", "ceiling", "undecided"}


def test_a_model_is_compared_only_once_it_has_its_first_items():
    status = judged([entrant("a", 12), entrant("b", 0, total=11)], "extraction")
    assert (status.state, status.cause) == ("piloted", "too-few")


def test_a_pair_is_compared_on_its_common_items():
    # 73/73 against 7/12 would not overlap; on the same twelve items they do.
    status = judged([entrant("a", 73, total=73), entrant("b", 7)], "extraction")
    assert status.cause == "undecided"


@pytest.mark.parametrize(
    "settings,totals",
    [({}, [60, 73]), ({"follow_up": 0}, []), ({"ceiling": 0.9}, [35]), ({"items": 80}, [])],
)
def test_follow_up_counts(settings, totals):
    assert follow_up_counts(Thresholds(**settings)) == totals
