"""A count beyond framework/limits.py is refused at once, wherever it is given."""

import json

import pytest

import framework
from framework import limits

HUGE = 1_000_000_000


@pytest.fixture
def used(bench):
    """With replies on record, what is missing has to be worked out item by item."""
    bench.model("m")
    bench("run slip -n 1")
    bench("pilot slip --items 1")
    bench.sent()
    return bench


@pytest.mark.parametrize(
    ("command", "limit"),
    [
        (f"run slip -n {HUGE}", limits.ITEMS),
        (f"run slip -n 1 --repeat {HUGE}", limits.RUN_REPEATS),
        (f"pilot slip --items {HUGE}", limits.ITEMS),
        (f"sweep slip --force --items {HUGE}", limits.ITEMS),
        (f"generate slip -n {HUGE}", limits.ITEMS),
        (f"check slip -n {HUGE}", limits.ITEMS),
        (f"show slip --item {HUGE}", limits.INDEX),
        ("score slip replies.jsonl", limits.INDEX),
        ("run slip -n 1000000 --repeat 1000", limits.REQUESTS),
        ("run slip -n 1000000 --repeat 6 --noise 0,1,2,3 --dry-run", limits.REQUESTS),
        (
            f"sweep slip --force --items 1000000 --concurrency {','.join(map(str, range(1, 30)))}",
            limits.REQUESTS,
        ),
    ],
)
def test_options(used, command, limit):
    (used.root / "replies.jsonl").write_text(json.dumps({"index": HUGE, "reply": ""}))
    assert str(limit) in used(command, 2).err.replace(",", "")
    assert (used.sent(), len(used.folders())) == ({}, 2)


def test_a_million_items_are_allowed(used):
    assert used("run slip -n 1000000 --dry-run --json").row["requests"] == 999_999
    assert used("pilot slip --items 1000000 --dry-run --json").row["requests"] == 999_999


@pytest.mark.parametrize(
    "thresholds",
    [{"items": limits.ITEMS + 1}, {"follow_up": limits.ITEMS + 1}, {"ceiling": 0.999999999}],
)
def test_thresholds(used, thresholds):
    used.thresholds = thresholds
    used.save()
    refusal = used("pilot slip", 2).err.replace(",", "")
    assert "models.yaml:" in refusal and str(limits.ITEMS) in refusal


def test_a_tasks_size(used):
    used.edit_task("seed: 7", f"seed: 7\nsize: {limits.ITEMS}")
    path = used.task.file.path
    text = path.read_text("utf-8").replace(str(limits.ITEMS), str(limits.ITEMS + 1))
    path.write_text(text, encoding="utf-8")
    assert "'size'" in used("run slip", 2).err


def test_the_python_interface(used):
    task, workspace = used.task, used.root
    for call in (
        lambda: framework.make_items(task, HUGE),
        lambda: framework.run(task, "m", 10**5000, workspace=workspace),
        lambda: framework.run(task, "m", 1, concurrency=HUGE, workspace=workspace),
    ):
        with pytest.raises(framework.InputError, match="at most"):
            call()
