"""`tasks score --save`: replies that were made elsewhere."""

import json

import pytest

from tests.cli.bench import gets


def write(bench, lines):
    (bench.root / "r.jsonl").write_text("".join(json.dumps(each) + "\n" for each in lines))


def replies(bench, count, options=""):
    rows = bench(f"generate slip -n {count} {options}").rows
    return [row | {"reply": json.dumps(row["answer"])} for row in rows]


def test_they_are_compared_and_reported_as_supplied_and_set_no_state(bench):
    bench.model("m", gets(3))
    bench("run slip -n 12")
    write(bench, replies(bench, 12))
    out = bench("score slip r.jsonl --save vendor").out
    assert "12/12" in out and "tasks score slip FILE --save vendor`" in out
    row = bench("compare slip -m vendor -m m --json").row
    assert row["better"] == "vendor" and "made elsewhere" in row["notes"][0]
    saved = bench.folders()[1].name
    assert "made elsewhere" in bench(f"compare --run {saved} -m m --json").row["notes"][0]
    rows = bench("export --summary --json").rows
    assert {row["model"]: row["supplied"] for row in rows} == {"m": False, "vendor": True}
    assert {row["latency_s"] for row in bench("export --json").rows if row["supplied"]} == {None}
    assert bench.state() == "implemented"
    bench("report --lang en")
    for page in ("index.html", "tasks/slip.html"):
        assert "supplied replies" in (bench.root / "portal" / page).read_text("utf-8")


def test_whatever_has_no_answer_is_a_miss(bench):
    lines = replies(bench, 10)
    lines[1]["reply"], lines[2]["reply"], lines[3]["finish_reason"] = None, "", "content_filter"
    write(bench, [*lines[1:], lines[4] | {"reply": "a second try"}])
    ran = bench("score slip r.jsonl --save vendor -n 12 --json")
    assert "3 of the first 12 items: 0, 10-11." in ran.err and "several replies" in ran.err
    scores = ran.rows
    assert [row["index"] for row in scores if row["outcome"] != "correct"] == [0, 1, 2, 3, 10, 11]
    row = bench("export --summary --json").row
    assert (row["correct"], row["sent"], row["accuracy"], row["verdict"]) == (6, 12, 0.5, "fails")


def test_saving_again_replaces_and_says_so(bench):
    for count in (6, 4):
        write(bench, replies(bench, count))
        bench("score slip r.jsonl --save vendor")
    row = bench("export --summary --json").row
    assert (row["trials"], row["replaced_tries"]) == (4, 1)
    assert "--fresh" not in str(row["notes"])


def test_replies_to_own_documents_stay_private(bench):
    rows = replies(bench, 4, "--seed 99")
    (bench.root / "own.jsonl").write_text("\n".join(map(json.dumps, rows)))
    write(bench, rows[:2])
    bench.model("m")
    bench.server.respond = "{}"
    bench("run slip --data own.jsonl")
    assert "2/4" in bench("score slip r.jsonl --data own.jsonl --save vendor").out
    assert bench("compare slip --data own.jsonl -m vendor -m m --json").row["wins"] == 2
    assert bench("export --json").rows == []
    write(bench, [{"index": 4, "reply": ""}])
    assert (
        "r.jsonl:1: there is no document 4" in bench("score slip r.jsonl --data own.jsonl", 2).err
    )


@pytest.mark.parametrize(
    ("options", "index", "said"),
    [
        ("--save m", 0, "the name of a model"),
        ("--save m@1", 0, "is no name"),
        ("--save a,b", 0, "is no name"),
        ("--save ''", 0, "is no name"),
        ("--save v --seed 1", None, "r.jsonl:1: its document is not that of item 0"),
        ("--save v -n 5", 5, "beyond -n 5"),
        ("--save v", 99_999, "only 1 of 100,000"),
        ("-n 5", 0, "goes with --save"),
    ],
)
def test_what_would_mislead_is_refused(bench, options, index, said):
    bench.model("m")
    write(bench, replies(bench, 1) if index is None else [{"index": index, "reply": "{}"}])
    assert said in bench(f"score slip r.jsonl {options}", 2).err
    assert bench.folders() == []
