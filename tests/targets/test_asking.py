"""Own prompts, example turns and schemas: what is sent, and what then counts."""

import json

import pytest

from framework.scoring.constrained import response_format
from framework.scoring.schema import answer_check
from tests.cli.bench import TASK, solve
from tests.standin import Status, error

OWN = {"system": "Read it.", "user": "<doc>{{ document }}</doc>"}
LABELS = """\
id: slip
title: 振り分け
family: classification
use: decision
input: short
output: label
difficulty: Six situations.
trials: situation
generator:
  banks:
    cases:
      - {name: a, desk: 窓口A, label: 請求}
      - {name: b, desk: 窓口B, label: 請求}
      - {name: c, desk: 窓口C, label: 請求}
      - {name: d, desk: 窓口D, label: 請求}
      - {name: e, desk: 窓口E, label: 請求}
      - {name: f, desk: 窓口F, label: 解約}
  draw:
    case: "{{ deal(cases) }}"
  document: "{{ case.name }}の件、番号{{ digits(8) }}"
  answer: "{{ case.label }}"
  tags: {situation: "{{ case.name }}"}
prompt:
  system: Route it.
  user: "{{ case.desk }}: {{ document }}"
schema: {enum: [請求, 解約]}
scoring: label
"""


def label(call):
    return "解約" if "fの件" in call.prompt else "請求"


@pytest.fixture
def solving(bench):
    bench.server.respond = lambda call: json.dumps(solve(call.prompt))
    return bench


@pytest.fixture
def routing(bench):
    bench.write_task(LABELS)
    bench.server.respond = label
    return bench


def sent(bench, model="m", options=""):
    return bench(f"show slip -m {model} --json {options}").row["request"]


def roles(body):
    return " ".join(each["role"] for each in body["messages"])


@pytest.mark.parametrize("way", [{}, {"stream": False, "system_role": False}])
def test_show_prints_the_request_that_a_run_sends(solving, way):
    solving.model("m", prompts={"slip": OWN}, examples=2, structured=True, **way)
    assert solving("run slip -n 3 --json").row["correct"] == 3
    assert sent(solving, options="--item 2") == solving.server.requests[2].body
    assert "<doc>" in solving("show slip -m m").out


@pytest.mark.parametrize(
    ("prompt", "texts"),
    [
        (OWN, ["Read it.", "<doc>D</doc>"]),
        ({"user": "{{ task }}: {{ document }}"}, ["slip: D"]),
        ({"system": "{{ schema.required | join('+') }}"}, ["number+quantity", "D"]),
        (
            {"examples": [{"user": "{{ x }}", "assistant": {"a": "あ"}}]},
            ["Reply with JSON.", "{{ x }}", '{"a": "あ"}', "D"],
        ),
    ],
)
def test_a_prompt_replaces_what_it_gives(bench, prompt, texts):
    bench.model("m", prompts={"slip": prompt}, examples=5 * ("examples" in prompt))
    document = bench("show slip --json").row["document"]
    assert [each["content"].replace(document, "D") for each in sent(bench)["messages"]] == texts


def test_other_tasks_keep_their_prompt_and_their_replies(solving):
    solving.add_task(TASK.replace("id: slip", "id: other"), "other")
    solving.model("m")
    solving("run slip other -n 2")
    solving.model("m", prompts={"slip": OWN})
    rows = solving("run slip other -n 2 --json").rows
    assert [(row["task"], row["correct"]) for row in rows] == [("slip", 2), ("other", 2)]
    assert ["<doc>" in call.prompt for call in solving.server.requests[4:]] == [True, True]


def test_an_edit_to_a_prompt_file_makes_pilots_and_sweeps_stale(solving):
    (path := solving.root / "p.yaml").write_text(json.dumps(OWN))
    solving.model("m", prompts={"slip": "p.yaml"})
    solving("pilot slip --items 2")
    solving("sweep slip --force --concurrency 1 --items 2")
    assert (solving.state(), len(solving("export --levels --json").rows)) == ("piloted", 1)
    path.write_text(json.dumps(OWN | {"system": "Other."}))
    assert (solving.state(), solving("export --levels --json").rows) == ("implemented", [])


def test_folding_the_system_text_makes_a_sweep_stale(solving):
    solving.model("m")
    solving("sweep slip --force --concurrency 1 --items 2")
    assert len(solving("export --levels --json").rows) == 1
    solving.model("m", system_role=False)
    assert solving("export --levels --json").rows == []


def test_the_portal_says_how_an_entry_asks_but_not_in_which_words(solving):
    solving.model("m", prompts={"slip": OWN}, examples=2, structured=True)
    solving("run slip -n 2")
    solving("report --lang en")
    pages = "".join(path.read_text("utf-8") for path in solving.root.glob("portal/**/*.html"))
    assert "own prompt, example turns: 2, held to the schema" in pages
    assert OWN["system"] not in pages


def test_an_entry_that_has_left_the_file_keeps_its_results(solving):
    solving.model("m", prompts={"slip": OWN}, examples=2, structured=True)
    solving("run slip -n 3")
    solving.entries.clear()
    solving.model("other")
    assert solving("export --summary --json").row["correct"] == 3


@pytest.mark.parametrize(
    ("prompt", "line", "said"),
    [
        ("{slpi: {user: x}}", "models.yaml:5", "Did you mean 'slip'?"),
        ("{slip: none.yaml}", "models.yaml:5", "there is no prompt file 'none.yaml'"),
        ("{slip: {usr: x}}", "models.yaml:5", "Did you mean 'user'?"),
        ("{slip: {user: Read it.}}", "models.yaml:5", "would not be sent the document"),
        ('{slip: {user: "{{ document }}{{ answer }}"}}', "models.yaml:5", "may use: task, doc"),
        ('{slip: {user: "{{ document or inputs.x }}"}}', "models.yaml:5", "name 'inputs.x'"),
        ("{slip: p.yaml}", "p.yaml:4", "unknown name 'quantity'"),
    ],
)
@pytest.mark.parametrize("command", ["run slip -n 1", "pilot slip", "sweep slip --force", "doctor"])
def test_a_bad_prompt_is_refused_before_any_model_is_asked(bench, prompt, line, said, command):
    (bench.root / "p.yaml").write_text("system: x\nuser: |\n  {{ document }}\n  {{ quantity }}\n")
    (bench.root / "models.yaml").write_text(
        f"models:\n  good: &good {{url: '{bench.server.url}', model: m}}\n"
        f"  bad:\n    <<: *good\n    prompts: {prompt}\n"
    )
    err = bench(command, 2).err
    assert (line in err, said in err, bench.server.count) == (True, True, 0), err


def test_a_prompt_gets_only_the_part_of_a_draw_that_the_task_shows(routing):
    routing.model("m", prompts={"slip": {"user": "{{ inputs }} {{ case.desk }} {{ document }}"}})
    assert sent(routing)["messages"][0]["content"].startswith('{"case": {"desk": "窓口')
    routing.model("m", prompts={"slip": {"user": "{{ case.label }} {{ document }}"}})
    assert "has no 'label'" in routing("run slip -n 1", 2).err


def test_only_the_columns_of_a_draw_that_the_task_shows_are_inputs(bench):
    bench.edit_task("  document:", '    rows: [[a, "{{ quantity }}"], [b, 1]]\n  document:')
    bench.edit_task("Reply with JSON.", '"{% for row in rows %}{{ row[0] }}{% endfor %}"')
    bench.model("m", prompts={"slip": {"user": "{{ rows }}\n{{ document }}"}})
    assert sent(bench)["messages"][0]["content"].startswith('[["a", null], ["b", null]]\n')


def test_rows_that_are_drawn_as_a_value_of_their_own_come_without_the_rest(bench):
    drawn = '    rows: [[a], [b], ["{{ quantity }}"]]\n    first: "{{ rows[:-1] }}"\n  document:'
    bench.edit_task("  document:", drawn)
    bench.edit_task("Reply with JSON.", '"{% for row in first %}{{ row[0] }}{% endfor %}"')
    bench.model("m", prompts={"slip": {"user": "{{ inputs }}\n{{ document }}"}})
    assert sent(bench)["messages"][0]["content"].startswith('{"first": [["a"], ["b"]]}\n')


def test_leaving_out_a_value_that_the_task_shows_is_pointed_out(routing):
    routing.model("all", prompts={"slip": {"user": "{{ case.desk }} {{ document }}"}})
    routing.model("less", prompts={"slip": {"user": "In any case: {{ document }}"}})
    err = routing("run slip -n 1").err
    assert "less is not sent what slip also shows: case." in err and "all is not" not in err


def test_examples_are_fixed_and_are_no_item_of_any_seed(solving):
    solving.model("m", examples=3)
    for options in ("-n 30", "-n 5 --seed 0", "-n 5 --seed -1", "-n 5 --seed 720720000"):
        solving(f"run slip {options} --json")
    [examples] = {json.dumps(call.messages[:-1]) for call in solving.server.requests}
    turns = [each["content"] for each in json.loads(examples)[1:]]
    assert [solve(text) for text in turns[::2]] == [json.loads(text) for text in turns[1::2]]
    assert len(set(turns)) == 6
    assert not set(turns) & {call.prompt for call in solving.server.requests}


def test_an_item_that_equals_an_example_is_sent_without_it_and_is_no_trial(solving):
    solving.edit_task("{{ digits(8) }}", "1", "integer(1, 99)", "deal([1, 2, 3, 4])")
    solving.model("m", examples=1)
    row = solving("run slip -n 4 --json").row
    assert (row["correct"], row["trials"]) == (4, 3)
    assert sorted(len(call.messages) for call in solving.server.requests) == [2, 4, 4, 4]


def test_noise_does_not_hide_that_an_item_is_an_example(bench):
    bench.edit_task("{{ digits(8) }}", "1", "integer(1, 99)", "deal([1, 2])")
    bench.model("m", examples=2)
    bench.server.respond = "{}"
    assert bench("run slip -n 12 --noise 3 --json").row["trials"] == 0
    clean = {row["document"] for row in bench("generate slip").rows}
    assert {call.prompt for call in bench.server.requests} - clean
    assert {len(call.messages) for call in bench.server.requests} == {4}


def test_a_sweep_takes_no_item_that_an_example_gives_away(routing):
    routing.model("m", examples=2)
    routing("sweep slip --force --concurrency 1 --items 12")
    assert not any("fの件" in call.prompt for call in routing.server.requests)


def test_a_prompt_that_has_broken_hides_no_other_result(solving):
    solving.model("plain")
    solving.model("m", prompts={"slip": OWN})
    solving("run slip -n 2")
    solving.model("m", prompts={"slip": {"user": "{{ documnt }}"}})
    assert solving("export --summary --json").row["model"] == "plain"


def test_a_pasted_item_is_no_trial(solving):
    document = solving("show slip --json").row["document"]
    example = {"user": f"例：{document}", "assistant": solve(document)}
    solving.model("m", prompts={"slip": {"examples": [example]}})
    assert solving("run slip -n 1 --json").row["trials"] == 0
    row = solving("run slip -n 3 --json").row
    assert (row["trials"], row["notes"][0][:14]) == (2, "Items whose do")


def test_the_situations_of_examples_leave_trials_and_comparisons(routing):
    routing.model("plain")
    routing.model("m", examples=2)
    answers = [each["content"] for each in sent(routing)["messages"] if each["role"] == "assistant"]
    assert sorted(answers) == ["解約", "請求"]
    rows = {row["model"]: row for row in routing("run slip -n 12 --json").rows}
    assert [(row["trials"], row["trials_available"]) for row in (rows["plain"], rows["m"])] == [
        (6, 6),
        (4, 4),
    ]
    compared = routing("compare slip --json").row
    assert (compared["items"], compared["trials"]["items"]) == (8, 4)
    assert routing("pilot slip --items 12 --json").row["pairs"][0]["items"] == 8


def test_an_example_brings_its_own_system_text_if_that_varies(bench):
    bench.edit_task("system: Reply with JSON.", 'system: "About {{ number }}."')
    bench.model("m", examples=1)
    example, _, item = (each["content"] for each in sent(bench)["messages"])
    assert all(text.startswith(f"About {solve(text)['number']}.\n\n") for text in (example, item))


def test_prompts_that_become_equal_are_one_trial(solving):
    solving.edit_task("{{ digits(8) }}", "1", "integer(1, 99)", "1")
    solving.edit_task("system: Reply with JSON.", 'system: "{{ digits(9) }}"')
    solving.model("m", prompts={"slip": OWN})
    assert solving("run slip -n 5 --json").row["trials"] == 1


@pytest.mark.parametrize(
    ("reply", "outcome"),
    [
        ('{\n "answer": "X"\n}', "correct"),
        ('<think>…</think>{"answer": "X"}', "correct"),
        ("X", "correct"),
        ('{"answer": ""}', "malformed"),
        ('{"answer": "X", "answer": "X"}', "malformed"),
        ('{"answer": "X", "or": "解約"}', "malformed"),
        ('{"answer": ["X"]}', "malformed"),
    ],
)
def test_a_label_is_wrapped_for_sending_and_unwrapped_for_scoring(routing, reply, outcome):
    escaped = lambda call: json.dumps(label(call))[1:-1] if "{" in reply else label(call)  # noqa: E731
    routing.server.respond = lambda call: reply.replace("X", escaped(call))
    routing.model("m", structured=True, examples=1)
    routing("run slip -n 1")
    assert routing("export --json").row["outcome"] == outcome
    [call] = routing.server.requests
    fails = answer_check(call.body["response_format"]["json_schema"]["schema"])
    assert not fails(json.loads(call.messages[2]["content"])) and fails({"answer": "other"})


def test_a_wrapper_is_no_answer_unless_it_was_asked_for(routing):
    routing.server.respond = lambda call: json.dumps({"answer": label(call)})
    routing.model("plain")
    routing.model("held", structured=True)
    rows = routing("run slip -n 2 --json").rows
    assert {row["model"]: row["correct"] for row in rows} == {"plain": 0, "held": 2}
    routing("sweep slip -m held --force --concurrency 1 --items 2")
    assert routing("export --levels --json").row["correct"] == 2


def test_a_schema_means_the_same_after_it_is_adapted():
    digits = {"type": "string", "pattern": r"^\d[\d-]\\d$"}
    row = {"anyOf": [{"$ref": "#/$defs/code"}, {"$ref": "#"}]}
    schema = {"type": "array", "items": row, "$defs": {"code": digits}}
    adapted = response_format(schema)["json_schema"]["schema"]
    assert adapted["$defs"]["code"]["pattern"] == r"^[0-9][0-9-]\\d$"
    assert digits["pattern"] == r"^\d[\d-]\\d$"
    for value in (["1-\\d"], [["12\\d"]], ["１-\\d"], [{"answer": []}], "1-\\d"):
        assert bool(answer_check(adapted)({"answer": value})) == bool(answer_check(schema)(value))


def test_an_array_is_scored_inside_its_wrapper(bench):
    bench.edit_task(
        *(
            'answer: {number: "{{ number }}", quantity: "{{ quantity }}"}',
            'answer: ["{{ quantity }}"]',
        ),
        *(TASK[TASK.index("schema:") : TASK.index("scoring:")], "schema: {type: array}\n"),
    )
    bench.server.respond = lambda call: json.dumps({"answer": [solve(call.prompt)["quantity"]]})
    bench.model("m", structured=True)
    assert bench("run slip -n 2 --json").row["correct"] == 2


def test_a_task_that_has_no_json_answer_is_sent_no_schema(bench):
    bench.use_bundled("date-math-en")
    bench.model("m", structured=True)
    assert "response_format" not in bench("show date-math-en -m m --json").row["request"]


@pytest.mark.slow
def test_litellm_passes_the_schema_on(solving):
    solving.model("m", litellm="hosted_vllm/m", api_base=solving.server.url, structured=True)
    solving("run slip -n 1 --execute")
    assert solving.server.requests[0].body["response_format"] == sent(solving)["response_format"]


def test_a_refused_schema_stops_that_task_alone(solving):
    solving.add_task(LABELS.replace("id: slip", "id: routing"), "routing")

    def respond(call):
        return (
            Status(400, error("no"))
            if "quantity" in str(call.body.get("response_format"))
            else "請求"
        )

    solving.server.respond = respond
    solving.model("m", structured=True)
    ran = solving("run slip routing -n 6 --json", 1)
    assert [(row["sent"], row["errors"]) for row in ran.rows] == [(0, 1), (6, 0)]
    assert "without this task's schema" in ran.err


def test_two_schemas_are_refused(bench):
    bench.model("m", structured=True, params={"response_format": {"type": "json_object"}})
    assert "Keep one" in bench("run slip -n 1", 2).err


@pytest.mark.slow
@pytest.mark.parametrize(
    ("reply", "status", "said"),
    [
        (None, "ok", "enforced"),
        ("Hello there.", "fail", "not enforced. The reply was: Hello there."),
        ('{"answer": "hello"}', "fail", "not enforced"),
        (Status(400, error("unknown field")), "fail", "refused"),
    ],
)
def test_doctor_checks_that_a_schema_is_enforced(bench, reply, status, said):
    def respond(call):
        if not (held := call.body.get("response_format")):
            return "391"
        [word] = held["json_schema"]["schema"]["properties"]["answer"]["enum"]
        assert word not in str(call.messages)
        return reply or json.dumps({"answer": word}, indent=2)

    bench.server.respond = respond
    bench.model("m", structured=True)
    checks = bench("doctor --json", int(status == "fail")).row["checks"]
    [found] = [each for each in checks if each["check"] == "schema"]
    assert (found["status"], said in found["detail"]) == (status, True)
    assert bench("doctor --dry-run --json").row["requests"] == bench.server.count
