"""Retries after a transient fault, and tells the user. Never used in a timed sweep level."""

from asyncio import sleep
from collections.abc import Awaitable, Callable
from dataclasses import replace

from framework.reply import TRANSIENT, Client, Fault, Notify, Reply, Request
from framework.words import phrase

FIRST_WAIT_S = 0.5
_LONGEST_WAIT_S = 120.0
_LONGEST_POLL_S = 10.0
_TELL_EVERY_S = 30.0


async def send_with_retries(
    client: Client,
    request: Request,
    notify: Notify,
    attempts: int = 4,
    may_retry: Callable[[Reply], bool] = lambda failed: True,
    is_up: Callable[[Reply], Awaitable[bool]] | None = None,
    patience_s: float = 0,
) -> Reply:
    """Return the last attempt's reply. Its times leave out earlier attempts and the waits.

    `is_up` is asked before the last attempt, so that it is not spent on a server that is down.
    """
    reply = await client.send(request)
    backoff = FIRST_WAIT_S
    for attempt in range(2, attempts + 1):
        fault = reply.fault
        if fault is None or fault.kind != TRANSIENT:
            break
        wait = max(backoff, fault.retry_after or 0.0)
        if wait > max(_LONGEST_WAIT_S, patience_s):
            advice = phrase("advice.long_wait", minutes=wait / 60)
            fault = replace(fault, kind="lasting", advice=advice)
            notify(phrase("retry.not_again", why=fault.explanation))
            return replace(reply, fault=fault)
        if (attempt == attempts and is_up and not await is_up(reply)) or not may_retry(reply):
            break
        notify(phrase("retry.again", s=wait, attempt=attempt, attempts=attempts, why=fault.message))
        await sleep(wait)
        backoff = min(backoff * 2, _LONGEST_WAIT_S)
        reply = await client.send(request)
    return reply


async def wait_for_return(
    probe: Callable[[], Awaitable[Reply]], fault: Fault, most_s: float, notify: Notify
) -> Fault | None:
    """Probe a server that is down until it answers. Return its last fault if it never does."""
    waited, told, wait = 0.0, -_TELL_EVERY_S, 1.0
    while waited < most_s:
        if waited - told >= _TELL_EVERY_S:
            told = waited
            notify(phrase("retry.waiting", s=waited, most=most_s, why=fault.message))
        pause = min(max(wait, fault.retry_after or 0.0), most_s - waited)
        await sleep(pause)
        reply = await probe()
        waited, wait = waited + pause + reply.latency, min(2 * wait, _LONGEST_POLL_S)
        if reply.fault is None:
            notify(phrase("retry.back", s=waited))
            return None
        fault = reply.fault
    return fault
