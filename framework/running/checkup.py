"""`tasks doctor`: probes for a chat model, and a few real documents for a command or a service."""

import asyncio
from collections.abc import Callable, Coroutine, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, NamedTuple

from framework.errors import InputError, shorten
from framework.items.dataset import example_items, generated
from framework.items.item import Item
from framework.reply import Client, Notify, Reply, Request
from framework.results.result import Condition
from framework.running.cost import CostLimit, Estimate, estimate
from framework.running.session import Session
from framework.scoring import score_reply
from framework.spec.task import Task
from framework.targets.asking import Asker
from framework.targets.doctor import Finding, examine, glance, probe_size
from framework.targets.endpoint import Scrubber, secrets_of
from framework.targets.retry import send_with_retries
from framework.targets.setup import Setup
from framework.words import both, listed, phrase, with_advice

_AT_ONCE = 4
_QUOTED_CHARS = 300


class Checkup(NamedTuple):
    estimate: Estimate
    run: Callable[[], Coroutine[Any, Any, list[Finding]]]


def plan_checkups(session: Session, names: Sequence[str], task_id: str | None) -> list[Checkup]:
    """One for each model. A broken prompt, body or program is refused before anything is sent."""
    workspace, plans = session.workspace, []
    named = [workspace.task(task_id)] if task_id else []
    tasks = [task for task in workspace.tasks()[0] if task.generator]
    largest = max((task.max_tokens for task in tasks), default=0)
    for model in workspace.select_models(names):
        setup = session.history.listed[model.name]
        for task in [*map(workspace.task, model.prompts), *named]:
            Asker(setup, generated(task)).check()
        if model.is_chat:
            size = Estimate("doctor", setup, *probe_size(model, largest))
            plans.append(Checkup(size, partial(examine, setup, session.notify, largest)))
            continue
        setup.check()
        condition = _first_that_fits(setup, named or _likeliest(session, setup, tasks))
        size = replace(estimate(condition, range(1 + _AT_ONCE)), task="doctor", condition=None)
        plans.append(Checkup(size, partial(_try_out, condition, session.notify)))
    return plans


def _likeliest(session: Session, setup: Setup, tasks: Sequence[Task]) -> list[Task]:
    """The tasks: first those that it was last run on or has a prompt for, then the workspace's."""
    runs = (run.manifest for run in session.history.archive.all)
    last = {each.task: each.order for each in runs if each.model.name == setup.name}

    def rank(task: Task) -> tuple[int, bool, bool, bool]:
        is_own = task.file.path.is_relative_to(session.workspace.root)
        is_named = task.id.partition("-")[0] in f"{setup.name} {setup.model.id}"
        return last.get(task.id, 0), task.id in setup.model.prompts, is_own, is_named

    return sorted(tasks, key=rank, reverse=True)


def _first_that_fits(setup: Setup, tasks: Sequence[Task]) -> Condition:
    """The first task that has the values which the entry names."""
    refusals = []
    for task in tasks:
        condition = Condition("run", setup, generated(task))
        try:
            condition.asker.check()
        except InputError as refusal:
            refusals.append(refusal)
        else:
            return condition
    if refusals:
        raise refusals[0]
    raise InputError(f"there is no task to try {setup.name} on", fix="Add one: `tasks new ID`.")


async def _try_out(condition: Condition, notify: Notify) -> list[Finding]:
    """Send one item and then a few at once. None of them is ever scored in a run."""
    task, setup = condition.task, condition.setup
    items = example_items(task, task.default_variant, condition.asker.example_count + 1 + _AT_ONCE)
    first, *others = items[-1 - _AT_ONCE :]
    tried = phrase("doctor.task_tried", task=task.id)
    findings = [Finding("task", "info", tried, phrase("advice.other_task"))]
    if setup.model.kind == "command":
        names = listed(name for name, _ in setup.recorded_params["files"])
        detail = phrase("doctor.files_watched" if names else "doctor.no_files_watched", names=names)
        findings.append(Finding("files", "info", detail, phrase("advice.revision")))
    async with setup.connect(slots=_AT_ONCE, notify=notify) as client:
        reply = await send_with_retries(client, condition.request(first), notify, attempts=2)
        if fault := reply.fault:
            check = "reply" if fault.kind == "failed" else "reachable"
            return [*findings, Finding(check, "fail", fault.message, fault.advice)]
        together = await asyncio.gather(*(client.send(condition.request(each)) for each in others))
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


async def check_briefly(session: Session, condition: Condition) -> list[Finding]:
    """What is wrong with a chat server, if anything. One that cannot work is given up.

    No request is harmless to a command or a service, and the embedded engine is our own.
    """
    setup, limit = condition.setup, session.cost_limit
    if setup.model.kind not in ("url", "litellm") or not limit.allows(condition, 2):
        return []
    standing = session.standings[setup.name]
    async with setup.connect(notify=session.notify, standing=standing) as client:
        findings = await glance(setup, _Charged(client, limit, condition), session.notify)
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
