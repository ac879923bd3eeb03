"""A made-up club season, to try the rating list on and to copy the layout from."""

import random
from datetime import date, timedelta

from elo_core.model.curve import expected_score
from elo_core.present.i18n import _
from elo_core.present.sheets import SheetData, Value
from elo_core.tools.files.view import score_pair

PIECES = ("King", "Queen", "Rook", "Bishop", "Knight", "Pawn", "Gold", "Silver", "Lance", "Dragon")
WEEKS = 32
DRAWN = 0.2


def sheet() -> SheetData:
    chance = random.Random(1)
    strength = {name: 1900 - 70 * place for place, name in enumerate(PIECES)}
    rows: list[list[Value]] = []
    for week in range(WEEKS):
        present = chance.sample(PIECES, chance.choice((8, 10, 10)))
        for white, black in zip(present[::2], present[1::2], strict=True):
            won = chance.random() < expected_score(strength[white] - strength[black])
            score = 0.5 if chance.random() < DRAWN else float(won)
            rows.append([date(2025, 4, 3) + timedelta(weeks=week), white, black, score_pair(score)])
    return SheetData(_("Games"), [_("Date"), _("White"), _("Black"), _("Result")], rows)
