"""Whether groups of results differ by more than chance."""

import math
from collections.abc import Sequence

FALSE_ALARMS = 0.05
FEWEST_TO_COMPARE = 5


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
