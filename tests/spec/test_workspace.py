import pytest

from framework.errors import InputError
from framework.spec import bundled
from framework.spec.workspace import Workspace
from tests.items.small_tasks import write, write_task

GENERATOR = "document: x\nanswer: 1"


@pytest.fixture
def root(tmp_path, monkeypatch):
    monkeypatch.setattr(bundled, "TASKS", write_task(tmp_path, GENERATOR, id="shipped").parent)
    folder = tmp_path / "経理部 評価"
    folder.mkdir()
    return folder


def test_bundled_tasks_and_default_models_are_visible(root):
    workspace = Workspace(root)
    assert list(workspace.task_files) == ["shipped"]
    assert list(workspace.models) == ["smollm2-135m", "smollm2-360m", "smollm2-1.7b"]
    with pytest.raises(InputError, match="Did you mean 'smollm2-360m'"):
        workspace.select_models(["smolm2-360m"])


def test_a_workspace_task_wins_whatever_its_file_is_called(root):
    path = write_task(root, GENERATOR, id="shipped", title="自社版")
    path.with_name("請求.YML").write_bytes(path.read_text(encoding="utf-8").encode("cp932"))
    path.unlink()
    write(root / "models.yml", "models: {own: {litellm: a/b}}")
    assert Workspace(root).task("shipped").title == "自社版"
    assert list(Workspace(root).models) == ["own"]


def test_a_broken_task_stays_apart(root):
    write(root / "tasks" / "x.yaml", "id: broken\ntitle：x")
    (root / "tasks" / "binary.yaml").write_bytes(b"\0")
    write(root / "tasks" / "._x.yaml", "left by a file manager")
    tasks, broken = Workspace(root).tasks()
    assert [task.id for task in tasks] == ["shipped"]
    assert {name: error.place.line for name, error in broken.items()} == {
        "binary": None,
        "broken": 2,
    }


def test_a_bank_beside_its_task_is_no_task(root):
    write_task(root, f"banks: {{bank: 文例.yaml}}\n{GENERATOR}")
    write(root / "tasks" / "文例.yaml", "openings: [a]")
    write(root / "tasks" / "no-id.yaml", "title: x")
    assert list(Workspace(root).task_files) == ["shipped", "no-id", "t"]


def test_two_files_with_one_id(root):
    path = write_task(root, GENERATOR)
    write(path.with_name("t - コピー.yaml"), path.read_text(encoding="utf-8"))
    with pytest.raises(InputError, match=r"t.yaml: the id 't' is also used by .*コピー"):
        Workspace(root).task("t")


@pytest.mark.parametrize(
    ("file", "asked", "advice"),
    [
        ("tasks/mine.yaml", "shiped", "Did you mean 'shipped'?"),
        ("tasks/mine.yaml", "mine", "has the id 'invoice'"),
        ("tasks/mine.yaml.txt", "mine", "mine.yaml.txt is not read"),
        ("mine.yaml", "mine", "file in tasks/"),
    ],
)
def test_an_unknown_task_gets_advice(root, file, asked, advice):
    write(root / file, "id: invoice")
    with pytest.raises(InputError, match="unknown task") as caught:
        Workspace(root).task(asked)
    assert advice in caught.value.fix
