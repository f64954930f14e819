from pathlib import Path
from unicodedata import normalize

import pytest

from generators._lib import wordlist


def test_rows_are_split_into_columns_without_comments():
    assert wordlist.rows("titles")[:2] == (("主任", "1"), ("チーフ", "1"))


def test_a_missing_list_is_named():
    with pytest.raises(ValueError, match="no word list 'planets'"):
        wordlist.rows("planets")


def test_no_list_holds_a_character_that_nfc_rewrites():
    paths = list((Path(wordlist.__file__).parent / "words").glob("*.txt"))
    assert paths
    for path in paths:
        text = path.read_text(encoding="utf-8")
        assert normalize("NFC", text) == text, path.name
