"""No duplicates; labels, layouts and traps are spread, in the pilot's twelve items too."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from framework.synthesis.audit.sample import Problem, Sample

_PILOT_ITEMS = 12
_OTHER_SEEDS = 4
_ROUNDS = 6  # fewer equal rounds also come about by chance
_TRAP_SHARE = 1 / 4
_ANY_TRAP_SHARE = 5 / 6


def check_duplicates(sample: Sample) -> Iterator[Problem]:
    first: dict[str, int] = {}
    for item in sample.clean:
        asked = "\0".join(message["content"] for message in item.messages)
        if first.setdefault(asked, item.index) != item.index:
            yield Problem("duplicate", f"the same as item {first[asked]}", item.index)
            return


def check_balance(sample: Sample) -> Iterator[Problem]:
    task = sample.task
    if task.scoring == "label":
        labels: list[str] = (task.schema or {})["enum"]
        shares = dict(task.audit.get("shares", {}))
        rest = [label for label in labels if label not in shares]
        shares |= dict.fromkeys(rest, (1 - sum(shares.values())) / max(1, len(rest)))
        drawn = [item.answer for item in sample.clean]
        yield from list(_unbalanced("label", drawn, shares)) or _by_luck(sample, drawn, shares)
    # A `choose` that is the whole document is dealt, so only a layout drawn by hand can be off.
    if layouts := [str(item.tags["layout"]) for item in sample.clean if "layout" in item.tags]:
        yield from _unbalanced("layout", layouts, dict.fromkeys(layouts, 1 / len(set(layouts))))


def _by_luck(sample: Sample, drawn: list[str], shares: Mapping[str, float]) -> Iterator[Problem]:
    """One seed in five evens out two labels by chance. Dealt labels come in equal rounds."""
    for size in range(1, len(drawn) // _ROUNDS + 1):
        starts = range(0, len(drawn) - size + 1, size)
        if all(Counter(drawn[at : at + size]) == Counter(drawn[:size]) for at in starts):
            return
    for seed in range(sample.task.seed + 1, sample.task.seed + 1 + _OTHER_SEEDS):
        others = [sample.maker.truth(index, seed).answer for index in range(_PILOT_ITEMS)]
        for problem in _unbalanced("label", others, shares):
            message = f"the labels are even only by luck. With --seed {seed}, {problem.message}"
            yield Problem("balance", message, problem.item)
            return


def _unbalanced(what: str, drawn: Sequence[Any], shares: Mapping[Any, float]) -> Iterator[Problem]:
    for count in (min(_PILOT_ITEMS, len(drawn)), len(drawn)):
        counts = Counter(drawn[:count])
        for option, share in shares.items():
            due = share * count
            slack = 0.999 if count <= _PILOT_ITEMS else max(2, due * 0.25, 3 * due**0.5 * (due < 9))
            # Among more options than items, one option twice is chance, not imbalance.
            if abs(counts[option] - due) > slack + (due < 0.5):
                commonest = counts.most_common(1)[0][0]
                message = (
                    f"the {what} {option!r} is in {counts[option]} of the first {count} items, "
                    f"where {due:.1f} are due; draw it with deal()"
                )
                shown = drawn.index(option if counts[option] else commonest)
                yield Problem("balance", message, shown)
                return


def check_traps(sample: Sample) -> Iterator[Problem]:
    traps, items = sample.task.traps, sample.clean
    for item in items:
        for trap in traps:
            if not isinstance(item.tags.get(trap), bool):
                yield Problem("traps", f"the tag '{trap}' must be true or false", item.index)
                return
    for trap in traps:
        lacking = [item.index for item in items if not item.tags[trap]]
        if (share := 1 - len(lacking) / len(items)) < _TRAP_SHARE:
            yield Problem(
                "traps", f"'{trap}' is in {share:.0%} of the items, under 25%", lacking[0]
            )
    bare = [item.index for item in items if traps and not any(item.tags[trap] for trap in traps)]
    if len(bare) > (1 - _ANY_TRAP_SHARE) * len(items) + 1:
        message = f"{len(bare) / len(items):.0%} of the items have no trap, over one in six"
        yield Problem("traps", message, bare[0])
