"""Mail addresses under the names that RFC 2606 reserves."""

import re
from dataclasses import dataclass

from generators._lib.company import Company
from generators._lib.person import Person
from generators._lib.person import person as draw_person
from generators._lib.stream import Stream
from generators._lib.value import Named

_PERSONAL_DOMAINS = (
    *("example.com", "example.net", "example.org", "mail.example.com", "home.example.net"),
    *("mobile.example.net", "webmail.example", "postbox.example"),
)
_PATTERNS = (
    *("{family}", "{given}.{family}", "{family}.{given}", "{given}_{family}"),
    *("{initial}.{family}", "{initial}-{family}", "{initial}{family}"),
)
_BOX = re.compile(r"[A-Za-z0-9]+([._+-][A-Za-z0-9]+)*")


@dataclass(frozen=True, slots=True, eq=False)
class Email(Named):
    """A mail address; prints as box@domain.

    Attributes: box, domain.
    """

    box: str
    domain: str

    def canonical(self) -> str:
        return f"{self.box}@{self.domain}"


def email(
    stream: Stream,
    person: Person | None = None,
    company: Company | None = None,
    box: str | None = None,
) -> Email:
    """A person's mail address, at a company or else private; box='info' is a shared mailbox."""
    if not isinstance(person, Person | None):
        raise ValueError(f"person must come from person(), got {person!r}")
    if not isinstance(company, Company | None):
        raise ValueError(f"company must come from company(), got {company!r}")
    if box is None:
        owner = person or draw_person(stream)
        box = stream.pick(_PATTERNS).format(
            family=owner.family_romaji, given=owner.given_romaji, initial=owner.given_romaji[0]
        )
        if company is None:
            box += stream.digits(stream.integer(2, 4))
    elif person is not None:
        raise ValueError("a mailbox is named after a person or by box, not both")
    elif not (isinstance(box, str) and _BOX.fullmatch(box)):
        raise ValueError(f"box is the ASCII name before the @, such as 'info'; got {box!r}")
    return Email(box, stream.pick(_PERSONAL_DOMAINS) if company is None else company.domain)
