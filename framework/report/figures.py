"""Numbers as a reader sees them. Unknown is said, never shown as zero."""

import math

from framework.analysis.intervals import Interval
from framework.analysis.sweeps import Sweep
from framework.analysis.tally import Counts

_BAR_CELLS = 21


def percent(share: float) -> str:
    """One decimal, so that 94.0% is not mistaken for 95%; never 100% unless it is."""
    if share in (0, 1):
        return f"{share:.0%}"
    return f"{min(max(share, 0.001), 0.999):.1%}"


def span(interval: Interval) -> str:
    return f"{percent(interval.low).removesuffix('%')}-{percent(interval.high)}"


def ratio(counts: Counts) -> str:
    return f"{counts.correct:,}/{counts.scored:,}"


def accuracy(counts: Counts, confidence: float) -> str:
    return f"{ratio(counts)} ({span(counts.interval(confidence))})" if counts.scored else "0/0"


def bar(counts: Counts, confidence: float) -> str:
    """The interval on a scale from 0 to 100%, in ASCII, which every font draws alike."""
    cells = ["."] * _BAR_CELLS
    if counts.scored:
        interval = counts.interval(confidence)
        shares = (interval.low, counts.correct / counts.scored, interval.high)
        low, point, high = (round(share * (_BAR_CELLS - 1)) for share in shares)
        cells[low : high + 1] = "=" * (high + 1 - low)
        cells[point] = "o"
    return "".join(cells)


BAR_HEADER = "0%".ljust(_BAR_CELLS - 4) + "100%"


def seconds(value: float | None) -> str:
    return "-" if value is None else f"{value:.3f}" if value < 1 else f"{value:.2f}"


def number(value: float | None) -> str:
    return "-" if value is None else f"{value:,.0f}" if value >= 10 else f"{value:.1f}"


def dollars(value: float | None) -> str:
    if value is None:
        return "unknown"
    decimals = max(2, 1 - math.floor(math.log10(value))) if value > 0 else 2
    return f"${value:,.{decimals}f}"  # two significant digits at least, so never a false $0.00


def p_value(p: float) -> str:
    return "p < 0.001" if p < 0.001 else f"p = {p:.3f}"


def capacity(sweep: Sweep) -> str:
    result = sweep.result
    if result.capacity is None:
        return "none"
    return f"at least {result.capacity}" if result.at_least else str(result.capacity)
