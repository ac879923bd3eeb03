"""The order in which games are replayed: by date, then start time, then round, then as given."""

import re
from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from itertools import chain, compress, count, groupby
from operator import attrgetter
from typing import Any

from elo_core.model.game import Game

_DATE, _TIME, _ROUND = attrgetter("date"), attrgetter("time"), attrgetter("round")


def in_order(games: Sequence[Game]) -> list[Game]:
    """A game that lacks what the others are sorted by keeps its place among them."""
    when = _DATE if all(map(_DATE, games)) else attrgetter("when")
    ordered = sorted(games, key=when) if when is _DATE else _sorted_in_place(games, list(map(when, games)))
    has_times = any(map(_TIME, games))
    if not (has_times or any(map(_ROUND, games))):
        return ordered
    days: dict[object, list[Game]] = defaultdict(list)
    for day, run in groupby(ordered, when):
        days[day] += run
    in_day = {
        day: iter(_by_time(_by_round(played)) if day and has_times else _by_round(played))
        for day, played in days.items()
    }
    if None not in days:
        return list(chain.from_iterable(in_day.values()))
    return list(map(next, map(in_day.__getitem__, map(when, ordered))))


@lru_cache(maxsize=4096)
def round_number(text: str) -> int:
    """Round 3 is also written 03, R3 and, with its board, 3.12. Zero is none."""
    number = re.search(r"\d{1,6}", text)
    return int(number[0]) if number else 0


def _sorted_in_place(games: Sequence[Game], keys: Sequence[Any]) -> list[Game]:
    known = [games[at] for at in sorted(compress(count(), keys), key=keys.__getitem__)]
    if len(known) == len(games):
        return known
    following = iter(known)
    return [next(following) if key else game for game, key in zip(games, keys, strict=True)]


def _by_time(games: Sequence[Game]) -> list[Game]:
    return _sorted_in_place(games, list(map(_TIME, games)))


def _by_round(games: Sequence[Game]) -> Sequence[Game]:
    """Where a player has one round against two opponents, the rounds are those of several events."""
    numbers = list(map(round_number, map(_ROUND, games)))
    if (known := list(filter(None, numbers))) == sorted(known):
        return games
    if _is_one_event(games, numbers):
        return _sorted_in_place(games, numbers)
    events = [list(run) for _, run in groupby(games, attrgetter("file", "event"))]
    return games if len(events) == 1 else list(chain.from_iterable(map(_by_round, events)))


def _is_one_event(games: Sequence[Game], rounds: Sequence[int]) -> bool:
    rounds_met: dict[int, dict[str, str]] = defaultdict(dict)
    for (first, second), number in zip(map(attrgetter("sides"), games), rounds, strict=True):
        if number:
            one, other, met = first.name, second.name, rounds_met[number]
            if met.setdefault(one, other) != other or met.setdefault(other, one) != one:
                return False
    return True
