"""Finds the roster's players in the games: by ID, else by name, else by another name that the roster gives."""

from collections.abc import Iterable, Mapping, Sequence

from elo_core.analysis.records.identity import distinct_sides, final_names, renamed
from elo_core.model.game import Game
from elo_core.model.names import name_key, with_id
from elo_core.model.player import Player


def merged(players: Iterable[Player], merges: Mapping[str, str]) -> list[Player]:
    """Of two players who become one, the one that is merged into keeps their rating, if they have any."""
    by_key = {name_key(player.name): player for player in players}
    for old, into in final_names(merges).items():
        gone, kept = by_key.pop(name_key(old), None), by_key.get(name_key(into))
        player = gone._replace(name=into) if gone and (kept is None or kept.rating is None) else kept
        if player:
            by_key[name_key(into)] = player._replace(aliases=(*player.aliases, old))
    return list(by_key.values())


def linked(games: Sequence[Game], players: Sequence[Player]) -> Sequence[Game]:
    """The games, with each name as the roster has it."""
    if not players:
        return games
    by_id = {player.id: player for player in players if player.id}
    by_name = {name_key(name): player for player in players for name in player.aliases}
    by_name |= {name_key(player.name): player for player in players}
    sides = distinct_sides(games)
    ids = {side.name: side.id for side in sides if side.id}
    names = {}
    for side in sides:
        number = ids.get(side.name, "")
        if player := by_id.get(number) or by_name.get(name_key(side.name)):
            is_namesake = (
                number and player.id and number != player.id and name_key(player.name) == name_key(side.name)
            )
            names[side.name, side.id] = with_id(side.name, number) if is_namesake else player.name
    return renamed(games, {key: name for key, name in names.items() if name != key[0]})
