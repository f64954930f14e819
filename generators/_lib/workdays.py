"""Business days: not a Saturday, a Sunday or a day on the Cabinet Office's holiday list."""

from dataclasses import dataclass
from datetime import date, timedelta
from functools import cache, lru_cache
from pathlib import Path

from generators._lib.holiday_csv import read_holidays
from generators._lib.wordlist import rows

FORWARD, BACK = 1, -1


@dataclass(frozen=True, slots=True)
class Calendar:
    """The holidays of some whole years. Asking about any other year is an error."""

    holidays: frozenset[date]
    years: range
    source: str

    @staticmethod
    def of(holidays: frozenset[date], source: str) -> "Calendar":
        return Calendar(holidays, range(min(holidays).year, max(holidays).year + 1), source)

    def is_holiday(self, day: date) -> bool:
        if day.year not in self.years:
            raise ValueError(
                f"{day} is outside {self.source}, which covers {self.years[0]}-{self.years[-1]}. "
                "Name a list that covers it in generator.options.holidays, "
                "or change generator.options.years"
            )
        return day in self.holidays

    def is_open(self, day: date) -> bool:
        return not self.is_holiday(day) and day.weekday() < 5

    def roll(self, day: date, direction: int) -> date:
        """The day itself if it is a business day, otherwise the nearest one in that direction."""
        while not self.is_open(day):
            day += timedelta(direction)
        return day

    def step(self, day: date, count: int) -> date:
        """So many business days later, or earlier if negative; the day itself is not counted."""
        direction = FORWARD if count > 0 else BACK
        for _ in range(abs(count)):
            day = self.roll(day + timedelta(direction), direction)
        return day


def days_between(one: date, other: date) -> list[date]:
    """Every day from the earlier to the later, both included."""
    return [min(one, other) + timedelta(days) for days in range(abs((other - one).days) + 1)]


@cache
def pinned_calendar() -> Calendar:
    listed = frozenset(date.fromisoformat(row[0]) for row in rows("holidays"))
    return Calendar.of(listed, "the bundled holiday table")


def named_calendar(name: object, folder: Path) -> Calendar:
    """The calendar of a CSV file in the folder, or else in its parent."""
    if not isinstance(name, str) or not name.strip():
        raise ValueError(f"generator.options.holidays is the name of a CSV file, got {name!r}")
    folder = folder.absolute()
    for path in (folder / name, folder.parent / name):
        if path.is_file():
            status = path.stat()
            return _read(path, status.st_mtime_ns, status.st_size)
    raise ValueError(f"there is no holiday file {name} in {folder} or in {folder.parent}")


@lru_cache(maxsize=8)
def _read(path: Path, _modified: int, _size: int) -> Calendar:
    return Calendar.of(read_holidays(path), path.name)
