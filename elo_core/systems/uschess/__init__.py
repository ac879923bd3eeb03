"""US Chess: an estimate for one player, and the exact figures for a whole section."""

from elo_core.fields.question import Offer

LABEL = "US Chess"
QUESTIONS = (
    Offer("uschess", "uschess", f"{__name__}.questions:UsChessGames"),
    Offer("target", "target", f"{__name__}.questions:UsChessGoal"),
)
LIST = f"{__name__}.lists:UsChessList"
TABLES = (f"{__name__}.tables:TABLES",)
