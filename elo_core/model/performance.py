"""The level that a score shows. No rating difference is capped."""

from collections.abc import Sequence

from elo_core.model import curve
from elo_core.model.rounding import round_half_away

LINEAR_SPREAD = 400
EXTREME = 800


def linear_performance(average: float, score: float, games: int) -> float:
    return average + LINEAR_SPREAD * (2 * score - games) / games


def linear_or_extreme(average: float, score: float, games: int) -> int:
    """The linear formula breaks down at 0 % and 100 %, where the customary ±800 stands in."""
    if score in (0, games):
        return round_half_away(average) + (EXTREME if score else -EXTREME)
    return round_half_away(linear_performance(average, score, games))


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
