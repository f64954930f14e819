"""How a model was deployed, as the manifests recorded it."""

import json
import re
from collections.abc import Iterable
from dataclasses import dataclass

from framework.archive.store import Run
from framework.report.terminal import show, word
from framework.results.result import Result, Source
from framework.spec.models import Model
from framework.targets.masking import public_url, recordable
from framework.targets.settings import deployment_changes
from framework.targets.setup import Setup
from framework.words import joined, listed, phrase, sentences

_URL = re.compile(r"[a-z][a-z0-9+.-]{0,20}://[!#-;=?-~]+", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Deployment:
    kind: str
    id: str
    url: str
    about: str
    revision: str
    sent: str  # JSON
    budgets: tuple[int, int] | None  # a chat model's least and greatest output limit
    first: str
    last: str


def without_credentials(text: str) -> str:
    """Free text such as `about`, with the user, password and query removed from any URL."""
    return _URL.sub(lambda url: public_url(url[0]), text)


def dates(runs: Iterable[Run]) -> tuple[str, str]:
    """The first and the last day of these runs."""
    days = sorted(run.manifest.time[:10] for run in runs)
    return days[0], days[-1]


def deployments(runs: Iterable[Run]) -> list[Deployment]:
    """One for each distinct set of settings, the newest first."""
    groups: dict[tuple[str, str, str, str, str, str], list[Run]] = {}
    for run in sorted(runs, key=lambda run: run.manifest.order, reverse=True):
        model = run.manifest.model
        switched_off = {key: False for key in ("stream", "system_role") if not getattr(model, key)}
        added = {"structured": model.structured, "examples": model.examples}
        sent = {**run.manifest.sent, **switched_off, **{key: n for key, n in added.items() if n}}
        shown = json.dumps(recordable(sent), ensure_ascii=False, indent=2) if sent else ""
        key = (
            model.kind,
            without_credentials(" ".join(filter(None, [model.id, model.file]))),
            public_url(model.url or ""),
            without_credentials(model.about),
            without_credentials(model.revision),
            without_credentials(shown),
        )
        groups.setdefault(key, []).append(run)
    found = []
    for settings, group in groups.items():
        budgets = [run.manifest.max_tokens for run in group]
        span = (min(budgets), max(budgets)) if group[0].manifest.model.is_chat else None
        found.append(Deployment(*settings, span, *dates(group)))
    return found


def public_sources(result: Result) -> list[Source]:
    return [each._replace(about=without_credentials(each.about)) for each in result.sources]


def mixed_note(result: Result) -> str | None:
    """Each deployment's score, if the result's replies come from several."""
    if len(sources := public_sources(result)) < 2:
        return None
    addresses_differ = len({each.address for each in sources}) > 1
    parts = [
        phrase(
            "note.source",
            name=" @ ".join(filter(None, [each.about, each.address * addresses_differ]))
            or phrase("model.no_about"),
            k=f"{each.correct:,}",
            n=f"{each.sent:,}",
        )
        for each in sources
    ]
    return phrase("note.mixed", sources=listed(parts))


def show_deployments(measured: Iterable[tuple[Setup, Run]]) -> None:
    """Print each model's `about`, or a warning if its runs recorded another deployment."""
    recorded: dict[str, tuple[Model, list[Model]]] = {}
    for setup, run in measured:
        recorded.setdefault(setup.name, (setup.model, []))[1].append(run.manifest.model)
    for name, (today, earlier) in recorded.items():
        if change := _describe_change(today, earlier):
            text = sentences([change, phrase("result.redeployed")])
            show(word("said.named", name=name, text=text), "yellow")
        elif today.about:
            show(f"{name}: {today.about}", "dim")


def _describe_change(today: Model, earlier: list[Model]) -> str | None:
    for key, (others, now) in deployment_changes(today, earlier).items():
        return phrase(f"result.was_{key}", before=joined(others, "」「", "”, “"), now=now)
    return None
