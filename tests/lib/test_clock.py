import pytest

from generators._lib.clock import Time, time
from generators._lib.stream import Stream


@pytest.mark.parametrize(
    "forms",
    [
        ("9:30", "09:30", "9時30分", "午前9時半", "9:30"),
        ("12:00", "12:00", "12時", "午後0時", "12:00"),
        ("13:30", "13:30", "13時30分", "午後1時半", "13:30"),
        ("25:10", "25:10", "25時10分", "翌午前1時10分", "翌1:10"),
    ],
)
def test_forms(forms):
    styles = ("colon", "padded", "kanji", "ampm", "next_day")
    assert Time.of(forms[0]).forms() == dict(zip(styles, forms, strict=True))


def test_a_time_past_midnight_keeps_its_hour_unless_a_style_is_named():
    stream = Stream("late")
    assert {Time.of("25:10").written(stream) for _ in range(40)} == {"25:10", "25時10分"}


def test_arithmetic_and_comparison():
    late = Time.of("23:45")
    assert (str(late + 85), late - 45, late - Time.of(540)) == ("25:10", "23:00", 885)
    assert "9:00" <= Time.of(540) <= "9:00" < late
    assert len({late, Time.of(1425), "23:45"}) == 1


def test_draws_keep_to_the_step_and_include_both_ends():
    stream = Stream("steps")
    assert {time(stream, "23:30", "24:30", 30) for _ in range(50)} == {"23:30", "24:00", "24:30"}


@pytest.mark.parametrize(
    ("start", "message"), [("9:60", "such as"), (-1, "from 00:00"), ("22:00", "'25:00'")]
)
def test_bad_arguments(start, message):
    with pytest.raises(ValueError, match=message):
        time(Stream("bad"), start)
