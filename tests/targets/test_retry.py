import asyncio

import pytest

from framework.reply import Request
from framework.spec.models import Model
from framework.targets.faults import retry_after
from framework.targets.retry import send_with_retries
from framework.targets.setup import Setup
from tests.standin import FAULTS, StandIn, Status

BUSY = Status(503, "busy")


@pytest.fixture
def run(monkeypatch):
    """Plays the scripts in turn; gives the reply, the waits and what was said."""
    waits, notes = [], []

    async def sleep(seconds):
        waits.append(seconds)

    async def go(url):
        async with Setup(Model("m", "url", "m", url=url)).connect() as client:
            request = Request([{"role": "user", "content": "x"}], 9)
            return await send_with_retries(client, request, notes.append)

    def play(*scripts):
        with StandIn(lambda call: scripts[call.number]) as server:
            reply = asyncio.run(go(server.url))
        assert server.count == len(scripts)
        return reply, waits, notes

    monkeypatch.setattr("framework.targets.retry.sleep", sleep)
    return play


def test_passing_faults_are_retried_visibly(run):
    reply, waits, notes = run(BUSY, FAULTS["abort"][0], "OK")
    assert (reply.text, reply.fault, waits) == ("OK", None, [0.5, 1.0])
    assert notes[0] == "Trying again in 0.5 s (attempt 2 of 4). HTTP 503: busy"


def test_attempts_run_out(run):
    reply, waits, _ = run(*[BUSY] * 4)
    assert (reply.fault.kind, waits) == ("passing", [0.5, 1.0, 2.0])


@pytest.mark.parametrize("name", ["quota", "overflow-vllm", "content-filter"])
def test_other_faults_are_not_retried(run, name):
    reply, waits, _ = run(FAULTS[name][0])
    assert (reply.fault.kind, waits) == (FAULTS[name][1], [])


def test_retry_after_is_honoured(run):
    assert run(Status(429, "", {"Retry-After": "7"}), "OK")[1] == [7.0]


def test_a_very_long_wait_stops_the_run(run):
    reply, waits, notes = run(Status(429, "", {"Retry-After": "3600"}))
    assert (reply.fault.kind, waits) == ("lasting", [])
    assert "60 minutes" in notes[0]


@pytest.mark.parametrize(
    ("headers", "seconds"),
    [
        ({"Retry-After": "2.5"}, 2.5),
        ({"retry-after-ms": "250", "Retry-After": "1"}, 0.25),
        ({"Retry-After": "Thu, 01 Jan 1970 00:17:10 GMT"}, 30),
        ({"Retry-After": "Thu, 01 Jan 1970 00:00:10 GMT"}, 0),
        ({"Retry-After": "nan"}, None),
        ({"Retry-After": "soon"}, None),
        ({}, None),
    ],
)
def test_forms_of_retry_after(headers, seconds, monkeypatch):
    monkeypatch.setattr("time.time", lambda: 1000.0)
    assert retry_after(headers) == seconds
