"""Picks one person's games out of the records, and turns each to their side of the board."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from elo_core.model.game import SHOGI, Game, ShogiDetails, Side, Skipped
from elo_core.model.names import is_anonymous, name_key


class OwnGame(NamedTuple):
    """`side` is 0 for White or sente. A game of chess has no `details`."""

    game: Game
    details: ShogiDetails | None
    side: int
    own: Side
    opponent: Side
    score: float

    @property
    def colour(self) -> str | None:
        names = ("sente", "gote") if self.details else ("white", "black")
        return names[self.side] if self.game.about.sides_known else None


def frequent_names(games: Iterable[Game]) -> list[tuple[str, int]]:
    counts = Counter(name for game in games for name in game.names)
    return [(name, count) for name, count in counts.most_common() if not is_anonymous(name)]


def find_own_games(games: Sequence[Game], names: Iterable[str]) -> tuple[list[OwnGame], list[Skipped]]:
    """With no `names`, the user is whoever played most on each site, since names differ between sites."""
    given = _name_keys(names, games)
    likeliest = {} if given else _likeliest_names(games)
    own, skipped = [], []
    for game in games:
        details = game.shogi or (ShogiDetails() if game.about.kind == SHOGI else None)
        wanted = given or likeliest.get(_site(game), set())
        sides = [side for side in (0, 1) if name_key(game.names[side]) in wanted]
        if details and details.owner is not None and not (given and game.names[details.owner]):
            sides = [details.owner]
        if len(sides) != 1:
            skipped.append(
                Skipped(game.source, "both_own" if sides else "not_own" if wanted else "owner_unknown")
            )
        elif details and details.handicap:
            skipped.append(Skipped(game.source, "not_even"))
        else:
            own.append(OwnGame(game, details, sides[0], *game.seen_from(sides[0])))
    return own, skipped


def _site(game: Game) -> str:
    return game.site.partition(":")[0]


def _likeliest_names(games: Sequence[Game]) -> dict[str, set[str]]:
    by_site = defaultdict(list)
    for game in games:
        by_site[_site(game)].append(game)
    overall = dict(frequent_names(games))
    found = {}
    for site, played in by_site.items():
        ranked = sorted(
            ((count, overall[name], name) for name, count in frequent_names(played)), reverse=True
        )
        if ranked and (len(ranked) == 1 or ranked[0][:2] > ranked[1][:2]):
            found[site] = {name_key(ranked[0][2])}
    return found


def _name_keys(given: Iterable[str], games: Sequence[Game]) -> set[str]:
    """Commas part aliases, unless they are inside a player's name, as in "Tanaka, Ken"."""
    keys = set()
    known = {name_key(name) for game in games for name in game.names} if given else set()
    for text in map(name_key, given):
        parts = re.split("[,\n]", text)
        while parts:
            count = next((n for n in range(min(len(parts), 4), 1, -1) if ",".join(parts[:n]) in known), 1)
            keys.add(",".join(parts[:count]))
            del parts[:count]
    return keys - {""}
