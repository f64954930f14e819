"""Telephone numbers of the right length, kept out of assigned ranges where that is possible."""

from collections.abc import Mapping
from dataclasses import dataclass

from generators._lib import numerals
from generators._lib.stream import Stream
from generators._lib.value import Named

# The first groups of each kind, and its count of digits. Mobiles keep to 090: 080-0 is the
# toll-free 0800, and any other 080 number may be somebody's.
_KINDS = {
    "landline": (
        ("03", "03", "03", "06", "06", "011", "022", "043", "045", "048", "052", "075", "092"),
        10,
    ),
    "mobile": (("090",), 11),
    "ip": (("050",), 11),
    "tollfree": (("0120",), 10),
}
_STYLES = ("canonical", "canonical", "canonical", "paren", "wide")


@dataclass(frozen=True, slots=True, eq=False)
class Phone(Named):
    """A telephone number; prints in half-width digits with hyphens.

    Attributes: kind, area, exchange, line (the three groups).
    Styles: canonical, paren, wide; only when named: plain (digits alone), international (+81).
    """

    kind: str
    area: str
    exchange: str
    line: str

    def canonical(self) -> str:
        return f"{self.area}-{self.exchange}-{self.line}"

    def forms(self) -> Mapping[str, str]:
        return {
            "canonical": self.canonical(),
            "paren": f"{self.area}({self.exchange}){self.line}",
            "wide": numerals.wide(self.canonical()),
            "plain": self.area + self.exchange + self.line,
            "international": f"+81-{self.canonical()[1:]}",
        }

    def written(self, stream: Stream, style: str | None = None) -> str:
        return Named.written(self, stream, stream.pick(_STYLES) if style is None else style)


def phone(stream: Stream, kind: str | None = None) -> Phone:
    """A telephone number; kind is landline, mobile, ip or tollfree (default: the first two)."""
    if kind is None:
        kind = stream.pick(("landline", "mobile"))
    elif kind not in _KINDS:
        raise ValueError(f"no kind of phone {kind!r}; use {', '.join(_KINDS)}")
    areas, length = _KINDS[kind]
    area = stream.pick(areas)
    line = stream.digits(3 if kind == "tollfree" else 4)
    # No subscriber's exchange starts with 0. Toll-free numbers have no such gap.
    return Phone(kind, area, "0" + stream.digits(length - len(area) - len(line) - 1), line)
