"""Finding an answer's value in text, in any form that an office writes it."""

import re
import unicodedata
from contextlib import suppress
from typing import Any

from generators._lib.clock import Time
from generators._lib.date import Date
from generators._lib.money import Money
from generators._lib.quantity import Quantity
from generators._lib.value import Value

_LEGAL_FORMS = {"(株)": "株式会社", "(有)": "有限会社", "(同)": "合同会社"}
_CIRCLED = re.compile("[①-⑳]")
_LISTING_COMMA = re.compile(r",\s+|\s,")
_LAYOUT = re.compile(r"(?<!\d) | (?!\d)")  # a space between digits keeps two numbers apart
_CSV_LINE = re.compile(r"^(?=.*(?:[^\d\s],\S|\d,(?!\d{3}(?!\d))\S)).*$", re.MULTILINE)


def normal(text: str) -> str:
    text = unicodedata.normalize("NFKC", _CIRCLED.sub(r"(\g<0>)", text))
    for short, full in _LEGAL_FORMS.items():
        text = text.replace(short, full)
    return _LAYOUT.sub("", " ".join(_LISTING_COMMA.sub("、", text).split()))


def csv_cells(text: str) -> str:
    """The lines that look like CSV records, with their commas read as separators."""
    return "\n".join(_CSV_LINE.findall(text)).replace(",", "|") if "," in text else ""


def written_forms(value: Any, drawn: Any = None) -> set[str]:
    """The ways to write an answer's value; `drawn` is the part that it came from, if known."""
    values = [drawn] if isinstance(drawn, Value) else []
    forms = {str(value)}
    if isinstance(value, float):
        forms |= {str(abs(value)), f"{abs(value):,}"}
        value = int(value) if value.is_integer() else value
    if isinstance(value, int):
        forms.add(str(abs(value)))
        values += [Money(value), Money(abs(value)), Quantity(abs(value))]
    elif isinstance(value, str):
        for parse in (Date.of, Time.of):
            with suppress(ValueError):
                values.append(parse(value))
    for each in values:
        # A year and month alone do not give a date, nor does a lone kanji numeral a number.
        named = each.forms().items()
        forms |= {form for style, form in named if not style.startswith("ym") and len(form) > 1}
    return {normal(form) for form in forms}


def occurrences(forms: set[str], text: str) -> int:
    """In normal text. A number does not count within a longer one, such as 200 in 1,200."""
    total = 0
    for form in forms:
        if form and form in text:
            is_group = re.match(r"[0-9]{3}(?![0-9])", form)
            before = r"(?<![0-9])" + r"(?<![0-9],)" * bool(is_group) if form[0].isdigit() else ""
            after = r"(?![0-9]|,[0-9]{3}(?![0-9]))" if form[-1].isdigit() else ""
            total += len(re.findall(before + re.escape(form) + after, text))
    return total
