from generators._lib.money import Money
from generators._lib.quantity import Quantity, quantity
from generators._lib.stream import Stream


def test_arithmetic_gives_ints_but_a_price_gives_money():
    three = Quantity(3)
    results = [three * Money(105), Money(105) * three, three * 2, three + 1]
    assert [(type(n), n) for n in results] == [(Money, 315), (Money, 315), (int, 6), (int, 4)]


def test_kanji_is_written_only_when_named():
    stream, count = Stream("styles"), Quantity(1200)
    assert {count.written(stream) for _ in range(80)} == {"1200", "1,200", "１２００"}
    assert (f"{count}", count.written(stream, "kanji")) == ("1200", "千二百")


def test_draws_keep_to_the_step():
    stream = Stream("steps")
    assert {quantity(stream, 10, 30, 10) for _ in range(50)} == {10, 20, 30}
