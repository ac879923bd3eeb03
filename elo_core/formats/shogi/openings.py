"""Recognises each side's opening, and the game's type, from the first moves of an even game.

Every square here is seen from the mover's own side, as if both players were sente.
"""

from collections.abc import Sequence

from elo_core.formats.shogi.board import BISHOP, GOLD, PAWN, PROMOTED, ROOK, SILVER, START, Move, turned

STATIC, RIGHT_FOURTH_FILE = "static", "right_fourth_file"
RANGING = {5: "central", 6: "fourth_file", 7: "third_file", 8: "opposing", 9: "opposing"}
EARLY_PLIES = 24
RIGHT_FOURTH_FILE_PLIES = 30
OUTLINE_PLIES = 40
FEWEST_PLIES = 7

# The squares that make a castle's outline, as (square, piece); the first one completed counts.
_YAGURA = ((77, SILVER), (78, GOLD))
_SNOWROOF = ((67, SILVER), (78, GOLD), (66, PAWN))


class _Progress:
    """What one player has done so far."""

    __slots__ = ("advanced", "castle", "has_bishop", "pushed", "ranging", "short_slide", "took_back")

    def __init__(self) -> None:
        self.ranging: str | None = None
        self.short_slide = 0
        self.advanced = self.pushed = self.has_bishop = self.took_back = False
        self.castle: str | None = None

    def move_rook(self, ply: int, origin: int, to: int, captured: int) -> None:
        file = to // 10
        if to % 10 < 8:
            self.advanced = True
            self.pushed |= ply <= EARLY_PLIES
        elif self.took_back and file != 8 and ply <= EARLY_PLIES and not self.advanced:
            self.ranging, self.took_back = RANGING.get(file), False
        elif not (self.advanced or self.ranging or file == origin // 10 or (captured and file != 8)):
            # Taking back on 8八 counts, unless the rook then returns.
            self.took_back = bool(captured)
            if file in RANGING and ply <= EARLY_PLIES:
                self.ranging = RANGING[file]
            elif file in (3, 4) and ply <= RIGHT_FOURTH_FILE_PLIES:
                self.short_slide = self.short_slide or file

    def opening(self) -> str:
        return self.ranging or (RIGHT_FOURTH_FILE if self.short_slide == 4 else STATIC)


def classify(moves: Sequence[Move]) -> tuple[tuple[str | None, str | None], str | None]:
    """(sente's and gote's opening, the game's type). They are None where there is too little to tell."""
    board = list(START)
    sente, gote = _Progress(), _Progress()
    side_pawn = pawn_trade = closed = False
    plies = last = 0
    for origin, square, piece in moves[:OUTLINE_PLIES]:
        to = last = square or last
        sign, side = (-1, gote) if plies % 2 else (1, sente)
        if origin and board[origin] * sign <= 0:
            break  # an illegal move
        plies += 1
        captured = -sign * board[to]
        board[origin], board[to] = 0, sign * piece
        if sign < 0:
            origin, to = origin and turned(origin), turned(to)
        early = plies <= EARLY_PLIES
        if piece == ROOK and origin:
            side.move_rook(plies, origin, to, captured)
            if early and captured == PAWN:
                side_pawn |= (origin, to) == (24, 34)
                pawn_trade |= to == 24 and not closed and not (sente.has_bishop and gote.has_bishop)
        elif to in (66, 67, 77, 78):
            closed |= (to, piece) in ((77, SILVER), (66, PAWN))
            side.castle = side.castle or _castle(board, sign)
        elif to == 25 and piece == PAWN and early:
            side.pushed = True
        if captured and early and captured % PROMOTED == BISHOP:
            side.has_bishop = True
    if plies < FEWEST_PLIES:
        return (sente.ranging, gote.ranging), None
    return (sente.opening(), gote.opening()), _game_type(sente, gote, side_pawn, pawn_trade)


def _castle(board: list[int], sign: int) -> str | None:
    if board[78 if sign > 0 else turned(78)] == sign * GOLD:
        for name, outline in (("yagura", _YAGURA), ("snowroof", _SNOWROOF)):
            if all(board[at if sign > 0 else turned(at)] == sign * piece for at, piece in outline):
                return name
    return None


def _game_type(sente: _Progress, gote: _Progress, side_pawn: bool, pawn_trade: bool) -> str:
    if ranging := ranging_type(sente.ranging, gote.ranging):
        return ranging
    if side_pawn:
        return "side_pawn"
    if pawn_trade and sente.pushed and gote.pushed:
        return "double_wing"
    if sente.has_bishop and gote.has_bishop:
        return "bishop_exchange"
    return next((name for name in ("snowroof", "yagura") if name in (sente.castle, gote.castle)), "other")


def ranging_type(first: str | None, second: str | None) -> str | None:
    """The game's type, if either opening is a ranging rook."""
    count = (first in RANGING.values()) + (second in RANGING.values())
    return (None, "static_vs_ranging", "double_ranging")[count]
