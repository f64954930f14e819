import json

import pytest

from framework.authoring.audit import audit
from framework.authoring.scaffold import init_workspace, new_task
from framework.errors import InputError
from framework.items.maker import item_maker
from framework.spec import bundled
from framework.spec.workspace import Workspace
from tests.items.small_tasks import command, write, write_task


def test_init_lays_out_a_workspace_that_loads(tmp_path):
    root = tmp_path / "新しい" / "評価"
    made = {path.relative_to(root).as_posix() for path in init_workspace(root)}
    assert {"tasks", "generators", "runs", "models.yaml", "schemas/task.schema.json"} <= made
    assert list(Workspace(root).models) == ["smollm2-135m", "smollm2-360m"]
    assert init_workspace(root) == []


def test_init_overwrites_nothing(tmp_path):
    names = ("models.yml", ".gitignore", "schemas/task.schema.json")
    own = [write(tmp_path / name, "mine") for name in names]
    init_workspace(tmp_path)
    assert [path.read_text(encoding="utf-8") for path in own] == ["mine"] * 3
    assert not (tmp_path / "models.yaml").exists()


def test_init_on_a_file(tmp_path):
    with pytest.raises(InputError, match="tasks: a file stands where a folder is needed"):
        init_workspace(write(tmp_path / "tasks", "x").parent)


@pytest.mark.parametrize(
    ("task_id", "kind", "source"),
    [
        ("入金", "json", None),
        ("2025", "label", None),
        ("null", "text", None),
        ("mine", None, "order-slip-json-ja"),
    ],
)
@pytest.mark.slow
def test_a_new_task_passes_the_audit(tmp_path, task_id, kind, source):
    new_task(Workspace(tmp_path), task_id, kind, source)
    task = Workspace(tmp_path).task(task_id)
    assert (task.scoring, audit(task)) == (kind or "json", [])


@pytest.mark.parametrize("function", ["generate", "t"])
def test_from_copies_every_file_that_the_task_owns(tmp_path, monkeypatch, function):
    source, root = tmp_path / "source", tmp_path / "mine"
    generator = """
        python: t
        banks:
          bank: banks/t.yaml
          other:
            'banks/t.yaml'
        document: "{{ pick(bank.lines) }}"
        answer: {order: "{{ order }}"}
    """
    write_task(source, generator, schema="t.json")
    write(source / "tasks/banks/t.yaml", 'lines: ["注文番号は{{ order }}です。"]')
    write(source / "schemas/t.json", '{"required": ["order"]}')
    code = f"def {function}(draws):\n    return {{'order': draws.stream('o').digits(9)}}"
    write(source / "generators/t.py", code)
    monkeypatch.setattr(bundled, "TASKS", source / "tasks")
    root.mkdir()
    made = new_task(Workspace(root), "my-copy", None, "t")
    assert [path.relative_to(root).as_posix() for path in made] == [
        "tasks/my-copy.yaml",
        "tasks/banks/my-copy.yaml",
        "tasks/banks/my-copy-other.yaml",
        "schemas/my-copy-answer.json",
        "generators/my_copy.py",
    ]
    source.rename(tmp_path / "gone")
    task = Workspace(root).task("my-copy")
    assert audit(task, 24) == []
    assert item_maker(task).item(0).document.startswith("注文番号は")


@pytest.mark.parametrize(
    ("arguments", "problem"),
    [
        (("t", None, None), "already a task 't'"),
        (("order-slip-json-ja", None, None), "already a task"),
        (("../up", None, None), "cannot be an id"),
        (("u", "lable", None), "Did you mean 'label'"),
        (("u", "json", "t"), "not both"),
        (("u", None, "absent"), "unknown task"),
    ],
)
def test_new_refuses_and_writes_nothing(tmp_path, arguments, problem):
    own = write(tmp_path / "tasks" / "t.yaml", "mine")
    with pytest.raises(InputError, match=problem):
        new_task(Workspace(tmp_path), *arguments)
    assert list(tmp_path.rglob("*.*")) == [own]
    assert own.read_text(encoding="utf-8") == "mine"


def test_parts_shows_a_real_sample_of_everything(capsys):
    status, out, _ = command(capsys, "parts", "--json")
    entries = {(e["kind"], e["name"]): e for e in map(json.loads, out.splitlines())}
    assert status == 0
    assert [name for name, e in entries.items() if not (e["description"] and e["sample"])] == []
    assert sum(entry["kind"] == "part" for entry in entries.values()) == 12
    assert entries["filter", "yen"]["sample"] == "12,000円"
    assert entries["helper", "integer"]["usage"] == "integer(low, high, step=1)"
