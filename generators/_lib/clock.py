"""Times of day, running past 24:00 as shift tables do."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import total_ordering
from typing import overload

from generators._lib.numerals import whole
from generators._lib.stream import Stream
from generators._lib.value import Value

_DAY = 24 * 60
_CLOCK = re.compile(r"([0-9]{1,2}):([0-5][0-9])")
_USUAL = ("colon", "colon", "colon", "padded", "padded", "kanji", "kanji", "ampm")
# 翌1:10 could be filed as 01:10 or as 25:10, so it is written only when asked for.
_USUAL_PAST_MIDNIGHT = ("colon", "colon", "kanji")


@total_ordering
@dataclass(frozen=True, slots=True, eq=False)
class Time(Value):
    """A time from 00:00 to 47:59, canonically HH:MM. Add or subtract minutes.

    Attributes: minutes (since midnight), hour, minute.
    Styles: colon, padded, kanji, ampm; only by name next_day (翌1:10).
    """

    minutes: int

    def __post_init__(self) -> None:
        if not 0 <= whole(self.minutes, "minutes") < 2 * _DAY:
            raise ValueError(f"a time lies from 00:00 to 47:59, got {self.minutes} minutes")

    @staticmethod
    def of(moment: "str | int | Time") -> "Time":
        """The Time for H:MM text, minutes since midnight or a Time."""
        if isinstance(moment, Time):
            return moment
        if isinstance(moment, int):
            return Time(whole(moment, "minutes"))
        if isinstance(moment, str) and (match := _CLOCK.fullmatch(moment)):
            return Time(int(match[1]) * 60 + int(match[2]))
        raise ValueError(f"expected a time such as '13:30', or minutes, got {moment!r}")

    @property
    def hour(self) -> int:
        return self.minutes // 60

    @property
    def minute(self) -> int:
        return self.minutes % 60

    def canonical(self) -> str:
        return f"{self.hour:02d}:{self.minute:02d}"

    def forms(self) -> Mapping[str, str]:
        hour, minute = self.hour, self.minute
        next_day = "翌" if hour >= 24 else ""
        tail = f"{minute}分" if minute else ""
        # 午後0時, never 午後12時, which readers take for noon or for midnight.
        half_day = f"{'午前' if hour % 24 < 12 else '午後'}{hour % 12}時"
        return {
            "colon": f"{hour}:{minute:02d}",
            "padded": self.canonical(),
            "kanji": f"{hour}時{tail}",
            "ampm": next_day + half_day + ("半" if minute == 30 else tail),
            "next_day": f"{next_day}{hour % 24}:{minute:02d}",
        }

    def written(self, stream: Stream, style: str | None = None) -> str:
        if style is None:
            style = stream.pick(_USUAL if self.minutes < _DAY else _USUAL_PAST_MIDNIGHT)
        return Value.written(self, stream, style)

    def __add__(self, minutes: int) -> "Time":
        return Time(self.minutes + whole(minutes, "the minutes added to a time"))

    __radd__ = __add__

    @overload
    def __sub__(self, other: int) -> "Time": ...
    @overload
    def __sub__(self, other: "Time | str") -> int: ...
    def __sub__(self, other: "int | Time | str") -> "Time | int":
        if isinstance(other, Time | str):
            return self.minutes - Time.of(other).minutes
        return Time(self.minutes - whole(other, "the minutes taken from a time"))

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Time):
            return self.minutes == other.minutes
        return self.canonical() == other if isinstance(other, str) else NotImplemented

    def __lt__(self, other: "Time | str") -> bool:
        return self.minutes < Time.of(other).minutes

    def __le__(self, other: "Time | str") -> bool:
        return self.minutes <= Time.of(other).minutes

    def __gt__(self, other: "Time | str") -> bool:
        return self.minutes > Time.of(other).minutes

    def __hash__(self) -> int:
        return hash(self.canonical())  # equal to its HH:MM text, so it must hash like it


def time(
    stream: Stream, start: str | Time = "09:00", end: str | Time = "18:00", step: int = 15
) -> Time:
    """A time from start to end in steps of minutes; 25:10 is ten past one the next morning."""
    first, last = Time.of(start), Time.of(end)
    if first.minutes > last.minutes:
        raise ValueError(f"the start {first} is after the end {last}; write 1 a.m. as '25:00'")
    return Time(stream.integer(first.minutes, last.minutes, step))
