import re
from functools import cache

from tests.scenarios.items import items

FAILED = (
    "だめでした|通用しません|うまくいきません|そちらはエラー|試したが失敗|そちらもエラー|効果なし"
)
URGENT = "至急|緊急扱い"
CALM = "急ぎません|お時間のあるとき|順番|済んでからで|手の空いたとき"


@cache
def sample():
    return items("helpdesk-priority-ja", 240)


def test_failed_workaround_is_tagged_when_the_text_has_one():
    for item in sample():
        assert item.tags["failed_workaround"] == bool(re.search(FAILED, item.document))


def test_tone_misleads_when_it_contradicts_the_priority():
    for item in sample():
        contrary = CALM if item.answer in ("緊急", "高") else URGENT
        assert item.tags["misleading_tone"] == bool(re.search(contrary, item.document))


def test_urgent_words_and_ended_outages_occur_under_every_label():
    labels = {"緊急", "高", "中", "低"}
    assert {item.answer for item in sample() if "至急" in item.document} == labels
    assert {item.answer for item in sample() if item.tags["ended_outage"]} == labels


def test_each_label_has_eight_situations_of_its_own():
    assert len({item.tags["situation"] for item in sample()}) == 32
    assert len({(item.answer, item.tags["situation"]) for item in sample()}) == 32
