"""The reference tables, worked out from the rules each time they are asked for."""

from collections.abc import Callable

from elo_core.model import curve
from elo_core.model.pairing import DRAW, LOSS, WIN
from elo_core.present.i18n import _
from elo_core.present.reference import Column, Reference
from elo_core.present.working import result_name
from elo_core.systems.fide.rules import k_factor, rating, tables
from elo_core.systems.fide.rules.editions import latest_edition

GAPS = (0, 25, 50, 75, 100, 150, 200, 250, 300, 350, 400, 500, 600, 800)


def _difference() -> Reference:
    columns = [
        Column("difference", _("Difference")),
        Column("curve_higher", _("Curve: higher"), ".0%"),
        Column("curve_lower", _("Curve: lower"), ".0%"),
        Column("fide_higher", _("FIDE: higher"), ".0%"),
        Column("fide_lower", _("FIDE: lower"), ".0%"),
    ]
    rows = [
        [
            gap,
            *(round(curve.expected_score(side), 4) for side in (gap, -gap)),
            *(tables.expected_hundredths(side) / 100 for side in (gap, -gap)),
        ]
        for gap in GAPS
    ]
    return Reference(_("Expected score by rating difference"), columns, rows)


def _fide_expected() -> Reference:
    ends = [end for end, _score in tables.SCORE_BANDS]
    columns = [
        Column("from", _("Difference from")),
        Column("to", _("Difference to")),
        Column("higher", _("Higher-rated"), ".2f"),
        Column("lower", _("Lower-rated"), ".2f"),
    ]
    rows = [
        [start, end, *(tables.expected_hundredths(side) / 100 for side in (start, -start))]
        for start, end in zip([0, *(end + 1 for end in ends)], [*ends, None], strict=True)
    ]
    return Reference(_("FIDE table 8.1.2: difference to expected score"), columns, rows)


def _fide_performance() -> Reference:
    columns = [Column("score", _("Score"), ".0%"), Column("dp", _("Difference (dp)"), "+")]
    rows = [[percent / 100, tables.difference_for_percent(percent)] for percent in range(100, -1, -1)]
    return Reference(_("FIDE table 8.1.1: score to difference"), columns, rows)


def _points() -> Reference:
    results = {"win": WIN, "draw": DRAW, "loss": LOSS}
    columns = [Column("k", "K"), Column("opponent", _("Opponent, above or below you"), "+")]
    columns += [Column(key, result_name(score), "+.1f") for key, score in results.items()]
    cap = latest_edition().cap
    rows = [
        [
            k,
            gap,
            *(
                rating.change_hundredths(k, s, tables.expected_hundredths(-gap)) / 100
                for s in results.values()
            ),
        ]
        for k in (k_factor.K_TOP, k_factor.K_ESTABLISHED, k_factor.K_DEVELOPING)
        for gap in range(cap, -cap - 1, -100)
    ]
    return Reference(_("Points for a win, draw and loss under FIDE's rules"), columns, rows)


TABLES: dict[str, Callable[[], Reference]] = {
    "difference": _difference,
    "points": _points,
    "fide-expected": _fide_expected,
    "fide-performance": _fide_performance,
}
