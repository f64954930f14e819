"""The archive's format: what is written reads back, now and in every later release."""

import json
import shutil
from pathlib import Path

import pytest

from framework.archive.format import Record, Timing, parse_record, record_line
from framework.items.dataset import generated
from framework.load.day.recorded import latest_day, office_jobs
from framework.load.recorded import task_sweeps
from framework.reply import Fault, Reply
from framework.results.history import History
from framework.results.result import Condition
from framework.spec.office import read_office
from framework.spec.workspace import Workspace
from tests.cli.bench import REPOSITORY
from tests.items.own_support import HEADER, slip, write_csv

FIXTURE = REPOSITORY / "tests/fixtures/archive-v1"


@pytest.fixture
def old(bench):
    shutil.copytree(FIXTURE, bench.root, dirs_exist_ok=True)
    return bench


def test_format_1_gives_the_same_catalog(old):
    old("catalog")
    assert (
        "| adopted | good 12/12 (75.8-100%)<br>poor 4/10 (16.8-68.7%), 2 empty, 2 truncated "
        "| good: 2 (27,479 an hour, p95 limit 0.45 s) |"
    ) in (old.root / "catalog.md").read_text(encoding="utf-8")


def test_format_1_gives_the_same_run_and_resumes(old):
    old.model("good", model="scripted-good", params={"temperature": 0})
    assert old("run fixed-slip -n 16 --dry-run --json").row["requests"] == 1
    row = old("run fixed-slip -n 15 --json").row
    assert (row["sent"], row["correct"], row["mean_output_tokens"]) == (
        15,
        14,
        pytest.approx(12, 0.05),
    )
    assert old.server.count == 0


def assert_keeps(given, released):
    """A later release may add keys."""
    if isinstance(released, dict):
        for key, value in released.items():
            assert_keeps(given[key], value)
    elif isinstance(released, list):
        for ours, theirs in zip(given, released, strict=True):
            assert_keeps(ours, theirs)
    else:
        assert given == (pytest.approx(released) if isinstance(released, float) else released)


@pytest.mark.parametrize(
    ("name", "command"),
    [
        ("list", "list"),
        ("run", "run fixed-slip -n 15 -m good"),
        ("compare", "compare fixed-slip -m good -m poor"),
        ("replies", "export"),
        ("summary", "export --summary"),
        ("levels", "export --levels"),
    ],
)
def test_format_1_gives_what_the_first_release_printed(old, name, command):
    (old.root / "tasks/slip.yaml").unlink()
    old.model("good", model="scripted-good", params={"temperature": 0})
    released = (FIXTURE / f"figures/{name}.jsonl").read_text("utf-8").splitlines()
    assert_keeps(old(f"{command} --json").rows, list(map(json.loads, released)))


def test_keys_of_a_later_release_are_ignored_at_every_depth(old):
    def widened(value):
        is_ours = isinstance(value, dict) and value.keys() & {"phase", "sweep", "task", "reply"}
        return (
            {key: widened(each) for key, each in value.items()} | {"later": 1} if is_ours else value
        )

    before = old("export --levels --json").rows
    for path in old.root.glob("runs/*/*.json*"):
        texts = path.read_bytes().splitlines() if path.suffix == ".jsonl" else [path.read_bytes()]
        path.write_text("".join(json.dumps(widened(json.loads(each))) + "\n" for each in texts))
    assert (old("export --levels --json").rows, len(before)) == (before, 3)
    record = Record(0, "", 0, None, Reply(0, 1, fault=Fault("lasting", "x")))
    assert parse_record(record_line(record).replace(b'"kind"', b'"later": 1, "kind"')) == record


def test_format_1_gives_the_same_sweep():
    workspace = Workspace(FIXTURE)
    [sweep] = task_sweeps(History(workspace), workspace.task("fixed-slip"))
    assert (sweep.finding.capacity, sweep.finding.knee, sweep.finding.limit) == (2, 2, "latency")
    found = [
        (each.correct, each.latency_p50_s, each.latency_p95_s, round(each.correct_per_hour))
        for each in sweep.levels
    ]
    assert found == [
        pytest.approx((5, 0.261252, 0.262614, 11527), abs=1e-6),
        pytest.approx((6, 0.261362, 0.261730, 27479), abs=1e-6),
        pytest.approx((6, 0.521435, 0.522278, 27579), abs=1e-6),
    ]


@pytest.mark.parametrize("command", ["list", "catalog", "pilot fixed-slip --dry-run"])
def test_a_newer_format_is_refused_by_name(old, command):
    old("list")
    folder = old.folders()[0]
    newer = json.dumps({"format_version": 2, "shape": "unknown"})
    (folder / "manifest.json").write_text(newer, encoding="utf-8")
    refusal = old(command, 2).err
    assert all(words in refusal for words in (folder.name, "format 2", "Upgrade"))


@pytest.mark.parametrize("text", ["請求\n書", "a\u2028b\x85c\r", "\\\ud83d", "\0", None])
def test_any_reply_is_one_line_and_reads_back(text):
    reply = Reply(
        1.5, 2.5, text, text, "stop", {"prompt_tokens": 3}, 2, 2.25, Fault("passing", "x")
    )
    record = Record(3, "abc", 10, {"a": [1.5, None]}, reply, Timing("timed", 0.1, 0.2))
    line = record_line(record)
    assert len(line.decode("utf-8").splitlines()) == 1
    assert parse_record(line) == record


@pytest.mark.parametrize(
    ("settings", "stored"),
    [
        ({"structured": True}, "4e6fd0c01722ac3969fa0e4b9fe1e256"),
        (
            {"examples": 2, "prompts": {"slip": {"system": "{{ schema }}"}}},
            "e896d83ceb96cd641c5d020b78cc5a79",
        ),
        ({"command": ["cat"]}, "be70e9c31ecef84a30badb48effb5f54"),
        (
            {"http": "http://127.0.0.1/run?a=b", "body": ["{{ messages }}"], "reply": "a"},
            "69e40bd9fc27f571f3549ee5a872c97e",
        ),
    ],
)
def test_a_setup_keeps_the_hash_that_its_records_hold(bench, settings, stored):
    bench.model("m", **settings)
    history = History(Workspace(bench.root))
    condition = Condition("run", history.listed["m"], generated(bench.task))
    assert condition.fingerprint(condition.dataset.item(0)) == stored


def test_a_load_test_opens_with_its_figures(bench):
    shutil.copytree(FIXTURE.with_name("archive-load"), bench.root, dirs_exist_ok=True)
    workspace = Workspace(bench.root)
    history, office = History(workspace), read_office(Path("office.yaml"), workspace)
    day = latest_day(history, history.listed["m"], office_jobs(office, workspace))
    [level] = day.levels
    assert [(n.sent, n.on_time, n.good, n.errors, n.limit) for n in level.jobs] == [
        (8, 6, 6, 0, None),
        (4, 3, 2, 1, None),
    ]
    assert [n.latency_p50_s for n in level.jobs] == pytest.approx([0.118, 1.0], abs=0.001)
    assert [row["standing"] for row in bench("runs --json").rows] == ["current"] * 2


def test_own_documents_open_in_both_layouts_and_are_not_sent_again(bench):
    shutil.copytree(FIXTURE.with_name("archive-own"), bench.root, dirs_exist_ok=True)
    bench.model("a")
    keys = ("data", "scored_fields", "correct", "sent", "verdict")
    assert [
        [row[key] for key in keys] for row in bench("export --summary --private --json").rows
    ] == [
        ["copied.csv", None, 2, 3, "undecided"],
        ["in/answers.csv", ["number"], 1, 2, "undecided"],
    ]
    misses = [(row["document"], row["id"]) for row in bench("export --misses --json").rows]
    assert misses == [(slip(2)[0], None), ("b.png", "A-2")]
    write_csv(bench.root / "copied.csv", [HEADER, *map(slip, range(3))])
    assert (bench("run slip --data copied.csv --json").row["correct"], bench.server.count) == (2, 0)
