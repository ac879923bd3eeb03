"""What do I need, to gain so many points, to reach a rating or to keep mine?"""

from __future__ import annotations

from datetime import date

from elo_core.analysis.targets import ChessTarget, opponent_to_beat, score_to_reach
from elo_core.present import target as view
from elo_core.present.blocks import Report
from elo_core.readers import values
from elo_core.readers.form import Form
from elo_core.readers.pairings import planned_rows
from elo_core.tools import chess

_parse_aim = values.one_of(["gain", "reach", "keep"])


def aim_of(form: Form) -> str:
    """The one chosen, or else the one that a figure is given for."""
    return form.get("aim", _parse_aim) or next(
        (name for name in ("gain", "reach") if form.text(name)), "keep"
    )


def calculate(form: Form, today: date) -> ChessTarget:
    aim = aim_of(form)
    gain = form.require("gain", lambda text: values.parse_whole(text, -1000, 1000)) if aim == "gain" else 0
    reach = form.require("reach", values.parse_whole_rating) if aim == "reach" else None
    played, to_play = planned_rows(form)
    opponents = [row.require("opponent", chess.rating_parser(form)) for row in to_play]
    event = chess.read(form, today, played)
    goal = reach or event.rating + gain
    return score_to_reach(event, opponents, goal) if opponents else opponent_to_beat(event, goal)


def answer(form: Form, today: date) -> Report:
    return view.chess_report(calculate(form, today))
