import pytest

from generators._lib.stream import Stream
from generators._lib.title import title


def test_rank_limits_are_included():
    stream = Stream("a")
    assert {title(stream).rank for _ in range(300)} == set(range(1, 11))
    assert {title(stream, 4, 6).rank for _ in range(100)} == {4, 5, 6}
    assert {str(title(stream, max_rank=1)) for _ in range(50)} == {"主任", "チーフ"}


@pytest.mark.parametrize(("low", "high"), [(0, 3), (6, 4), (None, 11), ("課長", None)])
def test_bad_ranks(low, high):
    with pytest.raises(ValueError, match="from 1 to 10"):
        title(Stream("b"), low, high)
