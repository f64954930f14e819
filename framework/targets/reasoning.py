"""Detects reasoning in a reply, for timing and checks. Scoring has its own, stricter rules."""

import re

from framework.reply import Notify, Reply
from framework.scoring.visible import THINK_CLOSES, THINK_OPENS
from framework.spec.models import Model
from framework.targets.settings import sent_params
from framework.words import joined, phrase

_REASONING_ENDS = re.compile(
    rf"{THINK_CLOSES}|assistantfinal"
    r"|<\|channel\|>final[^<]*(?:<\|constrain\|>[^<]*)?<\|message\|>"
)
_REASONING_OPENS = re.compile(
    rf"{THINK_OPENS}|(?:<\|start\|>assistant)?<\|channel\|>|analysis(?=[A-Z])"
)
_MARKERS = re.compile(f"{THINK_OPENS}|{THINK_CLOSES}|<[^<>]*>")
_END_MARKERS = 2  # tokens that a total may hold beyond the completion, without any reasoning
_VISIBLE = re.compile(r"\S")


def answer_start(text: str) -> int | None:
    """Where the answer begins after any inline reasoning; None if it never does."""
    after_reasoning = 0
    for closing in _REASONING_ENDS.finditer(text):
        after_reasoning = closing.end()
    first = _VISIBLE.search(text, after_reasoning)
    if first is None or _REASONING_OPENS.match(text, first.start()):
        return None
    return first.start()


def _inline_reasoning(text: str) -> str:
    """The text before the answer: a think block or a harmony channel, markers included."""
    return text[: answer_start(text)].strip()


def reasoning_tokens(reply: Reply) -> int | None:
    """The server's count of reasoning tokens. It is the only sign of hidden reasoning."""
    usage = reply.usage or {}
    details = usage.get("completion_tokens_details")
    count = (details if isinstance(details, dict) else usage).get("reasoning_tokens")
    if type(count) is int:
        return count
    completion = reply.reported("completion_tokens")
    extra = 0 if completion is None else (reply.tokens("completion") or 0) - completion
    return extra if extra > _END_MARKERS else None


def shows_reasoning(reply: Reply) -> bool:
    # A model whose thinking is switched off may still print an empty think block.
    inline = _MARKERS.sub("", _inline_reasoning(reply.text or ""))
    return bool((reply.reasoning or "").strip() or inline.strip() or reasoning_tokens(reply))


def _wants_reasoning(model: Model) -> bool | None:
    """Whether the model's settings switch reasoning on or off; None if they do not say."""
    params = sent_params(model)
    effort, template = params.get("reasoning_effort"), params.get("chat_template_kwargs")
    switch = template.get("enable_thinking") if isinstance(template, dict) else None
    if effort == "none" or model.reasoning_budget == 0 or switch is False:
        return False
    return True if effort or model.reasoning_budget or switch else None


def ignored_setting(model: Model, reply: Reply) -> str | None:
    """A warning if the reply contradicts the reasoning settings, which servers may ignore."""
    wanted, shown = _wants_reasoning(model), shows_reasoning(reply)
    if wanted is None or wanted == shown:
        return None
    return phrase("doctor.reasoning_missing" if wanted else "doctor.reasoning_unwanted")


class FirstReplyCheck:
    """Warns if the first successful reply contradicts the reasoning settings."""

    def __init__(self, model: Model, notify: Notify) -> None:
        self._model, self._notify, self._done = model, notify, False

    def __call__(self, reply: Reply) -> None:
        if not self._done and reply.fault is None:
            self._done = True
            if warning := ignored_setting(self._model, reply):
                self._notify(joined([self._model.name, warning], "：", ": "))
