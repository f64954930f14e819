import json
import pickle
import re
import unicodedata
from fractions import Fraction

import pytest

from generators._lib.money import Money, comma, money, yen
from generators._lib.stream import Stream


def test_prints_as_plain_digits():
    price = Money(12000)
    assert {str(price), format(price), f"{price}", json.dumps(price), str([price])[1:-1]} == {
        "12000"
    }
    assert (f"{price:,}", comma(price), yen(price)) == ("12,000", "12,000", "12,000円")
    assert type(price.canonical()) is int
    assert type(pickle.loads(pickle.dumps(price))) is Money


def test_arithmetic_stays_money():
    n = Money(10)
    results = [n + 1, 1 + n, n - 1, 1 - n, n * 3, 3 * n, n // 3, 35 // n, -n, abs(-n), sum([n, n])]
    assert results == [11, 11, 9, -9, 30, 30, 3, 3, -10, 10, 20]
    assert {type(result) for result in results} == {Money}


@pytest.mark.parametrize(
    ("amount", "style", "text"),
    [
        (12000, "symbol_dash", "¥12,000-"),
        (12000, "wide", "１２，０００円"),
        (12000, "daiji", "金壱萬弐千円也"),
        (12000, "man", "1.2万円"),
        (120_000, "man", "12万円"),
        (125_000, "man", "12万5,000円"),
        (120_000_000, "man", "1億2,000万円"),
        (123_456, "man", "123,456円"),
        (350_000, "sen", "350千円"),
        (350_500, "sen", "350,500円"),
        (0, "sen", "0円"),
        (-500, "triangle", "△500円"),
        (500, "triangle", "500円"),
        (-500, "symbol", "-¥500"),
    ],
)
def test_styles(amount, style, text):
    assert Money(amount).written(Stream("x"), style) == Money(amount).forms()[style] == text


def read(text):
    text = unicodedata.normalize("NFKC", text).replace(",", "")
    units = {"億": 10**8, "万": 10**4, "千": 1000, "": 1}
    size = sum(Fraction(n) * units[unit] for n, unit in re.findall(r"([\d.]+)([億万千]?)", text))
    return -size if text[0] in "-△" else size


def test_every_form_reads_back_exactly():
    stream = Stream("read")
    for _ in range(2000):
        amount = money(stream, -2000, 20000) * 10 ** stream.integer(0, 6)
        forms = {text for style, text in amount.forms().items() if style != "daiji"}
        assert {read(text) for text in forms} == {amount}
        assert amount.written(stream) in forms - {comma(amount)}


def test_draws_keep_to_the_step():
    stream = Stream("steps")
    assert {money(stream, 100, 300, 100) for _ in range(50)} == {100, 200, 300}


def test_floats_are_refused():
    with pytest.raises(ValueError, match="whole number"):
        yen(Money(100) * 1.1)
    with pytest.raises(ValueError, match="whole number"):
        Money(1.5)
