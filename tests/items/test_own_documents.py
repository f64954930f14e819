import json
import shutil
import subprocess

import pytest

from framework.scoring.cells import cell_value, final_line_value

DOCUMENTS = {
    "伝票 007、髙橋様に\n12個": {"number": "007", "quantity": 12},
    '伝票 "B;2", 1,200個': {"number": "B;2", "quantity": 1200},
}
CSV = 'document,number,quantity\n"伝票 007、髙橋様に\n12個",007,12\n'
CSV += '"伝票 ""B;2"", 1,200個","B;2","1,200"\n'
LINES = "".join(json.dumps({"document": k, "answer": v}) + "\n" for k, v in DOCUMENTS.items())


def separated(mark):
    header, first = "document,number,quantity".replace(",", mark), f"{mark}007{mark}12"
    text = CSV.replace("document,number,quantity", header).replace(",007,12", first)
    return text.replace(',"B;2",', f'{mark}"B;2"{mark}')


@pytest.fixture
def run(bench):
    bench.model("a")
    bench.server.respond = lambda call: json.dumps(DOCUMENTS.get(call.prompt))

    def on(content, name="own.csv", code=0, options="--json"):
        (bench.root / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return bench(f"run slip --data {name} {options}", code)

    return on


@pytest.mark.parametrize(
    "name,content",
    [
        ("own.jsonl", LINES),
        ("own.jsonl", "\ufeff" + LINES.replace("}\n", "}\r\n\r\n")),
        ("own.csv", CSV),
        ("own.csv", CSV.encode("utf-8-sig")),
        ("own.csv", CSV.replace("\n", "\r\n").encode("cp932")),
        ("own.txt", separated("\t").encode("utf-16")),
        ("own.csv", separated(";")),
        ("own.csv", separated("|")),
        ("own.csv", "4月の伝票\n\n" + CSV.replace(",12\n", ",１２\n,,\n\n") + ",,\n"),
    ],
    ids=range(9),
)
def test_files_as_people_save_them(run, name, content):
    row = run(content, name).row
    assert (row["sent"], row["correct"], row["data"]) == (2, 2, name)


@pytest.mark.parametrize(
    "name,content,words",
    [
        ("own.csv", CSV + ",,\nx,1,twelve\n,2,3\n", ["row 5", "quantity", "row 6"]),
        ("own.csv", CSV + "x,1.23457E+11,1\n", ["row 4", "lost its digits"]),
        ("own.csv", CSV + "x,1,1\nx,1,2\n", ["row 5", "as row 4, with another answer"]),
        ("own.csv", "document,number,quantity\nx,,\n", ["no answers"]),
        ("own.csv", "text,label\nx,y\n", ["document, number, quantity"]),
        ("own.jsonl", LINES + '\n{"document": "x", "answer": {}}', ["line 4", "number"]),
        ("own.jsonl", "", ["no documents"]),
        ("own.csv", CSV + "x,#N/A,1\n", ["row 4", "spreadsheet's error"]),
        ("own.csv", "本文,文書,number,quantity\nx,1.pdf,1,1\n", ["本文 and 文書", "keep one"]),
        ("own.jsonl", '{"document": "x", "answer": 1, "正解": 2}', ["answer and 正解"]),
    ],
    ids=range(10),
)
def test_nothing_is_sent_if_any_row_is_bad(bench, run, name, content, words):
    ran = run(content, name, 2)
    assert [word for word in words if word not in ran.err] == []
    assert (ran.out, bench.server.count, bench.folders()) == ("", 0, [])


def test_a_corrected_answer_is_scored_again_for_free(bench, run):
    assert run(CSV.replace(",12\n", ",21\n")).row["correct"] == 1
    assert (run(CSV).row["correct"], bench.server.count) == (2, 2)


@pytest.mark.skipif(not shutil.which("git"), reason="needs git")
def test_such_runs_set_no_state_and_git_ignores_them(bench, run):
    assert "own.csv" in run(CSV, options="").out
    assert bench.state() == "implemented"
    subprocess.run(["git", "init", "-q"], cwd=bench.root, check=True)
    listing = ["git", "ls-files", "--others", "--exclude-standard", "runs"]
    assert subprocess.check_output(listing, cwd=bench.root) == b""
    assert len(bench.records()) == 2


def test_a_prompt_that_needs_a_draw_takes_it_from_a_column(bench, run):
    bench.edit_task(
        "Reply with JSON.", "Reply to {{ desk }}.", "  draw:", "  draw:\n    desk: sales"
    )
    assert "desk" in run(CSV, code=2).err
    run("document,number,quantity,desk\nx,1,2,総務\n")
    [call] = bench.server.requests
    assert call.messages[0]["content"] == "Reply to 総務."


def test_a_value_that_the_prompt_can_do_without_may_be_blank(bench, run):
    asked = """"To {{ desk | default('anyone') }}.\""""
    bench.edit_task("Reply with JSON.", asked, "  draw:", "  draw:\n    desk: sales")
    run("document,number,quantity,desk\nx,1,2,総務\ny,1,2,\n")
    asked = [call.messages[0]["content"] for call in bench.server.requests]
    assert (asked, summary(bench)) == (["To 総務.", "To anyone."], {("a", "own.csv"): (0, 2)})


def test_a_list_in_a_cell_is_a_list_not_its_characters(bench, run):
    loop = "Desks:{% for desk in desks %} {{ desk }}{% endfor %}"
    bench.edit_task("Reply with JSON.", f'"{loop}"', "  draw:", "  draw:\n    desks: [a, b]")
    run('document,number,quantity,desks\nx,1,2,"[""総務"", ""経理""]"\n')
    assert bench.server.requests[0].messages[0]["content"] == "Desks: 総務 経理"
    assert "desks" in run("document,number,quantity,desks\nx,1,2,総務\n", code=2).err


@pytest.fixture
def dunning(bench):
    draws = """  draw:\n    due: "{{ date() }}"\n    owed: "{{ money() }}"\n    desk: sales"""
    asked = """"{{ due | written('with_weekday') }} {{ owed | yen }} {{ desk }}\""""
    bench.edit_task("Reply with JSON.", asked, "  draw:", draws)


def test_every_value_that_the_prompt_lacks_is_named_at_once(run, dunning):
    message = run(CSV, code=2).err
    assert all(f"{name}, such as" in message for name in ("due", "owed", "desk"))


def test_dates_and_amounts_in_cells_are_written_like_drawn_ones(bench, run, dunning):
    run('document,number,quantity,due,owed,desk\nx,1,2,2025/4/1,"¥12,000",総務\n')
    assert bench.server.requests[0].messages[0]["content"] == "2025年4月1日（火） 12,000円 総務"


@pytest.mark.parametrize(
    "cells,cause",
    [
        ("01/02/2025,5,総務", "01/02/2025 is not a date"),
        ("2025/4/1,many,総務", "many is not a whole number"),
        ("2025/4/1,5,", "it is empty"),
    ],
)
def test_a_value_that_cannot_stand_for_its_draw_is_refused_by_row(
    bench, run, dunning, cells, cause
):
    message = run(f"document,number,quantity,due,owed,desk\nx,1,2,{cells}\n", code=2).err
    assert "row 2" in message and cause in message
    assert not bench.server.requests


@pytest.mark.parametrize(
    "cell,schema,value",
    [
        ("△1,200円", {"type": "integer"}, -1200),
        ("0.50", {"type": "number"}, 0.5),
        ("0120", {"type": "string"}, "0120"),
        ('="0120"', {"type": "string"}, "0120"),
        ("1,200", {"anyOf": [{"type": "integer"}, {"type": "null"}]}, 1200),
        ("8", {"enum": [8, 10]}, 8),
        ("TRUE", {"type": "boolean"}, True),
        ("", {"type": ["string", "null"]}, None),
        ("2026/4/1", {"type": "string", "format": "date"}, "2026-04-01"),
        ("01/02/2026", {"type": "string", "format": "date"}, "01/02/2026"),
    ],
)
def test_cells(cell, schema, value):
    assert cell_value(cell, schema) == value


def test_a_spreadsheets_serial_date_is_not_taken_for_an_integer(bench, run):
    bench.use_bundled("date-math-en")
    (bench.root / "own.csv").write_text("document,answer\nWhen?,46114\n", encoding="utf-8")
    assert "row 2: 46114 looks like" in bench("run date-math-en --data own.csv", 2).err


def test_final_line_cells():
    cells = ["19", "2026/9/17", "2026-09-04、2026-09-11", "Tuesday"]
    values = [19, "2026-09-17", ["2026-09-04", "2026-09-11"], "Tuesday"]
    assert list(map(final_line_value, cells)) == values


def summary(bench):
    rows = bench("export --summary --private --json").rows
    return {(row["model"], row["data"]): (row["correct"], row["sent"]) for row in rows}


def test_a_corrected_answer_reaches_the_export_for_every_model(bench, run):
    bench.model("b")
    run(CSV.replace(",12\n", ",21\n"))
    run(CSV, options="-m a")
    assert summary(bench) == {("a", "own.csv"): (2, 2), ("b", "own.csv"): (2, 2)}
    folders = list(bench.root.glob("runs/private/*/"))
    run(CSV)
    assert (list(bench.root.glob("runs/private/*/")), bench.server.count) == (folders, 4)


def test_replies_to_an_earlier_prompt_are_not_exported(bench, run):
    run(CSV)
    bench.edit_task("Reply with JSON.", "Answer in JSON.")
    assert summary(bench) == {}


def test_a_row_with_values_for_the_prompt_stays_current(bench, run, dunning):
    run("document,number,quantity,due,owed,desk,note\nx,1,2,2025/4/1,5,総務,secret\n")
    assert summary(bench) == {("a", "own.csv"): (0, 1)}
    stored = "".join(each.read_text("utf-8") for each in bench.root.glob("runs/private/*/*"))
    assert "総務" in stored and "secret" not in stored


def test_files_of_one_name_in_two_folders_are_two_results(bench, run):
    for month, content in (("april", CSV), ("may", "document,number,quantity\nx,1,2\n")):
        (bench.root / month).mkdir()
        run(content, f"{month}/own.csv")
    assert summary(bench) == {("a", "april/own.csv"): (2, 2), ("a", "may/own.csv"): (0, 1)}


def test_a_document_whose_row_has_moved_is_not_sent_again(bench, run):
    run(LINES, "own.jsonl")
    row = run(LINES.partition("\n")[2], "own.jsonl").row
    assert (row["correct"], row["sent"], bench.server.count) == (1, 1, 2)
    [reply] = bench("export --private --json").rows
    assert (reply["index"], reply["expected"]["number"], reply["outcome"]) == (0, "B;2", "correct")


def test_two_models_are_compared_on_own_documents(bench, run):
    bench.model("b")
    bench.server.respond = lambda call: json.dumps(call.model == "a" and DOCUMENTS[call.prompt])
    run(CSV)
    row = bench("compare slip --data own.csv -m a -m b --json").row
    assert (row["items"], row["wins"], row["losses"]) == (2, 2, 0)


def test_a_cell_follows_a_reference_and_an_untyped_number_is_not_guessed():
    root = {"$defs": {"day": {"type": "string", "format": "date"}}}
    assert cell_value("2026/4/1", {"$ref": "#/$defs/day"}, root) == "2026-04-01"
    assert cell_value("山田", {}) == "山田"
    with pytest.raises(ValueError, match="give the field a `type`"):
        cell_value("1200", {})


@pytest.mark.parametrize("field", ["本文", "answer"])
def test_a_field_is_not_taken_for_the_document_or_the_whole_answer(bench, run, field):
    bench.edit_task(*("{number: ", f"{{{field}: "), *("required: [number", f"required: [{field}"))
    bench.server.respond = lambda call: json.dumps({field: call.prompt + "!", "quantity": 1})
    assert run(f"document,{field},quantity\nx,x!,1\n").row["correct"] == 1


def test_own_tags_break_the_results_down_even_on_a_task_with_traps(bench, run):
    bench.edit_task("seed: 7", "seed: 7\ntraps: {long: 長い}")
    rows = 'document,number,quantity,tags\nx,1,1,FAX\ny,1,1,"{""支店"": ""大阪""}"\n'
    shown = run(rows, options="").out
    assert "tags FAX" in shown and "支店 大阪" in shown


def test_a_lone_field_named_answer_may_be_given_either_way(bench, run):
    bench.edit_task(
        *('{number: "{{ number }}", quantity: "{{ quantity }}"}', '{answer: "{{ number }}"}'),
        *("[number, quantity]", "[answer]"),
        *("{number: {type: string}, quantity: {type: integer}}", "{answer: {type: string}}"),
    )
    bench.server.respond = lambda call: '{"answer": "7"}'
    assert run('document,answer\nx,7\ny,"{""answer"": ""7""}"\n').row["correct"] == 2
