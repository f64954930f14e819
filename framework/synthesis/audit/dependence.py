"""The answer follows from what the model is shown."""

import json
import re
from collections.abc import Iterator
from typing import Any

from framework.spec.errors import InputError
from framework.synthesis.audit.sample import Problem, Sample
from framework.synthesis.maker import ANSWER_DRAW

_ITEMS = 12


def check_dependence(sample: Sample) -> Iterator[Problem]:
    """Make one draw differently. If the answer moves and the prompt does not, no model can know."""
    maker = sample.maker
    if sample.task.scoring == "text" and "answer" not in (sample.task.generator or {}):
        return
    for name in (ANSWER_DRAW, *_drawn_for_answer(sample)):
        for item in sample.clean[:_ITEMS]:
            try:
                truth = maker.truth(item.index, varied=name)
                if truth.answer == item.answer or maker.write(truth, 0).messages != item.messages:
                    continue
            except InputError:  # a case that the task itself never makes
                continue
            cause = f"it depends on the draw '{name}', which this item does not show"
            if name == ANSWER_DRAW:
                cause = "it draws a value of its own; name the value in `draw` and use it in both"
            message = f"the same prompt may have the answer {_change(item.answer, truth.answer)}"
            yield Problem("dependence", f"{message}: {cause}", item.index)
            return


def _drawn_for_answer(sample: Sample) -> list[str]:
    """The draws that the answer names, directly or through others. It only saves time."""
    generator = sample.task.generator or {}
    draws = generator.get("draw", {})
    words = _words(generator.get("answer", "answer"))
    found = []
    for name in reversed(draws):
        if name in words:
            found.append(name)
            words |= _words(draws[name])
    return found


def _words(source: Any) -> set[str]:
    return set(re.findall(r"\w+", json.dumps(source, ensure_ascii=False).replace("\\n", " ")))


def _change(first: Any, second: Any) -> str:
    if isinstance(first, dict) and isinstance(second, dict):
        key = next(key for key in first | second if _differ(first, second, key))
        first, second = {key: first.get(key)}, {key: second.get(key)}
    return " or ".join(json.dumps(each, ensure_ascii=False)[:60] for each in (first, second))


def _differ(first: dict[str, Any], second: dict[str, Any], key: str) -> bool:
    return key not in first or key not in second or first[key] != second[key]
