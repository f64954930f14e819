"""Find the answer in a reply: classify finish reasons, and remove the reasoning."""

import re

# The server gave up; another attempt may work.
ABORTED = frozenset(
    {"abort", "aborted", "cancelled", "error", "insufficient_system_resource", "network_error"}
)
# The server's filter refused this one reply.
FILTERED = frozenset(
    {
        "blocklist",
        "content_filter",
        "content_filtered",
        "guardrail_intervened",
        "prohibited_content",
        "recitation",
        "safety",
        "spii",
    }
)
# The model did not finish. `repetition` is a loop that the server cut, so the model is at fault.
CUT = frozenset(
    {
        "length",
        "max_output_tokens",
        "max_tokens",
        "model_context_window_exceeded",
        "model_length",
        "repetition",
    }
)

_THINK = "(?i:(?:seed:)?think(?:ing)?|thought|reasoning)"
# Timing reads these too, so that it starts the answer where scoring does.
THINK_OPENS = rf"<{_THINK}>|\[THINK\]|◁think▷|<\|channel>thought"
THINK_CLOSES = rf"</{_THINK}>|\[/THINK\]|◁/think▷|<channel\|>"

_THINK_TAG = re.compile(f"{THINK_OPENS}|({THINK_CLOSES})")
_FINAL_CHANNEL = re.compile(
    r"(?:<\|channel\|>|\A)\s*+final[^<]{0,40}+(?:<\|constrain\|>[^<]{0,40}+)?<\|message\|>"
)
_MESSAGE_END = re.compile(r"<\|(?:end|return|call|start|channel)\|>")
# Without special tokens the channel's name is joined to the first word: "analysisWe need to".
_BARE_CHANNEL = re.compile(
    r"(?:assistant)?(?:analysis|commentary)"
    r"(?:[A-Z][a-z]*+[ ,:'’]| to=\w|(?s:.*?)assistant(?:analysis|commentary))"
)
_BARE_FINAL = "assistantfinal"
_VISIBLE_CHAR = re.compile(r"[^\s\ufeff\u200b-\u200d\u2060]")


def visible_text(text: str | None) -> str:
    """The reply without its reasoning, trimmed. Empty when nothing is left to read."""
    if not text:
        return ""
    text = _without_think_blocks(_final_channel(text.lstrip("\ufeff").strip()))
    return text.strip() if _VISIBLE_CHAR.search(text) else ""


def _final_channel(text: str) -> str:
    """The final channel of a reply in the Harmony format. Other replies keep their text."""
    if "<|channel|>" in text or "<|message|>" in text:
        starts = [header.end() for header in _FINAL_CHANNEL.finditer(text)]
        if not starts:
            return ""
        end = _MESSAGE_END.search(text, starts[-1])
        return text[starts[-1] : end.start() if end else None]
    if _BARE_FINAL in text:
        text = text.rpartition(_BARE_FINAL)[2]
    elif _BARE_CHANNEL.match(text):
        return ""
    return text.removesuffix("<|return|>")


def _without_think_blocks(text: str) -> str:
    kept: list[str] = []
    start, thinking = 0, False
    for tag in _THINK_TAG.finditer(text):
        if tag[1]:
            if not thinking:  # the opening tag was in the prompt: all so far was reasoning
                kept.clear()
            start, thinking = tag.end(), False
        elif not thinking:
            kept.append(text[start : tag.start()])
            thinking = True
    if not thinking:
        kept.append(text[start:])
    return "".join(kept)
