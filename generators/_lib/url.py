"""Web addresses under the names that RFC 2606 reserves."""

from dataclasses import dataclass

from generators._lib.company import Company
from generators._lib.company import company as draw_company
from generators._lib.stream import Stream
from generators._lib.value import Named

_PATHS = ("", "/", "/", "/", "/company/", "/contact/", "/products/", "/support/", "/ja/")


@dataclass(frozen=True, slots=True, eq=False)
class Url(Named):
    """A web address; prints in full, from https://.

    Attributes: host, path.
    """

    host: str
    path: str

    def canonical(self) -> str:
        return f"https://{self.host}{self.path}"


def url(stream: Stream, company: Company | None = None) -> Url:
    """A page of a company's site, on the same domain as its mail."""
    if not isinstance(company, Company | None):
        raise ValueError(f"company must come from company(), got {company!r}")
    domain = (company or draw_company(stream)).domain
    return Url(stream.pick(("www.", "www.", "")) + domain, stream.pick(_PATHS))
