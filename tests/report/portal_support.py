"""A small workspace measured through the stand-in, and a browser to read its portal."""

import json
import os
import re
import shutil
import tempfile
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from unittest import mock

import pytest
from typer.testing import CliRunner

from framework.cli.app import app
from framework.spec import bundled
from tests.standin import Answer, StandIn, Status, error

MARKUP = "<img src=x onerror=alert(1)></script>$\\x$"
ODD_NAME = f"=社内/{MARKUP}"
SECRETS = ("url-pass-123", "query-key-456", "header-key-789", "about-pass-012")
CELLS = "all => all.map(td => [td.dataset.label, td.firstElementChild.dataset.verdict])"
OWN_TEXT = "社外秘の注文"

TASK = """\
id: {id}
title: {title}
title_en: {id} job
about: {{ja: 注文を読み取ります。, en: Reads an order.}}
family: {family}
use: {use}
input: {input}
output: json-small
difficulty: None.
traps: {{urgent: {{ja: 至急と書かれている, en: It is marked urgent}}, short: 一文だけ}}
generator:
  draw:
    number: "{{{{ integer(100000, 999999) }}}}"
    urgent: "{{{{ deal([true, false]) }}}}"
  document: "いつもお世話になっております。注文番号{{{{ number }}}}をお願いします。"
  answer: {{number: "{{{{ number }}}}", name: 山田商店}}
  tags: {{urgent: "{{{{ urgent }}}}", short: true}}
prompt: {{system: {id}, user: "{{{{ document }}}}"}}
schema: {{type: object}}
scoring: json
"""
TASKS = {
    "orders": ("注文の読み取り", "extraction", "decision", "short"),
    "easy": ("メールの転記", "extraction", "decision", "medium"),
    "hard": ("難しい照合", "matching", "decision", "short"),
    "untried": ("未着手の分類", "classification", "decision", "long"),
    "sums": ("検算", "aggregation", "reference", "short"),
}


def respond(call):
    task, number = call.messages[0]["content"], int(re.search(r"\d{6}", call.prompt)[0])
    right = json.dumps({"number": number, "name": "山田商店"}, ensure_ascii=False)
    if call.model == "down":
        return Status(401, error("Incorrect API key"))
    if call.model == "mute":
        return ""
    if task == "easy" or (task == "orders" and call.model == "good"):
        return Answer(right, first_token_s=0.03)
    if call.model == "odd":
        return f"=1+1 {MARKUP}"
    return right.replace("商店", "商会")


@contextmanager
def only_own_tasks():
    """The bundled tasks change often and take time, and these tests are not about them."""
    with mock.patch.object(bundled, "TASKS", Path(tempfile.gettempdir(), "no-bundled-tasks")):
        yield


def tasks(root, *arguments, status=0):
    with only_own_tasks():
        result = CliRunner().invoke(
            app, [*map(str, arguments), "--dir", str(root)], catch_exceptions=False
        )
    assert result.exit_code == status, result.output
    return result


def write_tasks(root):
    (root / "tasks").mkdir(parents=True)
    for name, (title, family, use, length) in TASKS.items():
        text = TASK.format(id=name, title=title, family=family, use=use, input=length)
        (root / "tasks" / f"{name}.yaml").write_text(text, encoding="utf-8")


@cache
def measured(base):
    """Made once for all test modules. Copy it before changing it."""
    root = base / "portal-workspace"
    write_tasks(root)
    with StandIn(respond, slots=2) as server:
        names = {"good": "good", "weak": "weak", ODD_NAME: "odd", "mute": "mute", "down": "down"}
        models = {name: {"url": server.url, "model": served} for name, served in names.items()}
        models["good"] |= {
            "url": server.url.replace("//", f"//me:{SECRETS[0]}@") + f"?key={SECRETS[1]}",
            "params": {"temperature": 0.25, "extra_headers": {"X-Api-Key": SECRETS[2]}},
            "reasoning_effort": "low",
            "about": f"one GPU, see https://me:{SECRETS[3]}@wiki.invalid/gpu",
        }
        text = json.dumps({"models": models}, ensure_ascii=False)
        (root / "models.yaml").write_text(text, encoding="utf-8")
        own = {"document": f"{OWN_TEXT} 123456", "answer": {"number": 123456, "name": "山田商店"}}
        (root / "own.jsonl").write_text(json.dumps(own), encoding="utf-8")
        two = ("-m", "good", "-m", "weak")
        tasks(root, "pilot", "orders", status=1)
        tasks(root, "pilot", "easy", "hard", "sums", *two)
        tasks(root, "run", "orders", "-m", "good", "-n", 80, "--concurrency", 2)
        tasks(root, "run", "orders", "-m", "weak", "-n", 6, "--noise", "0,1")
        tasks(root, "run", "orders", "-m", "weak", "--data", root / "own.jsonl")
        tasks(root, "sweep", "orders", *two, "--concurrency", "1,2,8", "--items", 12)
        tasks(root, "sweep", "easy", "-m", "good", "--concurrency", 1, "--items", 4, "--force")
    return root


@contextmanager
def chromium():
    path = shutil.which(os.environ.get("CHROMIUM") or "chromium") or shutil.which(
        "chromium-browser"
    )
    if path is None:
        reason = "no Chromium: install it, or set CHROMIUM to a browser's path"
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
    from playwright.sync_api import sync_playwright

    quiet = ("gpu", "quic", "background-networking", "component-update", "sync")
    flags = ["--no-first-run", *(f"--disable-{name}" for name in quiet)]
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=flags)
        yield browser
        browser.close()
