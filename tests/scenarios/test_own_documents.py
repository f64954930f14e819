"""Every bundled task takes a user's own documents, with no value that a spreadsheet cannot hold."""

import csv

import pytest

from framework.items.engine.drawing import as_json, canonical
from framework.items.maker import item_maker
from framework.items.own.inputs import PromptInputs
from framework.items.own.reading import read_documents
from framework.spec.task import OwnData
from tests.scenarios.items import bundled_task
from tests.scenarios.test_catalog_contract import IDS


def cell(value):
    return canonical(value) if isinstance(canonical(value), str) else as_json(value)


@pytest.mark.parametrize("task_id", IDS)
def test_items_saved_as_csv_come_back_as_the_same_questions(task_id, tmp_path):
    task = bundled_task(task_id)
    maker = item_maker(task)
    names = list(PromptInputs(maker, None).needed)
    truths = [maker.truth(index) for index in range(10, 16)]
    items = [maker.write(truth) for truth in truths]
    with (tmp_path / "own.csv").open("w", encoding="utf-8-sig", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(["document", "answer", *names])
        for truth, item in zip(truths, items, strict=True):
            values = [truth.scope[name] for name in names]
            writer.writerow([item.document, *map(cell, [item.answer, *values])])

    dataset = read_documents(task, OwnData(tmp_path / "own.csv"), None, tmp_path)
    own = list(map(dataset.item, range(dataset.count(None))))

    assert [item.messages for item in own] == [item.messages for item in items]
    assert [item.answer for item in own] == [item.answer for item in items]
