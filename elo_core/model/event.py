"""The result of rating one player's chess event."""

from typing import NamedTuple

from elo_core.model.pairing import LeftOut, RatedGame, Rows, game_rows
from elo_core.model.working import Note, Step


class Performances(NamedTuple):
    """`exact` is None at 0 % and 100 %, where no rating gives that expected score."""

    fide: int
    linear: int
    exact: int | None


class EventResult(NamedTuple):
    """One player's event, or month of events. `score` and `expected_score` cover the games that counted."""

    rating: float
    new_rating: int
    change: float
    exact_change: float
    k: float
    score: float
    expected_score: float
    games: tuple[RatedGame, ...]
    left_out: tuple[LeftOut, ...]
    steps: tuple[Step, ...]
    notes: tuple[Note, ...]
    performance: int | None = None
    performances: Performances | None = None
    performance_interval: tuple[int | None, int | None] = (None, None)

    def rows(self) -> Rows:
        return game_rows(self.games)
