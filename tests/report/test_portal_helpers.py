"""The portal is the same however many processes write it, and whatever becomes of them."""

import multiprocessing
import os
import shutil

import pytest

from framework.report.portal import site
from framework.report.portal.helpers import process_count
from framework.report.portal.site import _read
from tests.report.portal_support import measured, tasks

pytestmark = pytest.mark.slow


def build(root, out):
    result = tasks(root, "report", "--private", "--out", out)
    return result.stderr, {path.relative_to(out): path.read_bytes() for path in out.rglob("*.html")}


@pytest.fixture
def root(tmp_path_factory, tmp_path):
    root = shutil.copytree(measured(tmp_path_factory.getbasetemp()), tmp_path / "copy")
    for name in ("broken-1", "broken-2", "broken-3"):
        (root / "tasks" / f"{name}.yaml").write_text(f"id: {name}\ntitle: [", encoding="utf-8")
    return root


def read_only_in_a_helper(*arguments):
    assert multiprocessing.parent_process()
    return _read(*arguments)


def die_in_a_helper(*arguments):
    if multiprocessing.parent_process():
        os._exit(1)
    return _read(*arguments)


@pytest.mark.parametrize("read", [read_only_in_a_helper, die_in_a_helper])
def test_helpers_change_no_page_and_no_warning(read, root, tmp_path, monkeypatch):
    alone = build(root, tmp_path / "alone")
    monkeypatch.setattr(site, "process_count", lambda _: 3)
    monkeypatch.setattr(site, "_read", read)
    assert build(root, tmp_path / "shared") == alone
    assert "broken-2.yaml" in alone[0] and not multiprocessing.active_children()


def test_a_few_tasks_start_no_process():
    assert process_count(0) == process_count(15) == 1
