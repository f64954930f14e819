"""Draws the portal's plots. One figure with a fixed layout is reused, as making one is slow."""

import io
import math
import re
import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

import matplotlib.style
from markupsafe import Markup
from matplotlib.axes import Axes
from matplotlib.backends.backend_svg import FigureCanvasSVG
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.ticker import MaxNLocator

from framework.load.level import Level
from framework.load.recorded import Sweep
from framework.report import figures
from framework.report.portal.jobs import Needs, at_capacity
from framework.report.terminal import inert
from framework.report.words import Words
from framework.results.judge import Judgement

_INK, _GRID = "#1d2733", "#dde2e8"
_COLOURS = ("#0b62a4", "#c2500a", "#0b7d5c", "#9c3f86", "#5b6470", "#8a6d00", "#4b3fb5")
_MARKERS = ("o", "s", "^", "D", "v", "P", "X", "*")
_DASHES = ("-", "--", "-.", ":", (0, (6, 1.5, 1, 1.5, 1, 1.5)))
_STYLE: dict[str, Any] = {
    "svg.fonttype": "none",
    "svg.hashsalt": "portal",
    "text.parse_math": False,
    "text.color": _INK,
    "font.size": 11,
}
_WIDTH_PT = 300  # about a phone's width, so that text keeps its size there
_ROW_PT = 38
_NAME_COLUMNS = 34
_MOST_TICKS = 8

_MEASURES: dict[str, Callable[[Level], float | None]] = {
    "rate": lambda level: level.correct_per_hour,
    "latency": lambda level: level.latency_p95_s,
    "accuracy": lambda level: 100 * level.correct / level.answered if level.answered else None,
}

_NO_METADATA = dict.fromkeys(("Creator", "Date", "Format", "Type"))
_LONG_DECIMALS = re.compile(r"(\.\d\d)\d+")
_GEOMETRY = ("d", "x", "y", "transform")
_KEPT_STYLES = ("fill", "stroke", "opacity", "text-anchor", "font-size")


@contextmanager
def plotting(models: Sequence[str], words: Words, needs: Needs) -> Iterator["Plotter"]:
    """Yield a plotter, under a style that a user's matplotlibrc cannot change."""
    with matplotlib.style.context(["default", _STYLE]):
        yield Plotter(models, words, needs)


class Plotter:
    def __init__(self, models: Sequence[str], words: Words, needs: Needs) -> None:
        self._order = {name: at for at, name in enumerate(models)}
        self._words, self._needs = words, needs
        self._figure = Figure(dpi=72, frameon=False)
        self._axes = self._figure.add_axes((0, 0, 1, 1))
        self._axes.set_axis_off()  # tick objects cost more than all the rest of a plot
        self._keys: dict[str, Markup] = {}

    def key(self, model: str) -> Markup:
        """A model's line and marker, for a legend in the page's own text."""
        if model not in self._keys:
            axes = self._reset(30, 12, (0, 0, 0, 0), (0, 2), (-1, 1))
            _line(axes, [0, 1, 2], [0, 0, 0], markevery=[1], **self._style(model))
            self._keys[model] = _inline_svg(_svg_tree(self._figure), f"key{self._order[model]}")
        return self._keys[model]

    def intervals(self, judgements: Sequence[Judgement]) -> Markup:
        rows, words = len(judgements), self._words
        axes = self._reset(_WIDTH_PT, rows * _ROW_PT + 24, (12, 22, 18, 2), (0, 100), (rows, 0))
        ticks = (0, 25, 50, 75, 100)
        _segments(axes, [((x, rows), (x, rows - 0.12)) for x in ticks], color="#8a94a0")
        _segments(axes, [((0, y + 0.72), (100, y + 0.72)) for y in range(rows)], color=_GRID)
        _line(axes, [0, 100], [rows, rows], color="#8a94a0", linewidth=0.8)
        for x in ticks:
            axes.text(x, rows + 15 / _ROW_PT, f"{x}%", ha="center")
        target = 100 * self._needs.target
        _line(axes, [target] * 2, [0, rows], color=_INK, linestyle="--", linewidth=1, gid="rule")
        described = []
        for row, each in enumerate(judgements):
            interval, style = figures.outwards(each.bounds), self._style(each.name)
            y, score = row + 0.72, f"{each.right:,}/{each.answered:,}"
            ends = [100 * interval.low, 100 * interval.high]
            _line(axes, ends, [y, y], color=style["color"], linewidth=2.5, marker="|", markersize=9)
            _line(axes, [100 * each.right / each.answered], [y], **style | {"markersize": 8})
            axes.text(0, row + 0.42, f"{_short_name(each.name)}  {score}")
            described.append(f"{inert(each.name)} {score} ({words.span(interval)})")
        root = _svg_tree(self._figure)
        _make_movable(root, "target", target, 100, (_WIDTH_PT - 30) / 100, 0)
        return _inline_svg(root, "intervals", words("plot.intervals"), words.listed(described))

    def sweep(self, measure: str, sweeps: Sequence[Sweep]) -> Markup:
        value, words, limit = _MEASURES[measure], self._words, self._needs.max_latency_s
        series = [
            [(level.concurrency, y) for level in sweep.levels if (y := value(level)) is not None]
            for sweep in sweeps
        ]
        highest = max((y for points in series for _, y in points), default=0) or 1
        if measure == "latency" and limit < 3 * highest:
            highest = max(highest, limit)
        locator = MaxNLocator(4, steps=[1, 2, 2.5, 5, 10])
        top = 100 if measure == "accuracy" else highest
        ticks = [float(y) for y in locator.tick_values(0, top)]
        levels = sorted({level.concurrency for sweep in sweeps for level in sweep.levels})
        axes = self._grid(levels, ticks)
        if measure == "latency":
            ends = axes.get_xlim()
            _line(axes, ends, [0, 0], color=_INK, linestyle="--", linewidth=1, gid="rule")
        described = []
        for at, (sweep, points) in enumerate(zip(sweeps, series, strict=True)):
            name = sweep.condition.setup.name
            xs, ys = [math.log2(x) for x, _ in points], [y for _, y in points]
            style = self._style(name)
            _line(axes, xs, ys, **style)
            ring = {"marker": "o", "markersize": 15, "fillstyle": "none", "linestyle": "none"}
            _line(axes, xs, ys, color=style["color"], markeredgewidth=1.5, gid=f"rings{at}", **ring)
            shown = figures.seconds if measure == "latency" else figures.number
            described.append(f"{inert(name)}: " + ", ".join(f"{x} → {shown(y)}" for x, y in points))
        root = _svg_tree(self._figure)
        for at, (sweep, points) in enumerate(zip(sweeps, series, strict=True)):
            capacity = at_capacity(sweep, limit)[0].capacity
            # Every level has a ring, so that the script can show the one for another limit.
            rings = root.findall(f".//*[@id='rings{at}']//use")
            for use, (x, _) in zip(rings, points, strict=True):
                use.attrib |= {"data-ring": inert(sweep.condition.setup.name), "data-level": str(x)}
                use.set("visibility", "visible" if x == capacity else "hidden")
        if measure == "latency":
            rule = _make_movable(root, "latency", 0, ticks[-1], 0, -150 / ticks[-1])
            rule.set("transform", f"translate(0 {-150 * limit / ticks[-1]:.2f})")
            rule.set("visibility", "visible" if limit <= ticks[-1] else "hidden")
        return _inline_svg(root, measure, words(f"plot.{measure}"), "; ".join(described))

    def _grid(self, levels: list[int], ticks: list[float]) -> Axes:
        labels = [f"{y:,.0f}" if y >= 1000 else f"{y:g}" for y in ticks]
        left, right = math.log2(levels[0]) - 0.3, math.log2(levels[-1]) + 0.3
        margins = (max(30, 8 + 7 * max(map(len, labels))), 40, 8, 10)
        axes = self._reset(_WIDTH_PT, 200, margins, (left, right), (0, ticks[-1]))
        _segments(axes, [((left, y), (right, y)) for y in ticks], color=_GRID)
        point = ticks[-1] / 150
        for y, label in zip(ticks, labels, strict=True):
            axes.text(left - (right - left) / 60, y - 4 * point, label, ha="right")
        last = -math.inf
        for level in levels:
            if (x := math.log2(level)) - last >= (right - left) / (_MOST_TICKS + 2):
                axes.text(x, -19 * point, str(level), ha="center")
                last = x
        axes.text((left + right) / 2, -35 * point, self._words("col.at_once"), ha="center")
        return axes

    def _reset(
        self,
        width: float,
        height: float,
        margins: tuple[float, float, float, float],
        xs: tuple[float, float],
        ys: tuple[float, float],
    ) -> Axes:
        """Clear and resize the figure. Sizes are points; margins are left, bottom, right, top."""
        axes, (left, bottom, right, top) = self._axes, margins
        for artist in [*axes.lines, *axes.texts]:
            artist.remove()
        self._figure.set_size_inches(width / 72, height / 72)
        inner = (1 - (left + right) / width, 1 - (bottom + top) / height)
        axes.set_position((left / width, bottom / height, *inner))
        axes.set_xlim(xs)
        axes.set_ylim(ys)
        return axes

    def _style(self, model: str) -> dict[str, Any]:
        at = self._order[model]
        return {
            "color": _COLOURS[at % len(_COLOURS)],
            "marker": _MARKERS[at % len(_MARKERS)],
            "linestyle": _DASHES[at % len(_DASHES)],
            "markersize": 5.5,
        }


def _line(axes: Axes, xs: Sequence[float], ys: Sequence[float], **style: Any) -> None:
    line = Line2D(xs, ys, **style)
    axes.add_artist(line)
    line.set_clip_on(False)


def _segments(axes: Axes, segments: Sequence[Sequence[tuple[float, float]]], color: str) -> None:
    """Draw many line segments as one artist."""
    points = [point for segment in segments for point in (*segment, (math.nan, math.nan))]
    _line(axes, [x for x, _ in points], [y for _, y in points], color=color, linewidth=0.8)


def _make_movable(
    root: Element, need: str, at: float, most: float, dx: float, dy: float
) -> Element:
    """Record on the dashed rule how far the script moves it per unit of the reader's setting."""
    [rule] = root.findall(".//*[@id='rule']")
    facts = {"rule": need, "at": at, "most": most, "dx": dx, "dy": dy}
    rule.attrib |= {f"data-{name}": str(value) for name, value in facts.items()}
    return rule


def _short_name(name: str) -> str:
    """Shorten a name to fit the plot. The middle is cut, as names often differ only at the end."""
    name = " ".join("".join(char for char in inert(name) if char not in "\ufffe\uffff").split())
    width = _NAME_COLUMNS if name.isascii() else _NAME_COLUMNS // 2
    return name if len(name) <= width else f"{name[: width // 2 - 1]}…{name[-width // 2 :]}"


def _svg_tree(figure: Figure) -> Element:
    """The figure as an SVG tree. An artist with a `gid` has that as its `id`."""
    text = io.StringIO()
    with warnings.catch_warnings():
        # The browser draws the text, so a glyph that matplotlib's font lacks does no harm.
        warnings.filterwarnings("ignore", "Glyph .* missing|Matplotlib currently does not support")
        FigureCanvasSVG(figure).print_svg(text, metadata=_NO_METADATA)  # type: ignore[no-untyped-call]
    root = ElementTree.fromstring(text.getvalue())
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
    return root


def _inline_svg(root: Element, prefix: str, title: str = "", description: str = "") -> Markup:
    """The SVG as markup that is valid under the page's strict CSP.

    Without a title it is decoration. `prefix` keeps its ids apart from those of other plots.
    """
    for parent in list(root.iter()):
        parent[:] = [child for child in parent if child.tag not in ("style", "metadata")]
    markers = {path.get("id") for defs in root.iter("defs") for path in defs}
    numbers = {name: f"{prefix}-{at}" for at, name in enumerate(sorted(filter(None, markers)))}
    for element in root.iter():
        _clean_element(element, numbers)
    root.attrib = {"viewBox": root.attrib["viewBox"], "stroke-linejoin": "round"}
    if not title:
        root.attrib |= {"aria-hidden": "true", "class": "key"}
    else:
        root.attrib |= {"role": "img", "class": "plot"}
        for tag, text in (("desc", description), ("title", title)):
            root.insert(0, label := Element(tag))
            label.text = text
    return Markup(ElementTree.tostring(root, encoding="unicode"))


def _clean_element(element: Element, ids: dict[str, str]) -> None:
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
