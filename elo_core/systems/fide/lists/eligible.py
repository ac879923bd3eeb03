"""Which games FIDE's list does not take: those of another time control, and some of a match's."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence

from elo_core.analysis.records.events import Event
from elo_core.model.game import Game, Skipped
from elo_core.systems.fide.rules.editions import TimeControl

_MATCH = re.compile(r"(?i)\bmatch\b|マッチ|番勝負")


def stated_controls(games: Sequence[Game]) -> set[TimeControl | None]:
    return {
        TimeControl(word) if word in set(TimeControl) else None
        for word in {g.about.time_control for g in games}
    }


def of_other_lists(games: Sequence[Game], chosen: TimeControl) -> dict[int, Skipped]:
    others = {each.value for each in TimeControl} - {chosen.value}
    return {
        id(game): Skipped.of(game, "other_time_control")
        for game in games
        if game.about.time_control in others
    }


def match_refusals(
    event: Event, is_rated: Callable[[str], bool], *, whole: bool
) -> Iterator[tuple[Game, Skipped]]:
    """A match is an event of that name between two players. It is taken to be as long as the games that it has."""
    names = {name for game in event.games for name in game.names} if _MATCH.search(event.name) else set()
    if len(names) != 2:
        return
    points: Counter[str] = Counter()
    for game in event.games:
        if not all(map(is_rated, names)):
            yield game, Skipped.of(game, "match_unrated")
        elif not whole and max(points.values(), default=0) > len(event.games):
            yield game, Skipped.of(game, "match_decided")
        points.update({game.first: int(2 * game.score), game.second: int(2 - 2 * game.score)})
