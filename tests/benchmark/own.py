"""Many own documents: time in proportion, and bounded memory."""

import csv
import json
import sys
import tempfile
from pathlib import Path

import xlsxwriter

from tests.benchmark.goals import goal
from tests.benchmark.processes import measure, stand_in

TASK = "order-slip-json-ja"
TASKS = Path(sys.executable).with_name("tasks")
REPLY = '{"order_no": "PO-00000", "quantity": 1, "phone": "03-0000-0000"}'
TEXT = "いつもお世話になっております。納期のご確認をお願いいたします。" * 16  # 500 characters


def rows(count):
    yield ["id", "document", "order_no", "quantity", "phone"]
    for at in range(count):
        yield [f"A-{at}", f"PO-{at:05} {TEXT}", f"PO-{at:05}", at % 99 + 1, "03-0123-4567"]


def write(path, count):
    if path.suffix == ".xlsx":
        # A child's peak memory starts at this process's, so nothing is held here.
        with xlsxwriter.Workbook(path, {"constant_memory": True}) as book:
            sheet = book.add_worksheet()
            for at, row in enumerate(rows(count)):
                sheet.write_row(at, 0, row)
        return
    with path.open("w", encoding="utf-8", newline="") as file:
        if path.suffix == ".csv":
            csv.writer(file).writerows(rows(count))
            return
        header = next(table := rows(count))
        for row in table:
            print(json.dumps(dict(zip(header, row, strict=True)), ensure_ascii=False), file=file)


def commands(url, suffix, count):
    with tempfile.TemporaryDirectory() as folder:
        models = {"models": {"m": {"url": url, "model": "stand-in"}}}
        Path(folder, "models.yaml").write_text(json.dumps(models), encoding="utf-8")
        write(path := Path(folder, f"own{suffix}"), count)
        run = ("run", TASK, "--data", path, "--concurrency", 32, "--json")
        steps = {"run": run, "again": run, "report": ("report", "--private")}
        steps["misses"] = ("export", "--misses", "--out", Path(folder, "misses.csv"))
        found = {name: measure(TASKS, *step, "--dir", folder) for name, step in steps.items()}
    assert found["again"].json()["sent"] == count
    return found


def own(_peers):
    print("\nOwn documents of 500 characters, nearly all missed")
    with stand_in("--reply", REPLY) as url:
        for suffix in (".csv", ".jsonl", ".xlsx"):
            small, large = commands(url, suffix, 5_000), commands(url, suffix, 50_000)
            for name, usage in large.items():
                times = f"{small[name].wall_s:.1f} s for 5,000 and {usage.wall_s:.1f} s for 50,000"
                print(f"  {suffix} {name}: {times}, {usage.peak_mb:.0f} MB")
            goal(f"{suffix}: megabytes at 50,000", max(n.peak_mb for n in large.values()), 300)
            ratio = max(large[name].wall_s / small[name].wall_s / 10 for name in large)
            goal(f"{suffix}: time a row at 50,000 over that at 5,000", ratio, 1.2)
