from decimal import ROUND_DOWN, ROUND_HALF_UP, ROUND_UP, Decimal

import pytest

from generators._lib.money import Money
from generators._lib.tax import divide, included_tax, percent, tax


def test_tax_is_rounded_once_an_invoice():
    assert (tax(3 * 105, 10), 3 * tax(105, 10)) == (31, 30)
    assert (tax(315, 10, "half_up"), tax(311, 10, "ceiling")) == (32, 32)
    assert type(tax(315, 10)) is type(divide(Money(10), 3)) is Money


def test_included_tax():
    assert (included_tax(1100, 10), included_tax(1080, 8), included_tax(1000, 10)) == (100, 80, 90)
    assert included_tax(1000, 10, "half_up") == 91


def test_a_patients_share_rounds_to_ten_yen():
    assert divide(375 * 10 * 30, 100 * 10, "half_up") * 10 == 1130


@pytest.mark.parametrize(
    ("rounding", "mode"), [("floor", ROUND_DOWN), ("half_up", ROUND_HALF_UP), ("ceiling", ROUND_UP)]
)
def test_divide_agrees_with_decimal(rounding, mode):
    for top in range(-60, 61):
        for bottom in (-4, 1, 2, 3, 10):
            assert divide(top, bottom, rounding) == (Decimal(top) / bottom).quantize(1, mode)


def test_percent_rounds_half_up():
    pairs = [(10425, 10000), (1, 1), (1, 3), (-1, 200), (-1, 10000)]
    assert [percent(*pair) for pair in pairs] == ["104.3", "100.0", "33.3", "-0.5", "0.0"]


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: tax(100, 0.1), "whole number"),
        (lambda: tax(100, 10, "round"), "floor, half_up or ceiling"),
        (lambda: percent(1, 0), "by 0"),
    ],
)
def test_bad_arguments(call, message):
    with pytest.raises(ValueError, match=message):
        call()
