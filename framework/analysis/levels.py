"""One level of a sweep, derived from raw timestamps."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean, median

from framework.analysis.tally import Counts, Scored
from framework.archive.record import Record, Side
from framework.spec.model import Price

# With fewer requests than this, under two of them lie beyond the 95th percentile.
ENOUGH_FOR_P95 = 40

_LAG_SHARE = 0.02
_LAG_FLOOR_S = 0.002
BUSY_CPU = 0.85
_STUCK = 2  # times the slowest timed request
_HICCUP_S = 1.0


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
    client_lag_s: float
    client_cpu_share: float
    client_lagged: bool
    error: str | None  # the commonest one
    prompt_cut: bool  # the input did not fit, whether the server said so or not

    @property
    def answered(self) -> int:
        return self.sent - self.errors


def percentile(values: Sequence[float], share: float) -> float | None:
    """Nearest rank: always a value that was really seen."""
    return sorted(values)[math.ceil(round(share * len(values), 9)) - 1] if values else None


def measure_level(concurrency: int, everything: Sequence[Scored], price: Price | None) -> Level:
    """`everything` includes the warm-up and cool-down, which only keep the load up."""
    timed = [
        each for each in everything if each.record.timing and each.record.timing.phase == "timed"
    ]
    records = [each.record for each in timed]
    answered = [each.record for each in timed if each.fault is None]
    counts = Counts.of(Counter(each.score.outcome for each in timed))
    latencies = [record.reply.ended - record.reply.started for record in answered]

    # Little's law. Counting completions in a window would be off by up to a whole batch.
    requests = [each.record for each in everything]
    reached = _in_flight(requests, records, concurrency)
    mean_latency = fmean(record.reply.ended - record.reply.started for record in records)
    share_per_s = reached / max(mean_latency, 1e-9) / len(timed)

    output, prompt = _total(answered, "completion"), _total(answered, "prompt")
    cost = None
    if price is not None and output is not None and prompt is not None and counts.correct:
        cost = price.cost(prompt, output) / counts.correct
    lag, cpu = _client_load(records)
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
        concurrency_reached=reached,
        starved=_starved(requests, records),
        client_lag_s=lag,
        client_cpu_share=cpu,
        client_lagged=cpu > BUSY_CPU or lag > max(_LAG_FLOOR_S, _LAG_SHARE * mean_latency),
        error=faults.most_common(1)[0][0] if faults else None,
        prompt_cut=any(each.fault and each.fault.kind == "context" for each in timed),
    )


def _in_flight(everything: list[Record], timed: list[Record], concurrency: int) -> float:
    """From the first timed request until the first worker has nothing left to send."""
    start = min(record.reply.started for record in timed)
    end = sorted(record.reply.ended for record in everything)[-concurrency:][0]
    if end <= start:
        end = max(record.reply.ended for record in timed)
    # A stuck warm-up would credit its worker with the pace of those that are being served.
    stuck = _STUCK * max(record.reply.ended - record.reply.started for record in timed)
    spans = (min(r.reply.ended, end) - max(r.reply.started, start) for r in everything)
    busy = sum(span for span in spans if 0 < span <= stuck)
    return busy / (end - start) if end > start else float(concurrency)


def _starved(everything: list[Record], timed: list[Record]) -> int:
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


def _median_wait(records: list[Record], moment: str) -> float | None:
    stamps = [(getattr(record.reply, moment), record.reply.started) for record in records]
    waits = [float(stamp - started) for stamp, started in stamps if stamp is not None]
    return median(waits) if waits else None


def _total(records: list[Record], side: Side) -> int | None:
    """None unless the server counted every reply: a partial sum would read as a whole one."""
    counts = [count for record in records if (count := record.tokens(side)) is not None]
    return sum(counts) if records and len(counts) == len(records) else None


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
