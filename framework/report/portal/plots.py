"""The plots. Figures are reused and have fixed layouts, because making one is what takes time."""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any
from xml.etree.ElementTree import Element

import matplotlib.style
from markupsafe import Markup
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.ticker import MaxNLocator

from framework.analysis.levels import Level
from framework.analysis.sweeps import Sweep
from framework.report import figures
from framework.report.portal import svg
from framework.report.portal.outlook import Needs, at_capacity
from framework.report.portal.results import Result
from framework.report.portal.words import Words
from framework.report.terminal import inert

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


@contextmanager
def plotting(models: Sequence[str], words: Words, needs: Needs) -> Iterator["Plotter"]:
    """A user's matplotlibrc has no say inside."""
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
            axes = self._blank(30, 12, (0, 0, 0, 0), (0, 2), (-1, 1))
            _line(axes, [0, 1, 2], [0, 0, 0], markevery=[1], **self._look(model))
            self._keys[model] = svg.inline(svg.drawn(self._figure), f"key{self._order[model]}")
        return self._keys[model]

    def intervals(self, results: Sequence[Result]) -> Markup:
        rows, words = len(results), self._words
        axes = self._blank(_WIDTH_PT, rows * _ROW_PT + 24, (12, 22, 18, 2), (0, 100), (rows, 0))
        ticks = (0, 25, 50, 75, 100)
        _segments(axes, [((x, rows), (x, rows - 0.12)) for x in ticks], color="#8a94a0")
        _segments(axes, [((0, y + 0.72), (100, y + 0.72)) for y in range(rows)], color=_GRID)
        _line(axes, [0, 100], [rows, rows], color="#8a94a0", linewidth=0.8)
        for x in ticks:
            axes.text(x, rows + 15 / _ROW_PT, f"{x}%", ha="center")
        target = 100 * self._needs.target
        _line(axes, [target] * 2, [0, rows], color=_INK, linestyle="--", linewidth=1, gid="rule")
        told = []
        for row, result in enumerate(results):
            counts, interval, look = result.counts, result.interval, self._look(result.name)
            y, score = row + 0.72, f"{counts.correct:,}/{counts.sent:,}"
            ends = [100 * interval.low, 100 * interval.high]
            _line(axes, ends, [y, y], color=look["color"], linewidth=2.5, marker="|", markersize=9)
            _line(axes, [100 * counts.correct / counts.sent], [y], **look | {"markersize": 8})
            axes.text(0, row + 0.42, f"{_fitted(result.name)}  {score}")
            told.append(f"{inert(result.name)} {score} ({words.span(interval)})")
        root = svg.drawn(self._figure)
        _movable(root, "target", target, 100, (_WIDTH_PT - 30) / 100, 0)
        return svg.inline(root, "intervals", words("plot.intervals"), words.listed(told))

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
        ticks = [
            float(y) for y in locator.tick_values(0, 100 if measure == "accuracy" else highest)
        ]
        levels = sorted({level.concurrency for sweep in sweeps for level in sweep.levels})
        axes = self._grid(levels, ticks)
        if measure == "latency":
            ends = axes.get_xlim()
            _line(axes, ends, [0, 0], color=_INK, linestyle="--", linewidth=1, gid="rule")
        told = []
        for at, (sweep, points) in enumerate(zip(sweeps, series, strict=True)):
            name = sweep.condition.model.name
            xs, ys = [math.log2(x) for x, _ in points], [y for _, y in points]
            look = self._look(name)
            _line(axes, xs, ys, **look)
            ring = {"marker": "o", "markersize": 15, "fillstyle": "none", "linestyle": "none"}
            _line(axes, xs, ys, color=look["color"], markeredgewidth=1.5, gid=f"rings{at}", **ring)
            shown = figures.seconds if measure == "latency" else figures.number
            told.append(f"{inert(name)}: " + ", ".join(f"{x} → {shown(y)}" for x, y in points))
        root = svg.drawn(self._figure)
        for at, (sweep, points) in enumerate(zip(sweeps, series, strict=True)):
            capacity = at_capacity(sweep, limit)[0].capacity
            # Every level has a ring, so that the script can show the one for another limit.
            for use, (x, _) in zip(
                root.findall(f".//*[@id='rings{at}']//use"), points, strict=True
            ):
                use.attrib |= {"data-ring": inert(sweep.condition.model.name), "data-level": str(x)}
                use.set("visibility", "visible" if x == capacity else "hidden")
        if measure == "latency":
            rule = _movable(root, "latency", 0, ticks[-1], 0, -150 / ticks[-1])
            rule.set("transform", f"translate(0 {-150 * limit / ticks[-1]:.2f})")
            rule.set("visibility", "visible" if limit <= ticks[-1] else "hidden")
        return svg.inline(root, measure, words(f"plot.{measure}"), "; ".join(told))

    def _grid(self, levels: list[int], ticks: list[float]) -> Axes:
        labels = [f"{y:,.0f}" if y >= 1000 else f"{y:g}" for y in ticks]
        left, right = math.log2(levels[0]) - 0.3, math.log2(levels[-1]) + 0.3
        margins = (max(30, 8 + 7 * max(map(len, labels))), 40, 8, 10)
        axes = self._blank(_WIDTH_PT, 200, margins, (left, right), (0, ticks[-1]))
        _segments(axes, [((left, y), (right, y)) for y in ticks], color=_GRID)
        point = ticks[-1] / 150
        for y, label in zip(ticks, labels, strict=True):
            axes.text(left - (right - left) / 60, y - 4 * point, label, ha="right")
        last = -math.inf
        for level in levels:
            if (x := math.log2(level)) - last >= (right - left) / (_MOST_TICKS + 2):
                axes.text(last := x, -19 * point, str(level), ha="center")
        axes.text((left + right) / 2, -35 * point, self._words("col.at_once"), ha="center")
        return axes

    def _blank(
        self,
        width: float,
        height: float,
        margins: tuple[float, float, float, float],
        xs: tuple[float, float],
        ys: tuple[float, float],
    ) -> Axes:
        """Sizes are in points; the margins are left, bottom, right and top."""
        axes, (left, bottom, right, top) = self._axes, margins
        for artist in [*axes.lines, *axes.texts]:
            artist.remove()
        self._figure.set_size_inches(width / 72, height / 72)
        inner = (1 - (left + right) / width, 1 - (bottom + top) / height)
        axes.set_position((left / width, bottom / height, *inner))
        axes.set_xlim(xs)
        axes.set_ylim(ys)
        return axes

    def _look(self, model: str) -> dict[str, Any]:
        at = self._order[model]
        return {
            "color": _COLOURS[at % len(_COLOURS)],
            "marker": _MARKERS[at % len(_MARKERS)],
            "linestyle": _DASHES[at % len(_DASHES)],
            "markersize": 5.5,
        }


def _line(axes: Axes, xs: Sequence[float], ys: Sequence[float], **look: Any) -> None:
    line = Line2D(xs, ys, **look)
    axes.add_artist(line)
    line.set_clip_on(False)


def _segments(axes: Axes, segments: Sequence[Sequence[tuple[float, float]]], color: str) -> None:
    """Many strokes as one artist."""
    points = [point for segment in segments for point in (*segment, (math.nan, math.nan))]
    _line(axes, [x for x, _ in points], [y for _, y in points], color=color, linewidth=0.8)


def _movable(root: Element, need: str, at: float, most: float, dx: float, dy: float) -> Element:
    """Tells the script how far the dashed rule moves for one unit of the reader's setting."""
    [rule] = root.findall(".//*[@id='rule']")
    facts = {"rule": need, "at": at, "most": most, "dx": dx, "dy": dy}
    rule.attrib |= {f"data-{name}": str(value) for name, value in facts.items()}
    return rule


def _fitted(name: str) -> str:
    """Names often differ only at the end, so the middle goes."""
    name = " ".join("".join(char for char in inert(name) if char not in "\ufffe\uffff").split())
    room = _NAME_COLUMNS if name.isascii() else _NAME_COLUMNS // 2
    return name if len(name) <= room else f"{name[: room // 2 - 1]}…{name[-room // 2 :]}"
