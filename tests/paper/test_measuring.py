"""`--paper` in runs, evaluations, sweeps and views, for every kind of entry."""

import base64
import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import framework
from framework.items.dataset import generated
from framework.items.paper.pages import pictures
from framework.running.session import Session
from framework.scoring import score_reply
from framework.targets import sight
from tests.cli.bench import WRONG, right, solve
from tests.standin import Answer, Status, error

NUMBER = "10007"
PRINTED = 'checks:\n  printed: "{{ reply.number is printed_in(document) }}"\n'
POSITIVE = '  positive: "{{ reply.quantity > 0 }}"\n'


def has_japanese_tesseract():
    found = shutil.which("tesseract")
    return found and "jpn" in subprocess.getoutput("tesseract --list-langs").split()


needs_tesseract = pytest.mark.skipif(
    not has_japanese_tesseract(), reason="install tesseract-ocr and tesseract-ocr-jpn"
)


def pictures_in(call):
    parts = call.prompt if isinstance(call.prompt, list) else []
    return [each["image_url"]["url"] for each in parts if each["type"] == "image_url"]


def decoded(uri):
    return base64.b64decode(uri.partition(",")[2])


@pytest.fixture
def eyes(bench, monkeypatch):
    """Makes the server know the first pages of each paper by their bytes, and read the probe."""
    monkeypatch.setattr(sight.secrets, "randbelow", lambda limit: 7)

    def teach(papers, count, script=lambda item, paper: right(item)):
        known = {}
        for paper in papers:
            dataset = generated(bench.task, paper=paper)
            for item in map(dataset.item, range(count)):
                known[next(pictures(dataset.sheet(item))).data] = (item, paper)

        def respond(call):
            if not (uris := pictures_in(call)):
                return json.dumps(solve(call.prompt)) if "伝票" in call.prompt else "OK"
            return script(*known[data]) if (data := decoded(uris[0])) in known else NUMBER

        bench.model("m")
        bench.server.respond = respond

    return teach


def script(bench, source):
    (bench.root / "s.py").write_text(f"import json, sys, time\n{source}", "utf-8")
    return [sys.executable, "s.py"]


def test_the_same_items_on_text_and_on_paper_are_paired(bench, eyes):
    eyes(["scan", "fax"], 8, lambda n, paper: WRONG if paper == "fax" and n.index else right(n))
    text, scan, fax = bench("run slip -n 8 --paper fax,text,scan --json").rows
    assert [(each["paper"], each["correct"]) for each in (text, scan, fax)] == [
        ("text", 8),
        ("scan", 8),
        ("fax", 1),
    ]
    assert text["reading_cost"] is None and not scan["reading_cost"]["worse"]
    lost = {"against": "text", "trials": 8, "lost": 7, "won": 0, "p": 2 / 2**7, "worse": True}
    assert fax["reading_cost"] == pytest.approx(lost)
    sent = [call for call in bench.server.requests if pictures_in(call)]
    kinds = {pictures_in(call)[0].partition(",")[0] for call in sent}
    assert kinds == {"data:image/jpeg;base64", "data:image/png;base64"}
    assert {call.prompt[-1]["text"] for call in sent} == {"（文書は添付の画像のとおりです）"}
    assert len(bench.server.requests) == 24  # and so no probe
    assert "fax loses 7 that were right as text" in bench("run slip -n 8 --paper fax").out
    compared = bench("compare slip --paper text,fax --json").row
    assert (compared["better"], compared["wins"]) == ("text", 7)
    assert [row["paper"] for row in bench("runs --json").rows] == ["text", "scan", "fax"]
    assert framework.run(bench.task, "m", 8, workspace=bench.root, paper="fax").correct == 1
    assert len(bench.server.requests) == 24


def test_litellm_sends_the_same_parts(bench, eyes):
    eyes(["photo"], 1)
    bench.model("m", litellm="hosted_vllm/m", api_base=bench.server.url)
    assert bench("run slip -n 1 --paper photo --execute --json").row["correct"] == 1


def test_reading_results_renders_only_the_portals_samples(bench, eyes, monkeypatch):
    eyes(["fax"], 10, lambda item, paper: WRONG)
    bench("run slip -n 10 --paper text,fax")
    drawn = []
    monkeypatch.setattr(
        "framework.items.paper.pages.preview", lambda sheet, *_: drawn.append(sheet) or [b"jpeg"]
    )
    monkeypatch.setattr("framework.items.paper.typeset.typst", None)
    for command in ("list", "runs", "catalog", "compare slip --paper text,fax", "export --summary"):
        bench(command)
    assert [row["paper"] for row in bench("export --json").rows] == ["text"] * 10 + ["fax"] * 10
    assert not drawn
    bench("report --lang en")
    index, page = (
        (bench.root / "portal" / name).read_text("utf-8")
        for name in ("index.html", "tasks/slip.html")
    )
    assert 0 < len(drawn) == page.count('<img src="data:image/jpeg;base64,') <= 6
    assert all("fax loses 10 that were right as text" in each for each in (index, page))


def test_a_job_measured_only_on_paper_leads_with_its_worst_paper(bench, eyes, monkeypatch):
    eyes(["scan", "fax"], 4, lambda item, paper: WRONG if paper == "fax" else right(item))
    bench("run slip -n 4 --paper scan,fax")
    monkeypatch.setattr("framework.items.paper.pages.preview", lambda *_: [])
    bench("report --lang en")
    index = (bench.root / "portal/index.html").read_text("utf-8")
    assert 'class="headline" data-headline="none"' in index and "</b>/1</td>" in index
    assert re.search(r'<div>\s*<span>0/4</span>\s*<span class="mark">fax<', index)


def test_results_are_read_without_the_extra_and_new_pages_say_what_to_install(
    bench, eyes, monkeypatch
):
    eyes(["fax"], 2, lambda item, paper: WRONG)
    bench("run slip -n 2 --paper fax")
    monkeypatch.setattr("framework.items.paper.sheet.find_spec", lambda name: None)
    assert bench("export --summary --json").row["sent"] == 2
    bench("report")
    for command in ("run slip -n 3", "evaluate slip", "sweep slip --force", "render slip --out o"):
        assert 'pip install ".[paper]"' in bench(f"{command} --paper scan", 2).err
    assert "Pages are not checked" in bench("check slip -n 12").err


def test_another_version_of_the_renderer_makes_replies_stale(bench, eyes, monkeypatch):
    eyes(["fax"], 1)
    bench("run slip -n 1 --paper text,fax")
    monkeypatch.setattr("framework.items.paper.sheet.VERSION", 2)
    assert [row["standing"] for row in bench("runs --json").rows] == ["current", "stale"]


def test_a_model_that_sees_gets_a_verdict_and_few_more_pages_are_rendered(bench, eyes):
    eyes(["fax"], 24)
    ran = bench("evaluate slip --paper fax --target 0.8 --concurrency 3 --json")
    assert (ran.row["verdict"], ran.row["trials"], ran.row["paper"]) == ("meets", 17, "fax")
    assert sum(map(int, re.findall(r"Rendering documents as fax: (\d+)", ran.err))) == 24


NO_PICTURES = {
    "drops them": lambda call: WRONG,
    "llama.cpp": lambda call: Status(500, error("image input is not supported - hint: mmproj")),
    "in its own words": lambda call: Status(400, error("content must be a string")),
}


def serve_blind(bench, way):
    bench.model("m")
    bench.server.respond = lambda call: NO_PICTURES[way](call) if pictures_in(call) else "OK"


@pytest.mark.parametrize("way", NO_PICTURES)
def test_a_model_that_sees_no_picture_is_set_aside_until_it_does(bench, eyes, way):
    serve_blind(bench, way)
    found = bench("evaluate slip --paper fax --json").row
    assert (found["verdict"], found["trials"]) == ("aside", 0)
    assert "does not see pictures" in found["notes"][0]
    assert len(bench.server.requests) <= 3
    assert bench("export --summary --json").row["verdict"] == "aside"
    bench("report --lang en")
    assert "It does not see pictures" in (bench.root / "portal/index.html").read_text("utf-8")
    eyes(["fax"], 13)
    assert bench("evaluate slip --paper fax --target 0.5 --json").row["verdict"] == "meets"


@pytest.mark.parametrize("way", ["llama.cpp", "in its own words"])
def test_a_run_whose_pictures_are_refused_stops_at_once(bench, way):
    serve_blind(bench, way)
    found = bench("run slip -n 5 --paper fax --json", 1).row
    assert (found["verdict"], found["errors"]) == ("aside", 1)


def test_misses_in_a_run_are_doubted_and_never_count_against_a_blind_model(bench, eyes):
    serve_blind(bench, "drops them")
    found = bench("run slip -n 12 --paper fax --json").row
    assert "tasks evaluate slip --model m --paper fax" in "".join(found["notes"])
    assert bench("evaluate slip --paper fax --json").row["verdict"] == "aside"
    before = bench.server.count
    assert bench("run slip -n 14 --paper fax --json", 1).row["verdict"] == "aside"
    assert bench.server.count == before
    eyes(["fax"], 28)
    found = bench("evaluate slip --paper fax --target 0.8 --json").row
    assert (found["verdict"], found["trials"], found["trials_correct"]) == ("meets", 17, 17)


def test_a_limit_on_pictures_is_named(bench):
    bench.edit_task("お世話になっております。", "{% for n in range(60) %}行\\n{% endfor %}")
    bench.model("m")
    refusal = Status(400, error("At most 1 image(s) may be provided in one request."))
    bench.server.respond = lambda call: refusal if len(pictures_in(call)) > 1 else "OK"
    found = bench("run slip -n 1 --paper fax --json", 1).row
    assert found["verdict"] == "aside" and "its limit on pictures" in found["set_aside"]


def test_dear_pictures_do_not_pass_the_cost_limit(bench):
    bench.model("m", price={"input": 10, "output": 0})
    bench.server.respond = Answer(WRONG, usage={"prompt_tokens": 5000, "completion_tokens": 9})
    bench("run slip -n 12 --paper fax --concurrency 8 --max-cost 0.12 --execute", 1)
    assert bench.server.count == 2


def test_a_model_that_meets_only_on_paper_may_be_swept_there(bench, eyes):
    eyes(["fax"], 8)
    bench.thresholds = {"target": 0.5}
    bench.save()
    assert bench("run slip -n 8 --paper fax --json").row["verdict"] == "meets"
    bench("sweep slip --paper fax --dry-run")
    bench("sweep slip --paper scan --dry-run", 2)


def test_an_ocr_program_that_prints_nothing_is_named(bench):
    bench.model("m", ocr=[*script(bench, ""), "{file}"])
    bench.server.respond = WRONG
    assert "read nothing in 2 of 2" in bench("run slip -n 2 --paper fax").out


def test_replies_to_rendered_pages_are_saved_only_under_their_own_settings(bench):
    bench("render slip -n 2 --paper fax --out out")
    lines = map(json.loads, (bench.root / "out/answers.jsonl").read_text("utf-8").splitlines())
    replies = (json.dumps(each | {"reply": json.dumps(each["answer"])}) for each in lines)
    (bench.root / "r.jsonl").write_text("\n".join(replies), "utf-8")
    bench("score slip r.jsonl --save v", 2)
    bench("score slip r.jsonl --save v --paper fax --seed 9", 2)
    bench("score slip r.jsonl --save v --paper fax")
    row = bench("export --summary --json").row
    assert (row["paper"], row["correct"]) == ("fax", 2)


def check_named(ran, name):
    return next(each for each in ran.row["checks"] if each["check"] == name)


def test_doctor_fails_a_blind_model_only_if_paper_is_wanted(bench, eyes):
    serve_blind(bench, "drops them")
    assert check_named(bench("doctor --json"), "pictures")["status"] == "info"
    assert check_named(bench("doctor --paper scan --json", 1), "pictures")["status"] == "fail"
    eyes([], 0)
    assert check_named(bench("doctor --paper scan --json"), "pictures")["status"] == "ok"


def test_estimates_count_every_page(bench):
    bench.edit_task("お世話になっております。", "{% for n in range(60) %}行\\n{% endfor %}")
    bench.model("m", price={"input": 1, "output": 0})
    text, scan = bench("run slip -n 50 --paper text,scan --dry-run --json").rows
    assert (text["pictures"], scan["pictures"]) == (0, 100)
    assert 0.2 < scan["cost"] < 0.21 and text["cost"] < 0.01


def test_a_flat_token_count_for_pictures_is_no_cut_prompt(bench, eyes):
    bench.edit_task('user: "{{ document }}"', "user: \"{{ '注' * quantity * 90 }}{{ document }}\"")
    usage = {"prompt_tokens": 1030, "completion_tokens": 9}
    eyes(["fax"], 6, lambda item, paper: Answer(right(item), usage=usage))
    assert bench("run slip -n 6 --paper fax --json").row["correct"] == 6


def test_a_check_that_needs_the_text_is_skipped_on_pictures_and_said_to_be(bench, eyes):
    bench.edit_task("scoring:", f"{PRINTED}{POSITIVE}scoring:")
    eyes(["fax"], 2, lambda item, paper: '{"number": "1", "quantity": 1}')
    found = bench("run slip -n 2 --paper fax --json").row
    unchecked = found["unchecked"]
    assert (unchecked["silent_errors"], list(unchecked["checks"])) == (2, ["positive"])
    assert unchecked["skipped_checks"] == ["printed"]
    assert "were skipped: printed." in "".join(found["notes"])


def test_a_command_gets_the_files_and_not_the_text(bench):
    source = (
        "print(json.dumps([d := json.load(sys.stdin), open(d['files'][0], 'rb').read(4).hex()]))"
    )
    bench.model("m", command=script(bench, source))
    bench("run slip -n 1 --paper print,scan")
    seen = {}
    for record in bench.records():
        given, magic = json.loads(record["reply"])
        assert given["document"] == "" and record["expected"]["number"] not in str(given)
        seen[Path(given["files"][0]).suffix] = magic
    assert seen == {".pdf": b"%PDF".hex(), ".jpg": "ffd8ffe0"}
    assert all(row["current"] for row in bench("runs --json").rows)


def test_a_service_gets_data_uris_and_must_use_them(bench):
    address = f"{bench.server.url}/workflows/run"
    bench.server.respond = Status(200, "x")
    bench.model("m", http=address, body={"text": "{{ document }}"})
    assert "Put {{ files }}" in bench("run slip -n 1 --paper print", 2).err
    bench.model("m", http=address, body={"pdf": "{{ files[0].split(',')[1] }}"})
    assert "takes only files" in bench("run slip -n 1", 2).err
    assert bench("run slip -n 2 --paper print --json").row["trials"] == 2
    assert base64.b64decode(bench.server.requests[0].body["pdf"]).startswith(b"%PDF")
    assert check_named(bench("doctor --json"), "reachable")["status"] == "ok"


@pytest.mark.parametrize(
    ("options", "edit", "problem"),
    [
        ("--paper scna", (), "Use text, print, scan, fax or photo."),
        ("--paper scan --data x.csv", (), "no --paper"),
        ("--paper scan", ('user: "{{ document }}"', 'user: "{{ number }}"'), "has no {{ document"),
        ("--paper scan", ("お世話に", "🙏"), "no glyph"),
    ],
)
def test_bad_input_is_refused_before_anything_is_sent(bench, options, edit, problem):
    bench.model("m")
    bench.edit_task(*edit)
    assert problem in bench(f"run slip -n 1 {options}", 2).err
    assert not bench.server.requests and not bench.folders()


def test_the_model_and_the_checks_get_the_ocr_text_and_its_time_counts(bench):
    bench.edit_task("scoring:", f"{PRINTED}scoring:")
    source = (
        "time.sleep(0.2); print('伝票番号は77、数量は', open(sys.argv[1], 'rb').read(4)[1], sep='')"
    )
    bench.model("m", ocr=[*script(bench, source), "{file}"])
    bench.server.respond = lambda call: json.dumps(solve(call.prompt))
    text, scan = bench("run slip -n 2 --paper text,scan --json").rows
    assert (text["correct"], scan["correct"], scan["unchecked"]["silent_errors"]) == (2, 0, 2)
    assert bench.server.requests[-1].prompt == "伝票番号は77、数量は216"
    row = bench("export --json").rows[-1]
    assert row["ocr"] == "伝票番号は77、数量は216" and row["latency_s"] > row["ocr_s"] >= 0.2
    bench("report")
    assert "伝票番号は77" in (bench.root / "portal/tasks/slip.html").read_text("utf-8")
    bench.entries = {"other": bench.entries["m"]}  # an entry that has left still counts
    bench.save()
    assert all(row["current"] for row in bench("runs --json").rows)
    bench.model("m", ocr=[*script(bench, "print('x')"), "{file}"])
    assert [row["standing"] for row in bench("runs --json").rows] == ["current", "stale"]


def test_a_failure_of_the_ocr_program_is_an_error_and_never_a_miss(bench):
    bench.model("m", ocr=[*script(bench, "sys.exit('no licence')"), "{file}"])
    ran = bench("run slip -n 2 --paper fax --json", 1)
    assert (ran.row["sent"], ran.row["errors"], bench.server.requests) == (0, 2, [])
    assert "The OCR program failed on page 1" in ran.err and "no licence" in ran.err
    bench.server.respond = "OK"
    assert check_named(bench("doctor --json", 1), "ocr")["status"] == "fail"


@pytest.mark.parametrize(
    ("ocr", "problem"), [(["no-such-ocr", "{file}"], "no program"), (["cat"], "no page")]
)
def test_an_ocr_program_that_cannot_work_is_refused(bench, ocr, problem):
    bench.model("m", ocr=ocr)
    said = bench("run slip -n 1 --paper fax", 2).err
    assert problem in said and "models.yaml:" in said


@needs_tesseract
def test_tesseract_reads_a_print_and_the_probe(bench):
    bench.model("m", ocr=["tesseract", "{file}", "-", "-l", "jpn"])
    bench.server.respond = "OK"
    bench("run slip -n 4 --paper print")
    assert sum(each["expected"]["number"] in each["ocr"] for each in bench.records()) >= 3
    assert check_named(bench("doctor --json"), "ocr")["status"] in ("ok", "warn")


def test_a_sweep_sends_new_pages_and_renders_none_while_its_clock_runs(bench, monkeypatch):
    bench.model("m")
    bench.server.respond, bench.server.first_token_s = WRONG, 0.02
    render, busy = Session.render, []

    async def watched(self, conditions, items):
        before = bench.server.count
        await render(self, conditions, items)
        busy.append((bench.server.in_flight, bench.server.count - before))

    monkeypatch.setattr(Session, "render", watched)
    found = bench("sweep slip --paper fax --force --concurrency 1,3 --items 6 --json").row
    assert (found["paper"], [level["sent"] for level in found["levels"]]) == ("fax", [6, 6])
    sent = [uri for call in bench.server.requests for uri in pictures_in(call)]
    assert busy == [(0, 0)] * 2 and len(set(sent)) == len(sent) == bench.server.count
    assert [row["paper"] for row in bench("export --levels --json").rows] == ["fax"] * 2


def test_pages_are_rendered_in_batches_and_old_ones_are_deleted(bench, monkeypatch):
    monkeypatch.setattr("framework.running.collect.BATCH", 4)
    monkeypatch.setattr("framework.items.paper.press._KEPT_BYTES", 0)
    source = "import os; print(len(os.listdir(os.path.dirname(json.load(sys.stdin)['files'][0]))))"
    bench.model("m", command=script(bench, source))
    bench("run slip -n 10 --paper print")
    assert [int(each["reply"]) for each in bench.records()] == [4] * 8 + [2] * 2


FULL = "あ" * 40


@pytest.mark.parametrize(
    ("reply", "outcome"),
    [
        (f"[氏名] 様\n{FULL}い\n以上", "correct"),
        (f"[氏名]　様\n\n{FULL}\nい以上", "correct"),
        (f"[氏名]様\n{FULL}い\n以上", "wrong"),
        (f"[氏名] 様{FULL}い\n以上", "wrong"),
        (f"[氏名] 様\n{FULL}い\n以\n上", "wrong"),
        (f"[氏名] 様\n{FULL} い\n以上", "wrong"),
        (f"[住所] 様\n{FULL}い\n以上", "wrong"),
    ],
)
def test_a_copy_of_a_page_is_not_held_to_spacing_that_cannot_be_seen(reply, outcome):
    task, answer = framework.load_task("pii-masking-ja"), f"[氏名] 様\n{FULL}い\n以上"
    assert score_reply(task, answer, reply, "stop", on_paper=True).outcome == outcome
    assert (score_reply(task, answer, reply, "stop").outcome == "correct") == (reply == answer)
