"""A list as it has moved since an earlier one, and without those who have not played."""

from collections.abc import Sequence
from datetime import date

from elo_core.analysis.lists.ranking import RatingList, Standing, make_list
from elo_core.model.game import Game
from elo_core.model.player import Player


def list_before(
    whole: RatingList, games: Sequence[Game], roster: Sequence[Player], today: date, day: date
) -> RatingList:
    """Everyone is on it, with no rating if they had none. Undated games count as the earliest."""
    known = {player.name for player in roster}
    everyone = [*roster, *(Player(name) for name in whole.members if name not in known)]
    earlier = make_list(
        [game for game in games if (game.when or date.min) < day], whole.system, today, everyone
    )
    return earlier._replace(system_name=whole.system_name, held=whole.held)


def since(players: Sequence[Standing], earlier: Sequence[Standing]) -> list[Standing]:
    """The performance stays that of all the games."""
    before = {player.name: player for player in earlier}

    def moved(now: Standing) -> Standing:
        if not (then := before.get(now.name)):
            return now
        old = then.new_rating if then.games else now.old_rating
        change = None if old is None or now.new_rating is None else now.new_rating - old
        return now._replace(
            old_rating=old, change=change, games=now.games - then.games, score=now.score - then.score
        )

    return list(map(moved, players))


def active(players: Sequence[Standing]) -> list[Standing]:
    kept = [player for player in players if player.games]
    places = {player.rank: place for place, player in reversed(list(enumerate(kept, 1)))}
    return [player._replace(rank=player.rank and places[player.rank]) for player in kept]
