"""The installed command at the lowest allowed dependencies. Only `make lowest` runs this file."""

import json
import subprocess
import sys
import sysconfig
import tomllib
from importlib.metadata import version
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.version import Version

import framework
from tests.standin import StandIn, Status

PROJECT = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text("utf-8"))
REQUIRED = [Requirement(each) for each in PROJECT["project"]["dependencies"]]
TASK = "order-slip-json-ja"


def tasks(*arguments):
    command = [Path(sysconfig.get_path("scripts"), "tasks"), *arguments]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", check=False)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.mark.parametrize(
    "required", [each for each in REQUIRED if not each.marker or each.marker.evaluate()], ids=str
)
def test_the_bound_itself_is_installed(required):
    """Otherwise another package rules the bound out, and it was never tested."""
    [bound] = (each.version for each in required.specifier if each.operator == ">=")
    assert Version(version(required.name)) == Version(bound)


def test_help():
    assert "pilot" in tasks("--help")
    assert "ID  [required]" in tasks("show", "--help")


def test_a_command_and_a_service(tmp_path):
    [item] = framework.make_items(framework.load_task(TASK, workspace=tmp_path), 1)
    with StandIn(Status(200, {"data": [item.answer]})) as server:
        service = {"http": f"{server.url}/workflows/run", "body": ["{{ document }}"]}
        models = {
            "service": service | {"reply": "data[0]"},
            "script": {"command": [sys.executable, "-c", f"print({json.dumps(item.answer)!r})"]},
        }
        (tmp_path / "models.yaml").write_text(json.dumps({"models": models}), encoding="utf-8")
        rows = tasks("run", TASK, "-n", "1", "--json", "--dir", tmp_path).splitlines()
    assert [json.loads(row)["correct"] for row in rows] == [1, 1]


def test_a_pilot_through_both_clients_and_its_report(tmp_path):
    made = framework.make_items(framework.load_task(TASK, workspace=tmp_path))
    items = {each.messages[-1]["content"]: each for each in made}

    def respond(call):
        item = items[call.prompt]
        return json.dumps(item.answer) if call.model == "good" or item.index < 2 else "{}"

    with StandIn(respond) as server:
        models = {
            "direct": {"url": server.url, "model": "good"},
            "routed": {"litellm": "openai/poor", "api_base": server.url},
        }
        (tmp_path / "models.yaml").write_text(json.dumps({"models": models}), encoding="utf-8")
        pilot = json.loads(tasks("pilot", TASK, "--execute", "--json", "--dir", tmp_path))
        assert server.count == 24
    counts = {each["name"]: (each["correct"], each["sent"]) for each in pilot["models"]}
    assert (pilot["state"], counts) == ("adopted", {"direct": (12, 12), "routed": (2, 12)})

    report = json.loads(tasks("report", "--json", "--dir", tmp_path))
    page = (tmp_path / f"portal/tasks/{TASK}.html").read_text("utf-8")
    assert report["left_out"] == []
    assert all(each in page for each in ("direct", "routed", "12/12", "2/12", "<svg"))
