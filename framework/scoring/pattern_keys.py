"""Makes jsonschema apply `patternProperties` in our dialect.

It calls `re.search` on those patterns under three keywords, and has no hook for that. So, for one
value, each pattern is replaced by a Python one that lists the keys that it matches.
"""

import re
from collections.abc import Iterator, Mapping
from copy import deepcopy
from typing import Any

from framework.spec.answerschema import subschemas
from framework.spec.patterns import searcher


class _Listing(str):
    """The replacement, which messages show as the pattern that was written."""

    written: str

    def __repr__(self) -> str:
        return repr(self.written)


class _Listings(dict[_Listing, Any]):
    def __missing__(self, written: str) -> Any:  # a `$ref` may lead through a pattern
        return {key.written: each for key, each in self.items()}[written]


def with_listed_keys(schema: dict[str, Any], value: Any, prefer_python: bool) -> dict[str, Any]:
    """A copy of the schema that is right for this value alone."""
    schema, keys = deepcopy(schema), set(_keys(value))
    parts = {id(part): part for _, part in subschemas(schema, ())}  # YAML may share one
    for part in parts.values():
        listings = _Listings()
        for at, (pattern, inner) in enumerate(part.get("patternProperties", {}).items()):
            search = searcher(str(pattern), for_names=True, prefer_python=prefer_python)
            choices = [re.escape(key) for key in keys if search(key)] or ["(?!)"]
            listing = _Listing(rf"(?#{at})\A(?:{'|'.join(choices)})\Z")
            listing.written = str(pattern)
            listings[listing] = inner
        if listings:
            part["patternProperties"] = listings
    return schema


def _keys(value: Any) -> Iterator[str]:
    if isinstance(value, Mapping):
        yield from map(str, value)
        value = list(value.values())
    for member in value if isinstance(value, list | tuple) else ():
        yield from _keys(member)
