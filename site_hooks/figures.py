"""The charts on the reading pages."""

from __future__ import annotations

from markupsafe import Markup

from elo_core.present import html
from elo_core.present.blocks import Chart, Series
from elo_core.present.i18n import _
from elo_core.rules import classic, curve, glicko2
from elo_core.rules.fide.tables import expected_hundredths
from elo_core.rules.pairing import Pairing


def _curve_and_table() -> Chart:
    gaps = range(-800, 801, 8)
    series = [
        Series(_("Logistic curve"), [(gap, 100 * curve.expected_score(gap)) for gap in gaps]),
        Series(_("FIDE's table"), [(gap, expected_hundredths(gap)) for gap in gaps]),
    ]
    return Chart(_("Expected score (%) by rating difference"), _("Your rating minus the opponent's"), series)


def _settling() -> Chart:
    rd, volatility, points = float(glicko2.DEVIATION), glicko2.VOLATILITY, []
    for game in range(1, 61):
        result = glicko2.rate_period(1500, [Pairing(1500, game % 2)], [60], rd=rd, volatility=volatility)
        rd, volatility = result.rd, result.volatility
        points.append((game, abs(result.change)))
    elo = classic.rating_change(20, 1, curve.expected_score(0))
    series = [Series("Glicko-2", points), Series(_("Elo with K 20"), [(1, elo), (60, elo)])]
    return Chart(_("Points at stake against an equal"), _("Games played"), series)


_FIGURES = {"curve-and-table": _curve_and_table, "settling": _settling}


def render(name: str) -> Markup:
    return html.draw(_FIGURES[name]())
