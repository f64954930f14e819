import json
import re
import shutil
from difflib import SequenceMatcher
from html import unescape
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from framework.errors import InputError
from framework.items.dataset import generated
from framework.report.portal.failures import Piece, _TextMatcher, character_diff, shortened
from framework.report.portal.folder import model_page, slug
from framework.report.portal.jobs import headline
from framework.report.portal.site import _environment
from framework.report.words import Words
from framework.results.diagnosis import MAIN_TAGS
from framework.spec.workspace import Workspace
from framework.words import phrase
from tests.cli.bench import TASK, WRONG, right
from tests.report.portal_support import (
    MARKUP,
    ODD_NAME,
    OWN_TEXT,
    SECRETS,
    measured,
    tasks,
    write_tasks,
)

pytestmark = [pytest.mark.slow, pytest.mark.filterwarnings("error::UserWarning")]


def build(root, out, *options):
    tasks(root, "report", "--out", out, *options)
    return {
        path.relative_to(out).as_posix(): path.read_text(encoding="utf-8")
        for path in out.rglob("*.html")
    }


def text_of(markup):
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", markup)).split())


def row(page, model):
    return text_of(
        re.search(rf'<th scope="row"><a href="[^"]*">{model}</a>.*?</tr>', page, re.S)[0]
    )


def card(site, task):
    return re.search(rf'<article[^>]*data-job="{task}".*?</article>', site["index.html"], re.S)[0]


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    return measured(tmp_path_factory.getbasetemp())


@pytest.fixture(scope="module")
def site(root, tmp_path_factory):
    return build(root, tmp_path_factory.mktemp("en"), "--lang", "en")


@pytest.fixture
def copy(root, tmp_path):
    return shutil.copytree(root, tmp_path / "copy")


def test_a_verdict_counts_each_item_of_pilot_and_run_once(site):
    good, weak = (row(card(site, "orders"), name) for name in ("good", "weak"))
    assert (
        "Meets 100% would go through unchecked silent errors among them: 0 (at most 4.6%)" in good
    )
    assert "100% 80/80 bounds 95.4–100% pilot, run, noise 0 none seen range 0–46" in good
    assert "0% 0/12 bounds 0–30.7% pilot, noise 0 about 1,000 range 693–1,000" in weak


def test_set_aside_and_incomplete_models_do_not_fail(site):
    mute, down = (row(card(site, "orders"), name) for name in ("mute", "down"))
    assert "Set aside" in mute and "0/12" in mute and "12 empty" in mute
    assert "Incomplete" in down and "No reply" in down and "0%" not in down
    assert "tasks pilot orders --model down --items 12" in card(site, "orders")


def test_the_first_page_words_ceilings_floors_and_gaps(site):
    assert "Good news: every model measured meets" in card(site, "easy")
    assert "forced" in row(card(site, "easy"), "good")
    assert "thin p95" in row(card(site, "easy"), "good")
    assert "The pilot puts good (0/12), weak (0/12) under 50%" in card(site, "hard")
    assert "not of AI in general" in card(site, "hard")
    assert "Not measured yet. To measure accuracy: tasks evaluate untried" in text_of(
        card(site, "untried")
    )
    jobs, reference = site["index.html"].split('<section id="reference"')
    assert "tasks/sums.html" in reference and "tasks/sums.html" not in jobs


@pytest.mark.parametrize(
    ("verdicts", "word"),
    [
        ("", "unmeasured"),
        ("meets", "some"),
        ("meets meets", "all"),
        ("meets aside", "some"),
        ("fails undecided", "undecided"),
        ("fails fails", "none"),
        ("fails incomplete", "open"),
        ("slow meets", "some"),
        ("slow fails", "slow"),
        ("slow incomplete", "open"),
    ],
)
def test_headlines(verdicts, word):
    assert headline(verdicts.split()) == word


def test_a_task_page_has_its_breakdowns_and_three_sweep_plots(site):
    page = site["tasks/orders.html"]
    assert "Noise 1: hand-typed Not measured Not measured Not measured 0/6 0–51.0%" in text_of(page)
    assert "It is marked urgent 40/40 91.1–100% without it: 40/40" in text_of(page)
    assert "name wrong in 12 of 12" in text_of(page)
    assert page.count('class="plot"') == 4
    assert "山田商<del>店</del>" in page and "山田商<ins>会</ins>" in page


def test_a_closed_failure_names_its_traps_and_wrong_fields(site):
    rows = map(text_of, re.findall(r"<summary>.*?</summary>", site["tasks/orders.html"], re.S))
    wrong = [each for each in rows if each.startswith("Wrong weak")]
    assert len(wrong) == 12 and all("Wrong fields: name" in each for each in wrong)
    assert sum("Trap: It is marked urgent" in each for each in wrong) == 6


def test_failures_come_from_every_noise_level_and_every_model(bench):
    bench.models(**{f"m{at}": WRONG for at in range(9)})
    bench("run slip -n 6 --noise 0,1,2,3")
    bench("report --lang en")
    page = (bench.root / "portal/tasks/slip.html").read_text("utf-8")
    shown = re.findall(r"Wrong (m\d) item \d, run, noise (\d)", text_of(page))
    assert len(shown) == 30 and [len(set(each)) for each in zip(*shown, strict=True)] == [9, 4]


def test_layouts_have_names_and_commands_no_backticks(bench):
    layout = """  tags: {layout: "{{ deal(['mail', 'mine']) }}"}\nprompt:"""
    bench.edit_task("prompt:", layout)
    bench.models(a=right)
    bench("run slip -n 4")
    bench("report --lang ja")
    page = (bench.root / "portal/tasks/slip.html").read_text("utf-8")
    assert '"row">メール<' in page and '"row">mine<' in page and '"row">mail<' not in page
    parts = _environment(Words("ja"), {"models": {}, "needs": None}).get_template("parts.html")
    note = parts.module.prose(phrase("note.mended", command="tasks <b>"))
    assert note.endswith("：<code>tasks &lt;b&gt;</code>")


def test_every_bundled_layout_and_category_has_a_name(tmp_path):
    bundled, _ = Workspace(tmp_path).tasks()
    datasets = [generated(task) for task in bundled]
    tags = [each.item(at).tags for each in datasets for at in range(12)]
    values = {each[name] for each in tags for name in MAIN_TAGS if name in each}
    assert len(values) > 80 and [each for each in values if Words("ja").tag(each) == each] == []


def test_each_speed_names_the_hardware_of_its_own_sweep(bench):
    bench.add_task(TASK.replace("id: slip", "id: x"), "x")
    for task, about in (("slip", "GPU at https://me:pass@a.invalid"), ("x", "a laptop")):
        bench.model("a", about=about)
        bench.server.respond = lambda call: WRONG
        bench(f"sweep {task} --concurrency 1 --items 4 --force")
    site = build(bench.root, bench.root / "out", "--lang", "en")

    def named(page):
        found = re.findall(r"data-hardware>(?:Speed measured on: )?([^<]*)", page)
        return [each.removeprefix("GPU at ") for each in found]

    assert named(site["tasks/slip.html"]) == ["https://a.invalid"] * 3  # row, legend and levels
    assert named(card(site, "x")) == ["a laptop"]
    assert named(site["models/a.html"]) == ["https://a.invalid", "a laptop"]


def test_a_model_page_shows_what_was_sent_and_no_page_a_secret(site):
    page = text_of(site["models/good.html"])
    assert '"temperature": 0.25' in page and '"reasoning_effort": "low"' in page
    assert "one GPU, see https://wiki.invalid/gpu" in page
    assert not [secret for secret in SECRETS for page in site.values() if secret in page]


def test_markup_stays_text_and_ids_and_links_hold(site):
    assert ODD_NAME in text_of(site[model_page(ODD_NAME)])
    for name, page in site.items():
        assert MARKUP[:8] not in page and page.count("</script>") == 1
        ids = re.findall(r' id="([^"]*)"', page)
        assert len(ids) == len(set(ids))
        assert set(re.findall(r'href="#([^"]*)"', page)) <= set(ids)
        links = re.findall(r'href="(?:\.\./)?([^"]*\.html)"', page)
        assert links and set(links) <= site.keys(), name
    plot = ElementTree.fromstring(re.search(r"<svg.*?</svg>", site["tasks/orders.html"], re.S)[0])
    assert ODD_NAME in plot.find("desc").text
    assert any(text.text.endswith("$\\x$  0/12") for text in plot.iter("text"))


def test_own_documents_need_private(site, root, tmp_path):
    assert not [name for name, page in site.items() if OWN_TEXT in page or "own.jsonl" in page]
    private = build(root, tmp_path, "--private")
    assert OWN_TEXT in private["tasks/orders.html"] and "取扱注意" in private["index.html"]
    own, generated = card(private, "orders").split("data-generated")
    assert " 0/1 " in row(own, "weak") and "0/12" in row(generated, "weak")
    assert "good（12件中0件正答）、weak（12件中0件正答）は" in card(private, "hard")


def test_stale_evidence_is_not_shown_even_after_a_build_that_remembered_it(copy, tmp_path):
    assert 'id="speed"' in build(copy, tmp_path / "out")["tasks/orders.html"]
    path = copy / "tasks" / "orders.yaml"
    path.write_text(path.read_text("utf-8").replace("いつも", "平素より"), encoding="utf-8")
    site = build(copy, tmp_path / "out", "--lang", "en")
    assert "Out of date" in row(card(site, "orders"), "good")
    assert "80/80" not in site["index.html"] + site["models/good.html"]
    assert 'id="speed"' not in site["tasks/orders.html"]


def test_an_interrupted_run_is_incomplete(copy, tmp_path):
    [records] = copy.glob("runs/*-run-orders-good-*/records.jsonl")
    records.write_bytes(b"".join(records.read_bytes().splitlines(keepends=True)[:50]))
    good = row(card(build(copy, tmp_path / "out", "--lang", "en"), "orders"), "good")
    assert "Incomplete" in good and "50/50" in good


def test_empty_replies_in_a_run_are_misses(copy, tmp_path):
    [records] = copy.glob("runs/*-run-orders-good-*/records.jsonl")
    *rest, last = records.read_bytes().splitlines(keepends=True)
    records.write_bytes(
        b"".join(rest) + json.dumps(json.loads(last) | {"reply": ""}).encode() + b"\n"
    )
    good = row(card(build(copy, tmp_path / "out", "--lang", "en"), "orders"), "good")
    assert "Undecided" in good and "98.8% 79/80" in good and "range 0–88" in good


def test_a_sweep_is_not_shown_once_its_task_has_changed(copy, tmp_path):
    bank, task = copy / "bank.yaml", copy / "tasks" / "orders.yaml"
    bank.write_text("greeting: いつも", encoding="utf-8")
    text = task.read_text("utf-8").replace("いつも", "{{ bank.greeting }}")
    banks = "generator:\n  banks: {bank: ../bank.yaml}"
    task.write_text(text.replace("generator:", banks), encoding="utf-8")
    assert 'id="speed"' in build(copy, tmp_path / "out")["tasks/orders.html"]
    bank.write_text("greeting: 平素より", encoding="utf-8")
    assert 'id="speed"' not in build(copy, tmp_path / "out")["tasks/orders.html"]


def test_an_empty_workspace_builds_and_a_broken_task_is_left_out(tmp_path):
    write_tasks(tmp_path)
    (tmp_path / "tasks" / "hard.yaml").write_text("id: hard\ntitle: [", encoding="utf-8")
    result = tasks(tmp_path, "report", "--json")
    index = tmp_path / "portal" / "index.html"
    assert json.loads(result.stdout)["path"] == str(index)
    assert json.loads(result.stdout)["left_out"] == ["hard"] and "Left out" in result.stderr
    assert "測定結果はまだありません" in index.read_text(encoding="utf-8")
    assert tasks(tmp_path, "report").stdout.strip() == str(index)


def test_an_unknown_language_is_refused():
    with pytest.raises(InputError, match="no language 'fr'"):
        Words("fr")


def test_page_names_are_safe_and_distinct():
    names = ["qwen", "Qwen", "a/b", "a-b", "請求", "領収", "con", "nul.x", "..", "x" * 300]
    slugs = [slug(name) for name in names]
    assert len({each.lower() for each in slugs}) == len(names)
    assert all(re.fullmatch(r"[a-z0-9][a-z0-9_.-]{0,60}", each) for each in slugs)
    assert slugs[0] == "qwen" and slug("con").startswith("con_")


def test_a_long_diff_shows_the_difference_and_invents_none():
    text = "".join(f"{n}番、" for n in range(3000))
    expected, actual = character_diff(text, text.replace("2000番、", "2000番、余計"))
    assert [piece.text for piece in expected + actual if piece.changed] == ["余計"]
    assert sum(len(piece.text) + piece.omitted for piece in expected) == len(text)
    assert shortened("abcdefghij", 6) == [Piece("abcd"), Piece(omitted=4), Piece("ij")]


def test_traps_are_described_in_the_language_of_the_page(root, site, tmp_path):
    english = text_of(site["tasks/orders.html"])
    assert "It is marked urgent" in english and "至急" not in english
    assert "short: 一文だけ" in english
    japanese = text_of(build(root, tmp_path / "ja")["tasks/orders.html"])
    assert "至急と書かれている" in japanese and "short:" not in japanese


@given(st.text("あいう", max_size=30), st.text("あいう", max_size=30))
def test_the_quick_matcher_finds_what_difflib_finds(left, right):
    slow = SequenceMatcher(None, left, right, autojunk=False)
    assert _TextMatcher(left, right).get_opcodes() == slow.get_opcodes()
