"""The true answer scores correct, and nothing near it does."""

import copy
import datetime
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from framework.scoring import ideal_reply, make_scorer
from framework.scoring.schema import schema_check
from framework.scoring.soundness import answer_problem
from framework.synthesis.audit.sample import Problem, Sample, field_name, leaves
from framework.synthesis.item import Item

_MUTATED_ITEMS = 24
_MUTATED_FIELDS = 60
_DATE = re.compile(r"\d{4}-\d\d-\d\d")


def check_answers(sample: Sample) -> Iterator[Problem]:
    task = sample.task
    scorer = make_scorer(task.scoring, task.schema)
    fails_schema = schema_check(task.schema or {})
    levels = sample.levels if task.scoring == "text" else sample.levels[:1]
    for level, items in enumerate(levels):
        for item in items:
            if problem := fails_schema(item.answer):
                yield Problem("schema", f"the true answer fails: {problem}", item.index, level)
                return
            if verdict := answer_problem(task.scoring, scorer, item.answer):
                yield Problem("answer", f"the true answer {verdict}", item.index, level)
                return
    for item in sample.clean[:_MUTATED_ITEMS]:
        for change, changed in _changes(sample, item):
            if scorer(item.answer, ideal_reply(task.scoring, changed)).outcome == "correct":
                yield Problem("mutation", f"{change} still scores correct", item.index)
                return


def _changes(sample: Sample, item: Item) -> Iterator[tuple[str, Any]]:
    task = sample.task
    if task.scoring == "label":
        labels = (task.schema or {})["enum"]
        yield from ((f"the label {each!r}", each) for each in labels if each != item.answer)
    elif task.scoring == "text":
        yield "an added character", f"{item.answer}。"
        for original, replacement in item.edits:
            if replacement in item.answer and original != replacement:
                yield (
                    f"leaving {original!r} as it was",
                    item.answer.replace(replacement, original, 1),
                )
    else:
        for path, value in list(leaves(item.answer))[:_MUTATED_FIELDS]:
            name = field_name(path) or "the value"
            yield f"a change to {name}", _replaced(item.answer, path, _other(value, task.scoring))


def _other(value: Any, rule: str) -> Any:
    if value is None or isinstance(value, bool):
        return not value
    if isinstance(value, int | float):
        return value + 1
    if _DATE.fullmatch(value):
        with suppress(
            ValueError, OverflowError
        ):  # an id may look like a date, and 9999-12-31 is one
            return (datetime.date.fromisoformat(value) + datetime.timedelta(days=1)).isoformat()
    if rule == "final-line":  # a weekday
        return "Friday" if value.lower() in ("monday", "月曜日") else "Monday"
    return f"{value}x"


def _replaced(answer: Any, path: tuple[Any, ...], value: Any) -> Any:
    if not path:
        return value
    changed = holder = copy.deepcopy(answer)
    for key in path[:-1]:
        holder = holder[key]
    holder[path[-1]] = value
    return changed
