"""The charts on the reading pages."""

from __future__ import annotations

from markupsafe import Markup

from elo_core.present import html
from elo_core.present.blocks import Chart, Series
from elo_core.present.i18n import _
from elo_core.rules import curve
from elo_core.rules.fide.tables import expected_hundredths


def _curve_and_table() -> Chart:
    gaps = range(-800, 801, 8)
    series = [
        Series(_("Logistic curve"), [(gap, 100 * curve.expected_score(gap)) for gap in gaps]),
        Series(_("FIDE's table"), [(gap, expected_hundredths(gap)) for gap in gaps]),
    ]
    return Chart(_("Expected score (%) by rating difference"), _("Your rating minus the opponent's"), series)


_FIGURES = {"curve-and-table": _curve_and_table}


def render(name: str) -> Markup:
    return html.draw(_FIGURES[name]())
