"""Strategies that never read the document must score low."""

import json
import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence

from framework.scoring import make_scorer
from framework.synthesis.audit.sample import Problem, Sample
from framework.synthesis.item import Item

_CONSTANT = 0.4
_KEYWORDS = 0.6
_BAYES = 0.75
_FOLDS = 4

Hits = Sequence[tuple[int, str]]  # the position and label of each keyword in a document

_KEYWORD_RULES: dict[str, Callable[[Hits], str]] = {
    "first": lambda hits: hits[0][1],
    "last": lambda hits: hits[-1][1],
    "commonest": lambda hits: Counter(label for _, label in hits).most_common(1)[0][0],
}


def check_baselines(sample: Sample) -> Iterator[Problem]:
    task, items = sample.task, sample.clean
    labels: list[str] = (task.schema or {})["enum"] if task.scoring == "label" else []
    # With few labels, guessing alone scores well; the bar is then a margin above that.
    guess = max(1 / len(labels), *task.audit.get("shares", {0: 0}).values(), 0) if labels else 0

    def judge(strategy: str, right: list[Item], bar: float) -> Iterator[Problem]:
        if len(right) > max(bar, guess + 0.15) * len(items):
            message = f"{strategy} gets {len(right) / len(items):.0%} right"
            yield Problem("baseline", message, right[0].index)

    by_answer = defaultdict(list)
    for item in items:
        by_answer[json.dumps(item.answer, ensure_ascii=False)].append(item)
    constant = max(by_answer, key=lambda answer: len(by_answer[answer]))
    yield from judge(f"always answering {constant[:60]}", by_answer[constant], _CONSTANT)

    scorer = make_scorer(task.scoring, task.schema)
    copied = [item for item in items if scorer(item.answer, item.document).outcome == "correct"]
    yield from judge("copying the document", copied, _CONSTANT)

    if not labels:
        return
    keywords = {label: [label, *task.audit.get("keywords", {}).get(label, ())] for label in labels}
    hits = [_hits(item.document, keywords) for item in items]
    for name, rule in _KEYWORD_RULES.items():
        right = [
            i for i, found in zip(items, hits, strict=True) if found and rule(found) == i.answer
        ]
        yield from judge(f"answering by the {name} keyword", right, _KEYWORDS)
    if all("situation" in item.tags for item in items):
        strategy = "naive Bayes on character pairs, tested on situations it never saw,"
        yield from judge(strategy, _bayes_right(items), _BAYES)


def _hits(document: str, keywords: Mapping[str, Sequence[str]]) -> Hits:
    found: dict[int, str] = {}
    taken: set[int] = set()
    pairs = [(word, label) for label, words in keywords.items() for word in words if word]
    for word, label in sorted(pairs, key=lambda pair: -len(pair[0])):  # 不要 is not a hit for 要
        at = -1
        while (at := document.find(word, at + 1)) >= 0:
            if at not in taken:
                found[at] = label
                taken.update(range(at, at + len(word)))
    return sorted(found.items())


def _bayes_right(items: list[Item]) -> list[Item]:
    situations = sorted({(item.answer, str(item.tags["situation"])) for item in items})
    fold_of = {name: at % _FOLDS for at, (_, name) in enumerate(situations)}
    folds = [fold_of[str(item.tags["situation"])] for item in items]
    pairs = [{i.document[at : at + 2] for at in range(len(i.document) - 1)} for i in items]
    right = []
    for fold in range(_FOLDS):
        counts: dict[str, Counter[str]] = defaultdict(Counter)
        for item, own, grams in zip(items, folds, pairs, strict=True):
            if own != fold:
                counts[item.answer].update(grams)
        known = set().union(*counts.values())
        totals = {label: seen.total() + len(known) for label, seen in counts.items()}
        for item, own, grams in zip(items, folds, pairs, strict=True):
            if own == fold and counts:
                shared = grams & known
                odds = {
                    label: math.fsum(math.log((seen[gram] + 1) / totals[label]) for gram in shared)
                    for label, seen in counts.items()
                }
                if max(odds, key=odds.__getitem__) == item.answer:
                    right.append(item)
    return right
