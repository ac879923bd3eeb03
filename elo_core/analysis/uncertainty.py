"""How far a run of results can be trusted."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import NamedTuple

Z_95 = 1.96
FALSE_ALARMS = 0.05
FEWEST_TO_COMPARE = 5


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


def stand_out(groups: Sequence[Sequence[float]]) -> list[int]:
    """For each group: +1 or −1 if its mean differs from the rest's by more than chance explains, else 0.

    Looking at several groups gives chance several tries, so the bar rises with their number (Bonferroni).
    """
    everything = [value for group in groups for value in group]
    count, total = len(everything), sum(everything)
    comparable = [FEWEST_TO_COMPARE <= len(group) <= count - FEWEST_TO_COMPARE for group in groups]
    if not any(comparable):
        return [0] * len(groups)
    variance = sum((value - total / count) ** 2 for value in everything) / (count - 1)
    tries = 1 if len(groups) == 2 else sum(comparable)
    verdicts = [0] * len(groups)
    for at, group in enumerate(groups):
        if comparable[at] and variance > 1e-9:
            rest = count - len(group)
            difference = sum(group) / len(group) - (total - sum(group)) / rest
            z = difference / math.sqrt(variance * (1 / len(group) + 1 / rest))
            if math.erfc(abs(z) / math.sqrt(2)) < FALSE_ALARMS / tries:
                verdicts[at] = 1 if z > 0 else -1
    return verdicts
