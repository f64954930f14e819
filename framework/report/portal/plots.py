"""Draws the portal's plots as inline SVG. It has no styles, which the page's CSP would refuse."""

import math
from collections.abc import Callable, Iterable, Sequence

from markupsafe import Markup, escape

from framework.load.level import Level
from framework.load.recorded import Sweep
from framework.report import figures
from framework.report.portal.jobs import Needs, at_capacity
from framework.report.terminal import inert
from framework.report.words import Words
from framework.results.judge import Judgement

Point = tuple[float, float]

_INK, _AXIS, _GRID = "#1d2733", "#8a94a0", "#dde2e8"
_COLOURS = ("#0b62a4", "#c2500a", "#0b7d5c", "#9c3f86", "#5b6470", "#8a6d00", "#4b3fb5")
_DASHES = ("none", "5.55,2.4", "9.6,2.4,1.5,2.4", "1.5,2.5", "9,2.25,1.5,2.25,1.5,2.25")
_MARKERS = (  # 12 wide: ● ■ ▲ ◆ ▼ ✚ ✖ ★
    "M-6 0A6 6 0 0 0 6 0A6 6 0 0 0-6 0z",
    "M-6-6H6V6H-6z",
    "M0-6L6 6H-6z",
    "M0-8.5L8.5 0 0 8.5-8.5 0z",
    "M0 6L6-6H-6z",
    "M-2-6H2V-2H6V2H2V6H-2V2H-6V-2H-2z",
    "M-3-6L0-3 3-6 6-3 3 0 6 3 3 6 0 3-3 6-6 3-3 0-6-3z",
    "M0-6L1.3-1.9H5.7L2.2.7 3.5 4.9 0 2.3-3.5 4.9-2.2.7-5.7-1.9H-1.3z",
)
_WIDTH = 300  # about a phone's width, so that text keeps its size there
_ROW = 38
_TOP, _BOTTOM, _RIGHT = 10, 160, 292  # of a sweep's grid
_NAME_COLUMNS = 34
_MOST_TICKS = 8

_MEASURES: dict[str, Callable[[Level], float | None]] = {
    "rate": lambda level: level.correct_per_hour,
    "latency": lambda level: level.latency_p95_s,
    "accuracy": lambda level: 100 * level.correct / level.answered if level.answered else None,
}


class Plotter:
    def __init__(self, models: Sequence[str], words: Words, needs: Needs) -> None:
        self._order = {name: at for at, name in enumerate(models)}
        self._words, self._needs = words, needs

    def key(self, model: str) -> Markup:
        """A model's line and marker, for a legend in the page's own text."""
        parts = [self._curve(model, [(0, 6), (30, 6)]), self._marker(model, (15, 6))]
        return _tag("svg", parts, viewBox="0 0 30 12", aria_hidden="true", class_="key")

    def intervals(self, judgements: Sequence[Judgement]) -> Markup:
        words, bottom, scale = self._words, 2 + len(judgements) * _ROW, (_WIDTH - 30) / 100

        def x(percent: float) -> float:
            return 12 + percent * scale

        parts = [_line([(x(0), bottom), (x(100), bottom)], _AXIS)]
        for tick in (0, 25, 50, 75, 100):
            parts.append(_line([(x(tick), bottom), (x(tick), bottom - 4.5)], _AXIS))
            parts.append(_text((x(tick), bottom + 15), f"{tick}%"))
        rows = [2 + (row + 0.72) * _ROW for row in range(len(judgements))]
        parts += [_line([(x(0), y), (x(100), y)], _GRID) for y in rows]
        target = 100 * self._needs.target
        ends = [(x(target), 2), (x(target), bottom)]
        parts.append(_rule(ends, "target", target, at=target, most=100, move=(scale, 0)))
        described = []
        for y, each in zip(rows, judgements, strict=True):
            interval, colour = figures.outwards(each.bounds), self._colour(each.name)
            low, high = x(100 * interval.low), x(100 * interval.high)
            score = f"{each.right:,}/{each.answered:,}"
            parts += [
                _line([(low, y), (high, y)], colour, 2.5, stroke_linecap="square"),
                *(_line([(end, y - 4.5), (end, y + 4.5)], colour, 1) for end in (low, high)),
                self._marker(each.name, (x(100 * each.right / each.answered), y), size=8),
                _text((x(0), y - 0.3 * _ROW), f"{_short_name(each.name)}  {score}", "start"),
            ]
            described.append(f"{inert(each.name)} {score} ({words.span(interval)})")
        return _plot(bottom + 22, words("plot.intervals"), words.listed(described), parts)

    def sweep(self, measure: str, sweeps: Sequence[Sweep]) -> Markup:
        value, words, limit = _MEASURES[measure], self._words, self._needs.max_latency_s
        series = [
            [(level.concurrency, y) for level in sweep.levels if (y := value(level)) is not None]
            for sweep in sweeps
        ]
        highest = max((y for points in series for _, y in points), default=0) or 1
        if measure == "latency" and limit < 3 * highest:
            highest = max(highest, limit)
        levels = sorted({level.concurrency for sweep in sweeps for level in sweep.levels})
        grid = _Grid(levels, 100 if measure == "accuracy" else highest)
        parts = grid.drawn(words("col.at_once"))
        if measure == "latency":
            ends, most = [(grid.left, _BOTTOM), (_RIGHT, _BOTTOM)], grid.ticks[-1]
            parts.append(_rule(ends, "latency", limit, at=0, most=most, move=(0, grid.scale)))
        described = []
        for sweep, points in zip(sweeps, series, strict=True):
            name, capacity = sweep.condition.setup.name, at_capacity(sweep, limit)[0].capacity
            places = {level: (grid.x(level), grid.y(y)) for level, y in points}
            parts.append(self._curve(name, places.values()))
            parts += [self._marker(name, place) for place in places.values()]
            # Every level has a ring, so that the script can show the one for another limit.
            parts += [self._ring(name, at, place, at == capacity) for at, place in places.items()]
            shown = figures.seconds if measure == "latency" else figures.number
            described.append(f"{inert(name)}: " + ", ".join(f"{x} → {shown(y)}" for x, y in points))
        return _plot(200, words(f"plot.{measure}"), "; ".join(described), parts)

    def _colour(self, model: str) -> str:
        return _COLOURS[self._order[model] % len(_COLOURS)]

    def _curve(self, model: str, points: Iterable[Point]) -> Markup:
        dashes = _DASHES[self._order[model] % len(_DASHES)]
        return _line(points, self._colour(model), 1.5, stroke_dasharray=dashes)

    def _marker(self, model: str, point: Point, size: float = 5.5) -> Markup:
        shape, colour = _MARKERS[self._order[model] % len(_MARKERS)], self._colour(model)
        place = f"translate({_pair(point)}) scale({size / 12:.3f})"
        outline = f"{12 / size:.2f}"  # 1 after scaling
        return _tag(
            "path", d=shape, transform=place, fill=colour, stroke=colour, stroke_width=outline
        )

    def _ring(self, model: str, level: int, point: Point, is_shown: bool) -> Markup:
        return _tag(
            "circle",
            r=7.5,
            transform=f"translate({_pair(point)})",
            fill="none",
            stroke=self._colour(model),
            stroke_width=1.5,
            data_ring=inert(model),
            data_level=level,
            visibility="visible" if is_shown else "hidden",
        )


class _Grid:
    """A sweep's axes: its levels on a log scale, and up to four round steps from 0."""

    def __init__(self, levels: list[int], highest: float) -> None:
        highest *= 1 - 1e-9  # so that a rounding error adds no step
        power = 10.0 ** math.floor(math.log10(highest / 4))
        step = next(each * power for each in (1, 2, 2.5, 5, 10) if 4 * each * power >= highest)
        self.ticks = [at * step for at in range(math.ceil(highest / step) + 1)]
        self._labels = [f"{y:,.0f}" if y >= 1000 else f"{y:g}" for y in self.ticks]
        self._levels = levels
        self.left = max(30, 8 + 7 * max(map(len, self._labels)))
        self.scale = (_TOP - _BOTTOM) / self.ticks[-1]

    def x(self, level: int) -> float:
        first, last = self._levels[0], self._levels[-1]
        share = (math.log2(level / first) + 0.3) / (math.log2(last / first) + 0.6)
        return self.left + share * (_RIGHT - self.left)

    def y(self, value: float) -> float:
        return _BOTTOM + value * self.scale

    def drawn(self, caption: str) -> list[Markup]:
        left, width, parts = self.left, _RIGHT - self.left, []
        for y, label in zip(map(self.y, self.ticks), self._labels, strict=True):
            parts.append(_line([(left, y), (_RIGHT, y)], _GRID))
            parts.append(_text((left - width / 60, y + 4), label, "end"))
        last = -math.inf
        for level in self._levels:
            if (x := self.x(level)) - last >= width / (_MOST_TICKS + 2):
                parts.append(_text((x, _BOTTOM + 19), str(level)))
                last = x
        return [*parts, _text((left + width / 2, _BOTTOM + 35), caption)]


def _rule(
    ends: Sequence[Point], need: str, value: float, at: float, most: float, move: Point
) -> Markup:
    """The dashed line for one of the reader's needs. It is drawn `at` a value, and then moved.

    The script moves it again, by `move` for each unit of the reader's own value.
    """
    dx, dy = move
    facts = {"rule": need, "at": at, "most": most, "dx": dx, "dy": dy}
    return _line(
        ends,
        _INK,
        1,
        stroke_dasharray="3.7,1.6",
        transform=f"translate({_pair(((value - at) * dx, (value - at) * dy))})",
        visibility="visible" if value <= most else "hidden",
        **{f"data_{name}": fact for name, fact in facts.items()},
    )


def _short_name(name: str) -> str:
    """Shorten a name to fit the plot. The middle is cut, as names often differ only at the end."""
    name = " ".join("".join(char for char in inert(name) if char not in "\ufffe\uffff").split())
    width = _NAME_COLUMNS if name.isascii() else _NAME_COLUMNS // 2
    return name if len(name) <= width else f"{name[: width // 2 - 1]}…{name[-width // 2 :]}"


def _plot(height: int, title: str, description: str, parts: list[Markup]) -> Markup:
    parts = [_tag("title", [title]), _tag("desc", [description]), *parts]
    return _tag("svg", parts, viewBox=f"0 0 {_WIDTH} {height}", role="img", class_="plot")


def _line(points: Iterable[Point], colour: str, width: float = 0.8, **more: object) -> Markup:
    more |= {"fill": "none", "stroke": colour, "stroke_width": width, "stroke_linejoin": "round"}
    return _tag("polyline", (), points=" ".join(map(_pair, points)), **more)


def _text(point: Point, text: str, anchor: str = "middle") -> Markup:
    x, y = (round(each, 2) for each in point)
    return _tag("text", [text], x=x, y=y, font_size=11, text_anchor=anchor, fill=_INK)


def _pair(point: Point) -> str:
    return ",".join(f"{round(each, 2):g}" for each in point)


def _tag(name: str, content: Iterable[str] = (), /, **attributes: object) -> Markup:
    """An element, with its text and values escaped. `_` in an attribute's name stands for `-`."""
    listed = "".join(
        f' {key.rstrip("_").replace("_", "-")}="{escape(value)}"'
        for key, value in attributes.items()
    )
    return Markup(f"<{name}{listed}>{''.join(map(escape, content))}</{name}>")
