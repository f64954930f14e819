"""Runs the worked examples of docs/setups.md, with stand-ins at the page's addresses."""

import json
import re
import sys
from pathlib import Path

import pytest

from framework.items.maker import item_maker
from tests.standin import Status

pytestmark = pytest.mark.slow

PAGE = (Path(__file__).parent.parent / "docs/setups.md").read_text("utf-8")
TASK = "payee-account-json-ja"


def follow(bench, heading):
    """Write the section's files, run its commands, and return what each printed."""
    bench.use_bundled(TASK)
    section = PAGE.partition(f"\n## {heading}\n")[2].partition("\n## ")[0]
    for text, name in re.findall(r"```\w+\n(# ([\w/]+\.\w+).*?)```", section, re.DOTALL):
        text = re.sub(r"http://127.0.0.1:\d+/v1", bench.server.url, text)
        (bench.root / name).parent.mkdir(exist_ok=True)
        (bench.root / name).write_text(text.replace("python3", sys.executable), encoding="utf-8")
    return [bench(line).out for line in re.findall(r"^tasks (.*)", section, re.MULTILINE)]


def knowing(bench):
    """A function from a text to the answer of the item in it."""
    bench.use_bundled(TASK)
    items = list(map(item_maker(bench.task).item, range(100)))
    return lambda text: next((each.answer for each in items if each.document in text), None)


def test_a_production_prompt_against_the_stock_one(bench):
    answer = knowing(bench)

    def respond(call):
        is_production = "<通知>" in call.prompt and len(call.messages) == 8
        return json.dumps(
            answer(call.prompt) if is_production and call.body["response_format"] else {}
        )

    bench.server.respond = respond
    shown, ran, compared = follow(bench, "Your prompt against the stock one")
    assert "<通知>" in shown and '"response_format"' in shown
    assert re.search(r"qwen-prod +100/100 .* meets", ran)
    assert "qwen-prod is better than qwen" in compared


def test_a_script_as_a_baseline(bench):
    checked, ran = follow(bench, "A script as a baseline")
    assert "It has the form of an answer" in checked
    assert re.search(r"rules +[1-9]\d?/40 .* fails", ran)


def test_a_service(bench, monkeypatch):
    answer = knowing(bench)

    def respond(call):
        assert call.headers["Authorization"] == "Bearer app-123"
        assert (call.body["response_mode"], call.body["user"]) == ("blocking", "bench")
        outputs = {"result": json.dumps(answer(call.body["inputs"]["text"]))}
        return Status(200, {"data": {"status": "succeeded", "outputs": outputs, "error": None}})

    monkeypatch.setenv("DIFY_KEY", "app-123")
    bench.server.respond = respond
    assert re.search(r"workflow +20/20", follow(bench, "A service")[1])
    for data, said in (
        ({"status": "failed", "error": "node 2"}, "node 2"),
        ({"status": "stopped"}, "stopped"),
    ):
        bench.server.respond = Status(200, {"data": data | {"outputs": {"result": "{}"}}})
        assert f"reports an error: {said}" in bench(f"run {TASK} -n 21 --execute", 1).err
        bench.server.respond = respond
        bench(f"run {TASK} -n 20 --execute --fresh")
