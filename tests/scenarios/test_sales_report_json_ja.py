import re
from dataclasses import replace
from functools import cache

from tests.scenarios.items import items
from tests.scenarios.nearest_field import DATE, MONEY, Field, hits


@cache
def sample():
    return items("sales-report-json-ja", 96)


def test_about_a_quarter_of_amounts_and_visits_are_null():
    deals = [deal for item in sample() for deal in item.answer["deals"]]
    for key in ("amount", "next_visit"):
        assert 0.2 <= sum(deal[key] is None for deal in deals) / len(deals) <= 0.3


def test_trap_tags_are_true_to_the_text():
    for item in sample():
        text, tags = item.document, item.tags
        assert tags["other_amounts"] == bool(re.search("競合|予算|他社からは", text))
        assert tags["reversed_result"] == ("夕方" in text) == ("受注には至らず" in text)
        assert tags["vague_visit"] == bool(re.search("来月あたり|明けたころ", text))


def test_an_evening_call_decides_the_stage():
    for item in sample():
        for call in re.findall("夕方.+", item.document):
            (deal,) = (
                deal
                for deal in item.answer["deals"]
                if re.sub("..会社", "", deal["customer"]) in call
            )
            assert deal["stage"] == ("失注" if re.search("他社|採用しない|中止", call) else "受注")


def test_a_nearest_field_regex_falls_short():
    """The regex is spared telling which deal a value belongs to, and every null."""
    priced = replace(MONEY, pattern=MONEY.pattern + "(?=円)")
    fields = {
        "amount": Field("見積|提示|概算|一式|目安", priced, reach=10),
        "next_visit": Field("次回|次の訪問|次は", DATE, reach=10),
    }
    right = sum(
        all(
            set(hits(item.document, field)) == {deal[key] for deal in item.answer["deals"]} - {None}
            for key, field in fields.items()
        )
        for item in sample()
    )
    assert right / len(sample()) <= 0.6
