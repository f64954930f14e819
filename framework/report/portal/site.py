"""Builds every page from the records, then puts the site in place."""

import base64
import json
import logging
import math
from contextlib import ExitStack, closing
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import partial
from hashlib import sha256
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from framework.archive.store import Run
from framework.errors import InputError
from framework.load.capacity import limit_hit
from framework.load.day.proposal import Proposal, propose
from framework.load.day.recorded import office_jobs
from framework.load.level import ENOUGH_FOR_P95
from framework.report import days, deployments, figures, search, verdicts
from framework.report.accuracy import MOST_PAIRS_LISTED
from framework.report.portal import advice, brief, failures, folder, jobs
from framework.report.portal.breakdowns import breakdowns, own_breakdowns
from framework.report.portal.helpers import Helper, process_count
from framework.report.portal.jobs import Lead, ModelRow, Needs, OwnShown
from framework.report.portal.share import Findings, Share
from framework.report.rates import leak_note
from framework.report.terminal import inert
from framework.report.words import Words
from framework.results import rates
from framework.results.bounds import MOST_TRIALS, bounds, trials_to_meet
from framework.results.history import History
from framework.results.judge import Judgement
from framework.spec.office import Office
from framework.spec.workspace import Workspace
from framework.targets.pricing import dollars
from framework.words import Bilingual, phrase

_HERE = Path(__file__).parent


@dataclass(frozen=True, slots=True)
class Portal:
    index: Path
    pages: int
    left_out: dict[str, InputError]  # broken tasks
    contradictions: list[str]  # results on own documents that it leaves out, and is at odds with
    shown: OwnShown = "nothing"
    brief: Path | None = None


def write_portal(
    workspace: Workspace,
    out: Path,
    lang: str = "ja",
    private: bool = False,
    own_figures: bool = False,
    office: Office | None = None,
) -> Portal:
    """An `office` that names own documents implies `own_figures`: its brief rests on them."""
    words, out = Words(lang), out.expanduser().resolve()
    folder.require_replaceable(out)
    day = office_jobs(office, workspace) if office else []
    own_figures = own_figures or any(job.dataset.name for job in day)
    shown: OwnShown = "all" if private else "figures" if own_figures else "nothing"
    found, history = Findings(), History(workspace, anonymous=shown == "figures")
    proposal = propose(history, office, day, shown != "nothing") if office else None
    pages = _pages(history, words, shown, proposal, found)
    folder.replace_site(out, pages)
    paper = out / brief.PAGE if office else None
    return Portal(out / "index.html", len(pages), found.broken, found.contradictions, shown, paper)


def _pages(
    history: History, words: Words, shown: OwnShown, proposal: Proposal | None, found: Findings
) -> dict[str, str]:
    """Every page, by its path. Broken tasks and contradictions are added to `found`."""
    needs = jobs.office_needs(proposal.office) if proposal else {}
    workspace = history.workspace
    measured = {run.manifest.task for run in history.archive.all}
    task_ids = sorted(workspace.task_files, key=measured.__contains__)  # so that shares are even
    count = process_count(len(measured))
    with ExitStack() as stack:
        reads = (
            partial(_read, workspace.root, task_ids[at::count], shown, needs)
            for at in range(1, count)
        )
        helpers = [stack.enter_context(closing(Helper(read))) for read in reads]
        own = Share(history, task_ids[::count], shown, needs)
        tasks, _ = workspace.tasks()
        findings = [own.findings, *(helper.findings() for helper in helpers)]
        found.broken.update(sorted(pair for each in findings for pair in each.broken.items()))
        found.contradictions += sorted(text for each in findings for text in each.contradictions)
        models = _models(findings)
        values = {
            "needs": Needs(history.thresholds.target, _latency_limit(findings)),
            "thresholds": history.thresholds,
            "private": shown == "all",
            "own_figures": shown == "figures",
            "models": models,
            "has_brief": proposal is not None,
            "left_out": list(found.broken),
        }
        for helper in helpers:
            helper.start_rendering(partial(_environment, words, values))
        environment = _environment(words, values)
        rendered = own.render(environment)
        for helper in helpers:
            rendered |= helper.rendered(environment)
    all_jobs = [rendered[task.id] for task in tasks if task.id in rendered]

    def render(template: str, root: str = "", **more: object) -> str:
        page = environment.get_template(f"{template}.html")
        return page.render(root=root, all_jobs=all_jobs, proposal=proposal, **more)

    pages = {folder.task_page(task_id): each.page for task_id, each in rendered.items()}
    for name in models:
        pages[folder.model_page(name)] = render("model", "../", name=name)
    if proposal:
        pages[brief.PAGE] = render("brief", **_assets("brief"))
    return pages | {f"{page}.html": render(page) for page in ("models", "method", "index")}


def _read(root: Path, task_ids: list[str], shown: OwnShown, needs: dict[str, Needs]) -> Share:
    logging.disable()  # the command has already named any damaged run
    try:
        history = History(Workspace(root), anonymous=shown == "figures")
    finally:
        logging.disable(logging.NOTSET)
    return Share(history, task_ids, shown, needs)


def _models(findings: list[Findings]) -> dict[str, list[deployments.Deployment]]:
    runs: dict[str, list[Run]] = {name: [] for each in findings for name in each.names}
    for run in (run for each in findings for run in each.runs):
        runs.setdefault(run.manifest.model.name, []).append(run)
    return {name: deployments.deployments(runs[name]) for name in sorted(runs)}


def _latency_limit(findings: list[Findings]) -> float:
    """One latency limit for the whole site: the sweeps' own, if they agree."""
    limits = {limit for each in findings for limit in each.latency_limits}
    limit = limits.pop() if len(limits) == 1 else math.inf
    return limit if math.isfinite(limit) else jobs.DEFAULT_LATENCY_S


def _verdict_zones(judgement: Judgement) -> dict[str, Any]:
    """The bounds, and the verdict for a target below, between and above them, for the script."""
    low, high = judgement.bounds.low, judgement.bounds.high
    zones = [judgement.verdict_at(target) for target in (0, (low + high) / 2, 1)]
    return {"low": low, "high": high, "zones": zones}


def _compact(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def _script_facts(row: ModelRow) -> dict[str, Any]:
    """What the script needs to show a row's speed under another latency limit."""
    facts: dict[str, Any] = {"name": inert(row.name)}
    if sweep := row.sweep:
        facts["plotted"] = sweep.condition.dataset.is_default
        facts["levels"] = [
            {
                "n": level.concurrency,
                "p95": level.latency_p95_s,
                "limit": limit_hit(level, sweep.levels[0], sweep.plan_at(math.inf)),
                "replies": level.replies_per_hour,
                "correct": jobs.rate_text(level),
                "thin": level.p95_thin,
                "doubt": bool(level.in_doubt),
                "drained": bool(level.drained),
                "lagged": level.client_lagged,
            }
            for level in sweep.levels
        ]
    return facts


def _lead_facts(lead: Lead) -> list[dict[str, Any]]:
    """What the script needs to find a model's worst row, and its standing, under other needs."""
    return [
        _script_facts(row)
        | (_verdict_zones(row.judgement) if row.judgement else {"verdict": row.verdict})
        for row in lead.rows
    ]


def _as_shown(words: Words, value: object) -> object:
    """A string in the site's language, with control characters escaped. Jinja escapes the HTML."""
    value = words.local(value) if type(value) is Bilingual else value
    return inert(value.replace("\r\n", "\n")) if type(value) is str else value


def _environment(words: Words, values: dict[str, Any]) -> Environment:
    environment = Environment(
        loader=FileSystemLoader(_HERE / "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        finalize=lambda value: _as_shown(words, value),
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        optimized=False,  # folding constants takes longer than it saves
    )
    live = ("live.", "verdict.", "headline.", "limit.", "mark.", "settle.", "site.space")
    environment.filters |= {
        "n": "{:,}".format,
        "g": "{:.10g}".format,
        "public": deployments.without_credentials,
        "compact": _compact,
        "lead_facts": _lead_facts,
    }
    environment.globals |= {
        **values,
        "t": words,
        "say": phrase,
        **_assets("portal"),
        "live_words": {key: text for key, text in words.phrases.items() if key.startswith(live)},
        "today": datetime.now(UTC).date().isoformat(),
        "advice": advice,
        "brief": brief,
        "days": days,
        "failures": failures,
        "figures": figures,
        "folder": folder,
        "jobs": jobs,
        "dollars": dollars,
        "verdicts": verdicts,
        "verdict_zones": _verdict_zones,
        "breakdowns": breakdowns,
        "own_breakdowns": own_breakdowns,
        "rates": rates,
        "leak_note": leak_note,
        "dates": deployments.dates,
        "trials_to_meet": trials_to_meet,
        "most_trials": MOST_TRIALS,
        "most_pairs": MOST_PAIRS_LISTED,
        "script_facts": _script_facts,
        "keywords": search.keywords,
        "deployments": deployments.deployments,
        "bounds": bounds,
        "enough_for_p95": ENOUGH_FOR_P95,
    }
    return environment


def _assets(name: str) -> dict[str, str]:
    """A style and a script. They are inline, so that a page works alone, as from a zip file."""
    paths = (_HERE / "assets" / f"{name}.{suffix}" for suffix in ("css", "js"))
    style, script = (path.read_text(encoding="utf-8") for path in paths)
    policy = (
        f"default-src 'none'; style-src '{_csp_hash(style)}'; script-src '{_csp_hash(script)}'; "
        "img-src data:; base-uri 'none'; form-action 'none'"
    )
    return {"style": Markup(style), "script": Markup(script), "policy": policy}


def _csp_hash(source: str) -> str:
    return f"sha256-{base64.b64encode(sha256(source.encode()).digest()).decode()}"
