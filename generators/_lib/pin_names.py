"""Adds Faker's new Japanese names to the word lists: `python -m generators._lib.pin_names`.

Draws pick by position, so an added name changes items. `tasks freeze --check` shows which.
"""

from collections.abc import Iterable, Sequence
from pathlib import Path

from faker.providers.person.ja_JP import Provider

_LISTS = {
    "surnames": Provider.last_name_pairs,
    "given_male": Provider.first_name_male_pairs,
    "given_female": Provider.first_name_female_pairs,
}


def add_names(path: Path, names: Iterable[Sequence[str]]) -> list[str]:
    """Append each (name, reading, romaji) that the list lacks, and return the new lines."""
    text = path.read_text(encoding="utf-8")
    known = {line.partition(" ")[0] for line in text.splitlines()}
    added = {
        name: f"{name} {reading} {romaji.lower()}"
        for name, reading, romaji in names
        if name not in known
    }
    if added:
        path.write_text("\n".join([text.rstrip(), *added.values(), ""]), "utf-8", newline="\n")
    return list(added.values())


if __name__ == "__main__":
    for _name, _pairs in _LISTS.items():
        _added = add_names(Path(__file__).parent / "words" / f"{_name}.txt", _pairs)
        print(f"{_name}.txt: {', '.join(_added) or 'nothing to add'}")
