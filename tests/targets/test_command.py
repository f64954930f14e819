import json
import signal
import sys
import time

import psutil
import pytest

import framework
from tests.cli.bench import solve
from tests.targets.test_asking import LABELS

pytestmark = pytest.mark.slow

SOLVER = """\
import json, re, sys
given = json.load(sys.stdin)
number, quantity = re.search(r"伝票番号は(\\d+)、数量は(\\d+)", given["document"]).groups()
{more}
print(json.dumps({{"number": number, "quantity": int(quantity)}}))
"""
HANGS = """\
import os, subprocess, sys, time
children = [subprocess.Popen(["sleep", "100"], start_new_session=apart) for apart in (False, True)]
print("loading the dictionary", file=sys.stderr, flush=True)
open("draft", "w").write(" ".join(map(str, [os.getpid(), *(each.pid for each in children)])))
os.rename("draft", "pids")
time.sleep(100)
"""


def script(bench, text=None, *arguments, **settings):
    (bench.root / "s.py").write_text(text or SOLVER.format(more=""), encoding="utf-8")
    bench.model("s", command=[sys.executable, "-S", "s.py", *arguments], **settings)


def survivors(bench):
    def is_alive(pid):
        try:
            return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return False

    pids, end = list(map(int, (bench.root / "pids").read_text().split())), time.time() + 20
    while (alive := list(filter(is_alive, pids))) and time.time() < end:
        time.sleep(0.05)
    return alive


def test_every_command_works_on_it(bench):
    script(bench, price={"request": 0.5})
    bench.model("chat", "{}")
    assert bench("doctor -m s --execute --json").row["ok"]
    assert bench("run slip -n 6 -m s --dry-run --json").row["cost"] == 3
    assert bench("pilot slip --execute --json").row["state"] == "adopted"
    assert bench("run slip -n 6 -m s --execute --max-cost 1.2 --json", 1).row["correct"] == 2
    [level] = bench("sweep slip -m s --concurrency 2 --items 4 --execute --json").row["levels"]
    assert (level["correct"], level["cost_per_correct"], level["ttft_p50_s"]) == (4, 0.5, None)
    assert bench("compare slip --json").row["better"] == "s"
    assert framework.run(bench.task, "s", 3, workspace=bench.root, execute=True).correct == 3
    bench("report --lang en")
    [page] = bench.root.glob("portal/models/s*.html")
    assert "A command" in page.read_text("utf-8") and "Output limit" not in page.read_text("utf-8")
    del bench.entries["s"]
    bench.save()
    (bench.root / "s.py").unlink()
    assert bench.state() == "adopted"


def test_stdin_holds_no_answer_and_no_tags(bench):
    bench.write_task(LABELS)
    script(bench, "import sys; sys.stdout.write(sys.stdin.read())")
    bench("run slip -n 1")
    given, item = json.loads(bench.records()[0]["reply"]), bench("show slip --json").row
    assert given == bench("show slip -m s --json").row["request"]
    assert given == {
        "task": "slip",
        "document": item["document"],
        "inputs": {"case": {"desk": item["messages"][1]["content"][:3]}},
        "messages": item["messages"],
        "schema": {"enum": ["請求", "解約"]},
        "files": [],
    }


def test_the_answer_columns_of_own_documents_are_no_inputs(bench):
    bench.edit_task("system: Reply with JSON.", 'system: "Expect {{ quantity + 1 }}."')
    (bench.root / "own.csv").write_text("document,number,quantity\nx,007,5\n", encoding="utf-8")
    script(bench, "import json, sys; print(json.dumps(json.load(sys.stdin)['inputs']))")
    bench("run slip --data own.csv")
    assert json.loads(bench.records()[0]["reply"]) == {"quantity": 5}


def test_a_failure_is_an_error_that_is_tried_once_and_quoted(bench):
    more = "open('calls', 'a').write('x'); int(quantity) % 2 and sys.exit('x' * 9000 + '辞書なし')"
    script(bench, SOLVER.format(more=more))
    items = bench("generate slip -n 6").rows
    odd = sum(solve(each["document"])["quantity"] % 2 for each in items)
    ran = bench("run slip -n 6 --json", 1)
    assert 0 < odd < 5 and (ran.row["errors"], ran.row["sent"]) == (odd, 6 - odd)
    assert "exited with 1" in ran.err and "辞書なし" in ran.err
    assert (bench.root / "calls").read_text() == "x" * 6


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("import sys; sys.stdout.buffer.write('請求'.encode('cp932'))", "not UTF-8"),
        ("while True: print('x' * 99999)", "wrote more than"),
        ("import os; print('{}', flush=True); os.kill(os.getpid(), 9)", "got signal 9"),
    ],
)
def test_output_that_is_no_reply_is_an_error(bench, text, said):
    script(bench, text)
    assert said in bench("run slip -n 1", 1).err


def test_a_long_document_may_go_unread(bench):
    (bench.root / "own.csv").write_text(f"document,number,quantity\n{'あ' * 99_999},1,1\n", "utf-8")
    script(bench, """print('{"number": "1", "quantity": 1}')""")
    assert bench("run slip --data own.csv --json").row["correct"] == 1


def test_a_hang_is_ended_with_its_children(bench):
    script(bench, HANGS, timeout=3)
    ran = bench("run slip -n 1 --json", 1)
    assert ran.row["errors"] == 1 and "loading the dictionary" in ran.err
    assert survivors(bench) == []


@pytest.mark.parametrize(("number", "status"), [(signal.SIGINT, 130), (signal.SIGTERM, -15)])
def test_a_signal_ends_it_and_records_no_failure(bench, number, status):
    script(bench, HANGS)
    with bench.start("run slip -n 1") as process:
        while not (bench.root / "pids").exists() and process.poll() is None:
            time.sleep(0.05)
        process.send_signal(number)
        process.communicate()
    assert (process.returncode, survivors(bench), bench.records()) == (status, [], [])


@pytest.mark.parametrize("edited", ["s.py", "rules.txt"])
def test_an_edit_to_a_named_file_makes_replies_stale(bench, edited):
    (bench.root / "rules.txt").write_text("1")
    script(bench, None, "--rules=rules.txt")
    bench("pilot slip --items 1")
    assert bench.state() == "piloted"
    with (bench.root / edited).open("a") as file:
        file.write("\n")
    assert bench.state() == "implemented"


def test_a_helper_that_outlives_the_answer_is_no_timeout(bench):
    bench.model(
        "s", command=["sh", "-c", "sleep 100 >/dev/null & echo $! > pids; echo {}"], timeout=30
    )
    assert bench("run slip -n 1 --json").row["sent"] == 1 and survivors(bench) == []


@pytest.mark.parametrize(("option", "runs"), [("--api-key", 1), ("--key", 2), ("--mode", 2)])
def test_only_a_new_key_asks_for_nothing_new(bench, option, runs):
    for value in ("first", "second"):
        script(bench, None, option, value)
        bench("run slip -n 1")
    assert len(bench.folders()) == runs


def test_a_named_file_that_it_writes_is_pointed_out(bench):
    script(bench, SOLVER.format(more="open(sys.argv[1], 'a').write('x')"), "calls.log")
    assert "calls.log changed" in bench("run slip -n 1").err


def test_arguments_reach_no_shell_and_secrets_no_record(bench, monkeypatch):
    monkeypatch.setenv("VENDOR_API_KEY", "hunter2-in-the-environment")
    arguments = ["$(touch x);", "--api-key", "hunter2-one", "--password=hunter2-two"]
    arguments += ["--db", "postgres://u:hunter2-three@127.0.0.1/db"]
    script(
        bench,
        "import os, sys; sys.exit(f'{sys.argv} {os.environ[\"VENDOR_API_KEY\"]}')",
        *arguments,
    )
    err = bench("run slip -n 1", 1).err
    assert "$(touch x);" in err and not (bench.root / "x").exists()
    assert "hunter2" not in err + "".join(p.read_text() for p in bench.root.glob("runs/*/*"))


@pytest.mark.parametrize(
    ("command", "said"),
    [
        ("[no-such-program]", "there is no program 'no-such-program'"),
        ("[s.py]", "Put its interpreter first"),
        ("['sh s.py']", "No shell reads it"),
        ("[sh, t.py]", "there is no file 't.py'"),
        ("[sh, -u, t.py]", "there is no file 't.py'"),
        ("sh s.py", "must be a list"),
    ],
)
@pytest.mark.parametrize("use", ["run slip -n 1", "doctor"])
def test_a_missing_program_is_refused_before_any_model_is_asked(bench, command, said, use):
    script(bench)
    (bench.root / "models.yaml").write_text(
        f"models:\n  a: {{url: '{bench.server.url}', model: m}}\n  s:\n    command: {command}\n"
    )
    err = bench(use, 2).err
    assert ("models.yaml:4" in err, said in err, bench.server.count) == (True, True, 0), err
