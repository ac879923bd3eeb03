"""A line chart as inline SVG, which prints, scales and needs no script."""

import math
from collections.abc import Sequence
from datetime import date

from markupsafe import Markup

from elo_core.present.blocks import Chart
from elo_core.present.i18n import number
from elo_core.present.markup import tag

WIDTH, HEIGHT = 380, 240
LEFT, RIGHT, TOP, BOTTOM = 40, 346, 10, 202
MOST_POINTS = 400
# Lines differ in pattern as well as colour.
DASHES = (None, "6 4", "1 4", "10 4 1 4", "3 3", "14 4")


def _round_ticks(values: Sequence[float]) -> list[int]:
    """About five round numbers that span the values."""
    low, high = min(values), max(values)
    rough = max((high - low) / 5, 1)
    magnitude = 10 ** math.floor(math.log10(rough))
    step = next(n * magnitude for n in (1, 2, 4, 5, 10) if n * magnitude >= rough)
    first = math.floor(low / step)
    return [n * step for n in range(first, max(math.ceil(high / step), first + 1) + 1)]


def _date_ticks(days: Sequence[float]) -> list[int]:
    first, last = int(min(days)), math.ceil(max(*days, min(days) + 2))
    return [first, (first + last) // 2, last]


class _Ruler:
    """Maps values to positions."""

    def __init__(self, ticks: list[int], start: float, end: float) -> None:
        self.ticks = ticks
        self._start, self._scale = start, (end - start) / (ticks[-1] - ticks[0])

    def __call__(self, value: float) -> float:
        return float(round(self._start + (value - self.ticks[0]) * self._scale, 1))


def draw(chart: Chart) -> Markup:
    points = [point for series in chart.series for point in series.points]
    x = _Ruler((_date_ticks if chart.dated else _round_ticks)([point[0] for point in points]), LEFT, RIGHT)
    y = _Ruler(_round_ticks([point[1] for point in points]), BOTTOM, TOP)
    parts = [tag("text", chart.x_label, x=(LEFT + RIGHT) / 2, y=HEIGHT - 4, text_anchor="middle")]
    for tick in y.ticks:
        parts.append(tag("line", x1=LEFT, x2=RIGHT, y1=y(tick), y2=y(tick)))
        parts.append(tag("text", number(tick), x=LEFT - 6, y=y(tick) + 4, text_anchor="end"))
    for tick in x.ticks:
        label = date.fromordinal(tick).isoformat() if chart.dated else number(tick)
        parts.append(tag("text", label, x=x(tick), y=BOTTOM + 16, text_anchor="middle"))
    legend = []
    for index, series in enumerate(chart.series):
        shown = [*series.points[:: len(series.points) // MOST_POINTS + 1], series.points[-1]]
        parts.append(_line(index, " ".join(f"{x(a)},{y(b)}" for a, b in shown)))
        key = tag("svg", _line(index, "1,4 23,4"), viewBox="0 0 24 8", aria_hidden="true")
        legend.append(tag("span", key, series.name))
    return tag(
        "figure",
        tag("figcaption", chart.title),
        tag("svg", *parts, viewBox=f"0 0 {WIDTH} {HEIGHT}", role="img", aria_label=chart.title),
        tag("div", *legend, class_="elo-legend") if len(legend) > 1 else "",
        class_="elo-chart",
    )


def _line(index: int, points: str) -> Markup:
    style = index % len(DASHES)
    colour = f"color:var(--elo-series-{style})"
    return tag("polyline", points=points, style=colour, stroke_dasharray=DASHES[(style + index // 6) % 6])
