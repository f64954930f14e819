"""A sweep's items are made again only if something that decides them has changed."""

from unittest import mock

import pytest

from framework.items import sources
from framework.items.maker import ItemMaker
from framework.load.recorded import task_sweeps
from framework.results.history import History
from framework.spec.workspace import Workspace
from tests.cli.bench import gets


@pytest.fixture
def swept(bench):
    bench.models(fair=gets(9))
    bench("sweep slip --force --concurrency 1,2 --items 8")
    return bench


def read(bench):
    """The levels that count, and whether any item had to be made to know it."""
    workspace = Workspace(bench.root)
    with mock.patch.object(ItemMaker, "item", autospec=True, side_effect=ItemMaker.item) as made:
        sweeps = task_sweeps(History(workspace), workspace.task("slip"))
    return [level for sweep in sweeps for level in sweep.levels], made.called


def test_both_ways_of_reading_give_the_same_levels(swept, monkeypatch):
    levels, remade = read(swept)
    assert (len(levels), remade) == (2, False)
    monkeypatch.setattr(sources, "_engine_digest", lambda: b"a later release")
    assert read(swept) == (levels, True)


@pytest.mark.parametrize(
    ("old", "new", "levels"),
    [
        ("id: slip", "# a comment\nid: slip", 2),
        ("お世話", "御世話", 0),
        ("Reply with JSON.", "Reply with json.", 0),
        ("seed: 7", "seed: 8", 0),
        ("seed: 7", "seed: 7\nmax_tokens: 99", 0),
    ],
)
def test_a_changed_task(swept, old, new, levels):
    swept.edit_task(old, new)
    assert len(read(swept)[0]) == levels
