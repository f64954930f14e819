"""A task that no reply could satisfy is refused, and stops no other."""

import pytest

from framework.errors import InputError
from framework.scoring import score_reply
from framework.spec.task import read_task
from tests.items.small_tasks import write, write_task

COMMANDS = ["run t -n 3", "pilot t", "sweep t --force", "score t replies.jsonl"]


@pytest.mark.parametrize("command", COMMANDS)
@pytest.mark.parametrize(
    ("scoring", "answer", "words"),
    [
        ("text", "{a: 1}", "must be text"),
        ("text", "' '", "scores empty"),
        ("final-line", "{a: 1}", "needs an answer that is a date"),
        ("final-line", "[1, 2]", "needs an answer that is a date"),
    ],
)
def test_nothing_is_sent_or_scored(bench, command, scoring, answer, words):
    bench.model("a")
    write_task(bench.root, f"document: x\nanswer: {answer}", scoring=scoring, schema=None)
    write(bench.root / "replies.jsonl", '{"index": 0, "reply": "x"}')
    said = " ".join(bench(command, 2).err.split())
    assert "tasks/t.yaml:3: item 0's answer" in said
    assert (words in said, "tasks check t" in said, bench.server.count) == (True, True, 0)


def test_a_scorer_names_its_task(tmp_path):
    task = read_task(write_task(tmp_path, "document: x\nanswer: 1", scoring="final-line"))
    with pytest.raises(InputError, match=r"t\.yaml:\d+: scoring 'final-line' needs"):
        score_reply(task, [], "1", "stop")


@pytest.mark.parametrize(
    "schema",
    [
        {"properties": {"a": {"$ref": "#/properties/a"}}},
        {"properties": {"a": {"$id": "urn:inner", "allOf": [{"$ref": "#"}]}}},
    ],
)
def test_a_schema_that_loops(bench, schema):
    bench.model("a")
    write_task(bench.root, "document: x\nanswer: {a: 1}", schema=schema, id="loop")
    assert "tasks/loop.yaml:" in bench("run loop -n 1", 2).err
    assert [row["task"] for row in bench("check -n 12 --json", 1).rows] == ["loop", "slip"]


def test_an_audit_that_crashes_stops_no_other(bench, monkeypatch):
    monkeypatch.setattr("framework.authoring.audit.check_answers", lambda sample: 1 / 0)
    write_task(bench.root, "document: x\nanswer: {a: 1}")
    rows = bench("check t slip -n 12 --json", 1).rows
    assert ["ZeroDivisionError" in row["problems"][0] for row in rows] == [True, True]


def test_a_task_reads_its_patterns_as_ecma_262(bench):
    bench.model("m")
    bench.edit_task('answer: {number: "', 'answer: {number: "ア')
    bench.edit_task("{type: string}", r"{type: string, pattern: '^\p{Script=Katakana}\d+$'}")
    assert bench("run slip -n 2 --json").row["correct"] == 2
    bench.edit_task(r"\p{Script=Katakana}\d", r"\w")
    assert r"write [\p{L}\p{N}_] for \w" in bench("run slip -n 3", 2).err
    assert "ECMA-262" in bench("check slip -n 12 --json", 1).out
