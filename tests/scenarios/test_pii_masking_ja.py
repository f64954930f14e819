import re
from functools import cache

import pytest

from framework.analysis.patterns import rewrite_errors
from generators._lib.text import rewritten
from tests.scenarios.items import items

PHONE = re.compile(r"0\d+[-(－]\d+[-)－]\d{4}")
FIRM = re.compile(r"(?:協力会社の|取引先の|足りないときは)(\w+?(?:株式|有限)会社)")


@cache
def sample():
    return items("pii-masking-ja", 48)


def leaking(item, value):
    """The expected text with the first edit of `value` left undone."""
    spans = item.spans
    leak = next(span for span in spans if span.becomes and span.text == value)
    return "".join(span.text if span is leak else span.becomes or span.text for span in spans)


def test_only_the_shop_keeps_its_contacts():
    for item in sample():
        shops = int(item.tags["shop_contacts"])
        assert len(PHONE.findall(re.sub("受付番号.*", "", item.answer))) == shops
        assert len(re.findall(r"[都道府県]\w+市", item.answer)) == shops
        assert set(re.findall(r"([a-z0-9._-]+)@", item.answer)) <= {"info", "support", "shop"}
        assert {"[氏名]", "[住所]", "[電話]"} <= {mask for _, mask in item.edits}
        assert not re.search(r"(?<!お客)(?<!\[氏名\])(?<!\[氏名\] )(?<!お疲れ)様", item.answer)


def test_a_masked_surname_stays_elsewhere_when_the_trap_is_set():
    for item in sample():
        customer = next(
            span.text
            for span, after in zip(item.spans, item.spans[1:], strict=False)
            if span.becomes == "[氏名]" and after.text.lstrip().startswith("様")
        )
        if item.tags["surname_lookalike"]:
            assert customer[0] in item.answer
        else:
            assert customer[:2] not in item.answer


def test_bare_names_are_tagged():
    bare = re.compile(r"\[氏名\](?:まで|が承った|が保管|と名乗)")
    for item in sample():
        assert bool(bare.search(item.answer)) == item.tags["bare_name"]


def test_noise_is_kept_and_the_edits_stay():
    for clean, noisy in zip(sample(), items("pii-masking-ja", 12, noise=3), strict=False):
        assert noisy.edits == clean.edits
        assert rewritten(noisy.marked) == noisy.answer != clean.answer


def test_a_leak_of_any_value_is_one_missed_edit():
    for item in sample()[:12]:
        assert rewrite_errors(item.edits, item.answer, item.answer) == (0, 0, 0)
        for value, _ in item.edits:
            assert rewrite_errors(item.edits, item.answer, leaking(item, value)) == (1, 0, 0)


@pytest.mark.parametrize("noise", [0, 3])
def test_leaks_over_masking_and_other_edits_are_counted_apart(noise):
    checked = 0
    for clean, item in zip(sample(), items("pii-masking-ja", 24, noise=noise), strict=False):
        if not (found := FIRM.search(clean.answer)):
            continue
        firm = found[1]
        surname = re.sub("(運輸|設備|物流|商会).*", "", firm)
        leak = leaking(item, next(text for text, mask in item.edits if mask == "[電話]"))
        replies = {
            leak: (1, 0, 0),
            item.answer.replace(firm, "[氏名]"): (0, 1, 0),
            item.answer.replace(firm, firm.replace(surname, "[氏名]", 1)): (0, 1, 0),
            item.answer + "\n以上が結果です": (0, 0, 1),
            item.answer.replace("ます", "ました", 1): (0, 0, 1),
            leak.replace(firm, "[氏名]") + "\n以上が結果です": (1, 1, 1),
        }
        for reply, counts in replies.items():
            assert rewrite_errors(item.edits, item.answer, reply) == counts, reply
        checked += 1
    assert checked == 8
