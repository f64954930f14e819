from collections import Counter

import pytest

from framework.archive.store import Run
from framework.results import history
from tests.cli.bench import gets


@pytest.fixture
def reads(bench, monkeypatch):
    """How often each folder's records are read, once there is a pilot, a run and a sweep."""
    bench.models(good=gets(12), poor=gets(2))
    for command in ("pilot slip", "run slip -n 14", "sweep slip --concurrency 1 --items 4"):
        bench(command)
    counts, records = Counter(), Run.records
    monkeypatch.setattr(Run, "records", lambda run: counts.update([run.folder]) or records(run))
    return counts


@pytest.mark.parametrize("command", ["pilot slip", "run slip -n 14", "export", "catalog"])
def test_a_command_reads_each_folder_once(bench, reads, command):
    bench(command)
    assert set(reads.values()) == {1}


def test_records_too_large_to_keep_give_the_same_figures(bench, reads, monkeypatch):
    kept = bench("export --summary --json").rows
    reads.clear()
    monkeypatch.setattr(history, "_CACHED_BYTES", 0)
    assert (bench("export --summary --json").rows, min(reads.values()) > 1) == (kept, True)
