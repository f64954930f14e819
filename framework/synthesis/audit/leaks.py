"""The prompt holds the document, and the rest of it does not give the answer away."""

from collections import Counter
from collections.abc import Iterable, Iterator

from framework.scoring import ideal_reply
from framework.synthesis.audit.sample import Problem, Sample, field_name, is_listed, leaves
from framework.synthesis.audit.search import normal, occurrences, written_forms
from framework.synthesis.item import Item

_LEAK_SHARE = 0.2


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


def _instructions(item: Item) -> str:
    return normal("\n".join(each["content"].replace(item.document, "") for each in item.messages))


def _without_longer(value: object, labels: Iterable[str], text: str) -> str:
    """不要 is no mention of 要."""
    for label in labels:
        if label != value and str(value) in label:
            text = text.replace(normal(label), "|")
    return text


def _leaks(sample: Sample, items: list[Item]) -> Iterator[tuple[str, int]]:
    """A value leaks if its own instructions hold it more often than another item's do."""
    task = sample.task
    texts = [_instructions(item) for item in items]
    labels = (task.schema or {})["enum"] if task.scoring == "label" else ()
    excess, seen = Counter[str](), Counter[str]()
    shown_by: dict[str, int] = {}
    for at, item in enumerate(items):
        whole = normal(ideal_reply(task.scoring, item.answer))
        if task.scoring in ("json", "text") and len(whole) > 24 and whole in texts[at]:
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
            own, others = (_without_longer(value, labels, text) for text in (texts[at], other))
            more = occurrences(forms, own) - occurrences(forms, others)
            seen[name] += 1
            excess[name] += (more > 0) - (more < 0)
            if more > 0:
                shown_by.setdefault(name, item.index)
    for name, count in excess.items():
        if count > max(3, _LEAK_SHARE * seen[name]):
            yield f"the value of {name}" if name else "the answer", shown_by[name]
