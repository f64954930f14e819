import re

import pytest

from generators._lib.phone import Phone, phone
from generators._lib.stream import Stream


@pytest.mark.parametrize(
    ("kind", "pattern"),
    [
        ("landline", r"(0[36]-0\d{3}|0\d[1-9]-0\d{2})-\d{4}"),
        ("mobile", r"090-0\d{3}-\d{4}"),
        ("ip", r"050-0\d{3}-\d{4}"),
        ("tollfree", r"0120-0\d{2}-\d{3}"),
    ],
)
def test_shapes(kind, pattern):
    stream = Stream(kind)
    assert all(re.fullmatch(pattern, str(phone(stream, kind))) for _ in range(200))


def test_default_kinds():
    stream = Stream("a")
    assert {phone(stream).kind for _ in range(100)} == {"landline", "mobile"}
    with pytest.raises(ValueError, match="no kind of phone 'fax'"):
        phone(stream, "fax")


def test_plain_and_international_come_only_when_named():
    stream, number = Stream("b"), Phone("landline", "03", "0123", "4567")
    written = {number.written(stream) for _ in range(100)}
    assert written == {"03-0123-4567", "03(0123)4567", "０３－０１２３－４５６７"}
    assert number.written(stream, "plain") == "0301234567"
    assert number.written(stream, "international") == "+81-3-0123-4567"
