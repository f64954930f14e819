"""Accuracy by noise, variant, trap and category: a row for each group, a column for each model."""

from collections.abc import Callable
from dataclasses import dataclass

from framework.analysis.tally import MAIN_TAGS, Counts
from framework.report.portal.results import Result, TaskResults
from framework.report.portal.words import Words
from framework.spec.task import NOISE_LEVELS


@dataclass(frozen=True, slots=True)
class Cell:
    result: Result
    counts: Counts
    without: Counts | None = None  # for a trap: the items that do not have it


@dataclass(frozen=True, slots=True)
class Breakdown:
    title: str
    rows: dict[str, dict[str, Cell]]  # by label and model

    @property
    def models(self) -> list[str]:
        return list(dict.fromkeys(name for cells in self.rows.values() for name in cells))


def breakdowns(found: TaskResults, words: Words) -> list[Breakdown]:
    tables = [*_by_condition(found, words), _by_trap(found, words), *_by_tag(found, words)]
    return [table for table in tables if table.rows]


def _by_condition(found: TaskResults, words: Words) -> list[Breakdown]:
    task = found.task
    cells: dict[tuple[str, int], dict[str, Cell]] = {}
    for result in found.distinct:
        asked = result.condition
        if (asked.seed, asked.repeat, asked.data) == (task.seed, 0, None):
            row = cells.setdefault((asked.variant, asked.noise), {})
            row[result.name] = Cell(result, result.counts)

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


def _by_trap(found: TaskResults, words: Words) -> Breakdown:
    rows: dict[str, dict[str, Cell]] = {}
    for result in found.bases:
        tags = result.evidence.tally.by_tag
        for trap in found.task.traps:
            if "true" in (groups := tags.get(trap, {})):
                cell = Cell(result, groups["true"], groups.get("false"))
                rows.setdefault(words.trap(found.task, trap), {})[result.name] = cell
    return Breakdown(words("task.by_trap"), rows)


def _by_tag(found: TaskResults, words: Words) -> list[Breakdown]:
    tables: dict[str, dict[str, dict[str, Cell]]] = {}
    for result in found.bases:
        for tag, groups in result.evidence.tally.groupings(found.task.traps).items():
            for value, counts in groups.items():
                row = tables.setdefault(tag, {}).setdefault(value, {})
                row[result.name] = Cell(result, counts)
    return [
        Breakdown(words(f"task.by_{tag if tag in MAIN_TAGS else 'tag'}", tag=tag), rows)
        for tag, rows in tables.items()
    ]
