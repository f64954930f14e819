"""The test for a queue, on simulated servers. docs/load.md has these figures."""

import heapq
import random

import pytest

from framework.load.day.arrivals import arrival_times
from framework.load.day.backlog import Flights, trend

LEVELS = 200


def in_turn(slots, work):
    def serve(starts, draw):
        free, ends = [0.0] * slots, []
        for start in starts:
            ends.append(max(start, free[0]) + work(draw))
            heapq.heapreplace(free, ends[-1])
        return ends

    return slots, serve


def batching(capacity):
    """Every request in flight slows the others, as on a GPU. None waits for a slot."""

    def serve(starts, draw):
        ends, running, now, done = [0.0] * len(starts), [], 0.0, 0.0
        for at, start in enumerate([*starts, 1e18]):
            while running:
                speed = 1 / (1 + (len(running) - 1) / capacity)
                if (end := now + (running[0][0] - done) / speed) > start:
                    done += (start - now) * speed
                    break
                done, finished = heapq.heappop(running)
                now = ends[finished] = end
            now = start
            heapq.heappush(running, (done + draw.uniform(0.8, 1.2), at))
        return ends

    return capacity, serve


SERVERS = {
    "even": in_turn(1, lambda draw: 1),
    "uneven": in_turn(1, lambda draw: draw.expovariate(1)),
    "16 slots": in_turn(16, lambda draw: draw.lognormvariate(-0.125, 0.5)),
    "batching": batching(4),
    "large batches": batching(16),
}


def shares(name, use, count=200):
    (capacity, serve), found = SERVERS[name], []
    seconds = count / capacity / use
    for seed in range(LEVELS):
        starts = arrival_times(str(seed), count, seconds)
        ends = serve(starts, random.Random(seed))
        found.append(trend([Flights(1, starts, ends)], seconds))
    return {word: found.count(word) / LEVELS for word in ("steady", "unclear", "building")}


@pytest.mark.parametrize("count", [80, 200])
@pytest.mark.parametrize("name", SERVERS)
def test_at_70_percent_use_at_most_5_percent_are_false_alarms(name, count):
    assert shares(name, 0.7, count)["building"] <= 0.05


@pytest.mark.parametrize("name", SERVERS)
def test_an_overload_is_seldom_taken_for_steady(name):
    assert shares(name, 1.25)["steady"] <= 0.01
    assert shares(name, 1.1)["steady"] <= 0.1


def test_an_overload_is_found_although_the_last_requests_speed_up():
    starts = arrival_times("0", 200, 25)
    ends = SERVERS["batching"][1](starts, random.Random(0))
    assert ends[-1] - starts[-1] < ends[100] - starts[100]
    assert trend([Flights(1, starts, ends)], 25) == "building"
