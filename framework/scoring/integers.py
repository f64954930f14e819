"""Read the numbers of a line, leaving out those that belong to a date."""

import re
from decimal import Context, Decimal, InvalidOperation, localcontext

from framework.scoring.dates import without_dates
from framework.scoring.json_value import read_number

_KANJI = "一二三四五六七八九"
# Largest first in each language, the order in which an amount is taken apart.
_MULTIPLIERS = {"兆": 10**12, "億": 10**8, "万": 10**4, "千": 1000, "百": 100, "十": 10}
_MULTIPLIERS |= {"trillion": 10**12, "billion": 10**9, "million": 10**6}
_MULTIPLIERS |= {"thousand": 1000, "hundred": 100}
_LONGEST_AMOUNT = 60  # characters; the limit keeps the arithmetic fast and exact
_SIGN = r"(?:((?<![A-Za-z0-9)万千億-])(?:-|minus |negative )|(?:マイナス|[▲△]) ?)[¥￥\\]?)?"
_DIGITS = r"(?:[0-9]{1,3}(?:,[0-9]{3}(?![0-9]))++|[0-9]++)(?:\.[0-9]++)?"
_MULTIPLIER = (
    r"(?!千葉|千代田|百貨|十分|万全|万が一|万一[^十百千])"  # words that only start like one
    rf"(?ai:{'|'.join(_MULTIPLIERS)})"
)
_NUMBER = re.compile(
    rf"{_SIGN}(?<![A-Za-z0-9])({_DIGITS})((?: ?{_MULTIPLIER}(?: ?{_DIGITS}|[{_KANJI}])?)*+)"
)
_DIGITS_IN_NAME = re.compile(rf"(?<=[A-Za-z]){_DIGITS}")  # digits after a letter are part of a name
_FRACTION = re.compile(r"(?:^|: ?|is |は)[0-9]{1,2}/[0-9]{1,2}(?:です)?[.。]?$")
_SMALL = (
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen"),
    *("eighteen", "nineteen"),
)
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_WORD_VALUE = (
    {word: value for value, word in enumerate(_SMALL)}
    | {word: value * 10 for value, word in enumerate(_TENS, start=2)}
    | {kanji: value for value, kanji in enumerate(_KANJI, start=1)}
)
# Words count only as the whole answer: "another one" and 一般 are not numbers.
_ENGLISH = re.compile(
    rf"(?:^|: ?|\b(?:is|are) )(?:({'|'.join(_TENS)})[- ]?)?({'|'.join(_SMALL)})?"
    r"(?: (?:business |calendar )?(?:day|week|month|year)s?(?: old)?)?\.?$",
    re.IGNORECASE | re.ASCII,
)
_JAPANESE = re.compile(
    rf"(?:^|: ?|は){_SIGN}([{_KANJI}十百千万億兆]++)(?:営業日|日[目間]?|歳|円)?(?:です)?。?$"
)


def read_integers(line: str) -> list[int | float | Decimal | None]:
    """The numbers of a line in order. 1.5 and 1万2千 are one each; a bare fraction is None."""
    text = _DIGITS_IN_NAME.sub("x", without_dates(line).replace("JPY", "¥"))
    numbers = [
        _amount(sign, digits + rest) if rest else _signed(sign, digits.replace(",", ""))
        for sign, digits, rest in _NUMBER.findall(text)
    ]
    if numbers:
        return numbers
    if _FRACTION.search(line):
        return [None]
    if (words := _ENGLISH.search(line)) and any(words.groups()):
        return [sum(_WORD_VALUE[word.lower()] for word in words.groups() if word)]
    if kanji := _JAPANESE.search(line):
        return [_amount(kanji[1], kanji[2])]
    return []


def _signed(sign: str | None, digits: str) -> int | float | Decimal:
    return read_number(f"-{digits}" if sign else digits)


def _amount(sign: str | None, text: str) -> int | float | Decimal | None:
    """The value of an amount such as 1万2千, or None if it is invalid, such as 1万2万 or 二三."""
    if len(text) > _LONGEST_AMOUNT:
        return None
    try:
        with localcontext(Context(prec=4 * _LONGEST_AMOUNT)):
            return _signed(sign, str(_value(re.sub("[, ]", "", text).lower())))
    except InvalidOperation:
        return None


def _value(text: str) -> Decimal:
    for name, factor in _MULTIPLIERS.items():
        head, found, tail = text.partition(name)
        if found:
            rest = _value(tail or "0")
            if rest >= factor or (not head and factor > 1000):  # 千 alone is 1,000; 万 is not
                raise InvalidOperation
            return _value(head or "1") * factor + rest
    return Decimal(_WORD_VALUE.get(text, text))
