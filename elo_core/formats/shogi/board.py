"""Just enough of the board to follow an opening.

A square is 10 × file + rank, so 76 is ７六. A piece is positive for sente and negative for gote.
"""

from collections.abc import Iterable
from itertools import compress
from operator import ne
from zlib import crc32

PAWN, LANCE, KNIGHT, SILVER, GOLD, BISHOP, ROOK, KING = range(1, 9)
PROMOTED = 8
HAND = 0
OPENING_PLIES = 90

Move = tuple[int, int, int]
"""Origin (or HAND), destination, and the kind of piece once it has moved. A destination of 0 is 同."""


def _start() -> list[int]:
    board = [0] * 100
    for file, piece in enumerate((LANCE, KNIGHT, SILVER, GOLD, KING, GOLD, SILVER, KNIGHT, LANCE), 1):
        board[10 * file + 9], board[10 * file + 7] = piece, PAWN
        board[10 * file + 1], board[10 * file + 3] = -piece, -PAWN
    board[88], board[28], board[22], board[82] = BISHOP, ROOK, -BISHOP, -ROOK
    return board


START = tuple(_start())


def turned(square: int) -> int:
    """The square as gote sees it."""
    return 110 - square


def fingerprint(destinations: Iterable[int]) -> str:
    """The same for one game in any format. 0 stands for 同, which some programs spell out instead."""
    squares = bytes(destinations)
    spelt = squares.replace(b"\0", b"")
    distinct = bytes(compress(spelt, map(ne, spelt, b"\0" + spelt)))
    return f"#{len(squares)}-{crc32(distinct):08x}" if squares else ""
