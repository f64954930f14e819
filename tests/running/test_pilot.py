import pytest

from tests.cli.bench import WRONG, except_on, gets, right
from tests.standin import FAULTS, Answer

TWELVE = list(range(12))
EMPTY = Answer(None, "Let me think", "length")
CUT = Answer('{"number": "', finish_reason="length")


def pilot(bench, options="", code=0):
    row = bench(f"pilot slip --json {options}", code).row
    return row, {each["name"]: each for each in row["models"]}


@pytest.mark.parametrize(
    "first,second,state,words",
    [
        (12, 6, "adopted", "a (12/12) and b (6/12) do not overlap"),
        (12, 7, "piloted", "--items 48"),
        (2, 0, "rejected", "Floor"),
        (3, 0, "piloted", "Undecided"),
    ],
)
def test_states_on_twelve_items(bench, first, second, state, words):
    bench.models(a=gets(first), b=gets(second))
    row, models = pilot(bench)
    assert (row["task"], row["state"], bench.state()) == ("slip", state, state)
    assert words in row["reason"]
    assert bench.sent() == {"a": TWELVE, "b": TWELVE}
    assert [(each["sent"], each["correct"]) for each in models.values()] == [
        (12, first),
        (12, second),
    ]
    assert bench.server.peak == 1
    assert pilot(bench)[0] == row
    assert bench.sent() == {}


def test_the_figures(bench):
    mixed = {0: EMPTY, 1: EMPTY, 2: CUT, 3: "no", 4: WRONG}
    bench.models(a=right, b=lambda item, call: mixed.get(item.index) or right(item))
    row, models = pilot(bench)
    expected = {"sent": 12, "correct": 7, "empty": 2, "truncated": 1, "errors": 0}
    expected |= {"low": 0.39678, "high": 0.89221, "set_aside": None, "fitness": "fails"}
    assert {key: models["b"][key] for key in expected} == pytest.approx(expected, abs=1e-5)
    assert [(pair["wins"], pair["losses"], pair["p"]) for pair in row["pairs"]] == [(5, 0, 0.0625)]
    assert "7/10" in bench("pilot slip").out


def test_a_floor_in_aggregation_is_documented(bench):
    bench.edit_task("family: extraction", "family: aggregation")
    bench.models(a=gets(2), b=gets(0))
    assert pilot(bench)[0]["state"] == "floor-documented"


def test_perfect_models_go_on_to_73_and_no_further(bench):
    bench.models(a=right, b=right)
    row, models = pilot(bench)
    assert (row["state"], models["a"]["fitness"]) == ("rejected", "meets")
    assert "Good news" in row["reason"]
    pilot(bench)
    assert bench.sent() == {"a": list(range(73)), "b": list(range(73))}


@pytest.mark.parametrize("miss,sent", [(11, 12), (30, 60), (65, 73)])
def test_one_miss_ends_the_follow_up(bench, miss, sent):
    bench.models(a=right, b=except_on({miss}, WRONG))
    pilot(bench)
    row, models = pilot(bench)
    assert (row["state"], models["a"]["sent"], models["b"]["sent"]) == ("piloted", sent, sent)


def test_a_ceiling_below_the_target_is_not_called_enough(bench):
    bench.thresholds.update(ceiling=0.875, target=0.99)
    bench.models(a=right, b=right)
    row, models = pilot(bench)
    assert (row["state"], models["a"]["sent"]) == ("rejected", 27)
    assert "tell them apart; the 99% target is not shown for a and b" in row["reason"]


@pytest.mark.parametrize(
    "script,advice",
    [
        (gets(9, EMPTY), "Raise max_tokens from 512"),
        (EMPTY, "Raise max_tokens from 512"),
        (CUT, "none of its replies finished"),
        (FAULTS["overflow-vllm"][0], "does not fit its context"),
        (except_on({5}, FAULTS["overflow-llama"][0]), "does not fit its context"),
    ],
)
def test_a_model_is_set_aside(bench, script, advice):
    bench.models(a=gets(11), b=script)
    row, models = pilot(bench)
    assert row["state"] == "piloted"
    assert advice in models["b"]["set_aside"]
    assert (models["a"]["set_aside"], models["b"]["wrong"]) == (None, 0)


def test_some_truncated_replies_are_plain_misses(bench):
    bench.models(a=right, b=gets(1, CUT))
    row, models = pilot(bench)
    assert (row["state"], models["b"]["truncated"], models["b"]["set_aside"]) == (
        "adopted",
        11,
        None,
    )


def test_a_model_that_is_set_aside_takes_no_part_in_the_follow_up(bench):
    bench.models(a=right, b=right, c=CUT)
    row, models = pilot(bench)
    assert (row["state"], [each["sent"] for each in models.values()]) == ("rejected", [73, 73, 12])


def test_a_silent_cut_is_not_the_models_fault_and_ends_with_a_larger_window(bench):
    bench.edit_task("です。", "です。{{ '以上。' * (300 + 10 * quantity) }}")
    bench.models(a=gets(11), b=Answer(WRONG, window=800))
    _, models = pilot(bench)
    assert "silently cut the prompt to 402 tokens" in models["b"]["set_aside"]
    assert (models["b"]["sent"], models["b"]["errors"], models["a"]["errors"]) == (0, 12, 0)
    bench.scripts["b"] = gets(10)
    _, models = pilot(bench)
    assert (models["b"]["correct"], models["b"]["errors"], models["b"]["set_aside"]) == (
        10,
        0,
        None,
    )


def test_one_model_at_a_time(bench):
    bench.models(a=right, b=gets(4))
    assert pilot(bench, "--model a")[0]["state"] == "piloted"
    assert bench.sent() == {"a": TWELVE}  # perfect, but b may yet settle it
    assert pilot(bench, "--model b")[0]["state"] == "adopted"
    assert bench.sent() == {"b": TWELVE}


def test_a_later_model_is_brought_up_to_the_others(bench):
    bench.models(a=gets(11), b=gets(8))
    pilot(bench, "--items 30")
    bench.sent()
    bench.model("c", gets(2))
    assert pilot(bench)[0]["state"] == "adopted"
    assert bench.sent() == {"c": list(range(30))}


def test_items_is_exact_and_adds_to_what_is_on_record(bench):
    bench.models(a=right, b=right)
    assert pilot(bench, "--items 5")[1]["a"]["sent"] == 5
    assert pilot(bench, "--items 14")[1]["a"]["sent"] == 14
    assert bench.sent()["a"] == list(range(14))


def test_fresh_replaces_one_models_replies_once_it_has_some(bench):
    bench.models(a=right, b=gets(2))
    pilot(bench)
    bench.scripts["b"] = FAULTS["unauthorized"][0]
    assert "without --fresh" in bench("pilot slip --fresh -m b", 1).err
    assert bench.state() == "adopted"
    bench.scripts["b"] = gets(10)
    row, models = pilot(bench, "--fresh -m b")
    assert (row["state"], models["b"]["sent"], models["b"]["correct"]) == ("piloted", 12, 10)
    assert len(bench.records()) == 37


def test_thresholds_are_settings(bench):
    bench.thresholds.update(items=6, floor=0.8, confidence=0.975)
    bench.models(a=gets(1), b=gets(2))
    row, models = pilot(bench)
    assert (row["state"], models["a"]["sent"]) == ("rejected", 6)
    assert "97.5% Wilson" in bench("pilot slip").out


def test_all_takes_every_implemented_task_and_leaves_a_broken_one_out(bench):
    text = bench.task.file.path.read_text(encoding="utf-8")
    idea = text[: text.index("seed:")].replace("id: slip", "id: idea")
    (bench.root / "tasks/idea.yaml").write_text(idea, encoding="utf-8")
    (bench.root / "tasks/broken.yaml").write_text("id: broken\n", encoding="utf-8")
    bench.models(a=gets(3))
    ran = bench("pilot --all --json")
    assert ran.row["task"] == "slip"
    assert "broken.yaml" in ran.err
    assert "candidate" in bench("pilot idea", 2).err


def test_a_pilot_through_litellm(bench):
    bench.model("a")
    bench.model("b", gets(6), litellm="hosted_vllm/b", api_base=bench.server.url)
    row, models = pilot(bench, "--execute")
    assert (row["state"], models["b"]["correct"]) == ("adopted", 6)
    assert bench.sent()["b"] == TWELVE


@pytest.mark.embedded
def test_the_starter_task_on_two_real_models(bench):
    bench.use_bundled("order-slip-json-ja")
    for size in ("135M", "360M"):
        bench.entries[size] = {"local": f"HuggingFaceTB/SmolLM2-{size}-Instruct", "max_tokens": 80}
    bench.save()
    row = bench("pilot order-slip-json-ja --items 12 --json").row
    # Greedy replies differ between CPUs, so no exact score is asserted.
    assert [(each["sent"], each["errors"]) for each in row["models"]] == [(12, 0), (12, 0)]
    assert sum(each["correct"] for each in row["models"]) > 0
    assert row["state"] in ("piloted", "adopted", "rejected")
    records = bench.records()
    assert len({record["reply"] for record in records}) >= 12
    for record in records:
        assert record["started"] < record["first_token"] <= record["ended"]
        assert 0 < record["usage"]["completion_tokens"] <= 80
    assert bench("pilot order-slip-json-ja --items 12 --json").row == row
    assert len(bench.records()) == 24
