"""Rewrites words/holidays.txt: `python -m generators._lib.pin_holidays` (needs the dev extra)."""

import datetime
from importlib.metadata import version
from pathlib import Path

# The library guesses later years. Raise the end only once the Cabinet Office has published it.
YEARS = range(2000, 2028)


def table_text(today: datetime.date) -> str:
    import holidays

    listed = holidays.country_holidays("JP", years=YEARS, language="ja")
    lines = [
        f"# Japan's national holidays, {YEARS[0]}-{YEARS[-1]}: date, name.",
        f"# Made on {today} from holidays {version('holidays')} (MIT licence)",
        "# by `python -m generators._lib.pin_holidays`.",
        *(f"{day} {name}" for day, name in sorted(listed.items())),
    ]
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    target = Path(__file__).parent / "words" / "holidays.txt"
    target.write_text(table_text(datetime.date.today()), encoding="utf-8", newline="\n")
