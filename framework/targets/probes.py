"""Finds whose fault it is, the item's, the task's or the model's, by sending harmless requests.

A server's words do not tell: one status may mean a filtered document, a long one or a bad key.
"""

import asyncio
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from framework.errors import shorten
from framework.reply import TRANSIENT, Client, Fault, Notify, Reply, Request, now
from framework.targets.faults import is_unreachable
from framework.targets.retry import send_with_retries, wait_for_return
from framework.targets.settings import with_room
from framework.targets.setup import Setup, without_system_role

SHORT_TOKENS = 16
FILLER = "本契約に定めのない事項は、甲乙協議の上で決定する。"
_ASCII_FILLER = "The office opens at nine. "
_HARMLESS = {"system": "Be brief.", "user": "Reply with OK."}

_TOO_LONG = "A short prompt works, and other text of this length does not. Raise the context."
_TOO_HIGH = "A lower output limit than {:,} works. Set `max_tokens`, or raise the server's limit."
_THIS_TEXT = "Other text works, so the server refuses this document."


class Cause(NamedTuple):
    scope: Literal["item", "task", "model"]  # what else would fail too
    fault: Fault


@dataclass(slots=True)
class Standing:
    """What one command has seen of one model's server."""

    longest: dict[int, int] = field(default_factory=dict)  # prompt bytes answered, by output limit
    ordinary: dict[str, bool] = field(default_factory=dict)  # by unknown finish reason
    given_up: str | None = None  # why no later task is sent to it

    def note(self, request: Request, size: int) -> None:
        self.longest[request.max_tokens] = max(size, self.longest.get(request.max_tokens, 0))

    def has_taken(self, max_tokens: int, size: int = 0) -> bool:
        return any(limit >= max_tokens and most >= size for limit, most in self.longest.items())


class Prober:
    """Sends the probes of one run, one at a time. None is recorded, but each is `charge`d."""

    def __init__(
        self,
        setup: Setup,
        client: Client,
        standing: Standing,
        notify: Notify,
        charge: Callable[[Request, Reply], None],
    ) -> None:
        self._setup, self._client, self._standing = setup, client, standing
        self._notify, self._charge = notify, charge
        self._turn = asyncio.Lock()
        self._checked = self._returned = 0.0  # when it was last probed, and last came back
        self._outage: Fault | None = None  # the server stopped, and did not come back

    async def is_up(self, request: Request, failed: Reply) -> bool:
        """Whether a retry is worth it. A server that has answered before is waited for."""
        async with self._turn:
            may_return = self._standing.longest and not (self._outage or self._standing.given_up)
            if may_return and self._checked < failed.ended:
                await self._check(self._tiny(request))
            return not self._outage

    async def was_down(self, request: Request, failed: Reply) -> bool:
        """Whether a refusal came from a server that was restarting, and that is now back."""
        if failed.fault is None or failed.fault.kind != "lasting" or failed.fault.status == 429:
            return False
        return await self.is_up(request, failed) and self._returned > failed.started

    async def cause_of(self, request: Request, fault: Fault) -> Cause:
        """The narrowest thing that explains a request's last fault."""
        if self._outage and fault.kind in (TRANSIENT, "lasting"):
            return Cause("model", self._outage)
        if fault.kind != "lasting":
            return Cause("item", fault)
        async with self._turn:
            standing = self._standing
            if standing.given_up or (fault.status in (401, 429) and not standing.longest):
                return Cause("model", fault)  # no key, or no quota
            return await self._cause_of_refusal(request, fault)

    async def odd_ending(self, request: Request, reason: str) -> Fault | None:
        """The fault of a reply with an unknown finish reason, unless a harmless one ends so too."""
        async with self._turn:
            if (is_ordinary := self._standing.ordinary.get(reason)) is None:
                harmless = replace(self._tiny(request), max_tokens=request.max_tokens)
                usual = await send_with_retries(self, harmless, self._notify)
                is_ordinary = usual.finish_reason == reason
                if usual.fault is None:
                    self._standing.ordinary[reason] = is_ordinary
        message = f"The server ended the reply with '{shorten(reason, 80)}', unlike other replies."
        return None if is_ordinary else Fault("filtered", message)

    async def why_down(self, request: Request) -> Fault | None:
        """The fault of a server that has stopped, or is restarting. It is not waited for."""
        tiny = self._tiny(request)
        fault = (await self.send(tiny)).fault
        if fault and not is_unreachable(fault):
            fault = await self._refusal(tiny)
        return None if fault is None or (fault.status, fault.kind) == (429, TRANSIENT) else fault

    async def send(self, request: Request) -> Reply:
        reply = await self._client.send(request)
        self._charge(request, reply)
        if reply.fault and reply.fault.kind == "filtered":
            reply = replace(reply, fault=None)  # so the settings were accepted
        return reply

    async def _cause_of_refusal(self, request: Request, fault: Fault) -> Cause:
        tiny, standing = self._tiny(request), self._standing
        if refusal := await self._refusal(tiny):
            if refusal.kind == TRANSIENT:
                return Cause("item", fault)  # nothing is shown, so nothing more is stopped
            advice = await setting_that_helps(self._setup, tiny, refusal, self._refusal)
            return Cause("model", replace(fault, advice=advice or fault.advice))
        if fault.status in (402, 429):  # an allowance, which a small request still fits
            return Cause("task", fault)
        limit, size = request.max_tokens, request.prompt_bytes
        trials = (
            (replace(tiny, max_tokens=limit), 0, "task", _TOO_HIGH.format(limit)),
            (Request(list(map(_as_filler, request.messages)), limit), size, "item", _TOO_LONG),
        )
        for probe, at_least, scope, advice in trials:
            if standing.has_taken(limit, at_least):
                continue
            if (refusal := await self._refusal(probe)) is None:
                standing.note(probe, at_least)
            elif refusal.kind == TRANSIENT:
                return Cause("item", fault)
            else:
                too_large = replace(fault, kind="context", advice=advice)
                return Cause("task" if scope == "task" else "item", too_large)
        return Cause("item", replace(fault, kind="filtered", advice=_THIS_TEXT))

    async def _refusal(self, request: Request) -> Fault | None:
        return (await send_with_retries(self, request, self._notify)).fault

    async def _check(self, tiny: Request) -> None:
        """Probe the server, and wait if it is down. While it restarts it may not know its model."""
        setup, fault = self._setup, (await self.send(tiny)).fault
        if fault and (fault.kind == TRANSIENT or fault.status == 404):
            most_s = setup.model.restart_wait if setup.target.may_restart else 0
            if last := await wait_for_return(lambda: self.send(tiny), fault, most_s, self._notify):
                advice = f"It had answered, and was not back within `restart_wait` ({most_s:g} s)."
                self._outage = replace(last, advice=advice) if most_s else last
            self._returned = now()
        self._checked = now()

    def _tiny(self, request: Request) -> Request:
        """A request of the same form, with nothing of the item and the least output."""
        roles = dict.fromkeys(
            each["role"] for each in request.messages if each["role"] in _HARMLESS
        )
        messages = [{"role": role, "content": _HARMLESS[role]} for role in roles]
        limit = with_room(self._setup.model, SHORT_TOKENS)
        return Request(messages, min(limit, request.max_tokens))


async def setting_that_helps(
    setup: Setup,
    refused: Request,
    fault: Fault,
    refusal_of: Callable[[Request], Awaitable[Fault | None]],
) -> str | None:
    """Advice to switch off what a server refuses, the system role or streaming, if that works."""
    if is_unreachable(fault) or fault.status in (401, 402, 404, 429):
        return None
    forms: dict[str, Request] = {}
    if any(each["role"] == "system" for each in refused.messages):
        folded = without_system_role(refused.messages)
        forms["`system_role: false`"] = replace(refused, messages=folded)
    if setup.model.stream:
        with_both = {f"{keys} and `stream: false`": form for keys, form in forms.items()}
        plain = {"`stream: false`": refused, **with_both}
        forms |= {keys: replace(form, may_stream=False) for keys, form in plain.items()}
    for keys, form in forms.items():
        if await refusal_of(form) is None:
            return f"Set {keys} for '{setup.name}' in models.yaml."
    return None


def _as_filler(message: Mapping[str, str]) -> Mapping[str, str]:
    """A message of the same length that says nothing."""
    text = message["content"]
    narrow = len(text.encode("ascii", "ignore"))
    parts: Sequence[tuple[str, int]] = ((FILLER, len(text) - narrow), (_ASCII_FILLER, narrow))
    filler = "".join((each * (size // len(each) + 1))[:size] for each, size in parts)
    ending = _HARMLESS.get(message["role"], "")
    return {"role": message["role"], "content": filler[: -len(ending) or None] + ending}
