from types import SimpleNamespace

import pytest

from tests.scenarios.nearest_field import COMPANY, DATE, MONEY, PHONE, Field, hits, share_right


@pytest.mark.parametrize(
    ("document", "field", "values"),
    [
        ("発行 令和7年4月1日 期限 5/30", Field("発行|期限", DATE), ["2025-04-01", "2025-05-30"]),
        ("小計 900 合計(10%込) ¥1,200-", Field("合計", MONEY), [1200]),
        ("予算1.2万円、予算3万5,000円", Field("予算", MONEY), [12000, 35000]),
        (
            "㈱青葉商事 御中\n若葉工業(有)",
            Field("", COMPANY),
            ["株式会社青葉商事", "若葉工業有限会社"],
        ),
        ("ＴＥＬ 03(0123)4567", Field("TEL", PHONE), ["03-0123-4567"]),
        ("合計は別紙のとおりです。 500円", Field("合計", MONEY, reach=5), []),
    ],
)
def test_reads_the_value_after_each_name(document, field, values):
    assert hits(document, field) == values


def test_keeps_the_better_of_first_and_last_hit():
    cases = [
        SimpleNamespace(document="合計 100円 合計 200円", answer={"total": total})
        for total in (100, 200, 200)
    ] + [SimpleNamespace(document="金額は未定", answer={"total": None})]
    assert share_right(cases, {"total": Field("合計", MONEY)}) == 0.75
