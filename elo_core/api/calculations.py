"""The library's functions for one player's games. They take Python values, or the text a person would type."""

from collections.abc import Iterable

from elo_core import tools
from elo_core.analysis.goals.solve import ChessTarget
from elo_core.api.asking import answered, function
from elo_core.api.asking import explain as explain
from elo_core.fields.games import GameLike
from elo_core.model.event import EventResult as EventResult
from elo_core.systems.classic.questions import ClassicGames
from elo_core.systems.fide.questions.first import FirstRating
from elo_core.systems.fide.questions.norm import NormGames
from elo_core.systems.fide.questions.rate import FideGames
from elo_core.systems.fide.questions.why import OtherFigure
from elo_core.systems.glicko2.questions import Glicko2Games
from elo_core.systems.glicko2.rules import Glicko2Result as Glicko2Result
from elo_core.systems.shogi.questions import ShogiGames, StraightWins
from elo_core.systems.shogi.rules.rating import ShogiResult as ShogiResult
from elo_core.systems.uschess.questions import UsChessGames

rate_fide = function("rate_fide", FideGames)
rate_classic = function("rate_classic", ClassicGames)
rate_shogi = function("rate_shogi", ShogiGames)
rate_glicko2 = function("rate_glicko2", Glicko2Games)
rate_uschess = function("rate_uschess", UsChessGames)
first_rating = function("first_rating", FirstRating)
check_norm = function("check_norm", NormGames)
why_different = function("why_different", OtherFigure)
find_shogi_target = function("find_shogi_target", StraightWins)


def find_target(rating: float | str, games: Iterable[GameLike] = (), **options: object) -> ChessTarget:
    """What it takes to `gain`, to `reach` or, with neither, to keep the rating. A bare rating is a game to play.

    The other options are those of the `system`, as its `rate_` function has them.

    >>> find_target(1800, gain=10, k=20).weakest_win
    1783
    """
    values = {"rating": rating, "games": games, **options}
    found: ChessTarget = answered(lambda: tools.calculators()["target"].ask(values))
    return found
