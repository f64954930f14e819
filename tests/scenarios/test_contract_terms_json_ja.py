import re

import pytest

from tests.scenarios.articles import articles, normal
from tests.scenarios.items import items
from tests.scenarios.nearest_field import DATE, MONEY, NUMBER, Field, hits, share_right


@pytest.fixture(scope="module")
def contracts():
    return items("contract-terms-json-ja", 42)


def riders(item):
    pattern = r"(?:に優先する|本契約の定めによる)。\n((?:\(\d\).*\n)+)"
    return re.search(pattern, normal(item.document))[1]


@pytest.mark.parametrize("key", ["notice_days", "liability_cap"])
def test_a_fifth_to_three_tenths_are_null(contracts, key):
    assert 0.2 <= sum(item.answer[key] is None for item in contracts) / len(contracts) <= 0.3


def test_tags_are_true_to_the_text(contracts):
    for item in contracts:
        found, tags = articles(item.document), item.tags
        assert tags["distant_override"] == (riders(item).count("\n") == 4)
        for heading in ("中途解約", "委託料の改定"):
            assert tags["other_day_counts"] == ("日前" in found[heading].body)
        assert tags["renewal_by_agreement"] != item.answer["auto_renewal"]
        assert tags["penalty_without_cap"] == (item.answer["liability_cap"] is None)
        assert "違約金" in found["解除"].body or not tags["penalty_without_cap"]


def test_without_an_override_the_articles_give_the_answer(contracts):
    for item in contracts:
        if item.tags["distant_override"]:
            continue
        found = articles(item.document)
        renewal = found["期間満了時の取扱い"].body
        renews = not re.search("書面で合意|合意書", renewal)
        days = int(re.search(r"(\d+)日前", renewal)[1])
        assert item.answer["notice_days"] == (days if renews else None)
        cap = re.search(r"[\d,万億]+円", found["損害賠償"].body)
        stated = cap and "億" not in cap[0] and hits(cap[0], Field("", MONEY))[0]
        assert item.answer["liability_cap"] == stated


def test_cross_references_point_at_the_right_articles(contracts):
    for item in contracts:
        found = articles(item.document)
        assert f"第{found['秘密保持'].number}条の規定は、終了の理由" in found["存続条項"].body
        assert found["期限の利益の喪失"].body.startswith(f"第{found['解除'].number}条第2項")


def test_deciding_articles_and_riders_move_about(contracts):
    places = [articles(item.document)["契約期間"].number for item in contracts]
    assert min(places) < 10 < 40 < max(places)
    early = [normal(item.document).index(riders(item)) < 2000 for item in contracts]
    assert 0.3 < sum(early) / len(early) < 0.7


def test_the_nearest_field_name_is_not_enough(contracts):
    fields = {
        "end_date": Field("日から", DATE),
        "monthly_fee": Field("月額|1か月|税抜|本体", MONEY),
        "notice_days": Field("満了日?の", NUMBER, reach=1),
        "liability_cap": Field("問わず|累計で|通算して", MONEY, reach=2),
    }
    assert share_right(contracts, fields) <= 0.6
