"""The load that a level really put on the server, and where it fell short.

`everything` is all of a level's records, and `timed` those that are measured.
"""

import math
from statistics import median

from framework.archive.record import Record

_STUCK = 2  # times the slowest timed request
_HICCUP_S = 1.0
_DRAIN_SHARE, _DRAIN_FLOOR_S = 0.1, 0.2


def reached(everything: list[Record], timed: list[Record], concurrency: int) -> float:
    """Requests in flight. A stuck one would credit its worker with the pace of the others."""
    stuck = _STUCK * max(record.reply.ended - record.reply.started for record in timed)
    return _in_flight(everything, timed, concurrency, stuck)


def _in_flight(
    everything: list[Record], timed: list[Record], concurrency: int, stuck: float = math.inf
) -> float:
    """From the first timed request until the first worker has nothing left to send."""
    start = min(record.reply.started for record in timed)
    end = sorted(record.reply.ended for record in everything)[-concurrency:][0]
    if end <= start:
        end = max(record.reply.ended for record in timed)
    spans = (min(r.reply.ended, end) - max(r.reply.started, start) for r in everything)
    busy = sum(span for span in spans if 0 < span <= stuck)
    return busy / (end - start) if end > start else float(concurrency)


def between_requests(everything: list[Record], timed: list[Record], concurrency: int) -> float:
    """The workers' time in this client, over their time at the server."""
    if any(record.reply.fault for record in everything) or drained(everything, timed):
        return 0.0  # a worker rests after a failure, and once nothing is left
    return concurrency / max(_in_flight(everything, timed, concurrency), 1e-9) - 1


def drained(everything: list[Record], timed: list[Record]) -> int:
    """The load falls at the first answer that no new request follows."""
    last_start = max(record.reply.started for record in everything)
    answers = (record.reply.ended for record in everything if record.reply.fault is None)
    falls = min((ended for ended in answers if ended > last_start), default=math.inf)
    return sum(
        reply.ended - falls > max(_DRAIN_FLOOR_S, _DRAIN_SHARE * (reply.ended - reply.started))
        for reply in (record.reply for record in timed)
    )


def starved(everything: list[Record], timed: list[Record]) -> int:
    """Warm-ups that got no token while the others did all the timed work, or hung and failed."""
    start = min(record.reply.started for record in timed)
    longest = max(record.reply.ended - record.reply.started for record in timed)
    patience = start + max(_STUCK * longest, _HICCUP_S)
    until = max(patience, *(record.reply.started for record in timed))
    warm_ups = (r.reply for r in everything if r.timing and r.timing.phase == "warm-up")
    return sum(
        (reply.first_token or reply.ended) > (patience if reply.fault else until)
        for reply in warm_ups
    )


def client_load(records: list[Record]) -> tuple[float, float]:
    """The median wait for the event loop, and the share of a core that the client used."""
    timings = sorted(
        (record.reply.ended, record.timing.client_cpu_s, record.timing.client_lag_s)
        for record in records
        if record.timing
    )
    (first_end, first_cpu, _), (last_end, last_cpu, _) = timings[0], timings[-1]
    # Replies that all end in one burst say nothing about the load between bursts.
    span = max(last_end - first_end, first_end - min(record.reply.started for record in records))
    return median(lag for _, _, lag in timings), (last_cpu - first_cpu) / max(span, 1e-9)
