"""What a plan will cost, and a limit on what it does cost."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from framework.errors import InputError
from framework.items.dataset import SAMPLED_ITEMS
from framework.items.paper.press import count_pages
from framework.reply import PICTURE_TOKENS, Notify, Reply, Request
from framework.results.result import Condition, Mean
from framework.scoring import task_rule
from framework.targets.pricing import dollars
from framework.targets.setup import Setup
from framework.words import phrase

_TOKENS_A_MESSAGE = 8


@dataclass(frozen=True, slots=True)
class Estimate:
    task: str
    setup: Setup
    requests: int
    prompt_tokens: int
    output_tokens: int  # if every reply is just the answer
    most_output_tokens: int  # if every reply runs to the limit
    condition: Condition | None = None  # None for the probes of `tasks doctor`
    follow_up: "Estimate | None" = None  # sent if a pilot is perfect, or a level in doubt
    pictures: int = 0  # each is `PICTURE_TOKENS` of `prompt_tokens`
    details: Mapping[str, object] = field(default_factory=dict)  # further keys of its JSON

    @property
    def follow_up_requests(self) -> int:
        return self.follow_up.requests if self.follow_up else 0

    @property
    def most_requests(self) -> int:
        return self.requests + self.follow_up_requests

    @property
    def cost(self) -> float | None:
        price = self.setup.price
        return price.cost(self.prompt_tokens, self.output_tokens, self.requests) if price else None

    @property
    def most_cost(self) -> float | None:
        """The cost with the follow-up, and with every reply at the limit."""
        parts, price = [self, self.follow_up] if self.follow_up else [self], self.setup.price
        prompt = sum(each.prompt_tokens for each in parts)
        output = sum(each.most_output_tokens for each in parts)
        return price.cost(prompt, output, self.most_requests) if price else None

    @property
    def needs_consent(self) -> bool:
        return self.most_requests > 0 and self.setup.may_cost


def estimate(
    condition: Condition, indexes: Sequence[int], follow_up: Sequence[int] = ()
) -> Estimate:
    """Estimate the tokens of these items from an even sample of them."""
    step = max(1, len(indexes) // SAMPLED_ITEMS)
    items = [condition.dataset.item(index) for index in indexes[::step][:SAMPLED_ITEMS]]
    prompt = sum(_prompt_tokens(condition.request(item)) for item in items)
    orders = filter(None, map(condition.asker.order, items))
    # Counted for every setup, so that a page that cannot be made is refused before a run starts.
    pictures = sum(count_pages(each.sheet) for each in orders) * condition.asker.sends_pictures
    replies = (task_rule(condition.task).ideal_reply(item.answer) for item in items)
    output = sum(min(condition.budget, _usual_tokens(reply)) for reply in replies)
    scale = len(indexes) / max(1, len(items))
    return Estimate(
        task=condition.task.id,
        setup=condition.setup,
        requests=len(indexes),
        prompt_tokens=round((prompt + PICTURE_TOKENS * pictures) * scale),
        output_tokens=round(output * scale),
        most_output_tokens=condition.budget * len(indexes),
        condition=condition,
        follow_up=estimate(condition, follow_up) if follow_up else None,
        pictures=round(pictures * scale),
    )


def paid_requests(
    estimates: Sequence[Estimate], max_cost: float | None, notify: Notify
) -> list[Estimate]:
    """The estimates that need a yes. A `max_cost` that could not be kept is refused."""
    if max_cost is not None:
        unpriced = {each.setup.name: each for each in estimates if each.cost is None}
        for name, each in unpriced.items():
            if each.needs_consent:
                problem = f"--max-cost cannot hold, as the price of {name} is unknown"
                fix = "Give it `price: {input: …, output: …}` in models.yaml."
                raise InputError(problem, fix=fix)
            if each.setup.target.without_price == "unknown":
                notify(phrase("cost.uncounted", name=name))
    return [each for each in estimates if each.needs_consent]


def can_cap(paid: Sequence[Estimate]) -> bool:
    """Whether `--max-cost` would hold. It covers only a task's items, at a known price."""
    return all(each.condition is not None and each.cost is not None for each in paid)


class CostLimit:
    """One command's spending, over all its models, against `--max-cost`."""

    def __init__(self, limit: float | None = None) -> None:
        self.limit = limit
        self.spent = 0.0
        self._costs: dict[str, Mean] = {}  # of one request, by `_priced_as`

    def allows(
        self, condition: Condition, requests: int, others: Iterable[tuple[Condition, int]] = ()
    ) -> bool:
        """Whether so many more requests fit beside those of `others`, at their mean cost so far."""
        if self.limit is None or not condition.setup.may_cost:
            return True
        coming = (n * self._next_cost(each) for each, n in [(condition, requests), *others] if n)
        return self.spent + sum(coming) <= self.limit

    def could_overshoot(self, condition: Condition, requests: int) -> bool:
        """Whether no cost is known yet, and so many replies at the output limit would not fit."""
        if self.limit is None or _priced_as(condition) in self._costs:
            return False
        if condition.asker.sends_pictures and condition.setup.may_cost:
            return True  # a picture may cost many times what is assumed
        return self.spent + requests * (estimate(condition, [0]).most_cost or 0) > self.limit

    def charge(self, condition: Condition, request: Request, reply: Reply) -> None:
        """Add the cost of one attempt at an item."""
        if (cost := _cost(condition, request, reply)) is not None:
            self.spent += cost
            self._costs.setdefault(_priced_as(condition), Mean()).add(cost)

    def charge_probe(self, condition: Condition, request: Request, reply: Reply) -> None:
        """Add a cost that says nothing of the next item's."""
        self.spent += _cost(condition, request, reply) or 0

    def why_stopped(self, condition: Condition) -> str:
        spent = phrase("cost.spent", spent=dollars(self.spent, 4)) if self.spent else ""
        # Those in flight may have cost less than was expected.
        key = "cost.might_pass" if self.allows(condition, 1) else "cost.would_pass"
        each, limit = dollars(self._next_cost(condition), 4), dollars(self.limit, 4)
        return phrase(key, spent=spent, each=each, limit=limit)

    def _next_cost(self, condition: Condition) -> float:
        seen = self._costs.get(_priced_as(condition), Mean()).value
        return (estimate(condition, [0]).cost if seen is None else seen) or 0


def _priced_as(condition: Condition) -> str:
    """The task, model and paper: a picture costs many times its text."""
    return f"{condition.label} {condition.dataset.paper}"


def _cost(condition: Condition, request: Request, reply: Reply) -> float | None:
    """What an attempt cost, if anything. Where the server gave no counts, they are estimated."""
    price, fault = condition.setup.price, reply.fault
    was_taken = not fault or fault.kind in ("failed", "unanswered")
    if price is None or not (was_taken or reply.usage or reply.text or reply.reasoning):
        return None
    output = reply.tokens("completion")
    if output is None:
        output = _usual_tokens((reply.reasoning or "") + (reply.text or ""))
    return price.cost(reply.tokens("prompt") or _prompt_tokens(request), output)


def _usual_tokens(text: str) -> int:
    """About one token a Japanese character, and one for three ASCII ones."""
    wide = (len(text.encode("utf-8", "replace")) - len(text)) // 2
    return wide + (len(text) - wide) // 3 + 1


def _prompt_tokens(request: Request) -> int:
    text = sum(_usual_tokens(each["content"]) + _TOKENS_A_MESSAGE for each in request.messages)
    return text + PICTURE_TOKENS * len(request.pictures)
