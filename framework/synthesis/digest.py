"""Digests of items. Run as a module, it prints those that another process makes."""

import json
import sys
from hashlib import sha256
from pathlib import Path

from framework.spec.task import NOISE_LEVELS, read_task
from framework.synthesis.item import Item
from framework.synthesis.maker import ItemMaker


def item_digest(item: Item) -> str:
    return sha256(json.dumps(item.as_json()).encode()).hexdigest()[:16]


def case_digest(maker: ItemMaker, index: int) -> str:
    """One digest over an item's variants and noise levels."""
    truth = maker.truth(index)
    forms = [maker.write(truth, 0, variant) for variant in maker.task.variants]
    forms += [maker.write(truth, level) for level in NOISE_LEVELS[1:]]
    return sha256("".join(map(item_digest, forms)).encode()).hexdigest()[:16]


if __name__ == "__main__":
    _maker = ItemMaker(read_task(Path(sys.argv[1])))
    # Backwards, so that an item which depends on those made before it shows.
    _digests = [case_digest(_maker, index) for index in reversed(range(int(sys.argv[2])))]
    print("\n" + json.dumps(_digests[::-1]))
