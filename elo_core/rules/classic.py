"""Classic Elo: the logistic curve, any K, and an optional cap on the rating difference.

An event is rated as a whole, from the rating at its start. There is no floor and no 700 rule.
"""

from __future__ import annotations

from collections.abc import Iterable

from elo_core.rules import curve, performance
from elo_core.rules.event import EventResult
from elo_core.rules.fide.k_factor import KFactor
from elo_core.rules.pairing import Pairing, RatedGame, split_played
from elo_core.rules.rounding import round_half_away
from elo_core.rules.working import Source, Step

CAP = 400
SOURCE = Source("classic")


def counted_difference(own: float, opponent: float, *, capped: bool = True) -> float:
    difference = own - opponent
    if -CAP <= difference <= CAP or not capped:
        return difference
    return CAP if difference > 0 else -CAP


def rating_change(k: float, score: float, expected: float) -> float:
    return k * (score - expected)


def rate_event(rating: float, pairings: Iterable[Pairing], k: KFactor, *, capped: bool = True) -> EventResult:
    played, left_out = split_played(pairings)
    steps = [k.step]
    games = []
    for number, pairing in played.items():
        counted = counted_difference(rating, pairing.opponent, capped=capped)
        expected = curve.expected_score(counted)
        game = RatedGame(
            number, pairing.opponent, pairing.score, expected, rating_change(k.value, pairing.score, expected)
        )
        games.append(game)
        steps += _game_steps(rating, game, counted, k.value)

    exact = sum(game.exact_change for game in games)
    # Rounding the change, not the sum, keeps a game zero-sum when it is worth exactly half a point.
    whole = rating == int(rating)
    new_rating = int(rating) + round_half_away(exact) if whole else round_half_away(rating + exact)
    change = round(new_rating - rating, 6)
    if len(games) > 1:
        steps.append(Step("total", {"games": len(games), "change": exact}, SOURCE))
    totals = {"rating": rating, "exact": exact, "change": change, "new_rating": new_rating}
    steps.append(Step("rounding" if whole else "rounding_sum", totals, SOURCE))
    performances, performance_steps = performance.measure(games)
    return EventResult(
        rating=rating,
        new_rating=new_rating,
        change=change,
        exact_change=exact,
        k=k.value,
        score=sum(game.score for game in games),
        expected_score=sum(game.expected_score for game in games),
        performance=performances.linear if performances else None,
        performances=performances,
        performance_interval=performance.interval(games),
        games=tuple(games),
        left_out=tuple(left_out),
        steps=(*steps, *performance_steps),
        notes=(*(game.note for game in left_out), *k.notes),
    )


def _game_steps(rating: float, game: RatedGame, counted: float, k: float) -> list[Step]:
    actual = rating - game.opponent
    values = {
        "rating": round(rating, 2),
        "opponent": round(game.opponent, 2),
        "actual": round(actual, 2),
        "counted": round(counted, 2),
        "opposite": round(-counted, 2),
        "scale": curve.SCALE,
        "expected": game.expected_score,
        "k": k,
        "score": game.score,
        "change": game.exact_change,
    }
    codes = ("difference" if counted == actual else "difference_capped", "expected_curve", "change_curve")
    return [Step(code, values, SOURCE, game.number) for code in codes]
