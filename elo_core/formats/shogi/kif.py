"""KIF and KI2, the Kakinoki formats: https://kakinoki.o.oo7.jp/kif_format.html

They share their headers and summary line. KIF numbers its moves and gives each one's origin;
KI2 writes them as a book does.
"""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import takewhile

from elo_core.formats.shogi import ki2, words
from elo_core.formats.shogi.board import HAND, OPENING_PLIES, Move
from elo_core.formats.shogi.notation import PIECE, PIECES, SQUARE, SQUARES
from elo_core.formats.shogi.record import Kifu, player_of, to_record
from elo_core.model.game import Record, Skipped, place
from elo_core.model.pairing import DRAW, LOSS, WIN

# Patterns start with the line break, not ^, because a literal first character is searched for quickly.
_LINE = r"\n[ \t　]*+"
_NUMBERED = rf"{_LINE}[0-9]++[ \t　]++[▲△☗☖]?+"
_BODY = re.compile(
    rf"{_NUMBERED}[^\s0-9１-９]|{_NUMBERED}{SQUARE}|{_LINE}(?:[▲△▽☗☖]|まで[、, 　]*[0-9０-９])"
)
_NEXT_GAME = re.compile(
    rf"{_LINE}(?:#KIF|(?:開始日時|対局日|棋戦|場所|手合割|先手|後手|下手|上手|表題|持ち時間)[：:])"
)
_HEADER = re.compile(rf"{_LINE}([^*#&\s：:]++)[ \t　]*+[：:]([^\n]*)")
_USUAL_MOVE = r"...\([1-9][1-9]\)"  # tried first, for speed
_WRITTEN = re.compile(
    rf"{_NUMBERED}({_USUAL_MOVE}|(?:同|\S\S?)[ 　同]*+[^\s(（+]*+(?: *+[(（][1-9][1-9][)）])?)"
)
_MOVE = re.compile(rf"(同|{SQUARE})[ 　同]*+({PIECE}成?)?[^(（]*+(?:[(（]([1-9][1-9])[)）])?")
_WORD_END = re.compile(r"[\s(（]")
_COMMENT_ENDING = re.compile(r"\*(\w+にて終局)")
_SUMMARY = re.compile(rf"{_LINE}まで[、, 　]*[0-9０-９]+[ 　]*(手[^\n]*)")
_STATED = re.compile(".*(先手|後手|下手|上手)の?\\w*?(勝ち|負け)")


def read(text: str, file: str, answers: Mapping[str, str]) -> Iterator[Record]:
    """One record for each game. Pasted text may hold several: a header after moves starts the next."""
    text, start, line = "\n" + text, 0, 1
    while True:
        body = _BODY.search(text, start)
        middle = body.start() if body else len(text)
        following = _NEXT_GAME.search(text, middle) if text.find("：", middle) > 0 else None
        end = following.start() if following else len(text)
        yield _read_game(text[start:middle], text[middle:end], file, line if following or start else None)
        if not following:
            return
        line += text.count("\n", start, end)
        start = end


def _read_game(head: str, body: str, file: str, line: int | None) -> Record:
    headers = {key: value.strip() for key, value in _HEADER.findall(head)}
    body = _main_line(body)
    ending = ""
    if written := _WRITTEN.findall(body):
        parsed = map(_move, written)
        moves: list[Move] = list(takewhile(bool, parsed))  # type: ignore[arg-type]
        ending = _WORD_END.split(written[len(moves)])[0] if len(moves) < len(written) else ""
        if any(parsed):
            return Skipped(place(file, line), "bad_move", {"number": len(moves) + 1, "value": ending})
        squares = [move[1] for move in moves]
    else:
        squares, moves = ki2.read_moves(body)

    summary = found[1].strip() if "まで" in body and (found := _SUMMARY.search(body)) else ""
    if not ending and "にて終局" in body and (comment := _COMMENT_ENDING.search(body)):
        ending = comment[1]
    handicap = words.handicap_of(headers.get("手合割", ""))
    sente_starts = handicap is None
    if "+-----" in head:
        handicap = handicap or (None if _is_even_diagram(head) else "other")
        sente_starts = not re.search("\n[ 　]*[後上]手番", head)
    if summary == "手詰":
        ending = summary
    players = (
        player_of(headers.get("先手") or headers.get("下手", ""), headers.get("先手段級", "")),
        player_of(headers.get("後手") or headers.get("上手", ""), headers.get("後手段級", "")),
    )
    ending = ending or summary.removeprefix("手").removeprefix("で")
    stated = _stated_score(summary, headers.get("勝者", ""))
    return to_record(
        Kifu(players, headers, handicap, sente_starts, squares, moves[:OPENING_PLIES], ending, stated),
        file,
        line,
    )


def _main_line(body: str) -> str:
    variation = re.search(f"{_LINE}変化[：:]", body) if "変化" in body else None
    return body[: variation.start()] if variation else body


@lru_cache(maxsize=32768)
def _move(written: str) -> Move | None:
    found = _MOVE.match(written)
    return found and (int(found[3] or HAND), SQUARES[found[1]], PIECES.get(found[2], 0))


def _is_even_diagram(head: str) -> bool:
    rows = re.findall(r"\|(.+)\|", head.replace(" ", "").replace("王", "玉"))
    back, empty = "香桂銀金玉金銀桂香", "・" * 9
    far = ["".join(f"v{piece}" for piece in back), "・v飛・・・・・v角・", "v歩" * 9]
    return rows == [*far, empty, empty, empty, "歩" * 9, "・角・・・・・飛・", back]


def _stated_score(summary: str, winner: str) -> float | None:
    if stated := _STATED.match(summary[:200]):
        return WIN if (stated[1] in ("先手", "下手")) == (stated[2] == "勝ち") else LOSS
    if "千日手" in summary or "持将棋" in summary:
        return DRAW
    return {"▲": WIN, "☗": WIN, "△": LOSS, "☖": LOSS}.get(winner)
