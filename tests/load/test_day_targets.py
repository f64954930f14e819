"""`tasks load` on real sockets and processes, for each kind of entry. Nothing here is timed."""

import json
import sys

import pytest

from tests.cli.bench import solve
from tests.load.virtual import job
from tests.standin import Raw, Status

pytestmark = pytest.mark.slow

SCRIPT = """
import json, re, sys
number, quantity = re.findall(r"([0-9]+)、数量は([0-9]+)", json.load(sys.stdin)["document"])[0]
print(json.dumps({"number": number, "quantity": int(quantity)}))
"""


def load(bench, *jobs, code=0):
    office = json.dumps({"hours": 1, "jobs": jobs})
    (bench.root / "office.yaml").write_text(office, encoding="utf-8")
    return bench("load office.yaml --scale 1 --duration 0.5 --execute --json", code)


def counts(ran, *keys):
    return [[each[key] for key in keys] for each in ran.row["levels"][0]["jobs"]]


@pytest.mark.parametrize("kind", ["url", "litellm", "command", "http"])
def test_two_jobs_go_to_every_kind_of_entry(bench, kind):
    url = bench.server.url
    service = {"http": f"{url}/workflows/run", "body": {"text": "{{ document }}"}, "reply": "out"}
    entries = {
        "url": {},
        "litellm": {"litellm": "hosted_vllm/m", "api_base": url},
        "command": {"command": [sys.executable, "-c", SCRIPT]},
        "http": service,
    }
    bench.model("m", **entries[kind])
    if kind == "http":
        bench.server.respond = lambda call: Status(200, {"out": solve(call.body["text"])})
    assert counts(load(bench, job(8), job(4, 300)), "sent", "good") == [[4, 4], [2, 2]]


def test_a_request_that_hangs_is_given_up_on(bench, monkeypatch):
    monkeypatch.setattr("framework.load.day.sending._LEAST_GRACE_S", 0)
    hang = Raw([b":\n\n"], then="hang")
    bench.model("m", lambda item, call: hang if call.number else json.dumps(item.answer))
    assert counts(load(bench, job(8, 0.1)), "sent", "unanswered", "on_time") == [[4, 4, 0]]


def test_a_server_that_has_stopped_gives_no_finding(bench):
    down = Status(502, "Bad Gateway")
    bench.model("m", lambda item, call: down if call.number else json.dumps(item.answer))
    bench.on_probe = lambda call: down
    ran = load(bench, job(8), code=1)
    assert "The load may have killed it" in ran.err
    assert (ran.row["levels"], ran.row["complete"]) == ([], False)


def test_each_job_keeps_its_pages_while_another_s_are_rendered(bench, monkeypatch):
    monkeypatch.setattr("framework.items.paper.press._KEPT_BYTES", 0)
    bench.model("m")
    bench.server.respond = "{}"
    ran = load(bench, job(2, paper="fax"), job(2, paper="print"))
    assert counts(ran, "paper", "sent", "on_time") == [["fax", 1, 1], ["print", 1, 1]]
    assert all(call.prompt[0]["type"] == "image_url" for call in bench.server.requests)
