"""The `format` values that a schema can rely on. Digits are ASCII only."""

import re
from collections.abc import Callable
from datetime import date

_DATE = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}")
_HOUR_MINUTE = r"(?:[01][0-9]|2[0-3]):[0-5][0-9]"
_TIME = re.compile(rf"{_HOUR_MINUTE}:(?:[0-5][0-9]|60)(?:\.[0-9]+)?(?:[Zz]|[+-]{_HOUR_MINUTE})")
_ATOM = r"[A-Za-z0-9!#$%&'*+/=?^_`{|}~-]++"
_HOST_LABEL = r"(?!-)[A-Za-z0-9-]{1,63}+(?<!-)"
_EMAIL = re.compile(rf"{_ATOM}(?:\.{_ATOM})*+@{_HOST_LABEL}(?:\.{_HOST_LABEL})*+")
_URI = re.compile(
    r"[A-Za-z][A-Za-z0-9+.-]*+:(?:[A-Za-z0-9._~:/?#\[\]@!$&'()*+,;=-]|%[0-9A-Fa-f]{2})*+"
)


def is_date(text: str) -> bool:
    if not _DATE.fullmatch(text):
        return False
    try:
        date.fromisoformat(text)
    except ValueError:
        return False
    return True


def _is_date_time(text: str) -> bool:
    return is_date(text[:10]) and text[10:11] in ("T", "t") and bool(_TIME.fullmatch(text, 11))


FORMATS: dict[str, Callable[[str], object]] = {
    "date": is_date,
    "date-time": _is_date_time,
    "time": _TIME.fullmatch,
    "email": _EMAIL.fullmatch,
    "uri": _URI.fullmatch,
}
