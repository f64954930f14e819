"""Replies from one deployment must never pass for another's."""

from tests.cli.bench import gets, right
from tests.standin import FAULTS

DENIED = FAULTS["unauthorized"][0]


def test_a_failed_fresh_run_is_resumed_with_new_replies(bench):
    bench.models(a=right)
    bench("run slip -n 12")
    bench.scripts["a"] = DENIED
    assert "replaces 12 replies" in bench("run slip -n 12 --fresh", 1).err
    assert bench("export --summary --json").row["correct"] == 12
    bench.scripts["a"] = gets(3)
    assert bench("run slip -n 12 --json").row["correct"] == 3
    assert bench("export --summary --json").row["correct"] == 3


def test_fresh_holds_for_repeats_that_had_not_started(bench):
    bench.models(a=right)
    bench("run slip -n 12 --repeat 2")
    bench.scripts["a"] = lambda item, call: DENIED if item.index == 5 else gets(0)(item, call)
    bench("run slip -n 12 --repeat 2 --fresh", 1)
    bench.scripts["a"] = gets(0)
    repeats = bench("run slip -n 12 --repeat 2 --json").row["repeats"]
    assert [(each["correct"], each["sent"]) for each in repeats] == [(0, 12), (0, 12)]


def test_a_run_from_before_a_fresh_pilot_decides_no_verdict(bench):
    bench.model("a", about="FP16")
    bench("run slip -n 80")
    bench.model("a", gets(0), about="Q2")
    bench("pilot slip --fresh")
    [basis] = [row for row in bench("export --summary --json").rows if row["basis"]]
    assert (basis["kind"], basis["about"], basis["fitness"]) == ("pilot", "Q2", "fails")
    bench.sent()
    row = bench("run slip -n 80 --json").row
    assert (row["verdict"], row["trials_correct"], row["replaced_tries"]) == ("fails", 0, 1)
    assert [each["about"] for each in row["deployments"]] == ["Q2"]
    assert len(bench.sent()["a"]) == 80


def test_a_model_that_leaves_keeps_the_settings_that_worked(bench):
    bench.models(a=gets(9), b=gets(1))
    bench("pilot slip")
    bench.model("a", FAULTS["bad-setting"][0], params={"temprature": 0})
    bench("pilot slip -m a", 1)
    del bench.entries["a"]
    bench.save()
    assert bench.state() == "adopted"


def test_a_short_pilot_does_not_make_an_interrupted_one_usable(bench):
    bench.models(a=right, b=gets(0))
    bench("pilot slip --items 2")
    bench.scripts["b"] = lambda item, call: DENIED if item.index == 8 else gets(0)(item, call)
    assert bench("pilot slip --json", 1).row["state"] == "piloted"


def test_a_new_revision_leaves_no_earlier_result_standing(bench):
    bench.models(a=right, b=gets(0))
    bench("pilot slip")
    bench("run slip -n 80 -m a")
    bench("sweep slip -m a --concurrency 1 --items 4")

    def on_record():
        rows = bench("export --json").rows
        return {row["kind"] for row in rows if row["model"] == "a"}

    bench.model("a", gets(1), revision=2)
    assert on_record() == set() and bench.state() == "piloted"
    bench.sent()
    assert bench("pilot slip --json").row["state"] == "rejected"
    assert bench.sent() == {"a": list(range(12))}
    assert on_record() == {"pilot"}
    bench("report --lang en")
    page = (bench.root / "portal" / "models" / "a.html").read_text(encoding="utf-8")
    assert "<dt>Revision</dt><dd>2</dd>" in page

    bench.model("a", right)
    assert on_record() == {"pilot", "run", "sweep"} and bench.state() == "adopted"


def test_replies_from_another_address_are_pointed_out(bench):
    bench.model("a")
    assert "recorded at" not in bench("run slip -n 3").out
    bench.model("a", url=bench.server.url.replace("127.0.0.1", "localhost"))
    assert f"recorded at “{bench.server.url}”" in " ".join(bench("run slip -n 3").out.split())


def test_the_catalog_has_every_description_whose_replies_count(bench):
    bench.model("a", gets(6), about="FP16")
    bench("pilot slip")
    bench.model("a", gets(6), about="Q2")
    bench("pilot slip --items 24")
    bench("catalog")
    catalog = (bench.root / "catalog.md").read_text(encoding="utf-8")
    assert "| a | FP16 |" in catalog and "| a | Q2 |" in catalog


def test_a_fresh_pilot_with_no_reply_says_that_its_figures_are_old(bench):
    bench.models(a=gets(3))
    bench("pilot slip")
    bench.scripts["a"] = DENIED
    for command in ("pilot slip --fresh", "pilot slip"):
        assert "from before --fresh" in " ".join(bench(command, 1).err.split())
