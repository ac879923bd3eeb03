"""One player's chess games with all that decides their rating, ready to be rated or varied."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from elo_core.rules import classic
from elo_core.rules.event import EventResult
from elo_core.rules.fide import rating as fide
from elo_core.rules.fide.editions import Edition
from elo_core.rules.fide.k_factor import Player, choose_k
from elo_core.rules.pairing import Pairing


class ChessEvent(NamedTuple):
    """`later` are more events of the same FIDE period, whose changes are added to `list_rating`."""

    fide: bool
    rating: float
    pairings: Sequence[Pairing]
    player: Player
    on: date
    edition: Edition
    capped: bool = True
    other_games: int = 0
    later: Sequence[fide.Event] = ()
    list_rating: int | None = None

    @property
    def base(self) -> float:
        """The rating that the change is added to."""
        return self.list_rating or (self.later[-1].rating if self.later else self.rating)

    def rate(self) -> EventResult:
        k = choose_k(self.base, self.player, on=self.on, edition=self.edition)
        if not self.fide:
            return classic.rate_event(self.rating, self.pairings, k, capped=self.capped)
        events = [fide.Event(int(self.rating), self.pairings, self.edition), *self.later]
        return fide.rate_period(int(self.base), events, k, other_games=self.other_games)

    def plus(self, pairings: Sequence[Pairing]) -> ChessEvent:
        return self._replace(pairings=[*self.pairings, *pairings])
