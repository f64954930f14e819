"""`tasks doctor`: probes for a chat model, and a few real documents for a command or a service."""

import asyncio
from collections.abc import Callable, Coroutine, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, NamedTuple

from framework.errors import InputError, shorten
from framework.items.dataset import example_items, generated
from framework.items.item import Item
from framework.items.own.reading import read_documents
from framework.items.paper.sheet import require_libraries
from framework.reply import Client, Notify, Reply, Request
from framework.results.result import Condition
from framework.running.cost import CostLimit, Estimate, estimate
from framework.running.session import Session
from framework.scoring import score_reply
from framework.spec.task import OwnData, Paper, Task
from framework.targets.doctor import Finding, examine, glance, look, probe_size
from framework.targets.endpoint import Scrubber, secrets_of
from framework.targets.paper import open_courier
from framework.targets.retry import send_with_retries
from framework.targets.setup import Setup
from framework.targets.sight import check_ocr
from framework.words import both, listed, phrase, with_advice

_AT_ONCE = 4
_QUOTED_CHARS = 300

_Run = Callable[[], Coroutine[Any, Any, list[Finding]]]


class Checkup(NamedTuple):
    estimate: Estimate
    run: _Run


def plan_checkups(
    session: Session, names: Sequence[str], task_id: str | None, paper: Paper = "text"
) -> list[Checkup]:
    """One for each model. A broken prompt, body or program is refused before anything is sent."""
    workspace, plans = session.workspace, []
    if paper != "text":
        require_libraries()
    named = [workspace.task(task_id)] if task_id else []
    tasks = [task for task in workspace.tasks()[0] if task.generator]
    largest = max((task.max_tokens for task in tasks), default=0)
    for model in workspace.select_models(names):
        setup = session.history.listed[model.name]
        for task in [*map(workspace.task, model.prompts), *named]:
            if task.generator or not task.has_prompt:  # else it is checked with its documents
                _first_that_fits(setup, [task], paper)
        if model.is_chat:
            size = Estimate("doctor", setup, *probe_size(model, largest))
            run = partial(examine, setup, session.notify, largest, paper != "text")
        else:
            setup.check()
            condition = _first_that_fits(setup, named or _likeliest(session, setup, tasks), paper)
            size = replace(estimate(condition, [0] * (1 + _AT_ONCE)), task="doctor", condition=None)
            run = partial(_try_out, session, condition)
        plans.append(Checkup(size, partial(_with_ocr, setup, session.notify, run)))
    return plans


async def _with_ocr(setup: Setup, notify: Notify, run: _Run) -> list[Finding]:
    findings = await run()
    if setup.ocr:
        try:
            require_libraries()
            findings.append(Finding("ocr", *await check_ocr(setup.ocr, notify)))
        except InputError as refusal:
            findings.append(Finding("ocr", "fail", refusal.problem, refusal.fix))
    return findings


def _likeliest(session: Session, setup: Setup, tasks: Sequence[Task]) -> list[Task]:
    """The tasks: first those that it was last run on or has a prompt for, then the workspace's."""
    runs = (run.manifest for run in session.history.archive.all)
    last = {each.task: each.order for each in runs if each.model.name == setup.name}

    def rank(task: Task) -> tuple[int, bool, bool, bool]:
        is_own = task.file.path.is_relative_to(session.workspace.root)
        is_named = task.id.partition("-")[0] in f"{setup.name} {setup.model.id}"
        return last.get(task.id, 0), task.id in setup.model.prompts, is_own, is_named

    return sorted(tasks, key=rank, reverse=True)


def _first_that_fits(setup: Setup, tasks: Sequence[Task], paper: Paper) -> Condition:
    """The first task that has the values which the entry names."""
    refusals = []
    for task in tasks:
        if task.generator is None and task.data.path:
            own = read_documents(task, OwnData(), None, setup.root)
            (condition := Condition("run", setup, own)).asker.check()
            return condition
        condition = Condition("run", setup, generated(task, paper=paper))
        if paper == "text" and condition.asker.takes_only_files:
            condition = replace(condition, dataset=generated(task, paper="print"))
        try:
            condition.asker.check()
        except InputError as refusal:
            refusals.append(refusal)
        else:
            return condition
    if refusals:
        raise refusals[0]
    raise InputError(f"there is no task to try {setup.name} on", fix="Add one: `tasks new ID`.")


async def _try_out(session: Session, condition: Condition) -> list[Finding]:
    """Send one item and then a few at once. No generated one is ever scored in a run."""
    task, setup, notify = condition.task, condition.setup, session.notify
    if (dataset := condition.dataset).name:
        items = [dataset.item(at % dataset.count(None)) for at in range(1 + _AT_ONCE)]
    else:
        items = example_items(task, dataset.variant, condition.asker.example_count + 1 + _AT_ONCE)
    first, *others = items[-1 - _AT_ONCE :]
    tried = phrase("doctor.task_tried", task=task.id)
    findings = [Finding("task", "info", tried, phrase("advice.other_task"))]
    if setup.model.kind == "command":
        names = listed(name for name, _ in setup.recorded_params["files"])
        detail = phrase("doctor.files_watched" if names else "doctor.no_files_watched", names=names)
        findings.append(Finding("files", "info", detail, phrase("advice.revision")))
    await session.render([condition], [first, *others])
    async with open_courier(condition.asker, session.press, 1, notify) as courier:
        deliveries = [await courier.deliver(n, condition.request(n)) for n in (first, *others)]
    if any(each.ocr and each.ocr.fault for each in deliveries):
        return findings  # the check of the OCR program says why
    async with setup.connect(slots=_AT_ONCE, notify=notify) as client:
        reply = await send_with_retries(client, deliveries[0].request, notify, attempts=2)
        if fault := reply.fault:
            check = "reply" if fault.kind == "failed" else "reachable"
            return [*findings, Finding(check, "fail", fault.message, fault.advice)]
        together = await asyncio.gather(*(client.send(each.request) for each in deliveries[1:]))
    findings.append(Finding("reachable", "ok", phrase("doctor.answered", s=reply.latency)))
    findings.append(_form(condition, first, reply))
    if faults := [each.fault for each in together if each.fault]:
        detail = phrase(
            "doctor.parallel_failed", n=len(faults), sent=_AT_ONCE, why=faults[0].message
        )
        return [*findings, Finding("parallel requests", "warn", detail, faults[0].advice)]
    detail = phrase("doctor.parallel_answered", sent=_AT_ONCE, s=max(r.latency for r in together))
    return [*findings, Finding("parallel requests", "ok", detail)]


def _form(condition: Condition, item: Item, reply: Reply) -> Finding:
    """Whether the task's rule can read the reply. Being right is for a run to measure."""
    score = score_reply(condition.task, item.answer, reply.text, "stop", item.messages)
    quoted = shorten(Scrubber(secrets_of(condition.setup.model))(reply.text or ""), _QUOTED_CHARS)
    if score.outcome in ("correct", "wrong"):
        return Finding("reply", "ok", phrase("doctor.reply_readable", text=quoted.strip()))
    outcome = both(phrase(f"outcome.{score.outcome}").ja, score.outcome)
    note = score.note or phrase("doctor.reply_blank")
    detail = phrase("doctor.reply_unreadable", outcome=outcome, note=note, text=quoted.strip())
    return Finding("reply", "warn", detail, phrase("advice.answer_form", task=condition.task.id))


async def check_briefly(session: Session, conditions: Sequence[Condition]) -> list[Finding]:
    """What is wrong with one chat server, if anything. One that cannot work is given up.

    No request is harmless to a command or a service, and the embedded engine is our own.
    """
    condition, limit = conditions[0], session.cost_limit
    setup = condition.setup
    if setup.model.kind not in ("url", "litellm") or not limit.allows(condition, 2):
        return []
    standing = session.standings[setup.name]
    async with setup.connect(notify=session.notify, standing=standing) as client:
        charged = _Charged(client, limit, condition)
        findings = await glance(setup, charged, session.notify)
        answers = all(each.check != "reachable" for each in findings)
        if answers and any(each.asker.sends_pictures for each in conditions):
            sight = await look(setup, charged, session.notify)
            standing.blind = sight.fault
            findings += [Finding("pictures", "warn", sight.detail)] * (sight.sees is None)
    for each in findings:
        if (each.check, each.status) == ("reachable", "fail"):
            standing.given_up = with_advice(each.detail, each.advice)
    return [each for each in findings if each.status in ("warn", "fail")]


@dataclass(frozen=True, slots=True)
class _Charged:
    """A client whose requests count towards `--max-cost`."""

    client: Client
    limit: CostLimit
    condition: Condition

    async def send(self, request: Request) -> Reply:
        reply = await self.client.send(request)
        self.limit.charge_probe(self.condition, request, reply)
        return reply

    async def served_names(self) -> list[str] | None:
        listing = getattr(self.client, "served_names", None)
        return await listing() if listing else None
