"""What do these games do to a Glicko-2 rating?"""

from __future__ import annotations

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from elo_core.present import glicko2 as view
from elo_core.present.blocks import Report
from elo_core.readers import values
from elo_core.readers.form import Form
from elo_core.readers.pairings import game_rows, read_pairing
from elo_core.rules import glicko2
from elo_core.rules.pairing import DRAW, LOSS, WIN, Pairing
from elo_core.rules.working import Note


class Period(NamedTuple):
    rating: float
    pairings: Sequence[Pairing]
    opponent_rds: Sequence[float | None]
    rd: float | None
    volatility: float
    tau: float

    def rate(self) -> glicko2.Glicko2Result:
        rd = self.rd or glicko2.DEVIATION
        others = [each or rd for each in self.opponent_rds]
        result = glicko2.rate_period(
            self.rating, self.pairings, others, rd=rd, volatility=self.volatility, tau=self.tau
        )
        codes = ["assumed_rd"] * (self.rd is None)
        codes += ["assumed_opponent_rd"] * any(
            self.opponent_rds[game.number - 1] is None for game in result.games
        )
        return result._replace(
            notes=(*result.notes, *(Note(code, {"rd": rd}) for code in (*codes, "not_online")))
        )


def read(form: Form) -> Period:
    rating = form.require("rating", values.parse_rating)
    rows = game_rows(form, "opponent_rd")
    period = Period(
        rating,
        [read_pairing(row, values.parse_rating) for row in rows],
        [row.get("opponent_rd", values.parse_deviation) for row in rows],
        form.get("rd", values.parse_deviation),
        form.get("volatility", values.parse_volatility) or glicko2.VOLATILITY,
        form.get("tau", values.parse_tau) or glicko2.TAU,
    )
    form.check()
    return period


def answer(form: Form, today: date) -> Report:
    period = read(form)
    result = period.rate()
    scores = (WIN, DRAW, LOSS) if len(period.pairings) == len(result.games) == 1 else ()
    return view.report(
        result, [period._replace(pairings=[period.pairings[0]._replace(score=s)]).rate() for s in scores]
    )
