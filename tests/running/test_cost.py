import io
from dataclasses import replace

import pytest

from tests.cli.bench import gets, right
from tests.standin import Answer

PRICE = {"input": 10, "output": 100}


def costing_a_cent(item, call):
    return Answer(right(item), usage={"prompt_tokens": 100, "completion_tokens": 90})


@pytest.mark.parametrize(
    "command,requests",
    [("pilot slip", 12), ("run slip -n 30", 30), ("sweep slip --force --concurrency 1", 41)],
)
def test_a_dry_run_sends_nothing_and_unknown_is_not_zero(bench, command, requests):
    bench.model("paid", price=PRICE)
    bench.model("unpriced")
    paid, unpriced = bench(f"{command} --dry-run --json").rows
    assert (paid["requests"], unpriced["requests"], unpriced["cost"]) == (requests, requests, None)
    cost = (10 * paid["prompt_tokens"] + 100 * paid["output_tokens"]) / 1e6
    assert 0 < paid["cost"] == pytest.approx(cost)
    assert "unknown" in bench(f"{command} --dry-run").out
    assert (bench.server.count, bench.folders()) == (0, [])


@pytest.mark.parametrize("command", ["pilot slip", "run slip -n 3", "sweep slip --force", "doctor"])
@pytest.mark.parametrize("way", ["price", "litellm"])
def test_nothing_that_may_cost_is_sent_unasked(bench, command, way):
    hosted = {"litellm": "hosted_vllm/a", "api_base": bench.server.url}
    bench.model("a", **({"price": PRICE} if way == "price" else hosted))
    ran = bench(f"{command} --json", 2)
    assert ("--execute" in ran.err, ran.out, bench.server.count) == (True, "", 0)


class Keyboard(io.StringIO):
    def isatty(self):
        return True


@pytest.mark.parametrize("typed,code,sent", [("y\n", 0, 3), ("\n", 2, 0)])
def test_a_yes_at_the_terminal(bench, monkeypatch, typed, code, sent):
    bench.model("a", price=PRICE)
    monkeypatch.setattr("sys.stdin", Keyboard(typed))
    ran = bench("run slip -n 3 --json", code)
    assert (bench.server.count, "$" in ran.err) == (sent, True)
    assert [row["sent"] for row in ran.rows] == [3] * (code == 0)


def test_a_follow_up_is_estimated_and_needs_consent(bench):
    bench.model("a", price=PRICE)
    bench.model("cut", Answer("{", finish_reason="length"))
    bench("pilot slip --items 12 --execute")
    bench.sent()
    row = bench("pilot slip --dry-run --json").rows[0]
    assert (row["requests"], row["follow_up_requests"]) == (0, 61)
    assert row["most_cost"] > 61 * 512 * 100 / 1e6
    bench("pilot slip", 2)
    assert bench.sent() == {}


def test_a_finished_pilot_asks_nothing(bench):
    bench.model("a", price=PRICE)
    bench.model("b", gets(3))
    bench("pilot slip --execute")
    assert bench("pilot slip -m a --json").row["state"] == "adopted"


@pytest.mark.parametrize("concurrency", [1, 16])
def test_max_cost_holds_and_the_run_resumes(bench, concurrency):
    bench.model("a", costing_a_cent, price=PRICE)
    command = f"run slip -n 20 --execute --json --concurrency {concurrency}"
    ran = bench(f"{command} --max-cost 0.055", 1)
    assert (ran.row["sent"], ran.row["errors"], bench.server.count) == (5, 0, 5)
    assert "$0.0500 is spent" in ran.err
    assert (bench(command).row["sent"], bench.server.count) == (20, 20)


def test_max_cost_is_refused_where_it_could_not_hold(bench):
    bench.model("a", litellm="hosted_vllm/a", api_base=bench.server.url)
    assert "unknown" in bench("run slip -n 3 --execute --max-cost 1", 2).err


def test_max_cost_counts_reasoning_that_only_the_total_holds(bench):
    usage = {"prompt_tokens": 100, "completion_tokens": 10, "total_tokens": 190}
    bench.model("a", lambda item, call: Answer(right(item), usage=usage), price=PRICE)
    ran = bench("run slip -n 20 --execute --max-cost 0.055", 1)
    assert (bench.server.count, "$0.0500 is spent" in ran.err) == (5, True)


def test_a_limit_below_one_request_gives_its_estimate(bench):
    bench.model("a", price=PRICE)
    cost = bench("run slip -n 1 --dry-run --json").row["cost"]
    said = " ".join(bench("run slip -n 3 --execute --max-cost 0.00001", 1).err.split())
    assert f"the next request, at about ${cost:.4f}, would pass the limit of $0.000010." in said
    assert ("is spent" in said, bench.server.count) == (False, 0)


def test_max_cost_is_advised_only_where_it_works(bench):
    bench.model("a", price=PRICE)
    assert "--max-cost" in bench("run slip -n 3", 2).err
    assert "--max-cost" not in bench("doctor", 2).err
    bench.model("b", litellm="hosted_vllm/b", api_base=bench.server.url)
    assert "--max-cost" not in bench("run slip -n 3", 2).err


def test_the_rows_of_a_dry_run_can_be_told_apart(bench):
    bench.edit_task("scoring: json", "scoring: json\nvariants: {plain: {}, other: {}}")
    bench.model("a")
    command = "run slip -n 3 --variant all --repeat 2 --dry-run"
    rows = bench(f"{command} --noise 0,2 --json").rows
    assert len({(row["variant"], row["noise"], row["repeat"]) for row in rows}) == 8
    header, _, *lines = map(str.split, bench(command).out.splitlines()[:6])
    assert header[:5] == ["task", "model", "variant", "repeat", "requests"]
    assert [line[2:4] for line in lines] == [[v, n] for v in ("plain", "other") for n in "12"]


def test_attempts_that_are_tried_again_count_towards_the_limit(bench, monkeypatch):
    monkeypatch.setattr("framework.targets.retry.FIRST_WAIT_S", 0)

    def respond(item, call):
        reason = "stop" if len(bench.asked) % 4 == 0 else "abort"
        return replace(costing_a_cent(item, call), finish_reason=reason)

    bench.model("a", respond, price=PRICE)
    bench.on_probe = lambda call: Answer("OK", usage={"prompt_tokens": 1, "completion_tokens": 0})
    ran = bench("run slip -n 20 --execute --max-cost 0.105", 1)
    assert (len(bench.asked), len(bench.probes)) == (10, 1)
    assert "$0.1000 is spent" in " ".join(ran.err.split())
