import re

import pytest

from generators._lib.company import company
from generators._lib.email import email
from generators._lib.stream import Stream
from generators._lib.url import url


def test_only_reserved_hosts():
    stream = Stream("a")
    pattern = r"https://([a-z-]+\.)+example(\.(com|net|org))?(/[a-z/]*)?"
    assert all(re.fullmatch(pattern, str(url(stream))) for _ in range(300))


def test_shares_the_domain_of_the_companys_mail():
    stream = Stream("b")
    firm = company(stream)
    assert url(stream, firm).host.removeprefix("www.") == email(stream, company=firm).domain
    with pytest.raises(ValueError, match="must come from company"):
        url(stream, "霞沢商事")
