"""Ranks, and the ratings at which they begin. The scales do not convert into each other."""

from typing import NamedTuple

from elo_core.model.shogi import BEGINNER, kyu


def _scale(dan: list[int], kyus: list[int]) -> dict[int, int]:
    """Rank: lowest rating, from lists that start at 初段 and at 1級."""
    bounds = dict(enumerate(dan, 1)) | {kyu(n): bound for n, bound in enumerate(kyus, 1)}
    return dict(sorted(bounds.items()))


# Club 24 published each rank's centre; a border lies midway between two centres.
CLUB24 = {BEGINNER: 0} | _scale([1550, 1700, 1900, 2100, 2300, 2500, 2700, 2900], [*range(1450, 0, -100)])
DOJO81 = _scale(
    [1500, 1625, 1750, 1875, 2000, 2150, 2300], [1425, *range(1350, 999, -50), *range(900, 499, -100), 0]
)
LISHOGI = _scale([1550, 1650, 1750, 1850, 1975, 2125, 2275, 2500], [*range(1450, 399, -75)])
FESA = _scale([1680, 1800, 1920, 2080, 2240, 2440], [1560, 1460, 1360, *range(1280, 79, -80), 1])


class RankHeld(NamedTuple):
    """A Club 24 rank, and the way to the next one, if there is one."""

    rank: int
    next_rank: int | None
    points_to_next: int | None


def centre(rank: int) -> int:
    """A rank's rating in Club 24's table: 100 for each kyu below 初段's 1600, and 200 for each dan above."""
    return max(0, 1600 + (rank - 1) * (200 if rank > 0 else 100))


def standing(rating: int) -> RankHeld:
    held = BEGINNER
    for rank, bound in CLUB24.items():
        if rating < bound and rank != BEGINNER:
            return RankHeld(held, rank, bound - rating)
        held = rank
    return RankHeld(held, None, None)
