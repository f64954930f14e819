"""What every drawn value offers: one canonical form and the forms that offices write."""

from collections.abc import Mapping
from functools import total_ordering

from generators._lib.stream import Stream


class Value:
    """A drawn fact. `str()` and answers give its canonical form."""

    __slots__ = ()

    def canonical(self) -> str | int:
        """The form that enters an answer."""
        raise NotImplementedError

    def forms(self) -> Mapping[str, str]:
        """Every exact way to write this value, by style name."""
        return {"canonical": str(self)}

    def written(self, stream: Stream, style: str | None = None) -> str:
        """The named style, or one that an office might use."""
        forms = self.forms()
        if style is None:
            return stream.pick(tuple(forms.values()))
        if style not in forms:
            raise ValueError(f"{self} has no style {style!r}; it has {', '.join(forms)}")
        return forms[style]

    def __str__(self) -> str:
        return str(self.canonical())


@total_ordering
class Named(Value):
    """A value that is canonically text. It equals that text, and any value that prints the same."""

    __slots__ = ()

    def __eq__(self, other: object) -> bool:
        return str(self) == str(other) if isinstance(other, Named | str) else NotImplemented

    def __lt__(self, other: object) -> bool:
        return str(self) < str(other) if isinstance(other, Named | str) else NotImplemented

    def __hash__(self) -> int:
        return hash(str(self))
