"""The accuracy columns and JSON keys that pilots and runs share."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict
from typing import Any

from framework.analysis.tally import Counts
from framework.archive.store import Run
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
    recorded: dict[tuple[str, str], dict[str, None]] = {}
    for model, run in measured:
        recorded.setdefault((model.name, model.about), {})[run.manifest.model.about] = None
    for (name, today), abouts in recorded.items():
        if earlier := [about for about in abouts if about and about != today]:
            show(
                f"{name}: these replies include ones recorded as “{'”, “'.join(earlier)}”, and it "
                f"is now “{today}”. If the deployment changed, give it a new name.",
                "yellow",
            )
        elif today:
            show(f"{name}: {today}", "dim")
