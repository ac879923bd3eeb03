"""How many straight wins to the next rank?"""

from __future__ import annotations

from datetime import date

from elo_core.analysis.targets import ShogiTarget, wins_to_reach
from elo_core.errors import InputError
from elo_core.present import target as view
from elo_core.present.blocks import Report
from elo_core.present.shogi.names import rank_name
from elo_core.readers import values
from elo_core.readers.form import Form
from elo_core.rules.shogi.ranks import standing
from elo_core.rules.shogi.rating import Edition
from elo_core.tools.shogi import parse_edition


def calculate(form: Form) -> ShogiTarget:
    rating = form.require("rating", values.parse_shogi_rating)
    goal = form.get("reach", values.parse_shogi_rating)
    gain = form.get("gain", values.parse_shogi_rating)
    opponent = form.get("against", values.parse_shogi_rating)
    edition = form.get("edition", parse_edition) or Edition.CLASSIC
    games_played = form.get("games", values.parse_count)
    form.check()
    if gain is not None:
        goal = rating + gain
    elif goal is None:
        if (points := standing(rating).points_to_next) is None:
            raise InputError("no_next_rank", field="reach")
        goal = rating + points
    return wins_to_reach(rating, goal, opponent, edition, games_played)


def answer(form: Form, today: date) -> Report:
    target = calculate(form)
    return view.shogi_report(
        target, None if form.text("reach") or form.text("gain") else rank_name(standing(target.goal).rank)
    )
