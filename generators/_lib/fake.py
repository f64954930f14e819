"""Faker's ja_JP providers, seeded by the draw, for values that no part offers."""

from collections.abc import Callable
from decimal import Decimal
from functools import cache
from typing import Any

from framework.errors import suggest
from generators._lib.stream import Stream

# The others read the clock or the system's randomness, so their items could not be made again.
_PROVIDERS = (
    *("address", "automotive", "bank", "barcode", "color", "company", "currency", "file", "geo"),
    *("internet", "isbn", "job", "lorem", "person", "phone_number"),
)


def fake(stream: Stream, method: str, *arguments: Any, **named: Any) -> Any:
    """What one of Faker's ja_JP methods returns, such as `job`. A Faker release may change it."""
    faker, methods = load_faker()
    if not isinstance(method, str) or method not in methods:
        is_date = "date" in str(method) or "time" in str(method)
        fix = "Draw it with date() or time()" if is_date else suggest(str(method), methods)
        raise ValueError(f"fake has no method {method!r}. {fix}")
    faker.seed_instance(stream.integer(0, 2**63))
    value = methods[method](*arguments, **named)
    return float(value) if isinstance(value, Decimal) else value  # JSON has no Decimal


@cache
def load_faker() -> tuple[Any, dict[str, Callable[..., Any]]]:
    """Faker's generator, and its methods by name."""
    from faker import Factory  # slow to import, and few tasks need it

    faker = Factory.create("ja_JP", [f"faker.providers.{name}" for name in _PROVIDERS])
    names = {name for each in faker.providers for name in dir(each) if not name.startswith("_")}
    return faker, {name: getattr(faker, name) for name in names if hasattr(faker, name)}
