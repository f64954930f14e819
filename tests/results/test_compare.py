import json

import pytest

from tests.cli.bench import WRONG, except_on, gets, right
from tests.standin import FAULTS
from tests.targets.test_asking import LABELS


def counts(row):
    return row["items"], row["wins"], row["losses"]


def test_it_says_which_is_better(bench):
    bench.models(good=right, poor=gets(4), near=gets(10), same=right)
    bench("run slip -n 12")
    assert (
        "good is better than poor. Of 12 items, it got 8 right"
        in bench("compare slip -m poor,good").out
    )
    assert bench("compare slip -m poor,good --json").row["better"] == "good"
    for other, said in (("near", "No clear difference"), ("same", "No difference was seen")):
        row = bench(f"compare slip -m good,{other} --json").row
        assert row["better"] is None and row["summary"].startswith(said)


def test_one_situation_is_one_piece_of_evidence(bench):
    bench.write_task(LABELS)
    bench.models(a=lambda item, call: item.answer, b="請求")
    bench("run slip -n 48")
    row = bench("compare slip --json").row
    assert (counts(row), counts(row["trials"]), row["better"]) == ((48, 8, 0), (6, 1, 0), None)


def test_failing_on_the_hard_items_makes_no_side_better(bench):
    bench.models(
        a=except_on(range(6, 12), FAULTS["content-filter"][0]), b=except_on(range(6), WRONG)
    )
    bench("run slip -n 12", 1)
    row = bench("compare slip --json").row
    assert (counts(row), row["p"] < 0.05, row["better"]) == ((6, 6, 0), True, None)
    assert "errors as misses" in row["summary"] and "a has errors on 6 more items" in row["summary"]


def test_a_pilot_against_a_run(bench):
    bench.models(a=gets(9), b=gets(3))
    bench("pilot slip -m a")
    bench("run slip -n 20 -m b")
    row = bench("compare slip --json").row
    assert (row["source"], counts(row)) == ("pooled", (12, 6, 0))


def test_earlier_revisions(bench):
    for correct, settings in ((3, {}), (6, {"revision": 1}), (12, {"revision": "v2"})):
        bench.model("a", gets(correct), params={"seed": correct}, **settings)
        bench("run slip -n 12 --fresh")
    assert counts(bench("compare slip -m a@1 -m a --json").row) == (12, 0, 6)
    row = bench("compare slip -m a@v2 -m a@ --json").row
    assert (row["first"], row["second"], counts(row)) == ("a@v2", "a@", (12, 9, 0))
    assert "the same" in bench("compare slip -m a@v2 -m a", 2).err
    assert "On record: a@, a@1, a@v2." in bench("compare slip -m a@3 -m a", 2).err


def test_sides_that_differ_in_several_ways(bench):
    bench.models(a=gets(9), b=gets(3))
    bench("run slip -n 12 --noise 0,3")
    row = bench("compare slip --side a,noise=3 --side b --json").row
    assert (row["first"], row["second"], row["wins"]) == ("a, noise 3", "b, noise 0", 6)
    for sides, said in (
        ("a --side a", "the same"),
        ("a,nois=3 --side b", "no side"),
        ("a", "1 sides"),
    ):
        assert said in bench(f"compare slip --side {sides}", 2).err


def test_a_folder_stands_for_its_whole_resumed_run(bench):
    bench.model("a", gets(9))
    bench("run slip -n 4")
    bench("run slip -n 12")
    bench.edit_task("Reply with JSON.", "Be quick.")
    bench.model("a", except_on({7}, FAULTS["unauthorized"][0]))
    bench("run slip -n 12", 1)
    bench.model("a", gets(3))
    bench("run slip -n 12")
    small, old, *new = (each.name for each in bench.folders())
    for part in new:
        ran = bench(f"compare --run {old} --run {part} --json")
        assert (counts(ran.row), ran.err) == ((12, 1, 3), "")
    assert counts(bench(f"compare --run {old} -m a --json").row) == (12, 1, 3)
    assert bench(f"compare --run {small} --run {new[0]} --json").row["items"] == 4
    assert "same items" in bench(f"compare --run {small} --run {old}", 2).err


def test_a_run_that_an_earlier_release_resumed_is_said_to_be_a_part(bench):
    bench.models(a=gets(9), b=gets(3))
    bench("run slip -n 4 -m a")
    bench("run slip -n 12")
    _, resumed, whole = bench.folders()
    manifest = bench.manifest(resumed)
    del manifest["resumes"]
    (resumed / "manifest.json").write_text(json.dumps(manifest))
    assert "8 of its 12 replies" in bench(f"compare --run {resumed.name} --run {whole.name}").err


@pytest.mark.parametrize(
    "options", ["--run X", "--run X --run X", "--run X -m a --noise 3", "slip --side a -m a"]
)
def test_two_sides_are_needed(bench, options):
    bench.model("a")
    bench("run slip -n 1")
    assert "--" in bench(f"compare {options.replace('X', bench.folders()[0].name)}", 2).err


def test_a_gate_catches_a_regression_against_an_earlier_revision(bench):
    for revision, script in enumerate([right, except_on([1, 2], WRONG), gets(9)]):
        bench.model("m", script, revision=str(revision + 1))
        bench("run slip -n 48")
    held = bench("compare slip -m m@1 -m m@2 --gate")
    assert "Gate passed" in held.out and "a drop of up to 14.0 percentage points" in held.out
    ran = bench("compare slip -m m@1 -m m --gate --json", 3)
    assert ran.row["regressed"] and "lost 12 and gained 0" in ran.err
    assert bench("compare slip -m m -m m@1 --gate --json").row["drop_at_most"] < 0
    bench("compare slip -m m@1 -m m")
    assert "which side" in bench("compare slip --gate", 2).err


def test_errors_of_the_new_side_do_not_slip_through_a_gate(bench):
    bench.models(old=right, new=except_on(range(0, 48, 4), FAULTS["content-filter"][0]))
    bench("run slip -n 48", 1)
    bench("compare slip -m old -m new --gate", 3)


@pytest.mark.parametrize(
    "command,code,why",
    [
        ("run slip -n 48 --execute --max-cost 0.205", 1, "never sent 28 items"),
        ("evaluate slip --execute --max-cost 0.205", 1, "stopped before its end"),
        ("run slip -n 5 --execute", 0, "with 5 trials in common"),
    ],
)
def test_a_gate_does_not_pass_on_too_little(bench, command, code, why):
    bench.model("old", right)
    bench("run slip -n 48")
    bench.model("new", right, price={"request": 0.01})
    bench(f"{command} -m new", code)
    ran = bench("compare slip -m old -m new --gate --json", 3)
    assert why in ran.err and not ran.row["passed"] and not ran.row["regressed"]
