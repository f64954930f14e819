"""Capacity, the knee and the limit that was hit, from a sweep's levels."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from framework.archive.format import LevelPlan
from framework.load.level import BUSY_CPU, Level
from framework.results.statistics import SIGNIFICANCE, chance_of_at_least, drop_p

MAX_ERRORS = 0.01
MAX_STARVED = 0.1
RISING = 0.15  # the least gain in throughput that counts, for a doubling of concurrency

_STRAY_ERRORS = 0.0025  # a rate that a healthy server may have at any load
_STRAY_CHANCE = 0.01
_FALSE_FALL = 0.02  # the chance that some level of a sweep seems less accurate by luck

Limit = Literal["errors", "latency", "starved", "accuracy"]


@dataclass(frozen=True, slots=True)
class Capacity:
    capacity: int | None  # None if the lowest level fails
    at_least: bool  # the top level passed
    limit: Limit | None
    failed: Level | None
    knee: int | None  # None while throughput is still rising
    queueing: bool


def fall_p(level: Level, lowest: Level) -> float:
    """The p of a fall in accuracy. Empty replies are misses; errors are apart."""
    return drop_p(level.correct, level.answered, lowest.correct, lowest.answered)


def is_less_accurate(level: Level, lowest: Level, plan: LevelPlan) -> bool:
    if plan.most_items is None:
        return fall_p(level, lowest) < SIGNIFICANCE
    looks = 1 if plan.items else 2  # a level that grows is tested again, on mostly new items
    return fall_p(level, lowest) < _FALSE_FALL / looks / max(1, len(plan.levels) - 1)


def has_errors(level: Level, plan: LevelPlan) -> bool:
    """Whether over 1% failed. Among few requests one stray error is over 1%, and does not count."""
    if plan.most_items is None:
        return level.errors > MAX_ERRORS * level.sent
    errors, sent = level.server_errors, level.sent
    return (
        errors > MAX_ERRORS * sent
        and chance_of_at_least(errors, sent, _STRAY_ERRORS) < _STRAY_CHANCE
    )


def is_starved(level: Level) -> bool:
    return level.starved > MAX_STARVED * level.concurrency


def limit_hit(level: Level, lowest: Level, plan: LevelPlan) -> Limit | None:
    if has_errors(level, plan):
        return "errors"
    if level.latency_p95_s is None or level.latency_p95_s > plan.max_latency_s:
        return "latency"
    if is_starved(level):  # their wait is in no percentile
        return "starved"
    return "accuracy" if is_less_accurate(level, lowest, plan) else None


def has_collapsed(level: Level, lowest: Level, plan: LevelPlan) -> bool:
    """Whether a level is so far past a limit that a higher one could only be worse."""
    halved = 2 * level.correct * lowest.answered < lowest.correct * level.answered
    return (
        (level.errors > level.sent / 4 and has_errors(level, plan))
        or (level.latency_p50_s or 0) > 2 * plan.max_latency_s
        or (halved and is_less_accurate(level, lowest, plan))
    )


def find_capacity(levels: Sequence[Level], plan: LevelPlan) -> Capacity:
    knee = _knee(levels)
    queueing = knee is not None and _is_queueing(knee, levels[-1])
    at_knee = knee.concurrency if knee else None
    capacity = None
    for level in levels:
        if limit := limit_hit(level, levels[0], plan):
            return Capacity(capacity, False, limit, level, at_knee, queueing)
        capacity = level.concurrency
    return Capacity(capacity, capacity is not None, None, None, at_knee, queueing)


def rises(lower: Level, higher: Level, share: float) -> bool:
    """Whether throughput rose by this share, in tokens too: short replies alone are no gain."""
    gain = 1 + share
    if lower.tokens_per_s and (higher.tokens_per_s or math.inf) <= lower.tokens_per_s * gain:
        return False
    return higher.replies_per_hour > lower.replies_per_hour * gain


def _knee(levels: Sequence[Level]) -> Level | None:
    """The level past which throughput stops rising. All replies count, so luck does not move it."""
    for at, level in enumerate(levels[:-1]):
        steps = ((each, each.concurrency / level.concurrency - 1) for each in levels[at + 1 :])
        if not any(rises(level, higher, RISING * min(1.0, step)) for higher, step in steps):
            return level
    return None


def _is_queueing(knee: Level, top: Level) -> bool:
    """Whether most of the added latency passes at the server, before the first token."""
    if knee.ttft_p50_s is None or top.ttft_p50_s is None or top.client_cpu_share > BUSY_CPU:
        return False
    added = (top.latency_p50_s or 0) - (knee.latency_p50_s or 0)
    return top.ttft_p50_s > 1.5 * knee.ttft_p50_s and top.ttft_p50_s - knee.ttft_p50_s > added / 2
