"""Read a spreadsheet's cell as the value that a schema asks for. Ambiguous cells are refused."""

import json
import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from typing import Any

from framework.files import unique_keys
from framework.scoring.dates import WEEKDAYS_JA, is_date, read_dates
from framework.spec.answerschema import reference_target

_NUMBER = re.compile(
    r"([-△▲]?) ?(?:金|([¥\\]) ?)?(-?)([1-9]\d{0,2}(?:,\d{3})+|\d+)(\.\d+)?"
    r"(?: ?円也?|(?(2)\.?[-ー―]))?"  # without ¥, a closing dash may be a minus sign
)
_EXPONENT = re.compile(r"\d(\.\d+)?E\+\d\d")
_DATE_ONLY = re.compile(
    r"((?:令和|平成|昭和|[RHS])? ?[\d元]+[-/.年] ?\d+[-/.月] ?\d+日?)"
    r"(?:[ T]0?0:00(?::00)?| ?\(([月火水木金土日])(?:曜日?)?\))?"
)
_BARE_DATE = re.compile(r"^((?:19|20)\d\d)(\d\d)(\d\d)$")
_SERIAL_DATES = range(36_526, 54_789)  # days since 1900: the years 2000 to 2049
_SHEET_ERROR = re.compile(r"#(N/A|REF!|VALUE!|DIV/0!|NAME\?|NUM!|NULL!|SPILL!|CALC!)")
_KEPT_AS_TEXT = re.compile(r'="([^"]*)"')  # how an export keeps leading zeros
_JSON_TYPES = {str: "string", bool: "boolean", int: "integer", float: "number", type(None): "null"}
_BOOLEANS = {"true": True, "false": False}


def cell_text(cell: str) -> str:
    text = cell.strip()
    if _SHEET_ERROR.fullmatch(text):
        raise ValueError(f"{text} is a spreadsheet's error, not a value")
    if text in ("〃", "同上"):
        raise ValueError(f"{text} is not a value; write it out")
    return kept[1] if (kept := _KEPT_AS_TEXT.fullmatch(text)) else text


def cell_value(cell: str, schema: Any, root: Mapping[str, Any] | None = None) -> Any:
    """Convert a cell to the schema's type, or raise ValueError. An empty cell is null.

    `root` is the schema in which a `$ref` is resolved.
    """
    parts = list(_subschemas(schema, root or {}))
    text, kinds = cell_text(cell), {kind for part in parts for kind in _json_types(part)}
    narrow = unicodedata.normalize("NFKC", text).replace("−", "-")
    if not text or (narrow.lower() == "null" and "null" in kinds):
        return None
    if not kinds and (_NUMBER.fullmatch(narrow) or narrow.lower() in _BOOLEANS or text[0] in "[{"):
        raise ValueError(f"{text} could be text or not; give the field a `type` in the schema")
    if _EXPONENT.fullmatch(narrow):
        raise ValueError(f"{text} has lost its digits; format the column as text")
    if "array" in kinds or "object" in kinds:
        return json_cell(text)
    if "boolean" in kinds and narrow.lower() in _BOOLEANS:
        return _BOOLEANS[narrow.lower()]
    if "string" not in kinds and (number := _number(narrow)) is not None:
        return number
    if any(part.get("format") == "date" for part in parts):
        _refuse_serial_date(narrow)
        return _date(_BARE_DATE.sub(r"\1-\2-\3", narrow)) or text
    return listed_form(text, [each for part in parts for each in part.get("enum", ())])


def listed_form(text: str, choices: Sequence[Any]) -> str:
    """The one choice that the text spells in another width or composition, or else the text."""
    if not choices or text in choices:
        return text
    narrow = unicodedata.normalize("NFKC", text)
    texts = (each for each in choices if isinstance(each, str))
    alike = {each for each in texts if unicodedata.normalize("NFKC", each) == narrow}
    return alike.pop() if len(alike) == 1 else text


def final_line_value(cell: str, may_be_date: bool = False) -> Any:
    """Read a cell as an integer, a date or a list of dates. Anything else stays text."""
    narrow = unicodedata.normalize("NFKC", cell).strip()
    if narrow.startswith("["):
        return json_cell(narrow)
    if may_be_date:
        _refuse_serial_date(narrow)
    if (number := _number(narrow)) is not None:
        return number
    dates = [_date(part.strip()) for part in re.split("[,、]", narrow)]
    if None in dates:
        return narrow
    return dates if len(dates) > 1 else dates[0]


def json_cell(text: str) -> Any:
    try:
        return json.loads(text, object_pairs_hook=unique_keys)
    except (ValueError, RecursionError) as error:
        raise ValueError(f"not JSON: {getattr(error, 'msg', error)}") from error


def _subschemas(schema: Any, root: Mapping[str, Any]) -> Iterator[Mapping[str, Any]]:
    """The schema and all that it refers to or combines. The loader has already refused loops."""
    if not isinstance(schema, Mapping):
        return
    yield schema
    if isinstance(reference := schema.get("$ref"), str):
        yield from _subschemas(reference_target(dict(root), reference), root)
    for keyword in ("anyOf", "oneOf", "allOf"):
        for each in schema.get(keyword, ()):
            yield from _subschemas(each, root)


def _json_types(schema: Mapping[str, Any]) -> list[str]:
    declared = schema.get("type", [])
    values = [*schema.get("enum", ()), *([schema["const"]] if "const" in schema else ())]
    listed = [_JSON_TYPES.get(type(value), "object") for value in values]
    return listed + ([declared] if isinstance(declared, str) else list(declared))


def _refuse_serial_date(text: str) -> None:
    if len(text) == 5 and text.isdecimal() and int(text) in _SERIAL_DATES:
        raise ValueError(f"{text} looks like a spreadsheet's date; format the column as a date")


def _number(text: str) -> int | float | None:
    if not (match := _NUMBER.fullmatch(text)):
        return None
    sign = -1 if match[1] or match[3] else 1
    whole = match[4].replace(",", "")
    fraction = (match[5] or "").rstrip("0.")
    if len(match[5] or "") == 4 and not fraction:
        raise ValueError(f"{text} could be {whole} or {whole}000; write it without the point")
    return sign * (float(whole + fraction) if fraction else int(whole))


def _date(text: str) -> str | None:
    """The ISO form of a date that starts with its year, or None: 01/02/2025 is ambiguous."""
    if (
        not (match := _DATE_ONLY.fullmatch(text))
        or len(dates := read_dates(match[1].replace(" ", ""))) != 1
    ):
        return None
    if match[2] and (day := dates[0]) and is_date(day):
        weekday = WEEKDAYS_JA[date.fromisoformat(day).weekday()]
        if weekday[0] != match[2]:
            raise ValueError(f"{text} has the wrong weekday: that day is {weekday}")
    return dates[0]
