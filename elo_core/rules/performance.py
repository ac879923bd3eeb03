"""A performance rating, in the three usual ways. None of them caps a rating difference."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from elo_core.rules import curve
from elo_core.rules.fide.tables import difference_for_percent
from elo_core.rules.interval import score_rate
from elo_core.rules.pairing import RatedGame
from elo_core.rules.rounding import divide_half_away, round_half_away
from elo_core.rules.working import Source, Step

FIDE_SOURCE = Source("fide_titles", "1.4.9")
LINEAR_SOURCE = Source("linear_performance")
EXACT_SOURCE = Source("curve")
LINEAR_SPREAD = 400


class Performances(NamedTuple):
    """`exact` is None at 0 % and 100 %, where no rating gives that expected score."""

    fide: int
    linear: int
    exact: int | None


def score_percent(score: float, games: int) -> int:
    return divide_half_away(int(200 * score), 2 * games)


def linear_performance(average: float, score: float, games: int) -> float:
    return average + LINEAR_SPREAD * (2 * score - games) / games


def exact_performance(opponents: Sequence[float], score: float) -> float:
    """The rating whose expected score on the curve is `score`, which must not be 0 % or 100 %."""
    low, high = min(opponents) - 2000, max(opponents) + 2000
    while high - low > 0.001:
        middle = (low + high) / 2
        if sum([curve.expected_score(middle - opponent) for opponent in opponents]) < score:
            low = middle
        else:
            high = middle
    return (low + high) / 2


def fide_performance(average: float, score: float, games: int) -> int:
    return round_half_away(average) + difference_for_percent(score_percent(score, games))


def linear_or_fide(average: float, score: float, games: int) -> int:
    """The linear formula breaks down at 0 % and 100 %, where FIDE's figure stands in."""
    if score in (0, games):
        return fide_performance(average, score, games)
    return round_half_away(linear_performance(average, score, games))


def interval(games: Sequence[RatedGame]) -> tuple[int | None, int | None]:
    """The 95 % interval of FIDE's performance. An end is None where the score sets no bound."""
    if not games:
        return None, None
    average = round_half_away(sum(game.opponent for game in games) / len(games))
    rate = score_rate(sum(game.score for game in games), len(games))
    low, high = (average + difference_for_percent(round_half_away(100 * end)) for end in rate[1:])
    return None if rate.value == 0 else low, None if rate.value == 1 else high


def measure(games: Sequence[RatedGame]) -> tuple[Performances | None, list[Step]]:
    """All three performances, with their working."""
    if not games:
        return None, []
    opponents = [game.opponent for game in games]
    count, score = len(games), sum(game.score for game in games)
    average = sum(opponents) / count
    fide, linear = fide_performance(average, score, count), linear_or_fide(average, score, count)
    dp = fide - round_half_away(average)
    facts = {"average": round_half_away(average), "score": score, "games": count, "dp": dp}
    steps = [
        Step(
            "performance_fide", {**facts, "percent": score_percent(score, count), "result": fide}, FIDE_SOURCE
        )
    ]
    if score in (0, count):
        steps.append(Step("performance_extreme", {"dp": dp, "result": fide}, LINEAR_SOURCE))
        return Performances(fide, linear, None), steps
    exact = round_half_away(exact_performance(opponents, score))
    margin = {"average": round(average, 2), "margin": 2 * score - count, "spread": LINEAR_SPREAD}
    steps += [
        Step("performance_linear", {**facts, **margin, "result": linear}, LINEAR_SOURCE),
        Step("performance_exact", {"score": score, "result": exact}, EXACT_SOURCE),
    ]
    return Performances(fide, linear, exact), steps
