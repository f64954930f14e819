"""Items of the bundled tasks, for tests that read a document as a clerk would."""

from functools import cache

from framework.items.maker import item_maker
from framework.spec import bundled
from framework.spec.task import read_task


@cache
def bundled_task(task_id):
    return read_task(bundled.TASKS / f"{task_id}.yaml")


def items(task_id, count=60, **options):
    maker = item_maker(bundled_task(task_id))
    return [maker.item(index, **options) for index in range(count)]
