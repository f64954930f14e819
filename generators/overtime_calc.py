"""A month of shifts, and its overtime under the Labour Standards Act."""

from collections.abc import Sequence
from dataclasses import dataclass

from generators._lib.clock import Time
from generators._lib.date import Date, date
from generators._lib.draws import Draws, Redraw
from generators._lib.money import money
from generators._lib.stream import Stream
from generators._lib.tax import divide
from generators._lib.workdays import pinned_calendar

_DAILY, _WEEKLY, _MONTHLY = 8 * 60, 40 * 60, 60 * 60
_NIGHT = (22 * 60, 29 * 60)  # no shift starts before 05:00
_LUNCH = (12 * 60, 13 * 60)
_SATURDAY, _SUNDAY = 5, 6

Span = tuple[int, int]  # minutes since the midnight that began the day


@dataclass(frozen=True, slots=True)
class Shift:
    day: Date
    span: Span
    breaks: tuple[Span, ...]

    def minutes(self, within: Span = (0, 48 * 60)) -> int:
        return _overlap(self.span, within) - sum(_overlap(rest, within) for rest in self.breaks)


def _overlap(one: Span, other: Span) -> int:
    return max(0, min(one[1], other[1]) - max(one[0], other[0]))


def premiums(shifts: Sequence[Shift], rate: int) -> dict[str, int]:
    """The answer for one month's shifts. Weeks start on Sunday, the statutory holiday."""
    overtime = holiday = 0
    ordinary: dict[Date, int] = {}  # by week, the minutes within the daily limit
    for shift in shifts:
        if shift.day.weekday_index == _SUNDAY:
            holiday += shift.minutes()
            continue
        week = shift.day - shift.day.weekday_index
        overtime += max(0, shift.minutes() - _DAILY)
        ordinary[week] = ordinary.get(week, 0) + min(shift.minutes(), _DAILY)
    overtime += sum(max(0, minutes - _WEEKLY) for minutes in ordinary.values())
    night = sum(shift.minutes(_NIGHT) for shift in shifts)
    percent_minutes = (125 * overtime + 25 * max(0, overtime - _MONTHLY), 25 * night, 135 * holiday)
    return {
        "overtime_minutes": overtime,
        "night_minutes": night,
        "holiday_minutes": holiday,
        "premium_pay": sum(divide(rate * each, 60 * 100, "half_up") for each in percent_minutes),
    }


def _weekday_shift(stream: Stream, day: Date, hours: Span, kind: str) -> Shift:
    start, close = hours
    breaks: tuple[Span, ...] = (_LUNCH,)
    if kind == "short":
        end = close + stream.integer(5, 30)
    elif kind == "late":
        end = stream.integer(22 * 60 + 10, 23 * 60 + 30)
        breaks += ((19 * 60, 19 * 60 + 30),)
    elif kind == "night_break":
        rest = stream.integer(21 * 60 + 45, 23 * 60, 15)
        breaks += ((rest, rest + stream.pick((30, 45))),)
        end = rest + stream.integer(105, 165)
    elif kind == "busy":
        end = stream.integer(20 * 60 + 30, 22 * 60)
    else:
        end = close + (stream.integer(10, 130) if stream.chance(0.6) else 0)
    return Shift(day, (start, end), breaks)


def _weekend_shift(stream: Stream, day: Date) -> Shift:
    start = stream.integer(8 * 60 + 30, 10 * 60 + 30, 30)
    # Now and then it runs into the night, but never past midnight.
    end = stream.integer(*((22 * 60 + 10, 23 * 60) if stream.chance(0.15) else (16 * 60, 19 * 60)))
    return Shift(day, (start, end), (_LUNCH,))


def _row(day: Date, shift: Shift | None, is_leave: bool) -> dict[str, object]:
    if shift is None:
        return {"day": day, "worked": False, "off": "leave" if is_leave else "closed"}
    start, end = map(Time, shift.span)
    breaks = [(Time(begin), Time(until)) for begin, until in shift.breaks]
    return {"day": day, "worked": True, "start": start, "end": end, "breaks": breaks}


def generate(draws: Draws) -> dict[str, object]:
    tags = {
        "within_legal": draws.deal("within_legal", (True, True, False)),
        "weekend_work": draws.deal("weekend_work", (True, True, False)),
        "night_break": draws.deal("night_break", (True, False)),
        "over_sixty": draws.deal("over_sixty", (True, False, False)),
    }
    stream, calendar = draws.stream("shifts"), pinned_calendar()
    month = date(stream).month_start
    days = [month + offset for offset in range(month.month_end.day)]
    start = stream.pick((8 * 60 + 30, 9 * 60))
    hours = (start, start + 60 + (450 if tags["within_legal"] else _DAILY))

    open_days = [d for d in days if calendar.is_open(d.py) and (1, 3) < (d.month, d.day) < (12, 29)]
    workdays = stream.shuffle(open_days)
    leave = workdays.pop() if stream.chance(0.5) else None
    kinds = ["short"] * 2 + ["late"] * stream.integer(0, 2)
    kinds += ["night_break"] * (stream.integer(1, 3) if tags["night_break"] else 0)
    kinds += ["busy"] * (stream.integer(12, 17) if tags["over_sixty"] else stream.integer(0, 3))
    kinds += ["usual"] * len(workdays)
    shifts = {
        day: _weekday_shift(stream, day, hours, kind)
        for day, kind in zip(workdays, kinds, strict=False)
    }
    for weekday in (_SATURDAY, _SUNDAY) if tags["weekend_work"] else ():
        # A Saturday before the 6th ends a week whose other days are on last month's sheet.
        options = [day for day in days[5:] if day.weekday_index == weekday]
        for day in stream.sample(options, stream.integer(1, 2)):
            shifts[day] = _weekend_shift(stream, day)

    rate = money(stream, 1250, 2900)
    answer = premiums(list(shifts.values()), rate)
    if (answer["overtime_minutes"] > _MONTHLY) != tags["over_sixty"]:
        raise Redraw("the overtime is on the wrong side of 60 hours")
    if answer["overtime_minutes"] + answer["holiday_minutes"] >= 100 * 60:
        raise Redraw("the month is over the legal ceiling of 100 hours")
    return {
        "month": month,
        "hours": [Time(each) for each in hours],
        "rate": rate,
        "rows": [_row(day, shifts.get(day), day == leave) for day in days],
        "answer": answer,
        "traps": tags,
    }
