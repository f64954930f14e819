"""Extracted values stand in the document, and noise leaves them readable."""

from collections.abc import Iterator
from typing import Any

from framework.synthesis.audit.sample import Problem, Sample, field_name, is_listed, leaves
from framework.synthesis.audit.search import csv_cells, normal, occurrences, written_forms


def _options(schema: Any) -> set[Any]:
    """Every value that the schema lists as a choice: chosen by the model, not copied."""
    if not isinstance(schema, dict):
        return set()
    return {value for path, value in leaves(schema) if {"enum", "const"} & set(path[-2:])}


def _readings(document: str) -> str:
    return f"{normal(document)}|{normal(csv_cells(document))}"


def check_grounding(sample: Sample) -> Iterator[Problem]:
    task = sample.task
    if task.scoring != "json":
        return
    options, reported = _options(task.schema), set()
    level = len(sample.levels) - 1
    for item, noisy, truth in zip(sample.clean, sample.levels[level], sample.truths, strict=True):
        text, drawn = _readings(item.document), dict(leaves(truth.values))
        noisy_text = _readings(noisy.document)
        for path, value in leaves(item.answer):
            name = field_name(path)
            if value in (None, "") or isinstance(value, bool) or value in options:
                continue
            if name in reported or is_listed(name, task.audit.get("derived")):
                continue
            forms = written_forms(value, drawn.get(path))
            if occurrences(forms, noisy_text) and occurrences(forms, text):
                continue
            reported.add(name)
            subject = f"{name or 'the answer'} is {value!r}, which"
            if occurrences(forms, text):
                fix = "Print it with {{ … }} and without `free`, or list it in `protect`"
                yield Problem("grounding", f"{subject} noise breaks. {fix}", item.index, level)
            else:
                declared = f"[{name}]" if name else "true"
                fix = f"If it is computed, declare audit: {{derived: {declared}}}"
                message = f"{subject} the document has in no written form. {fix}"
                yield Problem("grounding", message, item.index)
