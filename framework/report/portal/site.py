"""Builds every page from the records, then puts the site in place."""

import base64
import json
import math
from dataclasses import dataclass
from datetime import UTC, datetime
from hashlib import sha256
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from framework.analysis.capacity import limit_hit
from framework.analysis.intervals import perfect_run_to_pass, wilson
from framework.analysis.levels import ENOUGH_FOR_P95
from framework.analysis.patterns import error_patterns
from framework.analysis.status import all_statuses
from framework.analysis.sweeps import task_sweeps
from framework.archive.store import Archive, Run
from framework.report import figures
from framework.report.portal import advice, deployments, failures, names, outlook
from framework.report.portal.breakdowns import breakdowns
from framework.report.portal.folder import replace_site, require_replaceable
from framework.report.portal.outlook import Needs
from framework.report.portal.plots import plotting
from framework.report.portal.results import Standing, TaskResults, task_results
from framework.report.portal.words import Words
from framework.report.terminal import inert
from framework.spec.errors import InputError
from framework.spec.task import NOISE_LEVELS, Task
from framework.spec.workspace import Workspace
from framework.synthesis.item import Item
from framework.synthesis.maker import item_maker

_HERE = Path(__file__).parent


@dataclass(frozen=True, slots=True)
class Portal:
    index: Path
    pages: int
    left_out: dict[str, InputError]  # broken tasks


def write_portal(
    workspace: Workspace, out: Path, lang: str = "ja", private: bool = False
) -> Portal:
    words, out = Words(lang), out.expanduser().resolve()
    require_replaceable(out)
    pages, broken = render_pages(workspace, words, private)
    replace_site(out, pages)
    return Portal(out / "index.html", len(pages), broken)


def render_pages(
    workspace: Workspace, words: Words, private: bool
) -> tuple[dict[str, str], dict[str, InputError]]:
    archive = Archive(workspace.runs)
    statuses, broken = all_statuses(workspace, archive)
    jobs, samples = [], {}
    for status in statuses:
        try:
            samples[status.task.id] = _samples(status.task)
            sweeps = task_sweeps(workspace, archive, status.task)
            jobs.append(task_results(workspace, archive, status, sweeps, private))
        except InputError as error:
            broken[status.task.id] = error
    runs: dict[str, list[Run]] = {each.name: [] for job in jobs for each in job.standings}
    for run in (run for job in jobs for run in job.runs()):
        runs.setdefault(run.manifest.model.name, []).append(run)
    models = {name: deployments.deployments(runs[name]) for name in sorted(runs)}
    needs = _starting_needs(workspace, jobs)
    environment = _environment(words)
    environment.globals |= {
        "needs": needs,
        "thresholds": workspace.thresholds,
        "private": private,
        "jobs": jobs,
        "models": models,
        "left_out": sorted(broken),
    }

    def render(template: str, root: str = "", **values: object) -> str:
        return environment.get_template(f"{template}.html").render(root=root, **values)

    pages = {}
    with plotting(list(models), words, needs) as plot:
        for job in jobs:
            values = {"job": job, "samples": samples[job.task.id], "plot": plot}
            pages[names.task_page(job.task.id)] = render("task", "../", **values)
    for name in models:
        pages[names.model_page(name)] = render("model", "../", name=name)
    return pages | {f"{page}.html": render(page) for page in ("models", "method", "index")}, broken


def _samples(task: Task) -> list[Item]:
    if task.generator is None:
        return []
    maker = item_maker(task)
    return [maker.item(0, noise=noise) for noise in NOISE_LEVELS]


def _starting_needs(workspace: Workspace, jobs: list[TaskResults]) -> Needs:
    """One latency limit for the whole site: the sweeps' own, if they agree."""
    limits = {sweep.plan.max_latency_s for job in jobs for sweep in job.sweeps}
    limit = limits.pop() if len(limits) == 1 else outlook.DEFAULT_LATENCY_S
    usable = limit if math.isfinite(limit) else outlook.DEFAULT_LATENCY_S
    return Needs(workspace.thresholds.target, usable)


def _script_facts(standing: Standing) -> str:
    """All that the script needs to judge one row again. No statistics are left to it."""
    facts: dict[str, Any] = {"name": inert(standing.name)}
    if (basis := standing.basis) and basis.is_judged:
        facts |= {"low": basis.interval.low, "high": basis.interval.high, "held": bool(basis.hold)}
    if sweep := standing.sweep:
        facts["levels"] = [
            {
                "n": level.concurrency,
                "p95": level.latency_p95_s,
                "limit": limit_hit(level, sweep.levels[0], math.inf),
                "replies": level.replies_per_hour,
                "correct": outlook.rate_text(level),
                "thin": level.p95_thin,
                "drained": bool(level.drained),
                "lagged": level.client_lagged,
            }
            for level in sweep.levels
        ]
    return json.dumps(facts, ensure_ascii=False, separators=(",", ":"))


def _as_text(value: object) -> object:
    """Control characters are spelled out; Jinja then escapes the rest."""
    return inert(value.replace("\r\n", "\n")) if type(value) is str else value


def _environment(words: Words) -> Environment:
    environment = Environment(
        loader=FileSystemLoader(_HERE / "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        finalize=_as_text,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    # Both are inline, so that a page still works when it is opened alone from a zip file.
    style, script = (
        (_HERE / "assets" / name).read_text(encoding="utf-8")
        for name in ("portal.css", "portal.js")
    )
    live = ("live.", "verdict.", "headline.", "limit.", "mark.")
    environment.filters |= {
        "n": "{:,}".format,
        "g": "{:.10g}".format,
        "public": deployments.without_credentials,
    }
    environment.globals |= {
        "t": words,
        "style": Markup(style),
        "script": Markup(script),
        "policy": f"default-src 'none'; style-src '{_digest(style)}'; "
        f"script-src '{_digest(script)}'; img-src data:; base-uri 'none'; form-action 'none'",
        "live_words": {key: text for key, text in words.phrases.items() if key.startswith(live)},
        "today": datetime.now(UTC).date().isoformat(),
        "advice": advice,
        "failures": failures,
        "figures": figures,
        "names": names,
        "outlook": outlook,
        "breakdowns": breakdowns,
        "dates": deployments.dates,
        "error_patterns": error_patterns,
        "perfect_run_to_pass": perfect_run_to_pass,
        "script_facts": _script_facts,
        "wilson": wilson,
        "enough_for_p95": ENOUGH_FOR_P95,
    }
    return environment


def _digest(source: str) -> str:
    return f"sha256-{base64.b64encode(sha256(source.encode()).digest()).decode()}"
