"""Whether groups of results differ by more than chance."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

FALSE_ALARMS = 0.05
FEWEST_TO_COMPARE = 5


class Comparison(NamedTuple):
    """A group against the rest of the games. `gain` is in points; `chance` is how often luck gives as much."""

    gain: float
    chance: float


def compare(group: Sequence[float], count: int, total: float, variance: float) -> Comparison | None:
    """`count`, `total` and `variance` are of every game's result beyond what was expected. None if too few."""
    size, rest = len(group), count - len(group)
    if min(size, rest) < FEWEST_TO_COMPARE:
        return None
    excess = sum(group) - size * total / count
    # Results come in steps, which a smooth curve would otherwise make too much of in a small group.
    beyond = max(0, abs(excess) - 0.5 * math.sqrt(variance))
    z = beyond / math.sqrt(variance * size * rest / count) if variance > 1e-9 else 0
    return Comparison(excess * count / rest, math.erfc(z / math.sqrt(2)))


def allowances(sizes: Mapping[str, Sequence[int]], weights: Mapping[str, float]) -> dict[str, float]:
    """For each table, the chance of a false alarm allowed to a group for each of its games.

    Every group gives luck another try, so all of a report's groups share one allowance (Bonferroni's rule).
    Large groups and the tables that matter most get more of it. `sizes` are those of the groups compared.
    """
    tables = {name: sum(groups) for name, groups in sizes.items() if groups}
    whole = sum(weights.get(name, 1) for name in tables)
    return {name: FALSE_ALARMS * weights.get(name, 1) / whole / games for name, games in tables.items()}
