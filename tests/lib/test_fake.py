import json
import subprocess
import sys
from datetime import datetime
from unittest import mock

import pytest
from faker.providers.job.ja_JP import Provider as Jobs

from framework.errors import InputError
from framework.items.sources import source_digest
from generators._lib.fake import fake, load_faker
from generators._lib.stream import Stream
from tests.items.small_tasks import command, maker_of, write_task

JOB = """
draw: {job: "{{ fake('job') }}"}
document: "職業は{{ job }}です。"
answer: {job: "{{ job }}"}
"""


def test_a_value_follows_from_the_item_alone(tmp_path):
    maker = maker_of(tmp_path, JOB)
    jobs = [maker.item(index).answer["job"] for index in range(20)]
    assert [maker.item(index).answer["job"] for index in reversed(range(20))] == jobs[::-1]
    assert len(set(jobs)) > 10 and set(jobs) <= set(Jobs.jobs)


def test_arguments_reach_the_provider():
    assert fake(Stream("a"), "lexify", "?-?", letters="甲") == "甲-甲"
    assert type(fake(Stream("a"), "latitude")) is float


def test_no_provider_reads_the_clock_or_unseeded_randomness():
    clocks = []

    def watch(frame, event, called):
        if event == "c_call" and called.__name__ in ("now", "today", "time", "urandom"):
            clocks.append(called.__name__)

    names = sorted(load_faker()[1])
    with mock.patch("random.random", side_effect=AssertionError):
        sys.setprofile(watch)
        try:
            first = [fake(Stream(name), name) for name in names]
            datetime.now()  # the watcher does see a clock
        finally:
            sys.setprofile(None)
    assert (clocks, len(names) > 100) == (["now"], True)
    assert [fake(Stream(name), name) for name in names] == first


@pytest.mark.parametrize(
    ("name", "words"), [("jobb", "Did you mean 'job'"), ("date_of_birth", r"with date\(\)")]
)
def test_an_unknown_provider_is_refused_with_its_line(tmp_path, name, words):
    with pytest.raises(InputError, match=rf"t\.yaml:2: .*{words}"):
        maker_of(tmp_path, JOB.replace("'job'", f"'{name}'")).item(0)


def test_a_release_that_moves_an_item_is_noticed(tmp_path, capsys, monkeypatch):
    write_task(tmp_path, JOB)
    assert command(capsys, "freeze", "t", "--dir", tmp_path)[0] == 0
    monkeypatch.setattr(Jobs, "jobs", ["新しい職業", *Jobs.jobs])
    status, out, _ = command(capsys, "freeze", "t", "--check", "--json", "--dir", tmp_path)
    assert (status, json.loads(out)["state"]) == (1, "changed")
    assert source_digest(maker_of(tmp_path, JOB).task) is None  # so a sweep's items are made again


def test_faker_is_loaded_only_when_it_is_used():
    code = (
        "import sys, framework; framework.make_items(framework.load_task('order-slip-json-ja'), 1);"
        "sys.exit('faker' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
