"""Infers a rule and a schema from the answers in a sheet."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from statistics import mean
from typing import Any

from framework.authoring.from_data.columns import LABEL_HEADER
from framework.items.own.answers import cell_as_text, is_blank, is_nothing
from framework.scoring.cells import cell_text, cell_value, json_cell
from framework.scoring.dates import is_date
from framework.scoring.normalize import normalized
from framework.tables import header_key

_MOST_LABELS, _FEW_LABELS, _LABEL_CHARS = 200, 10, 30
_CODE_HEADER = re.compile(r"番号|コード|電話|(^|_)(number|code|id|tel|phone|zip)$|(^|[^a-z])no\.?$")
_TYPES = {bool: "boolean", int: "integer", float: "number", str: "string", list: "array"}


def whole_answer(
    header: str, cells: Sequence[Any], documents: Sequence[str], kind: str | None
) -> tuple[str, dict[str, Any]]:
    """The rule and the schema for a column that holds the whole answer."""
    cells = [each for each in cells if not is_blank(each)]
    schema = column_schema(header, cells)
    spellings = Counter(map(normalized, _read_all(cell_text, list(map(cell_as_text, cells)))))
    # Of those that differ only in width, the commonest stands for all.
    by_form = {unicodedata.normalize("NFKC", n): n for n, _ in reversed(spellings.most_common())}
    labels = sorted(by_form.values())  # by frequency, the order would be a hint
    if kind is None and labels and schema["type"] not in ("object", "array"):
        length, is_words = mean(map(len, labels)), schema == {"type": "string"}
        repeats = len(labels) <= len(cells) * (0.75 if len(labels) <= _FEW_LABELS else 0.5)
        is_choice = repeats and (is_words or length <= 2 or schema["type"] == "boolean")
        if len(labels) <= _MOST_LABELS and (
            is_choice or LABEL_HEADER.fullmatch(header_key(header))
        ):
            kind = "label"
        elif is_words and length > max(_LABEL_CHARS, mean(map(len, documents)) / 2):
            kind = "text"
    if kind == "label":
        return kind, {"enum": labels}
    return (kind, {}) if kind == "text" else ("json", schema)


def column_schema(header: str, cells: Sequence[Any]) -> dict[str, Any]:
    """The type of most cells. The others are then refused by row, and not scored as text."""
    if not all(isinstance(each, str | None) for each in cells):
        return _schema_of([None if is_blank(each) else each for each in cells])
    texts = [each.strip() for each in cells if not (is_blank(each) or is_nothing(each))]
    blank = [None] * (len(texts) < len(cells))
    read: list[Any] = _read_all(json_cell, [each for each in texts if each[0] in "{["])
    if not _CODE_HEADER.search(header_key(header)):
        dates = _read_all(partial(cell_value, schema={"type": "string", "format": "date"}), texts)
        others = _read_all(partial(cell_value, schema={"type": ["boolean", "number"]}), texts)
        has_zeros = any(re.fullmatch(r"0\d+", each) for each in texts)
        others = [each for each in others if not (isinstance(each, str) or has_zeros)]
        read = max(read, [n for n in dates if is_date(n)], others, key=len)
    return _schema_of([*(read if 2 * len(read) > len(texts) else [""]), *blank])


def _read_all(read: Callable[[str], Any], texts: Sequence[str]) -> list[Any]:
    """The values of the cells that can be read. Running the task names the others."""
    found = []
    for text in texts:
        with suppress(ValueError):
            found.append(read(text))
    return found


def _schema_of(values: Sequence[Any]) -> dict[str, Any]:
    present = [each for each in values if each is not None]
    kinds = sorted({_TYPES.get(type(each), "object") for each in present} or {"string"})
    kinds = [each for each in kinds if each != "integer" or "number" not in kinds]
    schema: dict[str, Any] = {}
    if objects := [each for each in present if isinstance(each, dict)]:
        keys = dict.fromkeys(key for each in objects for key in each)
        schema = object_schema(
            {key: _schema_of([n[key] for n in objects if key in n]) for key in keys}
        )
        schema["required"] = [key for key in keys if all(key in each for each in objects)]
    if entries := [entry for each in present if isinstance(each, list) for entry in each]:
        schema["items"] = _schema_of(entries)
    if present and all(isinstance(each, str) and is_date(each) for each in present):
        schema["format"] = "date"
    kinds += ["null"] * (len(present) < len(values))
    return {"type": ""} | schema | {"type": kinds[0] if len(kinds) == 1 else kinds}


def object_schema(fields: Mapping[str, Any]) -> dict[str, Any]:
    shape = {"additionalProperties": False, "required": list(fields), "properties": dict(fields)}
    return {"type": "object", **shape}
