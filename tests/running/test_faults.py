"""An overnight run: failing servers, interrupts, full disks and secrets."""

import errno
import signal
import sys
import threading

import pytest

from framework.archive.store import RunWriter
from tests.cli.bench import except_on, gets, right
from tests.standin import ENDLESS, FAULTS, Answer, StandIn, Status, error

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs signals and resource limits")


@pytest.mark.parametrize("name", [*FAULTS, *ENDLESS])
def test_no_fault_is_scored_and_only_its_item_is_sent_again(bench, name):
    endless = {"timeout": 0.1} if name in ENDLESS else {}
    bench.model("a")
    bench("run slip -n 2")
    bench.model("a", ENDLESS[name] if endless else FAULTS[name][0], **endless)
    ran = bench("run slip -n 3 --json", 1)
    assert [ran.row[key] for key in ("sent", "correct", "errors")] == [2, 2, 1]
    assert "1 of 3 items have no reply" in ran.err
    bench.sent()
    bench.model("a")
    assert bench("run slip -n 3 --json").row["correct"] == 3
    assert bench.sent() == {"a": [2]}


def test_a_passing_fault_is_retried_visibly(bench):
    limited = FAULTS["rate-limit"][0]
    bench.model("a", lambda item, call: limited if call.number == 1 else right(item))
    ran = bench("run slip -n 3 --json")
    assert (ran.row["correct"], ran.row["errors"], "Trying again" in ran.err) == (3, 0, True)


def test_a_lasting_fault_stops_that_model_alone(bench):
    bench.models(a=FAULTS["unauthorized"][0], b=gets(3))
    ran = bench("pilot slip --json", 1)
    assert "Incorrect API key" in ran.err
    assert (ran.row["state"], bench.sent()) == ("piloted", {"a": [0], "b": list(range(12))})


def test_items_that_always_fail_do_not_bar_the_rest(bench):
    bench.model("a", except_on(range(5), FAULTS["overflow-vllm"][0]))
    assert bench("run slip -n 9 --json", 1).row["sent"] == 0
    assert bench("run slip -n 9 --json", 1).row["sent"] == 4


@posix
@pytest.mark.parametrize("how", ["SIGINT", "SIGKILL"])
def test_an_interrupt_loses_no_finished_reply(bench, how):
    waiting = threading.Event()

    def hang_on_the_eighth(item, call):
        if item.index < 7:
            return right(item)
        waiting.set()
        return ENDLESS["silent"]

    bench.model("a", hang_on_the_eighth)
    # A shell's background job inherits an ignored SIGINT.
    listen = "import signal; signal.signal(signal.SIGINT, signal.default_int_handler)"
    with bench.start("run slip -n 10 --json", listen) as process:
        reached = waiting.wait(120)
        process.send_signal(getattr(signal, how))
        out, err = process.communicate(timeout=120)
    assert (reached, out, "Traceback" in err) == (True, "", False)
    if how == "SIGINT":
        assert (process.returncode, "sends only what is missing" in err) == (130, True)
    bench.sent()
    bench.model("a")
    assert bench("run slip -n 10 --json").row["correct"] == 10
    assert bench.sent() == {"a": [7, 8, 9]}


class FullDisk:
    """Takes so many bytes, and more only once the writer has given up its reserve."""

    def __init__(self, file, reserve, room):
        self.file, self.reserve, self.room = file, reserve, room

    def write(self, data):
        if not self.reserve.closed:
            if not self.room:
                raise OSError(errno.ENOSPC, "No space left on device")
            data = data[: self.room]
            self.room -= len(data)
        return self.file.write(data)

    def fileno(self):
        return self.file.fileno()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.file.close()


def test_a_full_disk_keeps_even_the_replies_in_flight(bench, monkeypatch):
    def enter(writer):
        writer._file = FullDisk(writer._file, writer._reserve, 2000)
        return writer

    bench.model("a")
    with monkeypatch.context() as patch:
        patch.setattr(RunWriter, "__enter__", enter)
        assert "No space left on device" in bench("run slip -n 30 --concurrency 4", 1).err
    assert len(bench.records()) == bench.server.count < 30
    assert (bench("run slip -n 30 --json").row["correct"], bench.server.count) == (30, 30)


@posix
def test_a_file_size_limit_leaves_whole_lines(bench):
    bench.model("a")
    limit = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (4000, 4000))"
    with bench.start(
        "run slip -n 30", f"import sys; sys.dont_write_bytecode = True; {limit}"
    ) as run:
        _, err = run.communicate(timeout=120)
    assert (run.returncode, "File too large" in err, "Traceback" in err) == (1, True, False)
    [folder] = bench.folders()
    assert (folder / "records.jsonl").read_bytes().endswith(b"\n")
    kept = len(bench.records())
    assert kept == len(bench.sent()["a"]) - 1 > 0  # but for the one that did not fit
    assert bench("run slip -n 30 --json").row["correct"] == 30
    assert bench.sent() == {"a": list(range(kept, 30))}


def test_a_torn_or_damaged_line_costs_only_its_item(bench, caplog):
    bench.model("a")
    bench("run slip -n 5")
    path = bench.folders()[0] / "records.jsonl"
    lines = path.read_bytes().splitlines(keepends=True)
    path.write_bytes(b"".join([lines[0], b"\0\0\xff\n", *lines[2:]])[:-40])
    bench.sent()
    assert bench("run slip -n 5 --json").row["correct"] == 5
    assert bench.sent() == {"a": [1, 4]}
    assert caplog.messages == [f"{path}:2: this record is damaged and is left out"]


def test_two_commands_at_once(bench):
    started = threading.Event()

    def script(item, call):
        started.set()
        # The other command's first request stays open until this one is under way.
        return Answer(gets(9)(item, call), first_token_s=0.5 if call.number == 0 else 0.02)

    bench.model("a", script)
    with bench.start("run slip -n 24 --concurrency 2") as other:
        assert started.wait(120)
        assert bench("run slip -n 24 --json").row["correct"] == 18
        other.communicate(timeout=120)
    assert (other.returncode, len(bench.folders())) == (0, 2)
    assert len(bench.records()) == bench.server.count > 24
    row = bench("run slip -n 24 --json").row
    assert (row["sent"], row["correct"]) == (24, 18)


def test_secrets_go_to_their_model_and_nowhere_else(bench, monkeypatch):

    monkeypatch.setenv("A_KEY", "sk-hunter2-key")
    monkeypatch.setenv("OPENAI_API_KEY", "sk-hunter2-unrelated")

    def echoing(item, call):
        echo = f"Bad credentials {call.headers.get('Authorization')} at {call.path}"
        return Status(500, error(echo)) if item.index == 11 else right(item)

    headers = {"extra_headers": {"X-Api-Key": "hunter2-header"}}
    bench.model("a", echoing, api_key_env="A_KEY", params=headers)
    bench.model(
        "b", echoing, url=bench.server.url.replace("//", "//me:hunter2-pw@") + "?key=hunter2-q"
    )
    with StandIn(bench.server.respond) as other:
        bench.model("c", url=other.url)
        outputs = [bench("pilot slip", 1), bench("pilot slip --json", 1), bench("catalog")]
        outputs.append(bench("sweep slip --force --concurrency 1 --items 2 --json"))
    assert "hunter2" not in f"{outputs}{other.requests}"
    for call in bench.server.requests:
        assert ("sk-hunter2-key" in str(call.headers)) == (call.model == "a")
    for path in bench.root.rglob("*.*"):
        assert path.name == "models.yaml" or b"hunter2" not in path.read_bytes()


@pytest.mark.parametrize("command", ["pilot slip", "run slip -n 50", "sweep slip --force"])
def test_a_server_that_is_down_gives_no_result(bench, command):
    with StandIn() as gone:
        bench.model("a", url=gone.url)
    assert "Incomplete" in bench(f"{command} --json", 1).err
    assert bench.state() == "implemented"
