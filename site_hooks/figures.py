"""The charts on the reading pages."""

from collections.abc import Iterable

from markupsafe import Markup

from elo_core.model import curve
from elo_core.model.pairing import Pairing
from elo_core.present import html
from elo_core.present.blocks import Block, Chart, Section, Series, Table
from elo_core.present.i18n import _, number
from elo_core.present.markup import tag
from elo_core.systems.fide.rules.tables import expected_hundredths
from elo_core.systems.glicko2 import rules as glicko2


def _curve_and_table() -> list[Block]:
    gaps = range(-800, 801, 8)
    series = [
        Series(_("Logistic curve"), [(gap, 100 * curve.expected_score(gap)) for gap in gaps]),
        Series(_("FIDE's table"), [(gap, expected_hundredths(gap)) for gap in gaps]),
    ]
    title = _("Expected score (%) by rating difference")
    return _with_table(Chart(title, _("Your rating minus the opponent's"), series), range(-800, 801, 200))


def _settling() -> list[Block]:
    rd, volatility, points = float(glicko2.DEVIATION), glicko2.VOLATILITY, []
    for game in range(1, 61):
        result = glicko2.rate_period(1500, [Pairing(1500, game % 2)], [60], rd=rd, volatility=volatility)
        rd, volatility = result.rd, result.volatility
        points.append((game, abs(result.change)))
    elo = curve.rating_change(20, 1, curve.expected_score(0))
    series = [
        Series("Glicko-2", points),
        Series(_("Elo with K 20"), [(game, elo) for game, _change in points]),
    ]
    chart = Chart(_("Points at stake against an equal"), _("Games played"), series)
    return _with_table(chart, (1, 2, 5, 10, 20, 60))


def _with_table(chart: Chart, places: Iterable[int]) -> list[Block]:
    rows = [[number(x), *(number(dict(line.points)[x], ".0f") for line in chart.series)] for x in places]
    table = Table(chart.title, [chart.x_label, *(line.name for line in chart.series)], rows)
    return [chart, Section(chart.title, _("As a table"), [table], folded=True)]


_FIGURES = {"curve-and-table": _curve_and_table, "settling": _settling}


def render(name: str) -> Markup:
    return tag("div", *map(html.draw, _FIGURES[name]()))
