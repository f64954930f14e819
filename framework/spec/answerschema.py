"""Reads a task's answer schema, and checks for mistakes that would make it accept anything."""

import json
import os
import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise
from pathlib import Path
from typing import Any

import yaml

from framework import limits
from framework.errors import InputError, Place, suggest
from framework.files import read_text, unique_keys
from framework.spec import bundled
from framework.spec.patterns import searcher
from framework.spec.yamlfile import Keys, YamlFile, read_yaml

_INDEX = re.compile(r"\[[0-9]*\]")
_NAMED = {"properties", "patternProperties", "$defs", "definitions", "dependentSchemas"}
_NESTED = {
    *("items", "prefixItems", "contains", "additionalProperties", "additionalItems"),
    *("propertyNames", "allOf", "anyOf", "oneOf", "not", "if", "then", "else"),
    *("unevaluatedItems", "unevaluatedProperties"),
}
# These apply a schema to the value itself, not to a part of it.
_IN_PLACE = {"allOf", "anyOf", "oneOf", "not", "if", "then", "else", "dependentSchemas"}
_ANNOTATIONS = {
    *("$schema", "$id", "$comment", "title", "description", "default", "examples"),
    *("deprecated", "readOnly", "writeOnly", "minContains", "maxContains"),
    *("$anchor", "$dynamicAnchor", "contentEncoding", "contentMediaType"),
}


def schema_path(task_file: YamlFile) -> Path | None:
    """The schema's file, unless it is inline or absent."""
    source = task_file.data.get("schema")
    if not isinstance(source, str):
        return None
    folders = (task_file.path.parent.parent / "schemas", bundled.SCHEMAS)
    for folder in folders:
        if os.path.isfile(folder / source):  # noqa: PTH113 (is_file raises on a long name)
            return folder / source
    known = [each.name for folder in folders for each in folder.glob("*.*")]
    problem = f"there is no file '{source[:80]}' in schemas/"
    fix = suggest(source, known)
    if source.lstrip().startswith("{"):
        fix = "To write the schema in place, leave out the quotes or '|' before it."
    raise InputError(problem, task_file.place(("schema",)), fix)


def answer_fields(schema: Mapping[str, Any]) -> list[str]:
    """The innermost fields that the schema names, in its order, such as `items[].amount`."""

    def inner(node: Any, name: str, followed: tuple[str, ...]) -> Iterator[str]:
        if not isinstance(node, Mapping):
            return
        if (ref := node.get("$ref", "")).startswith("#") and ref not in followed:
            target: Any = schema
            for key in ref.split("/")[1:]:
                target = target.get(key) if isinstance(target, Mapping) else None
            yield from inner(target, name, (*followed, ref))
        for option in (each for key in ("allOf", "anyOf", "oneOf") for each in node.get(key, ())):
            yield from inner(option, name, followed)
        yield from inner(node.get("items"), f"{name}[]", followed)
        for key, each in node.get("properties", {}).items():
            own = f"{name}.{key}" if name else str(key)
            yield from list(inner(each, own, followed)) or [own]

    return list(dict.fromkeys(inner(schema, "", ("#",))))


@lru_cache(maxsize=4096)  # asked for every field of every reply
def covers(outer: str, name: str) -> bool:
    """Whether the field `name` is `outer` or lies within it. Indexes and `[]` do not matter."""
    outer, name = (_INDEX.sub("", each).lstrip(".") for each in (outer, name))
    return outer in ("", name) or name.startswith(f"{outer}.")


def load_schema(task_file: YamlFile) -> dict[str, Any] | None:
    if (path := schema_path(task_file)) is None:
        inline: dict[str, Any] | None = task_file.data.get("schema")
        if inline is not None:
            _check(inline, task_file, ("schema",))
        return inline
    try:
        file = read_yaml(path)
    except InputError as error:
        if not isinstance(error.__cause__, yaml.YAMLError):
            raise
        # JSON with tabs or escaped surrogate pairs is not always YAML.
        try:
            text = read_text(path, limits.FILE_BYTES)
            file = YamlFile(path, json.loads(text, object_pairs_hook=unique_keys), {}, {})
        except (ValueError, RecursionError):
            raise error from None
    if not isinstance(file.data, dict):
        raise InputError("a schema must be a mapping", Place(path, 1))
    _check(file.data, file, ())
    return file.data


def _check(schema: dict[str, Any], file: YamlFile, keys: Keys) -> None:
    from jsonschema import Draft202012Validator, FormatChecker, SchemaError

    known = {*Draft202012Validator.VALIDATORS, *_NAMED, *_NESTED, *_ANNOTATIONS}
    for inner, part in subschemas(schema, keys):
        for keyword in part:
            if keyword not in known and not str(keyword).startswith("x-"):
                place = file.place((*inner, keyword))
                fix = suggest(str(keyword), known)
                if keyword == "nullable":
                    fix = 'Write type: [string, "null"].'
                raise InputError(f"unknown schema keyword '{keyword}'", place, fix)
        if isinstance(part.get("properties"), dict):
            for name in part["properties"]:
                if not isinstance(name, str):
                    place = file.place((*inner, "properties", name))
                    raise InputError("a property's name must be text", place, "Quote it.")
        if isinstance(part.get("type"), list) and None in part["type"]:
            fix = 'Quote it: [string, "null"].'
            raise InputError("the type null must be quoted", file.place((*inner, "type")), fix)
        _check_patterns(part, file, inner)
    stock = Draft202012Validator.FORMAT_CHECKER.checkers
    formats = FormatChecker(())
    formats.checkers = {name: each for name, each in stock.items() if name != "regex"}
    try:
        Draft202012Validator.check_schema(schema, format_checker=formats)
    except SchemaError as error:
        place = file.place((*keys, *error.absolute_path))
        raise InputError(f"not a valid JSON Schema: {error.message}", place) from error
    _check_references(schema, file, keys)


def _check_patterns(part: dict[str, Any], file: YamlFile, keys: Keys) -> None:
    named = part.get("patternProperties")
    found = (
        [(("patternProperties", each), each) for each in named] if isinstance(named, dict) else []
    )
    for inner, pattern in [(("pattern",), part.get("pattern", "")), *found]:
        try:
            searcher(str(pattern), for_names=len(inner) > 1)
        except InputError as error:
            raise InputError(error.problem, file.place((*keys, *inner))) from None


def _check_references(schema: dict[str, Any], file: YamlFile, keys: Keys) -> None:
    """Check that each reference points to a schema, and recurses only through a field or item."""
    graph: TopologicalSorter[int] = TopologicalSorter()
    references = {}
    for inner, part in subschemas(schema, keys):
        for keyword in _IN_PLACE & part.keys():
            children = part[keyword]
            children = list(children.values()) if keyword in _NAMED else children
            graph.add(id(part), *map(id, children if isinstance(children, list) else [children]))
        for keyword in ("$ref", "$dynamicRef"):
            if keyword in part:
                target = reference_target(schema, str(part[keyword]))
                place = file.place((*inner, keyword))
                if not isinstance(target, dict | bool):
                    found = "is not in this schema" if target is None else "is not to a schema"
                    fix = "References are never fetched. Use '#/$defs/NAME'."
                    raise InputError(f"the reference '{part[keyword]}' {found}", place, fix)
                graph.add(id(part), id(target))
                references[id(part), id(target)] = part[keyword], place
    try:
        graph.prepare()
    except CycleError as error:
        steps = pairwise(reversed(error.args[1]))
        reference, place = next(references[step] for step in steps if step in references)
        fix = "Point it at a schema that says what the value is, such as '#/$defs/NAME'."
        raise InputError(f"the reference '{reference}' leads back to itself", place, fix) from None


def subschemas(schema: Any, keys: Keys) -> Iterator[tuple[Keys, dict[str, Any]]]:
    if isinstance(schema, list):
        for at, each in enumerate(schema):
            yield from subschemas(each, (*keys, at))
    elif isinstance(schema, dict):
        yield keys, schema
        for keyword, inner in schema.items():
            if keyword in _NESTED:
                yield from subschemas(inner, (*keys, keyword))
            elif keyword in _NAMED and isinstance(inner, dict):
                for name, each in inner.items():
                    yield from subschemas(each, (*keys, keyword, name))


def reference_target(schema: dict[str, Any], reference: str) -> Any:
    from referencing import Registry
    from referencing.exceptions import Unresolvable
    from referencing.jsonschema import DRAFT202012

    empty: Registry[Any] = Registry()
    resolver = empty.resolver_with_root(DRAFT202012.create_resource(schema))
    try:
        return resolver.lookup(reference).contents
    except (Unresolvable, ValueError, TypeError):  # the last two: a pointer into a list or text
        return None
