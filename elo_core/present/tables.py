"""The reference tables, worked out from the rules each time they are asked for."""

from __future__ import annotations

import csv
import io
from collections.abc import Callable, Sequence
from typing import NamedTuple

from elo_core.present import blocks
from elo_core.present.i18n import _, number
from elo_core.present.working import NO_VALUE, result_name
from elo_core.rules import curve
from elo_core.rules.fide import k_factor, rating, tables
from elo_core.rules.fide.editions import latest_edition
from elo_core.rules.pairing import DRAW, LOSS, WIN

Value = str | float | None
GAPS = (0, 25, 50, 75, 100, 150, 200, 250, 300, 350, 400, 500, 600, 800)


class Column(NamedTuple):
    """`key` names the column in JSON; `spec` is how its numbers are shown."""

    key: str
    title: str
    spec: str = ""


class Reference(NamedTuple):
    title: str
    columns: Sequence[Column]
    rows: Sequence[Sequence[Value]]

    def table(self) -> blocks.Table:
        rows = [[_show(v, c.spec) for v, c in zip(row, self.columns, strict=True)] for row in self.rows]
        align = "".join("l" if isinstance(value, str) else "r" for value in self.rows[0])
        return blocks.Table(self.title, [column.title for column in self.columns], rows, align)

    def markdown(self) -> str:
        table = self.table()
        rule = [":--" if letter == "l" else "--:" for letter in table.align]
        lines = [f"| {' | '.join(map(str, row))} |" for row in (table.columns, rule, *table.rows)]
        return "\n".join([f"## {self.title}", "", *lines, ""])

    def csv(self) -> str:
        out = io.StringIO()
        csv.writer(out).writerows([[column.title for column in self.columns], *self.rows])
        return out.getvalue()

    def data(self) -> list[dict[str, Value]]:
        return [{c.key: value for c, value in zip(self.columns, row, strict=True)} for row in self.rows]


def _show(value: Value, spec: str) -> str:
    return NO_VALUE if value is None else value if isinstance(value, str) else number(value, spec)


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
