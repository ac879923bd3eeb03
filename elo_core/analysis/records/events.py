"""Games grouped into the events that FIDE would rate."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import date
from typing import NamedTuple

from elo_core.model.game import Game

LONGEST_DAYS = 30


class Event(NamedTuple):
    name: str
    start: date
    end: date
    games: Sequence[Game]

    @property
    def is_dated(self) -> bool:
        return any(game.when for game in self.games)

    @classmethod
    def of(cls, games: Sequence[Game], undated: date) -> Event:
        days = [day for game in games for day in (game.when, game.about.ends) if day] or [undated]
        return cls(games[0].event, min(days), max(days), games)


def month_of(day: date) -> date:
    return day.replace(day=1)


def months_between(earlier: date, later: date) -> int:
    return 12 * (later.year - earlier.year) + later.month - earlier.month


def find_events(games: Iterable[Game], undated: date) -> list[Event]:
    """By name, in the order of their last days. One that is long or has no name is split by month."""
    named = defaultdict(list)
    for game in games:
        named[game.event, game.site].append(game)
    events = []
    for played in named.values():
        event = Event.of(played, undated)
        if event.name and (event.end - event.start).days < LONGEST_DAYS:
            events.append(event)
            continue
        by_month = defaultdict(list)
        for game in played:
            day = game.when or event.end
            by_month[day.year, day.month].append(game)
        events += [Event.of(part, event.end) for part in by_month.values()]
    return sorted(events, key=lambda event: event.end)
