"""`tasks evaluate` sends what a verdict needs, and no more."""

import json
import re
import signal
import threading
from xml.etree import ElementTree

import pytest

import framework
from tests.cli.bench import TASK, WRONG, except_on, gets, right
from tests.results.test_judge import own_documents, with_situations
from tests.standin import FAULTS, Answer, Status


def judged(row):
    return row["verdict"], row["trials_correct"], row["trials"]


@pytest.mark.parametrize("at_once", [1, 8, 200])
@pytest.mark.parametrize("misses,needed", [((), 73), ((30,), 144), ((30, 72, 100), 221)])
def test_it_sends_exactly_what_meets_the_target(bench, at_once, misses, needed):
    bench.model("m", except_on(misses, WRONG))
    row = bench(f"evaluate slip --concurrency {at_once} --json").row
    assert judged(row) == ("meets", needed - len(misses), needed)
    assert sorted(bench.sent()["m"]) == list(range(needed))
    assert (row["source"], row["reused"], len(bench.probes)) == ("generated", 0, 1)
    assert bench.state() == "implemented"


def test_a_poor_model_costs_a_dozen_and_the_end_is_one_table(bench):
    bench.models(good=right, poor=gets(5))
    ran = bench("evaluate slip")
    assert {name: len(each) for name, each in bench.sent().items()} == {"good": 73, "poor": 12}
    assert re.search(r"slip +meets 73/73 \(95.0-100%\) +fails 5/12 \(", ran.out)
    assert re.search(r"slip +poor +- +- +number 5/12", ran.out)
    assert ran.out.endswith("tasks sweep slip --model good\n")
    lows = [float(low) for low in re.findall(r"correct, bounds ([\d.]+)-100%", ran.err)]
    assert len(lows) >= 4 and lows == sorted(lows) and lows[-1] == 95.0


def test_replies_on_record_are_reused_and_every_view_agrees(bench):
    bench.model("m", right)
    bench("pilot slip --items 12")
    bench.sent()
    row = bench("evaluate slip --json").row
    assert (row["reused"], bench.sent()["m"]) == (12, list(range(12, 73)))
    folders, probes = bench.folders(), len(bench.probes)
    assert bench("evaluate slip --json").row == row | {"reused": 73}
    assert (bench.sent(), bench.folders(), len(bench.probes)) == ({}, folders, probes)
    for exported in bench("export --summary --json").rows:
        assert (*judged(exported), exported["hold"]) == ("meets", 73, 73, None)
    bench("run slip -n 80")
    assert bench.sent()["m"] == [*range(12), *range(73, 80)]


def test_only_new_trials_are_sent(bench):
    with_situations(bench, 20)
    bench.model("m", right)
    ran = bench("evaluate slip --json")
    assert (*judged(ran.row), len(bench.sent()["m"])) == ("undecided", 20, 20, 20)
    assert "run out of situations" in ran.row["notes"][-1] and "--data FILE" in ran.err
    assert judged(bench("export --summary --json").row) == ("undecided", 20, 20)
    assert bench("evaluate slip --dry-run --json").row["most_requests"] == 0


def test_the_target_and_the_most_items_can_be_set(bench):
    bench.model("m", right)
    row = bench("evaluate slip --target 0.99 --max-items 100 --json").row
    assert judged(row) == ("undecided", 100, 100)
    command = re.search(r"`tasks (.*?)`", row["notes"][-1])[1]
    assert judged(bench(f"{command} --json").row) == ("meets", 371, 371)
    assert len(bench.sent()["m"]) == 371


@pytest.mark.parametrize(
    "options,message",
    [
        ("--target 95", "0.95"),
        ("--target nan", "above 0"),
        ("--max-silent 0", "above 0"),
        ("--agree m", "itself"),
        ("--agree x", "unknown model"),
        ("--gate --fresh", "replaces nothing"),
        ("--junit .", "not a file"),
    ],
)
def test_bad_options_are_refused_before_anything_is_sent(bench, options, message):
    bench.model("m", right)
    assert message in bench(f"evaluate slip {options}", 2).err
    assert not bench.asked and not bench.probes


def test_the_cost_guard_asks_and_stops_and_it_resumes(bench):
    bench.model("m", right, price={"request": 0.01})
    plan = bench("evaluate slip --dry-run --json").row
    assert (plan["requests"], plan["most_requests"]) == (73, 1000)
    assert "--execute" in bench("evaluate slip", 2).err and not bench.probes
    row = bench("evaluate slip --execute --max-cost 0.305 --concurrency 4 --json", 1).row
    assert judged(row) == ("incomplete", 29, 29) and "--max-cost" in row["incomplete"]
    assert bench("export --summary --json").row["verdict"] == "incomplete"
    assert judged(bench("evaluate slip --execute --json").row) == ("meets", 73, 73)
    assert sorted(bench.sent()["m"]) == list(range(73))


@pytest.mark.slow
def test_it_resumes_after_an_interrupt(bench):
    reached = threading.Event()

    def script(item, call):
        if item.index == 20 and not reached.is_set():
            reached.set()
            return Answer(right(item), first_token_s=30)
        return right(item)

    bench.model("m", script)
    process = bench.start("evaluate slip")
    assert reached.wait(60)
    process.send_signal(signal.SIGINT)
    assert "sends only what is missing" in process.communicate(timeout=30)[1]
    bench.sent()
    assert judged(bench("evaluate slip --json").row) == ("meets", 73, 73)
    assert bench.sent()["m"] == list(range(20, 73))


def test_an_error_counts_as_a_miss_until_it_is_asked_again(bench):
    bench.model("m", except_on([3], FAULTS["content-filter"][0]))
    row = bench("evaluate slip --max-items 100 --json", 1).row
    assert (*judged(row), row["trials_unanswered"]) == ("incomplete", 99, 99, 1)
    assert judged(bench("evaluate slip --json").row) == ("meets", 143, 143)


def test_it_gives_up_when_most_documents_are_refused(bench):
    bench.model("m", FAULTS["content-filter"][0])
    assert "most requests fail" in bench("evaluate slip --json", 1).row["incomplete"]
    assert len(bench.sent()["m"]) == 12


def test_an_endpoint_that_cannot_work_is_found_first_and_spares_the_others(bench):
    bench.models(locked=Status(401, "no key"), good=right)
    ran = bench("evaluate slip --json", 1)
    assert [row["verdict"] for row in ran.rows] == ["meets", "incomplete"]
    assert list(bench.sent()) == ["good"] and "tasks doctor --model locked" in ran.err


def test_settings_that_hide_the_answer_end_it_and_a_mended_server_is_asked_again(bench):
    bench.model("cut", Answer("{", finish_reason="length"))
    bench.model("small", except_on([40], FAULTS["overflow-vllm"][0]))
    assert [row["verdict"] for row in bench("evaluate slip --json").rows] == ["aside", "aside"]
    assert {name: len(each) for name, each in bench.sent().items()} == {"cut": 12, "small": 41}
    bench.model("small", right)
    assert judged(bench("evaluate slip -m small --json").row) == ("meets", 73, 73)


def test_one_truncated_first_reply_sets_nothing_aside(bench):
    bench.model("m", except_on([0], Answer("{", finish_reason="length")))
    assert judged(bench("evaluate slip --json").row) == ("meets", 143, 144)


def test_fresh_replaces_what_is_on_record(bench):
    bench.model("m", gets(0))
    bench("evaluate slip")
    bench.model("m", right)
    assert bench("evaluate slip --json").row["verdict"] == "fails"
    row = bench("evaluate slip --fresh --json").row
    assert (*judged(row), row["replaced_tries"]) == ("meets", 73, 73, 1)


def test_own_documents_are_not_taken_from_the_top_of_a_sorted_sheet(bench):
    own_documents(bench, range(400), range(200, 400), WRONG)
    row = bench("evaluate slip --data own.jsonl --json").row
    assert (row["verdict"], row["source"], row["trials"]) == ("fails", "own", 12)
    assert judged(bench("export --summary --private --json").row) == judged(row)
    own_documents(bench, reversed(range(400)), range(200, 400), WRONG)
    assert bench("evaluate slip --data own.jsonl --json").row == row | {"reused": 12}


def test_own_documents_that_were_not_needed_are_no_gaps(bench):
    own_documents(bench, range(400), (), WRONG)
    assert judged(bench("evaluate slip --data own.jsonl --json").row) == ("meets", 73, 73)
    assert judged(bench("export --summary --private --json").row) == ("meets", 73, 73)


def test_a_run_on_the_top_of_a_sorted_sheet_settles_nothing(bench):
    own_documents(bench, range(400), range(80, 400), WRONG)
    bench("run slip --data own.jsonl -n 80")
    assert bench("evaluate slip --data own.jsonl --json").row["verdict"] == "fails"


def test_several_jobs_share_one_check_of_the_endpoint(bench):
    bench.model("m", gets(0))
    bench.add_task(TASK.replace("id: slip", "id: other"), "other")
    assert [row["task"] for row in bench("evaluate slip other --json").rows] == ["slip", "other"]
    assert len(bench.probes) == 1


def test_a_gate_asks_anew_replaces_nothing_and_its_failure_stays_in_sight(bench):
    bench.model("m", right)
    assert "Gate passed" in bench("evaluate slip --gate").err
    bench.model("m", gets(6))
    ran = bench("evaluate slip --gate --json", 3)
    assert (*judged(ran.row), ran.row["reused"]) == ("fails", 6, 12, 0)
    assert "Gate failed: slip on m: it fails the 95% target (6/12" in ran.err
    bench.model("m", right)
    ran = bench("evaluate slip --gate")
    assert "Gates that it failed: 1" in ran.out and "100%) *" in ran.out
    assert ran.out.endswith("tasks report\n")
    row = bench("evaluate slip --json").row
    assert judged(row) == ("meets", 73, 73) and len(bench.sent()["m"]) == 73 + 12 + 73
    assert any("Gates that it failed: 1" in note and "6/12" in note for note in row["notes"])
    bench("report --lang en")
    assert "Gates that it failed: 1" in (bench.root / "portal/index.html").read_text("utf-8")


@pytest.mark.parametrize(
    "script,options,why",
    [(right, "--max-items 20", "not shown"), (Status(401, "no"), "", "HTTP 401")],
)
def test_only_meets_passes_a_gate(bench, script, options, why):
    bench.model("m", script)
    assert why in bench(f"evaluate slip --gate {options}", 3).err.splitlines()[-1]


def test_the_junit_report_has_a_case_for_each_verdict(bench):
    bench.models(good=right, poor=gets(2))
    bench.model("<down>", Status(401, "\x1b[31m</failure>\uffff"))
    bench("evaluate slip --gate --junit out/report.xml", 3)
    [suite] = ElementTree.parse(bench.root / "out/report.xml").getroot()
    assert [suite.get(key) for key in ("tests", "failures", "errors")] == ["3", "1", "1"]
    cases = {case.get("name"): case[0].tag for case in suite}
    assert cases == {"good": "system-out", "poor": "failure", "<down>": "error"}
    assert "2/12" in suite.find("*/failure").get("message")


def test_a_refused_command_leaves_no_earlier_pass_in_the_report(bench):
    bench.model("m", right)
    bench("evaluate slip --junit report.xml")
    bench("evaluate slip --junit report.xml --dry-run")
    assert ElementTree.parse(bench.root / "report.xml").getroot().get("errors") == "0"
    bench("evaluate slip --model typo --junit report.xml", 2)
    assert ElementTree.parse(bench.root / "report.xml").getroot().get("errors") == "1"


def test_a_gate_that_fails_on_silent_errors_says_so_later(bench):
    bench.model("m", right)
    bench("evaluate slip --gate --max-silent 0.01 --max-items 80", 3)
    assert "silent errors were not shown" in bench("evaluate slip --json").row["notes"][0]


def test_the_next_command_asks_for_the_same(bench):
    bench.models(a=right, b=right)
    ran = bench("evaluate slip -m a --agree b --max-silent 0.03 --max-items 80 --noise 1")
    command = ran.out.rpartition(": tasks ")[2].strip()
    assert command == "evaluate slip --model a --noise 1 --agree b --max-silent 0.03"
    assert bench(command).out.endswith("tasks sweep slip --model a --noise 1 --force\n")


def test_a_cost_limit_is_no_reason_to_see_the_doctor(bench):
    bench.model("m", right, price={"request": 1})
    ran = bench("evaluate slip --execute --max-cost 0.5", 1)
    assert ran.out.endswith("tasks evaluate slip --model m\n")


@pytest.mark.parametrize("fault", [FAULTS["content-filter"][0], Status(401, "no key")])
def test_a_second_model_that_does_not_answer_passes_nothing(bench, fault):
    bench.models(a=right, b=fault)
    bench("evaluate slip -m a")
    row = bench("evaluate slip -m a --agree b --junit report.xml --json", 1).row
    assert not row["passed"] and "b, which has to agree" in row["incomplete"]
    found = row["unchecked"]
    assert (found["accepted"], found["unanswered"], found["agree"]["cost"]) == (0, 73, 0)
    assert ElementTree.parse(bench.root / "report.xml").getroot().get("errors") == "1"


@pytest.mark.parametrize("script,options,code", [(gets(6), "--gate", 3), ("?", "", 0)])
def test_silent_errors_are_not_chased_when_nothing_can_come_of_it(bench, script, options, code):
    bench.model("m", Answer(script) if script == "?" else script)
    bench(f"evaluate slip --max-silent 0.45 {options}", code)
    assert len(bench.sent()["m"]) == 12


def test_from_python(bench):
    bench.model("m", except_on([5], WRONG))
    found = framework.evaluate(bench.task, "m", workspace=bench.root, concurrency=4, target=0.9)
    assert (found.verdict, found.passed, found.unchecked["silent_errors"]) == ("meets", True, 1)
    row = bench("evaluate slip --target 0.9 --json").row
    assert {key: getattr(found, key) for key in row} == row | {"reused": 0}
    assert json.dumps(found.fields) == json.dumps(row["fields"])
    with pytest.raises(framework.InputError, match="target must be"):
        framework.evaluate(bench.task, "m", workspace=bench.root, target="95%")
