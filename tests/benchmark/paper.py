"""What pages cost to render: beside the bare typst call, on all cores, and in memory."""

import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from statistics import median

import loky
import psutil
import pylopdf_fonts_jp
import typst

from framework.items.dataset import generated
from framework.items.paper.pages import pictures
from framework.spec.workspace import Workspace
from tests.benchmark.goals import goal
from tests.benchmark.processes import stand_in

TASK = "invoice-json-ja"
TASKS = Path(sys.executable).with_name("tasks")
FONTS = typst.Fonts(False, False, [str(pylopdf_fonts_jp.sans_path().parent)])


def bare(sheet):
    """The same page as a PNG at 200 dpi, with the fonts already loaded."""
    inputs = {"sheet": sheet.data}
    typst.compile(sheet.layout.path, font_paths=FONTS, format="png", ppi=200, sys_inputs=inputs)


def milliseconds(work, sheet):
    started = time.perf_counter()
    work(sheet)
    return 1000 * (time.perf_counter() - started)


def watched(*arguments):
    """A command's seconds, and the peak megabytes of it and its workers together."""
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    started, peak = time.perf_counter(), 0
    with psutil.Popen([TASKS, *map(str, arguments)], **quiet) as child:
        while child.poll() is None:
            with suppress(psutil.Error):
                family = [child, *child.children(recursive=True)]
                peak = max(peak, sum(each.memory_info().rss for each in family))
            time.sleep(0.2)
    assert child.returncode == 0
    return time.perf_counter() - started, peak / 1e6


def paper(_peers):
    print("\nPages of invoices, median of 40")
    task, cost = Workspace().task(TASK), {}
    works = dict.fromkeys(("print", "scan", "fax", "photo"), lambda sheet: list(pictures(sheet)))
    for seed, (name, work) in enumerate({"bare": bare, **works}.items()):  # typst caches a page
        dataset = generated(task, seed, paper="print" if name == "bare" else name)
        cost[name] = median(milliseconds(work, dataset.sheet(dataset.item(n))) for n in range(40))
    print("  " + ", ".join(f"{name} {each:.0f} ms" for name, each in cost.items()))
    goal("a scanned page over the bare typst call", cost["scan"] / cost["bare"], 3)
    found = {}
    with stand_in() as url:
        for count in (250, 1500):
            with tempfile.TemporaryDirectory() as folder:
                Path(folder, "models.yaml").write_text(f"models: {{m: {{url: '{url}', model: m}}}}")
                options = ("-n", count, "--paper", "scan", "--concurrency", 8, "--dir", folder)
                found[count] = seconds, megabytes = watched("run", TASK, *options)
            print(f"  a run of {count:,} scans: {seconds:.1f} s, {megabytes:.0f} MB")
    each_ms = 1000 * (found[1500][0] - found[250][0]) / 1250
    ideal_ms = cost["scan"] / loky.cpu_count()
    goal("time a page in a run over one core's time, shared among all", each_ms / ideal_ms, 1.5)
    goal("memory at 1,500 pages over that at 250", found[1500][1] / found[250][1], 1.2)
