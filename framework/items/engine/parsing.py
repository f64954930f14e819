"""Parses a template into the tree that Jinja would give, in about half the time.

It takes short cuts for plain syntax only. Anything else, and every error, is left to Jinja.
"""

import re
from collections.abc import Callable, Generator, Iterator
from contextlib import suppress
from typing import Any

from jinja2 import Environment, TemplateSyntaxError, nodes
from jinja2.lexer import Token, TokenStream, operator_re, operators
from jinja2.parser import Parser

_NOT_PLAIN = re.compile(r"\{[{%#][-+]|[-+][}%#]\}|\{%\s*raw|\r|\n\Z")
_TEXT = re.compile(r"(.*?)(?:\{#.*?#\}|(\{[{%#])|\Z)", re.DOTALL)
_TAGS = {"{{": ("variable_begin", "}}", "variable_end"), "{%": ("block_begin", "%}", "block_end")}
_TOKEN = re.compile(
    r"""\s*(?:(?P<name>[A-Za-z_][A-Za-z0-9_]*)|(?P<string>'[^'\\]*'|"[^"\\]*")"""
    r"|(?P<integer>0|[1-9][0-9]*)(?![\w.])|(?<!\.)(?P<float>[0-9]+\.[0-9]+)(?!\w)"
    rf"|(?P<operator>{operator_re.pattern}))"
)
_VALUES: dict[str, Callable[[str], Any]] = {
    "name": str,
    "string": lambda text: text[1:-1],
    "integer": int,
    "float": float,
}
_ENDS_A_VALUE = {"comma", "rbracket", "rparen", "rbrace", "variable_end"}


def parse(environment: Environment, source: str) -> nodes.Template:
    if not _NOT_PLAIN.search(source):
        with suppress(TemplateSyntaxError, ValueError):
            parser = _Parser(environment, "")
            parser.stream = TokenStream(list(_tokens(source)), None, None)
            return nodes.Template(parser.subparse(), lineno=1)
    return environment.parse(source)


class _Parser(Parser):
    def parse_expression(self, with_condexpr: bool = True) -> nodes.Expr:
        """Take a lone name or constant at once, and not through every level of precedence."""
        stream = self.stream
        is_value = stream.current.type in _VALUES and stream.current.value != "not"
        if is_value and stream.look().type in _ENDS_A_VALUE:
            return self.parse_primary()
        return super().parse_expression(with_condexpr)


def _tokens(source: str) -> Iterator[Token]:
    """Jinja's tokens. Raises ValueError at anything that is not plain."""
    at = 0
    while at < len(source) and (text := _TEXT.match(source, at)):
        if text[1]:
            yield Token(1 + source.count("\n", 0, at), "data", text[1])
        at = text.end()
        if text[2] == "{#":
            raise ValueError("the comment has no end")
        if text[2]:
            at = yield from _tag(source, at, text[2])


def _tag(source: str, at: int, opening: str) -> Generator[Token, None, int]:
    """The tokens of the tag whose content starts at `at`. Returns where the tag ends."""
    (begin, closing, end), line, braces = _TAGS[opening], 1 + source.count("\n", 0, at), 0
    yield Token(line, begin, opening)
    start = at
    while (token := _TOKEN.match(source, at)) and (kind := token.lastgroup):
        before, (start, at), text = start, token.span(kind), token[kind]
        line += source.count("\n", before, start)
        if kind != "operator":
            yield Token(line, kind, _VALUES[kind](text))
        elif not braces and source.startswith(closing, start):
            yield Token(line, end, closing)
            return start + len(closing)
        else:
            braces += (text == "{") - (text == "}")
            yield Token(line, operators[text], text)
    raise ValueError("the tag is not plain")
