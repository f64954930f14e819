"""What holds for the bundled scenarios as a set. `tasks check` audits each one's items."""

from collections import Counter

import pytest

from framework.spec import bundled
from tests.scenarios.items import bundled_task

STARTER = "order-slip-json-ja"
IDS = sorted(path.stem for path in bundled.TASKS.glob("*.yaml"))
FIRST_TWELVE = (
    *("invoice-json-ja", "contract-terms-json-ja", "order-mail-json-ja", "inquiry-routing-ja"),
    *("expense-account-code-ja", "company-name-normalize-ja", "invoice-po-match-ja"),
    *("shift-request-rows-ja", "mail-thread-final-terms-ja", "expense-category-total-ja"),
    *("counterparty-watchlist-ja", "expense-policy-check-ja"),
)


@pytest.fixture(scope="module")
def scenarios():
    tasks = map(bundled_task, IDS)
    return [task for task in tasks if task.id != STARTER and task.family != "calendar"]


def test_fifty_scenarios_in_eight_families(scenarios):
    assert Counter(task.family for task in scenarios) == {
        "extraction": 12,
        "classification": 7,
        "rewriting": 6,
        "matching": 6,
        "conversion": 5,
        "long": 6,
        "aggregation": 4,
        "judgement": 4,
    }


def test_each_has_a_generator_its_traps_and_words_for_the_portal(scenarios):
    for task in scenarios:
        assert task.generator and len(task.traps) >= 3, task.id
        assert task.title_en != task.title and set(task.about) == {"ja", "en"}, task.id
        assert all(set(told) == {"ja", "en"} for told in task.traps.values()), task.id


def test_the_examples_that_users_copy_are_pure_yaml(scenarios):
    in_python = {task.id for task in scenarios if "python" in task.generator}
    assert not in_python & set(FIRST_TWELVE)
    assert len(scenarios) - len(in_python) >= 35
