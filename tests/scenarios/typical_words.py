"""Whether a label's typical words give it away, which the audit's keyword rules only half see."""

from collections import Counter

from tests.scenarios.items import bundled_task


def giveaway_words(task_id, sample):
    """The declared keywords that stand under fewer than three labels, or mostly under their own."""
    found = {}
    for label, words in bundled_task(task_id).audit["keywords"].items():
        for word in words:
            uses = Counter(item.answer for item in sample if word in item.document)
            if len(uses) < 3 or 2 * uses[label] > uses.total():
                found[word] = dict(uses)
    return found


def share_without_own_words(task_id, sample):
    """The share of documents that hold neither their label nor any of its typical words."""
    keywords = bundled_task(task_id).audit["keywords"]
    bare = [
        item
        for item in sample
        if not any(word in item.document for word in [item.answer, *keywords[item.answer]])
    ]
    return len(bare) / len(sample)
