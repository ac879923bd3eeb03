"""What will my first FIDE rating be, and what is still missing?"""

from __future__ import annotations

from datetime import date
from typing import NamedTuple

from elo_core.analysis.targets import score_for_first_rating
from elo_core.errors import InputError
from elo_core.present import first_rating as view
from elo_core.present.blocks import Report
from elo_core.readers import values
from elo_core.readers.form import Form
from elo_core.readers.pairings import by_event, planned_rows, read_pairing
from elo_core.rules.fide.editions import edition_on
from elo_core.rules.fide.first_rating import FEWEST_GAMES, FirstResult, rate_newcomer
from elo_core.rules.rounding import round_half_away


class Newcomer(NamedTuple):
    result: FirstResult
    prospect: view.Prospect | None
    floor: int


def calculate(form: Form, today: date) -> Newcomer:
    played, to_play = planned_rows(form, several_events=True)
    if not played and not to_play:
        form.reject(InputError("missing"), "opponent")
    events = [
        [read_pairing(row, values.parse_whole_rating) for row in rows] for _, rows in by_event(form, played)
    ]
    opponents = [row.require("opponent", values.parse_whole_rating) for row in to_play]
    on = form.get("date", values.parse_date) or today
    form.check()
    edition = edition_on(on)
    result = rate_newcomer(events, edition)
    assumed = None
    if not opponents and not result.new_rating and result.games:
        # With no opponents named, the answer is for more games like those so far.
        assumed = round_half_away(sum(game.opponent for game in result.games) / len(result.games))
        opponents = [assumed] * (result.games_missing or FEWEST_GAMES)
    needed = score_for_first_rating(events, opponents, edition) if opponents else None
    return Newcomer(
        result, view.Prospect(len(opponents), needed, assumed) if opponents else None, edition.floor
    )


def answer(form: Form, today: date) -> Report:
    return view.report(*calculate(form, today))
