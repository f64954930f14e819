"""Find the JSON answer in a reply, in one pass. Nothing here judges its syntax."""

import re

# A bracket opens a value, sound or broken, only if what follows it looks like JSON.
# `{name}`, `[注]` and a quoted "{" are prose.
_OBJECT = r"""
    (?<!\\boxed)(?<!\\text)\{(?=\s*+(?:["'“”‘＂}]|\\"|/[/*]|\.\.\.\s*+,
                                  |[\w$-][\w$\ -]{0,40}+[:：=]))
  | ^\{(?=\s*+\Z)
"""
_ARRAY = r"""\[(?=\s*+(?:["'“‘\]]|/[/*]|[\[{]\s*+["'\[\]{}\d-]|\{\s*+\w{1,40}+:|%s))"""
_SCALARS_THEN_CONTAINER = r"""[-\d.,\s]++["\[{]"""
_SCALARS = r"(?:-?[\d.]++(?:[eE][-+]?\d++)?|true|false|null|NaN|None|True|False)\s*+(?:[,\]]|\Z)"
_ARRAY_ON_ITS_OWN_LINE = r"^\[(?=[ \t\r]*+$|[^\[\]\n]*,[^\[\],\n]*+\][ \t\r]*+$)"
_FLAGS = re.VERBOSE | re.MULTILINE
_OPENERS = {
    "{": re.compile(f"{_OBJECT}|{_ARRAY % _SCALARS_THEN_CONTAINER}", _FLAGS),
    "[": re.compile(f"{_OBJECT}|{_ARRAY % _SCALARS}|{_ARRAY_ON_ITS_OWN_LINE}", _FLAGS),
}
_QUOTED_BRACKET = re.compile(r"""(["'])[\[{]\1(?![^"'\n]{0,80}+\1\s{0,8}+[:,\]])""")
# A string that is never closed ends with its line, so no character is read twice.
_TOKEN = re.compile(r'"(?:[^"\\\n]++|\\.)*+"?|[\[\]{}]|```')
_OPENING_OF = {"}": "{", "]": "["}
_MORE_MEMBERS = re.compile(r"""\s*+,\s*+["'][^"'\n]*+["']\s*+:""")
_AFTER_KEY = re.compile(r"""["']\s*+:\Z""")


def last_container(text: str, bracket: str) -> str | None:
    """The last top-level stretch of `text` that opens like an object (`{`) or an array (`[`)."""
    opener = _OPENERS[bracket]
    found, position = None, 0
    while match := opener.search(text, position):
        start = match.start()
        if start and _QUOTED_BRACKET.match(text, start - 1):
            position = start + 1
            continue
        position = _end_of_container(text, start)
        if text[start] == bracket:
            found = start, position
    if found is None or _is_fragment(text, *found):
        return None
    return text[found[0] : found[1]]


def _end_of_container(text: str, start: int) -> int:
    """Just past its closing bracket. One left open runs to the next code fence or to the end."""
    stack: list[str] = []
    unclosed = {"{": 0, "[": 0}
    for match in _TOKEN.finditer(text, start):
        token = match[0]
        if token in unclosed:
            stack.append(token)
            unclosed[token] += 1
        elif token == "```":
            return match.start()
        elif (opening := _OPENING_OF.get(token)) and unclosed[opening]:
            closed = None
            while closed != opening:
                closed = stack.pop()
                unclosed[closed] -= 1
            if not stack:
                return match.end()
    return len(text)


def _is_fragment(text: str, start: int, end: int) -> bool:
    """Whether the neighbours show this to be part of a larger value whose brackets are broken."""
    if _MORE_MEMBERS.match(text, end):
        return True
    before = text[:start].rstrip()
    if not text[end:].lstrip().startswith(("}", "]")) or before.endswith("\\boxed{"):
        return False
    return before.endswith(("{", "[", ",")) or bool(_AFTER_KEY.search(before[-40:]))
