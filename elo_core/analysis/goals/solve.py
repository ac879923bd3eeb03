"""Every answer is found by running the ordinary calculation."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from typing import NamedTuple

from elo_core.fields.kinds import MAX_RATING
from elo_core.model.event import EventResult
from elo_core.model.pairing import DRAW, WIN, Pairing, Rows, possible_scores, with_score
from elo_core.model.rounding import round_half_away
from elo_core.model.working import Note, Step

LOWEST_OPPONENT = 100


class Prospects(NamedTuple):
    """An event so far. `rate` adds more games to it, and `describe` adds what only the leading result shows."""

    rating: float
    to_play: Sequence[float]
    rate: Callable[[Sequence[Pairing]], EventResult]
    describe: Callable[[EventResult], EventResult]
    counts: Callable[[float], bool] = bool
    """Whether a game against this opponent is rated."""
    lowest: int = LOWEST_OPPONENT
    figure: Callable[[Sequence[Pairing]], float] | None = None
    """The new rating alone, where that is quicker than `rate`."""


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

    @property
    def steps(self) -> Sequence[Step]:
        return self.result.steps

    @property
    def notes(self) -> Sequence[Note]:
        return self.result.notes

    def rows(self) -> Rows:
        return [
            {
                "score": score,
                "change": each.change,
                "exact_change": each.exact_change,
                "new_rating": each.new_rating,
            }
            for score, each in self.outcomes
        ]


def solve(event: Prospects, goal: float) -> ChessTarget:
    target = _score_to_reach(event, goal) if event.to_play else _opponent_to_beat(event, goal)
    return target._replace(result=event.describe(target.result))


def _score_to_reach(event: Prospects, goal: float) -> ChessTarget:
    rated = list(filter(event.counts, event.to_play))
    unrated = with_score([each for each in event.to_play if each not in rated], 0)
    outcomes = [
        (score, event.rate([*with_score(rated, score), *unrated])) for score in possible_scores(len(rated))
    ]
    needed, result = next((o for o in outcomes if o[1].new_rating >= goal), (None, outcomes[-1][1]))
    return ChessTarget(goal, needed is not None, result, needed, len(rated), outcomes)


def _opponent_to_beat(event: Prospects, goal: float) -> ChessTarget:
    rating = round_half_away(event.rating)
    # Where a wide gap is not rated, it is at the two ends; between them, a stronger opponent is never worth less.
    opponents = range(min(rating, event.lowest), min(MAX_RATING, rating + 1000) + 1)
    below, above = range(opponents.start, rating), range(rating, opponents.stop)
    end = rating + bisect_left(above, True, key=lambda each: not event.counts(each))
    opponents = range(below.start + bisect_left(below, True, key=event.counts), end)

    figure = event.figure or (lambda more: event.rate(more).new_rating)

    def weakest(score: float) -> int | None:
        at = bisect_left(opponents, True, key=lambda each: figure([Pairing(each, score)]) >= goal)
        return opponents[at] if at < len(opponents) else None

    win, draw = weakest(WIN), weakest(DRAW)
    result = event.rate([Pairing(opponents[-1] if win is None else win, WIN)])
    return ChessTarget(
        goal, win is not None, result, weakest_win=win, weakest_draw=draw, anyone=win == opponents[0]
    )
