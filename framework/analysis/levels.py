"""One level of a sweep, derived from raw timestamps."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean, median

from framework.analysis import load
from framework.analysis.tally import Counts, Scored
from framework.archive.record import Record, Side
from framework.spec.model import Price

# With fewer requests than this, under two of them lie beyond the 95th percentile.
ENOUGH_FOR_P95 = 40

_LAG_SHARE = 0.02
_LAG_FLOOR_S = 0.002
BUSY_CPU = 0.85
_IDLE_SHARE = 0.05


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
    reached = load.reached(requests, records, concurrency)
    mean_latency = fmean(record.reply.ended - record.reply.started for record in records)
    share_per_s = reached / max(mean_latency, 1e-9) / len(timed)

    output, prompt = _total(answered, "completion"), _total(answered, "prompt")
    cost = None
    if price is not None and output is not None and prompt is not None and counts.correct:
        cost = price.cost(prompt, output) / counts.correct
    lag, cpu = load.client_load(records)
    idle = load.between_requests(requests, records, concurrency) * mean_latency
    waits = ((lag, _LAG_SHARE), (idle, _IDLE_SHARE))
    is_late = any(wait > max(_LAG_FLOOR_S, share * mean_latency) for wait, share in waits)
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
        starved=load.starved(requests, records),
        drained=load.drained(requests, records),
        client_lag_s=lag,
        client_cpu_share=cpu,
        client_lagged=cpu > BUSY_CPU or is_late,
        error=faults.most_common(1)[0][0] if faults else None,
        prompt_cut=any(each.fault and each.fault.kind == "context" for each in timed),
    )


def _median_wait(records: list[Record], moment: str) -> float | None:
    stamps = [(getattr(record.reply, moment), record.reply.started) for record in records]
    waits = [float(stamp - started) for stamp, started in stamps if stamp is not None]
    return median(waits) if waits else None


def _total(records: list[Record], side: Side) -> int | None:
    """None unless the server counted every reply: a partial sum would read as a whole one."""
    counts = [count for record in records if (count := record.tokens(side)) is not None]
    return sum(counts) if records and len(counts) == len(records) else None


def comes_at_once(first_token_s: float, latency_s: float) -> bool:
    """As behind a gateway that holds a stream back until its end."""
    return latency_s > 0.1 and first_token_s > 0.99 * latency_s
