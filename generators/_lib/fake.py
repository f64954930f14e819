"""Faker's ja_JP providers, seeded by the draw, for values that no part offers."""

from collections.abc import Callable
from functools import cache
from typing import Any

from framework.errors import suggest
from generators._lib.stream import Stream

# The others read the clock or the system's randomness, so their items could not be made again.
_PROVIDERS = (
    *("address", "automotive", "bank", "barcode", "color", "company", "currency", "file", "geo"),
    *("internet", "isbn", "job", "lorem", "person", "phone_number"),
)


def fake(stream: Stream, provider: str, *arguments: Any, **named: Any) -> Any:
    """A value from one of Faker's ja_JP providers. A Faker release may change it."""
    faker, methods = load_faker()
    if not isinstance(provider, str) or provider not in methods:
        raise ValueError(
            f"fake has no provider {provider!r}. {suggest(str(provider), methods)} "
            "Those that read the clock are left out: draw dates with date()"
        )
    faker.seed_instance(stream.integer(0, 2**63))
    return methods[provider](*arguments, **named)


@cache
def load_faker() -> tuple[Any, dict[str, Callable[..., Any]]]:
    """Faker's generator, and its methods by name."""
    from faker import Factory  # slow to import, and few tasks need it

    faker = Factory.create("ja_JP", [f"faker.providers.{name}" for name in _PROVIDERS])
    names = {name for each in faker.providers for name in dir(each) if not name.startswith("_")}
    return faker, {name: getattr(faker, name) for name in names if hasattr(faker, name)}
