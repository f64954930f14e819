"""Accuracy by noise, variant, trap and category: a row for each group, a column for each model."""

from collections.abc import Callable
from dataclasses import dataclass

from framework.report.portal.jobs import OwnFile
from framework.report.words import Words
from framework.results.diagnosis import MAIN_TAGS
from framework.results.judge import Judgement
from framework.results.overview import Overview
from framework.results.rates import Rate, field_rates, label_rates
from framework.results.statistics import Counts, Interval
from framework.spec.task import NOISE_LEVELS


@dataclass(frozen=True, slots=True)
class Cell:
    judgement: Judgement
    right: int
    total: int
    bounds: Interval | None
    without: Counts | None = None  # for a trap: the items that do not have it

    @classmethod
    def of_group(
        cls, judgement: Judgement, counts: Counts, without: Counts | None = None
    ) -> "Cell":
        return cls(judgement, counts.correct, counts.sent, judgement.group_bounds(counts), without)


@dataclass(frozen=True, slots=True)
class Breakdown:
    title: str
    rows: dict[str, dict[str, Cell]]  # by label and model

    @property
    def models(self) -> list[str]:
        return list(dict.fromkeys(name for cells in self.rows.values() for name in cells))


def breakdowns(overview: Overview, words: Words) -> list[Breakdown]:
    tables = [*_by_condition(overview, words), _by_trap(overview, words)]
    return [table for table in tables if table.rows] + _of_items(overview.standard, words, True)


def own_breakdowns(own: OwnFile, words: Words, private: bool) -> list[Breakdown]:
    return _of_items([row.judgement for row in own.rows if row.judgement], words, private)


def _of_items(judgements: list[Judgement], words: Words, with_values: bool) -> list[Breakdown]:
    """By field and, `with_values`, by tag and label: those may be a customer's name."""
    tables = [_by_part(judgements, words("rates.by_field"), field_rates)]
    if with_values:
        by_label = _by_part(judgements, words("rates.by_label"), label_rates)
        tables = [*_by_tag(judgements, words), *tables, by_label]
    return [table for table in tables if table.rows]


def _by_condition(overview: Overview, words: Words) -> list[Breakdown]:
    task = overview.status.task
    cells: dict[tuple[str, int], dict[str, Cell]] = {}
    for judged in overview.judgements:
        dataset = judged.evidence.dataset
        if (dataset.seed, dataset.name, dataset.paper) == (task.seed, None, "text"):
            row = cells.setdefault((dataset.variant, dataset.noise), {})
            row[judged.name] = Cell(judged, judged.right, judged.answered, judged.bounds)

    def table(title: str, variants: list[str], label: Callable[[str, int], str]) -> Breakdown:
        rows = {
            label(variant, noise): cells[variant, noise]
            for variant in variants
            for noise in NOISE_LEVELS
            if (variant, noise) in cells
        }
        return Breakdown(words(title), rows if len(rows) > 1 else {})

    def variant_label(variant: str, noise: int) -> str:
        return words.listed([variant, words("cell.noise", n=noise)])

    tables = [table("task.by_noise", [task.default_variant], lambda _, n: words(f"noise.{n}"))]
    if any(variant != task.default_variant for variant, _ in cells):
        tables.append(table("task.by_variant", list(task.variants), variant_label))
    return tables


def _by_trap(overview: Overview, words: Words) -> Breakdown:
    rows: dict[str, dict[str, Cell]] = {}
    for judged in overview.standard:
        tags = judged.evidence.diagnosis.by_tag
        for trap in overview.status.task.traps:
            if "true" in (groups := tags.get(trap, {})):
                cell = Cell.of_group(judged, groups["true"], groups.get("false"))
                rows.setdefault(words.trap(overview.status.task, trap), {})[judged.name] = cell
    return Breakdown(words("task.by_trap"), rows)


def _by_part(
    judgements: list[Judgement], title: str, rates_of: Callable[[Judgement], dict[str, Rate]]
) -> Breakdown:
    rows: dict[str, dict[str, Cell]] = {}
    for judged in judgements:
        for name, rate in rates_of(judged).items():
            rows.setdefault(name, {})[judged.name] = Cell(
                judged, rate.hits, rate.trials, rate.bounds
            )
    return Breakdown(title, rows)


def _by_tag(judgements: list[Judgement], words: Words) -> list[Breakdown]:
    tables: dict[str, dict[str, dict[str, Cell]]] = {}
    for judged in judgements:
        for tag, groups in judged.evidence.diagnosis.groupings.items():
            for value, counts in groups.items():
                label = value if judged.evidence.dataset.name else words.tag(value)
                row = tables.setdefault(tag, {}).setdefault(label, {})
                row[judged.name] = Cell.of_group(judged, counts)
    return [
        Breakdown(words(f"task.by_{tag if tag in MAIN_TAGS else 'tag'}", tag=tag), rows)
        for tag, rows in tables.items()
    ]
