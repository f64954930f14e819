import pytest

from generators._lib.department import department, departments
from generators._lib.stream import Stream


def test_sections_fit_their_department():
    stream = Stream("a")
    drawn = [department(stream) for _ in range(2000)]
    assert {one.full for one in drawn if str(one) == "経理部"} == {
        "経理部会計課",
        "経理部出納課",
        "経理部債権管理課",
    }


def test_departments_are_distinct():
    assert len({one.name for one in departments(Stream("b"), 40)}) == 40
    with pytest.raises(ValueError, match="got 99"):
        departments(Stream("b"), 99)
