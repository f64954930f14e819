"""Model prices. An unknown price is None, never zero."""

import json
import math
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from framework.spec.models import Model, Price
from framework.targets.settings import base_url
from framework.words import phrase

_TABLE_FILE = "model_prices_and_context_window_backup.json"


def price_of(model: Model) -> Price | None:
    """The price in models.yaml, or else LiteLLM's list price for a model at its own provider.

    Nothing else is priced by name: anyone can serve a model under the name `gpt-4o`.
    """
    if model.price is not None:
        return model.price
    if model.kind != "litellm" or base_url(model) is not None:
        return None
    entry = _entry(model.id)
    rates = [entry.get(f"{side}_cost_per_token") for side in ("input", "output")]
    known = [round(rate * 1e6, 9) for rate in rates if isinstance(rate, int | float)]
    # The table has zeros for models that are self-hosted, or billed in some other way.
    return Price(*known) if len(known) == 2 and any(known) else None


def _entry(name: str) -> dict[str, Any]:
    table = _table()
    if name in table:
        return table[name]
    provider, _, bare = name.partition("/")
    entry = table.get(bare, {})
    # A provider's own models are listed without its prefix; a reseller's price may differ.
    listed = str(entry.get("litellm_provider"))
    is_own = listed == provider or listed.startswith((f"{provider}-", f"{provider}_"))
    return entry if is_own else {}


@cache
def _table() -> dict[str, dict[str, Any]]:
    """LiteLLM's price table. It is read as a file, because importing LiteLLM takes seconds."""
    package = find_spec("litellm")
    if package is None or package.origin is None:
        return {}
    try:
        return dict(json.loads(Path(package.origin).with_name(_TABLE_FILE).read_bytes()))
    except (OSError, ValueError):
        return {}


def dollars(value: float | None, decimals: int = 2) -> str:
    """Format an amount with at least two significant digits, so a small one is not $0.00."""
    if value is None:
        return phrase("cost.unknown")
    if value > 0:
        decimals = max(decimals, 1 - math.floor(math.log10(value)))
    return f"${value:,.{decimals}f}"
