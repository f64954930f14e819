import pytest

from generators._lib.shop import shop
from generators._lib.stream import Stream
from generators._lib.wordlist import rows


@pytest.mark.parametrize(
    "kind", ["書店", "文具", "飲食", "菓子", "家電", "交通", "宿泊", "コンビニ", "薬局"]
)
def test_each_kind_takes_an_invented_stem(kind):
    drawn = shop(Stream(kind), kind)
    assert drawn.kind == kind and "*" not in str(drawn)
    assert any(row[0] in drawn.name for row in rows("company_stems"))


def test_an_unknown_kind_lists_the_known():
    with pytest.raises(ValueError, match="use 書店, 文具"):
        shop(Stream("a"), "銀行")
