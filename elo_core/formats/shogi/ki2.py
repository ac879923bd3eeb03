"""KI2's moves. They name no origin, so each of the opening's is found on the board."""

import re

from elo_core.formats.shogi import board as b
from elo_core.formats.shogi.notation import PIECE, PIECES, SQUARE, SQUARES

_COMMENT = re.compile(r"\n[ \t　]*[*#&][^\n]*")
_MOVE = re.compile(rf"[▲△▽☗☖]({SQUARE}|同)[ 　同]*({PIECE})([左右直上引寄行入打]*)(成?)")

# Steps as (files to the left, ranks forward).
_DIAGONAL = ((1, 1), (-1, 1), (1, -1), (-1, -1))
_STRAIGHT = ((0, 1), (0, -1), (1, 0), (-1, 0))
_GOLD = (*_STRAIGHT, (1, 1), (-1, 1))
_STEPS = {
    b.PAWN: ((0, 1),),
    b.LANCE: (),
    b.KNIGHT: ((1, 2), (-1, 2)),
    b.SILVER: (*_DIAGONAL, (0, 1)),
    b.BISHOP: (),
    b.ROOK: (),
    b.KING: (*_DIAGONAL, *_STRAIGHT),
    b.BISHOP + b.PROMOTED: _STRAIGHT,
    b.ROOK + b.PROMOTED: _DIAGONAL,
}
_SLIDES = {
    b.LANCE: ((0, 1),),
    b.BISHOP: _DIAGONAL,
    b.ROOK: _STRAIGHT,
    b.BISHOP + b.PROMOTED: _DIAGONAL,
    b.ROOK + b.PROMOTED: _STRAIGHT,
}


def read_moves(body: str) -> tuple[list[int], list[b.Move]]:
    """Every move's destination, and the opening's moves in full, as if the game were even."""
    written = _MOVE.findall(_COMMENT.sub("", body))
    squares = [SQUARES[move[0]] for move in written]
    board, moves, to = list(b.START), [], 0
    for ply, (_, name, hints, promotes) in enumerate(written[: b.OPENING_PLIES]):
        sign, piece, to = -1 if ply % 2 else 1, PIECES[name], squares[ply] or to
        origin = b.HAND if "打" in hints else _choose(_origins(board, to, piece, sign), to, hints, sign)
        piece += b.PROMOTED if promotes else 0
        board[origin], board[to] = 0, sign * piece
        moves.append((origin, to, piece))
    return squares, moves


def _origins(board: list[int], to: int, piece: int, sign: int) -> list[int]:
    found = []
    for directions, reach in ((_STEPS.get(piece, _GOLD), 1), (_SLIDES.get(piece, ()), 8)):
        for left, forward in directions:
            for distance in range(1, reach + 1):
                file, rank = to // 10 - sign * left * distance, to % 10 + sign * forward * distance
                if not (1 <= file <= 9 and 1 <= rank <= 9):
                    break
                if occupant := board[10 * file + rank]:
                    if occupant == sign * piece:
                        found.append(10 * file + rank)
                    break
    return found


def _choose(origins: list[int], to: int, hints: str, sign: int) -> int:
    """The one piece that the hints describe, from the mover's side. With none, the move is a drop."""

    def fits(origin: int) -> bool:
        forward = sign * (origin % 10 - to % 10)
        tests = {
            "上": forward > 0,
            "行": forward > 0,
            "入": forward > 0,
            "引": forward < 0,
            "寄": forward == 0,
        }
        tests["直"] = forward > 0 and origin // 10 == to // 10
        return all(tests.get(hint, True) for hint in hints)

    right_to_left = sorted(filter(fits, origins), key=lambda origin: sign * origin)
    return right_to_left[-1 if "左" in hints else 0] if right_to_left else b.HAND
