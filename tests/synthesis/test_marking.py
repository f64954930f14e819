import pytest

from framework.synthesis.audit import audit
from tests.synthesis.small_tasks import maker_of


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
