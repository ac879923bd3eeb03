"""Made-up game records, for the "try sample games" button and for tests.

Each game is a pair of real opening lines, played until one side resigns. The results are drawn
at random, with one opening made weaker than the rest.
"""

import io
import random
import zipfile
from datetime import datetime, timedelta

from elo_core.formats.shogi import board
from elo_core.model.shogi import KANJI_DIGITS
from elo_core.systems.shogi.rules.rating import break_even, classic_change

PLAYER = "sample_player"
# One side's moves as origin and destination, seen as sente. No line leaves its own half of the board.
LINES = {
    "static": "2726 7776 3948 5756 5968 6878 4958 9796 7968 3736 6857 6968",
    "central": "7776 5756 2858 5948 4838 3828 3938 7968 6857 1716 6978 4746",
    "fourth_file": "7776 6766 2868 5948 4838 3828 3938 6958 7978 8877 1716 4746",
    "third_file": "7776 6766 2878 5948 4838 3828 3938 6958 7968 8877 5756 4746",
    "opposing": "7776 8877 2888 5948 4838 3828 3938 6958 7968 6766 1716 8786",
}
_WAITING = ("9998", "1918")
_STRENGTH = {"static": 1640, "fourth_file": 1700, "central": 1400, "third_file": 1620}
_KIF_PIECES = " 歩香桂銀金角飛玉"


def moves(sente: str, gote: str, plies: int) -> list[board.Move]:
    """Up to 26 plies."""
    squares, played = list(board.START), []
    lines = [[*LINES[name].split(), *_WAITING] for name in (sente, gote)]
    for ply in range(plies):
        origin, to = divmod(int(lines[ply % 2][ply // 2]), 100)
        if ply % 2:
            origin, to = board.turned(origin), board.turned(to)
        squares[origin], squares[to] = 0, squares[origin]
        played.append((origin, to, abs(squares[to])))
    return played


def kif(headers: dict[str, str], played: list[board.Move], ending: str = "投了") -> str:
    written = [
        f"{chr(ord('０') + to // 10)}{KANJI_DIGITS[to % 10 - 1]}{_KIF_PIECES[piece]}({origin})"
        for origin, to, piece in played
    ]
    lines = [f"{key}：{value}" for key, value in headers.items()]
    lines.append("手数----指手---------消費時間--")
    lines += [f"{number:>4} {move}   ( 0:03/00:01:00)" for number, move in enumerate([*written, ending], 1)]
    return "\n".join(lines) + "\n"


def records(count: int = 240, seed: int = 1) -> dict[str, str]:
    """KIF text by file name."""
    chance = random.Random(seed)
    rating, when, files = 1550, datetime(2025, 1, 6, 20), {}
    for number in range(1, count + 1):
        own, theirs = chance.choice(list(_STRENGTH)), chance.choice(["static", "static", *LINES])
        opponent = rating + chance.randint(-150, 150)
        won, is_sente = chance.random() < break_even(opponent - _STRENGTH[own]), chance.random() < 0.5
        order = 1 if is_sente else -1
        names = [f"{PLAYER}({rating})", f"opponent{chance.randint(1, 99):02}({opponent})"][::order]
        when += timedelta(minutes=chance.randint(60, 3600))
        headers = {
            "開始日時": f"{when:%Y/%m/%d %H:%M:%S}",
            "手合割": "平手",
            "先手": names[0],
            "後手": names[1],
        }
        sente, gote = [own, theirs][::order]
        files[f"{number:04}.kif"] = kif(headers, moves(sente, gote, 25 if won == is_sente else 26))
        rating += classic_change(opponent - rating, float(won))
    return files


def archive() -> bytes:
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w") as zipped:
        for name, text in records().items():
            zipped.writestr(zipfile.ZipInfo(name), text, zipfile.ZIP_DEFLATED)
    return out.getvalue()
