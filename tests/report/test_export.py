import csv
import io
import json
from collections import Counter

import pytest

from framework.errors import InputError
from framework.report.export import COLUMNS, csv_cell
from tests.report.portal_support import MARKUP, ODD_NAME, OWN_TEXT, SECRETS, measured, tasks

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    return measured(tmp_path_factory.getbasetemp())


def lines(root, *options):
    return [
        json.loads(line) for line in tasks(root, "export", "--json", *options).stdout.splitlines()
    ]


def test_csv_is_for_excel(root, tmp_path):
    told = json.loads(tasks(root, "export", "orders", "--out", tmp_path / "a.csv", "--json").stdout)
    data = (tmp_path / "a.csv").read_bytes()
    assert data.startswith(b"\xef\xbb\xbftask,model,") and data.count(b"\n") == data.count(b"\r\n")
    rows = list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"), newline="")))
    assert len(rows) == told["rows"]
    assert (rows[0]["model"], rows[0]["reply"]) == (f"'{ODD_NAME}", f"'=1+1 {MARKUP}")
    assert "山田商店" in rows[0]["expected"]


def test_one_row_for_each_reply_with_text_unchanged(root):
    rows = lines(root, "orders")
    assert (rows[0]["model"], rows[0]["reply"]) == (ODD_NAME, f"=1+1 {MARKUP}")
    counts = Counter((r["model"], r["kind"], r["outcome"]) for r in rows if r["kind"] != "sweep")
    assert counts["good", "pilot", "correct"] == counts["mute", "pilot", "empty"] == 12
    assert counts["good", "run", "correct"] == 80 and counts["down", "pilot", "error"] == 1
    assert sum(row["phase"] == "timed" for row in rows) == 2 * 3 * 12
    assert set(rows[0]) == set(COLUMNS["replies"])


def test_summary_and_levels(root):
    results = {(r["model"], r["kind"], r["noise"]): r for r in lines(root, "orders", "--summary")}
    run, mute = results["good", "run", 0], results["mute", "pilot", 0]
    assert (run["correct"], run["fitness"], run["basis"]) == (80, "meets", True)
    assert run["done_low"] == pytest.approx(0.95418, abs=1e-5)
    assert (mute["accuracy"], mute["done"], mute["fitness"]) == (None, 0, "aside")
    [level] = lines(root, "easy", "--levels")
    assert (level["concurrency"], level["correct"], level["forced"]) == (1, 4, True)
    assert set(run) == set(COLUMNS["summary"]) and set(level) == set(COLUMNS["levels"])


@pytest.mark.parametrize("table", [(), ("--summary",), ("--levels",)])
def test_no_secret_and_no_own_document(root, table):
    text = tasks(root, "export", *table).stdout
    assert "orders" in text
    assert not [each for each in (*SECRETS, OWN_TEXT, "own.jsonl") if each in text]


def test_private_adds_own_documents(root, tmp_path):
    tasks(root, "export", "--private", "--out", tmp_path / "a.jsonl")
    rows = map(json.loads, (tmp_path / "a.jsonl").read_bytes().splitlines())
    assert [row["document"] for row in rows if row["data"]] == [f"{OWN_TEXT} 123456"]


@pytest.mark.parametrize(
    ("value", "cell"),
    [
        *((text, f"'{text}") for text in ("=A1", "+A1", "-1+1", "@A1", " =A1", "\tx", "＝A1")),
        *((value, value) for value in (-5, -0.5, "-5", "請求書")),
        (None, ""),
        (True, "true"),
        ("\x1b[0m\ud800", "\\x1b[0m\\ud800"),
        ("あ" * 32_005, "あ" * 32_000 + "[+5 characters]"),
    ],
    ids=lambda value: ascii(value)[:12],
)
def test_cells(value, cell):
    assert csv_cell(value) == cell


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--out", "a.xlsx"], "does not tell its format"),
        (["--format", "xml"], "no format 'xml'"),
        (["--summary", "--levels"], "different tables"),
        (["--json", "--format", "csv"], "both claim"),
        (["order"], "unknown task"),
    ],
)
def test_bad_input(root, options, message):
    with pytest.raises(InputError, match=message):
        tasks(root, "export", *options)
