"""Workbooks, columns, fields, and rows that are left out or doubted."""

import json
import unicodedata
import zipfile
from datetime import date, datetime

import pytest
import xlsxwriter

import framework
from framework import files
from framework.errors import InputError
from framework.items.own.workbook import read_workbook
from framework.scoring import make_scorer
from framework.scoring.cells import cell_value, final_line_value
from tests.items.own_support import HEADER, reader, slip, slips_sent, write_csv, write_workbook


@pytest.fixture
def run(bench):
    reader(bench)

    def on(rows, options="", code=0):
        write_csv(bench.root / "own.csv", rows)
        return bench(f"run slip --data own.csv --json {options}", code)

    return on


def cells(path, sheet=None):
    return [row.cells for row in read_workbook(path, sheet, lambda row: "a" in row, "")][1:]


@pytest.mark.parametrize(
    "cell,text",
    [
        (1200, "1200"),
        ((1200, '"¥"#,##0'), "1200"),
        (0.1 + 0.2, "0.3"),
        (0.00001, "0.00001"),
        ("007", "007"),
        ((7, "000"), "007"),
        ((12345, "000"), "12345"),
        ((600042, r"[<=999]000;[<=9999]000\-00;000\-0000"), "060-0042"),
        ((12, '"PO-"00000'), "PO-00012"),
        ((123, r"0000000_);[Red]\(0000000\)"), "0000123"),
        ((123, "[$-411]0000_ "), "0123"),
        ((1.5625, "[h]:mm"), "37:30"),
        ("=1+1", "#CALC!"),
        (date(2025, 4, 1), "2025-04-01"),
        ((45748, '[$-411]ggge"年"m"月"d"日"'), "2025-04-01"),
        (datetime(2025, 4, 1, 9, 30), "2025-04-01 09:30"),
        ((0.375, "h:mm"), "09:00"),
        (True, "TRUE"),
        ("#REF!", "#REF!"),
        (1234567890123456789, "1.23456789012346E+18"),
    ],
)
def test_a_workbooks_cells(tmp_path, cell, text):
    write_workbook(tmp_path / "a.xlsx", 台帳=[["題"], [], ["a", "b"], ["x", cell]])
    assert cells(tmp_path / "a.xlsx") == [["x", text]]


def test_a_merged_cell_fills_its_rows_and_a_formula_needs_its_value(tmp_path):
    with xlsxwriter.Workbook(tmp_path / "a.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write_column(0, 0, ["a", "x", "y", "z"])
        sheet.write(0, 2, "c")
        sheet.merge_range(1, 1, 2, 1, "総務")
        sheet.write_formula(3, 2, "=1+1", None, "")
    assert cells(tmp_path / "a.xlsx") == [["x", "総務", ""], ["y", "総務", ""], ["z", "", "#CALC!"]]


def test_the_sheet_with_the_columns_is_found_and_two_need_a_choice(bench):
    reader(bench)
    path, cover = bench.root / "own.xlsx", [["記入例"], ["a", "b"]]
    write_workbook(path, 表紙=cover, 雛形=[HEADER], 四月=[["台帳"], HEADER, slip(7)])
    assert bench("run slip --data own.xlsx --json").row["correct"] == 1
    write_workbook(path, 四月=[HEADER, slip(7)], 五月=[HEADER, slip(8), slip(9)])
    assert "四月, 五月" in bench("run slip --data own.xlsx", 2).err
    assert "Did you mean '五月'" in bench("run slip --data own.xlsx --sheet 五月分", 2).err
    row = bench("run slip --data own.xlsx --sheet 五月 --json").row
    assert (row["data"], row["correct"]) == ("own.xlsx#五月", 2)


def test_workbooks_that_cannot_be_read_are_refused_by_name(tmp_path, monkeypatch):
    write_workbook(path := tmp_path / "a.xlsx", s=[["a"], ["x"] * 30])
    whole = path.read_bytes()
    zipfile.ZipFile(empty := tmp_path / "empty.zip", "w").close()
    for data, cause in [
        (whole[:-200], "damaged"),
        (b"a,b\n", "damaged"),
        (empty.read_bytes(), "damaged"),
        (b"\xd0\xcf\x11\xe0" + bytes(600), "encrypted"),
    ]:
        path.write_bytes(data)
        with pytest.raises(InputError, match=f"a.xlsx: .*{cause}"):
            cells(path)
    path.write_bytes(whole)
    for limit, cause in (("WORKBOOK_CELLS", "spans more"), ("WORKBOOK_BYTES", "unpacks")):
        monkeypatch.setattr(f"framework.limits.{limit}", 20)
        with pytest.raises(InputError, match=cause):
            cells(path)


def test_columns_are_mapped_and_a_mapped_one_beats_an_alias(run):
    rows = [["内容", "本文", "伝票\n番号", "数量"], [slip(1)[0], "x", *slip(1)[1:]]]
    assert "--columns" in run(rows, code=2).err
    assert "Did you mean 'quantity'" in run(rows, "--columns 数量=quantty", 2).err
    assert "HEADER=NAME" in run(rows, "--columns 数量", 2).err
    ran = run(rows, "--columns 内容=document、伝票番号＝number --columns 数量=quantity,番=id")
    assert ran.row["correct"] == 1 and "no column '番'" in ran.err


def test_several_columns_make_one_document(bench, run):
    rows = [["件名", "本文", *HEADER[1:]], ["注文", *slip(1)]]
    run(rows, "--columns 件名=document,本文=document")
    assert slips_sent(bench) == [f"件名：注文\n本文：{slip(1)[0]}"]


def test_json_lines_with_other_keys_get_one_message(bench):
    reader(bench)
    lines = (
        json.dumps({"text": n[0], "no": n[1], "quantity": n[2]}) for n in map(slip, range(300))
    )
    (bench.root / "own.json").write_text("\n".join(lines))
    message = bench("run slip --data own.json", 2).err
    assert "'text', 'no'" in message and "--columns" in message and message.count("\n") < 5
    command = "run slip --data own.json --columns text=document,no=number -n 5 --json"
    assert bench(command).row["correct"] == 5


def test_a_ledger_with_some_fields_is_scored_on_those_and_says_so(bench, run):
    rows = [HEADER[:2], *(slip(at)[:2] for at in range(3))]
    bench.server.respond = lambda call: json.dumps({"number": "0001", "quantity": "many"})
    assert "--fields number" in run(rows, code=2).err
    assert "Did you mean 'number'" in run(rows, "--fields numbr", 2).err
    row = run(rows, "--fields number").row
    assert (row["correct"], row["scored_fields"], list(row["by_field"])) == (
        1,
        ["number"],
        ["number"],
    )
    assert "Only 1 of 2 fields are scored: number" in row["notes"][0]
    assert "only number" in bench("evaluate slip --data own.csv --fields number").out
    assert "only number" in bench("runs").out
    assert "go with --data" in bench("run slip -n 1 --fields number", 2).err
    task = framework.load_task("slip", workspace=bench.root)
    assert framework.run(task, "a", data="own.csv", fields=["number"]).correct == 1


def test_a_partial_result_reuses_the_replies_and_leaves_the_whole_one(bench, run):
    rows = [HEADER, *([*slip(at)[:2], 99] for at in range(3))]
    assert (run(rows).row["correct"], run(rows, "--fields number").row["correct"]) == (0, 3)
    assert run(rows, "--fields quantity,number").row["scored_fields"] is None
    summary = bench("export --summary --private --json").rows
    assert [(n["scored_fields"], n["correct"]) for n in summary] == [(None, 0), (["number"], 3)]
    assert bench.server.count == 3


def test_a_field_that_is_not_scored_is_no_silent_error(bench, run):
    checks = 'critical: [number, quantity]\nchecks: {some: "{{ reply.quantity > 0 }}"}\nnoise: 0'
    bench.edit_task("noise: 0", checks)
    rows = [HEADER[:2], slip(1)[:2], [slip(2)[0], "9"]]
    found = run(rows, "--fields number").row["unchecked"]
    assert (found["accepted"], found["silent_errors"]) == (2, 1)


def test_a_task_remembers_its_data(bench, run):
    write_csv(bench.root / "own.csv", [["内容", "番号"], slip(1)[:2]])
    keys = "data: own.csv\ncolumns: {内容: document, 番号: number}\nfields: [number]\nseed: 7"
    bench.edit_task("seed: 7", keys)
    row = bench("evaluate slip --json").row
    assert (row["source"], row["scored_fields"], row["trials_correct"]) == ("own", ["number"], 1)
    row = bench("run slip -n 2 --noise 0 --json").row
    assert (row["source"], row["scored_fields"]) == ("generated", None)
    assert "no column holds quantity" in bench("run slip --fields all", 2).err


def test_duplicates_and_unanswered_rows_are_left_out_and_counted(bench, run):
    ran = run([HEADER, slip(1), slip(2), slip(1), [slip(3)[0], "", ""], slip(1)])
    assert (ran.row["sent"], ran.row["left_out"]) == (
        2,
        {"duplicates": 2, "unanswered": 1, "totals": 0},
    )
    assert "row 4, row 6: the same" in ran.err and "row 5: there is no answer" in ran.err
    [row] = bench("export --summary --private --json").rows
    assert "2 duplicates, 1 unanswered" in row["notes"][0]


@pytest.mark.parametrize(
    "row,words",
    [
        (["電話は03-0123-4567", "０３－０１２３－４５６７", 1], "full width"),
        (["x", "なし", 1], "leave the cell empty"),
        (["A B", "A\xa0B", 1], "cannot be seen"),
        (["x", "-", 1], "leave the cell empty"),
        (["番号は0042です", "42", 1], "leading zeros"),
        (["x", "1"], "cut short"),
    ],
)
def test_an_answer_that_may_fail_a_right_reply_is_warned_of(bench, run, row, words):
    bench.edit_task(*("{type: string}", '{type: [string, "null"]}'))
    bench.edit_task(*("{type: integer}", '{type: [integer, "null"]}'))
    assert not run([HEADER, slip(1), ["全角の０３", "０３", 1]], "--dry-run").err.count("row")
    message = run([HEADER, slip(1), row]).err
    assert "row 3" in message and words in message


@pytest.mark.parametrize(
    "row,words",
    [
        (["#REF!", '{"number": "1", "quantity": 1}'], "spreadsheet's error"),
        (["伝票".encode("iso2022_jp").decode(), '{"number": "1", "quantity": 1}'], "ISO-2022-JP"),
        (["同上", '{"number": "1", "quantity": 1}'], "write it out"),
        (["x", '{"number": "1", "quantity": 1, "quantity": 2}'], "'quantity' is repeated"),
    ],
)
def test_a_damaged_cell_is_refused_by_row(run, row, words):
    message = run([["document", "answer"], row], code=2).err
    assert "row 2" in message and words in message


def test_cells_as_ledgers_have_them():
    day, amount = {"type": "string", "format": "date"}, {"type": "integer"}
    assert cell_value("昭和60年1月2日", day) == cell_value("S60.1.2", day) == "1985-01-02"
    for written in ("2025年4月1日（火）", "令和7年 4月 1日", "2025/ 4/ 1", "20250401"):
        assert cell_value(written, day) == "2025-04-01"
    assert [cell_value(each, amount) for each in ("¥1,200-", "金1,200円也")] == [1200, 1200]
    assert cell_value("1,200-", amount) == "1,200-"  # an accounting system's minus sign
    assert final_line_value("25000", may_be_date=True) == 25000
    rule = make_scorer("label", {"enum": ["バグ報告", "FAX"]})
    assert rule.read_cell(unicodedata.normalize("NFD", "バグ報告"), []) == "バグ報告"
    assert rule.read_cell("ＦＡＸ", []) == "FAX"
    with pytest.raises(ValueError, match="wrong weekday"):
        cell_value("2025年4月1日(水)", day)


def test_tags_are_kept_whatever_their_name_or_number(bench):
    reader(bench)
    rows = (
        {"document": text, "number": number, "quantity": quantity}
        | {"Tags": {"situation": f"s{quantity % 2}", "支店": f"b{quantity}"}, "担当": "林"}
        for text, number, quantity in map(slip, range(25))
    )
    (bench.root / "own.jsonl").write_text("\n".join(map(json.dumps, rows)))
    tags = bench("run slip --data own.jsonl --columns 担当=tags --json").row["by_tag"]
    assert {name: len(each) for name, each in tags.items()} == {
        "situation": 2,
        "支店": 25,
        "担当": 1,
    }


def test_another_seed_sends_nothing_again(bench, run):
    run([HEADER, slip(1)])
    bench.edit_task("seed: 7", "seed: 8")
    assert (run([HEADER, slip(1)]).row["correct"], bench.server.count) == (1, 1)
    assert len(bench("export --summary --private --json").rows) == 1


def test_some_documents_are_taken_from_all_over_a_sorted_sheet(bench, run):
    rows = [HEADER, *map(slip, range(200))]
    row = run(rows, "-n 20").row
    assert (row["sent"], row["trials_unanswered"], row["verdict"]) == (20, 0, "undecided")
    assert max(slips_sent(bench)) > slip(150)[0]
    assert bench("export --summary --private --json").row["verdict"] == "undecided"
    assert (run(rows, "-n 5").row["sent"], run(rows, "-n 30").row["sent"]) == (5, 30)
    assert bench("evaluate slip --data own.csv --json").row["reused"] == 30
    assert len(slips_sent(bench)) == len(set(slips_sent(bench))) == 73


@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp932", "utf-16"])
@pytest.mark.parametrize("form", ["csv", "lines", "array"])
def test_a_file_of_many_blocks_is_read_like_a_small_one(bench, monkeypatch, form, encoding):
    reader(bench)
    monkeypatch.setattr(files, "_BLOCK_BYTES", 300)
    rows = [[f"前置き\n{text}", *rest] for text, *rest in map(slip, range(40))]
    objects = [dict(zip(HEADER, row, strict=True)) for row in rows]
    write_csv(path := bench.root / f"own.{'csv' if form == 'csv' else 'json'}", [HEADER, *rows])
    text = {
        "csv": path.read_text("utf-8"),
        "lines": "\n".join(json.dumps(each, ensure_ascii=False) for each in objects),
        "array": json.dumps(objects, ensure_ascii=False, indent=2),
    }[form]
    path.write_bytes(text.replace("\n", "\r\n").encode(encoding))
    assert bench(f"run slip --data {path.name} --json").row["correct"] == 40
    assert slips_sent(bench) == [row[0] for row in rows]


def test_a_second_header_row_a_repeated_header_and_totals_are_no_documents(run):
    top, lower = ["document", "number", "内訳"], ["document", "", "quantity"]
    assert run([top, lower, slip(1), ["合　計", "", 2]]).row["left_out"]["totals"] == 1
    row = run([HEADER, slip(1), HEADER[::-1], slip(2)[::-1], ["", "合計", ""]]).row
    assert (row["sent"], row["correct"]) == (2, 2)


def test_a_quote_in_plain_tsv_is_text(bench):
    reader(bench)
    rows = [HEADER, [f'"急ぎ"で{slip(1)[0]}', *slip(1)[1:]]]
    (bench.root / "own.tsv").write_text("\n".join("\t".join(map(str, n)) for n in rows), "utf-8")
    bench("run slip --data own.tsv")
    assert slips_sent(bench) == [rows[1][0]]


@pytest.mark.parametrize("command", ["run slip -n 20", "evaluate slip", "run slip"])
def test_rows_that_are_added_later_are_no_gaps(bench, command):
    reader(bench, names="ab")
    write_csv(bench.root / "own.csv", [HEADER, *map(slip, range(100, 180))])
    bench(f"{command} --data own.csv -m a")
    write_csv(bench.root / "own.csv", [HEADER, *map(slip, range(200))])
    bench(f"{command} --data own.csv -m b")
    assert {n["trials_unanswered"] for n in bench("export --summary --private --json").rows} == {0}
    assert bench(f"{command} --data own.csv -m a --json").row["verdict"] != "incomplete"


def test_a_partial_result_follows_a_corrected_sheet(bench, run):
    for option in ("", "--fields number"):
        run([HEADER, [slip(1)[0], "9", 2]], option)
    run([HEADER, slip(1)])
    assert [row["correct"] for row in bench("export --summary --private --json").rows] == [1, 1]
    assert bench("runs --json").rows[-1]["current"]
