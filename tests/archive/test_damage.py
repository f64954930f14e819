"""Damage costs the run or the record that has it, and is always named."""

import json
from dataclasses import dataclass

import pytest

from framework.archive.annotations import require_types
from framework.archive.format import parse_record
from tests.cli.bench import TASK, right


@pytest.fixture
def folder(bench):
    """The pilot of `b`, beside that of `a`."""
    bench.models(a=right, b=right)
    bench("pilot slip --items 3")
    return bench.folders()[1]


def changed(data, path, value):
    key, _, rest = path.partition(".")
    return data | {key: changed(data[key], rest, value) if rest else value}


def assert_left_out(bench, folder):
    for _ in ("computed", "cached"):
        ran = bench("list --json")
        assert (ran.row["models"], ran.err.count(folder.name)) == (["a"], 1)


@pytest.mark.parametrize(
    ("path", "value"),
    [
        *(("time", None), ("time", "soon"), ("order", "1"), ("kind", []), ("task", 3)),
        *(("seed", True), ("noise", 9), ("fresh", "no"), ("versions", {"python": 3})),
        *(("model", None), ("model.name", None), ("model.kind", "x"), ("model.params", [])),
        *(("model.price", {"input": "1", "output": 1}), ("model.price", []), ("model.sent", 1)),
        *(("level", {}), ("kind", "sweep"), ("format_version", "2"), ("format_version", None)),
        *(("items", 10**9), ("items", -1), ("repeat", 10**9), ("concurrency", 0)),
    ],
)
def test_a_manifest_with_a_bad_field(bench, folder, path, value):
    bench("list")
    text = json.dumps(changed(bench.manifest(folder), path, value))
    (folder / "manifest.json").write_text(text, encoding="utf-8")
    assert_left_out(bench, folder)


@pytest.mark.parametrize(
    "content",
    [b"", b"{", b"[]", b"null", b"{}", b"\xff\xfe\x80", pytest.param(b"[" * 9999, id="deep")],
)
def test_a_file_that_is_no_manifest(bench, folder, content):
    (folder / "manifest.json").write_bytes(content)
    assert_left_out(bench, folder)


def test_a_deleted_manifest_is_named_by_every_command(bench, folder):
    (folder / "manifest.json").unlink()
    assert_left_out(bench, folder)
    for command in ("catalog", "export", "report", "run slip -n 1 -m a", "pilot slip --items 3"):
        assert bench(command).err.count(folder.name) == 1
    assert bench("list --json").row["models"] == ["a", "b"]


def test_the_cache_of_the_list_notices_a_private_run(bench, folder):
    (bench.root / "runs/private").mkdir()
    moved = folder.rename(bench.root / "runs/private" / folder.name)
    assert bench("list").err == ""
    (moved / "manifest.json").write_bytes(b"")
    assert_left_out(bench, moved)


def test_a_folder_that_is_being_created_is_passed_over_in_silence(bench, folder):
    for name in ("bare", "begun"):
        (folder.parent / name).mkdir()
    (folder.parent / "begun/records.jsonl").touch()
    (folder.parent / "begun/.manifest.json.0.tmp").write_bytes(b"{")
    (folder.parent / ".DS_Store").write_bytes(b"x")
    assert bench("list").err == ""


def damage_record(folder, path, value):
    first, *rest = (folder / "records.jsonl").read_bytes().splitlines(keepends=True)
    line = json.dumps(changed(json.loads(first), path, value)).encode() + b"\n"
    (folder / "records.jsonl").write_bytes(b"".join([line, *rest]))
    return line


@pytest.mark.parametrize(
    ("path", "value"),
    [
        *(("index", "0"), ("index", -1), ("index", 10**7), ("index", 10**9), ("reply", 1)),
        *(("request_hash", []), ("usage", "x"), ("finish_reason", 0), ("prompt_bytes", None)),
        *(("ended", None), ("ended", float("nan")), ("started", 1e300), ("timing", "x")),
        *(("error", "x"), ("error", {"kind": "lasting", "message": None})),
    ],
)
def test_a_record_with_a_bad_field_costs_only_its_item(bench, folder, path, value):
    damage_record(folder, path, value)
    for _ in ("computed", "cached"):
        assert bench("list").err.count(f"{folder.name}/records.jsonl:1:") == 1
    bench.sent()
    bench("pilot slip --items 3")
    assert bench.sent() == {"b": [0]}


def test_an_impossible_token_count_is_not_believed(folder):
    line = damage_record(folder, "usage", {"completion_tokens": 10**400})
    assert parse_record(line).reply.tokens("completion") is None


def test_an_answer_on_record_that_the_rule_cannot_read(bench):
    bench.edit_task(
        *('{number: "{{ number }}", quantity: "{{ quantity }}"}', '"{{ quantity }}"'),
        *(TASK[TASK.index("schema:") :], "scoring: final-line\n"),
    )
    bench.models(a=right, b=right)
    bench("pilot slip --items 3")
    first, second = bench.folders()
    damage_record(second, "expected", None)
    ran = bench(f"compare --run {first.name} --run {second.name} --json")
    assert (ran.row["items"], f"{second.name}: item 0 is left out" in ran.err) == (2, True)


def test_the_check_follows_the_annotations():
    @dataclass
    class Later:
        names: tuple[str, ...] = ()
        share: float | None = None

    require_types(Later(["a"], 1))
    for bad in (Later([1]), Later("a"), Later(share=True), Later(share=10**400)):
        with pytest.raises(TypeError, match="cannot be"):
            require_types(bad)
