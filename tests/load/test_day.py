"""`tasks load` against theory, on a virtual clock."""

import csv
import io
import json
from itertools import pairwise
from statistics import fmean, pstdev

import pytest

from framework.reply import Fault
from tests.load.virtual import Office, Server, job

pytestmark = pytest.mark.slow

BUSY = Fault("passing", "server busy", status=503)


@pytest.fixture
def office(bench, monkeypatch):
    return Office(bench, monkeypatch)


def holds(row):
    return [level["holds"] for level in row["levels"]]


def only_job(row, at=0):
    [found] = row["levels"][at]["jobs"]
    return found


@pytest.mark.parametrize(("use", "seconds"), [(0.5, 1000), (0.8, 3000)])
def test_the_mean_wait_of_one_slot_is_that_of_the_md1_formula(office, use, seconds):
    office.serve(Server())
    office.write(job(10))
    row = office.load(f"--scale {use} --duration {seconds}")
    wait = only_job(row)["latency_mean_s"] - 0.1
    assert wait == pytest.approx(0.1 * use / (2 * (1 - use)), rel=0.1)
    assert holds(row) == [True]


def test_arrivals_are_poisson_seeded_and_new(office):
    first, second = office.serve(Server(None)), office.serve(Server(None), "n")
    office.write(job(10))
    office.bench("load office.yaml --scale 2 --duration 100")
    gaps, again = ([b - a for a, b in pairwise(each.times[1:])] for each in (first, second))
    assert len(gaps) == 1999
    assert fmean(gaps) == pytest.approx(0.05, rel=0.01)
    assert pstdev(gaps) == pytest.approx(0.05, rel=0.1)
    assert gaps == pytest.approx(again, abs=1e-4)
    office.load("-m m --scale 1 --duration 20")
    office.bench("sweep slip -m m --force --concurrency 1 --items 4")
    assert len(set(first.prompts)) == len(first.prompts) > 2200


def test_a_freeze_shows_in_everything_that_was_scheduled_meanwhile(office):
    server = office.serve(Server(None, slip=0.01))
    server.frozen = (start := office.clock.time + 4, start + 2)
    office.write(job(50, deadline=0.5))
    row = office.load("--scale 1 --duration 10")
    meanwhile = [r for r in office.bench.records() if start < r["timing"]["scheduled"] < start + 2]
    assert len(meanwhile) > 80
    assert all(each["ended"] >= start + 2 - 1e-6 for each in meanwhile)
    late = sum(each["timing"]["scheduled"] < start + 1.5 for each in meanwhile)
    found = only_job(row)
    assert (found["sent"], found["correct"]) == (500, 500)
    assert 500 - found["on_time"] == pytest.approx(late, abs=2)
    assert (holds(row), found["limit"]) == ([False], "late")
    assert found["latency_p95_s"] > 1.3


@pytest.mark.parametrize(
    ("slots", "per_s", "duration", "servers"),
    [(1, 2, "", 1), (4, 100, "--duration 10", 3), (16, 0.2, "", 1), (1, 45, "--duration 30", 5)],
)
def test_the_search_finds_a_known_capacity(office, slots, per_s, duration, servers):
    office.serve(Server(slots))
    office.write(job(per_s))
    row = office.load(duration)
    capacity = 10 * slots / per_s
    assert 0.85 * capacity <= row["headroom"] <= capacity
    assert (row["servers"], row["at_least"], row["breaks_first"]) == (servers, False, "slip")


def test_the_search_weighs_a_rare_heavy_job_and_names_the_one_that_breaks(office):
    office.serve(Server(slip=0.03, batch=1))
    office.write(job(0.5, task="batch"), job(2, deadline=600))
    assert office.load()["headroom"] == pytest.approx(1 / 0.56, rel=0.15)
    office.write(job(0.5, task="batch"), job(2, deadline=1.5))
    row = office.load()
    assert (row["breaks_first"], row["servers"]) == ("slip", 2)
    assert "The first to break is slip" in row["summary"]


def test_the_wait_that_other_jobs_add_is_measured_against_the_job_alone(office):
    office.serve(Server(slip=0.03, batch=1))
    office.write(job(0.7, task="batch"), job(1, deadline=5))
    batch, slip = office.load("--scale 1 --duration 400")["levels"][0]["jobs"]
    assert slip["alone_p50_s"] == pytest.approx(0.03)
    assert slip["added_wait_s"] == pytest.approx(slip["latency_mean_s"] - 0.03, abs=0.002)
    assert slip["added_wait_s"] > 0.6
    assert batch["alone_p50_s"] >= 1
    batch, slip = office.load("--scale 3 --duration 100")["levels"][0]["jobs"]
    assert batch["added_wait_s"] is None  # its wait is its own
    assert slip["added_wait_s"] > 20


def test_a_long_deadline_does_not_hide_an_overload(office):
    office.serve(Server())
    office.write(job(10))
    row = office.load("--scale 1.3,0.7,4 --duration 20")
    assert [level["scale"] for level in row["levels"]] == [0.7, 1.3, 4]
    assert holds(row) == [True, False, False]
    assert (row["headroom"], row["servers"]) == (0.7, 2)
    over = only_job(row, 2)
    assert (over["on_time"], over["limit"]) == (800, "queue")
    assert over["good_per_hour"] == pytest.approx(36_000, rel=0.02)  # not the 144,000 that came


@pytest.mark.parametrize(
    ("slots", "seconds", "per_s"), [(128, 20, 7.04), (64, 20, 1), (16, 10, 1.76)]
)
def test_the_search_gives_a_slow_server_with_many_slots_time(office, slots, seconds, per_s):
    office.serve(Server(slots, slip=seconds))
    office.write(job(per_s))
    capacity = slots / seconds / per_s
    assert 0.85 * capacity <= office.load()["headroom"] <= capacity


def test_a_tenth_too_much_on_many_slots_does_not_hold_or_raise_the_rate(office):
    office.serve(Server(16, slip=10))
    office.write(job(1.76))
    brief, default = office.load("--scale 1 --duration 114"), office.load("--scale 1")
    assert (holds(brief), holds(default)) == ([None], [False])
    assert default["levels"][0]["duration_s"] >= 500
    assert max(only_job(row)["good_per_hour"] for row in (brief, default)) <= 5760 * 1.02


def test_a_lowest_level_that_cannot_be_told_runs_longer(office):
    office.serve(Server(None, lambda server: BUSY if len(server.prompts) % 40 == 0 else None))
    office.write(job(5))
    most = office.bench("load office.yaml --scale 1 --dry-run --json").row["most_requests"]
    row = office.load("--scale 1")
    assert (holds(row), row["levels"][0]["duration_s"] > 40) == ([True], True)
    assert len(office.servers["m"].prompts) <= most


def test_a_fast_wrong_answer_is_not_good(office):
    office.serve(Server(None, lambda server: "wrong" if len(server.prompts) % 2 else None))
    office.write(job(10))
    row = office.load("--scale 1 --duration 20")
    found = only_job(row)
    assert [found[key] for key in ("sent", "on_time", "correct", "good")] == [200, 200, 100, 100]
    assert found["good_per_hour"] == 18_000
    assert "below its target of 95%" in row["notes"][0]


def test_a_level_that_is_less_accurate_does_not_hold(office):
    office.serve(Server(None, lambda server: "wrong" if server.in_flight > 6 else None))
    office.write(job(10))
    row = office.load("--scale 1,6 --duration 10")
    assert (holds(row), only_job(row, 1)["limit"]) == ([True, False], "accuracy")
    assert "its accuracy fell" in row["summary"]


@pytest.mark.parametrize(
    ("failure", "key", "limit"), [(BUSY, "errors", "errors"), ("hang", "unanswered", "late")]
)
def test_errors_and_unanswered_requests_count_against_it(office, failure, key, limit):
    office.serve(Server(None, lambda server: failure if len(server.prompts) % 5 == 0 else None))
    office.write(job(10, deadline=2))
    start = office.clock.time
    found = only_job(office.load("--scale 1 --duration 20"))
    assert [found[name] for name in ("sent", "on_time", "good", key)] == [200, 160, 160, 40]
    assert found["limit"] == limit
    assert (found["latency_p95_s"] > 20) == (failure == "hang")
    assert office.clock.time - start < 45


def test_too_few_arrivals_decide_nothing(office):
    office.serve(Server())
    office.write(job(5), job(0.001, task="batch"))
    office.servers["m"].seconds["batch"] = 0.1
    row = office.load("--scale 1 --duration 40")
    assert (holds(row), row["headroom"], row["servers"]) == ([None], None, None)
    assert [each["sent"] for each in row["levels"][0]["jobs"]] == [200, 0]
    assert "too few arrivals to tell: batch had 0 of 0" in row["notes"][0]


def test_a_level_that_ends_before_the_server_fills_decides_nothing(office):
    office.serve(Server(100, slip=20))
    office.write(job(9))  # nearly twice what it can do
    assert holds(office.load("--scale 1 --duration 10")) == [None]


def test_a_deadline_that_is_missed_even_alone_ends_the_search(office):
    office.serve(Server(8, slip=2))
    office.write(job(1, deadline=1))
    row = office.load()
    assert (holds(row), row["servers"]) == ([False], None)
    assert any("More servers would not help" in note for note in row["notes"])


@pytest.mark.parametrize(("deadline", "expected"), [(0.5, None), (600, True)])
def test_a_stall_of_the_client_voids_only_a_level_that_it_would_decide(office, deadline, expected):
    def stall(server):
        office.clock.time += 3 * (len(server.prompts) == 100)

    office.serve(Server(None, stall, slip=0.01))
    office.write(job(20, deadline))
    row = office.load("--scale 1 --duration 15")
    assert (holds(row), row["levels"][0]["void"]) == ([expected], expected is None)
    assert only_job(row)["latency_p95_s"] > 1.5  # from the scheduled time
    assert only_job(row)["client_late_p99_s"] > 2.5


def test_an_interrupted_test_is_taken_up_and_a_finished_one_is_measured_anew(office):
    denied = Fault("lasting", "no quota", status=429)
    server = office.serve(
        Server(None, lambda server: denied if len(server.prompts) > 150 else None)
    )
    office.write(job(10))
    row = office.load("--scale 1,2 --duration 10", code=1)
    assert (row["complete"], row["headroom"], holds(row)) == (False, None, [True])
    assert {each["standing"] for each in office.bench("runs --json").rows} == {"unfinished"}
    server = office.serve(Server(None))
    row = office.load("--scale 1,2 --duration 10")
    assert (len(server.prompts), row["headroom"], row["at_least"]) == (201, 2, True)
    office.load("--scale 1,2 --duration 10")
    assert len(server.prompts) == 201 + 302
    standings = [each["standing"] for each in office.bench("runs --json").rows]
    assert standings == ["replaced", "unfinished", "replaced", "current", "current"]


def test_the_dry_run_gives_the_duration_and_the_exact_requests(office):
    server = office.serve(Server(None, slip=0.1, batch=0.1))
    office.write(job(2), job(0.5, task="batch"))
    assert (
        "scale 1 for 400 s, scale 2 for 200 s"
        in office.bench("load office.yaml --scale 1,2 --dry-run").out
    )
    rows = office.bench("load office.yaml --scale 1,2 --dry-run --json").rows
    assert (rows[0]["duration_s"], server.prompts) == (400, [])
    office.load("--scale 1,2")
    assert sum(row["requests"] for row in rows) == len(server.prompts)
    most = sum(n["most_requests"] for n in office.bench("load office.yaml --dry-run --json").rows)
    assert most > 9 * 30 * 500


def test_the_cost_limit_counts_what_all_jobs_have_in_flight(office):
    server = office.serve(Server(None, slip=5, batch=5), price={"request": 0.01})
    office.write(job(10), job(10, task="batch"))
    assert "--execute" in office.bench("load office.yaml --scale 1", 2).err
    ran = office.bench("load office.yaml --scale 1 --execute --max-cost 0.505", 1)
    assert "Stopped at --max-cost" in ran.err
    assert len(server.prompts) == 50


def test_own_documents_are_sent_once_unless_they_may_be_reused(office):
    server, root = office.serve(Server(None)), office.bench.root
    rows = (
        {"document": f"伝票番号は{n}、数量は1です。", "answer": {"number": str(n), "quantity": 1}}
        for n in range(1000, 1150)
    )
    (root / "own.jsonl").write_text("\n".join(map(json.dumps, rows)), encoding="utf-8")
    office.write(job(5, data="own.jsonl"), job(5, 3, data="own.jsonl"))
    assert "need 244 documents" in office.bench("load office.yaml --scale 1 --duration 20", 2).err
    office.load("--scale 1 --duration 5")
    assert len(set(server.prompts)) == len(server.prompts) == 94
    row = office.load("--scale 1 --duration 20 --reuse")
    assert [each["good"] for each in row["levels"][0]["jobs"]] == [100, 100]
    assert len(set(server.prompts)) == 150
    assert "--reuse" in row["notes"][-1]
    assert not list(root.glob("runs/*/records.jsonl"))  # they are private


def test_its_replies_are_exported_and_removed_whole_but_give_no_verdict(office):
    office.serve(Server(slip=0.1, batch=0.1))
    office.write(job(2), job(2, task="batch"))
    slip = office.load("--scale 2 --duration 25")["levels"][0]["jobs"][0]
    rows = list(csv.DictReader(io.StringIO(office.bench("export slip").out.lstrip("\ufeff"))))
    timed = [float(row["latency_s"]) for row in rows if row["phase"] == "timed"]
    assert {(row["kind"], row["scale"]) for row in rows} == {("load", "2.0")}
    assert fmean(timed) == pytest.approx(slip["latency_mean_s"], abs=1e-5)
    assert office.bench("evaluate slip --json").row["reused"] == 0
    office.bench(f"runs remove {office.bench.folders()[0].name}")
    assert [row["kind"] for row in office.bench("runs --json").rows] == ["evaluate"]
