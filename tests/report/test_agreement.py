"""One archive with every kind of verdict, read through every view and at several targets."""

import csv
import html
import io
import re

import pytest

import framework
from framework.report import figures
from framework.results.statistics import Interval
from tests.cli.bench import WRONG, except_on, gets, right
from tests.report.portal_support import CELLS, chromium
from tests.standin import FAULTS, Answer

FILTERED, OVERFLOW = FAULTS["content-filter"][0], FAULTS["overflow-vllm"][0]
TARGETS = (0.6, 0.95, 0.99)
MEETS, FAILS, OPEN, GAPS, ASIDE = "meets", "fails", "undecided", "incomplete", "aside"
# name: the script, the items, the trials (correct, all), and the verdict at each of TARGETS
MODELS = {
    "perfect": (right, 80, (80, 80), (MEETS, MEETS, OPEN)),
    "one-filtered": (except_on([7], FILTERED), 200, (199, 199), (MEETS, MEETS, GAPS)),
    "few": (right, 20, (20, 20), (MEETS, OPEN, OPEN)),
    "near": (except_on([3, 9], WRONG), 40, (38, 40), (MEETS, OPEN, OPEN)),
    "poor": (gets(3), 36, (9, 36), (FAILS, FAILS, FAILS)),
    "poor-filtered": (
        lambda item, call: WRONG if item.index else FILTERED,
        13,
        (0, 12),
        (FAILS, FAILS, FAILS),
    ),
    "gaps": (except_on([1, 2], FILTERED), 75, (73, 73), (MEETS, GAPS, GAPS)),
    "mostly-empty": (
        lambda item, call: right(item) if item.index > 50 else "" if item.index else WRONG,
        200,
        (149, 200),
        (MEETS, FAILS, FAILS),
    ),
    "only-empty": (except_on(range(10), ""), 60, (50, 60), (MEETS, ASIDE, ASIDE)),
    "cut": (Answer("{", finish_reason="length"), 12, (0, 12), (ASIDE,) * 3),
    "cut-max": (Answer("{", finish_reason="max_tokens"), 12, (0, 12), (ASIDE,) * 3),
    "too-small": (OVERFLOW, 12, (0, 0), (ASIDE,) * 3),
}
KEYS = ("verdict", "trials_correct", "trials", "bound_low", "bound_high", "notes")


@pytest.fixture
def archive(bench):
    for name, (script, *_) in MODELS.items():
        bench.model(name, script)
        command(bench, name)
    return bench


def command(bench, name, options=""):
    has_errors = name in ("one-filtered", "poor-filtered", "gaps", "too-small")
    return bench(f"run slip -m {name} -n {MODELS[name][1]} {options}", int(has_errors))


def aim_at(bench, target):
    bench.thresholds["target"] = target
    bench.save()


def text_of(markup):
    markup = re.sub("</?code>", "`", markup)
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", markup)).split())


def portal_rows(page):
    """By model: the verdict, and the text of its row and of the notes below it."""
    rows = re.findall(r"<tr data-facts=.*?<tr class=\"notes\">.*?</tr>", page, re.DOTALL)
    found = {text_of(row).split()[0]: row for row in rows}
    return {
        name: (re.search(r'data-verdict="(\w+)"', row)[1], text_of(row))
        for name, row in found.items()
    }


@pytest.mark.parametrize("target", TARGETS)
def test_every_view_gives_the_same_verdict(archive, target):
    aim_at(archive, target)
    archive("report --lang en")
    pages = [archive.root / "portal" / name for name in ("index.html", "tasks/slip.html")]
    portals = [portal_rows(page.read_text("utf-8")) for page in pages]
    exported = {row["model"]: row for row in archive("export --summary --json").rows}
    sheet = csv.DictReader(io.StringIO(archive("export --summary").out.lstrip("\ufeff")))
    cells = {row["model"]: row for row in sheet}
    for name, (_, items, (correct, trials), verdicts) in MODELS.items():
        verdict = verdicts[TARGETS.index(target)]
        row = command(archive, name, "--json").row
        assert (row["verdict"], row["trials_correct"], row["trials"]) == (verdict, correct, trials)
        python = framework.run(archive.task, name, items, workspace=archive.root)
        assert [getattr(python, key) for key in KEYS] == [row[key] for key in KEYS]
        assert [exported[name][key] for key in KEYS] == [row[key] for key in KEYS]
        assert cells[name]["verdict"] == verdict

        terminal = command(archive, name).out
        line = re.search(rf"^{name} .*", terminal, re.MULTILINE)[0]
        assert verdict in line.split() and f" {correct}/{trials} " in line
        assert all(" ".join(note.split()) in " ".join(terminal.split()) for note in row["notes"])
        assert [rows[name][0] for rows in portals] == [verdict, verdict]
        if verdicts != (ASIDE,) * 3:
            shown = figures.outwards(Interval(row["bound_low"], row["bound_high"]))
            span = figures.span(shown)
            assert re.findall(r"[\d.]+-[\d.]+%", line) == [span]
            for rows in portals:
                assert f"{correct}/{trials} bounds {span}" in rows[name][1].replace("–", "-")
        if verdict == OPEN:
            assert "settle it" in row["notes"][-1] and row["notes"][-1] in portals[0][name][1]
        if verdict == ASIDE:
            assert re.search("max_tokens|context", python.notes[0])


def test_a_pilot_shows_the_verdict_of_all_replies(archive):
    names = ("perfect", "near", "poor", "mostly-empty", "cut")
    models = archive(f"pilot slip --items 12 --json -m {' -m '.join(names)}").row["models"]
    found = {each["name"]: (each["verdict"], each["trials"], each["sent"]) for each in models}
    assert found == {name: (MODELS[name][3][1], MODELS[name][2][1], 12) for name in names}


@pytest.mark.browser
@pytest.mark.parametrize("ends", [False, True])
def test_the_readers_target_gives_what_that_target_in_models_yaml_gives(bench, ends):
    if ends:  # a task that runs out of situations, and so has other advice
        situation = '  tags: {situation: "{{ quantity % 25 }}"}\nprompt:'
        bench.edit_task("prompt:", situation, "seed: 7", "seed: 7\ntrials: situation")
    for name, (script, *_) in MODELS.items():
        bench.model(name, script)
        command(bench, name)
    bench("report --lang en")
    expected = {}
    for percent in ("5", "60", "83.3", "90", "95", "95.4", "95.5", "99", "99.99"):
        aim_at(bench, float(percent) / 100)
        expected[percent] = {row["model"]: row for row in bench("export --summary --json").rows}
    read = """rows => rows.map(row => [
        JSON.parse(row.dataset.facts).name,
        row.querySelector('.verdict').dataset.verdict,
        row.nextElementSibling.querySelector('[data-settle]')?.innerHTML
            .replace(/<.?code>/g, '`') ?? ''])"""
    with chromium() as browser:
        page = browser.new_page()
        for name in ("index.html", "tasks/slip.html"):
            page.goto((bench.root / "portal" / name).as_uri())
            for percent, rows in expected.items():
                page.fill("#target", percent)
                shown = page.locator("tr[data-facts]").evaluate_all(read)
                cells = page.locator("[data-lead]").evaluate_all(CELLS)
                listed = {model: verdict for model, verdict, _ in shown}
                assert dict(cells) == (listed if name == "index.html" else {})
                # The reader's target is not in models.yaml, so the advised command names it.
                own = "" if percent == "95" else f" --target {float(percent) / 100:g}"
                assert {model: tuple(rest) for model, *rest in shown} == {
                    model: (
                        row["verdict"],
                        re.sub(r"(--model [\w-]+)", rf"\1{own}", row["notes"][-1])
                        if row["verdict"] == OPEN
                        else "",
                    )
                    for model, row in rows.items()
                }
