"""The straight wins that reach a goal, found by running the ordinary calculation."""

from collections.abc import Sequence
from typing import NamedTuple

from elo_core.model.pairing import WIN, Pairing, Rows
from elo_core.model.working import Note, Step
from elo_core.systems.shogi.rules.rating import ShogiEdition, ShogiResult, rate_games


class ShogiTarget(NamedTuple):
    """`wins` is None if such games are not rated before the goal is reached."""

    goal: int
    wins: int | None
    result: ShogiResult
    steps: Sequence[Step]
    notes: Sequence[Note]

    def rows(self) -> Rows:
        return self.result.rows()


def wins_to_reach(
    rating: int, goal: int, opponent: int | None, edition: ShogiEdition, games_played: int | None
) -> ShogiTarget:
    """Straight wins over `opponent` or, with none, over an equal each time."""
    pairings: list[Pairing] = []
    current = rating
    while current < goal:
        pairings.append(Pairing(current if opponent is None else opponent, WIN))
        played = None if games_played is None else games_played + len(pairings) - 1
        step = rate_games(current, pairings[-1:], edition=edition, games_played=played)
        if step.left_out:
            break
        current = step.new_rating
    result = rate_games(rating, pairings, edition=edition, games_played=games_played)
    return ShogiTarget(goal, len(pairings) if current >= goal else None, result, result.steps, result.notes)
