"""The accuracy columns and JSON keys that pilots and runs share."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict
from operator import attrgetter
from typing import Any

from framework.analysis.tally import Counts
from framework.archive.store import Run
from framework.models.settings import public_address
from framework.report import figures
from framework.report.terminal import show, show_table, styled
from framework.spec.model import Model
from framework.spec.modelfile import Thresholds

_APART = ("empty", "truncated", "errors")


def counts_json(counts: Counts, thresholds: Thresholds) -> dict[str, Any]:
    interval = counts.interval(thresholds.confidence)
    return {**asdict(counts), **asdict(interval), "fitness": counts.fitness(thresholds)}


def show_accuracy(
    headers: Sequence[str],
    rows: Sequence[tuple[Sequence[object], Counts, Sequence[object]]],
    thresholds: Thresholds,
    after: Sequence[str] = (),
    spare: Sequence[str] = (),
) -> None:
    """Each row is its leading cells, its counts and its trailing cells."""
    level = thresholds.confidence
    apart = [name for name in _APART if any(getattr(counts, name) for _, counts, _ in rows)]
    middle = (">correct", f">{level * 100:g}% interval", figures.BAR_HEADER)
    show_table(
        [*headers, *middle, *after[:1], *(f">{name}" for name in apart), *after[1:]],
        [
            [
                *leading,
                figures.ratio(counts),
                figures.span(counts.interval(level)) if counts.scored else "-",
                styled(figures.bar(counts, level), "cyan"),
                *trailing[:1],
                *(getattr(counts, name) for name in apart),
                *trailing[1:],
            ]
            for leading, counts, trailing in rows
        ],
        keys=len(headers),
        spare=spare,
    )


def target_header(thresholds: Thresholds) -> str:
    return f"{thresholds.target * 100:g}% target"


def show_deployments(measured: Iterable[tuple[Model, Run]]) -> None:
    """As each run recorded it: `models.yaml` may describe other weights by now."""
    recorded: dict[str, tuple[Model, list[Model]]] = {}
    for model, run in measured:
        recorded.setdefault(model.name, (model, []))[1].append(run.manifest.model)
    for name, (today, earlier) in recorded.items():
        if change := _change(today, earlier):
            advice = "If the deployment changed, give it a new name or `revision`."
            show(f"{name}: {change}. {advice}", "yellow")
        elif today.about:
            show(f"{name}: {today.about}", "dim")


def _change(today: Model, earlier: Sequence[Model]) -> str | None:
    for describe, word in ((attrgetter("about"), "as"), (public_address, "at")):
        now = describe(today)
        if others := set(map(describe, earlier)) - {"", now}:
            quoted = "”, “".join(sorted(others))
            return f"these replies include ones recorded {word} “{quoted}”, and it is now “{now}”"
    return None
