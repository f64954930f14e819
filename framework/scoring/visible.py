"""Find the answer in a reply: classify finish reasons, and remove the reasoning."""

import re
from functools import lru_cache
from typing import Literal

Ending = Literal[
    "finished",
    "cut",  # the model did not finish. A loop that the server cut is the model's fault too
    "aborted",  # the server gave up; another attempt may work
    "filtered",  # the server withheld this one reply
    "unknown",  # a run asks the server whether this is its word for `stop`
]

_FINISHED_WORDS = re.compile(
    r"stop(ped)?|eo[gmst]|end(ed)?|endoftext|complete|completed|finish(ed)?|done|normal|natural|ok"
    r"|success|of|turn|text|token|sequence|string|word|found|matched|reason|null|none"
    r"|tool|function|calls?|use|id"
)
_ABORTED = re.compile("abort|cancel|error|fail|interrupt|overload|resource|time|unavailable")
_FILTERED = re.compile(
    "block|censor|filter|flag|guard|moderat|policy|prohibit|recitation|refus|safe|sensitiv|pii|toxic"
)
_CUT = re.compile("length|max|repetition|truncat|context|(token|output).?limit|^limit$")

_NAME = "[A-Za-z0-9_:▁-]{0,48}"
_THINK = "(?<![A-Za-z])(?i:think(?:ing)?|thoughts?|reasoning|scratchpad|思考\\w{0,4})(?![A-Za-z])"
_THINK_NAME = f"{_NAME}?{_THINK}{_NAME}"
_CLOSING = f"(?:/|(?={_NAME}?(?<![A-Za-z])(?i:end|stop|close)(?![A-Za-z])))"
_BAR = "[|｜]?"
_CAPITALS = "THINK|THINKING|THOUGHT|REASONING"
# Timing reads these too, so that it starts the answer where scoring does.
THINK_OPENS = (
    rf'[<◁]{_BAR}(?!{_CLOSING}){_THINK_NAME}(?: \w+="[^"<>]{{0,80}}")?{_BAR}[>▷]'
    rf"|\[(?:{_CAPITALS})\]|<\|channel>thought|<\|inner_prefix\|>|<unused94>"
    r"|\A\[think\]"
)
THINK_CLOSES = (
    rf"[<◁]{_BAR}{_CLOSING}{_BAR}{_THINK_NAME}{_BAR}[>▷]"
    rf"|\[/(?i:{_CAPITALS})\]|<channel\|>|<\|inner_suffix\|>|<unused95>|<\|content\|>"
    r"|\[BEGIN FINAL RESPONSE\]"
)
# A special token that a server printed, where it should have stopped at it.
_END_OF_TURN = re.compile(
    r"(?:[<\[](?=[^<>\[\]]*[|｜])[\w|｜:▁-]*?(?:end|eo[dmst]|turn|stop|user)[\w|｜:▁-]*[>\]]"
    r"|[<\[](?:/s|eo[dmst](?:_\w+)?|end_?of_?(?:turn|text|sentence)|im_end)[>\]]|\[e~\["
    r"|\[END FINAL RESPONSE\])\Z",
    re.IGNORECASE,
)
_LONGEST_TOKEN = 40

_THINK_TAG = re.compile(f"{THINK_OPENS}|({THINK_CLOSES})")
# Later in a reply these names may be part of the answer.
_OPENING_BLOCK = re.compile(
    r"<(reflection|analysis|reason)>.*?(</\1>|\Z)", re.DOTALL | re.IGNORECASE
)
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


@lru_cache(maxsize=256)
def ending(finish_reason: str | None) -> Ending:
    """What a finish reason means. Vendors spell them in many ways, so it goes by their words."""
    reason = re.sub("(?<=[a-z])(?=[A-Z])", "_", finish_reason or "").lower()
    if all(map(_FINISHED_WORDS.fullmatch, re.findall(r"[^\W_]+", reason))):
        return "finished"
    if _FILTERED.search(reason):
        return "filtered"
    if _ABORTED.search(reason):
        return "aborted"
    return "cut" if _CUT.search(reason) else "unknown"


def visible_text(text: str | None) -> str:
    """The reply without its reasoning, trimmed. Empty when nothing is left to read."""
    return split_end_token(text)[0]


def split_end_token(text: str | None) -> tuple[str, str]:
    """The visible text, and the one end-of-turn token that was dropped from its end, if any."""
    if not text:
        return "", ""
    text = _without_think_blocks(_final_channel(text.lstrip("\ufeff").strip())).strip()
    found = text.endswith((">", "]", "[")) and _END_OF_TURN.search(text[-_LONGEST_TOKEN:])
    token = found[0] if found else ""
    text = text.removesuffix(token).strip()
    return text if _VISIBLE_CHAR.search(text) else "", token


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
    if block := _OPENING_BLOCK.match(text):
        text = text[block.end() :]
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
