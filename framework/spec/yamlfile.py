"""Reads YAML 1.2 with the line of every value. It limits the size and refuses common typos."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from framework import limits
from framework.errors import InputError, Place
from framework.files import read_text

Keys = tuple[Any, ...]

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_INTEGER = re.compile(r"[-+]?(0|[1-9][0-9]{0,99})")
_FLOAT = re.compile(r"[-+]?((0|[1-9][0-9]*)(\.[0-9]*|(?=[eE]))|\.[0-9]+)([eE][-+]?[0-9]{1,2})?")
_LINE_BREAK = re.compile("[\n\x85\u2028\u2029]")  # as the parser counts lines
_CHARS_PER_NODE = 100  # so that aliases of one long text are bounded too
_WORDS = {
    **dict.fromkeys(("", "~", "null", "Null", "NULL")),
    **dict.fromkeys(("true", "True", "TRUE"), True),
    **dict.fromkeys(("false", "False", "FALSE"), False),
}

_Typo = tuple[str, str]  # the problem and the fix

_UNQUOTED_TEMPLATE = (
    "a value that starts with '{{' or '{%' must be quoted",
    'Put it in quotes, as in key: "{{ name }}".',
)
_WIDE_INDENT = ("a full-width space is used as indentation", "Replace it with half-width spaces.")
_WIDE_COLON = (
    "a full-width colon follows the key",
    "Write a half-width colon and a space, as in 'key: value'. If it is text, quote it.",
)
_WIDE_SPACE = (
    "a full-width space follows the colon",
    "Write a half-width space, as in 'key: value'. If it is text, quote it.",
)
_NO_BREAK = (
    "a no-break space, as pasted from a web page, stands for a space",
    "Delete it and type an ordinary space.",
)

# These parse, but not as meant. A Japanese word before the colon (件名：…) is ordinary text.
_SILENT_TYPOS = (
    (re.compile(r"([\w.-]+:|-)?\xa0"), _NO_BREAK),
    (re.compile("\u3000"), _WIDE_INDENT),
    (re.compile("[a-z_][a-z0-9_.-]* *："), _WIDE_COLON),
    (re.compile("[a-z_][a-z0-9_.-]*:\u3000"), _WIDE_SPACE),
)

_QUOTED = re.compile(r"""(?<![^\s\[{,])(?:"(?:[^"\\]|\\.)*"|'(?:[^']|'')*')""")
_COMMENT = re.compile(r"(^| )#.*")
# These cause a syntax error.
_FATAL_TYPOS = (
    (re.compile(r"^ *(- +)?([\w.-]+:|-)?\xa0"), _NO_BREAK),
    (re.compile(r"^```"), ("a Markdown fence was copied along", "Remove the lines of ```.")),
    (re.compile(r"^\s*//"), ("'//' starts no comment here", "Remove the line.")),
    (re.compile(r"^ *(- *)?\u3000"), _WIDE_INDENT),
    (re.compile(r"^ *\t"), ("a tab is used as indentation", "Replace it with spaces.")),
    (re.compile(r"^ *(- +)?[\w.-]+ *："), _WIDE_COLON),
    (re.compile(r"^ *(- +)?[\w.-]+:\u3000"), _WIDE_SPACE),
    (
        re.compile(r"^ *[\w.-]+:[^\s/]"),
        ("no space follows the colon", "Write a space, as in 'key: value'."),
    ),
    (
        re.compile(r"^ *-[^\s\d-]"),
        ("no space follows the dash", "Write a space, as in '- value'."),
    ),
    (re.compile(r"(^ *(- +)?[^\s{]+: +|^ *- +|^ *)\{[{%]"), _UNQUOTED_TEMPLATE),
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


@dataclass(frozen=True, eq=False)
class YamlFile:
    path: Path
    data: Any
    lines: dict[Keys, int]
    blocks: dict[Keys, int]  # the first line of text in each `|` block

    def place(self, keys: Keys = (), text_line: int | None = None) -> Place:
        """Where the value at `keys` is; `text_line` counts within a block of text, from 1."""
        if text_line and keys in self.blocks:
            return Place(self.path, self.blocks[keys] + text_line - 1)
        while keys and keys not in self.lines:
            keys = keys[:-1]
        return Place(self.path, self.lines.get(keys, 1))


def read_yaml(path: Path) -> YamlFile:
    text = read_text(path, limits.FILE_BYTES)
    reader = _Reader(path, text)
    try:
        data = reader.document()
    except yaml.MarkedYAMLError as error:
        raise reader.explain(error) from error
    except yaml.reader.ReaderError as error:
        control = re.search("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufffe\uffff]", text)
        line = text.count("\n", 0, control.start()) + 1 if control else None
        raise InputError("a control character is not allowed here", Place(path, line)) from error
    return YamlFile(path, data, reader.lines, reader.blocks)


class _Reader:
    """Builds data from parser events, where duplicates, depth and aliases can be checked."""

    def __init__(self, path: Path, text: str) -> None:
        self.path = path
        self.source = [*_LINE_BREAK.split(text), ""]
        self.text_lines: set[int] = set()  # lines in blocks of text, which may hold anything
        self.events: Iterator[Any] = yaml.parse(text, Loader=_LOADER)
        self.lines: dict[Keys, int] = {}
        self.blocks: dict[Keys, int] = {}
        self.anchors: dict[str, tuple[Any, int, int]] = {}
        self.nodes = self.deepest = 0

    def document(self) -> Any:
        next(self.events)
        if isinstance(next(self.events), yaml.StreamEndEvent):
            raise InputError("the file is empty", Place(self.path, 1))
        data = self.value(next(self.events), ())
        next(self.events)
        while isinstance(event := next(self.events), yaml.DocumentStartEvent):
            if getattr(next(self.events), "value", None) != "":
                raise self.error(event, "a second document follows '---'", "Keep one a file.")
            next(self.events)
        return data

    def error(self, event: Any, problem: str, fix: str = "") -> InputError:
        return InputError(problem, Place(self.path, event.start_mark.line + 1), fix)

    def explain(self, error: yaml.MarkedYAMLError) -> InputError:
        line = error.problem_mark.line if error.problem_mark else 0
        began = error.context_mark.line if error.context_mark else line
        # The parser often reports the error a line or two after the typo.
        for near in (line, began, line - 1, line - 2):
            is_yaml = 0 <= near < len(self.source) and near not in self.text_lines
            if is_yaml and (typo := _fatal_typo(self.source[near])):
                return InputError(typo[0], Place(self.path, near + 1), typo[1])
        context = f" ({error.context} from line {began + 1})" if error.context else ""
        fix = "Check the indentation, and quote text that holds ': ' or starts with a symbol."
        if "escape" in str(error.problem):
            fix = "Within double quotes a backslash is written twice; or use single quotes."
        if "simple key" in str(error.context):
            line, context = began, ""
        return InputError(f"not YAML: {error.problem}{context}", Place(self.path, line + 1), fix)

    def count(self, event: Any, nodes: int, depth: int) -> None:
        """Add to the count of values, and enforce the limits on size and depth."""
        self.nodes += nodes
        self.deepest = max(self.deepest, depth)
        if depth > limits.NESTING:
            raise self.error(event, f"values are nested more than {limits.NESTING} deep")
        if self.nodes > limits.EXPANDED_NODES:
            problem = f"more than {limits.EXPANDED_NODES:,} values, with aliases expanded"
            raise self.error(event, problem)

    def value(self, event: Any, keys: Keys) -> Any:
        first_line = event.start_mark.line + 1
        self.lines.setdefault(keys, first_line)
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise self.error(event, f"*{event.anchor} names no anchor that is complete here")
            data, nodes, depth = self.anchors[event.anchor]
            self.count(event, nodes, len(keys) + depth)
            return data
        before, deepest, self.deepest = self.nodes, self.deepest, 0
        self.count(event, 1, len(keys))
        if isinstance(event, yaml.ScalarEvent):
            data = self.scalar(event)
            self.count(event, len(event.value) // _CHARS_PER_NODE, len(keys))
            if event.style in ("|", ">") and event.end_mark:
                self.text_lines.update(range(first_line, event.end_mark.line))
            if event.style == "|":
                self.blocks[keys] = first_line + 1
        elif isinstance(event, yaml.SequenceStartEvent):
            data = self.sequence(event, keys)
        else:
            data = self.mapping(keys)
        if event.anchor:
            self.anchors[event.anchor] = (data, self.nodes - before, self.deepest - len(keys))
        self.deepest = max(self.deepest, deepest)
        return data

    def scalar(self, event: Any) -> Any:
        text: str = event.value
        if event.tag not in (None, "tag:yaml.org,2002:str"):
            raise self.error(event, f"the tag {event.tag} is not supported", "Quote the value.")
        if event.style or event.tag:
            return text
        if text:
            self.refuse_typos(event)
        if text in _WORDS:
            return _WORDS[text]
        if _INTEGER.fullmatch(text):
            return int(text)
        if _FLOAT.fullmatch(text):
            return float(text)
        if re.match(r" #\d", self.source[event.end_mark.line][event.end_mark.column :][:3]):
            raise self.error(event, "' #' starts a comment, which cuts this value", "Quote it.")
        return text

    def refuse_typos(self, event: Any) -> None:
        """Refuse unquoted text that is a mistyped key, or that includes one or a comment."""
        first, column = event.start_mark.line, event.start_mark.column
        starts_line = len(self.source[first]) - len(self.source[first].lstrip(" ")) == column
        for at in range(first if starts_line else first + 1, event.end_mark.line + 1):
            if typo := _silent_typo(self.source[at].lstrip(" ")):
                raise InputError(typo[0], Place(self.path, at + 1), typo[1])
        if "\u3000# " in event.value:
            fix = "Put a half-width space before '#', or quote the text."
            raise self.error(event, "'#' after a full-width space starts no comment", fix)

    def sequence(self, start: Any, keys: Keys) -> list[Any]:
        found: list[Any] = []
        bare = False
        while not isinstance(event := next(self.events), yaml.SequenceEndEvent):
            bare = isinstance(event, yaml.ScalarEvent) and not event.style
            found.append(self.value(event, (*keys, len(found))))
        only_item = str(found[0]) if start.flow_style and bare and len(found) == 1 else ""
        if re.search("[、，]", only_item) and not re.search(
            "[。．！？]", only_item
        ):  # not a sentence
            fix = "Separate items with ', ', or quote the text if it is one item."
            raise self.error(start, "a full-width comma does not separate a list's items", fix)
        return found

    def mapping(self, keys: Keys) -> dict[Any, Any]:
        found: dict[Any, Any] = {}
        merged: dict[Any, Any] = {}
        while not isinstance(event := next(self.events), yaml.MappingEndEvent):
            if not isinstance(event, yaml.ScalarEvent):
                if isinstance(event, yaml.MappingStartEvent):
                    raise self.error(event, *_UNQUOTED_TEMPLATE)
                raise self.error(event, "a key must be plain text", "Quote it.")
            key = self.scalar(event)
            if not event.style and (typo := _silent_typo(event.value)):
                raise self.error(event, *typo)
            if key in found:
                problem = f"duplicate key '{event.value}' (first on line {self.lines[*keys, key]})"
                raise self.error(event, problem, "Remove or rename one of them.")
            self.lines[*keys, key] = event.start_mark.line + 1 if event.start_mark else 1
            data = self.value(next(self.events), (*keys, key))
            if key != "<<" or event.style:
                found[key] = data
                continue
            for source in data if isinstance(data, list) else [data]:
                if not isinstance(source, dict):
                    raise self.error(event, "'<<' merges mappings only")
                merged |= {name: each for name, each in source.items() if name not in merged}
        return merged | found


def _silent_typo(unquoted: str) -> _Typo | None:
    """Find a typo that still parses, in unquoted text at a place where a key could be."""
    return next((typo for pattern, typo in _SILENT_TYPOS if pattern.match(unquoted)), None)


def _fatal_typo(line: str) -> _Typo | None:
    """Find the typo in a line near a syntax error. The line must not be in a block of text."""
    bare = _COMMENT.sub("", _QUOTED.sub('""', line[:2000]))
    return next((typo for pattern, typo in _FATAL_TYPOS if pattern.search(bare)), None)
