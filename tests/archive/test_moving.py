"""`tasks runs`: what is on record, removing it and importing it."""

import shutil
from pathlib import Path

import pytest

from tests.cli.bench import WRONG, gets, right
from tests.results.test_judge import own_documents

SWEEP = "sweep slip -m m --force --concurrency 1,2 --items 4"


def listed(bench, options=""):
    keys = ("kind", "model", "correct", "sent", "current", "standing")
    return [tuple(row[key] for key in keys) for row in bench(f"runs {options} --json").rows]


def elsewhere(bench):
    """Move the runs to another machine's workspace."""
    other = bench.root.parent / "other"
    other.mkdir()
    shutil.move(bench.root / "runs", other / "runs")
    return other


def test_stale_and_replaced_runs_keep_their_figures(bench):
    bench.model("m", gets(6))
    bench("pilot slip")
    bench("run slip -n 24")
    bench.model("m", right)
    bench("evaluate slip --fresh")
    assert listed(bench) == [
        ("pilot", "m", 6, 12, True, "state-only"),
        ("run", "m", 12, 24, False, "replaced"),
        ("evaluate", "m", 0, 0, False, "empty"),
        ("evaluate", "m", 73, 73, True, "current"),
    ]
    bench.edit_task("Reply with JSON.", "JSON only.")
    assert listed(bench, "slip")[3] == ("evaluate", "m", 73, 73, False, "stale")
    assert "73/73" in bench("runs").out
    bench.task.file.path.unlink()
    assert listed(bench, "slip")[0] == ("pilot", "m", None, 12, False, "no-task")
    assert "unknown task" in bench("runs slop", 2).err


def test_export_all_adds_the_rows_that_no_longer_count(bench):
    bench.model("m", gets(3))
    bench("run slip -n 12")
    bench(SWEEP)
    replies = len(bench("export --json").rows)
    bench.model("m", right, revision="2")
    bench("run slip -n 5")
    assert [row["current"] for row in bench("export --json").rows] == [True] * 5
    rows = bench("export --all --json").rows
    assert [row["current"] for row in rows] == [True] * 5 + [False] * replies
    assert [row["outcome"] for row in rows[5:17]].count("correct") == 3
    summary = [
        (n["correct"], n["verdict"], n["current"])
        for n in bench("export --all --summary --json").rows
    ]
    assert summary == [(5, "undecided", True), (3, None, False)]
    levels = bench("export --all --levels --json").rows
    assert [(row["concurrency"], row["current"]) for row in levels] == [(1, False), (2, False)]


def test_own_documents_stay_private_in_every_move(bench):
    own_documents(bench, range(5), (), WRONG)()
    assert bench("export --all --json").rows == []
    other = elsewhere(bench)
    [row] = bench(f"runs import {other} --json").rows
    assert (bench.root / "runs/private" / row["folder"]).exists()
    assert len(bench("export --private --json").rows) == 5
    assert (bench.root / "runs/private/.gitignore").read_text() == "*\n"
    assert "/private/removed/" in bench(f"runs remove {row['folder']} --json").row["path"]


def test_a_removed_run_is_kept_named_beside_the_verdict_and_can_come_back(bench):
    bench.model("m", gets(0))
    bench("evaluate slip")
    [folder] = bench.folders()
    assert "no run 'x'" in bench(f"runs remove {folder.name} x", 2).err and folder.exists()
    path = bench(f"runs remove runs/{folder.name}/ --json").row["path"]
    assert listed(bench) == [] and len(bench.records()) == 12
    bench.model("m", right)
    row = bench("evaluate slip --json").row
    assert row["verdict"] == "meets" and "`tasks runs remove`: 1" in row["notes"][0]
    (Path(path) / "notes").mkdir()
    bench(f"runs import {path}")
    assert (folder / "notes").exists() and len(bench.records()) == 12 + 73
    assert bench("evaluate slip --json").row["verdict"] == "fails"


def test_a_sweep_is_removed_whole_and_a_damaged_run_can_be_removed(bench):
    bench.model("m", right)
    bench("run slip -n 3")
    bench(SWEEP)
    run, level, _ = bench.folders()
    (run / "manifest.json").write_text("{")
    assert len(bench(f"runs remove {level.name} {run.name} --json").rows) == 3
    assert "damaged" not in bench("runs").err


def test_import_merges_once_and_takes_up_a_longer_copy(bench):
    bench.model("m", right)
    bench("evaluate slip")
    other = elsewhere(bench)
    bench(f"runs import {other}")
    [records] = bench.root.glob("runs/*/records.jsonl")
    whole = records.read_bytes()
    assert "Runs imported: 0" in bench(f"runs import {other / 'runs'}").err
    records.write_bytes(whole[: whole.index(b"\n") + 1])
    bench(f"runs import {other}")
    assert records.read_bytes() == whole
    assert bench("evaluate slip --json").row["reused"] == 73
    (records.parent / "unfinished").touch()
    bench(f"runs import {other}")
    assert not (records.parent / "unfinished").exists()
    records.write_bytes(b"{}\n")
    assert "records differ" in bench(f"runs import {other}", 2).err
    bench(f"runs remove {records.parent.name}")
    assert "Runs imported: 0" in bench(f"runs import {other}").err


def test_import_as_keeps_another_machines_model_apart(bench):
    bench.model("m", gets(2))
    bench("run slip -n 12")
    other = elsewhere(bench)
    bench.model("m", right)
    bench("run slip -n 12")
    bench(f"runs import {other} --as gpu2")
    assert [each[1:5] for each in listed(bench)] == [("gpu2", 2, 12, True), ("m", 12, 12, True)]
    assert bench("compare slip -m m -m gpu2 --json").row["better"] == "m"
    assert "--as NAME" in bench(f"runs import {other}").err


@pytest.mark.parametrize(
    "words,message",
    [
        ("import nowhere", "no such folder"),
        ("import tasks", "no run"),
        ("--as x", "goes with"),
        ("remove ..", "no run"),
    ],
)
def test_bad_input_is_named(bench, words, message):
    assert message in bench(f"runs {words}", 2).err
