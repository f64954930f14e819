"""Checks a YAML file against one of the published schemas, with errors in plain words."""

import json
from functools import cache, reduce
from operator import getitem
from typing import TYPE_CHECKING, Any

from framework.errors import InputError, suggest
from framework.spec import bundled
from framework.spec.yamlfile import Keys, YamlFile

if TYPE_CHECKING:
    from jsonschema import ValidationError

_KINDS = {
    "object": "a mapping of keys to values",
    "array": "a list",
    "string": "text",
    "integer": "a whole number",
    "number": "a number",
    "boolean": "true or false",
    "null": "null",
}


def validate(file: YamlFile, schema_name: str, part: Keys = ()) -> None:
    """Check the file against the schema, or against the `part` of it at these keys."""
    errors = list(_validator(schema_name, part).iter_errors(file.data))
    if errors:
        # A misspelt key also makes the right one look missing; the misspelling is the cause.
        first = min(errors, key=lambda error: error.validator != "additionalProperties")
        raise _explain(file, first)


@cache
def _validator(schema_name: str, part: Keys) -> Any:
    from jsonschema import Draft7Validator

    schema = json.loads((bundled.SCHEMAS / schema_name).read_text(encoding="utf-8"))
    return Draft7Validator(reduce(getitem, part, schema))


def _explain(file: YamlFile, error: "ValidationError") -> InputError:
    keys = tuple(error.absolute_path)
    name = f"'{'.'.join(map(str, keys))}'" if keys else "the file"
    schema: Any = error.schema
    wanted: Any = error.validator_value
    found: Any = error.instance
    fix = schema.get("description", "")
    match error.validator:
        case "additionalProperties":
            key = next(key for key in found if key not in schema["properties"])
            fix = suggest(str(key), schema["properties"])
            return InputError(f"unknown key '{key}'", file.place((*keys, key)), fix)
        case "required":
            key = next(key for key in wanted if key not in found)
            problem = f"{name} lacks the key '{key}'"
            fix = schema.get("properties", {}).get(key, {}).get("description", "")
        case "enum":
            problem = f"{name} cannot be {found!r}"
            fix = suggest(str(found), map(str, wanted))
        case "type":
            kinds = [wanted] if isinstance(wanted, str) else wanted
            problem = f"{name} must be {' or '.join(_KINDS[kind] for kind in kinds)}"
            if "string" in kinds and isinstance(found, int | float):
                fix = "Put it in quotes."
            elif {"integer", "number"} & {*kinds} and isinstance(found, str):
                fix = "Write half-width digits, with no quotes, commas or unit."
            elif "object" in kinds and isinstance(found, str) and "：" in found:
                fix = "If a full-width colon follows a key, write 'key: value' instead."
        case "pattern" | "oneOf" | "anyOf":
            problem = f"{name} does not have the required form"
        case _:
            problem = f"{name}: {error.message}"
    return InputError(problem, file.place(keys), fix)
