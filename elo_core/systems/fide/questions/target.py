"""What do I need under FIDE's rules?"""

from elo_core.analysis.goals.question import Goal
from elo_core.analysis.goals.solve import LOWEST_OPPONENT, Prospects
from elo_core.fields.declared import Field
from elo_core.fields.games import MAX_SOLVED_GAMES, GameRow, Games, own_rating
from elo_core.fields.kinds import WHOLE_RATING
from elo_core.fields.question import Context
from elo_core.model.errors import InputError
from elo_core.systems.fide.questions.fields import DETAILS, EVENTS, LaterEvent, PeriodFields
from elo_core.systems.fide.rules.performance import with_performances
from elo_core.systems.fide.rules.rating import gap_is_rated


class FideGoal(PeriodFields, Goal):
    rules_fold = DETAILS

    rating: Field[int] = own_rating(WHOLE_RATING)
    games: Games[GameRow] = Games(
        GameRow, event=LaterEvent, planned=True, required=False, limit=MAX_SOLVED_GAMES, fold=EVENTS
    )

    def prospects(self, context: Context) -> Prospects:
        period = self.period(self.rating, self.games, context.today)
        if any(row.is_planned for event in self.games.events[:-1] for row in event):
            raise InputError("to_play_not_last")
        months = period.months()
        rating, _pairings, edition = months[-1][0][-1]
        return Prospects(
            months[0][1].rating,
            self.games.to_play,
            rate=lambda more: period.plus(more).rate(),
            figure=period.figure_with(),
            describe=with_performances,
            counts=lambda opponent: gap_is_rated(rating, opponent, edition),
            lowest=edition.floor if rating >= edition.floor else LOWEST_OPPONENT,
        )
