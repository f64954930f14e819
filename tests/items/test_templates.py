import json

import pytest

from framework.errors import InputError
from tests.items.small_tasks import maker_of


def answer_of(tmp_path, template):
    generator = f"document: x\nanswer: {json.dumps(template, ensure_ascii=False)}"
    return maker_of(tmp_path, generator).item(0).answer


@pytest.mark.parametrize(
    ("template", "value"),
    [
        ("{{ 1 + 2 }}", 3),
        ("No.{{ 1 + 2 }}", "No.3"),
        ("{{ '1,200' }}", "1,200"),
        ("{{ '000' }}", "000"),
        ("{{ none }}", None),
        ("{{ '2025-04-01' | date }}", "2025-04-01"),
        ("{{ '2025-04-01' | date | written('wareki') }}", "令和7年4月1日"),
        ("{{ 2.5 | round }}", 3),
        ("{{ title(7, 7) in ['部長', '本部長', '事業部長'] }}", True),
        (
            "{% set z %}{{ '9781394' }}{% endset %}{{ z[:3] }}-{{ z[3:] }} {{ z | length }}",
            "978-1394 7",
        ),
        ("{% set n | length %}{{ 'abc' }}{% endset %}{{ n }}", "3"),
        ("{% macro m(x) %}{{ x }}{% endmacro %}{{ m('A') == 'A' }}", "true"),
        ("{{ {'b': '円', 'a': true} | tojson }}", '{"b": "円", "a": true}'),
        ("a{{ ['円', none] }}", 'a["円", null]'),
        ("{{ 'a' ~ ['円'] ~ 1 }}", 'a["円"]1'),
        ("{{ '%03d-%s' % (7, 'a') ~ ('%02d' | format(7 % 4)) ~ '-' * 2 ** 2 }}", "007-a03----"),
        ("{{ 'yes' if [1] | select('even') else 'no' }}", "no"),
        ("{{ [1, 2] | map('string') | last }}", "2"),
        ("{{ pick(['a', 'b', 'c'], weights=[0, 1000000000, 0]) }}", "b"),
        ("{% for n in [1, 2] %}\n{{ n }}\n{% endfor %}\n{% if false %}x{% endif %}\nz", "1\n2\nz"),
    ],
)
def test_values(tmp_path, template, value):
    found = answer_of(tmp_path, template)
    assert (found, type(found)) == (value, type(value))


@pytest.mark.parametrize(
    ("expression", "words"),
    [
        ("persn()", "Did you mean 'person'?"),
        ("company", "write company()"),
        ("1 | writen", "Did you mean 'written'?"),
        ("totl if false else 1", "unknown name 'totl'"),
        ("person().famly", "Did you mean 'family'?"),
        ("[{'a': person().famly}]", "Did you mean 'family'?"),
        ("[person()] | map(attribute='famly')", "no attribute 'famly'"),
        ("{'items': 1}.items", "write ['items']"),
        ("1 if false", "no else"),
        ("1 if 'false' else 2", "the text 'false', not a condition"),
        ("1 if true and 'false ' else 2", "the text 'false', not a condition"),
        ("not 'false'", "the text 'false', not a condition"),
        ("money(stp=1)", "'stp'; write money(low="),
        ("integer(1)", "write integer(low, high, step=1)"),
        ("date('2025-13-01')", "there is no date"),
        ("date() | written('x')", "has no style 'x'"),
        ("pick(1, 2)", "list of options"),
        ("deal('a', 'b')", "list of options"),
        ("pick([1, 2], weights=[0.3, 0.7])", "such as [3, 7]"),
        ("none ~ '円'", "null value cannot be printed"),
        ("none | string", "null value cannot be printed"),
        ("'%s円' | format(none)", "null value cannot be printed"),
        ("'a'.upper ~ ''", "is a function"),
        ("'1,200' | int", "1,200"),
        ("'1,200' | float", "1,200"),
        ("1 | round(0, 'up')", "use common, ceil or floor"),
        ("[{'a': 1}] | table", "not a mapping"),
        ("[1].append(2)", "no 'append'"),
        ("integer（1, 2）", "half-width"),
        ("'x' * 10 ** 10", "longer than 1,000,000"),
        ("10 ** 10 * [1]", "longer than 1,000,000"),
        ("'x'.ljust(10 ** 10)", "longer than 1,000,000"),
        ("'x' | center(10 ** 10)", "longer than 1,000,000"),
        ("'%9999999999d' % 1", "longer than 1,000,000"),
        ("9 ** (9 ** 9)", "more than 1,000 digits"),
        ("digits(10 ** 9)", "from 1 to 1,000"),
        ("range(10 ** 9)", "100000"),
        ("(" * 300 + "1" + ")" * 300, "nested too deeply"),
    ],
    ids=lambda text: text[:30],
)
def test_a_slip_names_its_line_and_cause(tmp_path, expression, words):
    with pytest.raises(InputError) as caught:
        answer_of(tmp_path, f"{{{{ {expression} }}}}")
    assert words in str(caught.value)
    assert caught.value.place.line == 3


@pytest.mark.parametrize("slip", ["{{ nme }}", "{{ none }}", "{{ 1 / 0 }}", "{#12", "{% fi %}"])
def test_the_line_within_a_block(tmp_path, slip):
    generator = f"answer: 1\ndocument: |\n  {{% if true %}}\n  a\n  {{% endif %}}\n  {slip}"
    with pytest.raises(InputError, match=r"t\.yaml:7: "):
        maker_of(tmp_path, generator).item(0)


@pytest.mark.parametrize(
    "part",
    [
        *("person", "company", "item", "department", "address", "email", "phone", "title"),
        *("url", "bank", "shop", "service", "date", "time"),
    ],
)
def test_a_part_equals_the_text_that_it_prints(tmp_path, part):
    generator = f"""
    draw: {{value: "{{{{ {part}() }}}}", text: "{{{{ value | string }}}}"}}
    document: x
    answer: "{{{{ [value == text, text == value, {{text: true}}[value], value == text ~ 'x'] }}}}"
    """
    assert maker_of(tmp_path, generator).item(0).answer == [True, True, True, False]


def test_a_template_in_a_bank_is_tested_by_its_value(tmp_path):
    generator = """
    banks: {case: {late: "{{ days < 3 }}", note: "{{ none }}", word: "{{ digits(6) }}"}}
    draw: {days: "{{ deal([1, 10], in_turn=true) }}"}
    document: "{% if case.late %}至急{% endif %}{% if TESTED %}{{ digits(6) }}{% endif %}"
    answer: "{{ [case.late == true, case.late is false, case.note is none] }}"
    """
    soon, later = map(maker_of(tmp_path, generator.replace("TESTED", "case.word")).item, (0, 1))
    assert (soon.document[:2], soon.answer) == ("至急", [True, False, True])
    assert (len(later.document), later.answer) == (6, [False, True, True])
    untested = maker_of(tmp_path, generator.replace("TESTED", "true"))
    assert untested.item(1).document == later.document
