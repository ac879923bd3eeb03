"""FIDE's ratings, first ratings and title norms."""

from elo_core.fields.question import Offer

LABEL = "FIDE"
QUESTIONS = (
    Offer("fide", "chess", f"{__name__}.questions.rate:FideGames"),
    Offer("target", "target", f"{__name__}.questions.target:FideGoal"),
    Offer("first", "first", f"{__name__}.questions.first:FirstRating"),
    Offer("norm", "norm", f"{__name__}.questions.norm:NormGames"),
    Offer("why", "why", f"{__name__}.questions.why:OtherFigure"),
)
LIST = f"{__name__}.lists.system:FideList"
TABLES = (f"{__name__}.view.tables:TABLES",)
