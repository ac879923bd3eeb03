"""Shogi's ranks, as numbers: 1 is 初段, 2 is 二段, 0 is 1級, −1 is 2級, and so on."""

BEGINNER = -99
KANJI_DIGITS = "一二三四五六七八九"


def kyu(number: int) -> int:
    """The rank of that kyu grade, and the other way round."""
    return 1 - number
