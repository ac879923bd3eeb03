"""On 2024-03-01 FIDE raised every rating under 2000, once, by 0.4 of the way to 2000."""

from datetime import date

from elo_core.model.rounding import divide_half_away
from elo_core.model.working import Source, Step

DAY, MONTH_BEFORE = date(2024, 3, 1), date(2024, 2, 1)
CEILING = 2000
TENTHS = 4


def raised(rating: int) -> tuple[int, Step] | None:
    if rating >= CEILING:
        return None
    new_rating = rating + divide_half_away(TENTHS * (CEILING - rating), 10)
    values = {
        "rating": rating,
        "new_rating": new_rating,
        "ceiling": CEILING,
        "share": TENTHS / 10,
        "date": DAY,
    }
    return new_rating, Step("uplift", values, Source("fide_standard", since=DAY))
