"""Which of a player's games were played for the same rating."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from elo_core.analysis.report.own_games import OwnGame
from elo_core.model.game import Game

WIDEST_STEP = 200
"""No shogi game moves a rating this far, so own ratings with such a gap between them are on two ladders."""
OVER_THE_BOARD = "chess"

# A clock's seconds, counting so many moves of increment, are under these limits.
_SPEEDS = {
    "Lichess": (40, {"ultrabullet": 30, "bullet": 180, "blitz": 480, "rapid": 1500, "classical": 10**9}),
    "Chess.com": (40, {"bullet": 180, "blitz": 600, "rapid": 10**9}),
    "": (60, {"blitz": 601, "rapid": 3600}),
}
_CLOCK = re.compile(r"([0-9]{1,6})(?:\+([0-9]{1,4}))?")
_BOT = re.compile(r"(?i)\bvs\.? (coach|computer|bot)\b|lichess AI level")


class Ladder(NamedTuple):
    """`band` is the range of the player's own ratings, where only that tells it from another of the site's."""

    site: str
    band: tuple[float, float] | None = None


def ladders(games: Sequence[OwnGame]) -> dict[Ladder, list[OwnGame]]:
    """The largest first."""
    sites = defaultdict(list)
    for game in games:
        sites[game.game.site if game.details else chess_pool(game.game)].append(game)
    found = dict(each for site, played in sites.items() for each in _bands(site, played))
    return dict(sorted(found.items(), key=lambda item: -len(item[1])))


def _bands(site: str, games: list[OwnGame]) -> Iterator[tuple[Ladder, list[OwnGame]]]:
    ratings = sorted({game.own.rating for game in games if game.details and game.own.rating})
    gaps = [(below, above) for below, above in pairwise(ratings) if above - below > WIDEST_STEP]
    if not gaps:
        yield Ladder(site), games
        return
    ends = [ratings[0], *(end for gap in gaps for end in gap), ratings[-1]]
    for low, high in zip(ends[::2], ends[1::2], strict=True):
        yield Ladder(site, (low, high)), [game for game in games if low <= (game.own.rating or -1) <= high]
    if rest := [game for game in games if not game.own.rating]:
        yield Ladder(site), rest


def chess_pool(game: Game) -> str:
    """The site, then the speed and whatever else keeps a game apart, as in `Lichess:blitz unrated`."""
    words = game.about.time_control
    if tags := game.chess:
        apart = {
            "bot": "BOT" in (tags.first_title, tags.second_title)
            or _BOT.search(" ".join([game.event, *game.names])),
            "unrated": game.site and re.search(r"(?i)\b(casual|unrated)\b", game.event),
            "set_up": tags.set_up,
        }
        speed = _speed(game, tags.clock) if not apart["bot"] else ""
        words = " ".join(filter(None, [speed, *(word for word, applies in apart.items() if applies)]))
    return ":".join(filter(None, [game.site or OVER_THE_BOARD, words.replace("standard", "")]))


def _speed(game: Game, clock: str) -> str:
    moves, limits = _SPEEDS.get(game.site, _SPEEDS["Lichess"])
    if found := _CLOCK.fullmatch(clock):
        seconds = int(found[1]) + moves * int(found[2] or 0)
        return next((speed for speed, limit in limits.items() if seconds < limit), "")
    if game.site and (clock == "-" or clock.startswith("1/")):
        return "daily"
    named = re.search(r"(?i)\b(bullet|blitz|rapid)\b", game.event)
    return named[1].lower() if named else ""
