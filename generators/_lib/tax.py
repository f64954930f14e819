"""Consumption tax and other rounding, in whole numbers only."""

from generators._lib import numerals
from generators._lib.money import Money


def divide(numerator: int, denominator: int, rounding: str = "floor") -> int:
    """A quotient rounded by floor, half_up or ceiling; Money stays Money.

    The size is rounded and the sign kept, as with 切り捨て, so a refund cancels its sale.
    """
    top, bottom = (
        numerals.whole(numerator, "the numerator"),
        numerals.whole(denominator, "the denominator"),
    )
    if bottom == 0:
        raise ValueError(f"cannot divide {top} by 0")
    size, rest = divmod(abs(top), abs(bottom))
    if rounding == "half_up":
        size += 2 * rest >= abs(bottom)
    elif rounding == "ceiling":
        size += rest > 0
    elif rounding != "floor":
        raise ValueError(f"rounding is floor, half_up or ceiling, got {rounding!r}")
    quotient = size if (top < 0) == (bottom < 0) else -size
    return Money(quotient) if isinstance(numerator, Money) else quotient


def _times_rate(amount: int, rate: int) -> int:
    if not 0 <= numerals.whole(rate, "a tax rate in percent") <= 100:
        raise ValueError(f"a tax rate lies from 0 to 100 percent, got {rate}")
    return numerals.whole(amount, "an amount of yen") * rate


def tax(amount: int, rate: int, rounding: str = "floor") -> Money:
    """The tax on an amount that excludes it. Round once a rate an invoice, never a line."""
    return Money(divide(_times_rate(amount, rate), 100, rounding))


def included_tax(amount: int, rate: int, rounding: str = "floor") -> Money:
    """The tax within an amount that includes it: 10/110 or 8/108."""
    return Money(divide(_times_rate(amount, rate), 100 + rate, rounding))


def percent(part: int, whole: int) -> str:
    """A share in percent to one decimal, half up: '104.3'."""
    tenths = divide(numerals.whole(part, "the part") * 1000, whole, "half_up")
    return f"{'-' if tenths < 0 else ''}{abs(tenths) // 10}.{abs(tenths) % 10}"
