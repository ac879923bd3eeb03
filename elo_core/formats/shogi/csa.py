"""The Computer Shogi Association's format, as programs, floodgate and Shogi Quest write it."""

import re
from collections.abc import Iterator, Mapping

from elo_core.formats.shogi import board
from elo_core.formats.shogi.record import Kifu, player_of, to_record
from elo_core.model.game import Record, Side
from elo_core.model.pairing import DRAW, LOSS, WIN

_NAMES = "FU KY KE GI KI KA HI OU TO NY NK NG -- UM RY".split()
_PIECES = {name: piece for piece, name in enumerate(_NAMES, board.PAWN)}
_KIF_HEADERS = {
    "EVENT": "棋戦",
    "SITE": "場所",
    "START_TIME": "開始日時",
    "START": "開始日時",
    "OPENING": "戦型",
}
_HANDICAPS = {
    (11,): "lance",
    (22,): "bishop",
    (82,): "rook",
    (11, 82): "rook-lance",
    (22, 82): "two-piece",
    (11, 22, 82, 91): "four-piece",
    (11, 22, 81, 82, 91): "five-piece",
    (11, 21, 22, 81, 82, 91): "six-piece",
}

# A game ends at a lone slash or, in pasted text, where a name or version follows its position or moves.
_BOUNDARY = re.compile(r"\n/[ \t]*(?=\n|$)|(?=\n(?:V[0-9]|N[+-]|'Shogi Quest))")
_BODY = re.compile(r"[\n,](?:[+-][0-9]{4}[A-Z]{2}|%|[+-](?=\n))|\n/")
_TEXT_LINE = re.compile(r"\n(?:['$]|N[+-])[^\n]*")
_MOVE = re.compile(r"[\n,]([+-])([0-9]{2})([1-9]{2})([A-Z]{2})")
_ENDING = re.compile(r"[\n,]%([+-]?[A-Z_]+)")
_SUMMARY = re.compile(r"\n'summary:[^:\n]*:(.*) (win|lose|draw):(.*) (?:win|lose|draw)")


def read(text: str, file: str, answers: Mapping[str, str]) -> Iterator[Record]:
    text = re.sub(r"\n[ \t　]+", "\n", "\n" + text)
    start, line = 0, 1
    while True:
        body = _BODY.search(text, start)
        boundary = _BOUNDARY.search(text, body.start() + (body[0] != "\n/")) if body else None
        last = not boundary or not text[boundary.end() : boundary.end() + 200].strip()
        end = boundary.end() if boundary else len(text)
        yield _read_game(text[start:end], file, None if last and not start else line)
        if last:
            return
        line += text.count("\n", start, end)
        start = end


def _read_game(text: str, file: str, line: int | None) -> Record:
    headers = {
        _KIF_HEADERS.get(key, key): value.strip() for key, value in re.findall(r"\n\$(\w+):(.*)", text)
    }
    if "\n'Shogi Quest" in text:
        headers["場所"] = "Shogi Quest"
    statements = _TEXT_LINE.sub("", text)
    moves = _MOVE.findall(statements)
    ending = found[1] if (found := _ENDING.search(statements)) else ""
    players = (_player(text, "+", "black"), _player(text, "-", "white"))
    kifu = Kifu(
        players,
        headers,
        _handicap(statements),
        moves[0][0] == "+" if moves else "\n-" not in statements,
        [int(move[2]) for move in moves],
        [(int(a), int(b), _PIECES.get(piece, 0)) for _, a, b, piece in moves[: board.OPENING_PLIES]],
        ending,
        _stated_score(text, ending, players),
    )
    return to_record(kifu, file, line)


def _player(text: str, sign: str, colour: str) -> Side:
    name = re.search(rf"\nN\{sign}(.*)", text)
    player = player_of(name[1] if name else "")
    rate = (
        re.search(rf"\n'{colour}_rate:.*:([0-9]{{1,4}}(?:\.[0-9]+)?)\s", text) if "_rate:" in text else None
    )
    return player._replace(rating=float(rate[1])) if rate else player


def _stated_score(text: str, ending: str, players: tuple[Side, Side]) -> float | None:
    if summary := _SUMMARY.search(text):
        score = {"win": WIN, "lose": LOSS, "draw": DRAW}[summary[2]]
        # Older servers did not always name sente first.
        return 1 - score if summary[1] == players[1].name != players[0].name else score
    return {"+ILLEGAL_ACTION": LOSS, "-ILLEGAL_ACTION": WIN}.get(ending)


def _handicap(statements: str) -> str | None:
    squares = list(board.START)
    if removed := re.search(r"\nPI(.*)", statements):
        for square in re.findall("[1-9]{2}", removed[1]):
            squares[int(square)] = 0
    for rank, row in re.findall(r"\nP([1-9])(.*)", statements):
        for file, cell in zip(range(9, 0, -1), re.findall(r"[+-][A-Z]{2}|\*", row), strict=False):
            squares[10 * file + int(rank)] = _PIECES.get(cell[1:], 0) * (-1 if cell[0] == "-" else 1)
    changed = tuple(at for at, piece in enumerate(squares) if piece != board.START[at])
    if re.search(r"\nP[+-][0-9]", statements) or any(squares[at] for at in changed):
        return "other"
    return _HANDICAPS.get(changed, "other") if changed else None
