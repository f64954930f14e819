"""What reading from paper costs, as a sentence and as JSON, and a page for a web page."""

import base64
from typing import Any

from framework.errors import InputError
from framework.items.dataset import Dataset, OnPaper
from framework.items.item import Item
from framework.items.paper.sheet import missing_libraries
from framework.report import figures
from framework.results.reading_cost import ReadingCost
from framework.words import phrase, sentences

_PREVIEW_PIXELS, _PREVIEW_PAGES = 1000, 2


def cost_note(cost: ReadingCost) -> str:
    pairing = cost.pairing
    figures_note = phrase(
        "paper.cost",
        paper=phrase(f"paper.{pairing.second}"),
        base=phrase(f"paper.{pairing.first}"),
        n=f"{pairing.items:,}",
        lost=f"{len(pairing.wins):,}",
        won=f"{len(pairing.losses):,}",
        p=figures.p_value(pairing.p),
    )
    return sentences([figures_note, phrase("paper.worse" if cost.is_clear else "paper.unclear")])


def cost_json(cost: ReadingCost | None) -> dict[str, Any] | None:
    if cost is None:
        return None
    pairing = cost.pairing
    counts = {"trials": pairing.items, "lost": len(pairing.wins), "won": len(pairing.losses)}
    return {"against": pairing.first, **counts, "p": pairing.p, "worse": cost.is_clear}


def previews(dataset: Dataset, item: Item) -> list[str]:
    """The item's first pages as data URIs. None is made if this machine cannot render them."""
    if not isinstance(dataset, OnPaper) or missing_libraries():
        return []
    from framework.items.paper.pages import preview

    try:
        pages = preview(dataset.sheet(item), _PREVIEW_PIXELS, _PREVIEW_PAGES)
    except InputError:  # it was rendered once, but another release of typst may refuse it
        return []
    return [f"data:image/jpeg;base64,{base64.b64encode(each).decode()}" for each in pages]
