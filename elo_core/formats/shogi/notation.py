"""Squares and pieces in Japanese notation."""

from elo_core.formats.shogi import board
from elo_core.model.shogi import KANJI_DIGITS

SQUARE = f"[1-9１-９][{KANJI_DIGITS}1-9１-９]"
PIECE = "(?:成[香桂銀]|[歩香桂銀金角飛玉王と杏圭全馬龍竜])"

_DIGITS = {
    digit: n
    for digits in ("123456789", "１２３４５６７８９", KANJI_DIGITS)
    for n, digit in enumerate(digits, 1)
}
SQUARES = {"同": 0} | {
    file + rank: 10 * _DIGITS[file] + _DIGITS[rank] for file in _DIGITS for rank in _DIGITS
}

_PLAIN = {name: piece for piece, name in enumerate("歩香桂銀金角飛玉", board.PAWN)} | {"王": board.KING}
_PROMOTED = {"と": "歩", "杏": "香", "圭": "桂", "全": "銀", "馬": "角", "龍": "飛", "竜": "飛"}
_PROMOTED |= {form: name for name in "歩香桂銀角飛" for form in (f"成{name}", f"{name}成")}
PIECES = _PLAIN | {form: _PLAIN[name] + board.PROMOTED for form, name in _PROMOTED.items()}
