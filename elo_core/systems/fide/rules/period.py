"""One player's events of one month, with all that decides their rating, ready to be rated or varied."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from elo_core.model.event import EventResult
from elo_core.model.pairing import Pairing
from elo_core.model.working import Note
from elo_core.systems.fide.rules.k_factor import Career, choose_k
from elo_core.systems.fide.rules.rating import RatedEvent, rate_period


class Period(NamedTuple):
    """The change is added to `list_rating`, or else to the last event's rating."""

    events: Sequence[RatedEvent]
    career: Career
    on: date
    other_games: int = 0
    list_rating: int | None = None

    def rate(self) -> EventResult:
        base = self.list_rating or self.events[-1].rating
        k = choose_k(base, self.career, on=self.on, edition=self.events[0].edition)
        result = rate_period(base, self.events, k, other_games=self.other_games)
        if self.list_rating or all(event.rating == base for event in self.events):
            return result
        return result._replace(notes=(Note("assumed_list_rating", {"rating": base}), *result.notes))

    def plus(self, pairings: Sequence[Pairing]) -> Period:
        *earlier, last = self.events
        return self._replace(events=[*earlier, last._replace(pairings=[*last.pairings, *pairings])])
