import asyncio
import json
import pkgutil
from functools import partial

import pytest

import framework
from tests.cli.bench import WRONG, gets


def test_items_and_scores_are_the_command_lines(bench):
    task = framework.load_task("slip", workspace=bench.root)
    items = framework.make_items(task, 3, noise=2)
    assert [item.as_json() for item in items] == bench("generate slip -n 3 --noise 2").rows
    assert framework.make_items(framework.load_task(task.file.path), 3, noise=2) == items
    replies = [json.dumps(items[0].answer), WRONG, None]
    outcomes = [framework.score(task, items[0], reply).outcome for reply in replies]
    assert outcomes == ["correct", "wrong", "empty"]


def test_run_shares_its_records_and_works_inside_a_running_loop(bench):
    bench.model("a", gets(9))
    bench("run slip -n 6")

    async def notebook():
        return framework.run(bench.task, "a", 12, workspace=bench.root, concurrency=2)

    result = asyncio.run(notebook())
    assert (result.sent, result.correct, result.fitness, result.incomplete) == (
        12,
        9,
        "fails",
        None,
    )
    assert (result.outcomes[9], bench.server.count) == ("wrong", 12)
    assert framework.run(bench.task, "a", 12, workspace=bench.root) == result


def test_refusals(bench):
    bench.model("paid", price={"input": 1, "output": 1})
    with pytest.raises(framework.InputError, match="may cost money"):
        framework.run(bench.task, "paid", 2, workspace=bench.root)
    with pytest.raises(framework.InputError, match="unknown task"):
        framework.load_task("slp", workspace=bench.root)
    assert bench.server.count == 0
    assert framework.run(bench.task, "paid", 2, workspace=bench.root, execute=True).correct == 2
    bench.model("unpriced", litellm="hosted_vllm/a", api_base=bench.server.url)
    with pytest.raises(framework.InputError, match=r"to go ahead\.$"):
        framework.run(bench.task, "unpriced", 2, workspace=bench.root)


def test_arguments_of_the_wrong_kind(bench):
    bench.model("a")
    task, [item] = bench.task, framework.make_items(bench.task, 1)
    run = partial(framework.run, workspace=bench.root)
    for words, call in [
        ("load_task", lambda: run("slip", "a", 3)),
        ("load_task", lambda: framework.make_items("slip", 1)),
        ("load_task", lambda: framework.score("slip", item, "")),
        ("json.dumps", lambda: framework.score(task, item, item.answer)),
        ("make_items", lambda: framework.score(task, 0, "")),
        ("finish_reason must", lambda: framework.score(task, item, "", 1)),
        ("once for each model", lambda: run(task, ["a", "b"], 3)),
        ("noise must", lambda: framework.make_items(task, 1, noise="2")),
        ("noise must", lambda: run(task, "a", 1, noise=4)),
        ("seed must", lambda: framework.make_items(task, 1, seed=1.0)),
        ("variant must", lambda: framework.make_items(task, 1, variant=["default"])),
        ("count must", lambda: framework.make_items(task, -1)),
        ("count must", lambda: run(task, "a", "3")),
        ("concurrency must", lambda: run(task, "a", 3, concurrency=0)),
        ("execute must", lambda: run(task, "a", 3, execute="no")),
        ("max_cost must", lambda: run(task, "a", 3, max_cost="1")),
        ("max_cost must", lambda: run(task, "a", 3, max_cost=float("nan"))),
        ("data must", lambda: run(task, "a", data=[{"document": "x"}])),
        ("name must", lambda: framework.load_task(task)),
        ("workspace must", lambda: framework.load_task("slip", workspace=None)),
    ]:
        with pytest.raises(framework.InputError, match=words):
            call()
    assert bench.server.count == 0


def test_own_documents(bench):
    bench.model("a")
    [item] = framework.make_items(bench.task, 1)
    path = bench.root / "own.jsonl"
    path.write_text(json.dumps({"document": item.document, "answer": item.answer}))
    assert framework.run(bench.task, "a", workspace=bench.root, data=path).correct == 1


def test_no_module_hides_a_public_name():
    """Importing a package `framework.run` would replace the function of that name."""
    modules = {module.name for module in pkgutil.iter_modules(framework.__path__)}
    assert "running" in modules and not modules & set(framework.__all__)


def test_an_item_has_the_drawn_values_that_its_prompt_uses(bench):
    bench.edit_task(
        *("Reply with JSON.", '"{{ quantity }} {{ bank.line | fill(desk=1) }}"'),
        *("  draw:", '  banks: {bank: {line: "{{ desk }}: {{ due }}"}}\n  draw:'),
        *("  document:", "    due: \"{{ '2026-04-01' | date }}\"\n  document:"),
    )
    [item] = framework.make_items(bench.task, 1)
    assert item.inputs == {"quantity": item.answer["quantity"], "due": "2026-04-01"}
