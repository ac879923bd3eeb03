"""Named rounding rules. Python's `round` sends halves to the even neighbour, which no rule here does."""

import math


def divide_half_away(numerator: int, denominator: int) -> int:
    """An exact quotient, to the nearest whole number, with halves away from zero."""
    size = (2 * abs(numerator) + denominator) // (2 * denominator)
    return size if numerator >= 0 else -size


def round_half_away(value: float) -> int:
    """The nearest whole number, with halves away from zero."""
    size = math.floor(abs(value) + 0.5)
    return size if value >= 0 else -size


def shortened(value: float) -> float:
    """As a sheet shows a figure: to two decimals, or six if it is under one."""
    return round(value, 2 if abs(value) >= 1 else 6)
