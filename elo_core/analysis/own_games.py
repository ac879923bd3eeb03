"""Picks one person's games out of shogi records, and turns each to their side of the board."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from elo_core.readers.game import Game, ShogiDetails, Skipped
from elo_core.readers.names import is_anonymous, name_key


class OwnGame(NamedTuple):
    """`side` is 0 for sente and 1 for gote. Pairs are (own, the opponent's)."""

    game: Game
    details: ShogiDetails
    side: int
    score: float
    names: tuple[str, str]
    ratings: tuple[float | None, float | None]
    ranks: tuple[int | None, int | None]
    openings: tuple[str | None, str | None]


def frequent_names(games: Iterable[Game]) -> list[tuple[str, int]]:
    counts = Counter(name for game in games if game.shogi for name in (game.first, game.second))
    return [(name, count) for name, count in counts.most_common() if not is_anonymous(name)]


def find_own_games(games: Sequence[Game], names: Sequence[str]) -> tuple[list[OwnGame], list[Skipped]]:
    """With no `names`, the user is whoever played most on each site, since names differ between sites."""
    given = {name_key(name) for name in names}
    likeliest = {} if given else _likeliest_names(games)
    own, skipped = [], []
    for game in games:
        details = game.shogi
        if details is None:
            skipped.append(Skipped(game.source, "not_shogi"))
            continue
        wanted = given or likeliest.get(_site(game), set())
        sides = [side for side in (0, 1) if name_key((game.first, game.second)[side]) in wanted]
        if details.owner is not None and not (given and game[details.owner]):
            sides = [details.owner]
        if len(sides) != 1:
            skipped.append(
                Skipped(game.source, "both_own" if sides else "not_own" if wanted else "owner_unknown")
            )
        elif details.handicap:
            skipped.append(Skipped(game.source, "not_even"))
        else:
            own.append(_seen_from(game, details, sides[0]))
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


def _seen_from(game: Game, details: ShogiDetails, side: int) -> OwnGame:
    names, ratings = (game.first, game.second), (game.first_rating, game.second_rating)
    return OwnGame(
        game,
        details,
        side,
        1 - game.score if side else game.score,
        (names[side], names[1 - side]),
        (ratings[side], ratings[1 - side]),
        (details.ranks[side], details.ranks[1 - side]),
        (details.openings[side], details.openings[1 - side]),
    )
