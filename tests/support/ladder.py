"""A whole rating system in one module. The architecture page shows it as the recipe."""

from functools import partial
from typing import NamedTuple

from elo_core.analysis.lists.by_game import GameByGame
from elo_core.fields.declared import Field
from elo_core.fields.games import GameRow, Games, own_rating
from elo_core.fields.kinds import WHOLE_RATING, Whole
from elo_core.fields.question import Offer, Question
from elo_core.model.pairing import Pairing, RatedGame, split_played
from elo_core.model.working import Source, Step
from elo_core.present.blocks import Headline, Report
from elo_core.present.working import games_data, working_section

LABEL = "Ladder"
QUESTIONS = [Offer("ladder", "ladder", f"{__name__}:LadderGames")]
LIST = f"{__name__}:LadderList"
TABLES = []
WORDING = {"ladder": "House rules", "ladder_game": "The game is worth {change:+}."}


class LadderResult(NamedTuple):
    new_rating: float
    games: list
    left_out: list
    steps: list
    notes: list


def change(stake, score):
    return stake * (2 * score - 1)


def rate(rating, pairings, stake):
    played, left_out = split_played(pairings)
    games = [RatedGame(n, p.opponent, p.score, 0.5, change(stake, p.score)) for n, p in played.items()]
    steps = [Step("ladder_game", {"change": g.exact_change}, Source("ladder"), g.number) for g in games]
    new_rating = rating + sum(game.exact_change for game in games)
    return LadderResult(new_rating, games, left_out, steps, [game.note for game in left_out])


class LadderGames(Question):
    summary, page, wording = "Rate games on the ladder", "ladder/", WORDING
    starting = {"rating": 1500, "games": "1500:win"}

    rating = own_rating(WHOLE_RATING)
    games = Games(GameRow)
    stake = Field(Whole(1, 100), "Points a game", default=10)

    def answer(self, context):
        return rate(self.rating, self.games.played[0], self.stake)

    def report(self, result, context):
        return Report(Headline("New rating", f"{result.new_rating:g}"), [working_section(result.steps)])

    def data(self, result):
        return {"new_rating": result.new_rating, **games_data(result)}


class LadderList(GameByGame):
    title, wording = "the ladder", WORDING

    stake = LadderGames.stake

    def play(self, first, second, game):
        first.rating += change(self.stake, game.score)
        second.rating -= change(self.stake, game.score)

    def explainer(self, own, opponent, game, side):
        return partial(rate, own.rating, [Pairing(opponent.rating, game.seen_from(side)[2])], self.stake)
