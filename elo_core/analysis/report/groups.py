"""The games that share a label, and their figures."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from elo_core.analysis.report.own_games import OwnGame
from elo_core.model.game import Side
from elo_core.model.interval import Estimate, score_rate
from elo_core.model.pairing import DRAW, LOSS, WIN
from elo_core.model.performance import EXTREME, exact_performance, linear_performance
from elo_core.model.rounding import round_half_away

Labels = Callable[[OwnGame], Iterable[str | None]]


class Yardstick(NamedTuple):
    """How a pool's games are measured. `change` gives a game's R点 from the opponent's lead and the score.

    Without it, as in chess, there is no running figure, and performance is on the logistic curve.
    """

    strength: Callable[[Side], float | None]
    change: Callable[[int, float], int] | None = None
    start: int | None = None


class Tally(NamedTuple):
    """In `win_rate` a draw counts as half."""

    games: int
    wins: int
    draws: int
    losses: int
    win_rate: Estimate


class Group(NamedTuple):
    """`key` is None for the games that have no label.

    `history` has each game against a rated opponent with the running rating after it.
    `verdict` is +1 or −1 if the group does better or worse than the rest beyond the noise, by a `gain` in points.
    It is `tested` unless it, or the rest, has too few games.
    """

    key: str | None
    games: Sequence[OwnGame]
    tally: Tally
    performance: Estimate | None
    history: Sequence[tuple[OwnGame, int]]
    by_rank: Mapping[str, Tally]
    verdict: int = 0
    gain: float = 0
    tested: bool = False

    @property
    def running(self) -> int | None:
        return self.history[-1][1] if self.history else None


def grouped(games: Iterable[OwnGame], labels: Labels) -> dict[str | None, list[OwnGame]]:
    """The largest first. A game may have several labels."""
    groups = defaultdict(list)
    for game in games:
        for key in labels(game):
            groups[key].append(game)
    return dict(sorted(groups.items(), key=lambda item: (item[0] is None, -len(item[1]))))


def group_of(key: str | None, games: Sequence[OwnGame], yardstick: Yardstick) -> Group:
    strength, change, running = yardstick
    rated = [(game, opponent) for game in games if (opponent := strength(game.opponent)) is not None]
    history = []
    if change and running is not None:
        for game, opponent in rated:
            running = max(0, running + change(round_half_away(opponent) - running, game.score))
            history.append((game, running))
    performance = None
    if rated:
        rate = score_rate(sum(game.score for game, _ in rated), len(rated))
        performance = _performance([opponent for _, opponent in rated], rate, is_linear=bool(change))
    by_rank = {gap: tally(played) for gap, played in grouped(games, _rank_gap).items() if gap}
    return Group(key, games, tally(games), performance, history, by_rank)


def _performance(opponents: Sequence[float], rate: Estimate, *, is_linear: bool) -> Estimate:
    average = sum(opponents) / len(opponents)
    if is_linear:
        return Estimate(*(round_half_away(linear_performance(average, end, 1)) for end in rate))
    leads = [_lead(end) for end in rate]
    is_extreme = rate.value in (0, 1)
    level = average + leads[0] if is_extreme else exact_performance(opponents, rate.value * len(opponents))
    return Estimate(*(round_half_away(level + lead - leads[0]) for lead in leads))


def _lead(rate: float) -> float:
    """The rating difference at which the curve expects this score."""
    rate = min(1 - 1e-9, max(1e-9, rate))
    return max(-EXTREME, min(EXTREME, 400 * math.log10(rate / (1 - rate))))


def tally(games: Sequence[OwnGame]) -> Tally:
    scores = [game.score for game in games]
    counts = map(scores.count, (WIN, DRAW, LOSS))
    return Tally(len(scores), next(counts), next(counts), next(counts), score_rate(sum(scores), len(scores)))


def _rank_gap(game: OwnGame) -> list[str]:
    own, opponent = game.own.rank, game.opponent.rank
    if own is None or opponent is None:
        return []
    return ["stronger" if opponent > own else "weaker" if opponent < own else "equal"]
