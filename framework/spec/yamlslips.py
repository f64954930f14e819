"""Slips that are easy to make in Japanese YAML, each with its fix."""

import re

Slip = tuple[str, str]  # the problem and the fix

UNQUOTED_TEMPLATE = (
    "a value that starts with '{{' or '{%' must be quoted",
    'Put it in quotes, as in key: "{{ name }}".',
)
_WIDE_INDENT = ("a full-width space is used as indentation", "Replace it with half-width spaces.")
_WIDE_COLON = (
    "a full-width colon follows the key",
    "Write a half-width colon and a space, as in 'key: value'. If it is text, quote it.",
)
_WIDE_GAP = (
    "a full-width space follows the colon",
    "Write a half-width space, as in 'key: value'. If it is text, quote it.",
)
_NO_BREAK = (
    "a no-break space, as pasted from a web page, stands for a space",
    "Delete it and type an ordinary space.",
)

# These parse, but not as meant. A Japanese word before the colon (件名：…) is ordinary text.
_SILENT = (
    (re.compile(r"([\w.-]+:|-)?\xa0"), _NO_BREAK),
    (re.compile("\u3000"), _WIDE_INDENT),
    (re.compile("[a-z_][a-z0-9_.-]* *："), _WIDE_COLON),
    (re.compile("[a-z_][a-z0-9_.-]*:\u3000"), _WIDE_GAP),
)

_QUOTED = re.compile(r"""(?<![^\s\[{,])(?:"(?:[^"\\]|\\.)*"|'(?:[^']|'')*')""")
_COMMENT = re.compile(r"(^| )#.*")
_FATAL = (
    (re.compile(r"^ *(- +)?([\w.-]+:|-)?\xa0"), _NO_BREAK),
    (re.compile(r"^```"), ("a Markdown fence was copied along", "Remove the lines of ```.")),
    (re.compile(r"^\s*//"), ("'//' starts no comment here", "Remove the line.")),
    (re.compile(r"^ *(- *)?\u3000"), _WIDE_INDENT),
    (re.compile(r"^ *\t"), ("a tab is used as indentation", "Replace it with spaces.")),
    (re.compile(r"^ *(- +)?[\w.-]+ *："), _WIDE_COLON),
    (re.compile(r"^ *(- +)?[\w.-]+:\u3000"), _WIDE_GAP),
    (
        re.compile(r"^ *[\w.-]+:[^\s/]"),
        ("no space follows the colon", "Write a space, as in 'key: value'."),
    ),
    (
        re.compile(r"^ *-[^\s\d-]"),
        ("no space follows the dash", "Write a space, as in '- value'."),
    ),
    (re.compile(r"(^ *(- +)?[^\s{]+: +|^ *- +|^ *)\{[{%]"), UNQUOTED_TEMPLATE),
    (
        re.compile(r"(^ *(- +)?[^\s{]+: +|^ *- +)[\[{].*\{[{%]"),
        ("a template inside [ ] or { } must be quoted", 'Write it as ["第{{ n }}条"].'),
    ),
    (
        re.compile(r'""\u3000'),
        ("a full-width space follows the closing quote", "Remove it."),
    ),
    (
        re.compile(r'""[^\s,:\]}]'),
        ("a quote inside the text ends it early", "Use the other kind inside: \"{{ f('a') }}\"."),
    ),
)


def silent_slip(unquoted: str) -> Slip | None:
    """For unquoted text that stands where a key could."""
    return next((slip for pattern, slip in _SILENT if pattern.match(unquoted)), None)


def fatal_slip(line: str) -> Slip | None:
    """For a line near a syntax error that is not part of a block of text."""
    bare = _COMMENT.sub("", _QUOTED.sub('""', line[:2000]))
    return next((slip for pattern, slip in _FATAL if pattern.search(bare)), None)
