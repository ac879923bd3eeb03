"""What do I need under classic Elo?"""

from elo_core.analysis.goals.question import Goal
from elo_core.analysis.goals.solve import Prospects
from elo_core.fields.declared import Field
from elo_core.fields.games import MAX_SOLVED_GAMES, Games, own_rating
from elo_core.fields.kinds import RATING
from elo_core.fields.question import Context
from elo_core.systems.classic.questions import ClassicFields, DecimalRow
from elo_core.systems.fide.rules.performance import with_performances


class ClassicGoal(ClassicFields, Goal):
    rating: Field[float] = own_rating(RATING)
    games: Games[DecimalRow] = Games(DecimalRow, planned=True, required=False, limit=MAX_SOLVED_GAMES)

    def prospects(self, context: Context) -> Prospects:
        [played] = self.games.played
        return Prospects(
            self.rating,
            self.games.to_play,
            rate=lambda more: self.rate(self.rating, [*played, *more], self.career, context.today),
            describe=with_performances,
        )
