"""What a heading hints at: whose column it is, and what about them. "White Elo" is first + rating."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from elo_core.formats.tables.cells import Holds, holds
from elo_core.model.text import normalise

_PEOPLE = {
    "first": "white sente home first firstplayer p1 weiß weiss blancs blancas bianco wit белые 白 白番 先手 下手",
    "second": "black gote away second secondplayer p2 schwarz noirs negras nero zwart черные чёрные 黒 黒番 後手 上手",
    "winner": "winner wonby 勝者",
    "loser": "loser 敗者",
    "opponent": "opponent opponents opp against versus vs gegner 相手 対戦相手 対局相手",
    "player": "player my own your me member spieler joueur jugador 自分 選手 対局者 プレイヤー 会員",
}
# Where a heading has words of several kinds, the first here wins.
_ABOUT = {
    "exported": "exported 書き出し情報",
    "key": "gamekey 対局キー",
    "held": "gamesheld 計算済みの対局",
    "exact": "exactfigures 丸める前の値",
    "aliases": "alsoknownas alias aliases 別名",
    "strategies": "strategykeys 戦法キー",
    "castles": "castlekeys 囲いキー",
    "ending": "endingkey 終局キー",
    "ladder": "poolkey 区分キー",
    "moves": "recordid 棋譜id",
    "peak": "peak highest 最高",
    "born": "born birth birthyear birthday birthdate dob yob 生年 生年月日",
    "standing": (
        "change diff gain delta performance perf tpr wins losses "
        "draws winrate running tb 増減 勝数 敗数 勝率 パフォーマンス"
    ),
    "other": "board table bo pool group where problem end lastmove updated modified average avg turns plies"
    " age sex gender phone email"
    " eco increment timecontrol range expected provisional 盤 卓 問題点 手数 年齢 持ち時間 終了 場所 暫定",
    "total_games": "totalgames 通算対局数",
    "k": "k kfactor k係数",
    "federation": "fed federation nat country 連盟 国",
    "team": "team city school 所属 チーム",
    "title": "title タイトル",
    "id": "id number no code 番号",
    "rating": "rating ratings elo rtg r dwz レーティング レート r点 持ち点",
    "rank": "rank grade 段級 段級位 棋力",
    "type": "gametype 戦型",
    "opening": "opening strategy 戦法",
    "date": "date day played datetime timestamp created when datum fecha data дата 日付 対局日 日時 年月日 日にち 日",
    "year": "year 年",
    "month": "month 月",
    "time": "time 時刻 時間",
    "round": "round rd rnd runde ronde ronda тур ラウンド 回戦",
    "side": "side colour color 先後 手番 色",
    "draw": "draw drawn tie 引き分け 引分",
    "result": (
        "result results res outcome ergebnis resultat résultat "
        "resultado risultato uitslag результат 結果 勝敗 対局結果"
    ),
    "score": "score point points pts 得点 スコア 勝点",
    "remark": "note notes comment comments remark remarks status termination reason method victory 備考 メモ",
    "event": "event tournament competition 大会 大会名 棋戦",
    "site": "site url link server platform サイト 対局場",
    "handicap": "handicap 手合割 手合 駒落ち",
    "kind": "chessorshogi 競技",
    "games": "games gamesplayed 対局数",
    "surname": "surname lastname familyname 姓 名字 苗字",
    "given": "firstname givenname forename",
    "name": "name fullname username user nom nombre имя 名 名前 氏名",
}
_QUALIFIERS = {
    "new": "new after post 新",
    "federal": "fide uscf uschess ecf fesa cfc",
    "": "old before pre start starting initial current club of s game match 旧 開始 現在 の 対局",
    "1": "1 a w",
    "2": "2 b",
}
_TAGS = {
    word: tag
    for table in (_PEOPLE, _ABOUT, _QUALIFIERS)
    for tag, words in table.items()
    for word in words.split()
}
_WORD = re.compile("|".join(sorted(_TAGS, key=len, reverse=True)))
_VALUES = frozenset({Holds.RESULT, Holds.POINTS, Holds.RATING, Holds.DATE})


class Hint(NamedTuple):
    """It is `exact` if every word of the heading is known."""

    person: str = ""
    about: str = ""
    exact: bool = False


def squeeze(cell: str) -> str:
    return re.sub(r"[\W_]", "", normalise(cell))


@lru_cache(maxsize=4096)
def hint_of(cell: str) -> Hint:
    if not cell or len(cell) > 60:
        return Hint()
    # "Date (d/m/y)" is a date, but "Player (White)" needs its brackets.
    for text in (squeeze(cell), squeeze(re.sub(r"[(（].*", "", cell))):
        if text and "".join(words := _WORD.findall(text)) == text and (hint := _hint(words)) != Hint():
            return hint._replace(exact=True)
    parts = re.findall(r"[a-zß]+|[^\x00-\x7f]+", normalise(re.sub("(?<=[a-z])(?=[A-Z])", " ", cell)))
    words = [word for part in parts for word in ([part] if part.isascii() else _WORD.findall(part))]
    return _hint([word for word in words if word in _TAGS and len(word) > 1])


def _hint(words: Sequence[str]) -> Hint:
    tags = {_TAGS[word] for word in words}
    person = next((tag for tag in _PEOPLE if tag in tags), "")
    about = next((tag for tag in _ABOUT if tag in tags), "")
    if tags & {"1", "2"}:
        if (
            person not in ("", "player")
            or about not in ("", "rating", "score", "name", "opening")
            or not (person or about)
        ):
            return Hint(person, about) if person not in ("", "player") else Hint()
        person = "first" if "1" in tags else "second"
    if "federal" in tags:
        about = "fide_id" if about == "id" else about or "rating"
    if "new" in tags and about in ("", "rating"):
        about = "new_rating"
    return Hint(person, "score" if about == "result" and person else about or ("name" if person else ""))


def is_header(cells: Sequence[str]) -> bool:
    """Two different headings that we know, and no value: a game between a White and a Black has a result."""
    hints = [hint_of(cell) for cell in cells[:100]]
    has_value = any(
        holds(cell) & _VALUES and not hint.exact for cell, hint in zip(cells, hints, strict=False)
    )
    has_value |= (
        Hint("", "draw", True) in hints
        and sum(hint.exact for hint in hints) < len(list(filter(None, cells))) / 2 + 1
    )
    return len({hint for hint in hints if hint.exact}) > 1 and not has_value
