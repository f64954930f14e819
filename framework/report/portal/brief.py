"""The sentences and amounts of the approval paper."""

import math
from collections.abc import Iterable

from framework.load.day.arrivals import duration_text
from framework.load.day.proposal import Amount, Candidate, JobResult, Proposal, Yen
from framework.load.day.recorded import Job
from framework.report.days import summary
from framework.report.deployments import dates, deployments
from framework.words import both, joined, listed, phrase, sentences

PAGE = "brief.html"

_MOST_NAMED = 3


def title(job: Job) -> str:
    task, paper = job.dataset.task, job.dataset.paper
    name = both(task.title, task.title_en)
    return name if paper == "text" else phrase("brief.on", job=name, paper=phrase(f"paper.{paper}"))


def few(names: Iterable[str]) -> str:
    names = list(dict.fromkeys(names))
    first, more = listed(names[:_MOST_NAMED]), len(names) - _MOST_NAMED
    return phrase("said.more", names=first, n=more) if more > 0 else first


def conclusion(proposal: Proposal) -> tuple[str, str]:
    """The recommendation or its absence, and the reason."""
    if (lead := proposal.lead) is None:
        return phrase("brief.no_recommendation"), phrase("brief.nothing")
    name = lead.setup.name
    if lead.obstacle:
        return phrase("brief.no_recommendation"), phrase(
            "brief.nearest", name=name, why=why_not(lead)
        )
    is_upper = bool(lead.day and lead.day.finding.fewer_may_do)
    key = "recommend_hosted" if lead.is_hosted else "recommend_most" if is_upper else "recommend"
    reasons = [phrase("brief.because"), _saving(lead.total, proposal.staff)]
    if not all(n.judgement and n.judgement.evidence.dataset.name for n in lead.results):
        reasons.append(phrase("brief.confirm"))
    if lead.has_changed("address"):
        reasons.append(phrase("brief.moved"))
    return phrase(f"brief.{key}", name=name, n=lead.servers), sentences(reasons)


def _saving(total: Yen, staff: Yen) -> str:
    if total.lacks or staff.lacks:
        return phrase("brief.cost_unknown")
    likely, least = (staff.likely - each for each in (total.likely, total.most))
    if least <= 0:
        return phrase("brief.may_save", yen=_roughly(likely))
    return phrase("brief.saves", yen=_roughly(likely), least=_roughly(least))


def _roughly(amount: float) -> str:
    """To three digits, and in Japanese in the units that an approval uses."""
    rounded = float(f"{amount:.3g}")
    size, unit = (1e8, "億") if rounded >= 1e8 else (1e4, "万") if rounded >= 1e4 else (1, "")
    return both(f"{rounded / size:,.10g}{unit}円", f"¥{rounded:,.0f}")


def why_not(candidate: Candidate) -> str:
    verdicts = {"fails": ["fails"], "unmeasured": ["unmeasured", "stale"]}
    wanted = verdicts.get(candidate.obstacle or "", ["undecided", "incomplete", "aside"])
    jobs = [each.job for each in candidate.results if each.verdict in wanted]
    named = few(map(title, candidate.inaccurate if candidate.obstacle == "inaccurate" else jobs))
    return phrase(f"obstacle.{candidate.obstacle}", jobs=named)


def load_text(candidate: Candidate) -> str:
    if (day := candidate.day) is None:
        return phrase("brief.unloaded")
    return summary(day, [title(job) for job in day.jobs])


def basis(result: JobResult) -> str:
    """The documents that a verdict rests on. It names no file."""
    assert result.judgement
    dataset = result.judgement.evidence.dataset
    source = "own" if dataset.name else "situations" if dataset.counts_situations else "generated"
    parts = [phrase(f"brief.{source}")]
    if fields := dataset.task.scored_fields:
        parts.append(phrase("brief.fields", n=len(fields), total=len(dataset.task.fields)))
    if not dataset.name and dataset.noise != dataset.task.noise:
        parts.append(phrase("cell.noise", n=dataset.noise))
    return listed(parts + [dataset.variant] * (dataset.variant != dataset.task.default_variant))


def count(amount: Amount) -> tuple[str, str]:
    likely = phrase(
        "brief.about" if amount.likely else "cell.none_seen", n=round(amount.likely) or 1
    )
    return likely, phrase("brief.most", n=math.ceil(amount.most))


def yen(amount: float) -> str:
    """With at least two significant digits, so that a small amount is not 0."""
    decimals = max(1, 1 - math.floor(math.log10(amount))) if 0 < amount < 100 else 0
    return phrase("brief.yen", n=f"{amount:,.{decimals}f}")


def cost(amount: Yen, among: float = 1) -> str:
    return phrase("cost.unknown") if amount.lacks else yen(amount.likely / among)


def lacking(*amounts: Yen) -> str:
    names = dict.fromkeys(name for amount in amounts for name in amount.lacks)
    return phrase("brief.lacks", names=listed(phrase(f"lack.{n}") for n in names)) if names else ""


def hardware(candidate: Candidate) -> list[tuple[str, str, tuple[str, str]]]:
    """What was measured, on what, and between which days."""
    judged = [run for n in candidate.results if n.judgement for run in n.judgement.evidence.runs]
    found: list[tuple[str, str, tuple[str, str]]] = []
    for key, runs in (("accuracy", judged), ("load", candidate.day.runs if candidate.day else ())):
        each = ((n.id, n.about or phrase("brief.no_hardware")) for n in deployments(runs))
        if runs:
            text = few(joined(parts, "／", ", ") for parts in each)
            found.append((phrase(f"brief.of_{key}"), text, dates(runs)))
    return found


def assumptions(proposal: Proposal) -> list[str]:
    office = proposal.office
    given = [phrase("assume.month", hours=office.hours, days=office.days, n=proposal.documents)]
    lead = proposal.lead
    values = {
        "server_month": [office.server_month.get(lead.setup.name) if lead else None],
        "staff_hour": [office.staff_hour],
        "minutes_to_do": [job.minutes_to_do for job in office.jobs],
        "minutes_to_correct": [job.minutes_to_correct for job in office.jobs],
        "yen_per_dollar": [office.yen_per_dollar],
    }
    for key, numbers in values.items():
        if known := sorted({each for each in numbers if each is not None}):
            ends = (f"{each:,.10g}" for each in dict.fromkeys([known[0], known[-1]]))
            given.append(phrase(f"assume.{key}", n=joined(ends, "〜", "–")))
    rules = [phrase(f"assume.{key}") for key in ("arrivals", "servers", "people")]
    return [sentences([joined([listed(given), both("。", ".")], "", "")]), *rules]


def cautions(candidate: Candidate | None) -> list[str]:
    """What was not measured, and what weakens the evidence."""
    found = []
    results = candidate.results if candidate else []
    judged = [(each.job, each.judgement) for each in results if each.judgement]
    groups = {
        "unmeasured": [each.job for each in results if not each.judgement],
        "generated": [job for job, n in judged if not n.evidence.dataset.name],
        "text": [job for job, n in judged if not n.evidence.dataset.has_pages],
        "partial": [job for job, n in judged if n.evidence.dataset.task.scored_fields],
        "mixed": [job for job, n in judged if len(n.evidence.sources) > 1],
        "gates": [job for job, n in judged if n.failed_gates],
        "dropped": [
            job for job, n in judged if n.replaced_tries or n.removed_runs or n.removed_misses
        ],
        "load_generated": [
            job for job, n in judged if n.evidence.dataset.name and not job.dataset.name
        ]
        * bool(candidate and candidate.day),
    }
    for key, jobs in groups.items():
        if jobs:
            named = phrase("brief.all_jobs") if len(jobs) == len(results) else few(map(title, jobs))
            found.append(phrase(f"caution.{key}", jobs=named))
    if candidate and (day := candidate.day) and (level := day.shown_level):
        found.append(phrase("caution.length", time=duration_text(level.step.seconds)))
        found += [phrase("own.reuse")] * day.reuse
    return [*found, phrase("caution.always")]
