"""What KIF, KI2 and CSA have in common: the players, the date, and who won."""

import re
from collections.abc import Mapping, Sequence
from datetime import date
from functools import lru_cache
from typing import NamedTuple

from elo_core.formats.shogi import openings, strategies, words
from elo_core.formats.shogi.board import Move, fingerprint
from elo_core.model.game import SHOGI, About, Game, Record, ShogiDetails, Side, Skipped
from elo_core.model.names import tidy_name
from elo_core.model.pairing import DRAW, LOSS, WIN
from elo_core.model.text import normalise

# By the word that ends a record: the kind of ending, and the score of the side whose turn it is.
_ENDINGS = {
    word: (ending, score)
    for (ending, score), endings in {
        ("resignation", LOSS): "投了 TORYO",
        ("mate", LOSS): "詰み TSUMI",
        ("time", LOSS): "切れ負け 時間切れ Time-up 時間切れにて終局 TIME_UP",
        ("foul", LOSS): "反則負け ILLEGAL_MOVE",
        ("foul", WIN): "反則勝ち 反則手にて終局",
        ("other", LOSS): "接続切れ",
        ("other", WIN): "入玉勝ち 宣言勝ち トライ勝ち KACHI",
        ("draw", DRAW): "千日手 持将棋 最大手数 引き分け SENNICHITE JISHOGI HIKIWAKE MAX_MOVES",
    }.items()
    for word in endings.split()
}
_SUMMARY_WORDS = {"時間切れ": "time", "切れ負け": "time", "反則": "foul", "千日手": "draw", "持将棋": "draw"}
_NO_RESULT = {
    **dict.fromkeys(("中断", "封じ手", "CHUDAN"), Skipped("", "suspended")),
    **dict.fromkeys(("不戦勝", "不戦敗"), Skipped("", "forfeit")),
    **dict.fromkeys(("不詰", "FUZUMI", "手詰"), Skipped("", "problem")),
}
_RATING_AFTER = re.compile(r"\s*[(（]R?([0-9０-９]{1,4})[)）]$")
_BOTH_AFTER = re.compile(
    rf"\s*[(（](?:R?([0-9]{{1,4}})[ 　,、/]+({words.RANK})|({words.RANK})[ 　,、/]*R?([0-9]{{1,4}}))[)）]$"
)
_TITLES = "竜王|名人|王位|王座|棋王|王将|棋聖|叡王|女王|清麗|白玲|倉敷藤花|[二三四五六七八]冠"
_TITLE_AFTER = re.compile(
    r"(?<=..)[ 　]*(?:(?:女流|アマ|奨励会)?([初二三四五六七八九十]段|[0-9０-９]級)|"
    rf"(?:・?(?:女流|永世|前|アマ)?(?:{_TITLES}))+)$"
)
_ABOUT = About(SHOGI)
_RANK_AFTER = re.compile(rf"\s({words.RANK})$|\s?[\[(（]([0-9]{{1,2}}[DKdk]|{words.RANK})[\])）]$")
_RANK_BEFORE = re.compile(rf"({words.RANK})\s+")
_STARTED = re.compile(
    r"([0-9]{4})[-/.年] ?([0-9]{1,2})[-/.月] ?([0-9]{1,2})(?:[^0-9]+([0-9]{1,2}):([0-9]{2}(?::[0-9]{2})?))?"
)


class Kifu(NamedTuple):
    """A record as its format's reader found it."""

    players: tuple[Side, Side]
    headers: Mapping[str, str]
    """By their KIF names."""
    handicap: str | None
    sente_starts: bool
    destinations: Sequence[int]
    opening_moves: Sequence[Move]
    ending: str
    stated_score: float | None
    """Sente's, where the record says in so many words who won. It outranks the ending."""


@lru_cache(maxsize=1024)
def player_of(text: str, rank_text: str = "") -> Side:
    """Takes a rating or a rank off a name: `name(1598)`, `name 二段`, `name[4D]`, `初段 name`."""
    name, rating = text.strip(), None
    if both := _BOTH_AFTER.search(name):
        name, rating, rank_text = name[: both.start()], int(both[1] or both[4]), both[2] or both[3]
    if rank := _RANK_AFTER.search(name):
        name, rank_text = name[: rank.start()].rstrip(), rank[1] or rank[2]
    if number := _RATING_AFTER.search(name):
        name, rating = name[: number.start()], int(number[1])
    if rank := _RANK_BEFORE.match(name):
        name, rank_text = name[rank.end() :], rank[1]
    return Side(
        tidy_name(name),
        rating,
        rank=words.rank_of(rank_text),
        written=name if name != tidy_name(name) else None,
    )


@lru_cache(maxsize=1024)
def _without_title(side: Side) -> Side:
    """Over the board, a rank or title is joined to the name. Online, 万年初段 is just a name."""
    if (
        not (title := _TITLE_AFTER.search(side.name))
        or title.start() < 2
        or side.name[: title.start()] in ("女流", "アマ")
    ):
        return side
    rank = words.rank_of(title[1] or "") if side.rank is None else side.rank
    return side._replace(name=side.name[: title.start()], rank=rank, written=side.written or side.name)


def to_record(kifu: Kifu, file: str, line: int | None) -> Record:
    header = kifu.headers.get
    site = words.site_of(
        f"{header('場所', '')} {header('棋戦', '')} {header('持ち時間', '')} {header('秒読み', '')}"
    )
    sente, gote = kifu.players if site else map(_without_title, kifu.players)
    played, game_type = ((None, None), None) if kifu.handicap else openings.classify(kifu.opening_moves)
    if (label := header("戦型")) and not kifu.handicap:
        labelled = words.labelled_type(label)
        # A label such as 四間飛車 names one side's rook, and says nothing of the other's.
        if labelled and (labelled, game_type) != ("static_vs_ranging", "double_ranging"):
            game_type = labelled
    named = strategies.from_moves(() if kifu.handicap else kifu.opening_moves, played, game_type)
    day, time = _started(header("開始日時") or header("対局日") or header("日時") or "")
    score = _score(kifu)
    plies = len(kifu.destinations)
    game = Game(
        _playing(sente, played[0], named[0], kifu.headers, "先手"),
        _playing(gote, played[1], named[1], kifu.headers, "後手"),
        DRAW if score is None else score,
        day,
        file=file,
        line=line,
        event=header("棋戦", ""),
        time=time,
        moves=fingerprint(kifu.destinations),
        site=site,
        ending=_ENDINGS.get(kifu.ending, (_summed_up(kifu.ending), None))[0],
        shogi=ShogiDetails(game_type, kifu.handicap, plies),
        about=_ABOUT._replace(link=link) if (link := header("場所", "")).startswith("https://") else _ABOUT,
    )
    if words.is_variant(start := header("手合割", "")):
        return Skipped.of(game, "variant", value=start)
    if kifu.handicap == "other" and not (sente.name or gote.name):
        return Skipped(game.source, "problem")
    if score is not None:
        return game
    reason = _NO_RESULT.get(kifu.ending) or Skipped("", "unclear_ending" if kifu.ending else "no_result")
    return Skipped(
        game.source, reason.code, {"value": kifu.ending}, game if reason.is_game else None, game.names
    )


def _playing(
    side: Side, opening: str | None, named: strategies.Named, headers: Mapping[str, str], mark: str
) -> Side:
    stated, castle = (
        headers.get(f"{mark}の戦法") or headers.get(f"{mark}の戦型"),
        headers.get(f"{mark}の囲い"),
    )
    return side._replace(
        opening=opening,
        strategies=strategies.from_header(stated, castles=False) if stated else named[0],
        castles=strategies.from_header(castle, castles=True) if castle else named[1],
    )


def _score(kifu: Kifu) -> float | None:
    if kifu.ending in _NO_RESULT:
        return None
    if kifu.stated_score is not None:
        return kifu.stated_score
    _, score = _ENDINGS.get(kifu.ending, ("", None))
    sente_to_move = kifu.sente_starts == (len(kifu.destinations) % 2 == 0)
    return score if score is None or sente_to_move else 1 - score


def _summed_up(summary: str) -> str | None:
    """The ending, where only a summary such as 時間切れにより先手の勝ち gives it."""
    return next((ending for word, ending in _SUMMARY_WORDS.items() if word in summary), None)


def _started(text: str) -> tuple[date | None, str]:
    match = _STARTED.match(normalise(text))
    try:
        day = date(int(match[1]), int(match[2]), int(match[3])) if match else None
    except ValueError:
        return None, ""
    return day, f"{match[4]:0>2}:{match[5]}" if match and match[4] else ""
