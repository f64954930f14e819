"""Results on own documents in the portal and the export, and sweeps on them."""

import csv
import re
import shutil

import pytest

from tests.items.own_support import HEADER, reader, slip, slips_sent, write_csv
from tests.report.portal_support import chromium

SECRETS = ["秘密", "顧客台帳", "ID-", "大阪支店"]


@pytest.fixture
def judged(bench):
    """It meets the target on generated slips, and gets two thirds of the user's."""
    reader(bench, lambda number: number < 60 and number % 3 == 0)
    rows = ([f"ID-{at}", "大阪支店", *slip(at)] for at in range(60))
    write_csv(bench.root / "顧客台帳.csv", [["id", "tags", *HEADER], *rows])
    assert bench("evaluate slip --json").row["verdict"] == "meets"
    return bench("run slip --data 顧客台帳.csv")


def site(bench, options=""):
    ran = bench(f"report --lang en {options}")
    pages = {each.name: each.read_text("utf-8") for each in bench.root.glob("portal/**/*.html")}
    return ran.err, pages


def headline(page):
    return re.search(r'<p class="headline" data-headline="(\w+)"', page)[1]


def test_a_report_warns_when_it_leaves_out_what_contradicts_it(bench, judged):
    warning, pages = site(bench)
    assert "40/60" in warning and "顧客台帳.csv" in warning and "--own-figures" in warning
    assert headline(pages["index.html"]) == "some"
    assert [each for each in [*SECRETS, "40/60"] if each in "".join(pages.values())] == []
    write_csv(bench.root / "顧客台帳.csv", [HEADER, slip(1)])
    bench("run slip --data 顧客台帳.csv")
    assert site(bench)[0] == ""


@pytest.mark.parametrize("option", ["--private", "--own-figures"])
def test_own_results_lead_and_whole_answers_come_first(bench, judged, option):
    write_csv(bench.root / "a顧客台帳.csv", [HEADER[:2], *(slip(at)[:2] for at in range(100, 107))])
    bench("run slip --data a顧客台帳.csv --fields number")
    bench("sweep slip --data 顧客台帳.csv --concurrency 1 --items 3 --reuse")
    warning, pages = site(bench, option)
    [model] = (pages[name] for name in pages if name.startswith("a"))
    for page in (pages["index.html"], pages["slip.html"], model):
        assert page.index("40/60") < page.index("7/7") < page.index("73/73")
        assert "only number" in page and 'reused</span><span class="mark" data-show' in page
    assert headline(pages["index.html"]) == headline(pages["slip.html"]) == "none"
    shown = [each for each in SECRETS if each in "".join(pages.values())]
    assert shown == (SECRETS if option == "--private" else []) and "leaves out" not in warning


@pytest.mark.browser
def test_the_headline_follows_own_results_at_any_target(bench, judged):
    site(bench, "--own-figures")
    with chromium() as browser:
        page = browser.new_page()
        page.goto((bench.root / "portal/index.html").as_uri())
        line = page.locator("[data-job=slip] .headline")
        assert line.get_attribute("data-headline") == "none"
        assert page.locator("[data-tile=met] b").inner_text() == "0"
        cell, total = page.locator("[data-lead]"), page.locator("[data-total]")
        assert cell.inner_text().split() == ["×", "Fails", "40/60", "own", "documents"]
        assert total.inner_text() == "0"
        page.fill("#target", "40")
        assert line.get_attribute("data-headline") == "some"
        assert "Meets" in cell.inner_text() and total.inner_text() == "1"
        assert line.inner_text().endswith("a (speed not measured: a)")


def test_generated_results_are_for_reference_beside_own_ones_and_lend_their_speed(bench, judged):
    reader(bench, names="b")
    bench("evaluate slip -m b")
    bench("sweep slip -m a --concurrency 1 --items 3 --max-latency 0.000001")
    bench.thresholds["target"] = 0.4
    bench.save()
    page = site(bench, "--own-figures")[1]["index.html"]
    a, b = re.findall(r"<td [^>]*data-lead=.*?</td>", page, re.S)
    assert headline(page) == "slow" and "Too slow" in a and "for reference" not in a
    assert "Meets" in b and "for reference" in b
    assert re.findall(r"data-total>(\d)</b>/(\d)", page) == [("0", "1"), ("0", "0")]


def test_misses_are_named_and_a_corrected_sheet_is_scored_for_free(bench, judged):
    assert "a missed 20: ID-0, ID-3" in judged.out
    bench("export --misses --out misses.csv")
    with (bench.root / "misses.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert (len(rows), rows[1]["id"], rows[1]["row"]) == (20, "ID-3", "5")
    assert (rows[1]["document"], rows[1]["got"]) == (slip(3)[0], '{"number": "0", "quantity": 0}')
    assert 'number: got "0", expected "0003"' in rows[1]["differences"]
    path, sent = bench.root / "顧客台帳.csv", bench.server.count
    path.write_text(path.read_text("utf-8").replace(",0003,4", ",0,0"), encoding="utf-8")
    assert bench("run slip --data 顧客台帳.csv --json").row["correct"] == 41
    assert (len(bench("export --misses --json").rows), bench.server.count) == (19, sent)


def test_each_document_is_stored_once(bench):
    reader(bench, names="ab")
    for rows in ([slip(1), slip(2)], [[slip(1)[0], "9", 9], slip(2)], [slip(3), slip(1)]):
        write_csv(bench.root / "own.csv", [HEADER, *rows])
        bench("run slip --data own.csv")
    stored = "".join(each.read_text("utf-8") for each in bench.root.glob("runs/private/*/*"))
    assert [stored.count(slip(at)[0]) for at in (1, 2, 3)] == [1, 1, 1]


def test_a_lost_copy_is_named_and_comes_back_with_the_next_run(bench, judged):
    shutil.rmtree(bench.root / "runs/private/documents")
    assert "missing or damaged" in site(bench)[0]
    assert "missing or damaged" in bench("export slip --private", 2).err
    sent = bench.server.count
    bench("run slip --data 顧客台帳.csv")
    assert (len(bench("export --misses --json").rows), bench.server.count) == (20, sent)


def test_a_sweep_sends_no_document_twice_unless_told_to(bench):
    reader(bench)
    write_csv(bench.root / "own.csv", [HEADER, *map(slip, range(40))])
    bench("run slip --data own.csv -n 10")
    command = "sweep slip --data own.csv --concurrency 1,2 --items 10 --json"
    row = bench(command).row
    assert [level["correct"] for level in row["levels"]] == [10, 10] and not row["reuse"]
    sent = slips_sent(bench)
    assert len(sent) == len(set(sent)) >= 33
    bench.model("a", params={"temperature": 1})
    assert "--reuse" in bench(command, 2).err and slips_sent(bench) == sent
    row = bench(f"{command} --reuse --items 50").row
    assert [level["correct"] for level in row["levels"]] == [50, 50]
    assert "cache may flatter" in row["notes"][0]
    assert bench("export --levels --all --json").rows == bench("export --all --json").rows == []
    assert [n["reuse"] for n in bench("export --levels --private --json").rows] == [True, True]
    assert not list(bench.root.glob("runs/*sweep*"))


def test_a_sweep_ends_in_doubt_when_its_documents_run_out(bench):
    reader(bench, lambda number: number % 2)
    write_csv(bench.root / "own.csv", [HEADER, *map(slip, range(90))])
    ran = bench("sweep slip --data own.csv --concurrency 1,2 --json")
    assert ran.row["complete"] and [level["sent"] for level in ran.row["levels"]] == [40, 40]
    assert len(slips_sent(bench)) == len(set(slips_sent(bench)))


def test_a_report_also_warns_when_own_documents_meet_what_it_says_fails(bench):
    reader(bench, lambda number: number >= 80)
    write_csv(bench.root / "own.csv", [HEADER, *map(slip, range(80))])
    assert bench("evaluate slip --json").row["verdict"] == "fails"
    bench("evaluate slip --data own.csv")
    assert "73/73" in site(bench)[0]
