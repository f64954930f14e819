"""The quick parser and the interpreter must agree with Jinja's own parser and compiler."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from jinja2 import Environment, TemplateSyntaxError

from framework.errors import InputError, Place
from framework.items.engine import templates
from framework.items.engine.drawing import evaluate
from framework.items.engine.interpreter import Unsupported
from framework.items.engine.parsing import parse
from framework.items.engine.syntax import descendants
from framework.items.maker import _RecordingScope
from framework.items.sources import bank_sources, strings_in
from framework.spec.workspace import Workspace
from generators._lib.draws import Draws

PIECES = [
    *("{{", "}}", "{%", "%}", "{#", "#}", "{", "}", "[", "]", "(", ")", "'", '"', "\\", "\n", " "),
    *("-", "+", "%", ".", ",", ":", "|", "~", "==", "0", "1", "e", "_", "x", "not", "raw", "文"),
    *("{{ x }}", "{% if x %}", "{% endif %}", "'a\nb'", "1.5", "\u3000", "１", "{1: {2: 3}}"),
]
NAMES = {"n": 3, "word": "語", "rows": [{"a": 1}, {"a": 2}], "empty": [], "nothing": None}
TEMPLATES = [
    "{{ [n + 1, n - 1, n * 2, n / 2, n // 2, n % 2, n ** 2, -n, +n, not n] }}",
    "{{ [n == 3, n != 3, n < 3, n <= 3, n > 3, n >= 3, 1 in [1], 1 not in [1]] }}",
    "{{ (n and word, empty or word, {'k': n}, rows[1:], rows[::-1][0].a, rows.0['a']) }}",
    "{{ [integer(1, 99), pick([1, 2, 3], weights=[1, 1, 9]), digits(4) | wide] }}",
    "{{ rows | map(attribute='a') | select('gt', 1) | join('、') ~ word | replace('語', 'x') }}",
    "{{ [n is odd, n is divisibleby 3, nothing is none, unknown is defined, rows | sum('a')] }}",
    "a{{ word if empty }}b{{ n if n else word }}",
    "{% if empty %}a{% elif nothing %}b{% elif n %}c{% else %}{{ word }}{% endif %}",
    "{% for n in rows %}{{ loop.index }}{{ n.a }}{{ loop.cycle(word, 'b') }}{% endfor %}{{ n }}",
    "{% for a in rows %}{% for b in rows %}{{ [a, b, loop.last] }}{% endfor %}{% endfor %}",
    "{% for each in empty %}{{ word }}{% endfor %}x",
    "{% for word in rows %}{{ word.a }}{% endfor %}",
    "{% for key, n in rows[0].items() %}{{ key }}{{ n }}{% endfor %}",
    "{% for key, n in [[1, 2, 3]] %}{{ key }}{% endfor %}",
    "{{ word if empty }}",
    "{{ unknown }}",
    "{{ word * 10 ** 9 }}",
    "{{ rows.append(1) }}",
    "{{ word.__class__ }}",
    "a\n{% if n %}\nb\n{{ rows[5].a }}{% endif %}",
    "a\n{% if empty %}\n{% elif 'true' %}b{% endif %}",
    "a\n\n{% for each in n %}b{% endfor %}",
]


def shape(parser, source):
    try:
        tree = parser(Environment(), source)
    except TemplateSyntaxError as error:
        return error.message, error.lineno
    except SyntaxError as error:  # Jinja lets Python read a number such as 1.5１
        return error.msg
    return repr(tree), [node.lineno for node in descendants(tree)]


@pytest.mark.filterwarnings("ignore:invalid escape")
@settings(max_examples=500, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=8).map("".join))
def test_any_text_parses_as_in_jinja(text):
    for source in (text, f"a\n{{{{ {text} }}}}b"):
        assert shape(parse, source) == shape(Environment.parse, source)


@pytest.mark.slow
def test_the_bundled_templates_parse_as_in_jinja(tmp_path):
    for task in Workspace(tmp_path).tasks()[0]:
        data = [task.file.data, *(data for _, data, _ in bank_sources(task))]
        for source in filter(templates.is_template, strings_in(data)):
            assert shape(parse, source) == shape(Environment.parse, source)


@pytest.mark.parametrize("source", TEMPLATES)
def test_the_interpreter_gives_the_compilers_values_errors_and_inputs(
    source, monkeypatch, tmp_path
):
    def outcome(refused):
        def refuse(*_):
            raise Unsupported

        read = set()
        with monkeypatch.context() as patch:
            patch.setattr(templates, refused, refuse)
            node = templates.compile_string(source, lambda line: Place(tmp_path, line), None)
        try:
            scope = _RecordingScope(templates.GLOBALS | NAMES, read)
            value = evaluate(node, Draws("task", 0, 0), "draw", scope)
        except InputError as error:
            return str(error)
        return repr(getattr(value, "marked", value)), read

    assert outcome("_compiled") == outcome("_interpreted")
