"""How far a score can be from the true rate behind it."""

import math
from typing import NamedTuple

Z_95 = 1.96


class Estimate(NamedTuple):
    """A figure, with its 95 % interval."""

    value: float
    low: float
    high: float


def score_rate(score: float, games: int) -> Estimate:
    """Wilson's interval, which stays sensible for few games and at 0 % and 100 %."""
    rate, prior = score / games, Z_95**2 / games
    centre = (rate + prior / 2) / (1 + prior)
    margin = Z_95 * math.sqrt(rate * (1 - rate) / games + prior / (4 * games)) / (1 + prior)
    return Estimate(rate, max(0.0, centre - margin), min(1.0, centre + margin))
