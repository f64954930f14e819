"""Refuses a command that asks for more requests than could ever be sent."""

from framework import limits
from framework.errors import InputError


def require_feasible(requests: int) -> None:
    if requests > limits.REQUESTS:
        problem = f"that makes {requests:,} requests, and a command may ask for {limits.REQUESTS:,}"
        raise InputError(problem, fix="Ask for fewer items, repeats, levels, models or tasks.")
