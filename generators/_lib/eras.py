"""The Japanese eras."""

import datetime

# The first day, name and initial of each, the newest first.
ERAS = (
    (datetime.date(2019, 5, 1), "令和", "R"),
    (datetime.date(1989, 1, 8), "平成", "H"),
    (datetime.date(1926, 12, 25), "昭和", "S"),
    (datetime.date(1912, 7, 30), "大正", "T"),
)
# By name or initial: add this to an era's year to get the western year.
YEAR_OFFSETS = {word: start.year - 1 for start, *words in ERAS for word in words}
