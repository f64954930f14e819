import json
from datetime import date, timedelta

import pytest

from tests.cli.bench import WRONG, except_on, gets, right
from tests.standin import FAULTS, Answer

VARIANTS = "variants: {plain: {}, polite: {prompt: {system: Please reply with JSON.}}}\nscoring:"


def test_a_run_resumes_and_sets_no_state(bench):
    bench.models(a=gets(9), b=gets(0))
    row = bench("run slip -n 24 -m a --concurrency 4 --json").row
    expected = {"task": "slip", "model": "a", "sent": 24, "correct": 18, "empty": 0, "errors": 0}
    expected |= {"truncated": 0, "low": 0.55101, "high": 0.88001, "fitness": "fails"}
    assert {key: row[key] for key in expected} == pytest.approx(expected, abs=1e-5)
    bench.sent()
    assert [row["sent"] for row in bench("run slip -n 26 --json").rows] == [26, 26]
    assert bench.sent() == {"a": [24, 25], "b": list(range(26))}
    assert bench("run slip -n 10 -m a --json").row["correct"] == 9
    assert (bench.sent(), bench.state()) == ({}, "implemented")
    bench.scripts["a"] = right
    assert bench("run slip -n 10 -m a --fresh --json").row["correct"] == 10


def test_an_empty_reply_is_left_out_of_accuracy_but_not_of_fitness(bench):
    bench.model("a", except_on(range(73, 83), ""))
    row = bench("run slip -n 83 --concurrency 4 --json").row
    assert (row["low"] > 0.95, row["empty"], row["fitness"]) == (True, 10, "fails")


def test_a_declared_size_needs_no_n(bench):
    bench.model("a")
    assert "-n" in bench("run slip", 2).err
    bench.edit_task("seed: 7", "seed: 7\nsize: 5")
    assert bench("run slip --json").row["sent"] == 5


def test_noise_levels(bench):
    bench.model("a")
    bench("run slip -n 24 --concurrency 4")
    clean = {call.prompt for call in bench.server.requests}
    bench.scripts["a"] = lambda item, call: right(item) if call.prompt in clean else WRONG
    rows = bench("run slip -n 24 --noise 0,1,2,3 --concurrency 4 --json").rows
    assert [(row["noise"], row["sent"]) for row in rows] == [(level, 24) for level in range(4)]
    for row in rows:
        items = bench(f"generate slip -n 24 --noise {row['noise']}").rows
        assert row["correct"] == sum(item["document"] in clean for item in items)
    assert "starts to fail at noise" in bench("run slip -n 24 --noise 0,1,2,3").out
    compared = bench("compare slip --noise 0,3 --json").row
    assert (compared["wins"], compared["losses"]) == (24 - rows[3]["correct"], 0)


def test_variants(bench):
    bench.edit_task("scoring:", VARIANTS)
    bench.model("a", lambda item, call: gets(12 if "Please" in str(call.body) else 6)(item, call))
    rows = bench("run slip -n 12 --variant all --json").rows
    assert [(row["variant"], row["correct"]) for row in rows] == [("plain", 6), ("polite", 12)]
    row = bench("compare slip --variant polite,plain --json").row
    assert (row["first"], row["wins"], row["losses"], row["p"]) == ("polite", 6, 0, 0.03125)
    assert "polite" in bench("run slip -n 1 --variant polit", 2).err


def test_repeats_are_never_pooled(bench):
    bench.model("a", lambda item, call: WRONG if call.number in (10, 11, 21) else right(item))
    row = bench("run slip -n 10 --repeat 3 --json").row
    assert (row["sent"], row["low"]) == (10, pytest.approx(0.72247, abs=1e-5))
    assert ([each["correct"] for each in row["repeats"]], row["unstable"]) == ([10, 8, 9], 2)
    assert "Repeats: 10/10, 8/10, 9/10" in bench("run slip -n 10 --repeat 3").out
    assert bench.server.count == 30


def test_misses_by_trap_and_field_and_mean_tokens(bench):
    tags = '  tags: {large: "{{ quantity > 50 }}"}\ntraps: {large: Over fifty.}\nprompt:'
    bench.edit_task("prompt:", tags)

    def script(item, call):
        large = item.tags["large"]
        usage = {"prompt_tokens": 9, "completion_tokens": 30 if large else 10}
        return Answer(json.dumps(item.answer | ({"quantity": 0} if large else {})), usage=usage)

    bench.model("a", script)
    large = sum(item["answer"]["quantity"] > 50 for item in bench("generate slip -n 20").rows)
    row = bench("run slip -n 20 --json").row
    found = {key: (each["correct"], each["sent"]) for key, each in row["by_tag"]["large"].items()}
    assert found == {"true": (0, large), "false": (20 - large, 20 - large)}
    assert row["fields"] == {"quantity": large}
    assert (row["mean_output_tokens"], row["mean_output_tokens_correct"]) == (10 + large, 10)
    assert "trap large" in bench("run slip -n 20").out


def test_leaks_are_counted(bench):
    bench.use_bundled("pii-masking-ja")
    leaked = []

    def script(item, call):
        leaked.extend(item.edits)
        return item.document

    bench.model("a", script)
    row = bench("run pii-masking-ja -n 4 --json").row
    assert row["rewrites"] == {"missed": len(leaked), "excess": 0, "other": 0}
    assert leaked


def test_categories_patterns_and_the_computed_baseline(bench):
    bench.use_bundled("business-days-ja")

    def script(item, call):
        if item.tags["category"] == "payday":
            return str(date.fromisoformat(item.answer) + timedelta(1))
        return bench.ideal(item)

    bench.model("a", script)
    row = bench("run business-days-ja -n 18 --json").row
    scores = {name: each["correct"] for name, each in row["by_tag"]["category"].items()}
    assert (scores.pop("payday"), list(scores.values())) == (0, [3] * 5)
    assert "all 3 misses are 1 day too late" in row["patterns"]
    assert "18/18 (computed, not measured)" in bench("run business-days-ja -n 18").out


def test_compare_models_and_runs(bench):
    bench.models(a=except_on({0}, WRONG), b=except_on({1, 2, 3}, WRONG))
    bench("pilot slip")
    assert bench("compare slip --json").row["source"] == "pilot"
    bench("run slip -n 20 -m a")
    bench("run slip -n 15 -m b")
    first, second = bench.folders()[2:]
    for command in ("compare slip -m a -m b", f"compare --run {first} --run {second.name}"):
        row = bench(f"{command} --json").row
        assert (row["items"], row["wins"], row["losses"], row["p"]) == (15, 3, 1, 0.625)
        assert [each["index"] for each in row["flipped"]] == [0, 1, 2, 3]
    assert "3 won, 1 lost on 15 items" in bench("compare slip").out
    assert "two" in bench("compare slip -m a", 2).err


def test_a_pilots_reply_is_not_compared_with_itself(bench):
    bench.edit_task("お世話になっております。伝票番号は", "", "、数量は", "/", "です。", "")
    bench.model("a", gets(11))
    bench("pilot slip")
    assert "no current replies" in bench("compare slip --noise 0,1", 2).err


def test_reasoning_settings_are_recorded_as_sent(bench):
    bench.model("a", reasoning_effort="low", reasoning_budget=100, params={"temperature": 0})
    bench("run slip -n 1")
    [call], manifest = bench.server.requests, bench.manifest(*bench.folders())
    fixed = ("model", "messages", "stream", "stream_options", "max_tokens")
    assert manifest["model"]["sent"] == {k: v for k, v in call.body.items() if k not in fixed}
    assert (call.body["reasoning_effort"], call.body["max_tokens"]) == ("low", 612)
    assert manifest["max_tokens"] == 612


def test_a_model_does_not_meet_the_target_on_the_documents_that_got_through(bench):
    bench.models(a=except_on(range(0, 120, 5), FAULTS["content-filter"][0]))
    row = bench("run slip -n 120 --json", 1).row
    assert (row["correct"], row["sent"], row["errors"], row["fitness"]) == (96, 96, 24, "undecided")
    assert (row["verdict"], row["trials_unanswered"]) == ("incomplete", 24)
    assert row["bound_low"] < 0.8


def test_a_run_whose_misses_are_all_empty_says_what_to_raise(bench):
    bench.models(a=gets(8, ""))
    out = bench("run slip -n 24").out
    assert "set aside" in out and "Raise max_tokens" in out
