"""Glicko-2, as in Glickman's "Example of the Glicko-2 system". The games given are one rating period.

Not modelled: the growth of the deviation while a player is idle, and the changes that Lichess and
Chess.com make to the system.
"""

from collections.abc import Sequence
from math import exp, log, pi, sqrt
from typing import NamedTuple

from elo_core.model.errors import InputError
from elo_core.model.pairing import LeftOut, Pairing, RatedGame, Rows, game_rows, split_played
from elo_core.model.working import Note, Source, Step

SCALE = 173.7178
DEVIATION, VOLATILITY, TAU = 350, 0.06, 0.5
TOLERANCE = 1e-6
WIDEST_OVERSHOOT = 1000
"""A rating this far past everyone's shows that the method's single step has broken down."""
PROVISIONAL_DEVIATION = 110
"""Lichess's mark; the paper has none."""

_SPREAD = 3 / (pi * SCALE) ** 2
_WIDEST = 30.0  # a gap of 5,000 points; beyond it floats cannot tell the expected score from 1


class Glicko2Result(NamedTuple):
    """`rd` and `volatility` are the new ones. Nothing is rounded."""

    rating: float
    new_rating: float
    change: float
    rd: float
    volatility: float
    score: float
    expected_score: float
    games: tuple[RatedGame, ...]
    left_out: tuple[LeftOut, ...]
    steps: tuple[Step, ...]
    notes: tuple[Note, ...]

    def rows(self) -> Rows:
        return game_rows(self.games)


def weigh(difference: float, opponent_rd: float, score: float) -> tuple[float, float, float, float]:
    """One game's weight g and expected score E, then its information g²E(1 − E) and surprise g(s − E)."""
    weight = 1.0 / sqrt(1.0 + _SPREAD * opponent_rd * opponent_rd)
    lead = weight * difference / SCALE
    if not -_WIDEST < lead < _WIDEST:
        lead = _WIDEST if lead > 0 else -_WIDEST
    expected = 1.0 / (1.0 + exp(-lead))
    return weight, expected, weight * weight * expected * (1.0 - expected), weight * (score - expected)


def update(
    rd: float, volatility: float, information: float, surprise: float, tau: float
) -> tuple[float, float, float]:
    """(change, new deviation, new volatility), from the sums of what `weigh` gives."""
    phi, improvement = rd / SCALE, surprise / information
    variance = phi * phi
    volatility = _new_volatility(volatility, variance + 1.0 / information, improvement * improvement, tau)
    variance = 1.0 / (1.0 / (variance + volatility * volatility) + information)
    return SCALE * variance * surprise, SCALE * sqrt(variance), volatility


def _new_volatility(volatility: float, spread: float, improvement: float, tau: float) -> float:
    """Step 5. `spread` is φ² + v, `improvement` is Δ², and x is ln σ²."""
    excess, power = improvement - spread, volatility * volatility
    # x moves by τ² times f's first term, which is nearly flat. So a small move is right at the first
    # try: its error is at most the move times that term's slope.
    share = tau * power / (spread + power)
    move = share * share * (excess - power) / (2.0 * power)
    size = abs(move)
    if size * (size + share * share) < 0.5 * TOLERANCE:
        return volatility * exp(0.5 * move)
    return _illinois(volatility, spread, excess, tau)


def _illinois(volatility: float, spread: float, excess: float, tau: float) -> float:
    start, stiffness = 2 * log(volatility), 1 / (tau * tau)

    def f(x: float) -> float:
        power = exp(x)
        total = spread + power
        return power * (excess - power) / (2 * total * total) - (x - start) * stiffness

    a, f_a = start, f(start)
    b = log(excess) if excess > 0 else start - tau
    f_b = f(b)
    while excess <= 0 and f_b < 0:
        b -= tau
        f_b = f(b)
    while abs(b - a) > TOLERANCE:
        c = a + (a - b) * f_a / (f_b - f_a)
        f_c = f(c)
        if f_c * f_b <= 0:
            a, f_a = b, f_b
        else:
            f_a /= 2
        b, f_b = c, f_c
    return exp(a / 2)


def rate_period(
    rating: float,
    pairings: Sequence[Pairing],
    opponent_rds: Sequence[float],
    *,
    rd: float = DEVIATION,
    volatility: float = VOLATILITY,
    tau: float = TAU,
) -> Glicko2Result:
    played, left_out = split_played(pairings)
    weighed = {
        n: weigh(rating - game.opponent, opponent_rds[n - 1], game.score) for n, game in played.items()
    }
    information = sum(each for _, _, each, _ in weighed.values())
    surprise = sum(each for _, _, _, each in weighed.values())
    if played:
        change, new_rd, new_volatility = update(rd, volatility, information, surprise, tau)
    else:
        change, new_rd, new_volatility = 0, sqrt(rd**2 + (SCALE * volatility) ** 2), volatility
    known = [rating, *(game.opponent for game in played.values())]
    if (
        len(played) > 1
        and not min(known) - WIDEST_OVERSHOOT < rating + change < max(known) + WIDEST_OVERSHOOT
    ):
        raise InputError("period_too_surprising")
    worth = new_rd**2 / SCALE

    games, steps = [], []
    for number, (weight, expected, _, its_surprise) in weighed.items():
        opponent, score, _status = played[number]
        games.append(RatedGame(number, opponent, score, expected, worth * its_surprise))
        values = {"opponent": opponent, "rd": opponent_rds[number - 1], "weight": weight}
        values |= {"expected": expected, "score": score, "surprise": its_surprise}
        steps.append(Step("glicko_game", values, Source("glicko2", "3"), number))
    totals = {"rating": rating, "rd": rd, "volatility": volatility, "tau": tau, "scale": SCALE}
    totals |= {"surprise": surprise, "change": change, "new_rating": rating + change}
    totals |= {"new_rd": new_rd, "new_volatility": new_volatility}

    def step(code: str, clause: str) -> Step:
        return Step(code, totals, Source("glicko2", clause))

    if played:
        steps += [step("glicko_volatility", "5"), step("glicko_deviation", "6–7"), step("glicko_change", "7")]
    else:
        steps.append(step("glicko_idle", "6"))
    return Glicko2Result(
        rating=rating,
        new_rating=rating + change,
        change=change,
        rd=new_rd,
        volatility=new_volatility,
        score=sum(game.score for game in games),
        expected_score=sum(game.expected_score for game in games),
        games=tuple(games),
        left_out=tuple(left_out),
        steps=tuple(steps),
        notes=tuple(game.note for game in left_out),
    )
