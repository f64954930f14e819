"""A matplotlib figure as markup that can stand many times in one page, under a strict CSP."""

import io
import re
import warnings
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from markupsafe import Markup
from matplotlib.backends.backend_svg import FigureCanvasSVG
from matplotlib.figure import Figure

_NO_METADATA = dict.fromkeys(("Creator", "Date", "Format", "Type"))
_LONG_DECIMALS = re.compile(r"(\.\d\d)\d+")
_GEOMETRY = ("d", "x", "y", "transform")
_KEPT_STYLES = ("fill", "stroke", "opacity", "text-anchor", "font-size")


def drawn(figure: Figure) -> Element:
    """Elements given a `gid` can be found by `id` in the result."""
    text = io.StringIO()
    with warnings.catch_warnings():
        # The browser draws the text, so a glyph that matplotlib's font lacks does no harm.
        warnings.filterwarnings("ignore", "Glyph .* missing|Matplotlib currently does not support")
        FigureCanvasSVG(figure).print_svg(text, metadata=_NO_METADATA)  # type: ignore[no-untyped-call]
    root = ElementTree.fromstring(text.getvalue())
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
    return root


def inline(root: Element, prefix: str, title: str = "", description: str = "") -> Markup:
    """Without a title it is decoration. `prefix` keeps its ids apart from other plots'."""
    for parent in list(root.iter()):
        parent[:] = [child for child in parent if child.tag not in ("style", "metadata")]
    markers = {path.get("id") for defs in root.iter("defs") for path in defs}
    numbers = {name: f"{prefix}-{at}" for at, name in enumerate(sorted(filter(None, markers)))}
    for element in root.iter():
        _tidy(element, numbers)
    root.attrib = {"viewBox": root.attrib["viewBox"], "stroke-linejoin": "round"}
    if not title:
        root.attrib |= {"aria-hidden": "true", "class": "key"}
    else:
        root.attrib |= {"role": "img", "class": "plot"}
        for tag, text in (("desc", description), ("title", title)):
            root.insert(0, label := Element(tag))
            label.text = text
    return Markup(ElementTree.tostring(root, encoding="unicode"))


def _tidy(element: Element, ids: dict[str, str]) -> None:
    attributes = element.attrib
    element.tail = None
    if element.tag != "text":
        element.text = None
    if (name := attributes.pop("id", None)) in ids:
        attributes["id"] = ids[name]
    if link := attributes.pop("{http://www.w3.org/1999/xlink}href", None):
        attributes["href"] = f"#{ids[link[1:]]}"
    for rule in attributes.pop("style", "").split(";"):
        key, _, value = (part.strip() for part in rule.partition(":"))
        if key.startswith(_KEPT_STYLES):
            attributes[key] = value
    if attributes.get("transform", "").startswith("rotate(-0 "):
        del attributes["transform"]
    for key in _GEOMETRY:
        if key in attributes:
            attributes[key] = " ".join(_LONG_DECIMALS.sub(r"\1", attributes[key]).split())
