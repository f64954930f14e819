from itertools import product

import pytest
from scipy import stats

from framework.results.fitness import fitness
from framework.results.statistics import (
    Counts,
    Pairing,
    chance_of_at_most,
    drop_at_most,
    drop_p,
    mcnemar,
    pair,
    perfect_run_to_pass,
    wilson,
)
from framework.spec.models import Thresholds


@pytest.mark.parametrize("confidence", [0.8, 0.95, 0.99])
@pytest.mark.parametrize("total", [1, 2, 12, 73, 1000])
def test_wilson_is_scipys(total, confidence):
    for correct in {0, 1, total // 3, total // 2, total - 1, total}:
        theirs = stats.binomtest(correct, total).proportion_ci(confidence, "wilson")
        ours = wilson(correct, total, confidence)
        assert (ours.low, ours.high) == pytest.approx(tuple(theirs), abs=1e-12)


def test_no_replies_say_nothing():
    assert (wilson(0, 0).low, wilson(0, 0).high) == (0, 1)
    assert fitness(Counts.of([]), Thresholds()) == "undecided"


def test_mcnemar_is_the_exact_binomial_test():
    assert mcnemar(0, 0) == 1
    for wins, losses in product([0, 1, 2, 6, 40], [1, 3, 6, 25]):
        assert mcnemar(wins, losses) == pytest.approx(stats.binomtest(wins, wins + losses).pvalue)


def test_a_drop_is_fishers_one_sided_test():
    for correct, base in product([0, 5, 30, 50, 62], [39, 40]):
        table = [[correct, 64 - correct], [base, 40 - base]]
        theirs = stats.fisher_exact(table, alternative="less").pvalue
        assert drop_p(correct, 64, base, 40) == pytest.approx(theirs)
    assert drop_p(64, 64, 30, 40) == drop_p(0, 0, 30, 40) == 1


def test_the_binomial_chance_is_scipys():
    for count, total, rate in product([-1, 0, 3, 40], [40, 16_384], [0.0025, 0.1]):
        assert chance_of_at_most(count, total, rate) == pytest.approx(
            stats.binom.cdf(count, total, rate)
        )


@pytest.mark.parametrize("bound,confidence", list(product([0.5, 0.9, 0.95, 0.99], [0.9, 0.95])))
def test_the_first_perfect_count_that_passes(bound, confidence):
    count = perfect_run_to_pass(bound, confidence)
    assert wilson(count - 1, count - 1, confidence).low <= bound
    assert wilson(count, count, confidence).low > bound


def test_fitness():
    scores = [(73, 0), (72, 0), (11, 1), (9, 3)]
    found = [fitness(Counts.of(["correct"] * k + ["wrong"] * f), Thresholds()) for k, f in scores]
    assert found == ["meets", "undecided", "undecided", "fails"]


def test_a_pair_is_made_of_common_items_and_an_empty_reply_loses():
    ours = {0: "correct", 1: "correct", 2: "wrong", 3: "correct", 4: "correct"}
    theirs = {0: "empty", 1: "correct", 2: "correct", 3: "truncated", 9: "correct"}
    pairing = pair("a", ours, "b", theirs)
    assert (pairing.items, pairing.wins, pairing.losses) == (4, (0, 3), (2,))


@pytest.mark.parametrize("lost,gained,total", [(0.03, 0.0, 73), (0.1, 0.05, 48), (0.2, 0.25, 30)])
def test_the_drop_that_the_data_allow_covers_the_true_one(lost, gained, total):
    covered = 0.0
    for wins, losses in product(range(total + 1), repeat=2):
        if wins + losses <= total and (gained or not losses):
            counts = [wins, losses, total - wins - losses]
            chance = stats.multinomial.pmf(counts, total, [lost, gained, 1 - lost - gained])
            found = Pairing("a", "b", Counts(total), Counts(total), (0,) * wins, (0,) * losses)
            covered += chance * (drop_at_most(found) >= lost - gained)
    assert covered > 0.96


def test_with_no_gain_the_allowed_drop_is_wilsons_bound():
    found = Pairing("a", "b", Counts(48), Counts(48), (1, 2), ())
    assert drop_at_most(found) == pytest.approx(wilson(2, 48).high)
