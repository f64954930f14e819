"""`manifest.json`: what a run asked, of which model, under which settings."""

import json
import platform
from dataclasses import asdict, dataclass, field, fields
from datetime import UTC, datetime
from functools import cache
from pathlib import Path
from typing import Any, Literal

from framework.models.settings import public_address, recordable, sent_params
from framework.spec.errors import InputError, Place
from framework.spec.model import Model, Price
from framework.spec.textfile import read_text

FORMAT_VERSION = 1

RunKind = Literal["pilot", "run", "sweep"]


@dataclass(frozen=True, slots=True)
class LevelPlan:
    """A sweep writes one run for each level."""

    sweep: str  # shared by the levels of one sweep
    levels: list[int]
    items: int | None  # as asked for with --items
    max_latency_s: float
    forced: bool
    last_index: int  # the highest item made before the level began


@dataclass(frozen=True, slots=True)
class Manifest:
    kind: RunKind
    task: str
    seed: int
    noise: int
    variant: str
    model: Model
    max_tokens: int  # the effective budget
    items: int
    concurrency: int = 1
    repeat: int = 0
    fresh: bool = False  # earlier replies under the same conditions no longer count
    data: str | None = None  # the name of a file of the user's own documents
    level: LevelPlan | None = None
    sources: str | None = None  # a digest of all that decided the items
    time: str = field(default_factory=lambda: datetime.now(UTC).isoformat(timespec="microseconds"))
    versions: dict[str, str] = field(default_factory=dict)


def manifest_text(manifest: Manifest) -> str:
    """No key, and no credential in a URL or a parameter, is ever written."""
    model = manifest.model
    data = {"format_version": FORMAT_VERSION, **asdict(manifest)}
    data["model"] |= {
        "url": public_address(model) or None,
        "api_key_env": None,  # a key pasted here by mistake must not travel with the records
        "params": recordable(model.params),
        "sent": recordable(sent_params(model)),
    }
    data["versions"] = manifest.versions or _versions(model.kind)
    return json.dumps(data, ensure_ascii=False, indent=2) + "\n"


def read_manifest(path: Path) -> Manifest:
    try:
        data = json.loads(read_text(path))
        if (version := data["format_version"]) > FORMAT_VERSION:
            problem = f"this run has archive format {version}; this release reads {FORMAT_VERSION}"
            raise InputError(problem, Place(path), "Upgrade gyomu-bench to read it.")
        price, level = data["model"].get("price"), data.get("level")
        model = _build(Model, data["model"] | {"price": price and _build(Price, price)})
        made: Manifest = _build(
            Manifest, data | {"model": model, "level": level and _build(LevelPlan, level)}
        )
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        fix = "Restore it, or move its folder out of runs/."
        raise InputError(f"not a run's manifest: {error!r}", Place(path), fix) from error
    return made


def _build(kind: Any, data: dict[str, Any]) -> Any:
    return kind(**{each.name: data[each.name] for each in fields(kind) if each.name in data})


@cache
def _versions(model_kind: str) -> dict[str, str]:
    from importlib import metadata

    client = {"url": "aiohttp", "litellm": "litellm", "local": "xllamacpp"}[model_kind]
    found = {"python": platform.python_version()}
    for package in ("gyomu-bench", "jinja2", client):
        try:
            found[package] = metadata.version(package)
        except metadata.PackageNotFoundError:
            found[package] = "unknown"
    return found
