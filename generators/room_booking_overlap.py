"""A week of meeting-room bookings, and the pairs among them that clash."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import combinations, product

from generators._lib.clock import Time, time
from generators._lib.draws import Draws
from generators._lib.stream import Stream

_LENGTHS = (30, 45, 60, 60, 90, 90, 120)
# When the first booking of a half day may start. No morning runs into its afternoon.
_HALF_DAYS = (("09:00", "10:00"), ("13:00", "15:30"))
_NOON = Time.of("12:30")


@dataclass(frozen=True, slots=True)
class Booking:
    """`day` counts from Monday, and `room` is a place in the task's list of rooms."""

    day: int
    room: int
    start: Time
    end: Time
    cancelled: bool = False
    number: int = 0


def _overlap(one: Booking, other: Booking) -> bool:
    return one.day == other.day and one.start < other.end and other.start < one.end


def _compete(one: Booking, other: Booking) -> bool:
    return one.room == other.room and not one.cancelled and not other.cancelled


def conflicts(bookings: Sequence[Booking]) -> list[tuple[int, int]]:
    """The numbers of live bookings that want one room at once, lower first, in order."""
    pairs = combinations(sorted(bookings, key=lambda booking: booking.number), 2)
    return [(a.number, b.number) for a, b in pairs if _compete(a, b) and _overlap(a, b)]


def _half_day(stream: Stream, kind: str, day: int, room: int, half: int) -> list[Booking]:
    """One room's morning or afternoon: a booking and what `kind` puts beside it."""

    def at(start: Time, minutes: int) -> Booking:
        return Booking(day, room, start, start + minutes if half else min(start + minutes, _NOON))

    minutes = 120 if kind == "double_clash" else stream.pick(_LENGTHS)
    first = at(time(stream, *_HALF_DAYS[half], step=30), minutes)
    if kind == "alone":
        return [first]
    if kind == "double_clash":
        return [first, at(first.start + 15, 30), at(first.end - 30, 60)]
    if kind == "back_to_back":
        return [first, at(first.end, stream.pick(_LENGTHS))]
    second = at(first.start + stream.integer(0, minutes - 15, 15), stream.pick(_LENGTHS))
    one, other = stream.shuffle([first, second])
    return [one, replace(other, cancelled=kind == "cancelled")]


def generate(draws: Draws) -> dict[str, object]:
    stream = draws.stream("bookings")
    kinds = [
        *["clash"] * draws.deal("clashes", [0, 1, 1, 2, 2, 3]),
        *["back_to_back"] * draws.deal("back_to_back", [0, 2, 2, 3]),
        *["cancelled"] * draws.deal("cancelled", [0, 1, 2, 2]),
    ]
    if "clash" in kinds and stream.chance(0.3):
        kinds[0] = "double_clash"
    kinds += ["alone"] * (stream.integer(22, 26) - 2 * len(kinds))
    places = stream.sample(list(product(range(4), range(3), range(2))), min(len(kinds), 24))
    drawn = [
        booking
        for kind, place in zip(kinds, places, strict=False)
        for booking in _half_day(stream, kind, *place)
    ]
    first_number = stream.integer(101, 950)
    bookings = [
        replace(booking, number=number)
        for number, booking in enumerate(stream.shuffle(drawn), first_number)
    ]
    pairs = list(combinations(bookings, 2))
    return {
        "bookings": bookings,
        "clashes": conflicts(bookings),
        "back_to_back": any(
            _compete(a, b) and a.day == b.day and (a.end == b.start or b.end == a.start)
            for a, b in pairs
        ),
        "cancelled_overlap": any(
            _overlap(a, b) and a.room == b.room and a.cancelled != b.cancelled for a, b in pairs
        ),
        "other_room": any(
            a.room != b.room and (a.day, a.start, a.end) == (b.day, b.start, b.end)
            for a, b in pairs
        ),
    }
