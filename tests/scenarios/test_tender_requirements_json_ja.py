import re

import pytest

from tests.scenarios.articles import normal
from tests.scenarios.items import items
from tests.scenarios.nearest_field import DATE, Field, hits, share_right

DATES = ("question_deadline", "bid_deadline", "opening_date")
NOT_DUE = re.compile("落札者|できる|任意|足り|求めない|不要|△|- \\| [○-] \\|$")


@pytest.fixture(scope="module")
def tenders():
    return items("tender-requirements-json-ja", 72)


def section(item, heading):
    pattern = rf"^(?:第?\d+ |【\d+】){heading}\n(.+)"
    return re.search(pattern, normal(item.document), re.MULTILINE)[1]


def papers(item):
    """What the document says of each paper in the prompt's list, by id."""
    text = normal(item.document).replace("\n  ", "").replace("－", "-")
    said = {}
    for paper_id, name in re.findall(r"^(D\d\d) (.+)$", item.messages[0]["content"], re.MULTILINE):
        lines = [line for line in text.splitlines() if name in line]
        assert len(lines) <= 1
        if lines:
            said[paper_id] = lines[0]
    return said


def test_the_papers_due_follow_from_the_document(tenders):
    for item in tenders:
        said = papers(item)
        due = [
            paper_id
            for paper_id, line in said.items()
            if not NOT_DUE.search(line) and "要しない" not in line
        ]
        assert due == item.answer["documents"]
        assert item.tags["papers_not_due"] == (len(due) < len(said))


def test_the_bonds_follow_from_the_document(tenders):
    for item in tenders:
        bid, contract = (
            not re.search("は、免除する|要しない|求めない", section(item, heading))
            for heading in ("入札保証金", "契約保証金")
        )
        assert item.answer["bond_required"] == bid
        assert item.tags["only_bid_bond_waived"] == (contract and not bid)


def test_a_corrected_date_stands_only_in_the_correction(tenders):
    for item in tenders:
        rest = re.sub(r"訂正公告\n(?:.+\n?)+", "", item.document)
        printed = hits(rest, Field("", DATE))
        moved = [key for key in DATES if item.answer[key] not in printed]
        assert len(moved) == item.tags["corrected_date"]
        assert all(item.answer[key] in hits(item.document, Field("", DATE)) for key in moved)
        assert item.answer[DATES[0]] < item.answer[DATES[1]] < item.answer[DATES[2]]


def test_cross_references_point_at_the_right_sections(tenders):
    for item in tenders:
        number = re.search(r"(\d+)[項】]?に定める期限を過ぎて", item.document)[1]
        assert re.search(rf"^[第【]?{number}[　】]入札書の提出$", item.document, re.MULTILINE)


def test_the_nearest_field_name_is_not_enough(tenders):
    fields = {
        "question_deadline": Field("質問.*から|疑義がある者|確認したい事項", DATE),
        "bid_deadline": Field("入札[書期].*から|入札書は|受領期限|掲載後", DATE),
        "opening_date": Field("開札", DATE),
    }
    assert share_right(tenders, fields) <= 0.6
