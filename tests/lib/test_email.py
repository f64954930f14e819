import re

import pytest

from generators._lib.company import company
from generators._lib.email import email
from generators._lib.person import person
from generators._lib.stream import Stream


def test_only_reserved_domains():
    stream = Stream("a")
    for _ in range(300):
        for drawn in (email(stream), email(stream, company=company(stream))):
            assert re.fullmatch(r"[a-z0-9._-]+@([a-z-]+\.)*example(\.(com|net|org))?", str(drawn))


def test_follows_the_person_and_the_company():
    stream = Stream("b")
    firm = company(stream, stem="霞沢", trade="商事")
    assert "sato" in email(stream, person(stream, family="佐藤"), firm).box
    assert str(email(stream, company=firm, box="info")).startswith("info@kasumisawa-shoji.example")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"person": "佐藤"}, "must come from person"),
        ({"company": "霞沢商事"}, "must come from company"),
        ({"box": "a@b"}, "before the @"),
        ({"box": "info", "person": person(Stream("c"))}, "not both"),
    ],
)
def test_bad_arguments(arguments, message):
    with pytest.raises(ValueError, match=message):
        email(Stream("d"), **arguments)
