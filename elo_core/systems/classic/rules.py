"""Classic Elo: the logistic curve, any K, and an optional cap on the rating difference.

An event is rated as a whole, from the rating at its start. There is no floor and no 700 rule.
"""

from collections.abc import Iterable

from elo_core.model import curve
from elo_core.model.event import EventResult
from elo_core.model.pairing import Pairing, RatedGame, split_played
from elo_core.model.performance import linear_or_extreme
from elo_core.model.rounding import round_half_away
from elo_core.model.working import Source, Step

CAP = 400
USUAL_K = 20
SOURCE = Source("classic")


def counted_difference(own: float, opponent: float, *, capped: bool = True) -> float:
    difference = own - opponent
    if -CAP <= difference <= CAP or not capped:
        return difference
    return CAP if difference > 0 else -CAP


def rate_event(rating: float, pairings: Iterable[Pairing], k: float, *, capped: bool = True) -> EventResult:
    played, left_out = split_played(pairings)
    steps = []
    games = []
    for number, pairing in played.items():
        counted = counted_difference(rating, pairing.opponent, capped=capped)
        expected = curve.expected_score(counted)
        game = RatedGame(
            number, pairing.opponent, pairing.score, expected, curve.rating_change(k, pairing.score, expected)
        )
        games.append(game)
        steps += _game_steps(rating, game, counted, k)

    exact = sum(game.exact_change for game in games)
    # Rounding the change, not the sum, keeps a game zero-sum when it is worth exactly half a point.
    whole = rating == int(rating)
    new_rating = int(rating) + round_half_away(exact) if whole else round_half_away(rating + exact)
    change = round(new_rating - rating, 6)
    if len(games) > 1:
        steps.append(Step("total", {"games": len(games), "change": exact}, SOURCE))
    totals = {"rating": rating, "exact": exact, "change": change, "new_rating": new_rating}
    steps.append(Step("rounding" if whole else "rounding_sum", totals, SOURCE))
    score = sum(game.score for game in games)
    average = sum(game.opponent for game in games) / max(1, len(games))
    return EventResult(
        rating=rating,
        new_rating=new_rating,
        change=change,
        exact_change=exact,
        k=k,
        score=score,
        expected_score=sum(game.expected_score for game in games),
        performance=linear_or_extreme(average, score, len(games)) if games else None,
        games=tuple(games),
        left_out=tuple(left_out),
        steps=tuple(steps),
        notes=tuple(game.note for game in left_out),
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
    return [
        Step("difference" if counted == actual else "difference_capped", values, SOURCE, game.number),
        Step("expected_curve", values, SOURCE, game.number),
        Step("change_curve", values, SOURCE, game.number),
    ]
