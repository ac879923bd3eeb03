"""A list as it has moved since an earlier one, and without those who have not played."""

from collections.abc import Sequence

from elo_core.analysis.lists.ranking import Standing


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
