"""Check that the answer's values are in the document, and not in the instructions."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any

from framework.authoring.audit.sample import Problem, Sample, field_name, is_listed, leaves
from framework.items.item import Item
from generators._lib.clock import Time
from generators._lib.date import Date
from generators._lib.money import Money
from generators._lib.quantity import Quantity
from generators._lib.value import Value

_LEAK_SHARE = 0.2

_LEGAL_FORMS = {"(株)": "株式会社", "(有)": "有限会社", "(同)": "合同会社"}
_CIRCLED = re.compile("[①-⑳]")
_LISTING_COMMA = re.compile(r",\s+|\s,")
_LAYOUT = re.compile(r"(?<!\d) | (?!\d)")  # a space between digits keeps two numbers apart
_CSV_LINE = re.compile(r"^(?=.*(?:[^\d\s],\S|\d,(?!\d{3}(?!\d))\S)).*$", re.MULTILINE)


def check_grounding(sample: Sample) -> Iterator[Problem]:
    task = sample.task
    if not sample.rule.has_fields:
        return
    options, reported = _schema_choices(task.schema), set()
    level = len(sample.levels) - 1
    for item, noisy, truth in zip(sample.clean, sample.levels[level], sample.truths, strict=True):
        text, drawn = _search_text(item.document), dict(leaves(truth.values))
        noisy_text = _search_text(noisy.document)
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


def _search_text(document: str) -> str:
    return f"{searchable(document)}|{searchable(csv_cells(document))}"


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


def searchable(text: str) -> str:
    """The text with character width, spacing and company abbreviations unified for searching."""
    text = unicodedata.normalize("NFKC", _CIRCLED.sub(r"(\g<0>)", text))
    for short, full in _LEGAL_FORMS.items():
        text = text.replace(short, full)
    return _LAYOUT.sub("", " ".join(_LISTING_COMMA.sub("、", text).split()))


def csv_cells(text: str) -> str:
    """The lines that look like CSV records, with their commas read as separators."""
    return "\n".join(_CSV_LINE.findall(text)).replace(",", "|") if "," in text else ""


def written_forms(value: Any, drawn: Any = None) -> set[str]:
    """The ways to write an answer's value; `drawn` is the part that it came from, if known."""
    values = [drawn] if isinstance(drawn, Value) else []
    forms = {str(value)}
    if isinstance(value, float):
        forms |= {str(abs(value)), f"{abs(value):,}"}
        value = int(value) if value.is_integer() else value
    if isinstance(value, int):
        forms.add(str(abs(value)))
        values += [Money(value), Money(abs(value)), Quantity(abs(value))]
    elif isinstance(value, str):
        for parse in (Date.of, Time.of):
            with suppress(ValueError):
                values.append(parse(value))
    for each in values:
        # A year and month alone do not give a date, nor does a lone kanji numeral a number.
        named = each.forms().items()
        forms |= {form for style, form in named if not style.startswith("ym") and len(form) > 1}
    return {searchable(form) for form in forms}


def occurrences(forms: set[str], text: str) -> int:
    """Count the forms in `searchable` text. A number inside another (200 in 1,200) is skipped."""
    total = 0
    for form in forms:
        if form and form in text:
            before = r"(?<![0-9])" if form[0].isdigit() else ""
            if re.match(r"[0-9]{3}(?![0-9])", form):  # it could be a group of a longer number
                before += r"(?<![0-9],)"
            after = r"(?![0-9]|,[0-9]{3}(?![0-9]))" if form[-1].isdigit() else ""
            total += len(re.findall(before + re.escape(form) + after, text))
    return total
