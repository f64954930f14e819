"""Level arithmetic on timestamps from a simulated server."""

import heapq
from dataclasses import replace

import pytest

from framework.archive.format import LevelPlan, Record, Timing
from framework.load import level as arithmetic
from framework.load.capacity import find_capacity, has_collapsed
from framework.load.level import percentile
from framework.reply import Fault, Reply
from framework.results.result import Scored
from framework.scoring import Score
from framework.spec.models import Price

USAGE = {"prompt_tokens": 100, "completion_tokens": 50}


def plan(max_latency_s=30):
    """Under the first release's rules, which stored sweeps keep. test_simulation.py has today's."""
    return LevelPlan("", [], None, max_latency_s, False, 0)


def measure_level(workers, scored, price):
    return arithmetic.measure_level(workers, [scored], price, plan())


def simulate(workers, slots=8, timed=64, outcome=lambda at: "correct", usage=USAGE, cpu=0.01):
    """A closed loop on a server whose slots take 2 s a reply, with the first token at 0.5 s."""
    idle, free, scored = [0.0] * workers, [0.0] * slots, []
    phases = ["warm-up"] * workers + ["timed"] * timed + ["cool-down"] * (workers - 1)
    for index, phase in enumerate(phases):
        started = heapq.heappop(idle)
        begun = max(started, heapq.heappop(free))
        ended = begun + 2
        heapq.heappush(idle, ended)
        heapq.heappush(free, ended)
        result = outcome(index - workers) if phase == "timed" else "wrong"
        fault = Fault("passing", "HTTP 503") if result == "error" else None
        reply = Reply(started, ended, "", None, "stop", usage, begun + 0.5, begun + 1, fault)
        record = Record(index, "", 0, None, reply, Timing(phase, 0.0, ended * cpu))
        scored.append(Scored(record, Score(result), fault))
    return scored


def level(workers, price=None, **settings):
    return measure_level(workers, simulate(workers, **settings), price)


@pytest.mark.parametrize("timed", [16, 64, 70])
@pytest.mark.parametrize("workers,latency,rate", [(1, 2, 1800), (8, 2, 14400), (32, 8, 14400)])
def test_ramp_and_drain_do_not_dilute_throughput(workers, latency, rate, timed):
    found = level(workers, timed=timed)
    assert (found.sent, found.correct, found.wrong) == (timed, timed, 0)
    assert (found.latency_p50_s, found.latency_p95_s) == (latency, latency)
    assert (found.ttft_p50_s, found.first_answer_p50_s) == (latency - 1.5, latency - 1)
    assert found.concurrency_reached == pytest.approx(workers)
    assert found.correct_per_hour == pytest.approx(rate)
    assert found.tokens_per_s == pytest.approx(rate / 3600 * 50)
    assert (found.p95_thin, found.client_lagged) == (timed < 40, False)


def test_only_correct_documents_count_but_all_replies_are_paid_for():
    outcomes = ["correct", "correct", "empty", "error"]
    found = level(8, Price(10, 20), outcome=lambda at: outcomes[at % 4])
    assert (found.sent, found.correct, found.empty, found.errors) == (64, 32, 16, 16)
    assert found.correct_per_hour == pytest.approx(7200)
    assert found.cost_per_correct == pytest.approx(48 * 0.002 / 32)


def test_unknown_is_not_zero():
    found = level(2, Price(10, 20), usage=None)
    assert (found.tokens_per_s, found.cost_per_correct, level(2).cost_per_correct) == (None,) * 3


def test_a_percentile_is_a_value_that_was_seen():
    assert [percentile(range(1, n + 1), 0.95) for n in (0, 1, 20, 40, 41)] == [None, 1, 19, 38, 39]


def test_a_busy_client_is_not_taken_for_a_queue():
    levels = [level(8), level(32, cpu=0.95)]
    assert levels[1].client_lagged
    assert not find_capacity(levels, plan()).queueing


@pytest.mark.parametrize(
    "limit,capacity,at_least", [(30, 32, True), (4, 16, False), (3.9, 8, False), (1, None, False)]
)
def test_the_latency_limit_and_the_knee(limit, capacity, at_least):
    found = find_capacity([level(workers) for workers in (1, 2, 4, 8, 16, 32)], plan(limit))
    assert (found.capacity, found.at_least, found.knee) == (capacity, at_least, 8)
    assert found.queueing


def test_there_is_no_knee_while_throughput_rises():
    assert find_capacity([level(workers, slots=64) for workers in (1, 8, 9)], plan()).knee is None


def test_a_level_of_short_replies_does_not_move_the_knee():
    lucky = replace(level(16), replies_per_hour=14400 * 1.2)
    assert find_capacity([level(4), level(8), lucky], plan()).knee == 8


@pytest.mark.parametrize(
    "miss,misses,limit",
    [("error", 1, None), ("error", 2, "errors"), ("wrong", 4, None), ("empty", 5, "accuracy")],
)
def test_a_level_that_passes_above_one_that_fails_does_not_count(miss, misses, limit):
    middle = level(2, timed=100, outcome=lambda at: miss if at < misses else "correct")
    levels = [level(1, timed=100), middle, level(4, timed=100)]
    found = find_capacity(levels, plan())
    assert (found.limit, found.capacity) == (limit, 1 if limit else 4)
    assert not has_collapsed(middle, levels[0], plan())


def with_stuck_warm_ups(scored, stuck, until, fault=None):
    def waiting(each):
        reply = replace(each.record.reply, first_token=until, ended=until, fault=fault)
        return each._replace(record=replace(each.record, reply=reply))

    return [*[waiting(scored[0])] * stuck, *scored]


def test_workers_that_are_never_served_add_no_throughput_and_fail_the_level():
    found = measure_level(8, with_stuck_warm_ups(simulate(2), 6, until=70), None)
    assert found.correct_per_hour == pytest.approx(3600)
    assert (found.concurrency_reached, found.starved) == (pytest.approx(2), 6)
    capacity = find_capacity([level(2), found], plan())
    assert (capacity.capacity, capacity.limit, capacity.knee) == (2, "starved", 2)


def test_a_warm_up_that_hangs_until_its_timeout_has_starved_but_a_slow_one_has_not():
    for fault, starved in ((Fault("passing", "timed out"), 3), (None, 0)):
        found = measure_level(4, with_stuck_warm_ups(simulate(1), 3, 20, fault), None)
        assert found.starved == starved


def test_waiting_in_a_fair_queue_is_not_starving():
    assert level(32, slots=1, timed=4).starved == 0


@pytest.mark.parametrize("latency,lagged", [(1.98, False), (1.8, True)])
def test_time_between_requests_is_the_clients_lag(latency, lagged):
    def ending_early(each):
        reply = replace(each.record.reply, ended=each.record.reply.started + latency)
        return each._replace(record=replace(each.record, reply=reply))

    assert measure_level(1, list(map(ending_early, simulate(1))), None).client_lagged == lagged
