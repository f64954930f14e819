"""A fault costs no more than its cause covers: the item, the task or the model."""

import json
import sys

import pytest

from framework.targets import retry
from tests.cli.bench import TASK, right
from tests.standin import ENDLESS, FAULTS, Answer, Raw, StandIn, Status, error

UNKNOWN_WORDS = [Status(code, error("お取り扱いできません")) for code in (400, 403, 404, 422, 451)]
LONG = TASK.replace("id: slip", "id: a-long\nmax_tokens: 9000")


@pytest.fixture
def night(bench):
    """Two tasks. The one with the large output limit comes first."""
    bench.add_task(LONG, "a-long")
    return bench


def pilot_all(bench, code):
    ran = bench("pilot --all --items 12 --json", code)
    return {row["task"]: row["models"][0] if row["models"] else None for row in ran.rows}, ran.err


def refusing(bench, is_refused, refusal):
    bench.model("a", lambda item, call: refusal if is_refused(call) else right(item))
    bench.on_probe = lambda call: refusal if is_refused(call) else None


@pytest.mark.parametrize("refusal", [*UNKNOWN_WORDS, FAULTS["overflow-vllm"][0]])
def test_a_refused_limit_sets_that_task_alone_aside(night, refusal):
    refusing(night, lambda call: call.body["max_tokens"] > 4096, refusal)
    found, _ = pilot_all(night, 0)
    assert (found["a-long"]["verdict"], found["slip"]["correct"]) == ("aside", 12)
    assert "max_tokens" in found["a-long"]["set_aside"]


def test_a_refused_length_sets_that_task_alone_aside(night):
    (night.root / "tasks/a-long.yaml").write_text(TASK.replace("id: slip", "id: a-long"), "utf-8")
    night.edit_task("です。", "です。{{ '以上。' * 200 }}")
    night.model("a")
    night.server.respond = lambda call: UNKNOWN_WORDS[0] if len(call.prompt) > 300 else "{}"
    found, _ = pilot_all(night, 0)
    assert (found["slip"]["verdict"], found["a-long"]["sent"]) == ("aside", 12)


@pytest.mark.parametrize("refusal", UNKNOWN_WORDS)
@pytest.mark.parametrize("indexes", [{0}, set(range(7)), {5}])
def test_refused_documents_are_errors_and_the_rest_are_sent(night, refusal, indexes):
    night.model("a", lambda item, call: refusal if item.index in indexes else right(item))
    found, said = pilot_all(night, 1)
    for row in found.values():
        assert (row["correct"], row["errors"]) == (12 - len(indexes), len(indexes))
    assert "refused this document" in said and "key" not in said and "settings" not in said
    assert len(night.asked) == 24


@pytest.mark.parametrize("refusal", UNKNOWN_WORDS)
def test_what_refuses_a_tiny_request_too_stops_the_model(night, refusal):
    night.model("a", refusal)
    pilot_all(night, 1)
    assert (len(night.asked), len(night.probes) <= 5) == (1, True)


@pytest.mark.parametrize("refusal", [UNKNOWN_WORDS[0], Status(500, error("Template error"))])
def test_a_run_names_the_setting_that_helps_and_it_does(bench, refusal):
    refusing(bench, lambda call: call.messages[0]["role"] == "system", refusal)
    assert "Set `system_role: false` for 'a'" in bench("pilot slip", 1).err
    system, user = (each["content"] for each in bench.server.requests[0].messages)
    bench.model("a", system_role=False)
    bench.server.respond = "{}"
    assert bench("run slip -n 1 --json").row["sent"] == 1
    assert bench.server.requests[-1].messages == [
        {"role": "user", "content": f"{system}\n\n{user}"}
    ]


@pytest.fixture
def clock(monkeypatch):
    """The seconds that the product has waited. `then` is called after each wait."""

    class Clock:
        seconds, then = 0, None

    async def sleep(seconds):
        Clock.seconds += seconds
        if Clock.then:
            Clock.then()

    monkeypatch.setattr(retry, "sleep", sleep)
    return Clock


@pytest.mark.parametrize("fault", ["html-502", "queue-full", "hung-up", "unknown-model"])
@pytest.mark.parametrize("at", [5, 12], ids=["within a task", "between two"])
def test_a_restart_behind_a_gateway_loses_nothing(night, clock, fault, at):
    refusing(night, lambda call: call.number >= at and clock.seconds < 100, FAULTS[fault][0])
    found, said = pilot_all(night, 0)
    assert [row["correct"] for row in found.values()] == [12, 12]
    assert "Waiting for the server" in said and "is back" in said


@pytest.mark.parametrize("words", [UNKNOWN_WORDS[0], Raw([b"<html>Starting</html>"])])
def test_a_restart_in_any_words_loses_nothing(night, clock, words):
    refusing(night, lambda call: call.number >= 5 and clock.seconds < 30, words)
    assert [row["correct"] for row in pilot_all(night, 0)[0].values()] == [12, 12]


def test_a_server_that_refuses_the_probes_themselves_is_not_given_up(night, clock):
    night.model("a", lambda item, call: UNKNOWN_WORDS[0] if item.index == 3 else right(item))
    night.on_probe = lambda call: UNKNOWN_WORDS[0]
    assert [row["correct"] for row in pilot_all(night, 1)[0].values()] == [11, 11]
    assert clock.seconds == 0


def test_a_refusal_of_the_load_at_the_very_start_does_not_stop_the_model(bench):
    def respond(item, call):
        is_shed = call.in_flight > 2 and call.number < 4
        return UNKNOWN_WORDS[1] if is_shed else Answer(right(item), first_token_s=0.3)

    bench.model("a", respond)
    bench.on_probe = lambda call: None if bench.records() else UNKNOWN_WORDS[1]
    assert bench("run slip -n 8 --concurrency 4 --json").row["correct"] == 8


def test_a_long_wait_for_one_task_does_not_stop_the_next(night):
    refusal = Status(429, error("Too large for tokens per hour. Try again in 7m12s"))
    refusing(night, lambda call: call.body["max_tokens"] > 4096, refusal)
    assert pilot_all(night, 1)[0]["slip"]["correct"] == 12


def test_a_server_that_hangs_from_the_start_is_given_up_after_one_item(night):
    night.model("a", ENDLESS["silent"], timeout=0.05)
    assert "got none either" in pilot_all(night, 1)[1]
    assert night.sent() == {"a": [0] * 4}


def test_a_server_that_closes_its_port_between_two_tasks_is_waited_for(night, clock, monkeypatch):
    servers = [StandIn(night.server.respond).__enter__()]
    night.model("a", url=servers[0].url)

    def come_back():
        if clock.seconds > 30 and len(servers) == 1:
            servers.append(StandIn(night.server.respond, port=servers[0].port).__enter__())

    def stop_after_the_first(status, *_):
        if len(servers) == 1:
            servers[0].__exit__()

    clock.then = come_back
    monkeypatch.setattr("framework.report.accuracy.show_pilot", stop_after_the_first)
    night("pilot --all --items 12")
    servers[1].__exit__()
    assert [server.count for server in servers] == [12, 13]  # one is the probe


def test_a_server_that_stays_down_is_waited_for_once(night, clock):
    refusing(night, lambda call: call.number >= 5, FAULTS["html-502"][0])
    _, said = pilot_all(night, 1)
    assert 290 < clock.seconds < 310 and "restart_wait" in said


def test_a_document_that_always_breaks_the_server_is_not_waited_for(bench, clock):
    bench.model("a", lambda item, call: FAULTS["html-502"][0] if item.index == 1 else right(item))
    assert bench("run slip -n 3 --json", 1).row["correct"] == 2
    assert (clock.seconds, bench.sent()["a"]) == (3.5, [0, 1, 1, 1, 1, 2])


@pytest.mark.parametrize(("usual", "errors"), [("stop", 2), ("kensa", 0)])
def test_an_unknown_finish_reason_is_an_error_unless_every_reply_ends_so(bench, usual, errors):
    bench.model("a", Answer("{}", finish_reason="kensa"))
    bench.on_probe = lambda call: Answer("OK", finish_reason=usual)
    row = bench("run slip -n 2 --json", code=int(bool(errors))).row
    assert (row["errors"], row["sent"], len(bench.probes)) == (errors, 2 - errors, 1)


def test_stop_at_exactly_the_limit_is_a_cut(bench):
    usage = {"prompt_tokens": 9, "completion_tokens": 512}
    bench.model("a", lambda item, call: Answer(right(item), usage=usage if item.index else True))
    row = bench("run slip -n 3 --json").row
    assert (row["correct"], row["truncated"]) == (1, 2)
    assert bench("export --summary --json").row["truncated"] == 2


def test_an_end_of_turn_token_is_dropped_with_a_warning_and_other_debris_is_named(bench):
    bench.use_bundled("document-type-ja")
    bench.model("a", lambda item, call: bench.ideal(item) + "<|im_end|>")
    bench.model("b", lambda item, call: bench.ideal(item) + "\n### 指示")
    a, b = bench("pilot document-type-ja --json").row["models"]
    assert (a["correct"], b["correct"], "<|im_end|>" in str(a["notes"])) == (12, 0, True)
    assert b["patterns"] == [
        "all 12 misses are the right answer with the same extra text: “…\\n### 指示”"
    ]
    assert all(words in bench("pilot document-type-ja").out for words in ("<|im_end|>", "### 指示"))
    bench("report")
    assert "余分な文字列" in (bench.root / "portal/tasks/document-type-ja.html").read_text("utf-8")


def test_a_key_that_a_reply_echoes_is_masked_and_its_score_stands(bench):
    key = "tenant-2031-01-15-key"
    bench.use_bundled("business-days-ja")
    headers = {"extra_headers": {"X-Tenant": key}}
    bench.model("a", lambda item, call: Answer(f"{bench.ideal(item)} {key}", key), params=headers)
    bench.model("b", bench.scripts["a"])
    a, b = bench("run business-days-ja -n 6 --json").rows
    assert a["correct"] == b["correct"] < 6
    [folder] = bench.root.glob("runs/*-a-*")
    assert key not in (folder / "records.jsonl").read_text("utf-8")
    assert {row["correct"] for row in bench("export --summary --json").rows} == {b["correct"]}


def test_masking_an_echo_does_not_undo_a_cut(bench):
    key, usage = "tenant-2031-01-15-key", {"prompt_tokens": 9, "completion_tokens": 512}
    text = f'{{"{key}": 1, "***": 1}}'  # once masked, it has a duplicate key
    bench.edit_task("  required: [number, quantity]\n", "")
    bench.model("a", Answer(text, usage=usage), params={"extra_headers": {"X-Tenant": key}})
    assert bench("run slip -n 2 --json").row["truncated"] == 2


def test_ruled_lines_that_take_few_tokens_are_no_cut(bench):
    bench.edit_task("です。", "です。{{ ('品名' ~ '─' * 40 ~ '　' * 40) * (100 + quantity) }}")
    usage = {"prompt_tokens": 900, "completion_tokens": 9}
    bench.model("a", lambda item, call: Answer(right(item), usage=usage))
    assert bench("run slip -n 2 --json").row["correct"] == 2


def test_nor_are_those_of_an_own_document(bench):
    ruled = ("品名" + "─" * 40 + "　" * 40) * 150
    row = {
        "document": f"伝票番号は1、数量は2です。{ruled}以上",
        "answer": {"number": "1", "quantity": 2},
    }
    (bench.root / "own.jsonl").write_text(json.dumps(row), encoding="utf-8")
    bench.model("a")
    usage = {"prompt_tokens": 900, "completion_tokens": 9}
    bench.server.respond = Answer(json.dumps(row["answer"]), usage=usage)
    assert bench("run slip --data own.jsonl --json").row["correct"] == 1


@pytest.mark.skipif(sys.platform == "win32", reason="needs resource limits")
@pytest.mark.parametrize(("hard", "code"), [(1024, 0), (64, 2)])
def test_a_low_limit_on_open_files_is_raised_or_named(bench, hard, code):
    bench.model("a", lambda item, call: Answer(right(item), first_token_s=1))
    limit = f"import resource; resource.setrlimit(resource.RLIMIT_NOFILE, (64, {hard}))"
    with bench.start("run slip -n 128 --concurrency 128", limit) as run:
        _, said = run.communicate(timeout=120)
    assert (run.returncode, "ulimit -n" in said, "Trying again" in said) == (code, code == 2, False)
