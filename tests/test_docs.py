"""The manual says what the product does."""

import re
from pathlib import Path

import pytest
from typer.main import get_command

from framework.authoring.pages import generated_pages
from framework.cli.app import app
from framework.spec.models import read_models
from framework.spec.workspace import Workspace

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", ROOT / "README.ja.md", *sorted((ROOT / "docs").glob("*.md"))]


@pytest.mark.slow
def test_the_generated_pages_are_current():
    for name, text in generated_pages(Workspace(ROOT)).items():
        assert (ROOT / name).read_text("utf-8") == text, f"{name} is out of date: run `make docs`"


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.DOTALL)
    for path, anchor in re.findall(r"\]\((?!https?:)([\w./-]*)(?:#([\w-]+))?\)", prose):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"


def test_every_command_is_listed_and_every_listed_option_exists():
    rows = dict(
        re.findall(r"^\| `(\w+)(.*?)` \|", (ROOT / "docs/commands.md").read_text("utf-8"), re.M)
    )
    for name, command in get_command(app).commands.items():
        options = {option for parameter in command.params for option in parameter.opts}
        assert set(re.findall(r"--[\w-]+", rows[name])) <= options, name


def test_the_models_of_the_readme_load(tmp_path):
    [text] = re.findall(r"```yaml\n(.*?)```", PAGES[0].read_text("utf-8"), re.DOTALL)
    (tmp_path / "models.yaml").write_text(text, encoding="utf-8")
    models = read_models(tmp_path / "models.yaml").models
    assert [model.kind for model in models.values()] == ["url", "url", "litellm"]


def test_pages_that_the_code_names_exist():
    folders = ("framework", "generators", "schemas", "tasks")
    files = (path for name in folders for path in (ROOT / name).rglob("*.*"))
    texts = (path.read_text("utf-8") for path in files if path.suffix != ".pyc")
    named = {page for text in texts for page in re.findall(r"docs/[\w-]+\.md", text)}
    assert named and [page for page in named if not (ROOT / page).exists()] == []
