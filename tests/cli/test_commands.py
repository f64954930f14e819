import json
import tomllib

import pytest
from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from framework.report import figures, terminal
from framework.targets.pricing import dollars
from tests.cli.bench import REPOSITORY, WRONG, gets, right
from tests.standin import Answer


def test_list_show_and_generate(bench):
    expected = {"id": "slip", "family": "extraction", "use": "decision", "input": "short"}
    expected |= {"output": "json-small", "state": "implemented"}
    assert bench("list --json").row.items() >= expected.items()
    items = bench("generate slip -n 3").rows
    assert [list(item) for item in items] == [
        ["index", "document", "messages", "answer", "tags"]
    ] * 3
    assert bench("generate slip -n 1").row == items[0] != bench("generate slip -n 1 --seed 8").row
    assert items[2]["document"] in bench("show slip --item 2").out


def test_dir_may_stand_before_or_after_the_command(bench, tmp_path):
    for command in (f"--dir '{tmp_path}' list --json", f"list --json --dir '{tmp_path}'"):
        assert bench(command).rows == []


def test_without_models_yaml_the_defaults_are_announced(bench):
    ran = bench("pilot slip --dry-run --json")
    assert (len(ran.rows), "embedded default models" in ran.err) == (3, True)


@pytest.mark.parametrize(
    "command,words",
    [
        ("pilot slp", "slip"),
        ("pilot", "--all"),
        ("pilot slip --model qwem", "qwen"),
        ("pilot slip --items 0", "--items"),
        ("run slip -n 2 --noise 4", "0 to 3"),
        ("run slip --data missing.csv", "missing.csv"),
        ("sweep slip --force --concurrency 1,x", "whole numbers"),
        ("sweep slip --force --max-latency inf", "seconds"),
        ("compare slip -m qwen,other", "no records"),
        ("list --dir nowhere", "no such folder"),
    ],
)
def test_bad_input(bench, command, words):
    bench.model("qwen")
    ran = bench(f"{command} --json", 2)
    assert (words in ran.err, ran.out, bench.server.count) == (True, "", 0)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp932"])
def test_score(bench, encoding):
    good = [json.dumps(item["answer"]) for item in bench("generate slip -n 2").rows]
    lines = [
        {"index": 1, "reply": f"はい。\n{good[1]}"},
        {"index": "0", "reply": good[1]},
        {"index": 2, "reply": None, "reasoning": good[0]},
        {"index": 3, "reply": "{", "finish_reason": "length"},
        {"index": 4, "reply": '{"number": 1e400, "quantity": 1.5}'},
        {"index": 5, "reply": "{", "finish_reason": "abort"},
        {"index": 1, "reply": good[1]},
    ]
    text = "\r\n\r\n".join(json.dumps(line, ensure_ascii=False) for line in lines)
    (bench.root / "replies.jsonl").write_bytes(text.encode(encoding))
    ran = bench("score slip replies.jsonl --json")
    assert [(row["index"], row["outcome"]) for row in ran.rows] == [
        *[(1, "correct"), (0, "wrong"), (2, "empty"), (3, "truncated")],
        *[(4, "malformed"), (5, "error"), (1, "correct")],
    ]
    assert "Infinity" not in ran.out
    assert "Correct: 1/4" in bench("score slip replies.jsonl").out
    assert ran.err == ""


def test_score_names_gaps_and_unknown_keys(bench):
    items = [row for row in bench("generate slip -n 20").rows if row["index"] not in (0, 4, 5, 6)]
    lines = [row | {"reply": json.dumps(row["answer"]), "finishReason": "length"} for row in items]
    (bench.root / "r.jsonl").write_text("\n".join(map(json.dumps, lines)))
    said = " ".join(bench("score slip r.jsonl").err.split())
    assert "4 of the first 20 items: 0, 4-6. With those as misses, 16 of 20" in said
    assert said.count("is ignored") == 1 and "'finishReason'" in said and "finish_reason" in said


@pytest.mark.parametrize(
    "line", ['{"index": 0}', '{"index": -1, "reply": ""}', '{"index": 0, "reply": {}}', "{oops"]
)
def test_score_names_a_bad_line(bench, line):
    (bench.root / "r.jsonl").write_text(f'{{"index": 0, "reply": ""}}\n{line}', encoding="utf-8")
    ran = bench("score slip r.jsonl --json", 2)
    assert ("r.jsonl:2" in ran.err, ran.out) == (True, "")


@pytest.mark.parametrize("obeys,code", [(True, 0), (False, 1)])
def test_doctor(bench, obeys, code):
    bench.model("stand-in")
    bench.server.respond = Answer("1, " * 200, obey_limit=obeys)
    assert bench("doctor --json", code).row["ok"] == obeys
    assert "output limit" in bench("doctor", code).out


@pytest.fixture
def narrow(monkeypatch):
    consoles = [
        Console(stderr=each, force_terminal=True, width=80, height=25, markup=False, emoji=False)
        for each in (False, True)
    ]
    monkeypatch.setattr(terminal, "_console", consoles.__getitem__)


def test_no_figure_is_broken_at_80_columns(bench, narrow):
    misses = ["", Answer("{", finish_reason="length"), "no", WRONG]
    name = "qwen3-235b-a22b-instruct-awq"
    bench.model(name, price={"input": 1, "output": 2})
    bench.model("b", lambda item, call: misses[item.index % 4] if item.index % 3 else right(item))
    pilot = Text.from_ansi(bench("pilot slip --execute").out).plain
    assert {name, "12/12", "75.8-100%", "4/10", "16.8-68.7%", "truncated"} <= set(pilot.split())
    sweep = Text.from_ansi(bench("sweep slip -m b --concurrency 1,2 --items 12").out).plain
    assert (sweep.split().count("4/12"), "malformed" in sweep) == (2, True)
    listing = Text.from_ansi(bench("list").out).plain
    assert {"decision", "adopted", name} <= set(listing.split())
    assert max(map(cell_len, "\n".join([pilot, sweep, listing]).splitlines())) <= 80


def test_markup_and_terminal_codes_stay_text(bench):
    odd = "[/bold]\x1b[2J\x9b:smile:"
    bench.edit_task("title: 伝票の読み取り", f"title: {json.dumps(odd)}")
    bench.model("[red]a", gets(11), about=odd)
    bench.model("b", json.dumps({"number": odd, "quantity": 1}))
    for command in ("pilot slip", "run slip -n 12", "compare slip", "list", "show slip"):
        ran = bench(command)
        assert "[/bold]" in ran.out
        assert ":smile:" in ran.out
        assert not {"\x1b", "\x9b"} & set(ran.out + ran.err)
    assert "[red]a" in bench("pilot slip").out
    assert bench("list --json").row["title"] == odd


def test_figures_never_round_to_a_false_zero_or_hundred():
    amounts = [dollars(each) for each in (None, 0, 3e-8, 0.0312, 1234.5)]
    assert amounts == ["unknown", "$0.00", "$0.000000030", "$0.031", "$1,234.50"]
    assert [figures.percent(each) for each in (1, 0.99999, 1e-6)] == ["100%", "99.9%", "0.1%"]


def test_the_version_is_the_packages(bench):
    declared = tomllib.loads((REPOSITORY / "pyproject.toml").read_text("utf-8"))["project"]
    assert bench("--version").out == f"gyomu-bench {declared['version']}\n"
