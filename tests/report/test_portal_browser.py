import math
import re
from pathlib import Path

import pytest

from framework.load.capacity import find_capacity
from framework.load.recorded import task_sweeps
from framework.report import figures, portal, search
from framework.report.portal.jobs import Needs, headline, read_job
from framework.report.words import Words
from framework.results.history import History
from framework.spec.workspace import Workspace
from tests.report.portal_support import CELLS, MARKUP, chromium, measured, tasks

pytestmark = pytest.mark.browser

ROW = "[data-job=orders] tr:has(a[href*='models/good'])"
CUT = "all => all.filter(box => box.scrollWidth > box.clientWidth).map(box => box.innerText)"


@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    return measured(tmp_path_factory.getbasetemp())


@pytest.fixture(scope="module")
def site(root, tmp_path_factory):
    tasks(root, "report", "--out", out := tmp_path_factory.mktemp("site"))
    return out


@pytest.fixture
def visit(site, browser):  # the site first: Playwright's event loop would block the measuring
    """Every visit must pass without a console error, a dialog or an outside request."""
    trouble, pages = [], []

    def open_page(name="index.html", **options):
        pages.append(page := browser.new_page(**options))
        page.on("console", lambda message: trouble.append(message.text))
        page.on("pageerror", lambda error: trouble.append(str(error)))
        page.on("dialog", lambda dialog: (trouble.append(dialog.message), dialog.dismiss()))
        page.on("request", lambda r: r.url.startswith(site.as_uri()) or trouble.append(r.url))
        page.goto((site / name).as_uri())
        return page

    yield open_page
    for page in pages:
        page.close()
    assert trouble == []


def jobs(page):
    return page.locator("[data-job]:visible").evaluate_all("all => all.map(j => j.dataset.job)")


def test_search_and_filters(visit):
    page = visit()
    assert jobs(page) == ["orders", "easy", "hard"]
    for words, found in [
        ("照合", ["hard"]),
        ("ＥＡＳＹ jobs", ["easy"]),
        ("めーる 転記", ["easy"]),
        ("ちゅうもんのよみとり", ["orders"]),
        ("難照合", ["hard"]),
        ("未着手", ["untried"]),
    ]:
        page.fill("#search", words)
        assert jobs(page) == found
    page.fill("#search", "けんざん")
    assert page.locator("article:visible h3").all_inner_texts() == ["検算"]
    page.fill("#search", "該当なし")
    assert jobs(page) == [] and page.is_visible("[data-no-match]")
    page.fill("#search", "")
    assert page.inner_text(".fold:not([open]) summary") == "未測定の業務（1件）"
    for name, value, found in [
        ("input", "long", ["untried"]),
        ("output", "label", []),
        ("family", "matching", ["hard"]),
        ("result", "met", ["orders", "easy"]),
    ]:
        page.select_option(f"[data-filter={name}]", value)
        assert jobs(page) == found
        page.select_option(f"[data-filter={name}]", "")


def test_the_target_changes_verdicts_and_follows_the_reader(visit):
    page = visit()
    for target, verdict in [(10, "meets"), (95.4, "meets"), (95.5, "undecided"), (99, "undecided")]:
        page.fill("#target", str(target))
        assert page.get_attribute(f"{ROW} .verdict", "data-verdict") == verdict
    assert "未確定" in page.inner_text("[data-job=orders] .headline")
    assert "tasks evaluate orders --model good --target 0.99" in page.inner_text(
        "[data-job=orders]"
    )
    assert page.locator("[data-job=orders] [data-verdict=aside]").count() == 1
    page.click("[data-job=orders] h3 a")
    page.wait_for_url("**/orders.html?target=99")
    assert page.inner_text(f"{ROW} .verdict") == "△ 未確定"
    assert page.get_attribute("[data-rule=target]", "transform") == "translate(10.8 0)"
    page.fill("#target", "250")
    assert "95として計算" in page.inner_text("#invalid")


def test_capacity_and_hours_agree_with_python(visit, root):
    workspace = Workspace(root)
    sweep, _ = task_sweeps(History(workspace), workspace.task("orders"))
    page, levels = visit("tasks/orders.html"), {each.concurrency: each for each in sweep.levels}
    limits = [each.latency_p95_s * factor for each in sweep.levels for factor in (0.999, 1)]
    seen = set()
    for at, limit in enumerate(limits):
        volume = 7 * 20**at
        page.fill("#latency", repr(limit))
        page.fill("#volume", str(volume))
        shown = [page.inner_text(f"{ROW} [data-show={k}]") for k in ("capacity", "rate", "hours")]
        rings = page.locator("[data-ring=good][visibility=visible]")
        marked = rings.evaluate_all("all => all.map(ring => +ring.dataset.level)")
        found = find_capacity(sweep.levels, sweep.plan_at(limit))
        seen.add(found.capacity)
        if found.capacity is None:
            assert shown == ["条件を満たさず", "—", "—"] and marked == []
            continue
        level = levels[found.capacity]
        assert marked == [found.capacity] * 3
        assert shown == [
            f"{found.capacity}件{'以上' * found.at_least}",
            f"{figures.number(level.correct_per_hour)}件",
            Words("ja").duration(math.ceil(volume * 60 / level.replies_per_hour)),
        ]
    assert {None, 8} <= seen


def test_with_scripts_off_the_figures_are_the_same(visit):
    scripted, plain = visit(), visit(java_script_enabled=False)
    texts = plain.locator("article").all_inner_texts()
    assert len(texts) == 5 and texts == scripted.locator("article").all_inner_texts()
    assert plain.inner_text("#overview") == scripted.inner_text("#overview")
    assert plain.is_disabled("#target") and not plain.is_visible("#search")


def test_a_failure_is_filtered_and_opened_from_the_keyboard(visit):
    page = visit("tasks/orders.html")
    page.select_option("[data-filter=outcome]", "malformed")
    assert page.locator(".failure:visible").count() == 6
    page.focus("[data-filter=outcome]")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    document, expected, reply = page.locator(".failure[open] pre").all_inner_texts()
    assert "注文番号" in document and "山田商店" in expected and reply == f"=1+1 {MARKUP}"
    page.select_option("[data-filter=model]", "weak")
    assert page.locator(".failure:visible").count() == 0


def test_every_page_fits_a_phone(visit, site):
    page = visit(viewport={"width": 375, "height": 700})
    for path in site.rglob("*.html"):
        page.goto(path.as_uri())
        page.evaluate("document.querySelectorAll('details').forEach(each => each.open = true)")
        assert page.evaluate("document.documentElement.scrollWidth") == 375, path.name
        assert page.locator(".scroll").evaluate_all(CUT) == [], path.name


def test_the_table_has_each_verdict_with_totals_and_hardware(visit):
    page = visit()
    rows = page.locator("#overview tr").evaluate_all(
        "all => all.map(row => [...row.cells].map(cell => cell.innerText))"
    )
    table = {
        column[0]: [" ".join(each.split()) for each in column[1:]]
        for column in zip(*rows, strict=True)
    }
    assert table["業務"][:3] == ["注文の読み取り", "メールの転記", "難しい照合"]
    assert (table["good"][0], table["good"][2:4]) == ("✓ 達成 80/80", ["× 未達 0/12", "2/3"])
    assert table["mute"][:4] == ["◇ 判定対象外 0/12", "—", "—", "0/1"]
    assert table["good"][4].startswith("one GPU") and table["weak"][4].startswith("記載なし")


@pytest.mark.parametrize("need", [{"max_latency_s": 0.001}, {"volume": 10**9}, {"volume": 10}])
def test_the_headline_and_totals_follow_the_speed_as_in_python(visit, root, need):
    workspace, needs = Workspace(root), Needs(0.95, **need)
    leading = read_job(History(workspace), workspace.task("orders"), "nothing").leading(needs)
    is_met = need == {"volume": 10}
    assert leading["good"] == ("meets" if is_met else "slow")
    page = visit()
    page.fill("#latency", str(needs.max_latency_s))
    page.fill("#volume", str(needs.volume))
    cells = page.locator("[data-row=orders] [data-lead]").evaluate_all(CELLS)
    word = page.get_attribute("[data-job=orders] .headline", "data-headline")
    assert dict(cells) == leading and word == headline(list(leading.values()))
    assert page.get_attribute(f"{ROW} .verdict", "data-verdict") == "meets"
    assert page.inner_text("[data-label=good] [data-total]") == ("2" if is_met else "0")
    assert page.inner_text("[data-tile=met] b") == ("2" if is_met else "1")
    page.select_option("[data-filter=result]", "met")
    assert jobs(page) == ["orders"] * is_met + ["easy"]


def test_an_undecided_card_does_not_also_claim_the_usual_target(visit):
    page = visit()
    page.fill("#target", "99.9")
    card = page.inner_text("[data-job=easy]")
    assert "未確定" in card and "差がつかない" in card and "95%" not in card and "✓" not in card


def test_back_and_reload_keep_the_settings_and_the_filters(visit):
    page = visit()

    def state():
        values = map(page.input_value, ("#target", "#search", "[data-filter=input]"))
        return [*values, jobs(page), page.get_attribute(f"{ROW} .verdict", "data-verdict")]

    page.fill("#target", "90")
    page.fill("#search", "注文")
    page.select_option("[data-filter=input]", "short")
    page.reload()
    assert state() == ["90", "注文", "short", ["orders", "hard"], "meets"]
    page.click("[data-job=orders] h3 a")
    page.wait_for_url("**/orders.html?target=90")
    page.fill("#target", "99")
    page.go_back()
    assert state() == ["99", "注文", "short", ["orders", "hard"], "undecided"]
    page.goto(page.url.partition("?")[0] + "?target=80&input=none")
    assert state() == ["80", "", "", ["orders", "easy", "hard"], "meets"]


@pytest.mark.parametrize("name", ["index.html", "tasks/orders.html", "models/good.html"])
def test_print_has_the_date_and_hardware_and_nothing_folded(visit, name):
    page = visit(name)
    page.emulate_media(media="print")
    assert re.search(r"作成日：\d{4}-", page.inner_text(".top"))
    assert "one GPU" in page.inner_text("main")
    folded = page.locator("details:not([open]), #failures, [data-job=untried]")
    assert folded.count() and not any(each.is_visible() for each in folded.all())


def test_the_script_gives_words_the_forms_that_python_does(visit):
    script = (Path(portal.__file__).with_name("assets") / "portal.js").read_text("utf-8")
    source = re.search(r"function forms.*?\n  }", script, re.S)[0]
    text = "問い合わせ ﾒｰﾙ 注文メモ Invoices addresses inquiries boxes matches status as ties 請求s"
    found = visit().evaluate(f"words => words.map({source})", text.split())
    assert found == [list(search._forms(each)) for each in text.split()]
