"""Why does the figure that I saw elsewhere differ?"""

from __future__ import annotations

import re
from datetime import date

from elo_core.analysis.differences import Claim, Diagnosis, diagnose
from elo_core.present import differences as view
from elo_core.present.blocks import Report
from elo_core.readers import values
from elo_core.readers.form import Form
from elo_core.readers.pairings import game_rows, limit_rows
from elo_core.tools import chess


def calculate(form: Form, today: date) -> Diagnosis:
    claimed = form.require(
        "claimed", lambda text: values.parse_number(text, -values.MAX_RATING, values.MAX_RATING)
    )
    event = chess.read(form, today, limit_rows(game_rows(form)))
    written = values.normalise(form.text("claimed"))
    is_change = written[0] in "+-" or claimed < event.rating / 2
    decimals = re.search("[.,]([0-9]{1,2})$", written)
    return diagnose(
        event, Claim(event.rating + claimed if is_change else claimed, len(decimals[1]) if decimals else 0)
    )


def answer(form: Form, today: date) -> Report:
    return view.report(calculate(form, today))
