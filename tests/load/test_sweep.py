import time
from dataclasses import replace

import pytest

from framework.items.maker import item_maker
from framework.load import level as levels
from tests.cli.bench import WRONG, except_on, gets, right
from tests.standin import FAULTS, Answer, StandIn

pytestmark = pytest.mark.slow

BUSY, DENIED = FAULTS["queue-full"][0], FAULTS["unauthorized"][0]


@pytest.fixture(autouse=True)
def no_doubt_from_a_busy_machine(monkeypatch):
    """A pause of this process must not add items. The simulation tests uneven replies."""
    for module in ("level", "rounds"):
        monkeypatch.setattr(f"framework.load.{module}.JITTER_S", 60)


def slowly(script, seconds=0.05):
    def respond(item, call):
        reply = script(item, call)
        return Answer(reply, first_token_s=seconds) if isinstance(reply, str) else reply

    return respond


def under_load(most, reply):
    return slowly(lambda item, call: reply if call.in_flight > most else right(item), 0.03)


def sweep(bench, options, code=0):
    return bench(f"sweep slip --force --json {options}", code).row


def column(row, key):
    return [level[key] for level in row["levels"]]


def test_eight_slots_give_a_knee_of_eight(bench):
    with StandIn(bench.server.respond, slots=8) as server:
        bench.model("a", slowly(right, 0.6), url=server.url)
        row = sweep(bench, "--concurrency 4,8,16 --items 16")
    assert (row["knee"], row["capacity"], row["at_least"], server.peak) == (8, 16, True, 16)
    assert any("the server is queueing" in note for note in row["notes"])
    assert any("too few requests" in note for note in row["notes"])
    assert column(row, "sent") == column(row, "correct") == [16, 16, 16]
    for level, most in zip(row["levels"], [24_000, 48_000, 48_000], strict=True):
        assert 0.6 <= level["ttft_p50_s"] <= level["latency_p50_s"] <= level["latency_p95_s"]
        assert most / 2 < level["correct_per_hour"] < most * 1.1


def test_accuracy_falling_under_load_lowers_the_capacity_and_a_collapse_ends_the_climb(bench):
    bench.model("a", under_load(2, WRONG))
    row = sweep(bench, "--concurrency 1,2,16,32 --items 16")
    assert (row["capacity"], row["at_least"], row["limit"]) == (2, False, "accuracy")
    assert column(row, "concurrency") == [1, 2, 16]
    assert "Level 16 collapsed, so 32 was not tried." in row["notes"]


def test_errors_lower_the_capacity_and_are_never_retried(bench):
    bench.model("a", under_load(2, BUSY))
    row = sweep(bench, "--concurrency 2,16 --items 16")
    assert (row["capacity"], row["limit"], column(row, "sent")) == (2, "errors", [16, 16])
    assert column(row, "wrong") == [0, 0]
    sent = bench.sent()["a"]
    assert len(sent) == len(set(sent))


def test_no_capacity_if_the_lowest_level_is_too_slow(bench):
    bench.model("a", slowly(right))
    row = sweep(bench, "--concurrency 1,2 --items 3 --max-latency 0.04")
    assert (row["capacity"], row["at_least"], row["limit"]) == (None, False, "latency")


def test_no_prompt_is_sent_twice_even_if_the_task_repeats_itself(bench):
    bench.edit_task("digits(8)", "digits(1)")
    bench.model("a", gets(11))
    bench("pilot slip")
    piloted = {call.prompt for call in bench.server.requests}
    for _ in range(2):
        assert column(sweep(bench, "--concurrency 1,4"), "sent") == [40, 40]
    prompts = [call.prompt for call in bench.server.requests[12:]]
    assert len(set(prompts) - piloted) == len(prompts) >= 2 * (41 + 44)


def test_a_task_with_too_few_items_is_refused(bench):
    bench.edit_task("digits(8)", "'1'", "integer(1, 99)", "integer(1, 9)")
    bench.model("a")
    assert "too few different items" in bench("sweep slip --force", 2).err
    assert bench.sent() == {}


@pytest.fixture
def interrupted(bench):
    """Level 1 is whole (a warm-up and ten items); level 2 is not."""
    bench.model("a", lambda item, call: DENIED if call.number == 16 else right(item))
    row = sweep(bench, "--concurrency 1,2 --items 10", code=1)
    assert (column(row, "concurrency"), row["complete"]) == ([1], False)
    return row


def test_an_interrupted_level_is_repeated_whole(bench, interrupted):
    before = bench.sent()["a"]
    bench("catalog")
    assert "at least" not in (bench.root / "catalog.md").read_text(encoding="utf-8")
    row = sweep(bench, "--concurrency 1,2 --items 10")
    assert (row["levels"][0], column(row, "sent")) == (interrupted["levels"][0], [10, 10])
    again = bench.sent()["a"]
    assert 12 <= len(again) <= 15
    assert min(again) > max(before)


def test_but_not_beside_levels_from_another_server(bench, interrupted):
    with StandIn(bench.server.respond) as other:
        bench.model("a", url=other.url)
        sweep(bench, "--concurrency 1,2 --items 10")
    assert other.count >= 23


def test_only_adopted_decision_tasks_are_swept_unforced(bench):
    bench.models(a=right, b=gets(2))
    assert "no decision-class task is adopted" in bench("sweep", 2).err
    refusal = bench("sweep slip", 2).err
    assert all(word in refusal for word in ("implemented", "tasks pilot slip", "--force"))
    assert bench.sent() == {}
    bench("pilot slip")
    bench.model("unpiloted")
    rows = bench("sweep --json --concurrency 1 --items 4").rows
    assert [(row["model"], row["forced"]) for row in rows] == [("a", False), ("b", False)]
    bench.edit_task("use: decision", "use: reference")
    assert "class reference" in bench("sweep slip", 2).err
    assert "--force" in bench("sweep slip -m a --force --concurrency 1 --items 4").out


def test_a_model_that_meets_the_target_needs_no_force(bench):
    bench.models(a=right, b=gets(6))
    bench("run slip -n 80")
    row = bench("sweep slip --json --concurrency 1 --items 4").row
    assert (row["model"], row["forced"]) == ("a", False)
    assert "b: fails" in bench("sweep slip -m b", 2).err


def test_nor_does_a_ceiling(bench):
    bench.models(a=right, b=right)
    assert bench("pilot slip --json").row["state"] == "rejected"
    assert len(bench("sweep slip --json --concurrency 1 --items 4").rows) == 2


def test_a_stray_error_is_confirmed_on_new_items_and_the_dry_run_covers_them(bench):
    bench.model("a", lambda item, call: BUSY if call.number == 60 else right(item))
    planned = sweep(bench, "--concurrency 1,2 --dry-run")
    row = sweep(bench, "--concurrency 1,2")
    assert (row["capacity"], column(row, "sent"), column(row, "errors")) == (2, [40, 120], [0, 1])
    assert planned["requests"] < bench.server.count < planned["most_requests"]
    assert len(set(sent := bench.sent()["a"])) == len(sent)
    stored = bench("export --levels --json").rows
    assert [{key: each[key] for key in row["levels"][0]} for each in stored] == row["levels"]


def test_with_a_given_number_of_items_a_doubt_is_only_marked(bench):
    bench.model("a", lambda item, call: BUSY if call.number == 9 else right(item))
    row = sweep(bench, "--concurrency 1 --items 40")
    assert (row["capacity"], column(row, "sent"), column(row, "in_doubt")) == (1, [40], ["errors"])
    bench("catalog"), bench("report --lang en")
    assert "in doubt" in (bench.root / "catalog.md").read_text("utf-8")
    assert 'data-show="doubt">in doubt' in (bench.root / "portal/index.html").read_text("utf-8")


@pytest.mark.parametrize("failure", [BUSY, FAULTS["hung-up"][0], FAULTS["unknown-model"][0]])
@pytest.mark.parametrize(("after", "words"), [(5, "no finding"), (14, "load may have killed")])
def test_a_server_that_stops_leaves_the_earlier_sweep_standing(bench, failure, after, words):
    bench.model("a")
    options = "sweep slip --force --concurrency 1,4 --items 10"
    bench(options)
    good, last = bench("export --levels --json").rows, bench.server.count + after
    bench.model("a", lambda item, call: failure if call.number >= last else right(item))
    bench.on_probe = lambda call: failure
    ran = bench(options, 1)
    assert (words in ran.err, "apacity is" in ran.out, "No capacity" in ran.out) == (
        True,
        False,
        False,
    )
    assert bench("export --levels --json").rows == good


def test_dropped_requests_are_not_taken_for_closed_connections(bench):
    def respond(item, call):
        is_dropped = call.number > 41 and call.number % 10 == 0
        return FAULTS["hung-up"][0] if is_dropped else right(item)

    bench.model("a", respond)
    row = sweep(bench, "--concurrency 1,4")
    assert (row["capacity"], row["limit"]) == (1, "errors")
    assert 0 < row["levels"][1]["reconnects"] <= 4


def test_filtered_documents_do_not_decide_the_capacity(bench):
    refused = FAULTS["prompt-filter"][0]
    bench.model("a", lambda item, call: refused if item.index % 10 == 0 else right(item))
    row = sweep(bench, "--concurrency 1,2")
    assert (row["capacity"], column(row, "filtered")) == (2, [4, 4])


@pytest.mark.parametrize("fault", ["rate-limit", "overflow-vllm"])
def test_a_level_that_a_quota_or_the_settings_decide_is_no_finding(bench, fault):
    bench.model("a", FAULTS[fault][0])
    assert sweep(bench, "--concurrency 1,2", code=1)["levels"] == []


def test_a_silent_cut_is_flagged(bench):
    bench.edit_task("です。", "です。{{ '以上。' * (300 + 10 * quantity) }}")
    bench.model("a", Answer(WRONG, window=800))
    row = sweep(bench, "--concurrency 1,2 --items 8")
    assert (row["capacity"], column(row, "errors"), column(row, "wrong")) == (None, [8], [0])
    assert any("context length" in note for note in row["notes"])


def test_the_warm_up_is_not_measured(bench):
    bench.model("a", except_on({73}, WRONG))
    assert column(sweep(bench, "--concurrency 1 --items 4"), "correct") == [4]
    assert bench.sent()["a"] == [73, 74, 75, 76, 77]


def test_a_lagging_litellm_client_is_named(bench, monkeypatch):
    monkeypatch.setattr(levels, "BUSY_CPU", 0.01)  # a loaded machine gives no process a whole core
    bench.model("a", litellm="hosted_vllm/a", api_base=bench.server.url)
    row = sweep(bench, "--concurrency 8 --items 24 --execute")
    assert column(row, "correct") == [24]
    assert any("The LiteLLM client lagged at 8" in note for note in row["notes"])


def test_reasoning_comes_before_the_first_answer_token(bench):
    thinking = Answer("", "hmm." * 10, token_s=0.02)
    bench.model("a", lambda item, call: replace(thinking, text=right(item)))
    [level] = sweep(bench, "--concurrency 2 --items 2")["levels"]
    assert level["ttft_p50_s"] < level["first_answer_p50_s"] >= 0.2


def test_one_stale_level_makes_the_whole_sweep_stale(bench):
    bench.model("a")
    sweep(bench, "--concurrency 1,2,4 --items 4")
    first = bench.asked[0][1]
    number = item_maker(bench.task).item(first).answer["number"]
    bench.edit_task("です。", f"です{{{{ '!' if number == '{number}' else '。' }}}}")
    assert bench("export --levels --json").rows == []
    row = sweep(bench, "--concurrency 1,2,4 --items 4")
    assert (column(row, "concurrency"), row["capacity"]) == ([1, 2, 4], 4)


def test_a_corrected_price_applies_to_a_recorded_sweep(bench):
    bench.model("a", price={"input": 100, "output": 100})
    [cost] = column(sweep(bench, "--concurrency 1 --items 4 --execute"), "cost_per_correct")
    bench.model("a", price={"input": 1, "output": 1})
    assert bench("export --levels --json").row["cost_per_correct"] == pytest.approx(cost / 100)


def test_the_load_holds_until_a_long_timed_reply_has_ended(bench):
    def respond(item, call):
        return Answer(right(item), first_token_s=1.0 if call.number == 3 else 0.1)

    bench.model("a", respond)
    [level] = sweep(bench, "--concurrency 2 --items 2")["levels"]
    [slow] = [each for each in bench.records() if each["ended"] - each["started"] >= 1]
    assert max(each["ended"] for each in bench.records() if each != slow) > slow["ended"] - 0.2
    assert level["drained"] == 0
    first = bench.sent()["a"]
    bench.model("twin", slowly(right))
    sweep(bench, "--concurrency 2 --items 2 -m twin")
    assert min(bench.sent()["twin"]) > max(first)


def test_a_reply_that_outlasts_the_longest_cool_down_is_marked(bench):
    bench.model("a", lambda item, call: Answer(right(item), first_token_s=3 * (item.index == 76)))
    row = sweep(bench, "--concurrency 2 --items 2")
    assert (column(row, "drained"), bench.server.count) == ([1], 2 + 2 + 25)
    assert any("outlasted the load" in note for note in row["notes"])
    bench("report --lang en")
    assert 'data-show="drained">load fell' in (bench.root / "portal/index.html").read_text("utf-8")


def test_a_lasting_fault_on_the_last_timed_request_is_not_the_servers_capacity(bench):
    bench.model("a", except_on({77}, DENIED))
    assert sweep(bench, "--concurrency 1 --items 4", code=1)["levels"] == []
    row = sweep(bench, "--concurrency 1 --items 4")
    assert (row["capacity"], column(row, "errors")) == (1, [0])


def test_a_level_killed_while_warm_ups_hang_does_not_pass(bench):
    bench.model("a", lambda item, call: Answer(right(item), first_token_s=60 * (item.index == 73)))
    with bench.start("sweep slip --force --concurrency 2 --items 4") as process:
        while process.poll() is None and len(bench.records()) < 5:
            time.sleep(0.05)
        process.kill()
    assert sum(each["timing"]["phase"] == "timed" for each in bench.records()) == 4
    assert bench("export --levels --json").rows == []


def test_a_server_that_refuses_the_excess_keeps_its_throughput(bench):
    busy_until = [0.0] * 2

    def respond(item, call):
        if min(busy_until) > time.monotonic():
            return BUSY
        busy_until[busy_until.index(min(busy_until))] = time.monotonic() + 0.3
        return Answer(right(item), first_token_s=0.3)

    bench.model("a", respond)
    row = sweep(bench, "--concurrency 2,4 --items 12")
    assert (row["capacity"], row["limit"]) == (2, "errors")
    assert 12_000 < column(row, "correct_per_hour")[1] < 36_000  # the server does 24,000


def test_throughput_that_falls_is_not_called_flat(bench):
    bench.model("a", lambda item, call: Answer(right(item), first_token_s=0.11 * call.in_flight**2))
    [note] = [n for n in sweep(bench, "--concurrency 1,3 --items 3")["notes"] if "queueing" in n]
    assert "throughput falls" in note


def test_each_variant_and_noise_level_has_a_sweep_of_its_own(bench):
    bench.edit_task(
        "scoring: json", "scoring: json\nvariants: {plain: {}, terse: {prompt: {system: JSON}}}"
    )
    bench.model(
        "m", lambda item, call: WRONG if call.messages[0]["content"] == "JSON" else right(item)
    )
    rows = bench("sweep slip --force --concurrency 1 --items 3 --variant all --noise 3 --json").rows
    found = [(row["variant"], row["noise"], row["levels"][0]["correct"]) for row in rows]
    assert found == [("plain", 3, 3), ("terse", 3, 0)]
    assert [
        (r["variant"], r["noise"], r["correct"]) for r in bench("export --levels --json").rows
    ] == found
    bench("catalog")
    assert "(terse, noise 3, " in (bench.root / "catalog.md").read_text("utf-8")
    bench("report --lang en")
    page = (bench.root / "portal/tasks/slip.html").read_text("utf-8")
    assert "m, terse, noise 3" in page and 'data-show="capacity"' not in page
