"""What will my first FIDE rating be, and what is still missing?"""

import datetime

from elo_core.fields.declared import Field
from elo_core.fields.games import MAX_SOLVED_GAMES, GameRow, Games, NextEvent
from elo_core.fields.kinds import DAY
from elo_core.fields.question import Context, Question
from elo_core.present.blocks import Report
from elo_core.present.i18n import N_
from elo_core.systems.fide.questions.fields import DATE_HELP
from elo_core.systems.fide.rules.editions import edition_on
from elo_core.systems.fide.rules.first_rating import FirstResult, plan_newcomer
from elo_core.systems.fide.view import first as view
from elo_core.systems.fide.wording import WORDING

_LATER = N_("Later events and date")


class FirstRating(Question[FirstResult]):
    """A newcomer's first FIDE rating. The word "event" among the games starts a later event."""

    summary = N_("Estimate a first FIDE rating")
    examples = ("1902:win 1877:loss 1884:win 2012:loss 1832:win", "1500:loss 1450:draw event 1480 1520 1610")
    page = "first-rating/"
    starting = {"games": "1620:win 1750:loss 1580:draw"}
    wording = WORDING

    games: Games[GameRow] = Games(GameRow, event=NextEvent, planned=True, limit=MAX_SOLVED_GAMES, fold=_LATER)
    date: Field[datetime.date | None] = Field(
        DAY,
        N_("First day of the last event"),
        DATE_HELP,
        hint=N_("If empty, the day this was begun"),
        fold=_LATER,
    )

    def answer(self, context: Context) -> FirstResult:
        return plan_newcomer(self.games.played, self.games.to_play, edition_on(self.date or context.today))

    def report(self, result: FirstResult, context: Context) -> Report:
        return view.report(result)

    def data(self, result: FirstResult) -> dict[str, object]:
        return view.data(result)
