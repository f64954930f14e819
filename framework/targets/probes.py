"""Finds whose fault it is, the item's, the task's or the model's, by sending harmless requests.

A server's words do not tell: one status may mean a filtered document, a long one or a bad key.
"""

import asyncio
import re
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import replace
from typing import Literal, NamedTuple, Protocol

from framework.reply import TRANSIENT, Client, Fault, Notify, Reply, Request, now
from framework.scoring.visible import ending
from framework.targets.connections import Standing
from framework.targets.faults import is_timeout, is_unreachable
from framework.targets.paper import data_uri
from framework.targets.retry import send_with_retries, wait_for_return
from framework.targets.settings import with_room
from framework.targets.setup import Setup, without_system_role
from framework.targets.sight import blindness, number_picture
from framework.words import all_of, phrase

SHORT_TOKENS = 16
FILLER = "本契約に定めのない事項は、甲乙協議の上で決定する。"
# Text for each kind of character, since they differ in their number of tokens.
_FILLERS = {r"[^\0-\x7f]": FILLER, r"[A-Za-z\s]": "The office opens. ", r"[!-@\[-`{-~]": "1,2;3."}
# With `response_format: json_object`, a server refuses a prompt that lacks the word JSON.
_HARMLESS = {"system": "Be brief.", "user": "No JSON is needed. Reply with OK."}

ACCOUNT_STATUSES = (401, 402, 429)  # of a lasting fault: no key, or no quota
_A_MINUTE = 65.0  # so that a limit by the minute clears


class Cause(NamedTuple):
    scope: Literal["item", "task", "model"]  # what else would fail too
    fault: Fault


class Purse(Protocol):
    def can_afford_one(self) -> bool: ...

    def charge_probe(self, request: Request, reply: Reply) -> None: ...


class Prober:
    """Sends the probes of one run, one at a time. None is recorded, but each is charged."""

    def __init__(
        self, setup: Setup, client: Client, standing: Standing, notify: Notify, purse: Purse
    ) -> None:
        self._setup, self._client, self._standing = setup, client, standing
        self._notify, self._purse = notify, purse
        self._turn = asyncio.Lock()
        self._checked = self._returned = 0.0  # when it was last probed, and last came back
        self._outage: Fault | None = None  # the server stopped, and did not come back

    async def is_up(self, request: Request, failed: Reply) -> bool:
        """Whether a retry is worth it. A server that has answered before is waited for."""
        async with self._turn:
            may_return = self._standing.answered and not (self._outage or self._standing.given_up)
            if may_return and self._checked < failed.ended and self._purse.can_afford_one():
                await self._check(request)
            return not self._outage

    async def was_down(self, request: Request, failed: Reply) -> bool:
        """Whether a refusal came from a server that was restarting, and that is now back."""
        return await self.is_up(request, failed) and self._returned > failed.started

    async def cause_of(self, request: Request, fault: Fault) -> Cause:
        """The narrowest thing that explains a request's last fault."""
        if fault.kind not in (TRANSIENT, "lasting"):
            return Cause("task" if fault.kind == "blind" else "item", fault)
        async with self._turn:
            standing, is_lasting = self._standing, fault.kind == "lasting"
            if self._outage:
                return Cause("model", self._outage)
            is_plain = fault.status == 401 or (fault.status == 429 and not fault.retry_after)
            if is_lasting and (standing.given_up or (is_plain and not standing.answered)):
                return Cause("model", fault)
            if not self._purse.can_afford_one():
                return Cause("item", fault)
            if not self._setup.model.is_chat:
                return self._cause_without_probes(fault)
            if is_lasting:
                return await self._cause_of_refusal(request, fault)
            if standing.answered or standing.is_examined:
                return Cause("item", fault)
            standing.is_examined = True
            return await self._cause_of_first_failure(request, fault)

    async def odd_ending(self, request: Request, reason: str) -> Fault | None:
        """The fault of a reply with an unknown finish reason, if a harmless one ends otherwise."""
        async with self._turn:
            if (is_odd := self._standing.odd_endings.get(reason)) is None:
                usual = await self.send(self._harmless(request, request.max_tokens))
                other = usual.finish_reason not in (None, reason)
                is_odd = other and ending(usual.finish_reason) in ("finished", "unknown")
                if usual.fault is None:
                    self._standing.odd_endings[reason] = is_odd
        return Fault("filtered", phrase("fault.odd_ending")) if is_odd else None

    async def why_down(self, request: Request) -> Fault | None:
        """The fault of an idle server that has stopped or is restarting. No restart is awaited."""
        fault = (await self._sign_of_life(request)).fault
        if fault is None or is_unreachable(fault) or fault.kind not in (TRANSIENT, "failed"):
            return fault
        if (fault.retry_after or 0) > _A_MINUTE:
            return fault
        # One failure may be a stray error, and a rate limit is a finding if it clears.
        most_s = _A_MINUTE if fault.status == 429 else 1.5
        return await wait_for_return(
            lambda: self._sign_of_life(request), fault, most_s, self._notify
        )

    async def send(self, request: Request) -> Reply:
        reply = await self._client.send(request)
        self._purse.charge_probe(request, reply)
        if reply.fault and reply.fault.kind == "filtered":
            reply = replace(reply, fault=None)  # so the settings were accepted
        return reply

    def _cause_without_probes(self, fault: Fault) -> Cause:
        """No request is harmless to a command or a service, so the status has to decide."""
        is_own = fault.kind == TRANSIENT or fault.status in (400, 422)
        if fault.status == 403 and self._standing.answered:  # as from a firewall, for one text
            is_own = True
        return Cause("item" if is_own else "model", fault)

    async def _cause_of_refusal(self, request: Request, fault: Fault) -> Cause:
        standing, limit = self._standing, request.max_tokens
        alone = phrase("advice.this_document")
        this_item = Cause("item", replace(fault, kind="filtered", advice=alone))
        # With the task's own limit first, as some servers refuse a small one.
        harmless, tiny = self._harmless(request, limit), self._tiny(request)
        if refusal := await self._refusal(harmless):
            if tiny.max_tokens < limit and await self._refusal(tiny) is None:
                if fault.status in (402, 429) or refusal.kind == TRANSIENT:
                    return Cause("task", fault)
                too_high = phrase("advice.limit_too_high", limit=limit)
                return Cause("task", replace(fault, kind="context", advice=too_high))
            if refusal.kind == TRANSIENT:
                return Cause("item", fault)  # nothing is shown, so nothing more is stopped
            if standing.answered and await self._refusal(standing.answered) is None:
                return this_item  # it is the probes that it does not like
            bare = replace(harmless, response_format=None)
            if request.response_format and await self._refusal(bare) is None:
                return Cause("task", replace(fault, advice=phrase("advice.this_schema")))
            advice = await setting_that_helps(self._setup, bare, refusal, self._refusal)
            return Cause("model", replace(fault, advice=advice or fault.advice))
        if fault.status in (402, 429):  # an allowance, which a small request still fits
            return Cause("task", fault)
        if standing.has_taken(limit, request.size) or not self._purse.can_afford_one():
            return this_item
        if request.pictures:
            with number_picture() as (_, path):
                refusal = await self._refusal(replace(harmless, pictures=[data_uri(path)]))
            if refusal and refusal.kind != TRANSIENT:
                return Cause("task", blindness(fault.message, fault.status))
        refusal = await self._refusal(
            replace(request, messages=list(map(_as_filler, request.messages)))
        )
        if refusal is None:
            standing.note_size(limit, request.size)
            return this_item
        if refusal.kind == TRANSIENT:
            return Cause("item", fault)
        return Cause("item", replace(fault, kind="context", advice=phrase("advice.this_length")))

    async def _cause_of_first_failure(self, request: Request, fault: Fault) -> Cause:
        """A server that has never answered may be starting, so it is given up only for a reason."""

        async def once(probe: Request) -> Fault | None:
            return (await self.send(probe)).fault

        tiny = self._tiny(request)
        if (again := await once(tiny)) is None:
            return Cause("item", fault)
        if is_timeout(fault) and is_timeout(again):
            return Cause("model", replace(fault, advice=phrase("advice.tiny_timed_out")))
        advice = await setting_that_helps(self._setup, tiny, again, once)
        if advice and await self._refusal(tiny):
            return Cause("model", replace(fault, advice=advice))
        return Cause("item", fault)

    async def _refusal(self, request: Request) -> Fault | None:
        return (await send_with_retries(self, request, self._notify)).fault

    async def _sign_of_life(self, request: Request) -> Reply:
        """A tiny request, or if that is refused, one that the server has answered before."""
        if not self._setup.model.is_chat:
            return await self.send(self._standing.answered or request)
        reply, answered = await self.send(self._tiny(request)), self._standing.answered
        if reply.fault and reply.fault.status not in (None, 429, 502, 503, 504) and answered:
            return await self.send(answered)
        return reply

    async def _check(self, request: Request) -> None:
        """Probe the server, and wait if it is down. It may say anything while it restarts."""
        setup, fault = self._setup, (await self._sign_of_life(request)).fault
        if fault and (fault.kind == TRANSIENT or fault.status not in ACCOUNT_STATUSES):
            most_s = setup.model.restart_wait if setup.target.may_restart else 0
            if fault.kind != TRANSIENT and fault.status in (400, 403, 422):
                most_s = min(most_s, _A_MINUTE)  # more often a change that is meant to stay
            self._outage = await wait_for_return(
                lambda: self._sign_of_life(request), fault, most_s, self._notify
            )
            if self._outage and most_s:
                self._outage = replace(self._outage, advice=phrase("advice.not_back", s=most_s))
            self._returned = now()
        self._checked = now()

    def _tiny(self, request: Request) -> Request:
        """A harmless request with the lowest output limit that has worked, or a very low one."""
        least = min(self._standing.longest, default=with_room(self._setup.model, SHORT_TOKENS))
        return self._harmless(request, min(least, request.max_tokens))

    @staticmethod
    def _harmless(request: Request, limit: int) -> Request:
        """A request of the same form, with nothing of the item."""
        roles = {each["role"] for each in request.messages}
        texts = ({"role": role, "content": _HARMLESS[role]} for role in _HARMLESS if role in roles)
        return replace(request, messages=list(texts), max_tokens=limit, pictures=())


async def setting_that_helps(
    setup: Setup,
    refused: Request,
    fault: Fault,
    refusal_of: Callable[[Request], Awaitable[Fault | None]],
) -> str | None:
    """Advice to switch off the system role, streaming or the schema, if the server then answers."""
    if is_unreachable(fault) or fault.status in (401, 402, 404, 429):
        return None
    forms: dict[str, Request] = {}
    if any(each["role"] == "system" for each in refused.messages):
        folded = without_system_role(refused.messages)
        forms["`system_role: false`"] = replace(refused, messages=folded)
    if setup.model.stream:
        plain = {"`stream: false`": refused}
        plain |= {all_of([keys, "`stream: false`"]): form for keys, form in forms.items()}
        forms |= {keys: replace(form, may_stream=False) for keys, form in plain.items()}
    if refused.response_format:
        forms["`structured: false`"] = replace(refused, response_format=None)
    for keys, form in forms.items():
        if await refusal_of(form) is None:
            return phrase("advice.set", keys=keys, name=setup.name)
    return None


def _as_filler(message: Mapping[str, str]) -> Mapping[str, str]:
    """A message of about the same length that says nothing."""
    sizes = ((text, len(re.findall(kind, message["content"]))) for kind, text in _FILLERS.items())
    filler = "".join((text * (size // len(text) + 1))[:size] for text, size in sizes)
    closing = _HARMLESS.get(message["role"], "")
    return {"role": message["role"], "content": filler[len(closing) :] + closing}
