"""Names each side's strategies and castles: from the record's own headers, or else from its moves."""

import re
from collections import defaultdict
from collections.abc import Sequence
from functools import cache, lru_cache

from elo_core.formats.shogi import words
from elo_core.formats.shogi.board import BISHOP, PROMOTED, START, Move, turned
from elo_core.formats.shogi.notation import PIECES
from elo_core.formats.shogi.openings import RANGING, RIGHT_FOURTH_FILE
from elo_core.formats.shogi.shapes import CASTLES, RANGING_ROOK, STATIC_ROOK, STRATEGIES

Named = tuple[tuple[str, ...], tuple[str, ...]]
"""One side's strategies, and its castles in the order of their completion."""
_Form = tuple[str, int, tuple[tuple[int, int], ...]]

EXCHANGE_PLIES = 17
"""Bishops that come off later than this do so in a fight, not as an opening."""
_SHAPES = CASTLES | STRATEGIES
_PLAYED_BY_BOTH = ("double_wing", "side_pawn", "bishop_exchange")


@cache
def _forms_by_arrival() -> list[dict[int, list[_Form]]]:
    """By square and by piece, negative for gote, the forms that such a piece could complete there."""
    found: list[dict[int, list[_Form]]] = [defaultdict(list) for _square in START]
    for key, shape in _SHAPES.items():
        for form in shape.forms.split("/"):
            sente = [(int(word[1:]), PIECES[word[0]]) for word in form.split()]
            for places in (sente, [(turned(at), -piece) for at, piece in sente]):
                places.sort(
                    key=lambda place: START[place[0]] == place[1]
                )  # the likeliest to be missing come first
                for at, piece in places:
                    found[at][piece].append((key, shape.by, tuple(places)))
    return list(map(dict, found))


def from_moves(moves: Sequence[Move], openings: Sequence[str | None], game_type: str | None) -> list[Named]:
    board, arrivals = list(START), _forms_by_arrival()
    stood: dict[int, dict[str, None]] = {1: {}, -1: {}}
    sign, last, bishops = -1, 0, 0
    for ply, (origin, to, piece) in enumerate(moves, 1):
        sign, last = -sign, to or last
        if origin and board[origin] * sign <= 0:
            break  # an illegal move
        if ply <= EXCHANGE_PLIES and abs(board[last]) % PROMOTED == BISHOP:
            bishops += 1
        board[origin] = 0
        board[last] = piece = sign * piece
        if piece in (forms := arrivals[last]):
            for key, by, places in forms[piece]:
                if ply <= by:
                    for at, wanted in places:
                        if board[at] != wanted:
                            break
                    else:
                        stood[sign][key] = None
    if game_type == "bishop_exchange" and (
        bishops < 2 or any("wrong_diagonal" in keys for keys in stood.values())
    ):
        game_type = None
    return [
        _named(tuple(stood[sign]), opening, game_type, bishops > 1)
        for sign, opening in zip(stood, openings, strict=True)
    ]


@lru_cache(maxsize=4096)
def _named(stood: tuple[str, ...], opening: str | None, game_type: str | None, exchanged: bool) -> Named:
    rook = RANGING_ROOK if opening in RANGING.values() else STATIC_ROOK
    keys = [key for key in stood if _SHAPES[key].rook in ("", rook)]
    strategies = [key for key in keys if key in STRATEGIES]
    if game_type in _PLAYED_BY_BOTH or (game_type == "yagura" and "gangi" not in keys):
        strategies.append(game_type)
    if opening == RIGHT_FOURTH_FILE:
        strategies.append(opening)
    if exchanged and rook == RANGING_ROOK:
        strategies.append("ranging_bishop_exchange")
    return tuple(strategies), tuple(key for key in keys if key in CASTLES)


@lru_cache(maxsize=4096)
def from_header(text: str, *, castles: bool) -> tuple[str, ...]:
    """A name that holds several of ours, such as 角換わり棒銀, gives each. Any other stays as it is written."""
    names = filter(None, map(str.strip, re.split("[,、;]", text[:500])))
    return tuple(dict.fromkeys(key for name in names for key in words.shapes_in(name, castles=castles)))
