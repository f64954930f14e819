import pytest

from generators._lib.draws import Draws


def dealt(name="label", attempt=0, **options):
    return [Draws("t", 1, index, attempt).deal(name, "abcd", **options) for index in range(40)]


def test_every_coordinate_gives_another_stream():
    cases = [("t", 1, 0, 0), ("u", 1, 0, 0), ("t", 0, 1, 0), ("t", -1, 0, 0), ("t", 1, 0, 1)]
    assert len({Draws(*case).stream(name).digits(12) for case in cases for name in "ab"}) == 10


def test_each_round_deals_every_option_in_a_new_order():
    rounds = ["".join(dealt()[at : at + 4]) for at in range(0, 40, 4)]
    assert {"".join(sorted(each)) for each in rounds} == {"abcd"}
    assert len(set(rounds)) > 4


def test_a_redraw_keeps_the_deal_and_another_name_does_not():
    assert dealt(attempt=3) == dealt() != dealt("layout")


def test_in_turn():
    assert "".join(dealt(in_turn=True)) == "abcd" * 10


def test_nothing_to_deal():
    with pytest.raises(ValueError, match="empty list"):
        Draws("t", 1, 0).deal("a", [])
