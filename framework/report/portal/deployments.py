"""How a model was deployed, as the manifests recorded it."""

import json
import re
from collections.abc import Iterable
from dataclasses import dataclass

from framework.archive.store import MANIFEST, Run
from framework.models.settings import public_url, recordable
from framework.spec.textfile import read_text

_URL = re.compile(r"[a-z][a-z0-9+.-]{0,20}://[!#-;=?-~]+", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Deployment:
    kind: str
    id: str
    url: str
    about: str
    revision: str
    sent: str  # JSON
    budgets: tuple[int, int]  # the least and greatest output limit, which varies by task
    first: str
    last: str


def without_credentials(text: str) -> str:
    """For free text such as `about`, where someone may have pasted a whole URL."""
    return _URL.sub(lambda url: public_url(url[0]), text)


def dates(runs: Iterable[Run]) -> tuple[str, str]:
    days = sorted(run.manifest.time[:10] for run in runs)
    return days[0], days[-1]


def deployments(runs: Iterable[Run]) -> list[Deployment]:
    """One for each distinct set of settings, the newest first."""
    groups: dict[tuple[str, str, str, str, str, str], list[Run]] = {}
    for run in sorted(runs, key=lambda run: run.manifest.time, reverse=True):
        model = run.manifest.model
        # `Manifest` keeps what was configured; only the file has what went on the wire.
        sent = json.loads(read_text(run.folder / MANIFEST))["model"].get("sent", model.params)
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
        found.append(Deployment(*settings, (min(budgets), max(budgets)), *dates(group)))
    return found
