import json

import pytest

from framework.authoring import freeze
from framework.spec import bundled
from tests.items.small_tasks import command, write, write_task

GENERATOR = 'banks: {b: [甲, 乙]}\ndocument: "{{ b[0] }}{{ digits(5) }}"\nanswer: 1'


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    """Stands in for the checkout, with one bundled task."""
    path = write_task(tmp_path / "checkout", GENERATOR, id="shipped")
    monkeypatch.setattr(bundled, "TASKS", path.parent)
    return path.parent.parent


@pytest.fixture
def moved(capsys):
    def check(root):
        status, out, _ = command(capsys, "freeze", "--check", "--json", "--dir", root)
        rows = [row for row in map(json.loads, out.splitlines()) if not row["ok"]]
        assert status == bool(rows)
        return {row["task"]: row["state"] for row in rows}

    return check


def test_in_the_checkout(checkout, capsys, moved, monkeypatch):
    assert moved(checkout) == {"shipped": "new", "(word lists)": "new"}
    assert not (checkout / "tasks/frozen.json").exists()
    assert command(capsys, "freeze", "--dir", checkout)[0] == 0
    write_task(checkout, f"{GENERATOR}  # a comment", id="shipped", title="改題")
    assert moved(checkout) == {}
    write_task(checkout, GENERATOR.replace("乙", "丙"), id="shipped")  # in no item
    assert moved(checkout) == {"shipped": "changed"}
    (checkout / "tasks/shipped.yaml").unlink()
    monkeypatch.setattr(
        freeze, "read_text", lambda path: path.read_text("utf-8").replace("佐藤", "左藤")
    )
    assert moved(checkout) == {"shipped": "gone", "(word lists)": "changed"}


def test_in_a_workspace(checkout, tmp_path, capsys, moved):
    command(capsys, "freeze", "--dir", checkout)
    shipped_pins = (checkout / "tasks/frozen.json").read_bytes()
    assert moved(tmp_path) == {}
    write_task(tmp_path, GENERATOR)
    assert moved(tmp_path) == {"t": "new"}
    command(capsys, "freeze", "--dir", tmp_path)
    assert moved(tmp_path) == {}
    write_task(tmp_path, GENERATOR, seed=2)
    assert moved(tmp_path) == {"t": "changed"}
    assert (checkout / "tasks/frozen.json").read_bytes() == shipped_pins


def test_a_broken_task_keeps_its_pin_and_stops_no_other(checkout, tmp_path, capsys, moved):
    write_task(tmp_path, GENERATOR)
    command(capsys, "freeze", "--dir", tmp_path)
    write_task(tmp_path, GENERATOR.replace("digits", "digts"))
    write_task(tmp_path, GENERATOR, id="u")
    assert moved(tmp_path) == {"t": "broken", "u": "new"}
    assert command(capsys, "freeze", "--dir", tmp_path)[0] == 2
    write_task(tmp_path, GENERATOR)
    assert moved(tmp_path) == {}


def test_damaged_pins(checkout, capsys):
    write(checkout / "tasks/frozen.json", "<<<<<<< HEAD")
    status, _, errors = command(capsys, "freeze", "--check", "--dir", checkout)
    assert (status, "digests" in errors) == (2, True)


def test_named_tasks_leave_the_other_pins_alone(checkout, tmp_path, capsys, moved, monkeypatch):
    def run(*arguments):
        return command(capsys, "freeze", *arguments, "--dir", tmp_path)

    command(capsys, "freeze", "--dir", checkout)
    write_task(tmp_path, GENERATOR)
    write_task(tmp_path, GENERATOR, id="u")
    assert run("t")[0] == 0
    assert moved(tmp_path) == {"u": "new"}
    run("u")
    write_task(tmp_path, GENERATOR, seed=2)
    write_task(tmp_path, GENERATOR, seed=2, id="u")
    monkeypatch.setattr(freeze, "word_list_digest", lambda: "another")
    status, out, errors = run("t", "--check")
    assert (status, out.split(), "`tasks freeze t`" in errors) == (1, ["changed", "t"], True)
    assert (run("t", "typo")[0], run("t", "--check")[0]) == (2, 1)
    assert (run("t")[0], run("t", "--check")[0]) == (0, 0)
    assert moved(tmp_path) == {"u": "changed", "(word lists)": "changed"}
    write_task(tmp_path, GENERATOR, seed=2, family="none")
    (tmp_path / "tasks/u.yaml").unlink()
    assert run("t", "u")[0] == 2
    write_task(tmp_path, GENERATOR, seed=2)
    assert moved(tmp_path) == {"(word lists)": "changed"}
