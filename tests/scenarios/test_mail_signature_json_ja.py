import re

import pytest

from tests.scenarios.items import items
from tests.scenarios.nearest_field import PHONE, Field, Kind, hits, share_right

EMAIL = Kind(r"[a-z._-]+@[a-z.-]+")
ADDRESS = Kind(
    r"(?:東京都|北海道|大阪府|京都府|[一-龥]{2,3}県)\w+?市\w+?"
    r"(?:\d+-\d+-\d+|\d丁目\d+番\d+号)(?: \w+\d[階F])?"
)
TITLE = Kind(r"(?:担当|副)?[部課次係]長(?:代理|補佐)?|主任|チーフ|チームリーダー|マネージャー")


@pytest.fixture(scope="module")
def mails():
    return items("mail-signature-json-ja", 84)


@pytest.mark.parametrize("key", ["title", "url"])
def test_null_share(mails, key):
    assert 0.2 <= sum(item.answer[key] is None for item in mails) / len(mails) <= 0.3


def test_phones_are_printed_and_a_new_main_number_replaces_the_old(mails):
    for item in mails:
        printed = hits(item.document, Field("", PHONE))
        assert all(printed.count(phone["number"]) == 1 for phone in item.answer["phones"])
        for number in hits(item.document, Field("代表電話も|代表番号だけは", PHONE)):
            assert {"kind": "代表", "number": number} in item.answer["phones"]


def test_trap_tags_are_true_to_the_text(mails):
    for item in mails:
        text, tags = item.document, item.tags
        assert tags["colleague"] == (text.count("@") == 2)
        assert tags["moved"] == (len(hits(text, Field("", ADDRESS))) == 2)
        line = next(line for line in text.splitlines() if item.answer["address"] in line)
        assert tags["moved"] == ("署名の" in line)
        greeting, rest = text.split("様\n", 1)
        only_theirs = re.search(TITLE.pattern, greeting) and not re.search(TITLE.pattern, rest)
        assert tags["addressee_title_only"] == bool(only_theirs) == (item.answer["title"] is None)


def test_a_nearest_field_regex_is_not_enough(mails):
    fields = {"title": Field("", TITLE), "address": Field("", ADDRESS), "email": Field("", EMAIL)}
    assert 0 < share_right(mails, fields) <= 0.6
