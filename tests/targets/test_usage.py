import pytest

from framework.reply import Reply
from framework.spec.models import Model
from framework.targets import doctor
from framework.targets.reasoning import reasoning_tokens


def reply(prompt, completion, total):
    usage = {"prompt_tokens": prompt, "completion_tokens": completion, "total_tokens": total}
    return Reply(0, 1, "1, 2", finish_reason="length", usage=usage)


@pytest.mark.parametrize(
    ("counts", "output", "hidden"),
    [
        ((30, 10, 1040), 1010, 1000),
        ((30, 10, 40), 10, None),
        ((30, 10, 41), 11, None),
        ((30, 10, 0), 10, None),
        ((30, 10, "1040"), 10, None),
        ((30, 0, 30), 0, None),
        ((30, None, 70), 40, None),
        ((30, None, 30), None, None),
        ((0, 10, 1040), 10, None),
        ((None, 10, 1040), 10, None),
        ((True, 10, 1040), 10, None),
    ],
)
def test_output_includes_reasoning_that_only_the_total_holds(counts, output, hidden):
    assert reply(*counts).tokens("completion") == output
    assert reasoning_tokens(reply(*counts)) == hidden


def test_the_doctor_does_not_hold_such_reasoning_to_the_output_limit():
    counting = reply(30, 16, 1046)
    assert doctor._output_limit(Model("m", "url", "m"), counting).status == "ok"
    assert "1016 out" in doctor._usage(counting).detail
