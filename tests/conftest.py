import os
import tempfile

import pytest

_CACHE = "GYOMU_BENCH_CACHE"
_USERS_CACHE = os.environ.get(_CACHE, "")


def pytest_configure(config):
    config.scratch_cache = tempfile.TemporaryDirectory(prefix="gyomu-bench-cache-")
    config.add_cleanup(config.scratch_cache.cleanup)


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    """Only real models use the real cache. A hook, so that it comes before every fixture."""
    os.environ.pop("GYOMU_BENCH_LANG", None)
    embedded = item.get_closest_marker("embedded")
    os.environ[_CACHE] = _USERS_CACHE if embedded else item.config.scratch_cache.name


@pytest.fixture
def bench(tmp_path, monkeypatch, capsys):
    """A workspace with one tiny task and a stand-in server; see tests/cli/bench.py."""
    from framework.spec import bundled
    from framework.targets import retry
    from tests.cli.bench import Bench
    from tests.standin import StandIn

    async def no_wait(seconds):
        pass

    monkeypatch.setattr(retry, "sleep", no_wait)
    monkeypatch.setattr("framework.report.terminal._language", "en")  # and again afterwards
    monkeypatch.setattr(bundled, "TASKS", tmp_path / "no-bundled-tasks")
    with StandIn() as server:
        yield Bench(tmp_path / "workspace", server, monkeypatch, capsys)
