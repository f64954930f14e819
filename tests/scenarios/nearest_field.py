"""The regex that a programmer would try first: take the value nearest after a field's name.

    fields = {"due_date": Field("支払期限|期日", DATE), "total": Field("合計|請求額", MONEY)}
    assert share_right(items("some-task-ja"), fields) <= 0.6

It is generous on purpose. Keys that `fields` leaves out count as right, and each field reads its
first or its last hit, whichever gets more whole answers.
"""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from itertools import product


@dataclass(frozen=True)
class Kind:
    """What a value looks like after NFKC, and how a match becomes the answer's form."""

    pattern: str
    read: Callable = lambda match: match[0]


@dataclass(frozen=True)
class Field:
    """`names` is a regex; an empty one takes values wherever they stand."""

    names: str
    kind: Kind
    reach: int = 30


def _date(match):
    year = match["year"] or (match["reiwa"] and 2018 + int(match["reiwa"]))
    if not year:
        printed = re.search(r"(20\d\d)[年/.-]\d|(?:令和|R)(\d+)[年.]", match.string)
        year = printed and (printed[1] or 2018 + int(printed[2]))
    return f"{year}-{int(match['month']):02}-{int(match['day']):02}"


def _number(match):
    return int(re.sub(r"\D", "", match[0]))


def _yen(match):
    unit = {"万": 10_000, "千": 1000, None: 1}[match["unit"]]
    amount = float(match["figure"].replace(",", "")) * unit
    return round(amount) + int((match["rest"] or "0").replace(",", ""))


def _company(match):
    name = match[0]
    for form in ("株式会社", "有限会社", "合同会社"):
        name = name.replace("(同)" if form == "合同会社" else f"({form[0]})", form)
    return name


def _phone(match):
    return "-".join(re.findall(r"\d+", match[0].replace("+81-", "0")))


_FORM = r"(?:株式会社|有限会社|合同会社|\([株有同]\))"
_NAME = r"(?:(?!御中|様|です|の)[一-龥々ぁ-んァ-ヶー])+"

DATE = Kind(
    r"(?<![\d-])(?:(?:(?P<year>20\d\d)|(?:令和|R)(?P<reiwa>\d+))[年/.-])?"
    r"(?P<month>\d\d?)[月/.-](?P<day>\d\d?)(?![\d-])",
    _date,
)
MONEY = Kind(
    r"(?<![\d,])(?P<figure>\d[\d,]*(?:\.\d)?)(?:(?P<unit>[万千])(?P<rest>\d[\d,]*)?)?"
    r"(?![\d,%年月日/点])",
    _yen,
)
NUMBER = Kind(r"\d[\d,]*", _number)
COMPANY = Kind(rf"{_FORM}{_NAME}|{_NAME}{_FORM}", _company)
PHONE = Kind(r"(?:\+81-|0)\d{1,3}[-(]\d{2,4}[-)]\d{3,4}", _phone)
REGISTRATION_NO = Kind(r"T\d{13}")


def one_of(*options):
    """The kind of a value that is one of some words."""
    return Kind("|".join(map(re.escape, sorted(options, key=len, reverse=True))))


def hits(document, field):
    """The value nearest after each of the field's names, in document order."""
    text = unicodedata.normalize("NFKC", document)
    value = re.compile(field.kind.pattern)
    if not field.names:
        return [field.kind.read(match) for match in value.finditer(text)]
    nearest = ((name, value.search(text, name.end())) for name in re.finditer(field.names, text))
    return [
        field.kind.read(match)
        for name, match in nearest
        if match and match.start() - name.end() <= field.reach
    ]


def _same(guess, truth):
    return guess == (unicodedata.normalize("NFKC", truth) if isinstance(truth, str) else truth)


def _first_and_last_right(items, key, field):
    found = [hits(item.document, field) or [None] for item in items]
    return [
        [_same(values[end], item.answer[key]) for values, item in zip(found, items, strict=True)]
        for end in (0, -1)
    ]


def share_right(items, fields):
    """The share of items in which the regex gets every one of `fields` right."""
    choices = [_first_and_last_right(items, key, field) for key, field in fields.items()]
    best = max(sum(map(all, zip(*chosen, strict=True))) for chosen in product(*choices))
    return best / len(items)
