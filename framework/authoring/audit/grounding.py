"""Check that the answer's values are in the document, and not in the instructions."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any

from framework.authoring.audit.sample import Problem, Sample, field_name, is_listed, leaves
from framework.items.engine.searching import occurrences, search_text, searchable, written_forms
from framework.items.item import Item

_LEAK_SHARE = 0.2


def check_grounding(sample: Sample) -> Iterator[Problem]:
    task = sample.task
    if not sample.rule.has_fields:
        return
    options, reported = _schema_choices(task.schema), set()
    level = len(sample.levels) - 1
    for item, noisy, truth in zip(sample.clean, sample.levels[level], sample.truths, strict=True):
        text, drawn = search_text(item.document), dict(leaves(truth.values))
        noisy_text = search_text(noisy.document)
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


def _schema_choices(schema: Any) -> set[Any]:
    """Every value that the schema lists as a choice. A model chooses these, not copies them."""
    if not isinstance(schema, dict):
        return set()
    return {value for path, value in leaves(schema) if {"enum", "const"} & set(path[-2:])}


def check_leaks(sample: Sample) -> Iterator[Problem]:
    task = sample.task
    for variant in task.variants:
        items = sample.clean
        if variant != task.default_variant:
            items = [sample.maker.write(truth, 0, variant) for truth in sample.truths]
        where = f" of variant {variant}" if len(task.variants) > 1 else ""
        for item in items:
            if not any(item.document in message["content"] for message in item.messages):
                yield Problem("prompt", f"the prompt{where} lacks the document", item.index)
                return
        if not task.reveals_answer(variant):
            for name, index in _leaks(sample, items):
                yield Problem("leak", f"the instructions{where} give away {name}", index)


def _leaks(sample: Sample, items: list[Item]) -> Iterator[tuple[str, int]]:
    """The leaked fields, each with an example item's index.

    A value leaks if its own item's instructions hold it more often than another item's do.
    """
    task, rule = sample.task, sample.rule
    texts = [_instructions(item) for item in items]
    excess, seen = Counter[str](), Counter[str]()
    shown_by: dict[str, int] = {}
    for at, item in enumerate(items):
        whole = searchable(rule.ideal_reply(item.answer))
        if (rule.has_fields or rule.rewrites) and len(whole) > 24 and whole in texts[at]:
            yield "the whole answer", item.index
            return
        other = texts[(at + len(items) // 2 + 1) % len(items)]
        if other == texts[at]:
            seen.update(field_name(path) for path, _ in leaves(item.answer))
            continue
        for path, value in leaves(item.answer):
            name = field_name(path)
            if value is None or is_listed(name, task.audit.get("given")):
                continue
            forms = {str(value).lower()} if isinstance(value, bool) else written_forms(value)
            own, others = (
                _without_longer_labels(value, rule.labels, text) for text in (texts[at], other)
            )
            more = occurrences(forms, own) - occurrences(forms, others)
            seen[name] += 1
            excess[name] += max(-1, min(more, 1))  # one vote for each value
            if more > 0:
                shown_by.setdefault(name, item.index)
    for name, count in excess.items():
        if count > max(3, _LEAK_SHARE * seen[name]):
            yield f"the value of {name}" if name else "the answer", shown_by[name]


def _instructions(item: Item) -> str:
    return searchable(
        "\n".join(each["content"].replace(item.document, "") for each in item.messages)
    )


def _without_longer_labels(value: object, labels: Iterable[str], text: str) -> str:
    """Remove the labels that contain the value, so that 不要 does not count as 要."""
    for label in labels:
        if label != value and str(value) in label:
            text = text.replace(searchable(label), "|")
    return text
