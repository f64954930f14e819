"""What a plan will cost, and a limit on what it does cost."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from framework.analysis.evidence import Condition
from framework.analysis.tally import Mean
from framework.models.pricing import price_of
from framework.models.protocol import Notify, Reply
from framework.scoring import ideal_reply
from framework.spec.errors import InputError
from framework.spec.model import Model, Price
from framework.synthesis.item import Item

_SAMPLED_ITEMS = 12
_TOKENS_A_MESSAGE = 8


def usual_tokens(text: str) -> int:
    """About one token a Japanese character, and one for three ASCII ones."""
    wide = (len(text.encode("utf-8", "replace")) - len(text)) // 2
    return wide + (len(text) - wide) // 3 + 1


def _prompt_tokens(item: Item) -> int:
    return sum(usual_tokens(message["content"]) + _TOKENS_A_MESSAGE for message in item.messages)


@dataclass(frozen=True, slots=True)
class Estimate:
    task: str
    model: Model
    requests: int
    prompt_tokens: int
    output_tokens: int  # if every reply is just the answer
    most_output_tokens: int  # if every reply runs to the limit
    follow_up_requests: int = 0  # further ones, only if a pilot is perfect
    follow_up_tokens: tuple[int, int] = (0, 0)  # their prompts, and their replies at the limit
    condition: Condition | None = None  # None for requests that are no task's items

    @property
    def cost(self) -> float | None:
        price = price_of(self.model)
        return price.cost(self.prompt_tokens, self.output_tokens) if price else None

    @property
    def most_cost(self) -> float | None:
        """With the follow-up, and every reply at the limit."""
        price = price_of(self.model)
        prompt, output = self.follow_up_tokens
        most = (self.prompt_tokens + prompt, self.most_output_tokens + output)
        return price.cost(*most) if price else None

    @property
    def needs_consent(self) -> bool:
        return self.requests + self.follow_up_requests > 0 and may_cost(self.model)


def may_cost(model: Model) -> bool:
    price = price_of(model)
    return model.kind == "litellm" if price is None else price.cost(1, 1) > 0


def estimate(
    condition: Condition, indexes: Sequence[int], follow_up: Sequence[int] = ()
) -> Estimate:
    step = max(1, len(indexes) // _SAMPLED_ITEMS)
    items = [condition.item(index) for index in indexes[::step][:_SAMPLED_ITEMS]]
    prompt = sum(map(_prompt_tokens, items))
    budget = condition.hasher.max_tokens
    replies = (ideal_reply(condition.task.scoring, item.answer) for item in items)
    output = sum(min(budget, usual_tokens(reply)) for reply in replies)
    scale = len(indexes) / max(1, len(items))
    further = estimate(condition, follow_up) if follow_up else None
    return Estimate(
        condition.task.id,
        condition.model,
        len(indexes),
        round(prompt * scale),
        round(output * scale),
        budget * len(indexes),
        len(follow_up),
        (further.prompt_tokens, further.most_output_tokens) if further else (0, 0),
        condition,
    )


def paid_requests(
    estimates: Sequence[Estimate], max_cost: float | None, notify: Notify
) -> list[Estimate]:
    """The estimates that need a yes. A limit that could not be kept is refused."""
    unpriced = {each.model.name: each for each in estimates if each.cost is None}
    for name, each in unpriced.items() if max_cost is not None else ():
        if each.needs_consent:
            fix = "Give it `price: {input: …, output: …}` in models.yaml."
            raise InputError(f"--max-cost cannot hold, as the price of {name} is unknown", fix=fix)
        if each.model.kind == "url":
            notify(f"{name} has no price in models.yaml, so it does not count towards --max-cost.")
    return [each for each in estimates if each.needs_consent]


def can_cap(paid: Sequence[Estimate]) -> bool:
    """Whether a limit would hold: only items go through the purse, and only at a known price."""
    return all(each.condition is not None and each.cost is not None for each in paid)


class Purse:
    """One command's spending, over all its models, against `--max-cost`."""

    def __init__(self, limit: float | None = None) -> None:
        self.limit = limit
        self.spent = 0.0
        self._each: dict[tuple[str, str], Mean] = {}

    def allows(self, condition: Condition, requests: int) -> bool:
        """Whether so many more replies fit, at what they have cost so far."""
        if self.limit is None or not may_cost(condition.model):
            return True
        return self.spent + requests * self._next_cost(condition) <= self.limit

    def why_stopped(self, condition: Condition) -> str:
        spent = f"{_dollars(self.spent)} is spent, and " if self.spent else ""
        # Those in flight may have cost less than was set aside for them.
        verb = "might have passed" if self.allows(condition, 1) else "would pass"
        each, limit = _dollars(self._next_cost(condition)), _dollars(self.limit or 0)
        return f"{spent}the next request, at about {each}, {verb} the limit of {limit}."

    def _next_cost(self, condition: Condition) -> float:
        seen = self._each.get((condition.task.id, condition.model.name), Mean()).value
        return (estimate(condition, [0]).cost if seen is None else seen) or 0

    def is_a_gamble(self, condition: Condition, requests: int) -> bool:
        """No reply has shown its cost yet, and so many at the output limit would not fit."""
        if self.limit is None or (condition.task.id, condition.model.name) in self._each:
            return False
        return self.spent + requests * (estimate(condition, [0]).most_cost or 0) > self.limit

    def charge(self, condition: Condition, item: Item, reply: Reply, price: Price | None) -> None:
        """Where the server gave no counts, the text is estimated instead."""
        if price is None or (reply.fault and not (reply.usage or reply.text or reply.reasoning)):
            return
        output = reply.tokens("completion")
        if output is None:
            output = usual_tokens((reply.reasoning or "") + (reply.text or ""))
        cost = price.cost(reply.tokens("prompt") or _prompt_tokens(item), output)
        self.spent += cost
        self._each.setdefault((condition.task.id, condition.model.name), Mean()).add(cost)


def _dollars(value: float) -> str:
    """Two significant digits at least, so never a false $0.0000."""
    decimals = max(4, 1 - math.floor(math.log10(value))) if value > 0 else 4
    return f"${value:,.{decimals}f}"
