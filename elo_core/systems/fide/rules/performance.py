"""FIDE's performance rating, beside the two other usual ones. None of them caps a rating difference."""

from elo_core.model.event import EventResult, Performances
from elo_core.model.interval import score_rate
from elo_core.model.performance import LINEAR_SPREAD, exact_performance, linear_or_extreme
from elo_core.model.rounding import divide_half_away, round_half_away
from elo_core.model.working import Source, Step
from elo_core.systems.fide.rules.tables import difference_for_percent

FIDE_SOURCE = Source("fide_titles", "1.4.9")
LINEAR_SOURCE = Source("linear_performance")


def score_percent(score: float, games: int) -> int:
    return divide_half_away(int(200 * score), 2 * games)


def fide_performance(average: float, score: float, games: int) -> int:
    return round_half_away(average) + difference_for_percent(score_percent(score, games))


def with_performances(result: EventResult) -> EventResult:
    """Adds all three, with their working and the 95 % interval of FIDE's. An end is None where there is no bound."""
    if not result.games:
        return result
    opponents = [game.opponent for game in result.games]
    count, score = len(opponents), result.score
    average = sum(opponents) / count
    fide, linear = fide_performance(average, score, count), linear_or_extreme(average, score, count)
    facts = {"average": round_half_away(average), "score": score, "games": count}
    facts |= {"dp": fide - round_half_away(average), "percent": score_percent(score, count), "result": fide}
    steps = [Step("performance_fide", facts, FIDE_SOURCE)]
    if score in (0, count):
        exact = None
        steps.append(Step("performance_extreme", facts, LINEAR_SOURCE))
    else:
        exact = round_half_away(exact_performance(opponents, score))
        margin = {"average": round(average, 2), "margin": 2 * score - count, "spread": LINEAR_SPREAD}
        steps.append(Step("performance_linear", facts | margin | {"result": linear}, LINEAR_SOURCE))
        steps.append(Step("performance_exact", facts | {"result": exact}, Source("curve")))
    rate = score_rate(score, count)
    low, high = (
        round_half_away(average) + difference_for_percent(round_half_away(100 * end))
        for end in (rate.low, rate.high)
    )
    return result._replace(
        performances=Performances(fide, linear, exact),
        performance_interval=(None if score == 0 else low, None if score == count else high),
        steps=(*result.steps, *steps),
    )
