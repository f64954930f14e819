"""Formats numbers for display. An unknown value is never shown as zero."""

import math

from framework.load.level import Level
from framework.load.recorded import Sweep
from framework.results.statistics import Counts, Interval
from framework.words import joined

_BAR_CELLS = 21
BAR_HEADER = "0%".ljust(_BAR_CELLS - 4) + "100%"


def percent(share: float) -> str:
    """A share with one decimal, so 94.6% does not read as 95%. Never rounded to 0% or 100%."""
    if share in (0, 1):
        return f"{share:.0%}"
    return f"{min(max(share, 0.001), 0.999):.1%}"


def span(interval: Interval) -> str:
    return joined([percent(interval.low).removesuffix("%"), percent(interval.high)], "〜", "-")


def outwards(bounds: Interval) -> Interval:
    """Round away from the middle, so that printed bounds never claim more than the verdict."""
    return Interval(math.floor(bounds.low * 1000) / 1000, math.ceil(bounds.high * 1000) / 1000)


def bounds(found: Interval) -> str:
    return span(outwards(found))


def at_most(rate: float | None) -> str:
    """An upper bound, rounded up."""
    return "-" if rate is None else percent(outwards(Interval(0, rate)).high)


def ratio(counts: Counts) -> str:
    return f"{counts.correct:,}/{counts.scored:,}"


def accuracy(counts: Counts, confidence: float) -> str:
    return f"{ratio(counts)} ({span(counts.interval(confidence))})" if counts.scored else "0/0"


def bar(share: float, interval: Interval) -> str:
    """Draw the interval on a scale from 0 to 100%. It is ASCII, so it aligns in every font."""
    cells = ["."] * _BAR_CELLS
    low, point, high = (round(x * (_BAR_CELLS - 1)) for x in (interval.low, share, interval.high))
    cells[low : high + 1] = "=" * (high + 1 - low)
    cells[point] = "o"
    return "".join(cells)


def seconds(value: float | None) -> str:
    if value is None:
        return "-"
    return f"{value:.3f}" if value < 1 else f"{value:.2f}"


def number(value: float | None) -> str:
    if value is None:
        return "-"
    return f"{value:,.0f}" if value >= 10 else f"{value:.1f}"


def rate_span(level: Level) -> str:
    return f"{number(level.correct_per_hour_low)}-{number(level.correct_per_hour_high)}"


def p_value(p: float) -> str:
    return "p < 0.001" if p < 0.001 else f"p = {p:.3f}"


def capacity(sweep: Sweep) -> str:
    finding = sweep.finding
    if finding.capacity is None:
        return "none"
    return f"at least {finding.capacity}" if finding.at_least else str(finding.capacity)
