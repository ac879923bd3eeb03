"""Strategies and castles, as shapes of one's own pieces. Add a line here, and its name in `present/shogi_terms.py`.

Squares are as sente sees them: 玉28 is the king on ２八. A / parts the forms of one shape. A shape counts if it
stands `by` that move of the game, and, where `rook` is given, only for a side with such a rook.
"""

from typing import NamedTuple

STATIC_ROOK, RANGING_ROOK = "static", "ranging"


class Shape(NamedTuple):
    forms: str
    by: int = 90
    rook: str = ""


CASTLES = {
    "mino": Shape("玉28 銀38 金49"),
    "high_mino": Shape("玉28 銀38 金49 金47"),
    "silver_crown": Shape("玉28 銀27 金38 / 玉88 銀87 金78"),
    "left_mino": Shape("玉88 銀78 金69 金58"),
    "tower_mino": Shape("玉87 銀78 金69"),
    "anaguma": Shape("玉19 香18 銀28 / 玉99 香98 銀88"),
    "boat": Shape("玉78 銀79 金69 金58 銀48 角88"),
    "elmo": Shape("玉78 金79 銀68"),
    "yagura_castle": Shape("玉88 金78 銀77 金67 / 玉88 金78 銀77 銀67 / 玉78 金68 銀77 金67"),
    "twin_gold": Shape("玉38 金48 金58", 60),
    "central_house": Shape("玉58 金78 金38 銀48 / 玉58 金78 金48 銀38", 50, STATIC_ROOK),
    "crab": Shape("玉69 金78 銀68 金58", 40),
}
STRATEGIES = {
    "climbing_silver": Shape("飛28 銀26", 40, STATIC_ROOK),
    "rapid_silver": Shape("飛28 銀46 歩36 歩47 歩57", 50, STATIC_ROOK),
    "reclining_silver": Shape("銀56 歩46 歩57 飛28 / 銀56 歩46 歩57 飛29", 60, STATIC_ROOK),
    "right_king": Shape("玉48 飛29 / 玉48 桂37 飛28 / 玉38 飛29 桂37 銀47 金58", 60, STATIC_ROOK),
    "gangi": Shape("銀67 金78 歩66 角88 / 銀67 金78 歩66 角77 / 銀67 銀47 金78 角68", 50, STATIC_ROOK),
    "ureshino": Shape("銀68", 2),
    "gokigen": Shape("飛58 歩76 歩56 歩67 玉59 銀79 / 飛58 歩76 歩55 歩67 玉59 銀79", 16),
    "ishida": Shape("飛78 歩75 玉59 銀79 / 飛76 歩75 桂77", 50, RANGING_ROOK),
    "wrong_diagonal": Shape("角45", 8),
}
