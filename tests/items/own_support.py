"""Own documents for the bench's task, and a server that reads them."""

import csv
import io
import json

import xlsxwriter

from tests.cli.bench import WRONG, solve

HEADER = ["document", "number", "quantity"]


def slip(at):
    return [f"秘密の伝票番号は{at:04}、数量は{at % 90 + 1}です。", f"{at:04}", at % 90 + 1]


def write_csv(path, rows):
    path.parent.mkdir(exist_ok=True)
    csv.writer(text := io.StringIO()).writerows(rows)
    path.write_text(text.getvalue(), encoding="utf-8", newline="")


def write_workbook(path, **sheets):
    """A cell may be a pair of a value and its number format."""
    path.parent.mkdir(exist_ok=True)
    with xlsxwriter.Workbook(path, {"default_date_format": "yyyy/m/d"}) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for at, row in enumerate(rows):
                for column, cell in enumerate(row, 1):
                    value, code = cell if isinstance(cell, tuple) else (cell, None)
                    if str(value).startswith("#"):
                        sheet.write_formula(at, column, "=NA()", None, value)
                    else:
                        sheet.write(
                            at, column, value, code and book.add_format({"num_format": code})
                        )


def reader(bench, misses=lambda number: False, names=("a",)):
    """Models that read any slip, except those whose number `misses` picks."""
    for name in names:
        bench.model(name)

    def respond(call):
        if "伝票番号は" not in call.prompt:
            return "OK"
        answer = solve(call.prompt)
        return WRONG if misses(int(answer["number"])) else json.dumps(answer)

    bench.server.respond = respond


def slips_sent(bench):
    return [call.prompt for call in bench.server.requests if "伝票番号は" in str(call.prompt)]
