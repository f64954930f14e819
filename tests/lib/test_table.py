import csv
import io

import pytest

from generators._lib.table import csv_text, pad, table
from generators._lib.text import Span, spans

ROWS = [["品名", "数", "備考"], ["A4", None, "至急"]]


@pytest.mark.parametrize(
    ("style", "text"),
    [
        ("pipe", "| 品名 | 数 | 備考 |\n| A4 |  | 至急 |"),
        ("markdown", "| 品名 | 数 | 備考 |\n|---|---|---|\n| A4 |  | 至急 |"),
        ("tab", "品名\t数\t備考\nA4\t\t至急"),
        ("space", "品名  数  備考\nA4        至急"),
    ],
)
def test_styles_leave_only_the_padding_free(style, text):
    made = table(ROWS, style)
    assert made == text
    assert set("".join(s.text for s in spans(made.marked) if not s.protected)) <= set("| \t\n")


def test_pad_counts_wide_characters_as_two():
    assert [pad("品A", 6, align) for align in ("left", "right", "center")] == [
        "品A   ",
        "   品A",
        " 品A  ",
    ]
    assert pad("長い品名", 2) == "長い品名"


def test_csv_reads_back_and_is_protected_whole():
    made = csv_text([["1,200", 'a"b', None], ["x\ny", 3, ""]])
    assert list(csv.reader(io.StringIO(made))) == [["1,200", 'a"b', ""], ["x\ny", "3", ""]]
    assert spans(made.marked) == [Span(made, True)]


@pytest.mark.parametrize(
    ("call", "problem"),
    [
        (lambda: table(ROWS, "grid"), "no table style 'grid'"),
        (lambda: table(["ab"]), "a row is a list of cells, not 'ab'"),
        (lambda: csv_text([{"a": 1}]), "not a mapping"),
        (lambda: pad("a", 3, "middle"), "no alignment"),
        (lambda: pad("a", 10**10), "at most 10,000"),
    ],
)
def test_bad_arguments(call, problem):
    with pytest.raises(ValueError, match=problem):
        call()
