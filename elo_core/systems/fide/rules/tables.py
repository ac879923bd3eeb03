"""FIDE's two conversion tables. Scores are whole hundredths, so that sums are exact."""

from bisect import bisect_left
from functools import cache

# fmt: off
# Table 8.1.2: (largest rating difference in the band, the higher-rated player's expected score).
SCORE_BANDS = (
    (3, 50), (10, 51), (17, 52), (25, 53), (32, 54), (39, 55), (46, 56), (53, 57),
    (61, 58), (68, 59), (76, 60), (83, 61), (91, 62), (98, 63), (106, 64), (113, 65),
    (121, 66), (129, 67), (137, 68), (145, 69), (153, 70), (162, 71), (170, 72), (179, 73),
    (188, 74), (197, 75), (206, 76), (215, 77), (225, 78), (235, 79), (245, 80), (256, 81),
    (267, 82), (278, 83), (290, 84), (302, 85), (315, 86), (328, 87), (344, 88), (357, 89),
    (374, 90), (391, 91), (411, 92), (432, 93), (456, 94), (484, 95), (517, 96), (559, 97),
    (619, 98), (735, 99),
)

# Table 8.1.1: dp for 50 %, 51 % ... 100 %, ten to a row. Scores under 50 % mirror these.
DIFFERENCES_FROM_HALF = (
    0, 7, 14, 21, 29, 36, 43, 50, 57, 65,
    72, 80, 87, 95, 102, 110, 117, 125, 133, 141,
    149, 158, 166, 175, 184, 193, 202, 211, 220, 230,
    240, 251, 262, 273, 284, 296, 309, 322, 336, 351,
    366, 383, 401, 422, 444, 470, 501, 538, 589, 677,
    800,
)
# fmt: on


@cache
def expected_hundredths(difference: int) -> int:
    """The expected score of a player rated `difference` points above the opponent."""
    band = bisect_left(SCORE_BANDS, (abs(difference),))
    higher = SCORE_BANDS[band][1] if band < len(SCORE_BANDS) else 100
    return higher if difference >= 0 else 100 - higher


def difference_for_percent(percent: int) -> int:
    """dp: how far above the opponents' average a score of `percent` puts a player."""
    size = DIFFERENCES_FROM_HALF[abs(percent - 50)]
    return size if percent >= 50 else -size
