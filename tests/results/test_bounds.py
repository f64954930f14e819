"""The verdict's statistics. Error rates are sums over every path, and nothing is sampled."""

from itertools import product

import numpy as np
import pytest
from scipy import integrate, special

from framework.results.bounds import (
    bounds,
    is_above,
    is_below,
    trials_to_meet,
    trials_to_settle,
)
from framework.results.statistics import wilson


def chance_of_ever(stops, accuracy, trials):
    """The exact chance that `stops(right, missed)` holds after any of the first trials."""
    alive, stopped = np.ones(1), 0.0  # by the number of misses
    for count in range(1, trials + 1):
        alive = np.convolve(alive, [accuracy, 1 - accuracy])
        for missed in map(int, np.flatnonzero(alive > 1e-15)):
            if stops(count - missed, missed):
                stopped, alive[missed] = stopped + alive[missed], 0
    return stopped


def test_a_borderline_model_seldom_meets_however_often_one_looks():
    ours = chance_of_ever(lambda k, f: is_above(k, f, 0.95, 0.95), 0.95, 1000)
    by_wilson = chance_of_ever(lambda k, f: wilson(k, k + f).low > 0.95, 0.95, 1000)
    assert (round(ours, 3), round(by_wilson, 2)) == (0.038, 0.13)


@pytest.mark.parametrize("decides", [is_above, is_below])
@pytest.mark.parametrize(
    "target,confidence", [(0.95, 0.95), (0.99, 0.95), (0.5, 0.95), (0.9, 0.99), (0.8, 0.8)]
)
def test_each_false_verdict_is_within_its_share(decides, target, confidence):
    chance = chance_of_ever(lambda k, f: decides(k, f, target, confidence), target, 300)
    assert chance <= 1 - confidence
    assert chance > 0 or (decides, target) == (is_above, 0.99)  # which takes 371 trials


def test_a_good_model_meets_and_a_poor_one_fails():
    assert chance_of_ever(lambda k, f: is_above(k, f, 0.95, 0.95), 0.99, 600) > 0.99
    assert chance_of_ever(lambda k, f: is_below(k, f, 0.95, 0.95), 0.85, 300) > 0.99


@pytest.mark.parametrize(
    "target,missed,trials",
    [(0.95, 0, 73), (0.95, 1, 144), (0.95, 2, 184), (0.95, 3, 221), (0.95, 5, 289), (0.99, 0, 371)],
)
def test_the_trials_that_a_target_takes(target, missed, trials):
    assert missed + trials_to_meet(0, missed, target, 0.95) == trials
    assert bounds(trials - missed, missed, 0.95).low > target
    assert bounds(trials - missed - 1, missed, 0.95).low < target


@pytest.mark.parametrize("right,missed", [(8, 4), (86, 14)])
def test_where_failing_begins(right, missed):
    assert bounds(right, missed, 0.95).high < 0.95 < bounds(right + 1, missed - 1, 0.95).high


@pytest.mark.parametrize(
    "right,missed", [*product([1, 12, 73, 400], [0, 1, 5, 60]), (0, 12), (19_000, 1_000)]
)
def test_the_ratio_is_twenty_at_each_bound(right, missed):
    def mean_ratio(target, start, end):
        def ratio(p):
            logs = special.xlogy(right, p / target) + special.xlogy(missed, (1 - p) / (1 - target))
            return np.exp(logs)

        peak = [right / (right + missed)]
        return integrate.quad(ratio, start, end, points=peak, limit=200)[0] / (end - start)

    found = bounds(right, missed, 0.95)
    if right:
        perfect = 0 if missed else found.low**-right
        assert 0.3 * perfect + 0.7 * mean_ratio(found.low, found.low, 1) == pytest.approx(20, 1e-5)
    if missed:
        assert mean_ratio(found.high, 0, found.high) == pytest.approx(20, 1e-5)
    assert (found.low == 0, found.high == 1) == (not right, not missed)


def test_an_unanswered_trial_lowers_only_the_lower_bound():
    found = bounds(90, 5, 0.95, unanswered=3)
    assert (found.low, found.high) == (bounds(90, 8, 0.95).low, bounds(90, 5, 0.95).high)


def test_the_trials_that_would_settle_it():
    assert trials_to_settle(12, 0, 0.95, 0.95) == 61
    assert trials_to_settle(90, 10, 0.95, 0.95) == 185  # one miss in ten makes that 256/285
    assert is_below(256, 29, 0.95, 0.95) and not is_below(256, 28, 0.95, 0.95)
    assert trials_to_settle(95, 5, 0.95, 0.95) is None
