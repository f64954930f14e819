"""Finds a value in a document, in any of the forms that offices write it in."""

import re
import unicodedata
from contextlib import suppress
from functools import lru_cache
from typing import Any

from generators._lib.clock import Time
from generators._lib.date import Date
from generators._lib.money import Money
from generators._lib.phone import Phone
from generators._lib.quantity import Quantity
from generators._lib.value import Value

_LEGAL_FORMS = {"(株)": "株式会社", "(有)": "有限会社", "(同)": "合同会社"}
_CIRCLED = re.compile("[①-⑳]")
_LISTING_COMMA = re.compile(r",\s+|\s,")
_LAYOUT = re.compile(r"(?<!\d) | (?!\d)")  # a space between digits keeps two numbers apart
_CSV_LINE = re.compile(r"^(?=.*(?:[^\d\s],\S|\d,(?!\d{3}(?!\d))\S)).*$", re.MULTILINE)
_PHONE = re.compile(r"(0[0-9]{1,4})-([0-9]{1,4})-([0-9]{3,4})")
_AFTER_DIGIT = re.compile(r"(?<=[0-9])")
_AFTER_GROUP = re.compile(r"(?<=[0-9],)")
_GROUP = re.compile(r"[0-9]{3}(?![0-9])")  # as between the commas of a longer number
_MORE_DIGITS = re.compile(r"[0-9]|,[0-9]{3}(?![0-9])")
_YEAR_AND_MONTH = re.compile(r"(?:[0-9]{4}[年/]|[和成](?:[0-9]{1,2}|元)年)[0-9]{1,2}[月/]")


def is_printed_in(value: Any, document: str) -> bool:
    """Whether the document has the value, or every value of a list or mapping.

    Null, true and false are never printed as such, and pass.
    """
    if isinstance(value, dict | list | tuple):
        members = value.values() if isinstance(value, dict) else value
        return all(is_printed_in(each, document) for each in members)
    if value is None or isinstance(value, bool):
        return True
    text = search_text(str(document))
    usual = {f"{value:,}"} if type(value) is int else {searchable(str(value))}
    if occurrences(usual, text):
        return True
    forms, yearless = written_forms(value), _yearless_forms(value)
    return bool(occurrences(forms - yearless, text) or occurrences(yearless, _yearless_text(text)))


def _yearless_forms(value: Any) -> set[str]:
    with suppress(ValueError):
        named = Date.of(value).forms().items()
        return {searchable(form) for style, form in named if style.startswith("md")}
    return set()


@lru_cache(maxsize=8)
def _yearless_text(text: str) -> str:
    """The text without dates that state a year, so that 2025年4月1日 gives no other year's day."""
    return _YEAR_AND_MONTH.sub("|", text)


@lru_cache(maxsize=32)  # each check of each model's reply searches the same document
def search_text(document: str) -> str:
    return f"{searchable(document)}|{searchable(csv_cells(document))}"


def searchable(text: str) -> str:
    """The text with character width, spacing and company abbreviations unified for searching."""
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
        if groups := _PHONE.fullmatch(value):
            values.append(Phone("", *groups.groups()))
    for each in values:
        # A year and month alone do not give a date, nor does a lone kanji numeral a number.
        named = each.forms().items()
        forms |= {form for style, form in named if not style.startswith("ym") and len(form) > 1}
    return {searchable(form) for form in forms}


def occurrences(forms: set[str], text: str) -> int:
    """Count the forms in `searchable` text. A number inside another (200 in 1,200) is skipped."""
    total = 0
    for form in filter(None, forms):
        at = text.find(form)
        while at >= 0:
            stands_alone = not _is_inside_number(form, text, at)
            total += stands_alone
            at = text.find(form, at + (len(form) if stands_alone else 1))
    return total


def _is_inside_number(form: str, text: str, at: int) -> bool:
    if form[0].isdigit() and _AFTER_DIGIT.match(text, at):
        return True
    if _GROUP.match(form) and _AFTER_GROUP.match(text, at):
        return True
    return form[-1].isdigit() and bool(_MORE_DIGITS.match(text, at + len(form)))
