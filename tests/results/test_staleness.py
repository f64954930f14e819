"""Which records count after a change, as `tasks list` shows it from its cache."""

import json
import shutil
from hashlib import sha256

import pytest

from framework.targets import masking
from tests.cli.bench import gets, right


@pytest.fixture
def adopted(bench):
    bench.models(good=right, poor=gets(3))
    assert bench.state() == "implemented"
    bench("pilot slip")
    assert bench.state() == "adopted"
    bench.sent()
    return bench


@pytest.mark.parametrize(
    "old,new,state",
    [
        ("id: slip", "# a comment\nid: slip", "adopted"),
        ("Two fields.", "Just two.", "adopted"),
        ("お世話", "御世話", "implemented"),
        ("Reply with JSON.", "Reply with json.", "implemented"),
        ("seed: 7", "seed: 8", "implemented"),
        ("seed: 7", "seed: 7\nmax_tokens: 99", "implemented"),
    ],
)
def test_a_changed_task(adopted, old, new, state):
    adopted.edit_task(old, new)
    assert adopted.state() == state
    adopted("pilot slip")
    assert len(adopted.asked) == (0 if state == "adopted" else 24)
    adopted.edit_task(new, old)
    assert adopted.state() == "adopted"


@pytest.mark.parametrize(
    "settings,stale",
    [
        ({"params": {"temperature": 0.5}}, True),
        ({"max_tokens": 999}, True),
        ({"reasoning_effort": "low"}, True),
        ({"model": "good"}, True),
        ({"stream": False}, True),
        ({"stream": True, "system_role": True, "restart_wait": 9}, False),
        ({"max_tokens": 512}, False),  # the task's own budget
        ({"about": "a new card", "timeout": 5, "price": {"input": 0, "output": 0}}, False),
    ],
)
def test_changed_settings(adopted, settings, stale):
    adopted.model("poor", gets(3), **settings)
    assert adopted.state() == ("piloted" if stale else "adopted")
    adopted("pilot slip")
    assert bool(adopted.asked) == stale


def requests(bench):
    before = bench.server.count
    bench("run slip -n 3")
    return bench.server.count - before


def with_schema(name, kind, key="k"):
    schema = {"type": "object", "properties": {name: {"type": kind}}}
    form = {"type": "json_schema", "json_schema": {"name": "slip", "schema": schema}}
    return {"response_format": form, "extra_headers": {"X-Api-Key": key}}


@pytest.mark.parametrize("name", ["signature", "password", "api_key"])
def test_a_masked_property_that_changes_is_stale(bench, name):
    for kind, key, sent in [("string", "k", 3), ("string", "rotated", 0), ("null", "k", 3)]:
        bench.model("m", params=with_schema(name, kind, key))
        assert requests(bench) == sent
    bench.entries.clear()
    bench.model("other")
    assert bench("export --summary --json").row["trials"] == 3


def test_a_header_is_secret_and_only_a_key_may_change_for_free(bench):
    for team, key, sent in [("red", "one", 3), ("red", "two", 0), ("blue", "two", 3)]:
        headers = {"X-Team": f"hidden-{team}", "accessToken": f"hidden-{key}"}
        bench.model("m", params={"extra_headers": headers})
        assert requests(bench) == sent
    bench.entries.clear()
    bench.model("other")
    assert bench("export --summary --json").row["trials"] == 3
    bench("report")
    assert not [path for path in bench.root.rglob("*.*") if b"hidden-" in path.read_bytes()]


def test_records_of_the_first_release_with_a_header_in_clear_still_count(bench):
    headers = {"X-Team": "hidden-red", "accessToken": "hidden-one"}
    bench.model("m", params={"extra_headers": headers})
    bench("run slip -n 3")
    [folder], first = bench.folders(), bench.server.requests[0]
    manifest, records = bench.manifest(folder), bench.records()
    released = sha256(
        json.dumps(["m", None, {"extra_headers": headers}, 512], sort_keys=True).encode()
    )
    for each in first.messages:
        content = each["content"].encode()
        released.update(f"\0{each['role']}\0{len(content)}\0".encode() + content)
    assert records[0]["request_hash"] == released.hexdigest()[:32]

    del manifest["settings"]
    manifest["model"]["sent"] = manifest["model"]["params"] = {"extra_headers": headers}
    (folder / "manifest.json").write_text(json.dumps(manifest))
    lines = (json.dumps({**record, "masked_hash": None}) + "\n" for record in records)
    (folder / "records.jsonl").write_text("".join(lines))
    bench("report")
    assert not [p for p in bench.root.glob("portal/**/*.html") if b"hidden-" in p.read_bytes()]
    for change, sent in [({}, 0), ({"accessToken": "new"}, 0), ({"X-Team": "blue"}, 3)]:
        bench.model("m", params={"extra_headers": headers | change})
        assert requests(bench) == sent


def test_records_from_before_a_thinking_budget_got_room_still_count(bench, monkeypatch):
    bench.model("m", params={"thinking": {"type": "enabled", "budget_tokens": 1024}})
    with monkeypatch.context() as released:
        released.setattr("framework.targets.settings.with_room", lambda model, limit: limit)
        assert requests(bench) == 3
    bench("run slip -n 4")
    assert [call.body["max_tokens"] for call in bench.server.requests] == [512] * 3 + [1536]


@pytest.mark.parametrize(
    ("params", "count"), [({"user_token": "t"}, 1), (with_schema("signature", "string"), 0)]
)
def test_a_mask_without_a_digest_counts_unless_it_hid_part_of_a_schema(
    bench, monkeypatch, params, count
):
    bench.model("m", params=params)
    with monkeypatch.context() as released:
        released.setattr(masking, "_hidden", lambda value, shown: shown)
        bench("run slip -n 3")
        bench("sweep slip --force --concurrency 1 --items 2")
    assert '"***"' in (bench.folders()[0] / "manifest.json").read_text()
    assert (requests(bench), len(bench("export --levels --json").rows)) == (3 - 3 * count, count)
    bench.model("m", params=params | {"top_k": 1})
    assert requests(bench) == 3


def test_a_changed_answer_or_schema_scores_again_for_free(adopted):
    adopted.edit_task('quantity: "{{ quantity }}"}', 'quantity: "{{ quantity + 100 }}"}')
    assert adopted.state() == "rejected"
    assert [each["correct"] for each in adopted("pilot slip --json").row["models"]] == [0, 0]
    assert adopted.sent() == {}


def test_a_removed_model_still_counts_under_its_recorded_settings(bench):
    params = {"logit_bias": {9: -1, 10: -1}, "extra_headers": {"X-Api-Key": "k"}}
    bench.model("poor", gets(3), params=params, reasoning_budget=64)
    bench("pilot slip")
    bench.entries.clear()
    bench.model("good")
    row = bench("pilot slip --json").row
    assert (row["state"], [each["name"] for each in row["models"]]) == ("adopted", ["good", "poor"])


def test_the_list_follows_records_and_thresholds(adopted):
    adopted.thresholds["confidence"] = 0.9999
    adopted.save()
    assert adopted.state() == "piloted"
    adopted.thresholds.clear()
    adopted.save()
    assert adopted.state() == "adopted"
    first, second = adopted.folders()
    (second / "records.jsonl").write_bytes(b"")
    assert adopted.state() == "piloted"
    shutil.rmtree(first)
    assert adopted.state() == "implemented"


@pytest.mark.parametrize("place", ["schemas/slip.json", "elsewhere/slip.json"])
def test_the_list_follows_a_schema_file(adopted, place):
    schema = adopted.root / place
    for folder in (schema.parent, adopted.root / "schemas"):
        folder.mkdir(exist_ok=True)
    schema.write_text('{"type": "object"}', encoding="utf-8")
    text = adopted.task.file.path.read_text(encoding="utf-8")
    name = "slip.json" if place.startswith("schemas") else f"../{place}"
    adopted.edit_task(text[text.index("schema:") : text.index("scoring:")], f"schema: {name}\n")
    adopted.edit_task("Reply with JSON.", "Reply with {{ schema | length }} keys.")
    adopted("pilot slip")
    assert adopted.state() == "adopted"
    schema.write_text('{"type": "object", "maxProperties": 2}', encoding="utf-8")
    assert adopted.state() == "implemented"


def test_a_damaged_cache_is_ignored(adopted, tmp_path, monkeypatch):
    monkeypatch.setenv("GYOMU_BENCH_CACHE", str(tmp_path / "cache"))
    adopted.state()
    remembered = [path for path in (tmp_path / "cache").rglob("*") if path.is_file()]
    assert remembered
    for path in remembered:
        path.write_bytes(b'{"finger')
    assert adopted.state() == "adopted"
