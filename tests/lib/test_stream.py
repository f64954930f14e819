from collections import Counter

import pytest

from generators._lib.stream import Stream


def test_it_is_splitmix64():
    stream = Stream("")
    stream._state = 0
    assert [stream._next(), stream._next()] == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4]


def test_pinned_values():
    stream = Stream("請求書|1|0")
    drawn = [stream.integer(1, 1000), stream.digits(6), stream.chance(0.5), stream.pick("abcdef")]
    drawn += [stream.sample(range(9), 3), stream.shuffle([1, 2, 3]), stream.fork("a").digits(4)]
    assert drawn == [939, "516519", False, "b", [0, 1, 7], [2, 1, 3], "1329"]


def test_a_fork_does_not_move_its_parent():
    parent = Stream("a")
    assert parent.fork("b").digits(12) != parent.fork("c").digits(12)
    assert parent.digits(12) == Stream("a").digits(12)


def test_integers_take_both_ends_and_are_even():
    stream = Stream("even")
    counts = Counter(stream.integer(-10, 20, 10) for _ in range(4000))
    assert sorted(counts) == [-10, 0, 10, 20]
    assert all(900 < count < 1100 for count in counts.values())


def test_every_order_is_shuffled_alike():
    stream = Stream("orders")
    counts = Counter("".join(stream.shuffle("abc")) for _ in range(3000))
    assert len(counts) == 6
    assert all(420 < count < 580 for count in counts.values())


def test_certain_chances():
    stream = Stream("sure")
    assert {(stream.chance(0), stream.chance(1)) for _ in range(200)} == {(False, True)}


@pytest.mark.parametrize(
    ("method", "arguments", "problem"),
    [
        ("integer", (5, 1), "no number from 5 to 1"),
        ("integer", (1.5, 3), "whole numbers"),
        ("digits", (0,), "from 1 to 1,000"),
        ("digits", (10**9,), "from 1 to 1,000"),
        ("digits", ("3",), "from 1 to 1,000"),
        ("chance", (30,), "from 0 to 1"),
        ("chance", ("30%",), "from 0 to 1"),
        ("pick", ([],), "empty list"),
        ("sample", ([1], 2), "cannot take 2"),
    ],
)
def test_bad_arguments(method, arguments, problem):
    with pytest.raises(ValueError, match=problem):
        getattr(Stream("x"), method)(*arguments)
