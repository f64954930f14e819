import pytest

from framework.authoring.audit import audit
from tests.items.small_tasks import maker_of


def task_writing(root, document):
    generator = f"""
    draw:
      firm: "{{{{ company() }}}}"
    document: "{document}"
    answer: {{firm: "{{{{ firm }}}}"}}
    """
    return maker_of(root, generator)


@pytest.mark.parametrize(
    ("document", "prose"),
    [
        ("前{% filter keep %}甲は{{ firm }}とする{% endfilter %}後", "前後"),
        ("前{% filter free %}甲は{{ firm }}とする{% endfilter %}後", "前甲はとする後"),
        ("前{% filter trim %} 甲は{{ firm }} {% endfilter %}後", "前甲は後"),
        ("前{{ say('こちらは' ~ firm.base ~ 'です') }}後", "前こちらはです後"),
        ("前{{ 'こちらは' ~ firm.base ~ 'です' }}後", "前後"),
        ("{% set z %}甲は{{ firm }}{% endset %}前{{ z | free }}後", "前甲は後"),
        ("{% macro m() %}甲は{{ firm }}{% endmacro %}前{{ m() | free }}{{ m() }}後", "前甲は後"),
        (
            "{% macro m() %}甲{{ caller() }}{% endmacro %}{% call m() %}{{ firm }}{% endcall %}",
            "甲",
        ),
        ("前{{ ('甲' ~ '乙') | free }}後", "前甲乙後"),
    ],
)
def test_a_value_stays_protected_in_a_block_and_in_joined_text(tmp_path, document, prose):
    item = task_writing(tmp_path, document).item(0)
    assert "".join(span.text for span in item.spans if not span.protected) == prose


def test_the_audit_names_a_freed_value(tmp_path):
    maker = task_writing(tmp_path, "{{ firm.base | free }}の{{ digits(6) }}番です。{{ firm }}")
    [problem] = audit(maker.task, 24)
    assert (problem.check, problem.item) == ("noise", 0)
    assert maker.truth(0).scope["firm"].base in problem.message


@pytest.mark.parametrize("printing", ["", " | tojson"])
def test_a_rewrite_survives_being_printed_as_json(tmp_path, printing):
    document = "{{ {'user': ['山田' | becomes('[氏名]')]}" + printing + " }}"
    item = maker_of(tmp_path, f'document: "{document}"', scoring="text", schema=None).item(0)
    assert (item.document, item.answer) == ('{"user": ["山田"]}', '{"user": ["[氏名]"]}')
