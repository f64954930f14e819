"""Tells whether a JSON value in a reply is only a part of a larger, broken one.

A bracket alone does not show it, since prose has stray ones: `:-{`, `[0, 1)`. The text between
the bracket and the value must look like data as well.
"""

import re
from collections.abc import Sequence

_STAND_IN = " 0 "  # for another container
_TO_ASCII = str.maketrans("［］｛｝", "[]{}")
# Scalars and separators, in any order.
_DATA = r"""(?:[\s,;:，、：…]|[-+\d.]++(?:[eE][-+]?\d++)?|"[^"\n]*+"|'[^'\n]*+'
               |true|false|null|None|True|False|NaN)*+"""
_ONLY_DATA = re.compile(_DATA, re.VERBOSE)
_DATA_THEN_CLOSE = re.compile(rf"{_DATA}[\]}}]", re.VERBOSE)
_BARE_MEMBERS = re.compile(r"\s*+(?:[^,\n]*+,\s*+)++")
_MEMBERS_THEN_CLOSE = re.compile(r"\s*+,[^\[\]{}]*+[\]}]")
_MORE_MEMBERS = re.compile(r"""\s*+,\s*+["'][^"'\n]*+["']\s*+:""")
_BEFORE_MEMBER = re.compile(r"""(?:[\[{,]|["']\s*+:)\Z""")
_AFTER_MEMBER_AND_KEY = re.compile(r"""(?:["'\d\]}]|true|false|null)\s*+,\s*+"[^"\n]*+"\s*+:\Z""")
_MARK = re.compile(
    r"""(?P<prose>"[\[\]{}]"|'[\[\]{}]'|\[[^\[\](),\n]{1,20}+,[^\[\](),\n]{1,20}+\))  # [0, 1)
      | (?P<open>(?P<latex>\\[a-z]*+)?[\[{]) | (?P<close>[\]}]) | ```""",
    re.VERBOSE,
)


def is_fragment(gaps_before: Sequence[str], gaps_after: Sequence[str]) -> bool:
    """Decide from the text around a value, given as the gaps between the reply's containers."""
    before = _STAND_IN.join(gaps_before).translate(_TO_ASCII).rstrip()
    after = _STAND_IN.join(gaps_after).translate(_TO_ASCII).lstrip()
    if _MORE_MEMBERS.match(after) or _AFTER_MEMBER_AND_KEY.search(before[-200:]):
        return True
    closes = _DATA_THEN_CLOSE.match(after)
    if (opening := _innermost_open(before)) and not opening["latex"]:
        head = before[opening.end() :]
        is_list = opening[0] == "[" and _BARE_MEMBERS.fullmatch(head)
        if closes or is_list or _ONLY_DATA.fullmatch(head) or _MEMBERS_THEN_CLOSE.match(after):
            return True
    # The opening bracket may be missing.
    if not closes or before.endswith("\\boxed{"):
        return False
    return after.startswith(",") or bool(_BEFORE_MEMBER.search(before[-40:]))


def _innermost_open(text: str) -> re.Match[str] | None:
    stack = []
    for mark in _MARK.finditer(text):
        if mark["open"]:
            stack.append(mark)
        elif mark["close"]:
            del stack[-1:]
        elif not mark["prose"]:  # a code fence starts afresh
            stack.clear()
    return stack[-1] if stack else None
