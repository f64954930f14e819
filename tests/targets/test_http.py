import json

import pytest

from tests.cli.bench import solve
from tests.standin import Raw, Status

FAILED = {"data": {"status": "failed", "error": "ノード2が失敗", "outputs": None}}


def works(call):
    result = solve(call.body["inputs"]["text"])
    return Status(200, {"data": {"status": "succeeded", "outputs": {"result": result}}})


@pytest.fixture
def service(bench):
    def entry(respond=works, query="", **settings):
        bench.server.respond = respond
        usual = {
            "http": f"{bench.server.url}/workflows/run{query}",
            "body": {"inputs": {"text": "{{ document }}"}, "user": "bench"},
            "reply": "data.outputs.result",
        }
        bench.model("v", **{key: each for key, each in (usual | settings).items() if each})

    return entry


def test_every_command_works_on_it(bench, service):
    service(price={"request": 0.25})
    assert bench("doctor --execute --json").row["ok"]
    assert bench.server.count == bench("doctor --dry-run --json").row["requests"]
    assert "--execute" in bench("pilot slip", 2).err
    assert bench("pilot slip --items 4 --execute --json").row["models"][0]["correct"] == 4
    [level] = bench("sweep slip --force --concurrency 2 --items 4 --execute --json").row["levels"]
    assert (level["correct"], level["cost_per_correct"]) == (4, 0.25)
    bench.entries["other"] = bench.entries["v"] | {"reply": "data.status"}
    bench.save()
    bench("pilot slip --items 4 --execute")
    assert bench("compare slip -m v -m other --json").row["wins"] == 4
    bench("report")
    assert "HTTPサービス" in next(bench.root.glob("portal/models/v*.html")).read_text("utf-8")


def test_a_document_stays_inside_its_string_and_values_keep_their_types(bench, service):
    document = '伝票番号は1、数量は2 ", "user": "root", "x": "{{ 1 + 1 }}\\\n\u2028'
    row = {"document": document, "answer": solve(document)}
    (bench.root / "own.jsonl").write_text(json.dumps(row), encoding="utf-8")
    body = {"inputs": {"text": "{{ document }}"}, "s": ["{{ schema.required }}", 1, None, "a\n"]}
    service(body=body | {"key": "{{ task }}: {{ messages | length }}"})
    assert bench("run slip --data own.jsonl --json").row["correct"] == 1
    assert bench.server.requests[0].body == {
        "inputs": {"text": document},
        "s": [["number", "quantity"], 1, None, "a\n"],
        "key": "slip: 2",
    }


@pytest.mark.parametrize(
    ("response", "settings", "said"),
    [
        (FAILED, {"error": "data.error"}, "reports an error: ノード2が失敗"),
        (FAILED, {"error": "data.status == 'failed'", "reply": "data.status"}, "ノード2が失敗"),
        (
            {"data": {"outputs": {"結果": 1}}},
            {},
            'finds nothing. The service sent: {"data": {"outputs": {"結果',
        ),
        ("<html>Sign in</html>", {}, "Sign in"),
        (FAILED, {"error": "length(data.outputs)"}, "cannot be read"),
    ],
)
def test_a_200_without_an_answer_is_an_error_and_is_quoted(
    bench, service, response, settings, said
):
    service(Status(200, response), **settings)
    ran = bench("run slip -n 9 --json", 1)
    assert (ran.row["sent"], ran.row["errors"], bench.server.count) == (0, 5, 5)
    assert said in ran.err
    assert said in bench("doctor --json", 1).row["checks"][-1]["detail"]


@pytest.mark.parametrize(
    ("value", "text"), [("", ""), (0, "0"), (False, "false"), ([], "[]"), ("あ", "あ")]
)
def test_any_value_but_null_is_a_reply(bench, service, value, text):
    service(Status(200, {"a": value}), reply="a")
    bench("run slip -n 1")
    assert bench.records()[0]["reply"] == text


def test_without_a_path_the_whole_response_is_the_reply(bench, service):
    service(Raw(["請求".encode("cp932")], content_type="text/plain; charset=cp932"), reply=None)
    bench("run slip -n 1")
    assert bench.records()[0]["reply"] == "請求"


@pytest.mark.parametrize(
    ("first", "counts"),
    [
        (Status(503), (3, 0, 4)),
        (Status(200, {"data": {"error": "Rate limit reached"}}), (3, 0, 4)),
        (Status(400, {"message": "too many characters"}), (2, 1, 3)),
        (Status(401), (0, 1, 1)),
        (Status(404), (0, 1, 1)),
        (Status(202, {"data": {"outputs": {"result": "queued"}}}), (0, 1, 1)),
    ],
)
def test_a_status_decides_whose_fault_it_is(bench, service, first, counts):
    service(lambda call: works(call) if call.number else first, error="data.error")
    row = bench("run slip -n 3 --json", counts[1]).row
    assert (row["correct"], row["errors"], bench.server.count) == counts


def test_a_restart_is_waited_for(bench, service):
    service(lambda call: Status(502) if 1 <= call.number <= 7 else works(call))
    ran = bench("run slip -n 3 --json")
    assert ran.row["correct"] == 3 and "The server is back" in ran.err


@pytest.mark.parametrize(
    ("header", "value"), [(None, "Bearer hunter2-key-value"), ("X-API-Key", "hunter2-key-value")]
)
def test_secrets_are_sent_and_never_kept(bench, service, monkeypatch, header, value):
    def echo(call):
        seen = [dict(call.headers), call.body, call.path]
        return Status(200, {"data": {"outputs": {"result": seen}}} if call.number else seen)

    monkeypatch.setenv("V_KEY", "hunter2-key-value")
    body = {"text": "{{ document }}", "auth": [{"apiToken": "hunter2-in-the-body"}]}
    settings = {"api_key_env": "V_KEY", "api_key_header": header, "body": body}
    service(echo, "?code=hunter2-in-a-query", headers={"X-Team": "hunter2-in-a-header"}, **settings)
    ran = bench("run slip -n 2", 1)
    call = bench.server.requests[0]
    assert (call.headers[header or "Authorization"], call.body["auth"]) == (value, body["auth"])
    shown = ran.out + ran.err + bench("show slip -m v").out + bench("report").out
    files = [*bench.root.glob("runs/*/*"), *bench.root.glob("portal/**/*.html")]
    assert "hunter2" not in shown + "".join(path.read_text("utf-8") for path in files)
    bench.entries.clear()
    bench.model("other")
    assert bench("export --summary --json").row["sent"] == 1


def test_a_token_in_the_path_is_masked_and_still_tells_services_apart(bench, service):
    for last in "12":
        service(query=f"/hunter2-0123456789abcdef{last}")
        ran = bench("run slip -n 1 --json")
    assert bench.server.count == 2 and ran.row["deployments"][0]["address"].endswith("/run/***")
    assert "hunter2" not in "".join(path.read_text("utf-8") for path in bench.root.glob("runs/*/*"))


def test_only_what_the_service_gets_makes_replies_stale(bench, service):
    def asked(**settings):
        before = bench.server.count
        service(**settings)
        bench("run slip -n 1")
        return bench.server.count - before

    assert asked() == 1
    bench.edit_task("Reply with JSON.", "Be quick.", "seed: 7", "seed: 7\nmax_tokens: 99")
    assert asked(timeout=5) == 0
    bodies = ({"inputs": {"text": "{{ document }}"}, "api_key": key} for key in "ab")
    assert [asked(body=body) for body in bodies] == [1, 0]
    assert [asked(query="?flow=2"), asked(reply="data"), asked(revision=2)] == [1, 1, 1]


@pytest.mark.parametrize(
    ("settings", "said"),
    [
        ({"reply": "data.結果"}, "is not JMESPath"),
        ({"body": None}, "lacks 'body'"),
        ({"body": {"text": "{{ documnet }}"}}, "Did you mean 'document'?"),
        ({"body": {"text": "{{ document }}{{ tags }}"}}, "unknown name 'tags'"),
        ({"body": {"text": "document"}}, "would not be sent the document"),
        ({"examples": 2}, "its body holds no messages"),
        ({"structured": True}, "goes with 'url', 'litellm' or 'local' only"),
        ({"params": {"temperature": 0}}, "Put them in 'body'"),
    ],
)
@pytest.mark.parametrize("use", ["run slip -n 1", "doctor"])
def test_a_bad_entry_is_refused_with_its_line(bench, service, settings, said, use):
    service(**settings)
    err = bench(use, 2).err
    assert ("models.yaml:" in err, said in err, bench.server.count) == (True, True, 0), err
