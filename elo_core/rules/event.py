"""The result of rating a chess event, under FIDE's rules or classic Elo."""

from __future__ import annotations

from typing import NamedTuple

from elo_core.rules.pairing import LeftOut, RatedGame
from elo_core.rules.performance import Performances
from elo_core.rules.working import Note, Step


class EventResult(NamedTuple):
    """One player's event, or month of events. `score` and `expected_score` cover the games that counted."""

    rating: float
    new_rating: int
    change: float
    exact_change: float
    k: float
    score: float
    expected_score: float
    performance: int | None
    performances: Performances | None
    performance_interval: tuple[int | None, int | None]
    games: tuple[RatedGame, ...]
    left_out: tuple[LeftOut, ...]
    steps: tuple[Step, ...]
    notes: tuple[Note, ...]
