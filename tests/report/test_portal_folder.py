from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from framework.errors import InputError
from framework.report.portal.folder import LEDGER, replace_site

FIRST = {"index.html": "1", "tasks/old.html": "1", "models/m.html": "1"}
SECOND = {"index.html": "2", "tasks/new.html": "2"}


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != LEDGER)
    return {path.relative_to(folder).as_posix(): path.read_text("utf-8") for path in files}


@pytest.mark.parametrize("standing_inside", [False, True])
def test_stale_pages_go_and_other_files_stay(tmp_path, monkeypatch, standing_inside):
    (out := tmp_path / "site").mkdir()
    if standing_inside:
        monkeypatch.chdir(out)
    replace_site(out, FIRST)
    theirs = {"CNAME": "a", "tasks/notes.html": "b", ".git/HEAD": "c", ".drafts/a.md": "d"}
    for name, text in theirs.items():
        (out / name).parent.mkdir(exist_ok=True)
        (out / name).write_text(text, encoding="utf-8")
    replace_site(out, SECOND)
    assert contents(Path.cwd() if standing_inside else out) == SECOND | theirs
    assert list(tmp_path.iterdir()) == [out] and not (out / "models").exists()


def test_what_is_not_a_portal_is_refused(tmp_path):
    (tmp_path / "index.html").write_text("mine", encoding="utf-8")
    with pytest.raises(InputError, match="not empty and is not a portal"):
        replace_site(tmp_path, FIRST)
    with pytest.raises(InputError, match="a file, not a folder"):
        replace_site(tmp_path / "index.html", FIRST)
    assert contents(tmp_path) == {"index.html": "mine"}


def test_a_page_never_overwrites_another_file(tmp_path):
    replace_site(out := tmp_path / "site", FIRST)
    (out / "tasks/new.html").write_text("mine", encoding="utf-8")
    with pytest.raises(InputError, match="not the portal's"):
        replace_site(out, SECOND)
    assert contents(out) == FIRST | {"tasks/new.html": "mine"}


def test_a_failed_write_leaves_the_old_site(tmp_path):
    replace_site(out := tmp_path / "site", FIRST)
    with pytest.raises(OSError):
        replace_site(out, SECOND | {"tasks/new.html/impossible": ""})
    assert contents(out) == FIRST and list(tmp_path.iterdir()) == [out]


def test_builds_at_once_leave_one_whole_site(tmp_path):
    sites = [{"index.html": str(n), f"tasks/{n}.html": str(n)} for n in range(6)]
    with ThreadPoolExecutor(6) as pool:
        list(pool.map(replace_site, [tmp_path / "site"] * 6, sites))
    assert contents(tmp_path / "site") in sites and len(list(tmp_path.iterdir())) == 1
