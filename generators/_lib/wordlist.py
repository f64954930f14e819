"""Word lists: the plain text files under words/."""

from functools import cache
from pathlib import Path

_FOLDER = Path(__file__).parent / "words"


@cache
def rows(name: str) -> tuple[tuple[str, ...], ...]:
    """The lines of words/NAME.txt, split at whitespace, without blank lines and # comments.

    Draws pick by position, so adding, removing or moving a line changes generated items.
    """
    path = _FOLDER / f"{name}.txt"
    if not path.is_file():
        raise ValueError(f"there is no word list {name!r} in {_FOLDER}")
    lines = path.read_text(encoding="utf-8").splitlines()
    columns = (line.partition("#")[0].split() for line in lines)
    return tuple(tuple(row) for row in columns if row)
