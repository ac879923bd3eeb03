"""The logistic curve behind Elo ratings."""

import math

SCALE = 400


def expected_score(difference: float) -> float:
    """The expected score of a player rated `difference` points above the opponent."""
    return 1.0 / (1.0 + math.pow(10.0, -difference / SCALE))


def rating_change(k: float, score: float, expected: float) -> float:
    return k * (score - expected)
