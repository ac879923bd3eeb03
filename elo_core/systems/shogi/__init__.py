"""Shogi's R点."""

from elo_core.fields.question import Offer
from elo_core.present.i18n import N_

LABEL = N_("Shogi")
QUESTIONS = (
    Offer("shogi", "shogi", f"{__name__}.questions:ShogiGames"),
    Offer("target", "shogi_target", f"{__name__}.questions:StraightWins"),
)
LIST = f"{__name__}.lists:ShogiList"
TABLES = (f"{__name__}.view.tables:TABLES",)
