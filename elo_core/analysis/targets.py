"""What it takes to reach a goal. Every answer is found by running the ordinary calculation."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Sequence
from typing import NamedTuple

from elo_core.analysis.chess_event import ChessEvent
from elo_core.readers.values import MAX_RATING
from elo_core.rules.event import EventResult
from elo_core.rules.fide import first_rating
from elo_core.rules.fide.editions import Edition
from elo_core.rules.fide.rating import gap_is_rated
from elo_core.rules.pairing import DRAW, LOSS, WIN, Pairing
from elo_core.rules.rounding import round_half_away
from elo_core.rules.shogi import rating as shogi

LOWEST_OPPONENT = 100


class ChessTarget(NamedTuple):
    """With games to play, `outcomes` is by score in them. With none, it is a win or draw against the weakest enough.

    `result` is the calculation that reaches the goal or, if none does, the best one.
    """

    goal: float
    reachable: bool
    result: EventResult
    score_needed: float | None = None
    to_play: int = 0
    outcomes: Sequence[tuple[float, EventResult]] = ()
    weakest_win: int | None = None
    weakest_draw: int | None = None
    anyone: bool = False


class ShogiTarget(NamedTuple):
    """`wins` is None if such games are not rated before the goal is reached."""

    goal: int
    wins: int | None
    result: shogi.ShogiResult


def with_score(opponents: Sequence[float], score: float) -> list[Pairing]:
    """Only the total matters, so the points go to the first games."""
    return [Pairing(opponent, max(LOSS, min(WIN, score - at))) for at, opponent in enumerate(opponents)]


def _scores(games: int) -> list[float]:
    return [halves / 2 for halves in range(2 * games + 1)]


def score_to_reach(event: ChessEvent, opponents: Sequence[float], goal: float) -> ChessTarget:
    rated = [each for each in opponents if not event.fide or gap_is_rated(event.rating, each, event.edition)]
    unrated = with_score([each for each in opponents if each not in rated], 0)
    outcomes = [
        (score, event.plus([*with_score(rated, score), *unrated]).rate()) for score in _scores(len(rated))
    ]
    needed, result = next((o for o in outcomes if o[1].new_rating >= goal), (None, outcomes[-1][1]))
    return ChessTarget(goal, needed is not None, result, needed, len(rated), outcomes)


def opponent_to_beat(event: ChessEvent, goal: float) -> ChessTarget:
    rating = round_half_away(event.rating)
    lowest = (
        event.edition.floor if event.fide and rating >= event.edition.floor else min(rating, LOWEST_OPPONENT)
    )
    # Where a wide gap is not rated, it is at the two ends; between them, a stronger opponent is never worth less.
    opponents = [
        each
        for each in range(lowest, min(MAX_RATING, rating + 1000) + 1)
        if not event.fide or gap_is_rated(rating, each, event.edition)
    ]

    def rate(opponent: int, score: float) -> EventResult:
        return event.plus([Pairing(opponent, score)]).rate()

    def weakest(score: float) -> int | None:
        at = bisect_left(opponents, True, key=lambda opponent: rate(opponent, score).new_rating >= goal)
        return opponents[at] if at < len(opponents) else None

    win, draw = weakest(WIN), weakest(DRAW)
    result = rate(opponents[-1] if win is None else win, WIN)
    return ChessTarget(
        goal, win is not None, result, weakest_win=win, weakest_draw=draw, anyone=win == opponents[0]
    )


def score_for_first_rating(
    events: Sequence[Sequence[Pairing]], opponents: Sequence[float], edition: Edition
) -> float | None:
    """The least score against `opponents`, played in the last event, that earns a published rating."""
    for score in _scores(len(opponents)):
        if first_rating.rate_newcomer(
            [*events[:-1], [*events[-1], *with_score(opponents, score)]], edition
        ).new_rating:
            return score
    return None


def wins_to_reach(
    rating: int, goal: int, opponent: int | None, edition: shogi.Edition, games_played: int | None
) -> ShogiTarget:
    """Straight wins over `opponent` or, with none, over an equal each time."""
    pairings: list[Pairing] = []
    current = rating
    while current < goal:
        pairings.append(Pairing(current if opponent is None else opponent, WIN))
        played = None if games_played is None else games_played + len(pairings) - 1
        step = shogi.rate_games(current, pairings[-1:], edition=edition, games_played=played)
        if step.left_out:
            break
        current = step.new_rating
    result = shogi.rate_games(rating, pairings, edition=edition, games_played=games_played)
    return ShogiTarget(goal, len(pairings) if current >= goal else None, result)
