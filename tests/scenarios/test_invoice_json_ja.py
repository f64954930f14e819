import re

import pytest

from tests.scenarios.items import items
from tests.scenarios.nearest_field import DATE, MONEY, REGISTRATION_NO, Field, hits, share_right


@pytest.fixture(scope="module")
def invoices():
    return items("invoice-json-ja", 84)


def test_lines_tax_and_total_add_up(invoices):
    for item in invoices:
        answer, lines = item.answer, item.answer["items"]
        assert all(line["amount"] == line["quantity"] * line["unit_price"] for line in lines)
        for rate in (8, 10):
            net = sum(line["amount"] for line in lines if line["tax_rate"] == rate)
            assert abs(answer[f"tax_{rate}"] * 100 - net * rate) < 100
            # The audit takes the taxes as derived, so it does not look for them.
            printed = hits(item.document, Field(rf"(?<!\d){rate}%対象\(税抜\).*消費税", MONEY))
            assert printed == ([answer[f"tax_{rate}"]] if net else [])
        net = sum(line["amount"] for line in lines)
        assert answer["total"] == net + answer["tax_8"] + answer["tax_10"]
        assert answer["issue_date"] < answer["due_date"]


def test_each_rate_follows_from_the_line_and_the_note(invoices):
    for item in invoices:
        note = re.search(r"(※|＊|\[軽\])(?:印?は軽減税率|」の付いた)", item.document)
        assert item.tags["mark_in_note"] == bool(note)
        for line in item.answer["items"]:
            row = re.search(re.escape(line["name"]) + r"\s.*", item.document)[0]
            reduced = note[1] in row if note else "8%" in row
            assert line["tax_rate"] == (8 if reduced else 10)


def test_trap_tags_are_true_to_the_text(invoices):
    for item in invoices:
        text, tags = item.document, item.tags
        largest = max(int(each.replace(",", "")) for each in re.findall(r"\d+(?:,\d{3})+", text))
        if tags["carried_balance"]:
            assert "繰越" in text
            assert largest > item.answer["total"]
        else:
            assert "繰越" not in text or "| 0 |" in text
        assert tags["other_mark"] == bool(re.search("※印(?!は軽減)", text))
        numbers = re.findall(r"T\d{13}", text)
        of_recipient = re.findall(r"御中\n（.*(T\d{13})", text)
        assert tags["recipient_number_only"] == (numbers == of_recipient != [])
        assert tags["recipient_number_only"] == (item.answer["registration_no"] is None)


def test_null_share(invoices):
    assert 0.2 <= sum(item.answer["registration_no"] is None for item in invoices) / 84 <= 0.3


def test_a_nearest_field_regex_is_not_enough(invoices):
    fields = {
        "registration_no": Field("登録番号|事業者番号", REGISTRATION_NO),
        "issue_date": Field("発行日|請求日|請求書番号", DATE),
        "total": Field("請求金額|今回御請求額|合計", MONEY),
    }
    assert 0 < share_right(invoices, fields) <= 0.6
