import re
from functools import cache

from tests.scenarios.items import items

TASK = "transcription-fix-ja"
SLIP = re.compile(r"[USD]-\d{4}")


@cache
def sample():
    return items(TASK, 36)


def master(item):
    lines = item.messages[-1]["content"].split("</元帳>")[0].splitlines()[2:]
    return {cells[0]: cells[1:] for cells in (line.strip("| ").split(" | ") for line in lines)}


def records(item, text):
    blocks = text.split("\n\n" if item.tags["layout"] == "cards" else "\n")
    return {found[0]: block for block in blocks if (found := SLIP.search(block))}


def differing(item, text):
    """The master's values that their slip's record does not show."""
    shown = records(item, text)
    return [
        value
        for slip, values in master(item).items()
        for value in set(values)
        if not re.search(rf"(?<![\d,]){re.escape(value)}(?!\d)", shown[slip])
    ]


def number(text):
    return int(re.sub(r"\D", "", text))


def test_the_edits_are_exactly_the_differences_from_the_master():
    for item in sample():
        assert differing(item, item.answer) == []
        assert sorted(differing(item, item.document)) == sorted(new for _, new in item.edits)


def test_the_master_stays_clean_under_noise():
    for clean, noisy in zip(sample(), items(TASK, 6, noise=3), strict=False):
        assert (master(noisy), noisy.edits) == (master(clean), clean.edits)


def test_traps_are_true_to_the_text():
    for item in sample():
        rows = master(item)
        assert (item.document == item.answer) == item.tags["no_error"]
        assert (list(records(item, item.document)) != list(rows)) == item.tags["reordered"]
        swapped = any(old[-1] == "円" and sorted(old) == sorted(new) for old, new in item.edits)
        respelt = any(not re.search(r"\d", old) for old, _ in item.edits)
        assert swapped == respelt == item.tags["swaps_and_homophones"]
        uneven = any(number(row[4]) * number(row[5]) != number(row[6]) for row in rows.values())
        assert uneven == item.tags["odd_but_correct"]
