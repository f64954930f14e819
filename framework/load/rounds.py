"""Which levels of a sweep are in doubt, and so what it measures next. It knows no server."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import Literal, NamedTuple

from framework.archive.format import LevelPlan
from framework.load.capacity import (
    MAX_ERRORS,
    fall_p,
    has_collapsed,
    is_less_accurate,
    is_starved,
    limit_hit,
)
from framework.load.level import ENOUGH_FOR_P95, JITTER_S, Doubt, Level
from framework.results.statistics import SIGNIFICANCE, chance_of_at_least, chance_of_at_most

MOST_ITEMS = 400

_ITEMS_A_WORKER = 4
_GROWTH = 3
SETTLING = 8  # warm-ups a worker, until slow replies hold as many slots as they usually do
_MAX_LATE = 0.05
_SURELY_OVER = 0.005
_CLEARLY_WORSE, _SURELY_NOT_WORSE = 0.05, 0.02  # a share so far over its limit must be ruled out
_SUSPECT_FALL = 0.095
_WIDEST_MARGIN = 0.25
_ENOUGH_FOR_RARE = 150  # so many requests show a reply that comes 3% of the time, 99 times in 100

_Check = Literal["within", "over", "unsure"]


class Round(NamedTuple):
    concurrency: int
    items: int  # to be timed
    warm_ups: int = 1  # for each worker


def first_items(concurrency: int, plan: LevelPlan) -> int:
    return plan.items or max(ENOUGH_FOR_P95, _ITEMS_A_WORKER * concurrency)


def further_rounds(concurrency: int, plan: LevelPlan) -> list[int]:
    """The items of each round that a level takes while it stays in doubt."""
    sent, found = first_items(concurrency, plan), []
    while more := _more_items(sent, plan):
        found.append(more)
        sent += more
    return found


def with_doubts(levels: Sequence[Level], plan: LevelPlan) -> tuple[Level, ...]:
    if plan.most_items is None:
        return tuple(levels)
    return tuple(replace(level, in_doubt=_doubt(level, levels, plan)) for level in levels)


def next_round(levels: Sequence[Level], plan: LevelPlan) -> Round | None:
    """What to measure next, given levels `with_doubts`. None when the sweep is complete."""
    for level in levels:
        # A fall in accuracy is as uncertain as the smaller of its two samples.
        sides = (level, levels[0]) if level.in_doubt == "accuracy" else (level,)
        smaller = min(sides, key=lambda each: each.sent)
        if level.in_doubt and (more := _more_items(smaller.sent, plan)):
            if level.in_doubt == "rate" and level.rate_margin > 1.5 * _WIDEST_MARGIN:
                # In one go, as each start on an idle server flatters the rate.
                return Round(level.concurrency, MOST_ITEMS - level.sent, SETTLING)
            return Round(smaller.concurrency, more)
        if limit_hit(level, levels[0], plan):
            break  # no higher level can change the capacity
    if len(levels) == len(plan.levels) or (levels and has_collapsed(levels[-1], levels[0], plan)):
        return None
    concurrency = plan.levels[len(levels)]
    return Round(concurrency, first_items(concurrency, plan))


def _more_items(sent: int, plan: LevelPlan) -> int:
    most = plan.most_items or 0
    total = most if 1.5 * _GROWTH * sent > most else _GROWTH * sent
    return max(0, total - sent)


def _doubt(level: Level, levels: Sequence[Level], plan: LevelPlan) -> Doubt | None:
    """The first thing that is not settled. Nothing is in doubt once the level surely fails."""
    checks: dict[Doubt, _Check] = {
        "errors": _share(level.server_errors, level.sent, MAX_ERRORS),
        "latency": _share(level.late, level.answered, _MAX_LATE),
        "starved": ("over" if level.rounds > 1 else "unsure") if is_starved(level) else "within",
        "accuracy": _accuracy(level, levels[0], plan),
    }
    if "over" in checks.values():
        return None
    if level.reconnects and level.rounds == 1 and level is not levels[0]:
        return "errors"  # kept connections worked at a lower load, so requests may be dropped
    checks["rate"] = "unsure" if _is_rate_rough(level, levels, plan) else "within"
    return next((name for name, each in checks.items() if each == "unsure"), None)


def _is_rate_rough(level: Level, levels: Sequence[Level], plan: LevelPlan) -> bool:
    """Whether its interval is wide, or narrow only because rare slow replies were not drawn."""
    spread = max(level.latency_spread_s, JITTER_S)
    if level.rate_margin > _WIDEST_MARGIN and spread > JITTER_S:
        return True
    if level.rounds > 1 or level.sent >= _ENOUGH_FOR_RARE:
        return False
    below = [each for each in levels if each.concurrency < level.concurrency]
    if any(each.latency_spread_s > 3 * spread for each in below):
        return True
    # At the top of a short sweep this is the server's ceiling, and little else would show them.
    is_top = level.saturated and level.concurrency == plan.levels[-1]
    return is_top and not plan.items and sum(each.sent for each in levels) < _ENOUGH_FOR_RARE


def _share(bad: int, total: int, allowed: float) -> _Check:
    if bad > allowed * total:
        return "over" if chance_of_at_least(bad, total, allowed) < _SURELY_OVER else "unsure"
    as_few = chance_of_at_most(bad, total, allowed + _CLEARLY_WORSE)
    return "unsure" if bad and as_few > _SURELY_NOT_WORSE else "within"


def _accuracy(level: Level, lowest: Level, plan: LevelPlan) -> _Check:
    if is_less_accurate(level, lowest, plan):
        return "over"
    shares = [
        each.correct / each.answered if each.answered else math.nan for each in (lowest, level)
    ]
    is_suspect = shares[0] - shares[1] > _SUSPECT_FALL or fall_p(level, lowest) < SIGNIFICANCE
    return "unsure" if is_suspect else "within"
