"""Retries after a transient fault, and tells the user. Never used in a timed sweep level."""

from asyncio import sleep
from collections.abc import Callable
from dataclasses import replace

from framework.reply import TRANSIENT, Client, Notify, Reply, Request

FIRST_WAIT_S = 0.5
_LONGEST_WAIT_S = 120.0


async def send_with_retries(
    client: Client,
    request: Request,
    notify: Notify,
    attempts: int = 4,
    may_retry: Callable[[Reply], bool] = lambda failed: True,
) -> Reply:
    """Return the last attempt's reply. Its times leave out earlier attempts and the waits."""
    reply = await client.send(request)
    backoff = FIRST_WAIT_S
    for attempt in range(2, attempts + 1):
        fault = reply.fault
        if fault is None or fault.kind != TRANSIENT:
            break
        wait = max(backoff, fault.retry_after or 0.0)
        if wait > _LONGEST_WAIT_S:
            # Every other request would get the same answer, so the whole run should stop.
            advice = f"The server asks for a wait of {wait / 60:,.0f} minutes. Run again then."
            notify(f"Not trying again. {fault.message} {advice}")
            return replace(reply, fault=replace(fault, kind="lasting", advice=advice))
        if not may_retry(reply):
            break
        notify(f"Trying again in {wait:.1f} s (attempt {attempt} of {attempts}). {fault.message}")
        await sleep(wait)
        backoff = min(backoff * 2, _LONGEST_WAIT_S)
        reply = await client.send(request)
    return reply
