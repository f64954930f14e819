"""Seeded simulations of whole sweeps: how often chance decides a capacity, and what is caught."""

import heapq
import math
import random
from dataclasses import replace
from functools import cache
from statistics import fmean

import pytest

from framework.archive.format import LevelPlan, Record, Timing
from framework.load.capacity import find_capacity
from framework.load.level import measure_level
from framework.load.rounds import MOST_ITEMS, first_items, next_round, with_doubts
from framework.reply import Reply
from framework.results.result import Scored
from framework.scoring import Score

LEVELS = [1, 2, 4, 8, 16, 32]
LIMIT_S = 30.0
SWEEPS = 1000


def plan_of(levels=LEVELS, items=None):
    return LevelPlan("", levels, items, LIMIT_S, False, 0, items or MOST_ITEMS)


def sweep(plan, measure):
    """Follow the product's own choices. `measure` gives a level after one more round."""
    measured = {}
    while due := next_round(levels := with_doubts(list(measured.values()), plan), plan):
        measured[due.concurrency] = measure(due, measured.get(due.concurrency))
    return levels


def closed_loop(workers, timed, service_s, slots=1, warm_ups=1):
    """The records of one round against a server with so many slots."""
    idle, free, scored, last = [0.0] * workers, [0.0] * slots, [], 0.0
    while timed or idle[0] < last:
        started = heapq.heappop(idle)
        ended = max(started, heapq.heappop(free)) + service_s()
        heapq.heappush(idle, ended)
        heapq.heappush(free, ended)
        phase = "timed" if timed else "cool-down"
        if len(scored) < warm_ups * workers:
            phase = "warm-up"
        elif timed:
            timed, last = timed - 1, max(last, ended)
        reply = Reply(started, ended, first_token=ended)
        record = Record(len(scored), "", 0, None, reply, Timing(phase, 0.0, 0.0))
        scored.append(Scored(record, Score("correct")))
    return scored


@cache
def blank(workers):
    scored = closed_loop(workers, 1, lambda: 1.0, workers)
    return replace(measure_level(workers, [scored], None, plan_of()), rounds=0)


def counted(rng, accuracy=lambda workers: 0.9, errors=lambda workers: 0, late=lambda workers: 0):
    """A server that is described by its rates at each level."""

    def measure(due, before):
        workers = due.concurrency
        before = before or replace(blank(workers), sent=0, correct=0)

        def draw(total, rate):
            return sum(rng.random() < rate for _ in range(total)) if rate else 0

        failed = draw(due.items, errors(workers))
        level = replace(
            before,
            sent=before.sent + due.items,
            errors=before.errors + failed,
            correct=before.correct + draw(due.items - failed, accuracy(workers)),
            late=before.late + draw(due.items - failed, late(workers)),
            rounds=before.rounds + 1,
        )
        on_time = level.answered - level.late >= math.ceil(round(0.95 * level.answered, 9))
        return replace(level, latency_p95_s=1.0 if on_time else LIMIT_S + 1)

    return measure


def capacities(plan, **server):
    rng = random.Random(0)
    return [find_capacity(sweep(plan, counted(rng, **server)), plan) for _ in range(SWEEPS)]


@pytest.mark.parametrize("items", [None, 40, 200])
@pytest.mark.parametrize("accuracy", [0.8, 0.95])
def test_a_healthy_server_is_seldom_capped(accuracy, items):
    found = capacities(plan_of(items=items), accuracy=lambda workers: accuracy)
    assert fmean(each.capacity != 32 for each in found) <= 0.02


@pytest.mark.parametrize("items", [None, 40, 200])
def test_stray_errors_seldom_lower_the_capacity(items):
    found = capacities(plan_of(items=items), errors=lambda workers: 0.002)
    assert fmean(each.capacity != 32 for each in found) <= 0.05


@pytest.mark.parametrize("at", [2, 8, 32])
def test_a_real_fall_in_accuracy_is_caught_at_its_level(at):
    found = capacities(plan_of(), accuracy=lambda workers: 0.95 if workers < at else 0.7)
    assert fmean((each.capacity, each.limit) == (at // 2, "accuracy") for each in found) >= 0.9


@pytest.mark.parametrize("at", [2, 8, 32])
def test_real_errors_are_caught_at_their_level(at):
    found = capacities(plan_of(), errors=lambda workers: 0.1 * (workers >= at))
    assert fmean((each.capacity, each.limit) == (at // 2, "errors") for each in found) >= 0.9


@pytest.mark.parametrize(("late", "fewest", "most"), [(0.1, 0, 0.1), (0.01, 0.98, 1)])
def test_how_often_a_level_passes_the_latency_limit(late, fewest, most):
    found = capacities(plan_of([4]), late=lambda workers: late)
    assert fewest <= fmean(each.capacity == 4 for each in found) <= most


def test_a_flawless_server_gets_no_extra_items_and_a_given_number_is_exact():
    rng, plan = random.Random(0), plan_of()
    levels = sweep(plan, counted(rng, accuracy=lambda workers: 1))
    assert [level.sent for level in levels] == [first_items(each, plan) for each in LEVELS]
    levels = sweep(plan_of(items=50), counted(rng, late=lambda workers: 0.06))
    assert {level.sent for level in levels} == {50}
    assert "latency" in {level.in_doubt for level in levels}


def test_a_level_right_at_a_limit_stops_at_400_items_and_is_marked():
    rng = random.Random(0)
    levels = [sweep(plan_of([4]), counted(rng, late=lambda workers: 0.06))[0] for _ in range(100)]
    assert max(level.sent for level in levels) == 400
    assert {level.sent for level in levels if level.in_doubt} == {400}


def timed_sweep(service_s, slots, levels):
    """A server that is described by its slots and its time for one reply."""
    rounds = {workers: [] for workers in levels}

    def measure(due, before):
        workers = due.concurrency
        rounds[workers].append(closed_loop(workers, due.items, service_s, slots, due.warm_ups))
        return measure_level(workers, rounds[workers], None, plan_of(levels))

    return sweep(plan_of(levels), measure)


@pytest.mark.slow
@pytest.mark.parametrize("levels", [[16], [8, 16]])
def test_rare_slow_replies_do_not_inflate_the_rate(levels):
    rng, truth = random.Random(0), 3600 * 8 / (0.97 * 0.3 + 0.03 * 9)
    tops = [
        timed_sweep(lambda: 9 if rng.random() < 0.03 else 0.3, 8, levels)[-1] for _ in range(300)
    ]
    assert fmean(level.correct_per_hour for level in tops) == pytest.approx(truth, rel=0.05)
    covers = (each.correct_per_hour_low < truth < each.correct_per_hour_high for each in tops)
    assert fmean(covers) > 0.9
    assert fmean(level.starved > 1 for level in tops) <= 0.02


@pytest.mark.parametrize(("slots", "workers"), [(1, 1), (8, 4), (4, 32)])
def test_the_interval_of_the_rate_covers_the_truth(slots, workers):
    rng, truth = random.Random(0), 3600 * min(slots, workers) / math.exp(0.3**2 / 2)
    found = [
        timed_sweep(lambda: rng.lognormvariate(0, 0.3), slots, [workers])[0] for _ in range(60)
    ]
    errors = [abs(math.log(each.replies_per_hour / truth)) / each.rate_margin for each in found]
    assert fmean(errors) > 0.1 and fmean(each < 1 for each in errors) >= 0.9
