"""The figures of one level of a sweep, derived from raw timestamps."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import fmean, harmonic_mean, median
from typing import Literal, NamedTuple

from framework.archive.format import LevelPlan, Record
from framework.reply import TokenSide
from framework.results.result import Scored
from framework.results.statistics import Counts, Interval, wilson
from framework.spec.models import Price

# With fewer requests than this, under two of them lie beyond the 95th percentile.
ENOUGH_FOR_P95 = 40

_LAG_SHARE = 0.02
_LAG_FLOOR_S = 0.002
BUSY_CPU = 0.85
_IDLE_SHARE = 0.05

_STUCK = 2  # times the slowest timed request
_HICCUP_S = 1.0
_DRAIN_SHARE, _DRAIN_FLOOR_S = 0.1, 0.2

JITTER_S = 0.05  # a smaller difference in latency may be this machine's own
_Z = 1.96
_MOST_BIAS = 0.02
_OUTLIER = 5  # times the usual latency

Doubt = Literal["errors", "latency", "starved", "accuracy", "rate"]


@dataclass(frozen=True, slots=True)
class Level:
    concurrency: int
    sent: int  # timed requests, errors included
    correct: int
    wrong: int
    malformed: int
    truncated: int
    empty: int
    errors: int
    ttft_p50_s: float | None
    first_answer_p50_s: float | None
    latency_p50_s: float | None
    latency_p95_s: float | None
    p95_thin: bool
    replies_per_hour: float
    correct_per_hour: float
    tokens_per_s: float | None
    cost_per_correct: float | None
    concurrency_reached: float  # requests in flight, averaged over the timed window
    starved: int  # workers that the server left waiting throughout
    drained: int  # timed requests that ran on after the load had begun to fall
    client_lag_s: float
    client_cpu_share: float
    client_lagged: bool
    error: str | None  # the commonest one
    prompt_cut: bool  # the input did not fit, whether the server said so or not
    rounds: int  # runs of the loop, each with a warm-up of its own
    filtered: int  # errors that a document caused, not the load
    reconnects: int  # requests that were sent again, as their connection had closed
    late: int  # answered, but past the sweep's limit on latency
    latency_spread_s: float  # a request's standard deviation, without the waiting that it shares
    saturated: bool  # every timed request clearly waited for its turn at the server
    rate_margin: float  # the 95% interval of replies an hour is the rate times exp(±this)
    correct_per_hour_low: float
    correct_per_hour_high: float
    in_doubt: Doubt | None = None  # what its items do not settle

    @property
    def answered(self) -> int:
        return self.sent - self.errors

    @property
    def server_errors(self) -> int:
        return self.errors - self.filtered if self.answered else self.errors


def percentile(values: Sequence[float], share: float) -> float | None:
    """The percentile by nearest rank, so it is always a value that was seen."""
    return sorted(values)[math.ceil(round(share * len(values), 9)) - 1] if values else None


class _Round(NamedTuple):
    """The figures that need one unbroken stretch of load."""

    timed: int
    reached: float
    share_per_s: float  # of its timed requests, done in a second
    stretch: float  # latency over the time of service, where requests queue
    saturated: bool
    starved: int
    drained: int
    lag_s: float
    cpu_share: float
    lagged: bool


def _measure_round(concurrency: int, requests: list[Record]) -> _Round:
    timed = [record for record in requests if record.phase == "timed"]
    # Little's law. Counting completions in a window would be off by up to a whole batch.
    reached = _reached(requests, timed, concurrency)
    mean_latency = fmean(record.reply.latency for record in timed)
    lag, cpu = _client_load(timed)
    idle = _idle_ratio(requests, timed, concurrency) * mean_latency
    waits = ((lag, _LAG_SHARE), (idle, _IDLE_SHARE))
    is_late = any(wait > max(_LAG_FLOOR_S, share * mean_latency) for wait, share in waits)
    # The first warm-ups meet an empty server, so the quickest of all has not queued.
    unqueued = min(_latencies(requests), default=0)
    queued = percentile(_latencies(timed), 0.05) or 0
    return _Round(
        timed=len(timed),
        reached=reached,
        share_per_s=reached / max(mean_latency, 1e-9) / len(timed),
        stretch=min(max(queued / max(unqueued, 1e-9), 1), concurrency),
        saturated=queued > 1.5 * unqueued + JITTER_S,
        starved=_starved(requests, timed),
        drained=_drained(requests, timed),
        lag_s=lag,
        cpu_share=cpu,
        lagged=cpu > BUSY_CPU or is_late,
    )


def measure_level(
    concurrency: int, rounds: Sequence[Sequence[Scored]], price: Price | None, plan: LevelPlan
) -> Level:
    """The figures of the timed requests. Each round includes its warm-up and its cool-down."""
    requests = [[each.record for each in everything] for everything in rounds]
    parts = [_measure_round(concurrency, each) for each in requests]
    timed = [each for everything in rounds for each in everything if each.record.phase == "timed"]
    answered = [each.record for each in timed if each.fault is None]
    counts = Counts.of(each.score.outcome for each in timed)
    latencies = [record.reply.latency for record in answered]
    share_per_s = harmonic_mean([part.share_per_s for part in parts]) / len(parts)

    output, prompt = _total(answered, "completion"), _total(answered, "prompt")
    cost = None
    if price and counts.correct and (None not in (output, prompt) or price.is_by_request):
        cost = price.cost(prompt or 0, output or 0, len(answered)) / counts.correct
    spread, margin = _spread(requests), 0.0
    if latencies:
        service_s = max(fmean(latencies), 1e-9) / median(part.stretch for part in parts)
        margin = min(_Z * spread / service_s / math.sqrt(len(latencies)), _Z)
    if plan.most_items:  # a rate from a noisy mean is too high on average, by its variance
        share_per_s /= 1 + min((margin / _Z) ** 2, _MOST_BIAS)
    rate = _correct_rate(3600 * share_per_s * len(timed), margin, counts.correct, len(timed))
    faults = Counter(each.fault.message for each in timed if each.fault)
    return Level(
        concurrency=concurrency,
        sent=len(timed),
        correct=counts.correct,
        wrong=counts.wrong,
        malformed=counts.malformed,
        truncated=counts.truncated,
        empty=counts.empty,
        errors=counts.errors,
        ttft_p50_s=_median_wait(answered, "first_token"),
        first_answer_p50_s=_median_wait(answered, "first_answer_token"),
        latency_p50_s=median(latencies) if latencies else None,
        latency_p95_s=percentile(latencies, 0.95),
        p95_thin=len(latencies) < ENOUGH_FOR_P95,
        replies_per_hour=3600 * share_per_s * len(answered),
        correct_per_hour=3600 * share_per_s * counts.correct,
        tokens_per_s=None if output is None else share_per_s * output,
        cost_per_correct=cost,
        concurrency_reached=sum(part.reached * (part.timed / len(timed)) for part in parts),
        starved=min(part.starved for part in parts),  # a few slow replies look the same, once
        drained=sum(part.drained for part in parts),
        client_lag_s=max(part.lag_s for part in parts),
        client_cpu_share=max(part.cpu_share for part in parts),
        client_lagged=any(part.lagged for part in parts),
        error=faults.most_common(1)[0][0] if faults else None,
        prompt_cut=any(each.fault and each.fault.kind == "context" for each in timed),
        rounds=len(parts),
        filtered=sum(bool(each.fault and each.fault.kind == "filtered") for each in timed),
        reconnects=sum(record.reply.reconnected for records in requests for record in records),
        late=sum(latency > plan.max_latency_s for latency in latencies),
        latency_spread_s=spread,
        saturated=any(part.saturated for part in parts),
        rate_margin=margin,
        correct_per_hour_low=rate.low,
        correct_per_hour_high=rate.high,
    )


def _latencies(records: Sequence[Record], *phases: str) -> list[float]:
    chosen = (each.reply for each in records if not phases or each.phase in phases)
    return [reply.latency for reply in chosen if reply.fault is None]


def _spread(rounds: list[list[Record]]) -> float:
    """The standard deviation of a request's own time, from successive differences (von Neumann).

    Neighbours wait in the same queue, so that cancels. A very slow untimed request is added while
    no timed one is as slow: the timed ones then missed part of the work by luck.
    """
    squares, slowest, outliers = [], 0.0, []
    for records in rounds:
        timed = _latencies(sorted(records, key=lambda each: each.reply.started), "timed")
        squares += [(one - other) ** 2 / 2 for one, other in pairwise(timed)]
        slowest = max([slowest, *timed])
        # A cold server is slow for all its warm-ups, and that says nothing of later requests.
        usual = max(median(timed or [0]), median(_latencies(records, "warm-up") or [0]))
        outliers += [each for each in _latencies(records) if each > _OUTLIER * usual]
    missed = [each**2 for each in outliers if each > _STUCK * slowest]
    return math.sqrt(fmean(squares + missed)) if squares else 0.0


def _correct_rate(per_hour: float, margin: float, correct: int, sent: int) -> Interval:
    """The 95% interval of correct documents an hour: the errors of speed and accuracy combined."""
    share, bounds = correct / sent, wilson(correct, sent)
    if not correct:
        return Interval(0.0, per_hour * math.exp(margin) * bounds.high)
    down, up = (math.hypot(margin, math.log(end / share)) for end in (bounds.low, bounds.high))
    return Interval(per_hour * share * math.exp(-down), per_hour * share * math.exp(up))


def _median_wait(records: list[Record], moment: str) -> float | None:
    stamps = [(getattr(record.reply, moment), record.reply.started) for record in records]
    waits = [float(stamp - started) for stamp, started in stamps if stamp is not None]
    return median(waits) if waits else None


def _total(records: list[Record], side: TokenSide) -> int | None:
    """The sum of the server's token counts, or None unless every reply has one."""
    counts = [count for record in records if (count := record.reply.tokens(side)) is not None]
    return sum(counts) if records and len(counts) == len(records) else None


def _reached(everything: list[Record], timed: list[Record], concurrency: int) -> float:
    """The mean number of requests in flight. A stuck request does no work, so it is left out."""
    stuck = _STUCK * max(record.reply.latency for record in timed)
    return _in_flight(everything, timed, concurrency, stuck)


def _in_flight(
    everything: list[Record], timed: list[Record], concurrency: int, stuck: float = math.inf
) -> float:
    """The mean in flight, from the first timed request until a worker has nothing left to send."""
    start = min(record.reply.started for record in timed)
    end = sorted(record.reply.ended for record in everything)[-concurrency:][0]
    if end <= start:
        end = max(record.reply.ended for record in timed)
    spans = (min(r.reply.ended, end) - max(r.reply.started, start) for r in everything)
    busy = sum(span for span in spans if 0 < span <= stuck)
    return busy / (end - start) if end > start else float(concurrency)


def _idle_ratio(everything: list[Record], timed: list[Record], concurrency: int) -> float:
    """The time that workers spent between requests, divided by their time at the server."""
    if any(record.reply.fault for record in everything) or _drained(everything, timed):
        return 0.0  # a worker rests after a failure, and once nothing is left
    return concurrency / max(_in_flight(everything, timed, concurrency), 1e-9) - 1


def _drained(everything: list[Record], timed: list[Record]) -> int:
    """How many timed requests ran on well after the load fell.

    The load falls when the first reply arrives after the last request was sent.
    """
    last_start = max(record.reply.started for record in everything)
    answers = (record.reply.ended for record in everything if record.reply.fault is None)
    falls = min((ended for ended in answers if ended > last_start), default=math.inf)
    return sum(
        reply.ended - falls > max(_DRAIN_FLOOR_S, _DRAIN_SHARE * (reply.latency))
        for reply in (record.reply for record in timed)
    )


def _starved(everything: list[Record], timed: list[Record]) -> int:
    """How many warm-ups got no token until all the timed work was sent, or hung and failed."""
    start = min(record.reply.started for record in timed)
    longest = max(record.reply.latency for record in timed)
    patience = start + max(_STUCK * longest, _HICCUP_S)
    until = max(patience, *(record.reply.started for record in timed))
    warm_ups = (r.reply for r in everything if r.phase == "warm-up")
    return sum(
        (reply.first_token or reply.ended) > (patience if reply.fault else until)
        for reply in warm_ups
    )


def _client_load(records: list[Record]) -> tuple[float, float]:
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
